import { beyondCards } from '../old.ts';
import { BANKER_IF_DECIDED, FAIR } from '../../experiments/game.ts';
import type { Lab } from '../../experiments/lab.ts';
import { howMany } from '../../experiments/running-counts.ts';
import { raisesAlarm } from '../../experiments/significance.ts';
import { OUTCOME_NAMES } from '../../rules/coup.ts';
import { BATCH_COUPS } from '../../rules/game.ts';
import {
  afterStreak,
  countStreaks,
  type Hand,
  LONGEST_STREAK,
  type StreakCounts,
} from '../../systems/streaks.ts';
import { i18n } from '../../text/i18n.ts';
import { count, decimal, percent } from '../../text/numbers.ts';
import { paragraph } from '../../text/punctuation.ts';
import { shareEstimate } from '../figures.ts';
import { defineLesson, type Scene } from '../old.ts';
import { keyShare, outOf, PERCENTAGE, STANDARDS } from '../wording.ts';

const COUPS = 10_000_000;
const ASKED = 4;
const LENGTHS = Array.from({ length: LONGEST_STREAK }, (_, index) => index + 1);
/** A guess within this many percentage points counts as "no change". */
const NEAR = 2;
const CHANCE = BANKER_IF_DECIDED;

type Next = { wins: number; streaks: number };

/** How often a streak was followed by a decided coup, and how often Banker won that. */
function after(counts: StreakCounts, hand: Hand, length = ASKED): Next {
  const { banker, player } = afterStreak(counts, hand, length).next;
  return { wins: banker, streaks: banker + player };
}

function afterFour(hand: Hand, { wins, streaks }: Next): string {
  return i18n._('{hand} won four in a row {times} times. Banker won next in {share} of them.', {
    hand: OUTCOME_NAMES[hand],
    times: count(streaks),
    share: percent(wins / streaks, 1),
  });
}

function dealStreaks({ pool, seed, signal, dealt }: Lab): Promise<StreakCounts> {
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
}

function streakScene(
  hand: Hand,
  heading: string,
  text: string,
  title: string,
): Scene<StreakCounts> {
  return {
    id: hand,
    heading,
    text: [text],
    figure: ({ result, theory }) => ({
      kind: 'estimates',
      title,
      note: i18n._(
        'One dot is every streak of that length in {coups} coups. Its line shows how far luck could have moved it (a 95% interval).',
        { coups: count(COUPS) },
      ),
      along: i18n._('{hand} wins in a row so far', { hand: OUTCOME_NAMES[hand] }),
      columns: LENGTHS.map((length) => `${length}${length === LONGEST_STREAK ? '+' : ''}`),
      quantity: i18n._('How often Banker won next'),
      series: [
        {
          name: OUTCOME_NAMES[hand],
          colour: hand,
          estimates: LENGTHS.map((length) => after(result, hand, length)).map(({ wins, streaks }) =>
            shareEstimate(wins, streaks),
          ),
        },
      ],
      decimals: 2,
      rule: theory && {
        value: CHANCE,
        label: i18n._('exact chance {chance}', { chance: percent(CHANCE, 1) }),
      },
      range: { low: 0.4, high: 0.6 },
    }),
    items: {
      name: i18n._('Streak length'),
      count: LENGTHS.length,
      open: ({ result }, index) => {
        const { wins, streaks } = after(result, hand, LENGTHS[index]);
        return {
          text: i18n._('After this streak, Banker won the next coup in {wins} cases.', {
            wins: outOf(wins, streaks),
          }),
          results: Array<Hand>(LENGTHS[index]).fill(hand),
        };
      },
    },
  };
}

function yourGuess(guess: number): string {
  if (Math.abs(guess - 100 * CHANCE) <= NEAR)
    return i18n._(
      'You expected the streak to change little or nothing, and you were right. That is easier to say than to feel, when you are watching one.',
    );
  return guess < 100 * CHANCE
    ? i18n._(
        'You expected Banker’s chance to drop, as if Player were due. So many people do that it has a name: the <dfn>gambler’s fallacy</dfn>.',
      )
    : i18n._(
        'You expected Banker’s chance to rise, as if it were hot. Many people do. It is the <dfn>gambler’s fallacy</dfn> turned upside down.',
      );
}

function strays(counts: StreakCounts): string {
  const all = LENGTHS.flatMap((length) => [
    after(counts, 'banker', length),
    after(counts, 'player', length),
  ]);
  const missed = howMany(all, ({ wins, streaks }) => raisesAlarm(wins, streaks, CHANCE));
  return paragraph(
    i18n._('The dots for long streaks wobble more, but only because long streaks are rare.'),
    missed === 0
      ? i18n._('All your intervals reach the dashed line.')
      : i18n._(
          'Of your {all} intervals, {missed, plural, one {# misses} other {# miss}} the dashed line. Luck does that to one in twenty, on average.',
          { all: all.length, missed },
        ),
  );
}

export const lesson = defineLesson({
  id: 'due',
  day: 2,
  order: 1,
  title: i18n._('Is the other side due?'),
  topic: i18n._('Independence'),
  opening: [
    i18n._(
      'In this lesson we leave out the ties. Banker and Player are then almost evenly matched, with Banker very slightly ahead.',
    ),
    i18n._(
      'Now Banker wins four times in a row: a <dfn>streak</dfn>. “It can’t go on,” says the man on your left. “Player is due.” The woman on your right shakes her head. “Banker is hot. It will win again.”',
    ),
    i18n._('Who is right?'),
  ],
  action: i18n._('Deal {coups} coups', { coups: count(COUPS) }),
  coups: COUPS,
  run: dealStreaks,
  find: ({ result }) => after(result, 'banker'),
  predictions: [
    {
      ...PERCENTAGE,
      id: 'chance',
      ask: i18n._(
        'Banker has just won four in a row. Ignoring ties, what is the chance that Banker wins the next coup too?',
      ),
      truth: () => 100 * CHANCE,
      within: NEAR,
      scene: 'banker',
      happened: (found) => afterFour('banker', found),
    },
  ],
  scenes: [
    streakScene(
      'banker',
      i18n._('After Banker’s streaks'),
      i18n._(
        'We find every streak of Banker wins, and note who won next. If Player becomes due, the dots will slope down. If Banker gets hot, they will slope up.',
      ),
      i18n._('However long the streak, the next coup looks the same'),
    ),
    {
      ...streakScene(
        'player',
        i18n._('After Player’s streaks'),
        i18n._(
          'Perhaps it works the other way round. This time Banker has been losing. Does it start to win more often?',
        ),
        i18n._('Losing again and again does not make Banker due'),
      ),
      says: ({ result }) => afterFour('player', after(result, 'player')),
    },
  ],
  observations: [
    {
      id: 'reply',
      kind: 'text',
      ask: i18n._(
        'Using the charts, what would you say to the man on your left and the woman on your right?',
      ),
      model: i18n._(
        'Both are wrong. The dots lie along a flat line: Banker wins just over half of the next coups after any streak, of either hand.',
      ),
    },
  ],
  explanations: [
    {
      heading: i18n._('Shuffled cards have no memory'),
      text: ({ result, answers }) => [
        yourGuess(Number(answers.chance)),
        i18n._(
          'Before each coup the cards are put back and shuffled. Nothing in the shoe records who won. So Banker’s chance given any streak (its <dfn>conditional probability</dfn>) is the usual {chance}. Events like these are called <dfn>independent</dfn>.',
          { chance: percent(CHANCE, 1) },
        ),
        i18n._(
          'But isn’t five in a row rare? Yes, before you start: the chance is {five}. But four Bankers and then a Player is about as rare, at {four}. The unlikely part is the first four, and that has already happened.',
          { five: percent(CHANCE ** 5, 1), four: percent(CHANCE ** 4 * (1 - CHANCE), 1) },
        ),
        strays(result),
      ],
      formulas: () => [
        [
          i18n._(
            'Two events are independent when knowing one does not change the chance of the other.',
          ),
          'P(A | B) = P(A)',
        ],
        [
          i18n._(
            'The chance of a fifth Banker, given four, is the chance of all five divided by the chance of the four.',
          ),
          `P(B | BBBB) = p^5/p^4 = p = ${decimal(CHANCE, 4)}`,
        ],
      ],
    },
  ],
  takeaway: i18n._('When events are independent, nothing is ever due.'),
  transfer: beyondCards({
    heading: i18n._('The overdue number'),
    story: i18n._(
      'A lottery website lists “overdue” numbers. Ball 23 has not been drawn for a whole year, while ball 7 came up last week and the week before. The machine is fair.',
    ),
    ask: i18n._('Which ball is more likely to come up this week?'),
    right: 'same',
    options: {
      overdue: [
        i18n._('Ball 23'),
        i18n._(
          'That is the man on your left again. Nothing about ball 23 has changed during its year off.',
        ),
      ],
      hot: [
        i18n._('Ball 7'),
        i18n._('That is the woman on your right again. A fair machine has no favourites.'),
      ],
      same: [
        i18n._('They are equally likely'),
        i18n._(
          'Every ball goes back in before each draw. With so many balls, there will always be one that has been away a long time.',
        ),
      ],
    },
  }),
  workbench: { of: 'longest-streak', size: BATCH_COUPS, samples: 10_000 },
  teacher: {
    aims: [
      i18n._('Explain independence in everyday words.'),
      i18n._('Estimate a conditional probability from counts.'),
      i18n._('Tell the chance of a whole streak from the chance of its next step.'),
    ],
    minutes: [4, 5, 6, 3],
    standards: [
      STANDARDS.independence,
      STANDARDS.longRun,
      i18n._('AP Statistics: conditional probability and independent events.'),
    ],
    misconception: i18n._(
      'The gambler’s fallacy, that a streak makes the other result more likely; and its mirror image, that a streak tends to continue.',
    ),
    tips: [
      i18n._(
        'Students who say 50% may still feel otherwise. Ask what they would expect after ten Bankers.',
      ),
      i18n._(
        'The counts are pooled before dividing. An average of each short game’s own share would be too low, and would seem to prove the fallacy.',
      ),
      i18n._(
        'Someone will object that a casino does not shuffle before every coup. It is a good objection, and “Do the cards remember?” measures it.',
      ),
    ],
    exact: () => [
      [i18n._('Banker’s chance after any streak, ignoring ties'), percent(CHANCE)],
      [i18n._('Chance of five Bankers, before the first'), percent(CHANCE ** 5)],
    ],
    key: (counts) => {
      const banker = after(counts, 'banker');
      const player = after(counts, 'player');
      return [
        keyShare(
          'Banker after four Bankers',
          i18n._('Banker after four Bankers'),
          banker.wins,
          banker.streaks,
        ),
        keyShare(
          'Banker after four Players',
          i18n._('Banker after four Players'),
          player.wins,
          player.streaks,
        ),
      ];
    },
  },
});
