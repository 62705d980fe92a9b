// Doubling after a loss, and rare large losses. A class without bets has none of these.

import { A_COUNT, mistake, oneOf } from '../../questions/task.ts';
import { i18n } from '../../text/i18n.ts';
import { paragraph } from '../../text/punctuation.ts';
import { amount, calculation, trialOf } from '../asking.ts';
import { added, equals, inPercent, line, maths, sum } from '../figures.ts';
import { chanceOf, type Form, meanOf } from '../forms/form.ts';
import { repeated } from '../forms/repeats.ts';
import { valued } from '../forms/values.ts';
import { numbersFrom } from '../picker.ts';
import type { ProblemKind } from '../problem.ts';
import { ASK_GAIN, GAIN, REPLIES, STEPS } from '../wording.ts';

const LOSSES = i18n._('Losses');
const stakesFrom = (first: number, bets: number): number[] =>
  numbersFrom(0, bets - 1).map((lost) => first * 2 ** lost);

const doublingFrom = (first: number): string =>
  i18n._(
    'Kim first bets {first, plural, one {# point} other {# points}}, and doubles her bet after each loss. A win gains as much as she bet.',
    { first },
  );

const losingWith = (chance: number): string =>
  i18n._('Each bet loses with probability {chance}, and the bets are independent.', {
    chance: inPercent(chance),
  });

const stoppingAfter = (bets: number): string =>
  i18n._('One play ends at her first win, or after {bets} losses.', { bets });

/** The gain from one play of the plan, which is acted out bet by bet. */
function planOf(bets: number, losing: number): Form<number> {
  const stakes = stakesFrom(1, bets);
  return {
    ...valued(GAIN, [-sum(stakes), 1], [losing ** bets, 1 - losing ** bets]),
    play(random) {
      let gain = 0;
      for (const stake of stakes) {
        if (random.fraction() >= losing) return gain + stake;
        gain -= stake;
      }
      return gain;
    },
  };
}

export const kinds: ProblemKind[] = [
  {
    id: 'lost',
    title: i18n._('How fast the losses grow'),
    make(pick) {
      const first = pick.whole(2, 5);
      const bets = pick.whole(4, 6);
      const stakes = stakesFrom(first, bets);
      return calculation({
        story: doublingFrom(first),
        ask: i18n._('She loses {bets} bets in a row. How many points has she lost altogether?', {
          bets,
        }),
        answer: amount(A_COUNT, sum(stakes)),
        hint: i18n._('Write down each bet in turn.'),
        mistakes: [
          mistake(
            first * bets,
            i18n._('The bets are not all the same size. Each is twice the one before.'),
          ),
          mistake(
            stakes[bets - 1],
            i18n._('That is only the last bet. She lost the earlier ones too.'),
          ),
        ],
        working: [line(i18n._('Add all the bets.'), added(stakes))],
      });
    },
  },
  {
    id: 'streak',
    title: i18n._('A streak of losses'),
    make(pick) {
      const losing = pick.of([0.5, 0.55, 0.6, 0.7]);
      const bets = pick.whole(3, 5);
      return calculation({
        story: losingWith(losing),
        ask: i18n._('What is the probability that the next {bets} bets all lose?', { bets }),
        answer: chanceOf(repeated(LOSSES, bets, losing), (lost) => lost === bets),
        hint: STEPS.independent,
        mistakes: [
          mistake(losing, REPLIES.onlyOnce),
          mistake(1 - losing ** bets, REPLIES.opposite),
        ],
        working: [line(STEPS.independent, maths`${losing}^${bets}`)],
      });
    },
  },
  {
    id: 'often',
    title: i18n._('Rare, but not for ever'),
    make(pick) {
      const failing = pick.of([0.02, 0.03, 0.04, 0.05]);
      const plays = pick.whole(10, 30, 5);
      const never = (1 - failing) ** plays;
      return calculation({
        story: i18n._(
          'A betting plan ends in a large loss in {failing} of plays. Kim uses it for {plays} independent plays.',
          { failing: inPercent(failing), plays },
        ),
        ask: i18n._('What is the probability that she has at least one large loss?'),
        answer: chanceOf(repeated(LOSSES, plays, failing), (lost) => lost > 0),
        hint: STEPS.atLeastOne,
        mistakes: [
          mistake(failing * plays, REPLIES.countedTwice),
          mistake(never, REPLIES.opposite),
          mistake(failing, REPLIES.onlyOnce),
        ],
        working: [
          line(STEPS.none, maths`${1 - failing}^${plays} ${equals(never)}`),
          line(STEPS.opposite, maths`1 − ${1 - failing}^${plays}`),
        ],
      });
    },
  },
  {
    id: 'limit',
    title: i18n._('Does a higher limit help?'),
    make(pick) {
      const losing = pick.of([0.55, 0.6]);
      const fewer = pick.whole(2, 3);
      const more = fewer + pick.whole(2, 3);
      const means = [fewer, more].map((bets) => meanOf(planOf(bets, losing)));
      const nameOf = (bets: number): string => i18n._('Stop after {bets} losses', { bets });
      const formulaOf = (bets: number, at: number): string =>
        maths`(1 − ${losing}^${bets}) − ${2 ** bets - 1} × ${losing}^${bets} ${equals(means[at].value)}`;
      return {
        story: paragraph(
          doublingFrom(1),
          losingWith(losing),
          i18n._('She stops at her first win, or when she reaches her limit of losses.'),
        ),
        ask: i18n._('Which limit loses her less, on average?'),
        ...oneOf(
          'fewer',
          {
            fewer: { says: nameOf(fewer) },
            more: {
              says: nameOf(more),
              reply: i18n._('She then fails less often, but each failure costs much more.'),
            },
            same: {
              says: i18n._('It makes no difference'),
              reply: i18n._(
                'That would be true of a fair bet. These bets lose more often than they win.',
              ),
            },
          },
          'as-given',
        ),
        hint: i18n._(
          'Each point that she bets loses a little, on average. With which limit does she bet more points?',
        ),
        working: [
          line(
            i18n._('Every extra bet adds to the expected loss. These are the two expected gains.'),
            [fewer, more].map(formulaOf).join('; '),
          ),
        ],
        trials: [fewer, more].flatMap((bets, at) => trialOf(means[at], nameOf(bets))),
      };
    },
  },
  {
    id: 'value',
    title: i18n._('The value of the whole plan'),
    make(pick) {
      const losing = pick.of([0.55, 0.6, 0.7, 0.8]);
      const bets = pick.whole(2, 4);
      const fails = losing ** bets;
      const stakes = stakesFrom(1, bets);
      const gain = meanOf(planOf(bets, losing));
      return calculation({
        story: paragraph(doublingFrom(1), losingWith(losing), stoppingAfter(bets)),
        ask: paragraph(ASK_GAIN, i18n._('Round to 2 decimal places.')),
        // The large loss multiplies any rounding of its chance.
        answer: { ...gain, range: { ...gain.range, within: 0.015 } },
        hint: i18n._(
          'A play can end in only two ways: 1 point ahead, or with every bet lost. Find the probability of each.',
        ),
        mistakes: [
          mistake(
            1 - fails,
            i18n._('That is the probability of ending ahead. Now include the size of the loss.'),
          ),
          mistake(
            1 - fails - stakes[bets - 1] * fails,
            i18n._('That is only the last bet. She lost the earlier ones too.'),
          ),
          mistake(1 - fails + sum(stakes) * fails, REPLIES.lossAsGain),
        ],
        working: [
          line(
            i18n._('Find how much she loses if every bet loses, and how likely that is.'),
            maths`${added(stakes)} = ${sum(stakes)}; ${losing}^${bets} ${equals(fails)}`,
          ),
          line(
            STEPS.expectedValue,
            maths`1 × (1 − ${losing}^${bets}) − ${sum(stakes)} × ${losing}^${bets}`,
          ),
        ],
      });
    },
  },
];
