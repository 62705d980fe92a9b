import { beyondCards } from '../old.ts';
import { CHANCE, FAIR, resultsOf } from '../../experiments/game.ts';
import { howMany } from '../../experiments/running-counts.ts';
import { OUTCOME_NAMES, OUTCOMES } from '../../rules/coup.ts';
import type { Samples } from '../../samples/blocks.ts';
import { LISTED_SAMPLES } from '../../samples/draw.ts';
import { drawChiSquares, fitOf, LEAST_EXPECTED } from '../../samples/fit.ts';
import { tailShare } from '../../samples/shape.ts';
import { chiSquareTail } from '../../stats/tails.ts';
import { i18n } from '../../text/i18n.ts';
import { count, decimal, percent } from '../../text/numbers.ts';
import { paragraph } from '../../text/punctuation.ts';
import type { Histogram } from '../figures.ts';
import { defineLesson, type Items } from '../old.ts';
import { keyShare, rightOrNot, SAMPLE, STANDARDS } from '../wording.ts';

const SAMPLES = 10_000;
/** The story's tallies. The last has the lead that catches the eye, and the second the worst fit. */
const TALLIES = {
  A: { banker: 231, player: 219, tie: 50 },
  B: { banker: 210, player: 222, tie: 68 },
  C: { banker: 247, player: 205, tie: 48 },
};
const FITS = Object.entries(TALLIES).map(([name, counts]) => ({
  name,
  counts,
  ...fitOf(counts, CHANCE),
}));
const WORST = FITS.reduce((a, b) => (b.chiSquare > a.chiSquare ? b : a));
const { coups: COUPS, expected, degreesOfFreedom } = WORST;
const sizes = {
  coups: count(COUPS),
  samples: count(SAMPLES),
  worst: WORST.name,
  freedom: degreesOfFreedom,
};

const asBad = ({ counts }: Samples, chiSquare: number): number =>
  Math.round(SAMPLES * tailShare(counts, { atLeast: chiSquare }));
const byName = <T>(each: (fit: typeof WORST) => T): Record<string, T> =>
  Object.fromEntries(FITS.map((fit) => [fit.name, each(fit)]));
const tallyName = (name: string): string => i18n._('Tally {name}', { name });

function pilesOf({ values, counts }: Samples, title: string, withCurve: boolean): Histogram {
  const curve = {
    name: i18n._('χ² curve'),
    above: (value: number) => chiSquareTail(Math.max(0, value), degreesOfFreedom),
  };
  return {
    kind: 'histogram',
    title,
    note: i18n._(
      'Each bar is a pile of fair tallies with about the same χ², {samples} in all.',
      sizes,
    ),
    quantity: i18n._('χ² (how badly a tally fits)'),
    piles: [
      {
        name: i18n._('Fair tallies'),
        colour: 'other',
        values,
        counts,
        curve: withCurve ? curve : undefined,
      },
    ],
    rules: FITS.map(({ name, chiSquare }) => ({ value: chiSquare, label: name })),
    // Just above 0, which would get a bar to its left.
    range: { low: 1e-6, high: 15 },
    mostBars: 30,
  };
}

const items: Items<Samples> = {
  name: SAMPLE,
  count: LISTED_SAMPLES,
  open: ({ result, seed }, index) => {
    const results = resultsOf(seed, index + 1, COUPS);
    const counts = Object.fromEntries(
      OUTCOMES.map((outcome) => [outcome, howMany(results, (each) => each === outcome)]),
    );
    return {
      text: i18n._(
        'This fair shoe gave Banker {banker}, Player {player} and Tie {tie}, for a χ² of {chiSquare}.',
        { ...counts, chiSquare: decimal(result.values[index], 2) },
      ),
    };
  },
};

export const lesson = defineLesson({
  id: 'fit',
  day: 8,
  order: 1,
  title: i18n._('Do the counts fit?'),
  topic: i18n._('The χ² test and p-values'),
  needsExact: true,
  opening: [
    i18n._(
      'Imagine that three tables each hand you a <dfn>tally</dfn> of {coups} coups: how many went to Banker, to Player and to Tie. You are told that one of the shoes was rigged.',
      sizes,
    ),
    i18n._(
      'A fair shoe gives about {banker} Banker wins, {player} Player wins and {tie} ties. But luck always moves the counts a little, so no tally matches exactly.',
      Object.fromEntries(OUTCOMES.map((outcome) => [outcome, count(expected[outcome])])),
    ),
    i18n._('How far off is too far?'),
  ],
  action: i18n._('Deal {samples} fair tallies', sizes),
  coups: SAMPLES * COUPS,
  run: (lab) => drawChiSquares(lab, { game: FAIR, size: COUPS, chances: CHANCE }, SAMPLES),
  find: ({ result }) => byName(({ chiSquare }) => asBad(result, chiSquare)),
  predictions: [
    {
      id: 'rigged',
      kind: 'choice',
      ask: i18n._('Which tally is most likely to be the rigged one?'),
      options: byName(({ name, counts }) =>
        i18n._('{name}: Banker {banker}, Player {player}, Tie {tie}', { name, ...counts }),
      ),
      truth: () => WORST.name,
      scene: 'fair',
      happened: (found) =>
        i18n._(
          'Of the fair tallies, {A} fitted at least as badly as A, {B} as badly as B, and {C} as badly as C.',
          byName(({ name }) => percent(found[name] / SAMPLES, 1)),
        ),
    },
  ],
  scenes: [
    {
      id: 'parts',
      heading: i18n._('Give each tally one number'),
      text: [
        i18n._(
          'For each result, take the gap between its count and the expected count. Square the gap, and divide by the expected count. The three parts add up to <dfn>χ²</dfn> (chi-square). The larger it is, the worse the fit.',
        ),
      ],
      figure: () => ({
        kind: 'table',
        title: i18n._('The same gap counts for more when the result is rare'),
        note: i18n._('One cell is a count, and under it its part of χ².'),
        head: [i18n._('Result'), i18n._('Expected'), ...FITS.map(({ name }) => tallyName(name))],
        rows: [
          ...OUTCOMES.map((outcome) => [
            OUTCOME_NAMES[outcome],
            decimal(expected[outcome], 1),
            ...FITS.map(
              ({ counts, parts }) => `${count(counts[outcome])}\n${decimal(parts[outcome], 2)}`,
            ),
          ]),
          ['χ²', '', ...FITS.map((fit) => (fit === WORST ? '?' : decimal(fit.chiSquare, 2)))],
        ],
        total: true,
      }),
      question: {
        id: 'sum',
        kind: 'number',
        ask: i18n._('Add up the three parts. What is χ² for tally {worst}?', sizes),
        min: 0,
        max: 1000,
        truth: () => WORST.chiSquare,
        within: 0.1,
      },
    },
    {
      id: 'fair',
      heading: i18n._('What do fair shoes do?'),
      text: [
        i18n._(
          'Is that a large χ²? Suppose that the shoe is fair: this is the <dfn>null hypothesis</dfn>. We deal {samples} tallies from a fair shoe, and work out χ² for each.',
          sizes,
        ),
      ],
      figure: ({ result }) =>
        pilesOf(result, i18n._('Fair shoes seldom fit as badly as {worst}', sizes), false),
      items,
      says: () =>
        i18n._('For tally {worst}, χ² is {chiSquare}.', {
          ...sizes,
          chiSquare: decimal(WORST.chiSquare, 2),
        }),
    },
    {
      id: 'curve',
      heading: i18n._('A curve instead of cards'),
      text: [
        i18n._(
          'Tables and calculators use a curve in place of the dealing. Once you know two of the three counts, the last is fixed. So this is the χ² curve with {freedom} <dfn>degrees of freedom</dfn>.',
          sizes,
        ),
      ],
      figure: ({ result }) => pilesOf(result, i18n._('The curve follows the piles'), true),
      items,
      says: ({ result }) =>
        i18n._(
          'The curve puts {exact} of fair tallies at {worst} or beyond. Your deal gave {seen}.',
          {
            ...sizes,
            exact: percent(WORST.pValue),
            seen: percent(asBad(result, WORST.chiSquare) / SAMPLES),
          },
        ),
    },
  ],
  observations: [
    {
      id: 'lead',
      kind: 'text',
      ask: i18n._(
        'In tally C, Banker is far ahead of Player. Why is that weaker evidence than the ties in tally B?',
      ),
      model: i18n._(
        'Large counts vary more by luck. A gap of about 20 is ordinary beside more than 200 expected wins, but very unusual beside fewer than 50 expected ties.',
      ),
    },
  ],
  explanations: [
    {
      heading: i18n._('How often would luck do this?'),
      text: ({ answers }) => [
        paragraph(
          i18n._('The evidence points to tally {worst}, which has too many ties.', sizes),
          rightOrNot(answers.rigged === WORST.name),
        ),
        i18n._(
          'The share of fair tallies that fit at least as badly is the <dfn>p-value</dfn>. It is {A} for A, {B} for B, and {C} for C. When it is under 5%, we call the result <dfn>significant</dfn>, and reject the null hypothesis.',
          byName(({ pValue }) => percent(pValue, 1)),
        ),
        i18n._(
          'The p-value is not the chance that the shoe is fair. It says how rarely a fair shoe would do this. And a large p-value does not prove that a shoe is fair.',
        ),
        i18n._(
          'This is a test of <dfn>goodness of fit</dfn>. Trust the curve only when every expected count is at least {least}.',
          { least: LEAST_EXPECTED },
        ),
      ],
      formulas: () => [
        [i18n._('With O an observed count, and E the expected count:'), 'χ^2 = ∑ {(O − E)^2}/E'],
        [
          i18n._('With two degrees of freedom, the p-value has a simple form.'),
          `p = e^{−χ^2/2} = ${decimal(WORST.pValue, 4)}`,
        ],
      ],
    },
  ],
  takeaway: i18n._(
    'A p-value says how often luck alone would do at least this. It does not say how likely the null hypothesis is.',
  ),
  transfer: beyondCards({
    heading: i18n._('A suspicious die'),
    story: i18n._(
      'You roll a die 600 times, and test whether the six counts fit a fair die. The p-value is 2%.',
    ),
    ask: i18n._('What does the 2% mean?'),
    right: 'rare',
    options: {
      fair: [
        i18n._('There is a 2% chance that the die is fair'),
        i18n._(
          'The test supposed that the die is fair, and asked about the counts. It cannot turn that round.',
        ),
      ],
      rare: [
        i18n._('A fair die would fit at least this badly 2% of the time'),
        i18n._(
          'That is rare enough to make you doubt the die. Still, one fair die in fifty would do it.',
        ),
      ],
      size: [
        i18n._('The die is 2% away from being fair'),
        i18n._(
          'A p-value does not measure how unfair it is. With enough rolls, a tiny fault gives a tiny p-value.',
        ),
      ],
    },
  }),
  workbench: { tab: 'fit', counts: OUTCOMES.map((outcome) => WORST.counts[outcome]).join(',') },
  teacher: {
    aims: [
      i18n._('Work out χ² from observed and expected counts.'),
      i18n._('State a null hypothesis, and say what a p-value means.'),
    ],
    minutes: [4, 9, 8, 4],
    standards: [
      STANDARDS.model,
      i18n._('AP Statistics: significance tests and p-values; chi-square tests.'),
    ],
    misconception: i18n._('That the p-value is the chance that the null hypothesis is true.'),
    tips: [
      i18n._(
        'Expect votes for C, whose lead catches the eye. Ask each side to argue its case before the table is shown.',
      ),
      i18n._('If the class has dealt real cards, type its own tally into the workbench.'),
    ],
    exact: () =>
      FITS.flatMap(({ name, chiSquare, pValue }): [string, string][] => [
        [i18n._('χ² for tally {name}', { name }), decimal(chiSquare, 2)],
        [i18n._('p-value for tally {name}', { name }), percent(pValue)],
      ]),
    key: (result) =>
      FITS.map(({ name, chiSquare }) =>
        keyShare(
          `As bad as ${name}`,
          i18n._('As bad as {name}', { name }),
          asBad(result, chiSquare),
          SAMPLES,
        ),
      ),
  },
});
