import { beyondCards } from '../old.ts';
import { howMany } from '../../experiments/running-counts.ts';
import {
  chanceOfStreak,
  dealSequences,
  EXPECTED_STREAKS,
  SEQUENCE_LENGTH,
  sequenceOf,
} from '../../experiments/sequences.ts';
import { BATCH_COUPS } from '../../rules/game.ts';
import { type Runs, runsOf } from '../../stats/runs.ts';
import { i18n } from '../../text/i18n.ts';
import { count, decimal, percent } from '../../text/numbers.ts';
import { paragraph } from '../../text/punctuation.ts';
import type { Histogram } from '../figures.ts';
import { defineLesson, type Items, type Seen } from '../old.ts';
import { keyFigure, keyShare, STANDARDS } from '../wording.ts';

const SEQUENCES = 10_000;
const LONG = 5;
/** A sequence looks made up if fewer real ones than this share are as extreme. */
const SUSPICIOUS = 0.1;
const sizes = { sequences: count(SEQUENCES), length: SEQUENCE_LENGTH, long: LONG };

/** The student's value, and the shares of the real sequences with at most it and at least it. */
type Rank = { value: number; atMost: number; atLeast: number };

const own = ({ answers }: Seen<Runs[]>): Runs => runsOf(answers.sequence ?? '');
const withLongStreak = (real: Runs[]): number => howMany(real, ({ longest }) => longest >= LONG);

function rankBy(measure: keyof Runs, seen: Seen<Runs[]>): Rank {
  const value = own(seen)[measure];
  const share = (test: (real: Runs) => boolean): number => howMany(seen.result, test) / SEQUENCES;
  return {
    value,
    atMost: share((real) => real[measure] <= value),
    atLeast: share((real) => real[measure] >= value),
  };
}

/** Looking towards the nearer end. */
function rarity({ value, atMost, atLeast }: Rank): string {
  const least = Math.min(atMost, atLeast);
  const share = percent(least, least < 0.01 ? 2 : 0);
  return atMost < atLeast
    ? i18n._('Of the real sequences, {share} had {value} or less.', { share, value })
    : i18n._('Of the real sequences, {share} had {value} or more.', { share, value });
}

function pilesOf(
  seen: Seen<Runs[]>,
  measure: keyof Runs,
  title: string,
  quantity: string,
): Histogram {
  const value = own(seen)[measure];
  return {
    kind: 'histogram',
    title,
    note: i18n._(
      'Each bar is a pile of real sequences, {sequences} in all. The line marks yours.',
      sizes,
    ),
    quantity,
    piles: [
      {
        name: i18n._('Real sequences'),
        colour: 'other',
        values: seen.result.map((real) => real[measure]),
        step: 1,
      },
    ],
    rules: [{ value, label: i18n._('Yours: {value}', { value }) }],
  };
}

const items: Items<Runs[]> = {
  name: i18n._('Sequence'),
  count: SEQUENCES,
  open: ({ result, seed }, index) => ({
    text: i18n._(
      'This real sequence has {runs, plural, one {# streak} other {# streaks}}, and the longest is {longest}.',
      { ...result[index] },
    ),
    results: sequenceOf(seed, index + 1),
  }),
};

function verdict(seen: Seen<Runs[]>): string {
  const byRuns = rankBy('runs', seen);
  const byLongest = rankBy('longest', seen);
  const yours = {
    ...own(seen),
    expected: decimal(EXPECTED_STREAKS, 1),
    share: percent(byLongest.atMost, 0),
  };
  if (byRuns.atLeast < SUSPICIOUS)
    return i18n._(
      'Your sequence looks made up. It has {runs} streaks, where real ones average {expected}. You switched sides too often, which is what most people do.',
      yours,
    );
  if (byRuns.atMost < SUSPICIOUS || byLongest.atLeast < SUSPICIOUS)
    return i18n._(
      'Your sequence is streakier than most real ones, with a longest streak of {longest}. That is unusual: most people go wrong the other way, and switch sides too often.',
      yours,
    );
  if (byLongest.atMost < SUSPICIOUS)
    return i18n._(
      'Your {runs} streaks would pass for real. But your longest is only {longest}, and a detective would notice that: most real sequences go further.',
      yours,
    );
  if (yours.longest < LONG)
    return i18n._(
      'You passed both tests. Most real sequences hold a longer streak than your {longest}. But {share} of them do not, so that is too little to accuse you.',
      yours,
    );
  return i18n._(
    'You fooled both tests, with {runs} streaks and a longest of {longest}. Few people dare to write the same letter so many times.',
    yours,
  );
}

export const lesson = defineLesson({
  id: 'fake',
  day: 2,
  order: 2,
  title: i18n._('Can you fake randomness?'),
  topic: i18n._('Testing by simulation'),
  opening: [
    i18n._(
      'Leave out the ties, and baccarat is very nearly a coin toss: B for Banker, P for Player. Suppose your homework was to deal {length} results and write them down, and you did not want to.',
      sizes,
    ),
    i18n._('So you make them up. You know what random looks like, after all.'),
    i18n._('Could anyone tell?'),
  ],
  action: i18n._('Deal {sequences} real sequences', sizes),
  coups: SEQUENCES * BATCH_COUPS,
  run: (lab) => dealSequences(lab, SEQUENCES),
  find: (seen) => rankBy('longest', seen),
  predictions: [
    {
      id: 'sequence',
      kind: 'sequence',
      ask: i18n._(
        'Make up {length} results, B or P, that look as random as you can. No coins allowed.',
        sizes,
      ),
      scene: 'longest',
      happened: (found) =>
        paragraph(i18n._('Your longest streak was {value}.', found), rarity(found)),
    },
  ],
  scenes: [
    {
      id: 'longest',
      heading: i18n._('First test: the longest streak'),
      text: [
        i18n._(
          'A <dfn>streak</dfn> is one letter, unbroken. The longest streak in BPPPB is 3. We deal real sequences, as long as yours, and find the longest streak in each.',
        ),
      ],
      figure: (seen) =>
        pilesOf(
          seen,
          'longest',
          i18n._('Real sequences often hold a long streak'),
          i18n._('Longest streak'),
        ),
      items,
      says: ({ result }) =>
        i18n._('A streak of {long} or more came up in {share} of the real sequences.', {
          ...sizes,
          share: percent(withLongStreak(result) / SEQUENCES, 1),
        }),
    },
    {
      id: 'runs',
      heading: i18n._('Second test: the number of streaks'),
      text: [
        i18n._(
          'Every time the letter changes, a new streak begins. BPPPB has three: B, PPP and B. The more often you switch sides, the more streaks you have.',
        ),
      ],
      figure: (seen) =>
        pilesOf(
          seen,
          'runs',
          i18n._('Real sequences switch sides about half the time'),
          i18n._('Number of streaks'),
        ),
      items,
      says: (seen) =>
        paragraph(
          i18n._('You had {runs, plural, one {# streak} other {# streaks}}.', { ...own(seen) }),
          rarity(rankBy('runs', seen)),
        ),
    },
  ],
  observations: [
    {
      id: 'difference',
      kind: 'text',
      ask: i18n._(
        'Open a few real sequences. How do they differ from yours? What advice would you give a faker?',
      ),
      model: i18n._(
        'Real sequences have longer streaks and fewer switches than made-up ones. A faker should switch only half the time, and include a streak of five or six.',
      ),
    },
  ],
  explanations: [
    {
      heading: i18n._('Real chance is streaky'),
      text: (seen) => [
        verdict(seen),
        i18n._(
          'After writing BBB, most of us feel that it is time for a P. The cards feel nothing. They go on to a fourth B about half the time, and then to a fifth about half the time again.',
        ),
        i18n._(
          '{long} in a row from any one starting point is unlikely. But {length} results offer {places} places to start, and either letter will do. In all, {chance} of real sequences hold a streak of {long} or more.',
          {
            ...sizes,
            places: SEQUENCE_LENGTH - LONG + 1,
            chance: percent(chanceOfStreak(LONG), 1),
          },
        ),
        i18n._(
          'No test can prove that a sequence was made up, because every sequence can happen. It can only say how often real chance goes at least as far. That share is called a <dfn>p-value</dfn>.',
        ),
      ],
      formulas: () => [
        [
          i18n._(
            'Each of the n − 1 neighbouring pairs differs with chance 2pq, where p and q are the two hands’ chances. So for the number of streaks S:',
          ),
          `E(S) = 1 + 2(n − 1)pq = ${decimal(EXPECTED_STREAKS, 2)}`,
        ],
        [
          i18n._(
            'For a fair coin, count the sequences with no streak of five by the length of their last streak. The counts start 2, 4, 8, 16.',
          ),
          'a_n = a_{n − 1} + a_{n − 2} + a_{n − 3} + a_{n − 4}',
        ],
        [
          i18n._(
            'That gives the chance that the longest streak L reaches five. The exact figure does the same with Banker’s slightly larger chance.',
          ),
          'P(L ≥ 5) = 1 − a_n/2^n',
        ],
      ],
    },
  ],
  takeaway: i18n._('Long streaks need no special cause. They are what chance looks like.'),
  transfer: beyondCards({
    heading: i18n._('Is shuffle broken?'),
    story: i18n._(
      'Half of the songs on Jo’s very long playlist are by one singer. She listens to 30 songs on shuffle, and at one point hears that singer four times in a row.',
    ),
    ask: i18n._('What should she conclude?'),
    right: 'nothing',
    options: {
      biased: [
        i18n._('The app favours that singer'),
        i18n._(
          'It feels that way, but her 30 songs are just like the real sequences, where streaks of four were everywhere.',
        ),
      ],
      nothing: [
        i18n._('Nothing: a random shuffle often does that'),
        i18n._(
          'Streaks like that are normal. Some music apps make their shuffle less random on purpose, because listeners complain about the real thing.',
        ),
      ],
      due: [
        i18n._('That singer will now be played less for a while'),
        i18n._(
          'Chance does not make up for a streak. On a very long playlist, the next song is as likely as ever to be by that singer.',
        ),
      ],
    },
  }),
  workbench: { of: 'longest-streak', size: SEQUENCE_LENGTH, samples: SEQUENCES, 'at-least': LONG },
  teacher: {
    aims: [
      i18n._(
        'Describe a sequence by its longest streak and its number of streaks (“runs” in most textbooks).',
      ),
      i18n._('Judge one result against a simulated distribution.'),
      i18n._('Expect streaks in random data.'),
    ],
    minutes: [4, 6, 5, 3],
    standards: [
      STANDARDS.compound,
      STANDARDS.model,
      i18n._('AP Statistics: estimating probabilities by simulation.'),
    ],
    misconception: i18n._(
      'That random sequences alternate often and look balanced even in short stretches, so that a streak must have a cause.',
    ),
    tips: [
      i18n._('Do not mention streaks before the sequences are locked.'),
      i18n._(
        'Ask who wrote five in a row, and compare that share of the room with the share of real sequences.',
      ),
    ],
    exact: () => [
      ...[4, LONG, 6, 7].map((long): [string, string] => [
        i18n._('Chance of a streak of {long} or more', { long }),
        percent(chanceOfStreak(long), 1),
      ]),
      [i18n._('Expected number of streaks'), decimal(EXPECTED_STREAKS, 1)],
    ],
    key: (real) => {
      const longest = Math.max(...real.map((each) => each.longest));
      return [
        keyShare(
          `With a run of ${LONG} or more`,
          i18n._('With a streak of {long} or more', sizes),
          withLongStreak(real),
          SEQUENCES,
        ),
        keyFigure('Longest run of all', i18n._('Longest streak'), longest, count(longest)),
      ];
    },
  },
});
