// False alarms, many tests, and stopping when the result looks good.

import { A_CHANCE, mistake, oneOf } from '../../questions/task.ts';
import { i18n } from '../../text/i18n.ts';
import { paragraph } from '../../text/punctuation.ts';
import { amount, calculation, tableOf, trialOf } from '../asking.ts';
import { added, equals, inPercent, line, maths, sum, written } from '../figures.ts';
import { bag, type Path, timesIn } from '../forms/draws.ts';
import { chanceOf, meanOf } from '../forms/form.ts';
import { alarmWithin } from '../forms/normal.ts';
import { repeated } from '../forms/repeats.ts';
import type { ProblemKind } from '../problem.ts';
import { spinnerOf } from '../stories.ts';
import { BLUE, CONCLUDE, RED, REPLIES, STEPS } from '../wording.ts';

const FALSE_ALARMS = i18n._('False alarms');

const uselessDrinks = (tests: number, level: number): string =>
  i18n._(
    'A company tests {tests} drinks, to see if they improve memory. In truth none of them does. The tests are independent, and each has a significance level of {level}.',
    { tests, level: inPercent(level) },
  );

/** The spins up to the one at which red is first ahead, or all of them. */
function untilAhead(path: Path): Path {
  const ahead = path.findIndex((_, at) => 2 * timesIn(path.slice(0, at + 1), RED) > at + 1);
  return ahead < 0 ? path : path.slice(0, ahead + 1);
}

export const kinds: ProblemKind[] = [
  {
    id: 'alarms',
    title: i18n._('How many false alarms?'),
    make(pick) {
      const tests = pick.whole(40, 200, 20);
      const level = pick.of([0.05, 0.05, 0.1]);
      return calculation({
        story: uselessDrinks(tests, level),
        ask: i18n._('How many significant results do you expect, on average?'),
        answer: meanOf(repeated(FALSE_ALARMS, tests, level)),
        hint: i18n._(
          'The significance level is the probability of a false alarm, when there is nothing to find.',
        ),
        mistakes: [
          mistake(0, i18n._('Even when nobody makes a mistake, some samples are unlucky.')),
          mistake(tests * (1 - level), REPLIES.theOthers),
        ],
        working: [line(STEPS.expectedCount, maths`${tests} × ${level}`)],
      });
    },
  },
  {
    id: 'many',
    title: i18n._('Many tests'),
    make(pick) {
      const tests = pick.whole(4, 16);
      const level = pick.of([0.05, 0.05, 0.1]);
      const none = (1 - level) ** tests;
      return calculation({
        story: uselessDrinks(tests, level),
        ask: i18n._('What is the probability of at least one significant result?'),
        answer: chanceOf(repeated(FALSE_ALARMS, tests, level), (alarms) => alarms > 0),
        hint: STEPS.atLeastOne,
        mistakes: [
          mistake(level, REPLIES.onlyOnce),
          mistake(tests * level, REPLIES.countedTwice),
          mistake(none, REPLIES.opposite),
        ],
        working: [
          line(STEPS.none, maths`${1 - level}^${tests} ${equals(none)}`),
          line(STEPS.opposite, maths`1 − ${1 - level}^${tests}`),
        ],
      });
    },
  },
  {
    id: 'looks',
    title: i18n._('Looking again and again'),
    make(pick) {
      const studies = 1000;
      // These are close to what four evenly spaced looks at the 5% level give.
      const alarms = [50, 33, 24, 19].map((usual) => usual + pick.whole(-5, 5));
      return calculation({
        story: i18n._(
          'A computer simulates {studies} studies of a drink that does nothing. Each study tests its data so far at the end of each week, at the 5% level. It stops at its first significant result.',
          { studies: written(studies) },
        ),
        shows: tableOf([i18n._('Week'), [1, 2, 3, 4]], [i18n._('Studies that stop'), alarms]),
        ask: i18n._('Estimate the probability that such a study gives a false alarm.'),
        answer: amount(A_CHANCE, sum(alarms) / studies),
        hint: i18n._('The drink does nothing, so every study that stops is a false alarm.'),
        mistakes: [
          mistake(0.05, i18n._('That is true only for a study that looks once.')),
          mistake(0.2, REPLIES.countedTwice),
        ],
        working: [line(STEPS.share, maths`{${added(alarms)}}/${studies}`)],
        trials: [
          {
            ...alarmWithin(alarms.length),
            name: i18n._('More studies give a better estimate than the table can'),
          },
        ],
      });
    },
  },
  {
    id: 'stop',
    title: i18n._('Stop when it looks good'),
    make(pick) {
      const parts = pick.of([4, 5, 8, 10]);
      const red = pick.whole(2, Math.floor(parts / 2));
      const spins = bag({ [RED]: red, [BLUE]: parts - red }, 3);
      const form = { ...spins, inWords: (path: Path) => spins.inWords(untilAhead(path)) };
      const endsAhead = (path: Path): boolean => 2 * timesIn(path, RED) > path.length;
      return calculation({
        story: paragraph(
          spinnerOf(parts, red),
          i18n._(
            'Leo wants to show that red is more likely. He spins up to 3 times, and stops as soon as he has more reds than blues.',
          ),
        ),
        ask: i18n._('What is the probability that he ends with more reds than blues?'),
        answer: chanceOf(form, (path) => endsAhead(untilAhead(path))),
        hint: i18n._('Draw a tree, and end a path as soon as red is ahead.'),
        mistakes: [
          mistake(
            chanceOf(spins, endsAhead).value,
            i18n._('That is for somebody who always spins 3 times. Leo stops when he is ahead.'),
          ),
          mistake(red / parts, REPLIES.onePath),
        ],
        working: [
          line(
            i18n._('Two paths end with red ahead: red at once, or blue and then two reds.'),
            maths`${red}/${parts} + ${parts - red}/${parts} × ${red}/${parts} × ${red}/${parts}`,
          ),
        ],
      });
    },
  },
  {
    id: 'share',
    title: i18n._('Allow for many tests'),
    make(pick) {
      const tests = pick.of([5, 10, 20]);
      const level = 0.05 / tests;
      const pValue = pick.of([0.001, 0.002, 0.02, 0.03]);
      const passes = i18n._('The p-value is below the level for one test.');
      const fails = i18n._('The p-value is below 5%, but it is not below the level for one test.');
      return {
        story: i18n._(
          'A company tests {tests} drinks, to see if they improve memory. To keep the probability of any false alarm at 5% or less, it shares the 5% equally among the tests. The best drink has a p-value of {p}.',
          { tests, p: written(pValue) },
        ),
        ask: CONCLUDE,
        ...oneOf(pValue < level ? 'evidence' : 'unclear', {
          evidence: {
            says: i18n._('There is evidence that this drink improves memory.'),
            reply: fails,
          },
          unclear: {
            says: i18n._('There is not enough evidence that this drink improves memory.'),
            reply: passes,
          },
          none: {
            says: i18n._('This proves that no drink improves memory.'),
            reply: REPLIES.noProof,
          },
        }),
        hint: i18n._('Find the significance level for one test.'),
        working: [
          line(
            i18n._('Find the significance level for one test.'),
            maths`${0.05}/${tests} = ${level}`,
          ),
          line(pValue < level ? passes : fails),
        ],
        trials: trialOf(
          chanceOf(repeated(FALSE_ALARMS, tests, pValue), (alarms) => alarms > 0),
          i18n._('Some drink gets so small a p-value, when none of them works'),
        ),
      };
    },
  },
];
