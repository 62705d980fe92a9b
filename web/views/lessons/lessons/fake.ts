import { howMany } from '../../../../src/experiments/samples.ts';
import {
  chanceOfRun,
  dealSequences,
  EXPECTED_RUNS,
  SEQUENCE_LENGTH,
  sequenceOf,
} from '../../../../src/experiments/sequences.ts';
import { BATCH_COUPS } from '../../../../src/rules/game.ts';
import { type Runs, runsOf } from '../../../../src/stats/runs.ts';
import { count, counted, decimal, percent } from '../../../../src/text/numbers.ts';
import type { ChartSpec } from '../../../shared/charts/lab-chart.ts';
import { frequencies, openableHistogram } from '../charts/picking.ts';
import type { Dots, Lesson, Picker, Seen } from '../lesson.ts';
import { outOf, STANDARDS } from './words.ts';

const SEQUENCES = 10_000;
const LONG_RUN = 5;
/** A sequence looks made up if fewer real ones than this share are as extreme. */
const SUSPICIOUS = 0.1;

const own = ({ answers }: Seen<Runs[]>): Runs => runsOf(answers.sequence ?? '');
const withLongRun = (real: Runs[]): number => howMany(real, ({ longest }) => longest >= LONG_RUN);

/** The shares of the real sequences with a value at most the student's, and at least it. */
function standing(seen: Seen<Runs[]>, measure: keyof Runs): { atMost: number; atLeast: number } {
  const value = own(seen)[measure];
  return {
    atMost: howMany(seen.result, (real) => real[measure] <= value) / SEQUENCES,
    atLeast: howMany(seen.result, (real) => real[measure] >= value) / SEQUENCES,
  };
}

/** How rare the student's value is, looking towards the nearer end. */
function rarity(seen: Seen<Runs[]>, measure: keyof Runs, fewer: string, more: string): string {
  const { atMost, atLeast } = standing(seen, measure);
  const share = Math.min(atMost, atLeast);
  const many = share === 0 ? 'none' : percent(share, share < 0.01 ? 2 : 0);
  return `Of the real sequences, ${many} had that or ${atMost < atLeast ? fewer : more}.`;
}

function chartOf(
  seen: Seen<Runs[]>,
  picker: Picker,
  measure: keyof Runs,
  title: string,
  quantity: string,
): ChartSpec {
  const values = seen.result.map((real) => real[measure]);
  const value = own(seen)[measure];
  return openableHistogram(
    {
      title,
      subtitle: `Each bar is a pile of real sequences, ${count(SEQUENCES)} in all. The line marks yours.`,
      quantity,
      noun: 'sequences',
      series: [{ name: 'Real', colour: 'other', counts: frequencies(values), step: 1 }],
      markers: [{ value, label: `Yours: ${value}` }],
    },
    [values],
    'Sequence',
    picker,
  );
}

const dots: Dots<Runs[]> = {
  noun: 'sequence',
  count: SEQUENCES,
  open: ({ result, seed }, index) => ({
    text: `This real sequence has ${counted(result[index].runs, 'run')}, and the longest is ${result[index].longest}.`,
    results: sequenceOf(seed, index + 1),
  }),
};

function verdict(seen: Seen<Runs[]>): string {
  const { runs, longest } = own(seen);
  const [byRuns, byLongest] = [standing(seen, 'runs'), standing(seen, 'longest')];
  if (byRuns.atLeast < SUSPICIOUS) {
    return `Your sequence looks made up. It has ${runs} runs, where real ones average ${decimal(EXPECTED_RUNS, 1)}. You switched sides too often, which is what most people do.`;
  }
  if (byRuns.atMost < SUSPICIOUS || byLongest.atLeast < SUSPICIOUS) {
    return `Your sequence is streakier than most real ones, with ${counted(runs, 'run')} and a longest of ${longest}. That is unusual: most people go wrong the other way, and switch sides too often.`;
  }
  if (byLongest.atMost < SUSPICIOUS) {
    return `Your ${runs} runs would pass for real. But your longest is only ${longest}, and a detective would notice that: most real sequences go further.`;
  }
  if (longest < LONG_RUN) {
    return `You passed both tests, with ${runs} runs and a longest of ${longest}. Most real sequences hold a longer run, but ${percent(byLongest.atMost, 0)} of them do not, so that is too little to accuse you.`;
  }
  return `You fooled both tests, with ${runs} runs and a longest of ${longest}. Few people dare to write the same letter so many times.`;
}

export const fake: Lesson<Runs[]> = {
  id: 'fake',
  title: 'Can you fake randomness?',
  topic: 'Testing by simulation',
  opening: [
    `Leave out the ties, and baccarat is very nearly a coin toss: B for Banker, P for Player. Suppose your homework was to deal ${SEQUENCE_LENGTH} results and write them down, and you could not be bothered.`,
    'So you make them up. You know what random looks like, after all.',
    'Could anyone tell?',
  ],
  predictions: [
    {
      id: 'sequence',
      kind: 'sequence',
      ask: `Make up ${SEQUENCE_LENGTH} results, B or P, that look as random as you can. No coins allowed.`,
      scene: 'longest',
      happened: (seen) =>
        `Your longest run was ${own(seen).longest}. ${rarity(seen, 'longest', 'shorter', 'longer')}`,
    },
  ],
  action: `Deal ${count(SEQUENCES)} real sequences`,
  coups: SEQUENCES * BATCH_COUPS,
  run: (lab) => dealSequences(lab, SEQUENCES),
  scenes: [
    {
      id: 'longest',
      heading: 'First test: the longest run',
      text: [
        'A *run* is an unbroken stretch of one letter. The longest run in BPPPB is 3. We deal real sequences, as long as yours, and find the longest run in each.',
      ],
      chart: (seen, picker) =>
        chartOf(
          seen,
          picker,
          'longest',
          'Real sequences often hold a long run',
          'Longest run in the sequence',
        ),
      dots,
      says: ({ result }) =>
        `A run of ${LONG_RUN} or more came up in ${percent(withLongRun(result) / SEQUENCES, 1)} of the real sequences.`,
    },
    {
      id: 'runs',
      heading: 'Second test: the number of runs',
      text: [
        'Every time the letter changes, a new run begins. BPPPB has three runs: B, PPP and B. The more often you switch sides, the more runs you have.',
      ],
      chart: (seen, picker) =>
        chartOf(
          seen,
          picker,
          'runs',
          'Real sequences switch sides about half the time',
          'Number of runs in the sequence',
        ),
      dots,
      says: (seen) =>
        `You had ${counted(own(seen).runs, 'run')}. ${rarity(seen, 'runs', 'fewer', 'more')}`,
    },
  ],
  observations: [
    {
      id: 'difference',
      kind: 'text',
      ask: 'Open a few real sequences. How do they differ from yours? What advice would you give a faker?',
      model:
        'Real sequences look lumpier than made-up ones, with longer runs and fewer switches. A faker should switch only half the time, and include a run of five or six.',
    },
  ],
  explanations: [
    {
      heading: 'Real chance is streaky',
      text: (seen) => [
        verdict(seen),
        'After writing BBB, most of us feel that it is time for a P. The cards feel nothing. They go on to a fourth B about half the time, and then to a fifth about half the time again.',
        `Five in a row from any one starting point is unlikely. But ${SEQUENCE_LENGTH} results offer ${SEQUENCE_LENGTH - LONG_RUN + 1} places to start, and either letter will do. In all, ${percent(chanceOfRun(LONG_RUN), 1)} of real sequences hold a run of five or more.`,
        'No test can prove that a sequence was made up, because every sequence can happen. It can only say how rarely real chance does such a thing.',
      ],
      formulas: () => [
        [
          'Each of the n − 1 neighbouring pairs differs with chance 2pq, where p and q are the two hands’ chances.',
          `E(runs) = 1 + 2(n − 1)pq = ${decimal(EXPECTED_RUNS, 2)}`,
        ],
        [
          'For a fair coin, count the sequences with no run of five by the length of their last run, from a(1…4) = 2, 4, 8, 16. The exact figure above does the same with Banker’s slightly larger chance.',
          'a(n) = a(n − 1) + a(n − 2) + a(n − 3) + a(n − 4);  P(a run of five) = 1 − a(n)/2ⁿ',
        ],
      ],
    },
  ],
  takeaway: 'Long streaks need no special cause. They are what chance looks like.',
  transfer: {
    heading: 'Is shuffle broken?',
    story:
      'Half of the songs on Jo’s very long playlist are by one band. She listens to 30 songs on shuffle, and at one point hears that band four times in a row.',
    question: {
      id: 'transfer',
      kind: 'choice',
      ask: 'What should she conclude?',
      options: {
        biased: 'The app favours that band',
        nothing: 'Nothing: a random shuffle often does that',
        due: 'The band will now be played less for a while',
      },
    },
    right: 'nothing',
    replies: {
      biased:
        'It feels that way, but her 30 songs are just like the real sequences, where runs of four were everywhere.',
      nothing:
        'Runs like that are normal. Some music apps deliberately make their shuffle less random, because listeners complain about the real thing.',
      due: 'Chance does not make up for a streak. On a very long playlist, the next song is as likely as ever to be theirs.',
    },
  },
  teacher: {
    aims: [
      'Describe a sequence by its longest run and its number of runs.',
      'Judge one result against a simulated distribution.',
      'Expect streaks in random data.',
    ],
    minutes: [4, 6, 5, 3],
    standards: [
      STANDARDS.compound,
      STANDARDS.model,
      'AP Statistics: estimating probabilities by simulation.',
    ],
    misconception:
      'That random sequences alternate often and look balanced even in short stretches, so that a streak must have a cause.',
    tips: [
      'Do not mention runs before the sequences are locked.',
      'Ask who wrote five in a row, and compare that share of the room with the share of real sequences.',
    ],
    exact: () => [
      ...[4, LONG_RUN, 6, 7].map((least): [string, string] => [
        `Chance of a run of ${least} or more`,
        percent(chanceOfRun(least), 1),
      ]),
      ['Expected number of runs', decimal(EXPECTED_RUNS, 1)],
    ],
    key: (real) => [
      [`With a run of ${LONG_RUN} or more`, outOf(withLongRun(real), SEQUENCES)],
      ['Longest run of all', String(Math.max(...real.map(({ longest }) => longest)))],
    ],
  },
};
