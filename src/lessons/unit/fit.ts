import { CHANCE, FAIR, resultsOf } from '../../experiments/game.ts';
import type { Lab } from '../../experiments/lab.ts';
import { countsAt, howMany, runningCounts, sumOf } from '../../experiments/running-counts.ts';
import { ANY_NUMBER, blank, fillIn, mistake, oneOf, type Task } from '../../questions/task.ts';
import { type Outcome, OUTCOME_NAMES, OUTCOMES } from '../../rules/coup.ts';
import type { Samples } from '../../samples/blocks.ts';
import { LISTED_SAMPLES } from '../../samples/draw.ts';
import { type ByOutcome, drawChiSquares, fitOf, LEAST_EXPECTED } from '../../samples/fit.ts';
import { tailShare } from '../../samples/shape.ts';
import { chiSquareTail } from '../../stats/tails.ts';
import { pValueText, tailShareText } from '../../text/chances.ts';
import { i18n } from '../../text/i18n.ts';
import { count, decimal, percent, signed } from '../../text/numbers.ts';
import type { Figure, Histogram } from '../figures.ts';
import { type Deal, defineLesson, type Point, type Prediction, type Seen } from '../lesson.ts';
import { cite, keyShare, outOf } from '../wording.ts';

interface Result {
  chiSquares: Samples;
  /** The counts in the first of the same fair tallies. */
  banker: number[];
  tie: number[];
}
/** For each of the story's tallies, how many fair ones had a χ² at least as large. */
type Found = Record<string, number>;

const SAMPLES = 10_000;
const LEVEL = 0.05;
/** About the size of the gaps that catch the eye in tallies B and C. */
const GAP = 20;
/** The story's tallies. The last has the lead that catches the eye, and the second the largest χ². */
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
const [, B, C] = FITS;
const { coups: COUPS, degreesOfFreedom } = B;
/** With two degrees of freedom, the tail of the curve is e^(−χ²/2). */
const CRITICAL = -2 * Math.log(LEVEL);
const CHART_END = 16;

// Sums by hand start from chances to four places.
const chanceOf = (outcome: Outcome): number => Number(CHANCE[outcome].toFixed(4));
const expectedOf = (outcome: Outcome): number => COUPS * chanceOf(outcome);
const gapOf = (outcome: Outcome): number => B.counts[outcome] - expectedOf(outcome);
const partOf = (outcome: Outcome): number =>
  Number((gapOf(outcome) ** 2 / expectedOf(outcome)).toFixed(2));
const TO_A_TENTH = { ...ANY_NUMBER, within: 0.05 };

const sizes = {
  coups: count(COUPS),
  samples: count(SAMPLES),
  gap: GAP,
  freedom: degreesOfFreedom,
  level: percent(LEVEL, 0),
  critical: decimal(CRITICAL, 2),
};
const RESULT = i18n._('Result');
const OBSERVED = i18n._('Observed');
const EXPECTED = i18n._('Expected');
const GAP_HEAD = i18n._('Gap');
const PART = i18n._('Gap² ÷ expected');
const TOTAL = i18n._('In all');

const asLarge = ({ chiSquares }: Result, chiSquare: number): number =>
  Math.round(SAMPLES * tailShare(chiSquares.counts, { atLeast: chiSquare }));
const byName = <T>(each: (fit: typeof B) => T): Record<string, T> =>
  Object.fromEntries(FITS.map((fit) => [fit.name, each(fit)]));
const tallyName = (name: string): string => i18n._('Tally {name}', { name });
const talliesText = (n: number): string =>
  i18n._('{n, plural, one {# tally} other {# tallies}}', { n });

async function run(lab: Lab): Promise<Result> {
  const counted = async (outcome: Outcome): Promise<number[]> =>
    countsAt(await runningCounts(lab, { outcome, sizes: [COUPS], samples: LISTED_SAMPLES }), 0);
  return {
    chiSquares: await drawChiSquares(lab, { game: FAIR, size: COUPS, chances: CHANCE }, SAMPLES),
    banker: await counted('banker'),
    tie: await counted('tie'),
  };
}

function threeTallies(): Figure {
  return {
    kind: 'table',
    title: i18n._('Three tallies'),
    note: i18n._('Each column counts {coups} coups from one shoe.', sizes),
    head: [RESULT, ...FITS.map(({ name }) => tallyName(name))],
    rows: OUTCOMES.map((outcome) => [
      OUTCOME_NAMES[outcome],
      ...FITS.map(({ counts }) => count(counts[outcome])),
    ]),
  };
}

const gapsIn = (result: Result, outcome: 'banker' | 'tie'): number[] =>
  result[outcome].map((wins) => wins - expectedOf(outcome));

function gapPiles(result: Result, dealt = LISTED_SAMPLES): Histogram {
  return {
    kind: 'histogram',
    title: i18n._('Gaps in fair tallies'),
    note: i18n._('Each tally goes on two piles: one for its Banker gap, and one for its Tie gap.'),
    quantity: i18n._('Observed − expected'),
    format: (gap) => signed(gap, 0),
    piles: (['banker', 'tie'] as const).map((outcome) => ({
      name: OUTCOME_NAMES[outcome],
      colour: outcome,
      values: gapsIn(result, outcome).slice(0, dealt),
      step: 1,
    })),
    rules: [-GAP, GAP].map((value) => ({ value, label: signed(value, 0) })),
    range: { low: -2 * GAP, high: 2 * GAP },
  };
}

function chiPile({ chiSquares: { values, counts } }: Result, dealt = SAMPLES): Histogram {
  const dealtSoFar = dealt < SAMPLES ? { values: values.slice(0, dealt) } : { values, counts };
  return {
    kind: 'histogram',
    title: i18n._('What a fair shoe does'),
    note: i18n._('Each fair tally goes on the pile for its χ².'),
    quantity: 'χ²',
    format: (value) => decimal(value, 1),
    piles: [{ name: i18n._('Fair tallies'), colour: 'other', ...dealtSoFar }],
    rules: FITS.map(({ name, chiSquare }) => ({ value: chiSquare, label: name })),
    // Just above 0, which would get a bar to its left.
    range: { low: 1e-6, high: CHART_END },
    mostBars: 30,
  };
}

const tailFrom = (low: number): Pick<Histogram, 'spots'> => ({
  spots: [{ x: { low, high: Infinity } }],
});

function withCurve(result: Result): Histogram {
  const figure = chiPile(result);
  const curve = {
    name: i18n._('χ² curve'),
    above: (value: number) => chiSquareTail(Math.max(0, value), degreesOfFreedom),
  };
  return { ...figure, piles: [{ ...figure.piles[0], curve }], ...tailFrom(CRITICAL) };
}

function countsIn({ banker, tie }: Result, index: number): ByOutcome {
  return { banker: banker[index], player: COUPS - banker[index] - tie[index], tie: tie[index] };
}

const gapsDeal: Deal<Result> = {
  id: 'gaps',
  first: i18n._('Deal one fair tally'),
  stops: [1, 10, 100, LISTED_SAMPLES],
  counted: talliesText,
  open: ({ result, seed }, index) => ({
    results: resultsOf(seed, index + 1, 40),
    text: i18n._(
      'This tally began like this. In all, Banker won {banker}, a gap of {bankerGap}. There were {tie} ties, a gap of {tieGap}.',
      {
        ...countsIn(result, index),
        bankerGap: signed(gapsIn(result, 'banker')[index], 1),
        tieGap: signed(gapsIn(result, 'tie')[index], 1),
      },
    ),
  }),
};

const chiDeal: Deal<Result> = {
  id: 'tallies',
  first: i18n._('Deal one fair tally'),
  stops: [1, 10, 100, SAMPLES],
  counted: talliesText,
  mostOpened: LISTED_SAMPLES,
  open: ({ result }, index) => ({
    text: i18n._(
      'This fair shoe gave Banker {banker}, Player {player} and Tie {tie}, for a χ² of {chiSquare}.',
      { ...countsIn(result, index), chiSquare: decimal(result.chiSquares.values[index], 2) },
    ),
  }),
};

const strongest: Prediction<Found> = {
  id: 'rigged',
  kind: 'choice',
  ask: i18n._('Which tally is the strongest evidence against a fair shoe?'),
  options: byName(({ name, counts }) =>
    i18n._('{name}: Banker {banker}, Player {player}, Tie {tie}', { name, ...counts }),
  ),
  truth: () => FITS.reduce((a, b) => (b.chiSquare > a.chiSquare ? b : a)).name,
  happened: (found) =>
    i18n._(
      'The share of fair tallies with a χ² at least as large was {A} for A, {B} for B, and {C} for C. The smaller the share, the stronger the evidence.',
      byName(({ name }) => tailShareText(found[name], SAMPLES)),
    ),
};

const expected = (): Task => ({
  id: 'expected',
  ask: i18n._('Work out each expected count, to one decimal place.'),
  ...fillIn({
    kind: 'table',
    head: [RESULT, i18n._('Probability'), EXPECTED],
    rows: [
      ...OUTCOMES.map(
        (outcome) =>
          [
            OUTCOME_NAMES[outcome],
            decimal(chanceOf(outcome), 4),
            blank(TO_A_TENTH, expectedOf(outcome), [
              mistake(
                Math.round(expectedOf(outcome)),
                i18n._('Do not round it. An average need not be a whole number.'),
              ),
              mistake(
                100 * chanceOf(outcome),
                i18n._('That is for 100 coups. There are {coups}.', sizes),
              ),
            ]),
          ] as const,
      ),
      [TOTAL, count(1), count(COUPS)],
    ],
    total: true,
  }),
  hint: i18n._('Multiply each probability by {coups}.', sizes),
  working: OUTCOMES.map((outcome) => ({
    says: OUTCOME_NAMES[outcome],
    formula: `${COUPS} × ${decimal(chanceOf(outcome), 4)} = ${decimal(expectedOf(outcome), 1)}`,
  })),
});

const gaps = (): Task => ({
  id: 'gaps',
  ask: i18n._('Work out the three gaps for tally B, and add them up.'),
  ...fillIn({
    kind: 'table',
    head: [RESULT, OBSERVED, EXPECTED, GAP_HEAD],
    rows: [
      ...OUTCOMES.map(
        (outcome) =>
          [
            OUTCOME_NAMES[outcome],
            count(B.counts[outcome]),
            decimal(expectedOf(outcome), 1),
            blank(TO_A_TENTH, gapOf(outcome), [
              mistake(
                -gapOf(outcome),
                i18n._('Check the sign. A count below the expected count has a negative gap.'),
              ),
            ]),
          ] as const,
      ),
      [
        TOTAL,
        count(COUPS),
        count(COUPS),
        blank(TO_A_TENTH, 0, [
          mistake(
            sumOf(OUTCOMES.map((outcome) => Math.abs(gapOf(outcome)))),
            i18n._('Keep the minus signs when you add.'),
          ),
        ]),
      ],
    ],
    total: true,
  }),
  hint: i18n._('Start with the observed count, and subtract the expected count.'),
  working: [
    {
      says: i18n._(
        'The gaps of any tally add up to 0. So their total cannot tell you which tally is unusual.',
      ),
      formula: `${OUTCOMES.map((outcome) => signed(gapOf(outcome), 1)).join(' ')} = 0`,
    },
  ],
});

const parts = (): Task => ({
  id: 'parts',
  ask: i18n._('Work out the three parts for tally B, to two decimal places. Then add them up.'),
  ...fillIn({
    kind: 'table',
    head: [RESULT, GAP_HEAD, EXPECTED, PART],
    rows: [
      ...OUTCOMES.map(
        (outcome) =>
          [
            OUTCOME_NAMES[outcome],
            signed(gapOf(outcome), 1),
            decimal(expectedOf(outcome), 1),
            blank(TO_A_TENTH, partOf(outcome), [
              mistake(-partOf(outcome), i18n._('A negative number, squared, is positive.')),
              mistake(
                gapOf(outcome) / expectedOf(outcome),
                i18n._('Square the gap before you divide.'),
              ),
              mistake(gapOf(outcome) ** 2, i18n._('Now divide by the expected count.')),
              mistake(
                gapOf(outcome) ** 2 / B.counts[outcome],
                i18n._('Divide by the expected count, not by the observed count.'),
              ),
            ]),
          ] as const,
      ),
      ['χ²', '', '', blank({ ...ANY_NUMBER, within: 0.1 }, sumOf(OUTCOMES.map(partOf)))],
    ],
    total: true,
  }),
  hint: i18n._('For Banker, multiply {gap} by {gap}. Then divide by {expected}.', {
    gap: signed(gapOf('banker'), 1),
    expected: decimal(expectedOf('banker'), 1),
  }),
  working: [
    {
      says: i18n._(
        'In the same way, χ² is {A} for tally A, and {C} for tally C.',
        byName(({ chiSquare }) => decimal(chiSquare, 1)),
      ),
      formula: `χ^2 = ${OUTCOMES.map((outcome) => decimal(partOf(outcome), 2)).join(' + ')} ≈ ${decimal(B.chiSquare, 1)}`,
    },
  ],
});

/** A tally with so many ties, whose other coups are shared as a fair shoe would share them. */
function tallyWith(tie: number): ByOutcome & { chiSquare: number } {
  const banker = Math.round(((COUPS - tie) * CHANCE.banker) / (1 - CHANCE.tie));
  const counts = { banker, player: COUPS - tie - banker, tie };
  return { ...counts, chiSquare: fitOf(counts, CHANCE).chiSquare };
}

function ownTally({ result, dial }: Seen<Result>): Figure {
  const { chiSquare } = tallyWith(dial);
  const rules = [
    { value: chiSquare, label: i18n._('Yours: {value}', { value: decimal(chiSquare, 1) }) },
  ];
  return { ...chiPile(result), rules, ...tailFrom(chiSquare) };
}

const conclusion = (): Task => ({
  id: 'conclusion',
  ask: i18n._('Tally C has a χ² of {chiSquare}. What should you conclude about its shoe?', {
    chiSquare: decimal(C.chiSquare, 1),
  }),
  ...oneOf('open', {
    open: { says: i18n._('There is not enough evidence against a fair shoe') },
    fair: {
      says: i18n._('There is good evidence that the shoe is fair'),
      reply: i18n._(
        'A test never shows that the null hypothesis is true. A slightly rigged shoe could give this tally too.',
      ),
    },
    rigged: {
      says: i18n._('There is good evidence that the shoe helps Banker'),
      reply: i18n._('Banker is ahead. But is C inside the critical region, or outside it?'),
    },
  }),
  hint: i18n._('Only a χ² above {critical} is evidence against the null hypothesis.', sizes),
  working: [
    {
      says: i18n._(
        'C is outside the critical region, with a p-value of {C}. So do not reject the null hypothesis. Only B is inside it, with a p-value of {B}.',
        byName(({ pValue }) => pValueText(pValue)),
      ),
    },
  ],
});

const ROLLS = [83, 108, 85, 125, 91, 108];
const EACH_FACE = sumOf(ROLLS) / ROLLS.length;
const die = {
  rolls: sumOf(ROLLS),
  p: percent(
    chiSquareTail(
      sumOf(ROLLS.map((rolls) => (rolls - EACH_FACE) ** 2 / EACH_FACE)),
      ROLLS.length - 1,
    ),
    0,
  ),
};

function dieChart(): Figure {
  return {
    kind: 'columns',
    title: i18n._('{rolls} rolls of a die', die),
    note: i18n._('One bar counts the rolls that gave that number.'),
    along: i18n._('Number on the die'),
    columns: ROLLS.map((_, face) => count(face + 1)),
    quantity: i18n._('How many'),
    format: count,
    series: [{ name: OBSERVED, colour: 'other', values: ROLLS }],
    rule: { value: EACH_FACE, label: EXPECTED },
    range: { low: 0, high: EACH_FACE },
  };
}

const transfer = (): Task => ({
  id: 'transfer',
  story: i18n._(
    'You roll a die {rolls} times, and do a χ² test on the six counts. The p-value is {p}.',
    die,
  ),
  ask: i18n._('What does the {p} mean?', die),
  ...oneOf('rare', {
    fair: {
      says: i18n._('A die that gives counts this uneven is fair {p} of the time', die),
      reply: i18n._(
        'The test supposes that the die is fair, and asks about the counts. It does not say how likely a fair die is.',
      ),
    },
    rare: { says: i18n._('A fair die gives counts at least this uneven {p} of the time', die) },
    size: {
      says: i18n._('The probabilities of this die are at least {p} away from fair', die),
      reply: i18n._(
        'A p-value does not measure how unfair it is. With enough rolls, a tiny fault gives a tiny p-value.',
      ),
    },
  }),
  hint: i18n._('Think of the pile in this lesson. What kind of shoe dealt every tally in it?'),
  working: [
    {
      says: i18n._(
        'That is rare enough to make you doubt the die. Still, one fair die in fifty would do it.',
      ),
    },
  ],
});

function explain({ result }: Seen<Result>): Point[] {
  return [
    {
      says: i18n._(
        'Luck moves a large count further than a small one. That is why χ² divides each squared gap by the expected count, E. The observed count is O.',
      ),
      formula: 'χ^2 = ∑ {(O − E)^2}/E',
      picture: { ...gapPiles(result), ...tailFrom(GAP) },
    },
    {
      says: i18n._(
        'Too many and too few both make χ² larger, so only the right-hand tail counts. The p-value for B is {p}. That is how often a fair shoe does this. It is not the probability that the shoe is fair.',
        { p: pValueText(B.pValue) },
      ),
      picture: { ...chiPile(result), ...tailFrom(B.chiSquare) },
    },
    {
      says: i18n._(
        'When you know two of the three counts, the last is fixed. So this curve has {freedom} <dfn>degrees of freedom</dfn>: one less than the number of results.',
        sizes,
      ),
      picture: { ...withCurve(result), spots: [] },
    },
    {
      says: i18n._(
        'This is a test of <dfn>goodness of fit</dfn>. Trust the curve only when every expected count is at least {least}.',
        { least: LEAST_EXPECTED },
      ),
      picture: withCurve(result),
    },
  ];
}

export const lesson = defineLesson<Result, Found>({
  id: 'fit',
  title: i18n._('Do the counts fit?'),
  topic: i18n._('The χ² test and p-values'),
  minutes: 35,
  needsExact: true,
  coups: (SAMPLES + 2 * LISTED_SAMPLES) * COUPS,
  run,
  find: ({ result }) => byName(({ chiSquare }) => asLarge(result, chiSquare)),
  steps: [
    {
      heading: i18n._('Three tallies'),
      text: [
        i18n._(
          'Three <dfn-shoe>shoes</dfn-shoe> each deal {coups} <dfn-coup>coups</dfn-coup>. A <dfn>tally</dfn> counts how many went to Banker, to Player and to Tie. In a fair shoe, Banker wins a little more often than Player, and about one coup in ten is a tie.',
          sizes,
        ),
      ],
      picture: threeTallies,
      predict: [strongest],
    },
    {
      heading: i18n._('Suppose that the shoe is fair'),
      text: [
        i18n._(
          'That is the <dfn-null-hypothesis>null hypothesis</dfn-null-hypothesis>. It gives each result an <dfn>expected count</dfn>: how often it comes in {coups} coups, on average.',
          sizes,
        ),
      ],
      task: expected,
    },
    {
      heading: i18n._('How far off?'),
      text: [
        i18n._(
          'The <dfn>observed count</dfn> is what really happened. Its gap is the observed count minus the expected count.',
        ),
      ],
      task: gaps,
    },
    {
      heading: i18n._('Is a gap of {gap} large?', sizes),
      text: [
        i18n._(
          'Tally B has two gaps of about {gap}: one for Banker, and one for Tie. See what gaps a fair shoe makes by luck.',
          sizes,
        ),
      ],
      picture: ({ result, dealt }) => gapPiles(result, dealt),
      deal: gapsDeal,
      says: ({ result }) => {
        const wide = (outcome: 'banker' | 'tie'): string =>
          outOf(
            howMany(gapsIn(result, outcome), (gap) => Math.abs(gap) >= GAP),
            LISTED_SAMPLES,
          );
        return i18n._(
          'A gap of {gap} or more, up or down, came in {banker} tallies for Banker, and in {tie} for Tie.',
          {
            ...sizes,
            banker: wide('banker'),
            tie: wide('tie'),
          },
        );
      },
    },
    {
      heading: i18n._('Give each tally one number'),
      text: [
        i18n._(
          'Square each gap, so that none is negative. Then divide it by its expected count. The three parts add up to <dfn-chi-square>χ² (chi-square)</dfn-chi-square>.',
        ),
      ],
      task: parts,
    },
    {
      heading: i18n._('What do fair shoes do?'),
      text: [
        i18n._(
          'The lines show χ² for tallies A, B and C. Are those values large? Deal fair tallies, and compare.',
        ),
      ],
      picture: ({ result, dealt }) => chiPile(result, dealt),
      deal: chiDeal,
      compare: [strongest],
    },
    {
      heading: i18n._('Make a tally of your own'),
      text: [
        i18n._(
          'The lit tail holds the fair tallies with a χ² at least as large as yours. Their share estimates the <dfn-p-value>p-value</dfn-p-value>. Find two different ways to get it below {level}.',
          sizes,
        ),
      ],
      picture: ownTally,
      dial: {
        id: 'ties',
        label: i18n._('Ties in {coups} coups', sizes),
        values: Array.from({ length: 23 }, (_, place) => 26 + 2 * place),
        initial: 54,
        inWords: count,
      },
      says: ({ result, dial }) => {
        const tally = tallyWith(dial);
        return i18n._(
          'Your tally is Banker {banker}, Player {player} and Tie {tie}. Fair tallies in its tail: {share}.',
          {
            ...tally,
            share: tailShareText(asLarge(result, tally.chiSquare), SAMPLES),
          },
        );
      },
    },
    {
      heading: i18n._('A curve instead of cards'),
      text: [
        i18n._(
          'Calculators use a curve in place of the dealing. It puts {level} of fair tallies above {critical}. That lit part is the <dfn-critical-region>critical region</dfn-critical-region>.',
          sizes,
        ),
      ],
      picture: ({ result }) => withCurve(result),
      task: conclusion,
    },
    {
      heading: i18n._('In your own words'),
      text: [],
      picture: ({ result }) => gapPiles(result),
      write: {
        id: 'lead',
        kind: 'text',
        ask: i18n._(
          'Tally C has {banker} more Banker wins than expected. Tally B has {ties} more ties than expected. Compare the two as evidence, and give your reason.',
          { banker: count(C.counts.banker - expectedOf('banker')), ties: count(gapOf('tie')) },
        ),
        model: i18n._(
          'The ties are much stronger evidence, because large counts vary more by luck. A gap of about 20 is not rare beside more than 200 expected wins. It is very rare beside fewer than 50 expected ties.',
        ),
      },
    },
    { heading: i18n._('How often would luck do this?'), text: [], explain },
    { heading: i18n._('A suspicious die'), text: [], picture: dieChart, task: transfer },
  ],
  retired: [
    {
      id: 'sum',
      kind: 'number',
      ask: i18n._('Add up the three parts. What is χ² for tally {worst}?', { worst: B.name }),
      min: 0,
      max: 1000,
    },
  ],
  takeaway: i18n._(
    'A p-value says how often luck alone would do at least this. It does not say how likely the null hypothesis is.',
  ),
  further: {
    view: 'samples',
    settings: { tab: 'fit', counts: OUTCOMES.map((outcome) => B.counts[outcome]).join(',') },
  },
  paper: {
    deck: [
      i18n._('Let a friend secretly take up to 8 cards out of one deck, or none.'),
      i18n._(
        'Shuffle, turn one card, note its suit, and put it back. Do this 40 times. A full deck gives 10 of each suit, on average.',
      ),
      i18n._(
        'Work out χ². With four suits there are 3 degrees of freedom, and the 5% critical region is above 7.81. What can you conclude?',
      ),
    ],
    blanks: [
      {
        caption: i18n._('Give each tally one number'),
        blank: {
          kind: 'table',
          head: [RESULT, OBSERVED, EXPECTED, GAP_HEAD, PART],
          rows: ['♠', '♥', '♦', '♣', TOTAL].map((suit) => [suit, '', '', '', '']),
          total: true,
        },
      },
    ],
  },
  teacher: {
    aims: [
      i18n._('Work out χ² from observed and expected counts.'),
      i18n._('Say what a p-value means, and conclude without claiming that the counts fit.'),
    ],
    standards: [
      cite(
        'Common Core HSS-IC.A.2',
        i18n._('Students use a simulation to judge whether a result is consistent with a model.'),
      ),
      cite(
        'A-level Further Mathematics',
        i18n._(
          'Students work out expected counts and χ², and carry out a test of goodness of fit.',
        ),
      ),
    ],
    misconception: i18n._('That the p-value is the chance that the null hypothesis is true.'),
    tips: [
      i18n._(
        'Expect votes for C, because Banker is far ahead. Ask each side to give its reasons before anybody calculates.',
      ),
      i18n._(
        'Ask what would happen if you tested 100 fair tables and reported only the largest χ².',
      ),
    ],
    exact: () =>
      FITS.flatMap(({ name, chiSquare, pValue }): [string, string][] => [
        [i18n._('χ² for tally {name}', { name }), decimal(chiSquare, 2)],
        [i18n._('p-value for tally {name}', { name }), pValueText(pValue)],
      ]),
    key: (result) =>
      FITS.map(({ name, chiSquare }) =>
        keyShare(
          `As bad as ${name}`,
          i18n._('As bad as {name}', { name }),
          asLarge(result, chiSquare),
          SAMPLES,
        ),
      ),
  },
});
