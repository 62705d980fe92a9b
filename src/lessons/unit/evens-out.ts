import { CHANCE, coupsOf, resultsOf } from '../../experiments/game.ts';
import type { Lab } from '../../experiments/lab.ts';
import {
  countsAt,
  howMany,
  type RunningCounts,
  runningCounts,
  typicalGap,
} from '../../experiments/running-counts.ts';
import type { Blank } from '../../questions/diagram.ts';
import {
  A_COUNT,
  A_PERCENTAGE,
  ANY_NUMBER,
  blank,
  fillIn,
  mistake,
  oneOf,
  type Task,
} from '../../questions/task.ts';
import { type Coup, type Outcome, winnerOf } from '../../rules/coup.ts';
import { checkpointsBetween } from '../../simulation/checkpoints.ts';
import { i18n } from '../../text/i18n.ts';
import { count, decimal, figure, percent, signed } from '../../text/numbers.ts';
import { paragraph } from '../../text/punctuation.ts';
import { fromTo } from '../../text/ranges.ts';
import type { Figure, Lines } from '../figures.ts';
import {
  type Deal,
  defineLesson,
  type Given,
  type Point,
  type Prediction,
  type Seen,
} from '../lesson.ts';
import { cite, coupsText, inHeading, keyFigure, outOf } from '../wording.ts';

const RUNS = 30;
const FEW = 100;
const SOME = 10_000;
const MANY = 1_000_000;
const MILESTONES = [FEW, SOME, MANY];
const SIZES = checkpointsBetween(9, MANY);

interface Dealt {
  /** How the first run starts. */
  coups: Coup[];
  runs: RunningCounts;
}
type Found = Record<
  'earlyLow' | 'earlyHigh' | 'lateLow' | 'lateHigh' | 'earlyGap' | 'lateGap',
  number
>;

/** In whole wins. A long run's wins minus its gap give the exact chance, so such gaps need `needsExact`. */
const expectedIn = (coups: number): number => Math.round(coups * CHANCE.banker);
const gapOf = (wins: number, coups: number): number => wins - expectedIn(coups);
const exactGap = (coups: number): number => Math.sqrt(coups * CHANCE.banker * (1 - CHANCE.banker));
/** For sums by hand. */
const roundGap = (coups: number): number => Number(exactGap(coups).toPrecision(1));
const sizes = {
  runs: count(RUNS),
  few: count(FEW),
  some: count(SOME),
  many: count(MANY),
  expected: expectedIn(FEW),
};

const winsIn = (results: readonly Outcome[]): number =>
  howMany(results, (winner) => winner === 'banker');
const winsAt = (runs: RunningCounts, coups: number): number[] =>
  countsAt(runs, SIZES.indexOf(coups));
const gapAt = (runs: RunningCounts, coups: number): number =>
  typicalGap(winsAt(runs, coups), coups * CHANCE.banker);
const endsAt = (runs: RunningCounts, coups: number): number[] =>
  [Math.min, Math.max].map((end) => end(...winsAt(runs, coups)) / coups);
const spread = (low: number, high: number, coups: number): string =>
  fromTo(percent(low, coups > SOME ? 1 : 0), percent(high, coups > SOME ? 1 : 0));

function firstRunWins({ coups: first, runs }: Dealt, coups: number): number {
  return coups <= FEW ? winsIn(first.slice(0, coups).map(winnerOf)) : winsAt(runs, coups)[0];
}

async function run(lab: Lab): Promise<Dealt> {
  const coups = coupsOf(lab.seed, 1);
  return {
    coups: Array.from({ length: FEW }, () => coups.next().value),
    runs: await runningCounts(lab, { outcome: 'banker', sizes: SIZES, samples: RUNS }),
  };
}

const COUPS = i18n._('Coups');
const WINS = i18n._('Banker’s wins');
const EXPECTED = i18n._('Expected wins');
const SHARE = i18n._('Share');
const GAP = i18n._('Gap');
const SHARE_SO_FAR = i18n._('Banker’s share so far');
const GAP_IN_WINS = i18n._('The gap, in wins');
const TENFOLD = i18n._(
  'One line is one run. Each step along the bottom is ten times as many coups.',
);
const afterCoups = (coups: number): string =>
  i18n._('After {coups} coups', { coups: count(coups) });

const EXAMPLE_WINS = 50;

const example = (): Figure => ({
  kind: 'table',
  title: i18n._('An example'),
  note: i18n._('With fewer wins than expected, the gap is negative.'),
  head: ['', afterCoups(FEW)],
  rows: [
    [WINS, count(EXAMPLE_WINS)],
    [SHARE, `${EXAMPLE_WINS} ÷ ${FEW} = ${percent(EXAMPLE_WINS / FEW, 0)}`],
    [EXPECTED, count(expectedIn(FEW))],
    [GAP, `${EXAMPLE_WINS} − ${expectedIn(FEW)} = ${signed(gapOf(EXAMPLE_WINS, FEW), 0)}`],
  ],
});

const SHARE_LINES = {
  kind: 'lines',
  along: COUPS,
  quantity: SHARE_SO_FAR,
  shares: true,
  format: (share: number) => percent(share, 1),
  range: { low: 0, high: 1 },
  colour: 'banker',
} as const;

const EVERY_COUP = Array.from({ length: FEW }, (_, index) => index + 1);

function firstRunChart({ result, dealt }: Seen<Dealt>, length: number): Lines {
  const xs = [...EVERY_COUP, ...SIZES.filter((coups) => coups > FEW && coups <= length)];
  const long = length > FEW;
  return {
    ...SHARE_LINES,
    title: i18n._('Your first run'),
    note: long ? TENFOLD : i18n._('Each coup adds one step to the line.'),
    xs,
    logarithmic: long,
    milestones: [1, 10, ...MILESTONES].filter((coups) => coups <= length),
    lines: [
      xs.filter((coups) => coups <= dealt).map((coups) => firstRunWins(result, coups) / coups),
    ],
  };
}

function sharesChart(runs: RunningCounts): Lines {
  return {
    ...SHARE_LINES,
    title: i18n._('The share in each run'),
    note: TENFOLD,
    xs: SIZES,
    logarithmic: true,
    milestones: MILESTONES,
    several: true,
    lines: runs.map((wins) => SIZES.map((coups, size) => wins[size] / coups)),
  };
}

/** The axis has room for a gap of so many typical ones. */
const ROOM = 3;

function gapsChart(runs: RunningCounts, length = MANY): Lines {
  const xs = SIZES.filter((coups) => coups <= length);
  return {
    kind: 'lines',
    title: i18n._('The gap in each run'),
    note: TENFOLD,
    along: COUPS,
    xs,
    logarithmic: true,
    milestones: MILESTONES.filter((coups) => coups <= length),
    quantity: GAP_IN_WINS,
    format: (gap) => signed(gap, 0),
    range: { low: -ROOM * roundGap(length), high: ROOM * roundGap(length) },
    rules: [{ value: 0, label: '' }],
    colour: 'banker',
    several: true,
    lines: runs.map((wins) => xs.map((coups, size) => gapOf(wins[size], coups))),
  };
}

const coupsDeal: Deal<Dealt> = {
  id: 'coups',
  first: i18n._('Deal one coup'),
  stops: [1, 10, ...MILESTONES],
  counted: coupsText,
  mostOpened: FEW,
  open: ({ result }, index) => ({
    cards: result.coups[index],
    text: i18n._('Banker’s wins so far: {wins}.', {
      wins: outOf(firstRunWins(result, index + 1), index + 1, 0),
    }),
  }),
};

function runsDeal(id: string, after: (wins: number, coups: number) => string): Deal<Dealt> {
  return {
    id,
    first: i18n._('Show one run'),
    stops: [1, 10, RUNS],
    counted: (n) => i18n._('{n, plural, one {# run} other {# runs}}', { n }),
    open: ({ result }, index) => ({
      text: i18n._('This run had {early} after {few} coups, and {late} after {many}.', {
        ...sizes,
        early: after(winsAt(result.runs, FEW)[index], FEW),
        late: after(winsAt(result.runs, MANY)[index], MANY),
      }),
    }),
  };
}

const share: Prediction<Found> = {
  id: 'share',
  kind: 'choice',
  ask: i18n._('From {few} coups to {many}, what will Banker’s share do?', sizes),
  options: {
    settles: i18n._('Move less and less'),
    same: i18n._('Move as much as before'),
    wilder: i18n._('Move more and more'),
  },
  truth: () => 'settles',
  happened: (found) =>
    i18n._('The shares were {early} after {few} coups, and {late} after {many}.', {
      ...sizes,
      early: spread(found.earlyLow, found.earlyHigh, FEW),
      late: spread(found.lateLow, found.lateHigh, MANY),
    }),
};

const gap: Prediction<Found> = {
  id: 'gap',
  kind: 'choice',
  ask: i18n._('And what will the gap usually do?'),
  options: {
    shrinks: i18n._('Get closer to zero'),
    same: i18n._('Stay about the same size'),
    grows: i18n._('Get further from zero'),
  },
  truth: () => 'grows',
  happened: (found) =>
    i18n._('The typical gap was {early} wins after {few} coups, and {late} after {many}.', {
      ...sizes,
      early: count(found.earlyGap),
      late: count(found.lateGap),
    }),
};

const HALF = FEW / 2;

function shareAndGap({ seed }: Given): Task {
  const results = resultsOf(seed, 2, FEW);
  const [early, late] = [HALF, FEW].map((coups) => ({
    coups,
    wins: winsIn(results.slice(0, coups)),
  }));
  type Moment = typeof early;
  const shareBlank = ({ wins, coups }: Moment): Blank =>
    blank(A_PERCENTAGE, (100 * wins) / coups, [
      mistake(wins / coups, i18n._('Multiply by 100, to make it a percentage.')),
      mistake(wins, i18n._('That is the number of wins. Divide it by the number of coups.')),
    ]);
  const gapBlank = ({ wins, coups }: Moment): Blank =>
    blank({ ...ANY_NUMBER, whole: true }, gapOf(wins, coups), [
      mistake(-gapOf(wins, coups), i18n._('Check the sign: wins first, minus expected wins.')),
    ]);
  const half = blank(A_COUNT, expectedIn(HALF), [
    mistake(HALF / 2, i18n._('Banker wins less than half of the coups, because some are ties.')),
    mistake(expectedIn(FEW), i18n._('In half as many coups, expect half as many wins.')),
  ]);
  const both = (sum: (moment: Moment) => string): string => [early, late].map(sum).join('; ');
  return {
    id: 'share-and-gap',
    ask: i18n._('Fill in the table for this run.'),
    ...fillIn({
      kind: 'table',
      head: ['', afterCoups(HALF), afterCoups(FEW)],
      rows: [
        [WINS, count(early.wins), count(late.wins)],
        [SHARE, shareBlank(early), shareBlank(late)],
        [EXPECTED, half, count(expectedIn(FEW))],
        [GAP, gapBlank(early), gapBlank(late)],
      ],
    }),
    hint: i18n._('Share = wins ÷ coups × 100%. Gap = wins − expected wins.'),
    working: [
      {
        says: i18n._('For the share, divide the wins by the coups.'),
        formula: both(({ wins, coups }) => `${wins}/${coups} = ${percent(wins / coups, 0)}`),
      },
      {
        says: i18n._('In half as many coups, expect half as many wins.'),
        formula: `${expectedIn(FEW)}/2 = ${expectedIn(HALF)}`,
      },
      {
        says: i18n._('For the gap, take the expected wins away.'),
        formula: both(
          ({ wins, coups }) => `${wins} − ${expectedIn(coups)} = ${signed(gapOf(wins, coups), 0)}`,
        ),
      },
    ],
  };
}

const gapInPercent = (coups: number): number => (100 * roundGap(coups)) / coups;

const gapAsShare = (): Task => ({
  id: 'gap-as-share',
  ask: i18n._('Write each typical gap as a percentage of its coups.'),
  ...fillIn({
    kind: 'table',
    head: [COUPS, i18n._('Typical gap'), i18n._('Gap ÷ coups')],
    rows: MILESTONES.map((coups) => [
      count(coups),
      count(roundGap(coups)),
      blank(A_PERCENTAGE, gapInPercent(coups), [
        mistake(roundGap(coups) / coups, i18n._('Multiply by 100, to make it a percentage.')),
        mistake(gapInPercent(FEW), i18n._('Each row has its own number of coups. Divide by that.')),
      ]),
    ]),
  }),
  hint: i18n._('The first row is {gap} ÷ {few} × 100%.', { ...sizes, gap: roundGap(FEW) }),
  working: MILESTONES.map((coups) => ({
    says: afterCoups(coups),
    formula: `${count(roundGap(coups))}/${count(coups)} × 100% = ${figure(gapInPercent(coups))}%`,
  })),
});

const COIN = { heads: 15, tails: 5, more: 1000 };
const ADDED = COIN.more / 2;

const coinTable = ({ solved }: Seen<Dealt>): Figure => {
  const row = (name: string, heads: number, tails: number, shown: boolean) =>
    [name, ...[heads, tails, heads - tails].map((each) => (shown ? count(each) : '?'))] as const;
  return {
    kind: 'table',
    title: i18n._('Maya’s tosses'),
    note: i18n._('The lead is heads minus tails.'),
    head: ['', i18n._('Heads'), i18n._('Tails'), i18n._('Lead')],
    rows: [
      row(i18n._('So far'), COIN.heads, COIN.tails, true),
      row(i18n._('Expected in the new tosses'), ADDED, ADDED, solved),
      row(i18n._('In all'), COIN.heads + ADDED, COIN.tails + ADDED, solved),
    ],
    total: true,
  };
};

const luckyStart = (): Task => ({
  id: 'transfer',
  story: i18n._(
    'Maya tosses a fair coin 20 times and gets 15 heads, which is 10 more heads than tails. She is about to toss it another 1,000 times.',
  ),
  ask: i18n._('What is your best guess for the heads’ lead at the end?'),
  ...oneOf('same', {
    none: {
      says: i18n._('About 0: the new tosses will give extra tails'),
      reply: i18n._(
        'Tails may come level by luck. But the lead is just as likely to grow as to shrink.',
      ),
    },
    same: { says: i18n._('About 10: the new tosses favour neither side') },
    bigger: {
      says: i18n._('About 500: the new tosses will give extra heads'),
      reply: i18n._('The coin is fair, so the first 20 tosses say nothing about the next 1,000.'),
    },
  }),
  hint: i18n._('How many heads and tails do you expect in the new tosses alone? Add them on.'),
  working: [
    {
      says: i18n._(
        'Expect the same number for each side. The real lead may end far above or below this best guess.',
      ),
      formula: `(${COIN.heads} + ${ADDED}) − (${COIN.tails} + ${ADDED}) = ${COIN.heads - COIN.tails}`,
    },
  ],
});

function explain({ result: { runs } }: Seen<Dealt>): Point[] {
  const [early, late] = [FEW, MANY].map((coups) =>
    winsAt(runs, coups).map((wins) => Math.abs(gapOf(wins, coups))),
  );
  const further = howMany([...late.keys()], (run) => late[run] > early[run]);
  const start = [{ x: { low: SIZES[0], high: FEW } }];
  const end = [{ x: { low: MANY / 10, high: MANY } }];
  const asShare = (coups: number): string =>
    `${count(roundGap(coups))}/${count(coups)} = ${figure(gapInPercent(coups))}%`;
  return [
    {
      says: i18n._(
        'In a short run, a small gap is a large part of the coups. So the shares differ a lot.',
      ),
      formula: asShare(FEW),
      picture: { ...sharesChart(runs), spots: start },
    },
    {
      says: paragraph(
        i18n._(
          'Nothing pulls the gap back to zero. It moves up and down by luck, and usually gets further away.',
        ),
        i18n._(
          'In {further} of your {runs} runs, it was further from zero at the end than after {few} coups.',
          { ...sizes, further },
        ),
      ),
      picture: { ...gapsChart(runs), spots: end },
    },
    {
      says: i18n._(
        'But the coups grow much faster. With 100 times as many coups, the typical gap is only 10 times as large.',
      ),
      formula: MILESTONES.map((coups) => count(roundGap(coups))).join(' → '),
      picture: { ...gapsChart(runs, SOME), spots: [{ x: { low: FEW, high: SOME } }] },
    },
    {
      says: i18n._(
        'So the share gets close to Banker’s probability, {chance}. This is the <dfn>law of large numbers</dfn>. It is why a long run gives a better estimate than a short one.',
        { chance: percent(CHANCE.banker) },
      ),
      formula: asShare(MANY),
      picture: { ...sharesChart(runs), spots: end },
    },
  ];
}

const CHARTS = [SHARE, GAP];

export const lesson = defineLesson<Dealt, Found>({
  id: 'evens-out',
  title: i18n._('Does it even out?'),
  topic: i18n._('The law of large numbers'),
  minutes: 30,
  coups: RUNS * MANY,
  run,
  find: ({ result: { runs } }) => {
    const [earlyLow, earlyHigh] = endsAt(runs, FEW);
    const [lateLow, lateHigh] = endsAt(runs, MANY);
    const [earlyGap, lateGap] = [FEW, MANY].map((coups) => gapAt(runs, coups));
    return { earlyLow, earlyHigh, lateLow, lateHigh, earlyGap, lateGap };
  },
  steps: [
    {
      heading: i18n._('Two ways to measure luck'),
      text: [
        i18n._(
          'Banker is expected to win about {expected} of every {few} <dfn-coup>coups</dfn-coup>. Its <dfn-share>share</dfn-share> (relative frequency) is its wins divided by the coups. Its <dfn>gap</dfn> is its wins minus the expected wins.',
          sizes,
        ),
      ],
      picture: example,
      predict: [share, gap],
    },
    {
      heading: i18n._('Follow the share'),
      text: [
        i18n._(
          'Coups dealt one after another make a <dfn-run>run</dfn-run>. After each coup, we work out Banker’s share of all the coups so far.',
        ),
      ],
      picture: (seen) => firstRunChart(seen, FEW),
      deal: coupsDeal,
      until: FEW,
    },
    {
      heading: i18n._('Share and gap'),
      text: [i18n._('Here is a second run, with new cards. This time, you do the sums.')],
      task: shareAndGap,
    },
    {
      heading: i18n._('A much longer run'),
      text: [i18n._('Go back to your first run, and keep dealing. Watch how far the line moves.')],
      picture: (seen) => firstRunChart(seen, MANY),
      deal: coupsDeal,
      says: ({ result }) =>
        i18n._('Banker’s wins so far: {wins}.', { wins: outOf(firstRunWins(result, MANY), MANY) }),
    },
    {
      heading: i18n._('Many runs'),
      text: [
        i18n._('One run might be unusual. So look at {runs}, each with its own cards.', sizes),
      ],
      picture: ({ result, dealt }) => sharesChart(result.runs.slice(0, dealt)),
      deal: runsDeal('shares', (wins, coups) => percent(wins / coups, 1)),
      compare: [share],
    },
    {
      heading: i18n._('Now follow the gap'),
      text: [
        i18n._(
          'These are the same runs, card for card. This time we count how many wins Banker is above or below the expected number.',
        ),
      ],
      needsExact: true,
      picture: ({ result, dealt }) => gapsChart(result.runs.slice(0, dealt)),
      deal: runsDeal('gaps', (wins, coups) => signed(gapOf(wins, coups), 0)),
      says: () => i18n._('The <dfn>typical gap</dfn> is a kind of average distance from zero.'),
      compare: [gap],
    },
    {
      heading: i18n._('Look closer'),
      text: [
        i18n._('Change the length of the runs, and read the numbers up the side of the chart.'),
      ],
      needsExact: true,
      picture: ({ result, dial }) => gapsChart(result.runs, dial),
      dial: {
        id: 'length',
        label: i18n._('Coups in each run'),
        values: MILESTONES,
        initial: FEW,
        inWords: count,
      },
      says: ({ result, dial }) =>
        i18n._('After {coups} coups, the typical gap in your runs was {gap} wins.', {
          coups: count(dial),
          gap: count(gapAt(result.runs, dial)),
        }),
    },
    {
      heading: i18n._('From gap to share'),
      text: [
        i18n._(
          'With very many runs, the typical gaps are close to these round numbers. How far does each one move the share?',
        ),
      ],
      task: gapAsShare,
      says: ({ result }) => {
        const [first, second, third] = MILESTONES.map((coups, row) =>
          percent(gapAt(result.runs, coups) / coups, row + 1),
        );
        return i18n._('Your own runs gave {first}, {second} and {third}.', {
          first,
          second,
          third,
        });
      },
    },
    {
      heading: i18n._('In your own words'),
      text: [],
      needsExact: true,
      picture: ({ result, dial }) =>
        (CHARTS[dial] === SHARE ? sharesChart : gapsChart)(result.runs),
      dial: {
        id: 'chart',
        label: i18n._('Chart'),
        values: [...CHARTS.keys()],
        initial: 0,
        inWords: (chart) => CHARTS[chart],
      },
      write: {
        id: 'shapes',
        kind: 'text',
        ask: i18n._('Describe the shape of each chart. How can the same coups make both shapes?'),
        model: i18n._(
          'The shares come together, and the gaps spread out. To see how far a gap moves the share, divide it by the number of coups. The coups grow much faster than the gap.',
        ),
      },
    },
    { heading: i18n._('The gap grows, but the coups grow faster'), text: [], explain },
    {
      heading: i18n._('A lucky start with a coin'),
      text: [],
      picture: coinTable,
      task: luckyStart,
    },
  ],
  takeaway: i18n._('Shares settle down. Counts do not even out.'),
  further: { view: 'samples', settings: { of: 'banker-share', size: FEW, samples: RUNS } },
  paper: {
    deck: [
      i18n._(
        'Shuffle one deck, and turn over one card. A red card is a win, so expect to win half of the time.',
      ),
      i18n._(
        'Put the card back, shuffle, and repeat. Fill in the first two rows from your own cards.',
      ),
      i18n._('For the other rows, add your wins to those of other students.'),
    ],
    blanks: [
      {
        caption: i18n._('Share and gap'),
        blank: {
          kind: 'table',
          head: [i18n._('Cards'), i18n._('Wins'), SHARE, EXPECTED, GAP],
          rows: [10, 20, 100, 200, 400].map((cards) => [count(cards), '', '', '', '']),
        },
      },
    ],
  },
  teacher: {
    aims: [
      i18n._('Tell a relative frequency from a count.'),
      i18n._('Explain why one settles while the other drifts.'),
      i18n._('Use the rule that 100 times the data gives 10 times the precision.'),
    ],
    standards: [
      cite(
        'Common Core 7.SP.C.6; GCSE P2, P3, P5',
        i18n._(
          'Students work out relative and expected frequencies, and compare them as the number of trials grows.',
        ),
      ),
    ],
    misconception: i18n._(
      'The “law of averages”: that early luck is cancelled by opposite luck later, so that counts return to what was expected.',
    ),
    tips: [
      i18n._(
        'Ask for hands on the second prediction. Expect most of the room to say that the gap shrinks.',
      ),
      i18n._(
        'The typical gap is the root mean square of the gaps. It estimates the standard deviation, which students do not need here.',
      ),
    ],
    exact: () => [
      [i18n._('Banker’s chance'), percent(CHANCE.banker)],
      ...MILESTONES.map((coups): [string, string] => [
        i18n._('Standard deviation of the gap after {coups} coups', { coups: count(coups) }),
        decimal(exactGap(coups), 1),
      ]),
    ],
    key: ({ runs }) => [
      ...[FEW, MANY].map((coups) => {
        const [low, high] = endsAt(runs, coups);
        const column = `Shares at ${coups === MANY ? 'a million' : coups}`;
        const cells = {
          [column]: `${low} to ${high}`,
          [`${column}: lowest`]: low,
          [`${column}: highest`]: high,
        };
        return {
          label: i18n._('Shares after {coups}', { coups: count(coups) }),
          text: spread(low, high, coups),
          cells,
        };
      }),
      ...MILESTONES.map((coups) =>
        keyFigure(
          `Typical gap at ${inHeading(coups)}`,
          i18n._('Typical gap after {coups}', { coups: count(coups) }),
          gapAt(runs, coups),
          count(gapAt(runs, coups)),
        ),
      ),
    ],
  },
});
