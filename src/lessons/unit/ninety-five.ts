import { CHANCE, once, resultsOf } from '../../experiments/game.ts';
import { countsAt, howMany, runningCounts, sumOf } from '../../experiments/running-counts.ts';
import { chanceOf } from '../../experiments/significance.ts';
import {
  A_CHANCE,
  aNumber,
  ANY_NUMBER,
  blank,
  fillIn,
  mistake,
  oneOf,
  type Task,
} from '../../questions/task.ts';
import type { Interval } from '../../stats/normal.ts';
import { pValueText } from '../../text/chances.ts';
import { i18n } from '../../text/i18n.ts';
import { count, decimal, figure, percent } from '../../text/numbers.ts';
import { commaList, paragraph } from '../../text/punctuation.ts';
import { fromTo } from '../../text/ranges.ts';
import type { Crowd, Estimates, Figure, Histogram, Spot } from '../figures.ts';
import {
  type Deal,
  defineLesson,
  type Given,
  type Point,
  type Prediction,
  type Seen,
} from '../lesson.ts';
import { cite, keyFigure, keyShare, outOf, SAMPLE } from '../wording.ts';

const COUPS = 1000;
const FEW = 30;
const MANY = 10_000;
const LEVEL = 0.95;
/** The standard errors in a margin, as a textbook's table gives them for 95% and for 99%. */
const Z = 1.96;
const Z_WIDER = 2.58;
const EXPECTED_MISSES = FEW * (1 - LEVEL);
/** The table of gaps has rows that end at these. */
const GAPS = [0.01, 0.02, 0.03, 0.04];
const SHARES_SHOWN = { low: 0.39, high: 0.53 };

/** Banker's wins in each sample. The first is the student's own. */
type Wins = number[];
type Found = { missed: number };

const errorOf = (share: number): number => Math.sqrt((share * (1 - share)) / COUPS);

/** The textbook's interval. The student makes this one by hand, so no other is drawn. */
function intervalOf(wins: number, z = Z): Interval {
  const share = wins / COUPS;
  return { low: share - z * errorOf(share), high: share + z * errorOf(share) };
}

function misses(wins: number, z = Z): boolean {
  const { low, high } = intervalOf(wins, z);
  return CHANCE.banker < low || CHANCE.banker > high;
}

const missesIn = (all: Wins, first: number): number =>
  howMany(all.slice(0, first), (wins) => misses(wins));
const missChance = (): number => chanceOf(COUPS, CHANCE.banker, (wins) => misses(wins));
const chanceOfMisses = (test: (missed: number) => boolean): number =>
  chanceOf(FEW, missChance(), test);
const centreOf = (all: Wins): number => sumOf(all) / all.length / COUPS;

function within(all: Wins, gap: number): number {
  const centre = centreOf(all);
  return howMany(all, (wins) => Math.abs(wins / COUPS - centre) <= gap);
}

const ownWins = once((seed: string): number =>
  howMany(resultsOf(seed, 1, COUPS), (winner) => winner === 'banker'),
);

const sizes = {
  coups: count(COUPS),
  few: FEW,
  many: count(MANY),
  level: percent(LEVEL, 0),
  z: decimal(Z, 2),
  mean: decimal(EXPECTED_MISSES, 1),
};
const inThousandths = (share: number): string => decimal(share, 3);

const BANKERS_SHARE = i18n._('Banker’s share');
const SHARE = i18n._('Share, p̂');
const STANDARD_ERROR = i18n._('Standard error');
const MARGIN = i18n._('Margin of error');
const LOWER = i18n._('Lower end');
const UPPER = i18n._('Upper end');
const VALUE = i18n._('Value');

function pileOf(all: Wins, dealt: number, margin?: number): Histogram {
  const centre = centreOf(all);
  const values = all.slice(0, dealt).map((wins) => wins / COUPS);
  return {
    kind: 'histogram',
    title: i18n._('Banker’s share, sample by sample'),
    note: i18n._('Each sample of {coups} coups goes on the pile for its share.', sizes),
    quantity: BANKERS_SHARE,
    format: figure,
    piles: [{ name: i18n._('Samples'), colour: 'banker', values, step: 1 / COUPS }],
    range: SHARES_SHOWN,
    spots: margin === undefined ? [] : [{ x: { low: centre - margin, high: centre + margin } }],
  };
}

const ESTIMATES = { kind: 'estimates', decimals: 1 } as const;
const numbered = (many: number): string[] =>
  Array.from({ length: many }, (_, index) => count(index + 1));
const column = (index: number): Spot => ({ x: { low: index - 0.5, high: index + 0.5 } });

/** Without `truth`, nothing shows which of them miss. */
function intervalsChart(shown: Wins, truth?: number, z = Z): Estimates {
  const estimates = shown.map((wins) => ({
    mean: wins / COUPS,
    interval: intervalOf(wins, z),
    missed: truth === undefined ? undefined : misses(wins, z),
  }));
  return {
    ...ESTIMATES,
    title: i18n._('{number} intervals', { number: FEW }),
    note: paragraph(
      i18n._('One dot is Banker’s share in one sample, and its line is the interval.'),
      truth !== undefined && i18n._('A cross marks a miss.'),
    ),
    along: SAMPLE,
    columns: numbered(FEW),
    quantity: BANKERS_SHARE,
    series: [{ name: BANKERS_SHARE, colour: 'banker', estimates }],
    range: SHARES_SHOWN,
    ...(truth !== undefined && {
      rule: { value: truth, label: i18n._('exact chance {chance}', { chance: percent(truth) }) },
    }),
  };
}

function ownChart({ result: [wins], solved }: Seen<Wins>): Estimates {
  const estimates = [{ mean: wins / COUPS, interval: solved ? intervalOf(wins) : null }];
  return {
    ...intervalsChart([]),
    title: i18n._('Your sample'),
    columns: numbered(1),
    series: [{ name: BANKERS_SHARE, colour: 'banker', estimates }],
  };
}

function crowdOf(all: Wins, dealt: number): Crowd {
  return {
    kind: 'crowd',
    title: i18n._('Many intervals'),
    note: i18n._(
      'One dot is one interval that caught the true chance. A cross is one that missed.',
    ),
    along: i18n._('Intervals so far'),
    room: Math.max(100, dealt),
    colour: 'banker',
    crossed: all.slice(0, dealt).map((wins) => misses(wins)),
  };
}

function gapsTable({ result, solved }: Seen<Wins>): Figure {
  const ends = [0, ...GAPS, Infinity];
  const upTo = ends.map((gap) => (gap === 0 ? 0 : within(result, gap)));
  const nameOf = (low: number, high: number): string =>
    high === Infinity
      ? i18n._('More than {gap}', { gap: figure(low) })
      : fromTo(figure(low), figure(high));
  return {
    kind: 'table',
    title: i18n._('Your {many} samples', sizes),
    note: i18n._('A gap is how far a share is from the centre of the pile, on either side.'),
    head: [i18n._('Gap'), i18n._('Share of the samples')],
    rows: ends
      .slice(1)
      .map((high, row) => [
        nameOf(ends[row], high),
        percent((upTo[row + 1] - upTo[row]) / MANY, 1),
      ]),
    lit: solved ? GAPS.flatMap((gap, row) => (gap <= roughMargin() ? { row, column: 0 } : [])) : [],
  };
}

/** The margin to two places. Its neighbours hold about 80% and 99%, so every seed's table gives it. */
const roughMargin = (): number => Number((Z * errorOf(CHANCE.banker)).toFixed(2));

const wonText = (wins: number): string =>
  i18n._('Banker won {wins}.', { wins: outOf(wins, COUPS) });

function intervalText(wins: number): string {
  const { low, high } = intervalOf(wins);
  return i18n._('The interval is {interval}.', {
    interval: fromTo(percent(low, 1), percent(high, 1)),
  });
}

const samplesDeal: Deal<Wins> = {
  id: 'samples',
  first: i18n._('Deal one sample'),
  stops: [1, 10, 100, MANY],
  counted: (n) => i18n._('{n, plural, one {# sample} other {# samples}}', { n }),
  open: ({ result }, index) => ({
    text: paragraph(
      wonText(result[index]),
      i18n._('So p̂ = {share}.', { share: inThousandths(result[index] / COUPS) }),
    ),
  }),
};

const intervalsDeal: Deal<Wins> = {
  id: 'intervals',
  first: i18n._('Draw your interval'),
  stops: [1, 10, FEW, 100, MANY],
  counted: (n) => i18n._('{n, plural, one {# interval} other {# intervals}}', { n }),
  open: ({ result, theory }, index) => {
    const wins = result[index];
    const verdict = misses(wins)
      ? i18n._('It misses the true chance.')
      : i18n._('It catches the true chance.');
    return {
      text: paragraph(wonText(wins), intervalText(wins), theory && verdict),
    };
  },
};

const missing: Prediction<Found> = {
  id: 'misses',
  kind: 'number',
  ask: i18n._(
    '{few} people each deal their own sample, and make an interval with no mistakes. How many of the intervals will miss the true chance?',
    sizes,
  ),
  min: 0,
  max: FEW,
  whole: true,
  needsExact: true,
  truth: () => EXPECTED_MISSES,
  happened: ({ missed }, answers) =>
    paragraph(
      i18n._('{missed, plural, =0 {None} other {#}} of the {few} missed.', { ...sizes, missed }),
      i18n._('On average, {mean} miss.', sizes),
      (missed === 0 || answers.misses === '0') &&
        i18n._('Only {share} of such groups have no miss, even with no mistakes.', {
          share: percent(
            chanceOfMisses((n) => n === 0),
            0,
          ),
        }),
    ),
};

/** The step before finds this margin to three places, as 0.031 or so, which is right too. */
const A_ROUGH_MARGIN = { ...A_CHANCE, within: 0.002 };

function simulatedMargin(): Task {
  const margin = roughMargin();
  const [row] = GAPS;
  return {
    id: 'margin',
    ask: i18n._(
      'Which margin holds closest to {level} of the samples? Give it to 2 decimal places.',
      sizes,
    ),
    ...aNumber(A_ROUGH_MARGIN, margin, [
      mistake(margin - row, i18n._('That holds too few. Add the next row as well.')),
      mistake(margin + row, i18n._('That holds nearly all. A smaller margin comes closer.')),
      mistake(
        2 * margin,
        i18n._('That is the whole width. A margin goes from the centre to one end.'),
      ),
    ]),
    hint: i18n._('Add the rows from the top, until the sum is close to {level}.', sizes),
    working: [
      {
        says: i18n._(
          'About {level} of the shares are within {margin} of the centre. This is the <dfn-margin-of-error>margin of error</dfn-margin-of-error>, found by simulation.',
          { ...sizes, margin: figure(margin) },
        ),
      },
    ],
  };
}

/** The margin may come from a rounded standard error, and then be rounded itself. */
const A_MARGIN = { ...A_CHANCE, within: 0.0007 };

function ownMargin({ seed }: Given): Task {
  const wins = ownWins(seed);
  const share = wins / COUPS;
  const error = errorOf(share);
  return {
    id: 'own-margin',
    story: i18n._('In your first sample, Banker won {wins} of {coups} coups.', { ...sizes, wins }),
    ask: i18n._('Fill in the table. Round to 4 decimal places.'),
    ...fillIn({
      kind: 'table',
      head: ['', i18n._('Formula'), VALUE],
      rows: [
        [
          SHARE,
          i18n._('wins ÷ n'),
          blank(A_CHANCE, `${wins}/${COUPS}`, [
            mistake(1 - share, i18n._('That is the share that Banker did not win.')),
          ]),
        ],
        [
          STANDARD_ERROR,
          '√(p̂ × (1 − p̂) ÷ n)',
          blank(A_CHANCE, error, [
            mistake(error ** 2, i18n._('Now take the square root.')),
            mistake(
              error / Math.sqrt(COUPS),
              i18n._('Divide by n first. Take the square root last.'),
            ),
          ]),
        ],
        [
          MARGIN,
          i18n._('{z} × standard error', sizes),
          blank(A_MARGIN, Z * error, [
            mistake(LEVEL * error, i18n._('Multiply by {z}, and not by {level}.', sizes)),
          ]),
        ],
      ],
    }),
    hint: i18n._('n is {coups}. Each row uses the answer in the row above it.', sizes),
    working: [
      {
        says: i18n._('You do not know p, so p̂ takes its place.'),
        formula: `p̂ = ${wins}/${COUPS} = ${inThousandths(share)}; SE = √{${inThousandths(share)} × ${inThousandths(1 - share)} ÷ ${COUPS}} ≈ ${decimal(error, 4)}`,
      },
      {
        says: i18n._('Your simulation gave about {margin}. One sample gives nearly the same.', {
          margin: figure(roughMargin()),
        }),
        formula: `${sizes.z} × SE ≈ ${decimal(Z * error, 4)}`,
      },
    ],
  };
}

function ownInterval({ seed }: Given): Task {
  const share = ownWins(seed) / COUPS;
  const margin = Number((Z * errorOf(share)).toFixed(3));
  const own = { share: inThousandths(share), margin: inThousandths(margin) };
  const end = (side: 1 | -1): ReturnType<typeof blank> =>
    blank(A_MARGIN, share + side * margin, [
      mistake(share + (side * margin) / 2, i18n._('Use the whole margin on each side, not half.')),
      mistake(share - side * margin, i18n._('That is the other end.')),
    ]);
  return {
    id: 'own-interval',
    story: i18n._('Your p̂ is {share}, and your margin of error is {margin}.', own),
    ask: i18n._('Where does your interval start and end? Give 3 decimal places.'),
    ...fillIn({
      kind: 'table',
      head: ['', VALUE],
      rows: [
        [LOWER, end(-1)],
        [UPPER, end(1)],
      ],
    }),
    hint: i18n._('Start at p̂. Go down by the margin for one end, and up by it for the other.'),
    working: [
      {
        says: i18n._('This is your {level} confidence interval.', sizes),
        formula: `${own.share} − ${own.margin} = ${inThousandths(share - margin)}; ${own.share} + ${own.margin} = ${inThousandths(share + margin)}`,
      },
    ],
  };
}

const expectedMisses = (): Task => ({
  id: 'expected-misses',
  ask: i18n._('On average, how many of {few} intervals miss p? Do not round.', sizes),
  ...aNumber({ ...ANY_NUMBER, min: 0, within: 0.05 }, EXPECTED_MISSES, [
    mistake(0, i18n._('Some samples land outside the margin by luck, with no mistake.')),
    mistake(FEW * LEVEL, i18n._('That is how many catch p. How many are left?')),
    mistake(100 * (1 - LEVEL), i18n._('That is out of 100. There are only {few}.', sizes)),
    ...[1, 2].map((whole) =>
      mistake(whole, i18n._('Do not round it. An average need not be a whole number.')),
    ),
  ]),
  hint: i18n._('If {level} catch p, what share miss it? Take that share of {few}.', sizes),
  working: [
    {
      says: i18n._('This is an average. Your own {few} may have more misses, or fewer.', sizes),
      formula: `${FEW} × ${decimal(1 - LEVEL, 2)} = ${sizes.mean}`,
    },
  ],
});

/** The story's polls: the party's voters in each, of as many people as a sample has coups. */
const POLLS = [
  404, 388, 415, 397, 379, 409, 422, 393, 401, 385, 412, 399, 374, 406, 391, 418, 396, 383, 408,
  436,
];
const ELECTION = 0.4;

function pollsChart(): Estimates {
  const vote = i18n._('The party’s vote');
  const estimates = POLLS.map((voters) => ({ mean: voters / COUPS, interval: intervalOf(voters) }));
  return {
    ...ESTIMATES,
    title: i18n._('Twenty opinion polls'),
    note: i18n._('One dot is one poll, and its line is the interval.'),
    along: i18n._('Company'),
    columns: numbered(POLLS.length),
    quantity: vote,
    series: [{ name: vote, colour: 'player', estimates }],
    rule: { value: ELECTION, label: i18n._('Election result') },
    spots: [column(POLLS.length - 1)],
  };
}

const polls = (): Task => ({
  id: 'transfer',
  story: i18n._(
    'Twenty companies each poll a random sample of voters, just before an election, and publish a 95% interval for one party’s vote. Nineteen of the intervals turn out to contain the result. One does not.',
  ),
  ask: i18n._('What is the best explanation for the one that missed?'),
  ...oneOf('little', {
    careless: {
      says: i18n._('The company made a mistake'),
      reply: i18n._(
        'It may have, but a miss is poor evidence. Your own samples had no mistakes, and hundreds of them missed.',
      ),
    },
    little: { says: i18n._('The sample was unusual, by luck') },
    small: {
      says: i18n._('The company asked too few voters'),
      reply: i18n._(
        'A small sample gives a wider interval, so it misses no more often than a large one.',
      ),
    },
  }),
  hint: i18n._('How many misses do you expect from twenty perfect polls?'),
  working: [
    {
      says: i18n._(
        'Even twenty perfect polls would average one miss. You would start to worry if the same company missed again and again.',
      ),
      formula: `${POLLS.length} × ${decimal(1 - LEVEL, 2)} = ${figure(POLLS.length * (1 - LEVEL))}`,
    },
  ],
});

function missesText(missed: number): string {
  if (missed === 0)
    return i18n._('None of your first {few} missed. That was luck: on average, {mean} do.', sizes);
  return i18n._(
    'A miss is an unusual sample, and not a mistake. You had {missed} in {few}, and the average is {mean}. The chance of at least as many is {share}.',
    {
      ...sizes,
      missed,
      share: pValueText(chanceOfMisses((n) => n >= missed)),
    },
  );
}

function explain({ result }: Seen<Wins>): Point[] {
  const first = result.slice(0, FEW);
  const chart = intervalsChart(first, CHANCE.banker);
  const strip = 1 / COUPS;
  return [
    {
      says: i18n._(
        'The true chance never moves. The intervals move, because each has its own p̂. Each one either catches p or does not.',
      ),
      formula: `p̂ ± ${sizes.z} √{p̂(1 − p̂) ÷ n}`,
      picture: {
        ...chart,
        spots: [{ y: { low: CHANCE.banker - strip, high: CHANCE.banker + strip } }],
      },
    },
    {
      says: missesText(missesIn(result, FEW)),
      picture: {
        ...chart,
        spots: first.flatMap((wins, index) => (misses(wins) ? column(index) : [])),
      },
    },
    {
      says: i18n._(
        'The {level} is the <dfn>confidence level</dfn>: how often the method works in the long run. In your {many} samples it worked {share} of the time.',
        { ...sizes, share: percent(1 - missesIn(result, MANY) / MANY, 1) },
      ),
      picture: crowdOf(result, MANY),
    },
    {
      says: i18n._(
        'To miss less often, you need wider intervals. With {wider} in place of {z}, about 99% catch p, but each tells you less.',
        { ...sizes, wider: decimal(Z_WIDER, 2) },
      ),
      picture: {
        ...chart,
        title: i18n._('The same samples, with 99% intervals'),
        series: intervalsChart(first, CHANCE.banker, Z_WIDER).series,
        level: 0.99,
      },
    },
  ];
}

export const lesson = defineLesson<Wins, Found>({
  id: 'ninety-five',
  title: i18n._('What does 95% mean?'),
  topic: i18n._('Confidence intervals'),
  minutes: 40,
  coups: MANY * COUPS,
  run: async (lab) =>
    countsAt(await runningCounts(lab, { outcome: 'banker', sizes: [COUPS], samples: MANY }), 0),
  find: ({ result }) => ({ missed: missesIn(result, FEW) }),
  steps: [
    {
      heading: i18n._('An estimate with a range'),
      text: [
        i18n._(
          'Suppose that you do not know Banker’s true chance. A <dfn-sample>sample</dfn-sample> of {coups} <dfn-coup>coups</dfn-coup> gives an estimate, but not an exact one.',
          sizes,
        ),
        i18n._(
          'So you give a range around the estimate. The usual kind is called a <dfn>95% confidence interval</dfn>.',
        ),
      ],
      picture: () => intervalsChart([]),
      predict: [missing],
    },
    {
      heading: i18n._('Deal some estimates'),
      text: [
        i18n._(
          'Call the true chance p. Banker’s <dfn-share>share</dfn-share> (proportion) of one sample is <dfn>p̂</dfn>. Say “p hat”. The first sample is your own.',
        ),
      ],
      picture: ({ result, dealt }) => pileOf(result, dealt),
      deal: samplesDeal,
    },
    {
      heading: i18n._('How far do they land?'),
      text: [
        i18n._(
          'The centre of the pile is very close to p. Light a margin on each side of it. Try to hold {level} of the samples.',
          sizes,
        ),
      ],
      picture: ({ result, dial }) => pileOf(result, MANY, dial / COUPS),
      dial: {
        id: 'reach',
        label: i18n._('Size of the margin'),
        values: Array.from({ length: 50 }, (_, wins) => wins + 1),
        initial: 10,
        inWords: (wins) => `± ${inThousandths(wins / COUPS)}`,
      },
      says: ({ result, dial }) =>
        i18n._('This margin holds {many} samples.', {
          many: outOf(within(result, dial / COUPS), MANY),
        }),
    },
    {
      heading: i18n._('Choose a margin'),
      text: [i18n._('Here is the same pile, as a table.')],
      picture: gapsTable,
      task: simulatedMargin,
      says: ({ result }) =>
        i18n._('This margin holds {many} samples.', {
          many: outOf(within(result, roughMargin()), MANY),
        }),
    },
    {
      heading: i18n._('With only one sample'),
      text: [
        i18n._(
          'In real life you have one sample, and no pile. But about {level} of a pile like this lies within {z} <dfn-standard-error>standard errors</dfn-standard-error> of its centre. So you can work out the margin.',
          sizes,
        ),
      ],
      task: ownMargin,
    },
    {
      heading: i18n._('Make your interval'),
      text: [
        i18n._(
          'If p̂ is within the margin of p, then p is within the margin of p̂. So put the margin on each side of your p̂.',
        ),
      ],
      picture: ownChart,
      task: ownInterval,
      says: ({ result: [wins] }) => intervalText(wins),
    },
    {
      heading: i18n._('{number} intervals', { number: FEW }),
      text: [
        i18n._(
          'Each sample gets an interval, made as you made yours. It catches p whenever p̂ lands within the margin, and about {level} of samples do.',
          sizes,
        ),
      ],
      picture: ({ result, dealt, theory }) =>
        intervalsChart(result.slice(0, dealt), dealt > 0 ? theory?.banker : undefined),
      task: expectedMisses,
      deal: intervalsDeal,
      until: FEW,
      compare: [missing],
    },
    {
      heading: i18n._('Many intervals'),
      text: [i18n._('{few} are too few to judge a method. Go on, with a dot for each.', sizes)],
      needsExact: true,
      picture: ({ result, dealt }) => crowdOf(result, dealt),
      deal: intervalsDeal,
      says: ({ result }) =>
        i18n._('{many} caught the true chance.', {
          many: outOf(MANY - missesIn(result, MANY), MANY),
        }),
    },
    {
      heading: i18n._('In your own words'),
      text: [],
      picture: ({ result }) => intervalsChart(result.slice(0, FEW)),
      write: {
        id: 'tell',
        kind: 'text',
        ask: i18n._(
          'If you had only one sample, and did not know the true chance, could you tell whether your interval had missed? Why?',
        ),
        model: i18n._(
          'No. An interval that misses is made in the same way and is about as wide as the rest. It shows up only beside the true value, which in real life is unknown.',
        ),
      },
    },
    { heading: i18n._('The 95% belongs to the method'), text: [], explain },
    { heading: i18n._('Before an election'), text: [], picture: pollsChart, task: polls },
  ],
  takeaway: i18n._(
    '95% is how often the method works. You cannot tell whether it has worked this time.',
  ),
  further: {
    view: 'samples',
    settings: {
      of: 'banker-share',
      size: COUPS,
      samples: MANY,
      tab: 'intervals',
      method: 'textbook',
    },
  },
  paper: {
    deck: [
      i18n._(
        'Your teacher secretly takes ten cards of one colour out of each deck. Shuffle yours. Cut it, note whether the card is red, and put the deck together again. Do this 40 times.',
      ),
      i18n._('Work out your interval for the share of red cards. Draw it beside those of others.'),
      i18n._('Now count the red cards in the deck. How many intervals caught the true share?'),
    ],
    blanks: [
      {
        caption: i18n._('Your sample'),
        blank: {
          kind: 'table',
          head: ['', VALUE],
          rows: [SHARE, STANDARD_ERROR, MARGIN, LOWER, UPPER].map((name) => [name, '']),
        },
      },
      {
        caption: i18n._('{number} intervals', { number: 10 }),
        blank: {
          kind: 'axes',
          x: { title: SAMPLE, ticks: numbered(10) },
          y: {
            title: i18n._('Share of red cards'),
            ticks: Array.from({ length: 11 }, (_, tenths) => decimal(tenths / 10, 1)),
          },
        },
      },
    ],
  },
  teacher: {
    aims: [
      i18n._('Find a margin of error by simulation, and make an interval from one sample.'),
      i18n._('Interpret a confidence level as the long-run success rate of a method.'),
      i18n._('Say what varies from sample to sample, and what does not.'),
    ],
    standards: [
      cite(
        'Common Core HSS-IC.B.4',
        i18n._(
          'Students estimate a proportion from a sample, and find a margin of error by simulation.',
        ),
      ),
      i18n._(
        'AP Statistics: confidence intervals for a proportion, and the meaning of the confidence level.',
      ),
    ],
    misconception: i18n._(
      'That the true value moves about inside one fixed interval, or that an interval which misses must have been worked out wrongly.',
    ),
    tips: [
      i18n._(
        'Tally the number of misses on the board. Some students will have none, and a few will have four or more.',
      ),
      i18n._(
        'Ask each student to open sample 1, and to stand if it missed. Could they have known without the true value?',
      ),
      i18n._(
        'This lesson draws the textbook interval that students make. Other pages use Wilson’s, which is almost the same here, and better for rare events.',
      ),
    ],
    exact: () => [
      [i18n._('Banker’s chance'), percent(CHANCE.banker)],
      [MARGIN, decimal(Z * errorOf(CHANCE.banker), 4)],
      [i18n._('Coverage of the method'), percent(1 - missChance())],
      [i18n._('Expected misses in {few}', sizes), decimal(FEW * missChance(), 1)],
      [
        i18n._('Chance of no miss in {few}', sizes),
        percent(
          chanceOfMisses((n) => n === 0),
          1,
        ),
      ],
    ],
    key: (all) => {
      const which = all.slice(0, FEW).flatMap((wins, index) => (misses(wins) ? index + 1 : []));
      return [
        keyFigure(
          `Misses in ${FEW}`,
          i18n._('Misses in {few}', sizes),
          which.length,
          count(which.length),
        ),
        keyFigure(
          'Which samples',
          i18n._('Which samples'),
          which.join(' and ') || 'none',
          commaList(which) || '–',
        ),
        keyShare('Caught', i18n._('Caught'), MANY - missesIn(all, MANY), MANY),
      ];
    },
  },
});
