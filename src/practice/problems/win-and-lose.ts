// The expected value of a game. A class without bets has none of these.

import { A_COUNT, mistake, oneOf } from '../../questions/task.ts';
import { i18n } from '../../text/i18n.ts';
import { amount, calculation, trialOf } from '../asking.ts';
import { inPercent, line, maths, sum } from '../figures.ts';
import { meanOf } from '../forms/form.ts';
import { meanOfTotal, valued } from '../forms/values.ts';
import type { ProblemKind } from '../problem.ts';
import { ASK_GAIN, GAIN, REPLIES, STEPS } from '../wording.ts';

const FORGOT_COST = i18n._('That is the expected prize. Remember what you paid to play.');
const PRIZE_LESS_COST = i18n._('Find the expected prize. Then subtract what you pay.');

export const kinds: ProblemKind[] = [
  {
    id: 'gain',
    title: i18n._('The expected gain'),
    make(pick) {
      const form = valued(
        GAIN,
        [-pick.whole(2, 5), 1, pick.whole(3, 8)],
        pick.chances(3, 10).sort((a, b) => b - a),
      );
      return calculation({
        story: i18n._(
          'The table shows the points that you can gain in one play of a game. A negative gain is a loss.',
        ),
        shows: form.table(),
        ask: ASK_GAIN,
        answer: meanOf(form),
        hint: STEPS.expectedValue,
        mistakes: [
          mistake(meanOf(form, Math.abs).value, REPLIES.lossAsGain),
          mistake(sum(form.values) / 3, REPLIES.plainMean),
        ],
        working: [line(STEPS.expectedValue, `E(X) = ${form.products}`)],
      });
    },
  },
  {
    id: 'ticket',
    title: i18n._('A game that costs something'),
    make(pick) {
      const parts = pick.of([5, 8, 10, 20]);
      const cost = pick.whole(2, 5);
      const prize = (parts * cost * pick.whole(5, 9)) / 10;
      if (!Number.isInteger(prize)) return undefined;
      return calculation({
        story: i18n._(
          'You pay {cost} points to spin a fair wheel with {parts} equal parts. One part gives a prize of {prize} points, and the others give nothing. You never get back what you paid.',
          { cost, parts, prize },
        ),
        ask: ASK_GAIN,
        answer: meanOf(valued(GAIN, [-cost, prize - cost], [1 - 1 / parts, 1 / parts])),
        hint: PRIZE_LESS_COST,
        mistakes: [
          mistake(prize / parts, FORGOT_COST),
          mistake((prize - (parts - 1) * cost) / parts, i18n._('You also pay when you win.')),
          mistake(cost - prize / parts, REPLIES.wrongSign),
        ],
        working: [line(PRIZE_LESS_COST, maths`${prize} × 1/${parts} − ${cost}`)],
      });
    },
  },
  {
    id: 'better',
    title: i18n._('Which game is better?'),
    make(pick) {
      const often = pick.chance(70, 90, 10);
      const loss = pick.whole(2, 10);
      const seldom = pick.chance(10, 30, 10);
      const prize = pick.whole(2, 8);
      const games = [
        valued(GAIN, [1, -loss], [often, 1 - often]),
        valued(GAIN, [prize, -1], [seldom, 1 - seldom]),
      ];
      const [first, second] = games.map((game) => meanOf(game));
      if (Math.abs(first.value - second.value) < 0.15) return undefined;
      const names = [i18n._('Game A'), i18n._('Game B')];
      const reply = i18n._(
        'How often you win is not enough, and nor is how much. The expected gain uses both.',
      );
      return {
        story: i18n._(
          'In game A you win 1 point with probability {often}, and otherwise you lose {loss} points. In game B you win {prize} points with probability {seldom}, and otherwise you lose 1 point.',
          {
            often: inPercent(often),
            loss,
            prize,
            seldom: inPercent(seldom),
          },
        ),
        ask: i18n._('Which game is better for you in the long run?'),
        ...oneOf(
          first.value > second.value ? 'a' : 'b',
          { a: { says: names[0], reply }, b: { says: names[1], reply } },
          'as-given',
        ),
        hint: i18n._('Find the expected gain of each game.'),
        working: [
          line(
            STEPS.expectedValue,
            maths`E(A) = ${games[0].products} = ${first.value}; E(B) = ${games[1].products} = ${second.value}`,
          ),
          line(i18n._('The game with the larger expected gain is better.')),
        ],
        trials: [...trialOf(first, names[0]), ...trialOf(second, names[1])],
      };
    },
  },
  {
    id: 'fair',
    title: i18n._('Make it fair'),
    make(pick) {
      const winning = pick.whole(2, 4);
      const balls = winning * pick.whole(3, 6);
      const loss = pick.whole(2, 5);
      const prize = (loss * (balls - winning)) / winning;
      const game = valued(GAIN, [-loss, prize], [1 - winning / balls, winning / balls]);
      return calculation({
        story: i18n._(
          'A bag has {balls} balls, and {winning} of them are red. You take one. If it is red, you gain a prize. If it is not, you lose {loss} points.',
          { balls, winning, loss },
        ),
        ask: i18n._('A game is fair if its expected gain is 0. How many points must the prize be?'),
        answer: amount(A_COUNT, prize),
        hint: i18n._('Imagine taking each ball once. The prizes must pay for all of the losses.'),
        mistakes: [
          mistake(
            (loss * balls) / winning,
            i18n._('You lose only with the balls that are not red.'),
          ),
          mistake(
            loss,
            i18n._('You lose more often than you win, so the prize must be larger than the loss.'),
          ),
        ],
        working: [
          line(
            i18n._('Share the losses of the other balls among the red ones.'),
            maths`{${balls - winning} × ${loss}}/${winning}`,
          ),
        ],
        trials: trialOf(meanOf(game), i18n._('Your gain, with the fair prize')),
      });
    },
  },
  {
    id: 'stall',
    title: i18n._('Many plays'),
    make(pick) {
      const cost = pick.whole(2, 3);
      const small = pick.whole(3, 6);
      const large = pick.whole(12, 30, 3);
      const plays = pick.of([36, 72, 108]);
      const game = valued(GAIN, [-cost, small - cost, large - cost], [30 / 36, 5 / 36, 1 / 36]);
      const prizes = 5 * small + large;
      return calculation({
        story: i18n._(
          'You pay {cost} points to roll two fair dice. Two sixes give a prize of {large} points. Any other two equal numbers give {small} points. Anything else gives nothing. You never get back what you paid.',
          { cost, large, small },
        ),
        ask: i18n._(
          'What is your expected gain from {plays} plays, in points? Write a loss as a negative number.',
          { plays },
        ),
        answer: { ...meanOfTotal(game, plays), value: (plays / 36) * prizes - plays * cost },
        hint: i18n._('Two dice have 36 equally likely outcomes. How many of them give each prize?'),
        mistakes: [
          mistake((plays * prizes) / 36, FORGOT_COST),
          mistake(prizes / 36 - cost, REPLIES.onlyOnce),
          mistake(plays * cost - (plays * prizes) / 36, REPLIES.wrongSign),
        ],
        working: [
          line(
            PRIZE_LESS_COST,
            maths`${large} × 1/36 + ${small} × 5/36 − ${cost} = {${prizes - 36 * cost}}/36`,
          ),
          line(STEPS.meansAdd, maths`${plays} × {${prizes - 36 * cost}}/36`),
        ],
      });
    },
  },
];
