import { BANKER_IF_DECIDED, FAIR } from '../../../../src/experiments/game.ts';
import { howMany } from '../../../../src/experiments/samples.ts';
import { raisesAlarm } from '../../../../src/experiments/significance.ts';
import { BATCH_COUPS } from '../../../../src/rules/game.ts';
import {
  type AfterStreak,
  afterStreak,
  countStreaks,
  type Hand,
  LONGEST_STREAK,
  type StreakCounts,
} from '../../../../src/systems/streaks.ts';
import { OUTCOME_NAMES } from '../../../../src/rules/coup.ts';
import { count, decimal, percent } from '../../../../src/text/numbers.ts';
import { dotsChart, shareDot } from '../charts/dots.ts';
import type { Lesson, Scene, Seen } from '../lesson.ts';
import { outOf, STANDARDS } from './words.ts';

const COUPS = 10_000_000;
const ASKED = 4;
const LENGTHS = Array.from({ length: LONGEST_STREAK }, (_, index) => index + 1);
/** A guess within this many percentage points counts as "no change". */
const NEAR = 2;

const decided = ({ next }: AfterStreak): number => next.banker + next.player;
const bankerNext = (after: AfterStreak): string => outOf(after.next.banker, decided(after));
const nameOf = (length: number): string => `${length}${length === LONGEST_STREAK ? '+' : ''}`;
const rowsOf = (counts: StreakCounts, hand: Hand): AfterStreak[] =>
  LENGTHS.map((length) => afterStreak(counts, hand, length));

function afterFour(counts: StreakCounts, hand: Hand): string {
  const after = afterStreak(counts, hand, ASKED);
  return `Four ${OUTCOME_NAMES[hand]}s in a row came up ${count(decided(after))} times. Banker won next in ${percent(after.next.banker / decided(after), 1)} of them.`;
}

function streakScene(
  hand: Hand,
  title: string,
): Pick<Scene<StreakCounts>, 'id' | 'chart' | 'dots'> {
  const name = OUTCOME_NAMES[hand];
  return {
    id: hand,
    chart: ({ result, hidden }, picker) =>
      dotsChart({
        title,
        subtitle: `One dot is every streak of that length in ${count(COUPS)} coups. Its line shows how far luck could have moved it (a 95% interval).`,
        columns: LENGTHS.map(nameOf),
        along: `${name} wins in a row so far`,
        quantity: 'How often Banker won next',
        series: [
          {
            name: `After ${name} streaks`,
            colour: hand,
            dots: rowsOf(result, hand).map((after) => shareDot(after.next.banker, decided(after))),
          },
        ],
        decimals: 2,
        line: hidden
          ? undefined
          : {
              value: BANKER_IF_DECIDED,
              label: `Banker’s usual chance: ${percent(BANKER_IF_DECIDED, 1)}`,
            },
        range: { low: 0.4, high: 0.6 },
        picker,
      }),
    dots: {
      noun: 'streak length',
      count: LENGTHS.length,
      open: ({ result }, index) => {
        const after = afterStreak(result, hand, LENGTHS[index]);
        return {
          text: `The streak below${after.orMore ? ', or a longer one,' : ''} came up ${count(decided(after))} times. Next, Banker won ${count(after.next.banker)} times (${percent(after.next.banker / decided(after), 1)}) and Player won ${count(after.next.player)}.`,
          results: Array<Hand>(after.length).fill(hand),
        };
      },
    },
  };
}

function yourGuess({ answers }: Seen<StreakCounts>): string {
  const guess = Number(answers.chance);
  if (Math.abs(guess - 100 * BANKER_IF_DECIDED) <= NEAR)
    return 'You expected the streak to change little or nothing, and you were right. That is easier to say than to feel, when you are watching one.';
  return guess < 100 * BANKER_IF_DECIDED
    ? 'You expected Banker’s chance to drop, as if Player were due. So many people do that it has a name: the *gambler’s fallacy*.'
    : 'You expected Banker’s chance to rise, as if it were on a roll. Many players bet that way. It is the *gambler’s fallacy* turned upside down.';
}

function strays({ result }: Seen<StreakCounts>): string {
  const rows = [...rowsOf(result, 'banker'), ...rowsOf(result, 'player')];
  const missed = howMany(rows, (after) =>
    raisesAlarm(after.next.banker, decided(after), BANKER_IF_DECIDED),
  );
  const start = 'The dots for long streaks wobble more, but only because long streaks are rare.';
  return missed === 0
    ? `${start} All ${rows.length} of your intervals reach the dashed line.`
    : `${start} Of your ${rows.length} intervals, ${missed} ${missed === 1 ? 'misses' : 'miss'} the dashed line. Luck does that to one in twenty, on average, and a different deal would move the misses elsewhere.`;
}

export const due: Lesson<StreakCounts> = {
  id: 'due',
  title: 'Is the other side due?',
  topic: 'Conditional probability',
  opening: [
    'In this lesson we skip over ties. That leaves Banker and Player almost evenly matched, with Banker very slightly ahead.',
    'Now Banker wins four times in a row: a *streak*. “It can’t go on,” says the man on your left. “Player is due.” The woman on your right shakes her head. “Banker is hot. Stay with it.”',
    'Who is right?',
  ],
  predictions: [
    {
      id: 'chance',
      kind: 'number',
      ask: 'Banker has just won four in a row. Ignoring ties, what is the chance that Banker wins the next coup too?',
      min: 0,
      max: 100,
      unit: '%',
      scene: 'banker',
      happened: ({ result }) => afterFour(result, 'banker'),
    },
  ],
  action: 'Deal ten million coups',
  coups: COUPS,
  run: ({ pool, seed, signal, dealt }) => {
    let reported = 0;
    return countStreaks(
      pool,
      { game: FAIR, seed, shoes: COUPS / BATCH_COUPS },
      signal,
      (_, shoes) => {
        dealt?.((shoes - reported) * BATCH_COUPS);
        reported = shoes;
      },
    );
  },
  scenes: [
    {
      ...streakScene('banker', 'However long the streak, the next coup looks the same'),
      heading: 'After Banker’s streaks',
      text: [
        'We find every streak of Banker wins, and note who won next. If Player becomes due, the dots will slope down. If Banker gets hot, they will slope up.',
      ],
    },
    {
      ...streakScene('player', 'Losing again and again does not make Banker due'),
      heading: 'After Player’s streaks',
      text: [
        'Perhaps it works the other way round. This time Banker has been losing. Does it start to win more often?',
      ],
      says: ({ result }) => afterFour(result, 'player'),
    },
  ],
  observations: [
    {
      id: 'reply',
      kind: 'text',
      ask: 'Using the charts, what would you say to the man on your left and the woman on your right?',
      model:
        'Both are wrong. The dots lie along a flat line: Banker wins just over half of the next coups after any streak, of either hand.',
    },
  ],
  explanations: [
    {
      heading: 'Shuffled cards have no memory',
      text: (seen) => [
        yourGuess(seen),
        `Before each coup the cards are put back and shuffled. Nothing in the shoe records who won, so Banker’s chance is ${percent(BANKER_IF_DECIDED, 1)} every time. Events like these are called *independent*.`,
        `But isn’t five in a row rare? Yes, before you start: the chance is ${percent(BANKER_IF_DECIDED ** 5, 1)}. But four Bankers and then a Player is about as rare, at ${percent(BANKER_IF_DECIDED ** 4 * (1 - BANKER_IF_DECIDED), 1)}. The unlikely part is the first four, and that has already happened.`,
        strays(seen),
      ],
      formulas: () => [
        [
          'The chance of a fifth Banker, given four, is the chance of all five divided by the chance of the four.',
          `P(B | BBBB) = p⁵ / p⁴ = p = ${decimal(BANKER_IF_DECIDED, 4)}`,
        ],
        [
          'The counts are pooled before dividing. Averaging each short session’s own rate would be biased downwards, and would seem to prove the fallacy.',
          'estimate = (all Banker wins after the streak) / (all such streaks)',
        ],
      ],
    },
  ],
  takeaway: 'When events are independent, nothing is ever due.',
  transfer: {
    heading: 'The overdue number',
    story:
      'A lottery website lists “overdue” numbers. Ball 23 has not been drawn for a whole year, while ball 7 came up last week and the week before. The machine is fair.',
    question: {
      id: 'transfer',
      kind: 'choice',
      ask: 'Which ball is more likely to come up this week?',
      options: { overdue: 'Ball 23', hot: 'Ball 7', same: 'They are equally likely' },
    },
    right: 'same',
    replies: {
      overdue:
        'That is the man on your left again. Nothing about ball 23 has changed during its year off.',
      hot: 'That is the woman on your right again. A fair machine has no favourites.',
      same: 'Every ball goes back in before each draw. With so many balls, there will always be one that has been away a long time.',
    },
  },
  teacher: {
    aims: [
      'Estimate a conditional probability from counts.',
      'Explain independence in everyday words.',
      'Tell the chance of a whole streak from the chance of its next step.',
    ],
    minutes: [4, 5, 6, 3],
    standards: [
      STANDARDS.independence,
      STANDARDS.longRun,
      'AP Statistics: conditional probability and independent events.',
    ],
    misconception:
      'The gambler’s fallacy, that a streak makes the other result more likely; and its mirror image, that a streak tends to continue.',
    tips: [
      'Students who say 50% may still feel otherwise. Ask what they would bet on after ten Bankers.',
      'Someone will object that a casino does not shuffle before every coup. It is a good objection, and lesson 10 measures it.',
    ],
    exact: () => [
      ['Banker’s chance after any streak, ignoring ties', percent(BANKER_IF_DECIDED)],
      ['Chance of five Bankers, before the first', percent(BANKER_IF_DECIDED ** 5)],
    ],
    key: (counts) => [
      ['Banker after four Bankers', bankerNext(afterStreak(counts, 'banker', ASKED))],
      ['Banker after four Players', bankerNext(afterStreak(counts, 'player', ASKED))],
    ],
  },
};
