import { FAIR, once, resultsOf } from '../../experiments/game.ts';
import type { Lab } from '../../experiments/lab.ts';
import { RIGGED } from '../../experiments/mystery.ts';
import { howMany } from '../../experiments/running-counts.ts';
import type { Slot, TreeDiagram, Twig } from '../../questions/diagram.ts';
import {
  A_COUNT,
  A_PERCENTAGE,
  aNumber,
  ANY_NUMBER,
  blank,
  fillIn,
  mistake,
  oneOf,
  type Task,
} from '../../questions/task.ts';
import type { Outcome } from '../../rules/coup.ts';
import type { Samples } from '../../samples/blocks.ts';
import { LISTED_SAMPLES } from '../../samples/draw.ts';
import { type TwoWay, twoWayChances } from '../../samples/events.ts';
import {
  drawSuspects,
  exactlyKeptByTies,
  keptByTies,
  type Suspects,
  type Suspicion,
} from '../../samples/suspects.ts';
import { i18n } from '../../text/i18n.ts';
import { count, decimal, figure, percent } from '../../text/numbers.ts';
import { paragraph } from '../../text/punctuation.ts';
import { type Figure, type Histogram, type Pile, withLit } from '../figures.ts';
import { type Deal, defineLesson, type Point, type Prediction, type Seen } from '../lesson.ts';
import { cite, keyShare, outOf, PERCENTAGE } from '../wording.ts';

/** A town for each of the priors. */
type Towns = Suspects[];
type Found = Record<'halfRigged' | 'halfFair' | 'rareRigged' | 'rareFair', number>;
interface Kinds {
  rigged: number;
  fair: number;
}

const SHOES = 50_000;
const COUPS = 100;
const TIES = 14;
const PRIORS = [0.5, 0.01, 0.1, 0.9];
const [HALF, RARE, , COMMON] = PRIORS;
const RISING = [...PRIORS].sort((a, b) => a - b);
/** Natural frequencies are told out of this many shoes. */
const IMAGINED = 10_000;

const suspicion = (prior: number): Suspicion => ({
  fair: FAIR,
  rigged: RIGGED,
  prior,
  size: COUPS,
});
const exactly = (prior: number): TwoWay => exactlyKeptByTies(suspicion(prior), TIES);
const posterior = (prior: number): number => twoWayChances(exactly(prior)).firstGivenSecond;
const kept = (towns: Towns, prior: number): TwoWay =>
  keptByTies(towns[PRIORS.indexOf(prior)], TIES);

/** How often each kind of shoe shows the evidence, to a whole percent. Sums by hand use these. */
const LIKELY: Kinds = {
  rigged: Number(exactly(1).both.toFixed(2)),
  fair: Number(exactly(0).secondOnly.toFixed(2)),
};
const RATIO = LIKELY.rigged / LIKELY.fair;
const allIn = (prior: number): Kinds => ({
  rigged: Math.round(prior * IMAGINED),
  fair: Math.round((1 - prior) * IMAGINED),
});
const matchingIn = (prior: number): Kinds => ({
  rigged: Math.round(allIn(prior).rigged * LIKELY.rigged),
  fair: Math.round(allIn(prior).fair * LIKELY.fair),
});
const oddsOf = ({ rigged, fair }: Kinds): number => rigged / fair;
const shareOf = ({ rigged, fair }: Kinds): number => rigged / (rigged + fair);

const sizes = {
  shoes: count(SHOES),
  coups: COUPS,
  ties: TIES,
  rare: percent(RARE, 0),
  imagined: count(IMAGINED),
  ifRigged: percent(LIKELY.rigged, 0),
  ifFair: percent(LIKELY.fair, 0),
  ratio: decimal(RATIO, 2),
};
const NAMES = { rigged: i18n._('Rigged'), fair: i18n._('Fair') };
const KINDS = ['rigged', 'fair'] as const;
const EVIDENCE = i18n._('{ties} ties', sizes);
const HOW_MANY = i18n._('How many');
const townName = (prior: number): string => i18n._('{prior} rigged', { prior: percent(prior, 0) });

async function run(lab: Lab): Promise<Towns> {
  const towns: Towns = [];
  for (const prior of PRIORS) towns.push(await drawSuspects(lab, suspicion(prior), SHOES));
  return towns;
}

const sampleWith = once((ties: number): Outcome[] => {
  let results: Outcome[] = [];
  for (let trial = 1; howMany(results, (winner) => winner === 'tie') !== ties; trial++)
    results = resultsOf('evidence', trial, COUPS);
  return results;
});

function evidence(): Figure {
  return {
    kind: 'beads',
    title: i18n._('What you saw'),
    note: i18n._('One bead is one coup. The ties are lit.'),
    rows: [
      {
        name: i18n._('{seen} ties in {coups} coups', { seen: TIES, coups: COUPS }),
        ...withLit(sampleWith(TIES), 'tie'),
      },
    ],
  };
}

function piles([{ rigged, fair }]: Towns, dealt = HALF * SHOES): Histogram {
  const soFar = ({ values, counts, count: all }: Samples): Pick<Pile, 'values' | 'counts'> =>
    dealt < all ? { values: values.slice(0, dealt) } : { values, counts };
  return {
    kind: 'histogram',
    title: i18n._('Shoes whose secret we know'),
    note: i18n._('Each shoe goes on the pile for its number of ties. The lit piles match yours.'),
    quantity: i18n._('Ties in {coups} coups', sizes),
    format: count,
    piles: [
      { name: i18n._('Rigged shoes'), colour: 'other', step: 1, ...soFar(rigged) },
      { name: i18n._('Fair shoes'), colour: 'tie', step: 1, ...soFar(fair) },
    ],
    rules: [{ value: TIES, label: i18n._('Yours: {value}', { value: TIES }) }],
    range: { low: 0, high: 25 },
    spots: [{ x: { low: TIES - 0.5, high: TIES + 0.5 } }],
  };
}

const deal: Deal<Towns> = {
  id: 'shoes',
  first: i18n._('Deal one shoe of each kind'),
  stops: [1, 10, 100, HALF * SHOES],
  counted: (n) => i18n._('{shoes} of each kind', { shoes: count(n) }),
  mostOpened: LISTED_SAMPLES,
  open: ({ result: [{ rigged, fair }], seed }, index) => ({
    ...withLit(resultsOf(seed, index + 1, COUPS, RIGGED), 'tie'),
    text: i18n._(
      'These coups are from the rigged shoe. It gave {rigged, plural, one {# tie} other {# ties}}, and the fair shoe gave {fair}.',
      {
        rigged: rigged.values[index],
        fair: fair.values[index],
      },
    ),
  }),
};

function keptText(prior: number, rigged: number, fair: number): string {
  return i18n._(
    'When {prior} of all shoes were rigged, so were {many} of the shoes with {ties} ties.',
    {
      ...sizes,
      prior: percent(prior, 0),
      many: outOf(rigged, rigged + fair),
    },
  );
}

const NOT_MOVED = i18n._(
  'That is the chance before you saw any coups. Rigged shoes give {ties} ties more often than fair shoes, so the evidence raises it.',
  sizes,
);
const NEVER = i18n._(
  '0% would mean that no rigged shoe ever gives {ties} ties. Rare is not the same as impossible.',
  sizes,
);
const ALWAYS = i18n._('100% would mean that no fair shoe ever gives {ties} ties.', sizes);

/** Some guesses come from a misconception, however near the answer they are. */
function replyToGuess(guess: string | undefined, prior: number): string | undefined {
  const replies = new Map([
    [0, NEVER],
    [100 * prior, NOT_MOVED],
    [100, ALWAYS],
  ]);
  return guess ? replies.get(Number(guess)) : undefined;
}

const half: Prediction<Found> = {
  ...PERCENTAGE,
  id: 'half',
  ask: i18n._(
    'Half of all shoes are rigged, and yours gave {ties} ties. What is the chance that it is rigged?',
    sizes,
  ),
  truth: () => 100 * posterior(HALF),
  happened: (found, answers) =>
    paragraph(replyToGuess(answers.half, HALF), keptText(HALF, found.halfRigged, found.halfFair)),
};

const rare: Prediction<Found> = {
  ...PERCENTAGE,
  id: 'rare',
  ask: i18n._(
    'In another town only {rare} of shoes are rigged. You see the same {ties} ties. What is the chance now?',
    sizes,
  ),
  truth: () => 100 * posterior(RARE),
  happened: (found, answers) =>
    paragraph(replyToGuess(answers.rare, RARE), keptText(RARE, found.rareRigged, found.rareFair)),
};

/** `slot` says what stands for each count. Only the paths that show the evidence end in one. */
function treeOf(
  prior: number,
  slot: (shoes: number, kind: keyof Kinds, end: boolean) => Slot,
  lit = false,
): TreeDiagram {
  const twig = (kind: keyof Kinds): Twig => ({
    label: NAMES[kind],
    chance: slot(allIn(prior)[kind], kind, false),
    next: [
      {
        label: EVIDENCE,
        chance: percent(LIKELY[kind], 0),
        end: slot(matchingIn(prior)[kind], kind, true),
        lit,
      },
      { label: i18n._('Any other number'), chance: percent(1 - LIKELY[kind], 0) },
    ],
  });
  return { kind: 'tree', twigs: KINDS.map(twig), ends: HOW_MANY };
}

function treePicture(prior: number, lit: boolean): Figure {
  return {
    ...treeOf(prior, (shoes) => count(shoes), lit),
    title: i18n._('{imagined} shoes, {prior} of them rigged', {
      ...sizes,
      prior: percent(prior, 0),
    }),
    note: i18n._('These are averages, rounded to whole shoes.'),
  };
}

function treeTask(id: string, prior: number): Task {
  const ofBranch = i18n._(
    'Take the percentage of the shoes on this branch, and not of all {imagined}.',
    sizes,
  );
  return {
    id,
    ask: i18n._('How many shoes are of each kind? And how many of those give {ties} ties?', sizes),
    ...fillIn(
      treeOf(prior, (shoes, kind, end) =>
        blank(A_COUNT, shoes, end ? [mistake(IMAGINED * LIKELY[kind], ofBranch)] : []),
      ),
    ),
    hint: i18n._('Start with {prior} of {imagined}. Then find {ifRigged} of that answer.', {
      ...sizes,
      prior: percent(prior, 0),
    }),
    working: KINDS.map((kind) => ({
      says: NAMES[kind],
      formula: `${count(allIn(prior)[kind])} × ${decimal(LIKELY[kind], 2)} = ${count(matchingIn(prior)[kind])}`,
    })),
  };
}

function shareTask(id: string, prior: number): Task {
  const matching = matchingIn(prior);
  const { rigged, fair } = matching;
  const share = shareOf(matching);
  const divisor = i18n._(
    'Divide by all the shoes with {ties} ties: the rigged ones and the fair ones together.',
    sizes,
  );
  return {
    id,
    ask: i18n._(
      'Of the shoes with {ties} ties, what percentage are rigged? Give one decimal place.',
      sizes,
    ),
    ...aNumber({ ...A_PERCENTAGE, within: 0.05 }, 100 * share, [
      mistake(100 * prior, NOT_MOVED),
      mistake(0, NEVER),
      mistake(
        100 * LIKELY.rigged,
        i18n._(
          'That is the share of rigged shoes that give {ties} ties. The question goes the other way.',
          sizes,
        ),
      ),
      mistake(100 * (1 - share), i18n._('That is the share that are fair.')),
      mistake((100 * rigged) / IMAGINED, divisor),
      mistake(((100 * rigged) / fair).toFixed(1), divisor),
      mistake(Math.round(100 * share), i18n._('That is close. Give one decimal place.')),
    ]),
    hint: divisor,
    working: [
      {
        says: i18n._(
          'Your shoe is one of these {matching}. So this is the chance that it is rigged.',
          { matching: count(rigged + fair) },
        ),
        formula: `${rigged}/{${rigged} + ${fair}} = ${percent(share, 1)}`,
      },
    ],
  };
}

function townChart(towns: Towns, prior: number): Figure {
  const { both, secondOnly } = kept(towns, prior);
  return {
    kind: 'columns',
    title: i18n._('The shoes that gave {ties} ties', sizes),
    note: i18n._(
      'We dealt {shoes} shoes, {prior} of them rigged, and kept those that match yours.',
      { ...sizes, prior: percent(prior, 0) },
    ),
    along: i18n._('Shoe'),
    columns: KINDS.map((kind) => NAMES[kind]),
    quantity: HOW_MANY,
    format: count,
    series: [
      { name: HOW_MANY, colour: 'other', colours: ['other', 'tie'], values: [both, secondOnly] },
    ],
    range: { low: 0, high: SHOES * LIKELY.rigged },
  };
}

/** The towns whose odds come out well by hand. */
const ODDS_TOWNS = [HALF, COMMON];

function oddsTable(
  odds: (kinds: Kinds) => Slot,
  ratio: () => Slot,
): Extract<Figure, { kind: 'table' }> {
  const pair = ({ rigged, fair }: Kinds): string => `${count(rigged)} : ${count(fair)}`;
  return {
    kind: 'table',
    title: i18n._('The odds in two towns'),
    note: i18n._('Each pair of numbers is rigged : fair.'),
    head: ['', ...ODDS_TOWNS.map(townName)],
    rows: [
      [i18n._('All shoes'), ...ODDS_TOWNS.map(allIn).map(pair)],
      [i18n._('Odds before'), ...ODDS_TOWNS.map(allIn).map(odds)],
      [EVIDENCE, ...ODDS_TOWNS.map(matchingIn).map(pair)],
      [i18n._('Odds after'), ...ODDS_TOWNS.map(matchingIn).map(odds)],
      [i18n._('After ÷ before'), ...ODDS_TOWNS.map(ratio)],
    ],
  };
}

function oddsTask(): Task {
  const range = { ...ANY_NUMBER, within: 0.055 };
  const odds = (kinds: Kinds): Slot =>
    blank(range, oddsOf(kinds), [
      mistake(
        shareOf(kinds),
        i18n._('That is the probability. For the odds, divide by the fair shoes only.'),
      ),
      mistake(1 / oddsOf(kinds), i18n._('Divide rigged by fair, and not fair by rigged.')),
    ]);
  return {
    id: 'odds',
    ask: paragraph(
      i18n._(
        'Each pair of numbers is rigged : fair. Work out the odds before and after the evidence. Then divide.',
      ),
      i18n._('Do not round.'),
    ),
    ...fillIn(oddsTable(odds, () => blank(range, RATIO))),
    hint: i18n._('In each pair, divide the first number by the second.'),
    working: [
      {
        says: i18n._('In both towns, the evidence multiplies the odds by the same number.'),
        formula: `{${sizes.ifRigged}}/{${sizes.ifFair}} = ${sizes.ratio}`,
      },
    ],
  };
}

const PEOPLE = 1000;
const FALSE_POSITIVE = 0.05;

function illnessTree({ solved }: Seen<Towns>): Figure {
  const shown = (people: number): string => (solved ? count(people) : '?');
  const positive = i18n._('Positive');
  return {
    kind: 'tree',
    title: i18n._('Imagine {people} people', { people: count(PEOPLE) }),
    note: i18n._('Positive means that the test says “ill”.'),
    ends: HOW_MANY,
    twigs: [
      {
        label: i18n._('Has the illness'),
        chance: shown(1),
        next: [{ label: positive, chance: percent(1, 0), end: shown(1), lit: solved }],
      },
      {
        label: i18n._('Healthy'),
        chance: shown(PEOPLE - 1),
        next: [
          {
            label: positive,
            chance: percent(FALSE_POSITIVE, 0),
            end: shown((PEOPLE - 1) * FALSE_POSITIVE),
            lit: solved,
          },
          { label: i18n._('Negative'), chance: percent(1 - FALSE_POSITIVE, 0) },
        ],
      },
    ],
  };
}

const transfer = (): Task => ({
  id: 'transfer',
  story: i18n._(
    'One person in 1,000 has a certain illness. A test always finds it, but it also wrongly says “ill” for 5% of healthy people. Someone picked at random tests positive.',
  ),
  ask: i18n._('What is the chance that they are ill?'),
  ...oneOf(
    'low',
    {
      high: {
        says: i18n._('About 95%'),
        reply: i18n._(
          'That is how often the test is right about a healthy person. It forgets how rare the illness is.',
        ),
      },
      half: {
        says: i18n._('About 50%'),
        reply: i18n._(
          'That would need as many true alarms as false ones. Count both, out of 1,000 people.',
        ),
      },
      low: { says: i18n._('About 2%') },
      prior: {
        says: i18n._('About 0.1%'),
        reply: i18n._('That is the chance before the test. A positive result raises it.'),
      },
    },
    'as-given',
  ),
  hint: i18n._(
    'Work out the missing numbers in the tree. Then keep only the people who test positive.',
  ),
  working: [
    {
      says: i18n._(
        'Of 1,000 people, 1 is ill and tests positive. So do about 50 healthy people. That is 1 in 51, which is why doctors test again.',
      ),
    },
  ],
});

function explain({ result }: Seen<Towns>): Point[] {
  const odds = oddsTable(
    (kinds) => figure(oddsOf(kinds)),
    () => sizes.ratio,
  );
  return [
    {
      says: i18n._(
        'Both kinds of shoe can give {ties} ties. Rigged shoes do it more often, so it is evidence of rigging, but weak evidence.',
        sizes,
      ),
      picture: piles(result),
    },
    {
      says: i18n._(
        'Keep the cases that match the evidence, E, and find the share that are rigged, R. This is <dfn>Bayes’ rule</dfn>. Its answer is the <dfn>posterior</dfn> probability.',
      ),
      formula: 'P(R | E) = {P(R) × P(E | R)}/{P(E)}',
      picture: treePicture(HALF, true),
    },
    {
      says: i18n._(
        'Where rigging is rare, nearly all the matching shoes are fair ones that were lucky. The exact chance rises from {rare} to only {chance}.',
        { ...sizes, chance: percent(posterior(RARE), 1) },
      ),
      picture: treePicture(RARE, true),
    },
    {
      says: i18n._(
        'In every town, this evidence multiplies the odds by about {ratio}. A small number times {ratio} is still small.',
        sizes,
      ),
      picture: {
        ...odds,
        lit: ODDS_TOWNS.map((_, column) => ({ row: odds.rows.length - 1, column })),
      },
    },
  ];
}

export const lesson = defineLesson<Towns, Found>({
  id: 'sure',
  title: i18n._('How sure should you be?'),
  topic: i18n._('Bayes’ rule'),
  minutes: 35,
  coups: PRIORS.length * SHOES * COUPS,
  run,
  find: ({ result }) => ({
    halfRigged: kept(result, HALF).both,
    halfFair: kept(result, HALF).secondOnly,
    rareRigged: kept(result, RARE).both,
    rareFair: kept(result, RARE).secondOnly,
  }),
  steps: [
    {
      heading: EVIDENCE,
      text: [
        i18n._(
          'In {coups} <dfn-coup>coups</dfn-coup>, a fair <dfn-shoe>shoe</dfn-shoe> gives 9 or 10 ties on average. A rigged shoe, with no 8s or 9s, gives about 11. You pick a shoe at random, and count {ties} ties.',
          sizes,
        ),
      ],
      picture: evidence,
      predict: [half, rare],
    },
    {
      heading: i18n._('Try it on many shoes'),
      text: [
        i18n._(
          'Deal {coups} coups from rigged shoes and from fair shoes. Which kind gives exactly {ties} ties?',
          sizes,
        ),
      ],
      picture: ({ result, dealt }) => piles(result, dealt),
      deal,
      says: ({ result }) =>
        i18n._('Exactly {ties} ties came from {rigged} rigged shoes, and from {fair} fair shoes.', {
          ...sizes,
          rigged: outOf(kept(result, HALF).both, HALF * SHOES),
          fair: outOf(kept(result, HALF).secondOnly, HALF * SHOES),
        }),
    },
    {
      heading: i18n._('The first town'),
      text: [
        i18n._(
          'Imagine {imagined} shoes. Half of them are rigged. About {ifRigged} of rigged shoes give {ties} ties, and about {ifFair} of fair shoes do.',
          sizes,
        ),
      ],
      task: () => treeTask('half-tree', HALF),
    },
    {
      heading: i18n._('Keep the shoes that match yours'),
      text: [
        i18n._(
          'Your shoe gave {ties} ties. So forget every shoe that gave any other number.',
          sizes,
        ),
      ],
      picture: ({ solved }) => treePicture(HALF, solved),
      task: () => shareTask('half-share', HALF),
      compare: [half],
    },
    {
      heading: i18n._('The second town'),
      text: [
        i18n._('Imagine {imagined} shoes again. This time only {rare} of them are rigged.', sizes),
      ],
      task: () => treeTask('rare-tree', RARE),
    },
    {
      heading: i18n._('The same evidence'),
      text: [],
      picture: ({ solved }) => treePicture(RARE, solved),
      task: () => shareTask('rare-share', RARE),
      compare: [rare],
    },
    {
      heading: i18n._('Change the town'),
      text: [
        i18n._(
          'The share of shoes that are rigged, before you see any coups, is called the <dfn>prior</dfn> (or base rate). The evidence stays the same. Change the prior, and watch the answer.',
        ),
      ],
      picture: ({ result, dial }) => townChart(result, dial),
      dial: {
        id: 'prior',
        label: i18n._('Share of shoes that are rigged'),
        values: RISING,
        initial: RARE,
        inWords: (prior) => percent(prior, 0),
      },
      says: ({ result, dial }) =>
        keptText(dial, kept(result, dial).both, kept(result, dial).secondOnly),
    },
    {
      heading: i18n._('Another way to count'),
      text: [
        i18n._(
          'The <dfn>odds</dfn> of rigging are the number of rigged shoes divided by the number of fair shoes. With 30 rigged and 10 fair, the odds are 3, and the probability is 75%.',
        ),
      ],
      task: oddsTask,
    },
    {
      heading: i18n._('In your own words'),
      text: [],
      picture: () => treePicture(RARE, true),
      write: {
        id: 'towns',
        kind: 'text',
        ask: i18n._('The evidence was the same in every town. Why was the answer so different?'),
        model: i18n._(
          'Where rigging is rare, there are so many fair shoes that the lucky fair ones far outnumber the rigged ones. The answer depends on the prior as well as on the evidence.',
        ),
      },
    },
    { heading: i18n._('Evidence moves you from where you started'), text: [], explain },
    { heading: i18n._('A positive test'), text: [], picture: illnessTree, task: transfer },
  ],
  takeaway: i18n._('Before you trust the evidence, ask how common the thing was to begin with.'),
  further: {
    view: 'samples',
    settings: {
      of: 'tie-share',
      size: COUPS,
      samples: SHOES,
      'at-least': TIES / COUPS,
      remove: '8x32,9x32',
    },
  },
  paper: {
    deck: [
      i18n._(
        'Make two piles from one deck. The fair pile has 5 red cards and 5 black. The rigged pile has 9 red and 1 black.',
      ),
      i18n._(
        'A friend rolls a die in secret, and takes the rigged pile only for a 6. They shuffle the pile, and show you one card.',
      ),
      i18n._(
        'Note the colour, and then the pile. Do this 30 times. Of the red cards, what share came from the rigged pile?',
      ),
    ],
    blanks: [
      {
        caption: i18n._('Which pile gave the card?'),
        blank: {
          kind: 'table',
          head: ['', i18n._('Red'), i18n._('Black')],
          rows: [NAMES.rigged, NAMES.fair, i18n._('In all')].map((name) => [name, '', '']),
          total: true,
        },
      },
    ],
  },
  teacher: {
    aims: [
      i18n._('Use Bayes’ rule by counting cases in a tree.'),
      i18n._('Explain why the prior matters as well as the evidence.'),
    ],
    standards: [
      cite(
        'GCSE P9',
        i18n._('Students find conditional probabilities from expected frequencies in a tree.'),
      ),
      cite(
        'Common Core HSS-CP.B.6',
        i18n._(
          'Students find a conditional probability as a share of the cases that match the evidence.',
        ),
      ),
    ],
    misconception: i18n._(
      'Neglect of the base rate: that the same evidence should make you equally sure, however rare the thing is.',
    ),
    tips: [
      i18n._(
        'Use whole numbers of shoes before any formula. Most students can count what they cannot yet calculate.',
      ),
      i18n._(
        'A guess of 1% or 0% for the second town looks close, but it ignores the evidence. Ask those students what the ties changed.',
      ),
      i18n._('Ask how this differs from a p-value, which looks only at what fair shoes do.'),
    ],
    exact: () =>
      RISING.map((prior) => [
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
