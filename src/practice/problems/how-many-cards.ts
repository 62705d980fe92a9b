// Expected value, with no staking.

import { ANY_NUMBER, fillIn, mistake, oneOf } from '../../questions/task.ts';
import { i18n } from '../../text/i18n.ts';
import { paragraph } from '../../text/punctuation.ts';
import { amount, box, calculation, tableOf, trialOf } from '../asking.ts';
import { added, line, maths, sum, written } from '../figures.ts';
import { chanceOf, meanOf } from '../forms/form.ts';
import { meanOfTotal, type Valued, valued } from '../forms/values.ts';
import type { Picker } from '../picker.ts';
import type { ProblemKind } from '../problem.ts';
import { REPLIES, STEPS } from '../wording.ts';

const COUNTS = [
  {
    along: i18n._('People'),
    story: i18n._('X is the number of people in the next car that crosses a bridge.'),
    askTotal: (many: number) =>
      i18n._('How many people do you expect in {many} cars altogether?', { many }),
  },
  {
    along: i18n._('Books'),
    story: i18n._('X is the number of books that the next reader borrows from a library.'),
    askTotal: (many: number) =>
      i18n._('How many books do you expect {many} readers to borrow altogether?', { many }),
  },
];
const VALUES = [1, 2, 3, 4];
const ASK_MEAN = i18n._('What is the expected value of X?');
const X_IS_LIKE = i18n._(
  'An expected value is the mean in the long run. Common values count for more than rare ones.',
);

function pickCount(pick: Picker, parts: number): (typeof COUNTS)[number] & { form: Valued } {
  const count = pick.of(COUNTS);
  // The small numbers are the common ones, as they are in life.
  const chances = pick.chances(VALUES.length, parts).sort((a, b) => b - a);
  return { ...count, form: valued(count.along, VALUES, chances) };
}

export const kinds: ProblemKind[] = [
  {
    id: 'gap',
    title: i18n._('A missing probability'),
    make(pick) {
      const { along, story, form } = pickCount(pick, 20);
      const missing = pick.of(VALUES);
      const known = form.chances.filter((_, at) => VALUES[at] !== missing);
      return calculation({
        story,
        shows: tableOf(
          [along, VALUES],
          [
            i18n._('Probability'),
            form.chances.map((chance, at) => (VALUES[at] === missing ? '?' : chance)),
          ],
        ),
        ask: i18n._('What is the missing probability?'),
        answer: chanceOf(form, (value) => value === missing),
        hint: i18n._('The table lists everything that can happen.'),
        mistakes: [mistake(sum(known), i18n._('That is the sum of the others. How much is left?'))],
        working: [line(i18n._('All the probabilities add up to 1.'), maths`1 − (${added(known)})`)],
      });
    },
  },
  {
    id: 'table',
    title: i18n._('An expected value, step by step'),
    make(pick) {
      const { along, story, form } = pickCount(pick, 10);
      const mean = meanOf(form);
      const products = VALUES.map((value, at) => value * form.chances[at]);
      const rows = VALUES.map(
        (value, at) =>
          [written(value), [form.chances[at], box(amount(ANY_NUMBER, products[at]))]] as const,
      );
      const lastBox = box(mean, mistake(mean.value / VALUES.length, REPLIES.dividedAgain));
      return {
        story,
        ask: i18n._('Fill in the table. Its total is the expected value of X.'),
        ...fillIn({
          ...tableOf([along, [i18n._('Probability'), i18n._('Value × probability')]], ...rows, [
            i18n._('In all'),
            [1, lastBox],
          ]),
          total: true,
        }),
        hint: STEPS.expectedValue,
        working: [
          line(
            i18n._('Multiply each value by its probability.'),
            VALUES.map((value, at) => maths`${value} × ${form.chances[at]} = ${products[at]}`).join(
              '; ',
            ),
          ),
          line(i18n._('Add the results.'), maths`E(X) = ${added(products)} = ${mean.value}`),
        ],
        trials: trialOf(mean, along, VALUES.length),
      };
    },
  },
  {
    id: 'mean',
    title: i18n._('An expected value'),
    make(pick) {
      const { story, form } = pickCount(pick, 20);
      const answer = meanOf(form);
      return calculation({
        story,
        shows: form.table(),
        ask: ASK_MEAN,
        answer,
        hint: X_IS_LIKE,
        mistakes: [
          mistake(sum(VALUES) / VALUES.length, REPLIES.plainMean),
          mistake(
            VALUES[0],
            i18n._('That is the most likely value. The expected value is a mean.'),
          ),
          mistake(answer.value / VALUES.length, REPLIES.dividedAgain),
          mistake(
            Math.round(answer.value),
            i18n._(
              'Do not round to a whole number. An expected value need not be a value that can happen.',
            ),
          ),
        ],
        working: [line(STEPS.expectedValue, `E(X) = ${form.products}`)],
      });
    },
  },
  {
    id: 'sense',
    title: i18n._('What an expected value means'),
    make(pick) {
      const { along, story, form } = pickCount(pick, 10);
      const expected = meanOf(form);
      const above = chanceOf(form, (value) => value > expected.value).value;
      // Otherwise one of the wrong options would be true.
      if (Number.isInteger(expected.value) || Math.abs(above - 0.5) < 0.05) return undefined;
      const mean = written(expected.value);
      return {
        story: paragraph(story, i18n._('The expected value of X is {mean}.', { mean })),
        ask: i18n._('What does that tell you?'),
        ...oneOf('long-run', {
          'long-run': {
            says: i18n._('The mean of many values of X will be close to {mean}.', { mean }),
          },
          likely: {
            says: i18n._('The most likely value of X is {mean}.', { mean }),
            reply: i18n._('X is always a whole number, so it is never {mean}.', { mean }),
          },
          half: {
            says: i18n._('Half of the values of X will be above {mean}.', { mean }),
            reply: i18n._(
              'That describes the median. The mean need not have half of the values on each side.',
            ),
          },
        }),
        hint: i18n._('Think of recording X a thousand times.'),
        working: [line(X_IS_LIKE)],
        trials: trialOf(expected, along),
      };
    },
  },
  {
    id: 'total',
    title: i18n._('An expected total'),
    make(pick) {
      const { along, story, askTotal, form } = pickCount(pick, 20);
      const many = pick.whole(20, 80, 20);
      const mean = meanOf(form).value;
      const counts = form.chances.map((chance) => Math.round(100 * chance));
      const shares = VALUES.map((value, at) => maths`${value} × ${counts[at]}`).join(' + ');
      return calculation({
        story: paragraph(
          story,
          i18n._('The table shows 100 earlier values. Use their shares as probabilities.'),
        ),
        shows: tableOf([along, VALUES], [i18n._('How many'), counts]),
        ask: askTotal(many),
        answer: meanOfTotal(form, many),
        hint: i18n._('First find the expected value for just one.'),
        mistakes: [
          mistake(mean, REPLIES.onlyOnce),
          mistake((many * sum(VALUES)) / VALUES.length, REPLIES.plainMean),
        ],
        working: [
          line(STEPS.expectedValue, maths`E(X) = {${shares}}/100 = ${mean}`),
          line(STEPS.meansAdd, maths`${many} × ${mean}`),
        ],
      });
    },
  },
];
