import { beyondCards } from '../old.ts';
import { FAIR, resultsOf } from '../../experiments/game.ts';
import type { Lab } from '../../experiments/lab.ts';
import { RIGGED } from '../../experiments/mystery.ts';
import { LISTED_SAMPLES } from '../../samples/draw.ts';
import { naturalFrequencies, type TwoWay, twoWayChances } from '../../samples/events.ts';
import {
  drawSuspects,
  exactlyKeptByTies,
  keptByTies,
  type Suspects,
  type Suspicion,
} from '../../samples/suspects.ts';
import { i18n } from '../../text/i18n.ts';
import { count, decimal, percent } from '../../text/numbers.ts';
import { paragraph } from '../../text/punctuation.ts';
import type { Figure } from '../old.ts';
import { defineLesson, type Seen } from '../old.ts';
import { keyShare, outOf, PERCENTAGE, SHOE, STANDARDS, verdictOn } from '../wording.ts';

const SHOES = 50_000;
const COUPS = 100;
const TIES = 14;
const PRIORS = [0.5, 0.01, 0.1, 0.9];
const [HALF, RARE] = PRIORS;
/** Natural frequencies are told out of this many shoes. */
const IMAGINED = 10_000;
const NEAR = 8;
const sizes = {
  shoes: count(SHOES),
  coups: COUPS,
  ties: TIES,
  rare: percent(RARE, 0),
  imagined: count(IMAGINED),
};

const suspicion = (prior: number): Suspicion => ({
  fair: FAIR,
  rigged: RIGGED,
  prior,
  size: COUPS,
});
const exactly = (prior: number): TwoWay => exactlyKeptByTies(suspicion(prior), TIES);
const posterior = (prior: number): number => twoWayChances(exactly(prior)).firstGivenSecond;
const kept = (result: Suspects[], prior: number): TwoWay =>
  keptByTies(result[PRIORS.indexOf(prior)], TIES);
const priorIn = ({ answers }: Seen<Suspects[]>): number =>
  PRIORS.find((prior) => String(prior) === answers.prior) ?? RARE;

function keptText(prior: number, rigged: number, fair: number): string {
  return i18n._(
    'When {prior} of all shoes were rigged, so were {many} of the shoes with {ties} ties.',
    { ...sizes, prior: percent(prior, 0), many: outOf(rigged, rigged + fair) },
  );
}

function imagined(prior: number): Record<string, string | number> {
  const { both, firstOnly, secondOnly } = naturalFrequencies(exactly(prior), IMAGINED);
  return {
    ...sizes,
    all: count(both + firstOnly),
    rigged: count(both),
    fair: count(secondOnly),
    chance: percent(posterior(prior), 1),
  };
}

async function run(lab: Lab): Promise<Suspects[]> {
  const towns: Suspects[] = [];
  for (const prior of PRIORS) towns.push(await drawSuspects(lab, suspicion(prior), SHOES));
  return towns;
}

function tableOf({ result, theory }: Seen<Suspects[]>, prior: number, title: string): Figure {
  return {
    kind: 'two-way',
    title,
    note: i18n._('One cell counts the shoes that fit both its row and its column.'),
    first: [i18n._('Rigged'), i18n._('Fair')],
    second: [i18n._('{ties} ties', sizes), i18n._('Any other number')],
    dealt: kept(result, prior),
    exact: theory && exactly(prior),
  };
}

export const lesson = defineLesson({
  id: 'sure',
  day: 9,
  order: 2,
  title: i18n._('How sure should you be?'),
  topic: i18n._('Bayes’ rule'),
  opening: [
    i18n._(
      'A rigged shoe has no 8s or 9s, so it gives a few more ties. In {coups} coups, a fair shoe gives 9 or 10 ties on average, and a rigged one about 11.',
      sizes,
    ),
    i18n._(
      'You pick a shoe at random, watch {coups} coups, and count {ties} ties. That is more than usual.',
      sizes,
    ),
    i18n._('How sure should you be that this shoe is rigged?'),
  ],
  action: i18n._('Run the experiment'),
  coups: PRIORS.length * SHOES * COUPS,
  run,
  find: ({ result }) => {
    const half = kept(result, HALF);
    const rare = kept(result, RARE);
    return {
      halfRigged: half.both,
      halfFair: half.secondOnly,
      rareRigged: rare.both,
      rareFair: rare.secondOnly,
    };
  },
  predictions: [
    {
      ...PERCENTAGE,
      id: 'half',
      ask: i18n._(
        'Half of all shoes are rigged, and yours gave {ties} ties. What is the chance that it is rigged?',
        sizes,
      ),
      truth: () => 100 * posterior(HALF),
      within: NEAR,
      scene: 'half',
      happened: (found) => keptText(HALF, found.halfRigged, found.halfFair),
    },
    {
      ...PERCENTAGE,
      id: 'rare',
      ask: i18n._(
        'In another town only {rare} of shoes are rigged. You see the same {ties} ties. What is the chance now?',
        sizes,
      ),
      truth: () => 100 * posterior(RARE),
      within: NEAR / 2,
      scene: 'prior',
      happened: (found) => keptText(RARE, found.rareRigged, found.rareFair),
    },
  ],
  scenes: [
    {
      id: 'ties',
      heading: i18n._('Try it on many shoes'),
      text: [
        i18n._(
          'We take {shoes} shoes, half of them rigged, and watch {coups} coups from each. Look at the piles at {ties} ties. Both kinds of shoe can land there.',
          sizes,
        ),
      ],
      figure: ({ result: [{ rigged, fair }] }) => ({
        kind: 'histogram',
        title: i18n._('Rigged and fair shoes look much alike'),
        note: i18n._('Each bar is a pile of shoes with the same number of ties.'),
        quantity: i18n._('Ties in {coups}', sizes),
        piles: [
          {
            name: i18n._('Rigged shoes'),
            colour: 'other',
            values: rigged.values,
            counts: rigged.counts,
            step: 1,
          },
          { name: i18n._('Fair shoes'), colour: 'tie', values: [], counts: fair.counts, step: 1 },
        ],
        rules: [{ value: TIES, label: i18n._('Yours: {value}', { value: TIES }) }],
      }),
      items: {
        name: SHOE,
        count: LISTED_SAMPLES,
        open: ({ result, seed }, index) => ({
          text: i18n._('This rigged shoe gave {ties, plural, one {# tie} other {# ties}}.', {
            ties: result[0].rigged.values[index],
          }),
          results: resultsOf(seed, index + 1, COUPS, RIGGED),
        }),
      },
    },
    {
      id: 'half',
      heading: i18n._('Keep the shoes that match yours'),
      text: [
        i18n._(
          'Your shoe gave {ties} ties, so it is one of the shoes in that column. Forget all the others. Of the shoes that are left, what share is rigged?',
          sizes,
        ),
      ],
      figure: (seen) => tableOf(seen, HALF, i18n._('Many fair shoes give the same evidence')),
    },
    {
      id: 'prior',
      heading: i18n._('Change the town'),
      text: [
        i18n._(
          'The share of shoes that are rigged, before you see any coups, is called the <dfn>prior</dfn> (or base rate). The evidence stays the same. Change the prior, and watch the answer.',
        ),
      ],
      dial: {
        id: 'prior',
        kind: 'choice',
        ask: i18n._('Share of shoes that are rigged'),
        options: Object.fromEntries([...PRIORS].sort().map((prior) => [prior, percent(prior, 0)])),
      },
      figure: (seen) =>
        tableOf(seen, priorIn(seen), i18n._('The same evidence gives a different answer')),
      says: (seen) => {
        const { both, secondOnly } = kept(seen.result, priorIn(seen));
        return priorIn(seen) === RARE ? '' : keptText(priorIn(seen), both, secondOnly);
      },
    },
  ],
  observations: [
    {
      id: 'towns',
      kind: 'text',
      ask: i18n._('The evidence was the same in every town. Why was the answer so different?'),
      model: i18n._(
        'Where rigging is rare, there are so many fair shoes that the lucky fair ones far outnumber the rigged ones. The answer depends on the prior as well as on the evidence.',
      ),
    },
  ],
  explanations: [
    {
      heading: i18n._('Evidence moves you from where you started'),
      text: ({ answers }) => [
        paragraph(
          i18n._(
            'Imagine {imagined} shoes, {all} of them rigged. About {rigged} rigged shoes give {ties} ties, and so do {fair} fair ones. So the chance that yours is rigged is {chance}.',
            imagined(HALF),
          ),
          verdictOn(answers.half, 100 * posterior(HALF), NEAR),
        ),
        paragraph(
          i18n._(
            'Now let only {all} be rigged. About {rigged} of them give {ties} ties, against {fair} fair shoes. The chance is just {chance}.',
            imagined(RARE),
          ),
          verdictOn(answers.rare, 100 * posterior(RARE), NEAR / 2),
        ),
        i18n._(
          'This way of counting is <dfn>Bayes’ rule</dfn>, and its answer is the <dfn>posterior</dfn> probability. In every town, the evidence multiplies the odds of rigging by the same {ratio}. But a small number times {ratio} is still small.',
          { ratio: decimal(exactly(HALF).both / exactly(HALF).secondOnly, 1) },
        ),
      ],
      formulas: () => {
        const { both, secondOnly } = exactly(RARE);
        return [
          [
            i18n._('With R for rigged, F for fair and E for the evidence:'),
            'P(R | E) = {P(R) P(E | R)}/{P(R) P(E | R) + P(F) P(E | F)}',
          ],
          [
            i18n._('With a prior of {rare}:', sizes),
            `${decimal(both, 5)}/{${decimal(both, 5)} + ${decimal(secondOnly, 5)}} = ${decimal(posterior(RARE), 3)}`,
          ],
        ];
      },
    },
  ],
  takeaway: i18n._('Before you trust the evidence, ask how common the thing was to begin with.'),
  transfer: beyondCards({
    heading: i18n._('A positive test'),
    story: i18n._(
      'One person in 1,000 has a certain illness. A test always finds it, but it also wrongly says “ill” for 5% of healthy people. Someone picked at random tests positive.',
    ),
    ask: i18n._('What is the chance that they are ill?'),
    right: 'low',
    options: {
      high: [
        i18n._('About 95%'),
        i18n._(
          'That is how often the test is right about a healthy person. It forgets how rare the illness is.',
        ),
      ],
      half: [
        i18n._('About 50%'),
        i18n._(
          'That would need as many true alarms as false ones. Count both, out of 1,000 people.',
        ),
      ],
      low: [
        i18n._('About 2%'),
        i18n._(
          'Of 1,000 people, 1 is ill and tests positive. So do about 50 healthy people. That is 1 in 51, which is why doctors test again.',
        ),
      ],
    },
  }),
  workbench: {
    of: 'tie-share',
    size: COUPS,
    samples: SHOES,
    'at-least': TIES / COUPS,
    remove: '8x32,9x32',
  },
  teacher: {
    aims: [
      i18n._('Use Bayes’ rule by counting cases in a two-way table.'),
      i18n._('Explain why the prior matters as well as the evidence.'),
    ],
    minutes: [5, 8, 8, 4],
    standards: [
      STANDARDS.twoWay,
      i18n._('AP Statistics: conditional probability and independent events.'),
    ],
    misconception: i18n._(
      'Neglect of the base rate: that the same evidence should make you equally sure, however rare the thing is.',
    ),
    tips: [
      i18n._(
        'Use whole numbers of shoes before any formula. Most students can count what they cannot yet calculate.',
      ),
      i18n._('Ask how this differs from a p-value, which looks only at what fair shoes do.'),
    ],
    exact: () =>
      [...PRIORS]
        .sort()
        .map((prior) => [
          i18n._('Rigged, from a prior of {prior}', { prior: percent(prior, 0) }),
          percent(posterior(prior)),
        ]),
    key: (result) =>
      [HALF, RARE].map((prior) => {
        const { both, secondOnly } = kept(result, prior);
        return keyShare(
          `Rigged from a prior of ${prior}`,
          i18n._('Rigged, from a prior of {prior}', { prior: percent(prior, 0) }),
          both,
          both + secondOnly,
        );
      }),
  },
});
