import { CHANCE, resultsOf } from '../../../../src/experiments/game.ts';
import {
  countsAt,
  howMany,
  type Samples,
  takeSamples,
  typicalGap,
} from '../../../../src/experiments/samples.ts';
import { checkpointsBetween } from '../../../../src/simulation/checkpoints.ts';
import { bandOf } from '../../../../src/stats/band.ts';
import { shareDistribution } from '../../../../src/stats/distribution.ts';
import { count, decimal, percent, signed } from '../../../../src/text/numbers.ts';
import type { ChartSpec } from '../../../shared/charts/lab-chart.ts';
import { type Paths, pathsChart } from '../charts/paths.ts';
import type { Dots, Lesson, Picker, Seen } from '../lesson.ts';
import { STANDARDS } from './words.ts';

const RUNS = 30;
const [FEW, SOME, MANY] = [100, 10_000, 1_000_000];
const MILESTONES = [FEW, SOME, MANY];
const SIZES = checkpointsBetween(9, MANY);
const BANKER = shareDistribution(CHANCE.banker);

const winsAt = (runs: Samples, coups: number): number[] => countsAt(runs, SIZES.indexOf(coups));
const gapOf = (wins: number, coups: number): number => wins - coups * CHANCE.banker;
const gapAt = (runs: Samples, coups: number): number =>
  typicalGap(winsAt(runs, coups), coups * CHANCE.banker);
const exactGap = (coups: number): number => BANKER.sd * Math.sqrt(coups);

function spreadAt(runs: Samples, coups: number): string {
  const wins = winsAt(runs, coups);
  const ends = [Math.min(...wins), Math.max(...wins)];
  return ends.map((end) => percent(end / coups, coups > SOME ? 1 : 0)).join(' to ');
}

function runsChart(
  { result }: Seen<Samples>,
  picker: Picker,
  valueOf: (wins: number, coups: number) => number,
  paths: Pick<Paths, 'title' | 'quantity' | 'summary'> & {
    format: (value: number) => string;
    centre?: string;
    cell: (value: number) => string;
  },
): ChartSpec {
  const at = (coups: number): { low: number; centre: number; high: number } => {
    const { low, high } = bandOf(BANKER, coups);
    const place = (share: number): number => valueOf(share * coups, coups);
    return { low: place(low), centre: place(BANKER.mean), high: place(high) };
  };
  const lines = result.map((run) => SIZES.map((coups, size) => valueOf(run[size], coups)));
  return pathsChart({
    ...paths,
    subtitle: `One line is one run of ${count(MANY)} coups.`,
    xs: SIZES,
    lines,
    lineName: 'Run',
    colour: 'banker',
    guide: { name: paths.centre, bandName: 'where 95% of runs are', at },
    picker,
    table: () => ({
      head: ['Run', ...MILESTONES.map((coups) => `After ${count(coups)}`)],
      rows: lines.map((line, run) => [
        String(run + 1),
        ...MILESTONES.map((coups) => paths.cell(line[SIZES.indexOf(coups)])),
      ]),
    }),
  });
}

const dots: Dots<Samples> = {
  noun: 'run',
  count: RUNS,
  open: ({ result, seed }, run) => {
    const after = (coups: number): string => {
      const wins = winsAt(result, coups)[run];
      const gap = signed(gapOf(wins, coups), 0);
      return `${count(wins)} of ${count(coups)} (${percent(wins / coups, 1)}, a gap of ${gap})`;
    };
    const text = `Banker won ${after(FEW)}, and in the end ${after(MANY)}. The first ${FEW} coups:`;
    return { text, results: resultsOf(seed, run + 1, FEW) };
  },
};

const shares = ({ result }: Seen<Samples>): string =>
  `The shares ran from ${spreadAt(result, FEW)} after ${FEW} coups, but only from ${spreadAt(result, MANY)} after a million.`;
const gaps = ({ result }: Seen<Samples>): string =>
  `The typical gap grew from ${count(gapAt(result, FEW))} wins after ${FEW} coups to ${count(gapAt(result, MANY))} after a million.`;

export const evensOut: Lesson<Samples> = {
  id: 'evens-out',
  title: 'Does it even out?',
  topic: 'The law of large numbers',
  needsExact: true,
  opening: [
    'Banker wins a little under half of all coups. But chance is lumpy. In any hundred coups, Banker may win several more than you would expect, or several fewer.',
    'People say that luck evens out in the long run. That could be a claim about Banker’s *share*: its wins, as a percentage of all the coups. Or it could be about the *gap*: its wins, minus the number you would expect. If you expect 40 wins and get 44, the gap is +4.',
    'As you deal more and more coups, what happens to each of them?',
  ],
  predictions: [
    {
      id: 'share',
      kind: 'choice',
      ask: `From ${FEW} coups to a million, what will Banker’s share do?`,
      options: {
        settles: 'Settle down near one value',
        same: 'Wander as much as ever',
        wilder: 'Wander more and more',
      },
      scene: 'share',
      happened: shares,
    },
    {
      id: 'gap',
      kind: 'choice',
      ask: 'And what will the gap usually do?',
      options: { shrinks: 'Shrink towards zero', same: 'Stay about the same size', grows: 'Grow' },
      scene: 'gap',
      happened: gaps,
    },
  ],
  action: `Deal ${RUNS} runs`,
  coups: RUNS * MANY,
  run: (lab) => takeSamples(lab, { outcome: 'banker', sizes: SIZES, samples: RUNS }),
  scenes: [
    {
      id: 'share',
      heading: 'Follow the share',
      text: [
        `One run might be a fluke, so we deal ${RUNS}, each a million coups long. Along the way we keep working out Banker’s share so far.`,
      ],
      chart: (seen, picker) =>
        runsChart(seen, picker, (wins, coups) => wins / coups, {
          title: 'The shares start far apart and end together',
          quantity: 'Banker’s share so far',
          summary: shares(seen),
          centre: `exact chance ${percent(CHANCE.banker)}`,
          format: (share) => percent(share, 0),
          cell: percent,
        }),
      dots,
    },
    {
      id: 'gap',
      heading: 'Now follow the gap',
      text: [
        `These are the same ${RUNS} runs, card for card. This time we count how many wins Banker is above or below the expected number.`,
      ],
      chart: (seen, picker) =>
        runsChart(seen, picker, gapOf, {
          title: 'The gaps start together and end far apart',
          quantity: 'The gap, in wins',
          summary: gaps(seen),
          format: count,
          cell: (gap) => signed(gap, 0),
        }),
      dots,
    },
  ],
  observations: [
    {
      id: 'shapes',
      kind: 'text',
      ask: 'Describe the shape of each chart. How can the same coups make both shapes?',
      model:
        'The shares narrow like a funnel while the gaps fan out. The share’s error is the gap divided by the number of coups, and the coups grow much faster than the gap.',
    },
  ],
  explanations: [
    {
      heading: 'Luck is never paid back',
      text: ({ result, answers }) => {
        const early = winsAt(result, FEW).map((wins) => gapOf(wins, FEW));
        const late = winsAt(result, MANY).map((wins) => gapOf(wins, MANY));
        const closer = howMany(
          [...late.keys()],
          (run) => Math.abs(late[run]) < Math.abs(early[run]),
        );
        return [
          answers.gap === 'grows'
            ? 'You said that the gap would grow, and it did. Most people expect it to close.'
            : `You expected the gap to ${answers.gap === 'shrinks' ? 'close, as most people do' : 'stay the same size'}. Instead it grew.`,
          'For a gap to close, a lucky start would have to be followed by bad luck. But the cards do not know what came before. Each new coup is as likely as ever to widen the gap, so the gap just wanders, and the longer it wanders the further it tends to get.',
          closer === 0
            ? `Not one of your ${RUNS} runs ended with a smaller gap than it had after ${FEW} coups.`
            : `${closer} of your ${RUNS} runs did end with a smaller gap than after ${FEW} coups. A wandering line sometimes passes near zero, but nothing holds it there.`,
        ];
      },
      formulas: () => [
        [
          'In n independent coups, each won with chance p, the number of wins X is binomial.',
          `E(X) = np, with p = ${decimal(CHANCE.banker, 4)}`,
        ],
        [
          'The typical gap is the standard deviation of X.',
          `SD(X − np) = √(np(1 − p)) ≈ ${decimal(BANKER.sd, 2)} √n`,
        ],
      ],
    },
    {
      heading: 'Luck is drowned out instead',
      text: ({ result, answers }) => [
        `Deal a hundred times as many coups, and the typical gap grows only ten times. Theory says ${count(exactGap(FEW))} wins after ${FEW} coups, ${count(exactGap(SOME))} after ten thousand, and ${count(exactGap(MANY))} after a million. Your runs gave ${count(gapAt(result, FEW))}, ${count(gapAt(result, SOME))} and ${count(gapAt(result, MANY))}.`,
        `Now turn those into shares. A gap of ${count(exactGap(FEW))} in ${FEW} coups is ${percent(exactGap(FEW) / FEW, 0)} of them. A gap of ${count(exactGap(MANY))} in a million is just ${percent(exactGap(MANY) / MANY)}. The gap is bigger, but it is spread over so many coups that it hardly shows.`,
        `So the share settles${answers.share === 'settles' ? ', as you predicted' : ', though you predicted that it would not'}. This is the *law of large numbers*.`,
      ],
      formulas: () => [
        ['The share’s standard deviation is the gap’s, divided by n.', 'SD(X/n) = √(p(1 − p)/n)'],
        [
          'So any fixed error ε becomes as unlikely as you like (Chebyshev’s inequality).',
          'P(|X/n − p| ≥ ε) ≤ p(1 − p)/(nε²) → 0',
        ],
      ],
    },
  ],
  takeaway: 'Shares settle down. Counts do not even out.',
  transfer: {
    heading: 'A lucky start with a coin',
    story:
      'Maya tosses a fair coin 20 times and gets 15 heads, which is 10 more heads than tails. She is about to toss it another 1,000 times.',
    question: {
      id: 'transfer',
      kind: 'choice',
      ask: 'What is your best guess for the heads’ lead at the end?',
      options: {
        none: 'No lead: tails will catch up',
        same: 'Still 10',
        bigger: 'About 500: heads are running hot',
      },
    },
    right: 'same',
    replies: {
      none: 'To catch up, tails would have to become more likely, and the coin has not changed.',
      same: 'The new tosses are expected to add 500 to each side, so the best guess is 515 to 505, though the real lead may wander far from that. The share of heads falls from 75% to about 50% without the lead being paid back.',
      bigger: 'The coin is fair, so the first 20 tosses say nothing about the next 1,000.',
    },
  },
  teacher: {
    aims: [
      'Tell a relative frequency from a count.',
      'Explain why one settles while the other drifts.',
      'Use the rule that 100 times the data gives 10 times the precision.',
    ],
    minutes: [4, 6, 7, 3],
    standards: [
      STANDARDS.longRun,
      'AP Statistics: the law of large numbers; the binomial distribution.',
    ],
    misconception:
      'The “law of averages”: that early luck is cancelled by opposite luck later, so that counts return to what was expected.',
    tips: [
      'Ask for hands on the second prediction. Expect most of the room to say that the gap shrinks.',
      'Have each student open the run with the largest final gap, and read out its final share.',
    ],
    exact: () => [
      ['Banker’s chance', percent(CHANCE.banker)],
      ...MILESTONES.map((coups): [string, string] => [
        `Standard deviation of the gap after ${count(coups)} coups`,
        decimal(exactGap(coups), 1),
      ]),
    ],
    key: (runs) => [
      [`Shares at ${FEW}`, spreadAt(runs, FEW)],
      ['Shares at a million', spreadAt(runs, MANY)],
      ...MILESTONES.map((coups): [string, string] => [
        `Typical gap at ${count(coups)}`,
        count(gapAt(runs, coups)),
      ]),
    ],
  },
};
