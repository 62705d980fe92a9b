// Variance, totals and the normal curve.

import type { Blank } from '../../questions/diagram.ts';
import { A_CHANCE, A_COUNT, ANY_NUMBER, fillIn, mistake } from '../../questions/task.ts';
import { normalTail } from '../../stats/tails.ts';
import { i18n } from '../../text/i18n.ts';
import { decimal } from '../../text/numbers.ts';
import { paragraph } from '../../text/punctuation.ts';
import { amount, box, calculation, tableOf, trialOf } from '../asking.ts';
import { equals, factor, line, maths, written } from '../figures.ts';
import { chanceOf, meanOf, spreadOf } from '../forms/form.ts';
import { totalAbove, totalSpread } from '../forms/normal.ts';
import { repeated } from '../forms/repeats.ts';
import { spreadOfTotal, valued } from '../forms/values.ts';
import type { ProblemKind } from '../problem.ts';
import { HEADS, REPLIES, STEPS } from '../wording.ts';

const VARIANCES_ADD = i18n._(
  'For independent results, add the variances. The standard deviation is the square root of the variance.',
);
const ADDED_SPREADS = i18n._(
  'Standard deviations do not add, because high and low results partly cancel. Variances add.',
);
const ASK_SPREAD = i18n._('What is the standard deviation of the total?');
const DISTANCES = [0.5, 1, 1.5, 2, 2.5];
const TABLE_DECIMALS = 4;

export const kinds: ProblemKind[] = [
  {
    id: 'sd',
    title: i18n._('A standard deviation'),
    make(pick) {
      const form = valued(
        i18n._('Points'),
        [0, pick.whole(1, 2), pick.whole(3, 5)],
        pick.chances(3, 10),
      );
      const mean = meanOf(form).value;
      const answer = spreadOf(form);
      const variance = answer.value ** 2;
      const squares = form.values
        .map((value, at) => maths`${factor(value - mean)}^2 × ${form.chances[at]}`)
        .join(' + ');
      const rule = i18n._(
        'Square each value’s distance from the mean. The expected value of those squares is the variance.',
      );
      return calculation({
        story: i18n._('The table shows the points that one turn of a board game can give.'),
        shows: form.table(),
        ask: i18n._('What is the standard deviation of the points?'),
        answer,
        hint: rule,
        mistakes: [
          mistake(variance, REPLIES.noRoot),
          mistake(
            Math.sqrt(variance + mean ** 2),
            i18n._('Measure each value from the mean, not from 0.'),
          ),
        ],
        working: [
          line(STEPS.expectedValue, maths`E(X) = ${form.products} = ${mean}`),
          line(rule, `Var(X) = ${squares} ${equals(variance)}`),
          line(i18n._('Take the square root.'), maths`√${variance}`),
        ],
      });
    },
  },
  {
    id: 'two',
    title: i18n._('Add two results'),
    make(pick) {
      const [first, second] = pick.of([
        [3, 4],
        [4, 3],
        [6, 8],
        [8, 6],
        [5, 12],
        [9, 12],
      ]);
      const means = [first, second].map((sd) => 5 * sd + pick.whole(0, 10, 5));
      return calculation({
        story: i18n._(
          'A journey has two parts, whose times are independent. The first takes {firstMean} minutes on average, with standard deviation {first}. The second takes {secondMean} minutes, with standard deviation {second}.',
          {
            first,
            second,
            firstMean: means[0],
            secondMean: means[1],
          },
        ),
        ask: ASK_SPREAD,
        answer: amount(ANY_NUMBER, Math.hypot(first, second)),
        hint: VARIANCES_ADD,
        mistakes: [
          mistake(first + second, ADDED_SPREADS),
          mistake(first ** 2 + second ** 2, REPLIES.noRoot),
        ],
        working: [
          line(VARIANCES_ADD, maths`√{${first}^2 + ${second}^2} = √${first ** 2 + second ** 2}`),
        ],
        trials: [totalSpread([first, second].map((sd, at) => ({ sd, mean: means[at] })))],
      });
    },
  },
  {
    id: 'many',
    title: i18n._('Add many results'),
    make(pick) {
      const spread = pick.whole(2, 5);
      const middle = spread + pick.whole(1, 4);
      const turns = pick.of([9, 16, 25, 36]);
      const turn = valued(i18n._('Points'), [middle - spread, middle + spread], [0.5, 0.5]);
      return calculation({
        story: i18n._(
          'One turn of a board game gives {low} or {high} points, with equal probability. So its standard deviation is {spread}. You add the points of {turns} independent turns.',
          {
            low: middle - spread,
            high: middle + spread,
            spread,
            turns,
          },
        ),
        ask: ASK_SPREAD,
        answer: spreadOfTotal(turn, turns),
        hint: VARIANCES_ADD,
        mistakes: [
          mistake(turns * spread, ADDED_SPREADS),
          mistake(turns * spread ** 2, REPLIES.noRoot),
          mistake(
            spread / Math.sqrt(turns),
            i18n._('That is for the mean of the turns. The question is about their total.'),
          ),
        ],
        working: [line(VARIANCES_ADD, maths`√{${turns} × ${spread}^2} = √${turns * spread ** 2}`)],
      });
    },
  },
  {
    id: 'range',
    title: i18n._('Where most totals fall'),
    make(pick) {
      const tosses = pick.of([64, 100, 144, 196, 256, 400]);
      const mean = tosses / 2;
      const spread = Math.sqrt(tosses) / 2;
      const oneSpread = i18n._('That is one standard deviation from the mean. You need two.');
      const endAt = (side: number): Blank =>
        box(amount(A_COUNT, mean + 2 * side * spread), mistake(mean + side * spread, oneSpread));
      const inside = chanceOf(
        repeated(HEADS, tosses, 0.5),
        (heads) => Math.abs(heads - mean) <= 2 * spread,
      );
      return {
        story: i18n._(
          'You toss a fair coin {tosses} times, and count the heads. For one toss, the variance of that count is {variance}. About 95% of a normal curve is within 2 standard deviations of its mean.',
          { tosses, variance: written(0.25) },
        ),
        ask: i18n._('Between which two numbers will the count be, about 95% of the time?'),
        ...fillIn(
          tableOf(['', [i18n._('Lower end'), i18n._('Upper end')]], [HEADS, [endAt(-1), endAt(1)]]),
        ),
        hint: VARIANCES_ADD,
        working: [
          line(VARIANCES_ADD, maths`√{${tosses} × ${0.25}} = ${spread}`),
          line(
            i18n._('Go two standard deviations to each side of the mean.'),
            maths`${mean} − 2 × ${spread} = ${mean - 2 * spread}; ${mean} + 2 × ${spread} = ${mean + 2 * spread}`,
          ),
        ],
        trials: trialOf(inside, i18n._('The count is within two standard deviations')),
      };
    },
  },
  {
    id: 'load',
    title: i18n._('Use the normal curve'),
    make(pick) {
      const boxes = pick.of([16, 25, 36]);
      const mean = pick.whole(20, 40, 5);
      const sd = pick.of([2, 4]);
      const distance = pick.of(DISTANCES.slice(1));
      const spread = sd * Math.sqrt(boxes);
      const limit = boxes * mean + distance * spread;
      const tail = Number(normalTail(distance).toFixed(TABLE_DECIMALS));
      return calculation({
        story: paragraph(
          i18n._(
            'A van carries {boxes} boxes. Their masses are independent, with mean {mean} kg and standard deviation {sd} kg.',
            { boxes, mean, sd },
          ),
          i18n._(
            'The table gives the share of a normal curve that is more than z standard deviations above its mean.',
          ),
        ),
        shows: {
          kind: 'table',
          head: ['z', 'P(Z > z)'],
          rows: DISTANCES.map((z) => [written(z), decimal(normalTail(z), TABLE_DECIMALS)]),
        },
        ask: i18n._('Estimate the probability that the total mass is more than {limit} kg.', {
          limit: written(limit),
        }),
        answer: amount(A_CHANCE, tail),
        hint: i18n._(
          'Find the mean and the standard deviation of the total. How many standard deviations above the mean is the limit?',
        ),
        mistakes: [
          mistake(1 - tail, REPLIES.opposite),
          mistake(2 * tail, i18n._('That is both tails. Only a heavy total counts.')),
        ],
        working: [
          line(VARIANCES_ADD, maths`√{${boxes} × ${sd}^2} = ${spread}`),
          line(
            i18n._('Find how many standard deviations the limit is above the mean.'),
            maths`z = {${limit} − ${boxes} × ${mean}}/${spread} = ${distance}`,
          ),
          line(
            i18n._(
              'A total of many independent results is close to a normal curve, so read the table.',
            ),
          ),
        ],
        trials: [
          totalAbove(
            Array.from({ length: boxes }, () => ({ mean, sd })),
            limit,
          ),
        ],
      });
    },
  },
];
