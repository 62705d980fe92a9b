import { beyondCards } from '../old.ts';
import { CHANCE, resultsOf } from '../../experiments/game.ts';
import {
  countsAt,
  howMany,
  type RunningCounts,
  runningCounts,
  typicalGap,
} from '../../experiments/running-counts.ts';
import { checkpointsBetween } from '../../simulation/checkpoints.ts';
import { bandOf } from '../../stats/band.ts';
import { shareDistribution } from '../../stats/distribution.ts';
import { i18n } from '../../text/i18n.ts';
import { count, decimal, percent, signed } from '../../text/numbers.ts';
import { paragraph } from '../../text/punctuation.ts';
import { fromTo } from '../../text/ranges.ts';
import type { Lines } from '../figures.ts';
import { defineLesson, type Items } from '../old.ts';
import { inHeading, keyFigure, outOf, rightOrNot, STANDARDS } from '../wording.ts';

const RUNS = 30;
const FEW = 100;
const SOME = 10_000;
const MANY = 1_000_000;
const MILESTONES = [FEW, SOME, MANY];
const SIZES = checkpointsBetween(9, MANY);
const BANKER = shareDistribution(CHANCE.banker);
const sizes = { runs: count(RUNS), few: count(FEW), some: count(SOME), many: count(MANY) };

const winsAt = (runs: RunningCounts, coups: number): number[] =>
  countsAt(runs, SIZES.indexOf(coups));
const gapOf = (wins: number, coups: number): number => wins - coups * CHANCE.banker;
const gapAt = (runs: RunningCounts, coups: number): number =>
  typicalGap(winsAt(runs, coups), coups * CHANCE.banker);
const exactGap = (coups: number): number => BANKER.sd * Math.sqrt(coups);
const endsAt = (runs: RunningCounts, coups: number): number[] =>
  [Math.min, Math.max].map((end) => end(...winsAt(runs, coups)) / coups);
const spread = (low: number, high: number, coups: number): string =>
  fromTo(percent(low, coups > SOME ? 1 : 0), percent(high, coups > SOME ? 1 : 0));

function runsFigure(
  runs: RunningCounts,
  valueOf: (wins: number, coups: number) => number,
  words: Pick<Lines, 'title' | 'quantity' | 'format' | 'shares'>,
  centreLabel?: string,
): Lines {
  return {
    ...words,
    kind: 'lines',
    note: i18n._('One line is one run of {many} coups.', sizes),
    along: i18n._('Coups'),
    xs: SIZES,
    logarithmic: true,
    milestones: MILESTONES,
    colour: 'banker',
    lines: runs.map((run) => SIZES.map((coups, size) => valueOf(run[size], coups))),
    band: {
      label: i18n._('where 95% of runs are'),
      centreLabel,
      at: (coups) => {
        const { low, high } = bandOf(BANKER, coups);
        const place = (share: number): number => valueOf(share * coups, coups);
        return { low: place(low), centre: place(BANKER.mean), high: place(high) };
      },
    },
  };
}

const items: Items<RunningCounts> = {
  name: i18n._('Run'),
  count: RUNS,
  open: ({ result, seed }, run) => {
    const after = (coups: number): string => {
      const wins = winsAt(result, coups)[run];
      return i18n._('Banker won {wins}: a gap of {gap}.', {
        wins: outOf(wins, coups),
        gap: signed(gapOf(wins, coups), 0),
      });
    };
    return { text: paragraph(after(FEW), after(MANY)), results: resultsOf(seed, run + 1, FEW) };
  },
};

export const lesson = defineLesson({
  id: 'evens-out',
  day: 1,
  order: 2,
  title: i18n._('Does it even out?'),
  topic: i18n._('The law of large numbers'),
  needsExact: true,
  opening: [
    i18n._(
      'Banker wins a little under half of all coups. But in any hundred coups, Banker may win several more than you would expect, or several fewer.',
    ),
    i18n._(
      'People say that luck evens out in the long run. That could be a claim about Banker’s <dfn>share</dfn> (relative frequency): its wins, as a percentage of all the coups. Or it could be about the <dfn>gap</dfn>: its wins, minus the number you would expect. If you expect 40 wins and get 44, the gap is +4.',
    ),
    i18n._('As you deal more and more coups, what happens to each of them?'),
  ],
  action: i18n._('Deal {runs} runs', sizes),
  coups: RUNS * MANY,
  run: (lab) => runningCounts(lab, { outcome: 'banker', sizes: SIZES, samples: RUNS }),
  find: ({ result }) => {
    const [earlyLow, earlyHigh] = endsAt(result, FEW);
    const [lateLow, lateHigh] = endsAt(result, MANY);
    return {
      earlyLow,
      earlyHigh,
      lateLow,
      lateHigh,
      earlyGap: gapAt(result, FEW),
      lateGap: gapAt(result, MANY),
    };
  },
  predictions: [
    {
      id: 'share',
      kind: 'choice',
      ask: i18n._('From {few} coups to {many}, what will Banker’s share do?', sizes),
      options: {
        settles: i18n._('Settle down near one value'),
        same: i18n._('Wander as much as ever'),
        wilder: i18n._('Wander more and more'),
      },
      truth: () => 'settles',
      scene: 'share',
      happened: (found) =>
        i18n._(
          'The shares ran from {early} after {few} coups, but only from {late} after {many}.',
          {
            ...sizes,
            early: spread(found.earlyLow, found.earlyHigh, FEW),
            late: spread(found.lateLow, found.lateHigh, MANY),
          },
        ),
    },
    {
      id: 'gap',
      kind: 'choice',
      ask: i18n._('And what will the gap usually do?'),
      options: {
        shrinks: i18n._('Shrink towards zero'),
        same: i18n._('Stay about the same size'),
        grows: i18n._('Grow'),
      },
      truth: () => 'grows',
      scene: 'gap',
      happened: (found) =>
        i18n._('The typical gap grew from {early} wins after {few} coups to {late} after {many}.', {
          ...sizes,
          early: count(found.earlyGap),
          late: count(found.lateGap),
        }),
    },
  ],
  scenes: [
    {
      id: 'share',
      heading: i18n._('Follow the share'),
      text: [
        i18n._(
          'One run might be just luck, so we deal {runs}, each {many} coups long. Along the way we keep working out Banker’s share so far.',
          sizes,
        ),
      ],
      figure: ({ result }) =>
        runsFigure(
          result,
          (wins, coups) => wins / coups,
          {
            title: i18n._('The shares start far apart and end together'),
            quantity: i18n._('Banker’s share so far'),
            shares: true,
            format: (share) => percent(share),
          },
          i18n._('exact chance {chance}', { chance: percent(CHANCE.banker) }),
        ),
      items,
    },
    {
      id: 'gap',
      heading: i18n._('Now follow the gap'),
      text: [
        i18n._(
          'These are the same runs, card for card. This time we count how many wins Banker is above or below the expected number.',
        ),
      ],
      figure: ({ result }) =>
        runsFigure(result, gapOf, {
          title: i18n._('The gaps start together and end far apart'),
          quantity: i18n._('The gap, in wins'),
          format: (gap) => signed(gap, 0),
        }),
      items,
    },
  ],
  observations: [
    {
      id: 'shapes',
      kind: 'text',
      ask: i18n._('Describe the shape of each chart. How can the same coups make both shapes?'),
      model: i18n._(
        'The shares draw together while the gaps spread out. The share’s error is the gap divided by the number of coups, and the coups grow much faster than the gap.',
      ),
    },
  ],
  explanations: [
    {
      heading: i18n._('Luck is never paid back'),
      text: ({ result, answers }) => {
        const [early, late] = [FEW, MANY].map((coups) =>
          winsAt(result, coups).map((wins) => Math.abs(gapOf(wins, coups))),
        );
        const closer = howMany([...late.keys()], (run) => late[run] < early[run]);
        return [
          paragraph(
            i18n._('The gap grew. Most people expect it to close.'),
            rightOrNot(answers.gap === 'grows'),
          ),
          i18n._(
            'For a gap to close, a lucky start would have to be followed by bad luck. But the cards do not know what came before. Each new coup is as likely as ever to widen the gap. So the gap just wanders, and the longer it wanders the further it tends to get.',
          ),
          closer === 0
            ? i18n._(
                'Not one of your runs ended with a smaller gap than it had after {few} coups.',
                sizes,
              )
            : i18n._(
                '{closer} of your runs did end with a smaller gap than after {few} coups. A wandering line sometimes passes near zero, but nothing holds it there.',
                { ...sizes, closer },
              ),
        ];
      },
      formulas: () => [
        [
          i18n._(
            'In n independent coups, each won with chance p, the number of wins X is binomial.',
          ),
          `E(X) = np ≈ ${decimal(CHANCE.banker, 4)} n`,
        ],
        [
          i18n._('The typical gap is the standard deviation of X.'),
          `SD(X − np) = √{np(1 − p)} ≈ ${decimal(BANKER.sd, 2)} √n`,
        ],
      ],
    },
    {
      heading: i18n._('Luck is drowned out instead'),
      text: ({ result, answers }) => {
        const [early, middle, late] = MILESTONES.map((coups) => count(exactGap(coups)));
        const [first, second, third] = MILESTONES.map((coups) => count(gapAt(result, coups)));
        const gaps = { ...sizes, early, middle, late, first, second, third };
        return [
          i18n._(
            'Deal a hundred times as many coups, and the typical gap (the <dfn>standard deviation</dfn>) grows only ten times. Theory says {early} wins after {few} coups, {middle} after {some}, and {late} after {many}. Your runs gave {first}, {second} and {third}.',
            gaps,
          ),
          i18n._(
            'Now turn those into shares. A gap of {early} in {few} coups is {large} of them. A gap of {late} in {many} is just {small}. The gap is bigger, but it is spread over so many coups that it hardly shows.',
            {
              ...gaps,
              large: percent(exactGap(FEW) / FEW, 0),
              small: percent(exactGap(MANY) / MANY),
            },
          ),
          paragraph(
            i18n._('So the share settles. This is the <dfn>law of large numbers</dfn>.'),
            rightOrNot(answers.share === 'settles'),
          ),
        ];
      },
      formulas: () => [
        [
          i18n._('The share’s standard deviation is the gap’s, divided by n.'),
          'SD(X/n) = √{{p(1 − p)}/n}',
        ],
        [
          i18n._('So any fixed error ε becomes as unlikely as you like (Chebyshev’s inequality).'),
          'P(|X/n − p| ≥ ε) ≤ {p(1 − p)}/{nε^2} → 0',
        ],
      ],
    },
  ],
  takeaway: i18n._('Shares settle down. Counts do not even out.'),
  transfer: beyondCards({
    heading: i18n._('A lucky start with a coin'),
    story: i18n._(
      'Maya tosses a fair coin 20 times and gets 15 heads, which is 10 more heads than tails. She is about to toss it another 1,000 times.',
    ),
    ask: i18n._('What is your best guess for the heads’ lead at the end?'),
    right: 'same',
    options: {
      none: [
        i18n._('No lead: tails will catch up'),
        i18n._(
          'To catch up, tails would have to become more likely, and the coin has not changed.',
        ),
      ],
      same: [
        i18n._('Still 10'),
        i18n._(
          'The new tosses are expected to add 500 to each side. So the best guess is 515 to 505, though the real lead may wander far from that. The share of heads falls from 75% to about 50% without the lead being paid back.',
        ),
      ],
      bigger: [
        i18n._('About 500: heads are running hot'),
        i18n._('The coin is fair, so the first 20 tosses say nothing about the next 1,000.'),
      ],
    },
  }),
  workbench: { of: 'banker-share', size: FEW, samples: RUNS },
  teacher: {
    aims: [
      i18n._('Tell a relative frequency from a count.'),
      i18n._('Explain why one settles while the other drifts.'),
      i18n._('Use the rule that 100 times the data gives 10 times the precision.'),
    ],
    minutes: [4, 6, 7, 3],
    standards: [
      STANDARDS.longRun,
      i18n._('AP Statistics: the law of large numbers; the binomial distribution.'),
    ],
    misconception: i18n._(
      'The “law of averages”: that early luck is cancelled by opposite luck later, so that counts return to what was expected.',
    ),
    tips: [
      i18n._(
        'Ask for hands on the second prediction. Expect most of the room to say that the gap shrinks.',
      ),
      i18n._(
        'Have each student open the run with the largest final gap, and read out its final share.',
      ),
    ],
    exact: () => [
      [i18n._('Banker’s chance'), percent(CHANCE.banker)],
      ...MILESTONES.map((coups): [string, string] => [
        i18n._('Standard deviation of the gap after {coups} coups', { coups: count(coups) }),
        decimal(exactGap(coups), 1),
      ]),
    ],
    key: (runs) => [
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
