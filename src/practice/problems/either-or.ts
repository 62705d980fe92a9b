// Not, and, or: Venn diagrams and the addition rule.

import { A_COUNT, fillIn, mistake, oneOf } from '../../questions/task.ts';
import { i18n } from '../../text/i18n.ts';
import { paragraph } from '../../text/punctuation.ts';
import { amount, box, calculation, trialOf } from '../asking.ts';
import { inPercent, line, maths, written } from '../figures.ts';
import { twoStages } from '../forms/draws.ts';
import { chanceOf } from '../forms/form.ts';
import { inBoth, inEither, inFirst, twoWay } from '../forms/two-way.ts';
import type { ProblemKind } from '../problem.ts';
import { countsFrom, pickCounts, pickPair, pickSurvey, surveyOf } from '../stories.ts';
import { askChanceOf, askChanceOfBoth, INDEPENDENCE, REPLIES, STEPS } from '../wording.ts';

const askEither = (first: string, second: string): string =>
  i18n._('What is the probability of “{first}” or “{second}”, or both?', { first, second });

const lettered = (first: string, second: string): string =>
  i18n._(
    'A student is chosen at random. A is the event “{first}”, and B is the event “{second}”.',
    { first, second },
  );

const EXACTLY_ONE = i18n._('That leaves out the cases where both happen. “Or” includes them.');
const NEEDS_BOTH = i18n._('That is the probability that both happen. One of them is enough.');

export const kinds: ProblemKind[] = [
  {
    id: 'not',
    title: i18n._('The opposite event'),
    make(pick) {
      const survey = pickSurvey(pick);
      const chance = pick.chance(12, 48, 1);
      const form = twoWay(survey, countsFrom(chance, 0, 0));
      const outOfFirst = chanceOf(
        {
          ...form,
          counted: false,
          inWords: (region) => (inFirst(region) ? survey.first.yes : survey.first.no),
        },
        (region) => !inFirst(region),
      );
      return calculation({
        story: i18n._('A student is chosen at random. The probability of “{event}” is {chance}.', {
          event: survey.first.yes,
          chance: written(chance),
        }),
        ask: askChanceOf(survey.first.no),
        answer: { ...outOfFirst, picture: undefined },
        hint: i18n._('Exactly one of these two events must happen.'),
        mistakes: [mistake(chance, REPLIES.opposite)],
        working: [line(STEPS.opposite, maths`1 − ${chance}`)],
      });
    },
  },
  {
    id: 'venn',
    title: i18n._('Fill in a Venn diagram'),
    make(pick) {
      const survey = pickSurvey(pick);
      const form = twoWay(survey, pickCounts(pick), 'venn');
      const { all, firsts, seconds, both, firstOnly, secondOnly, neither } = form;
      const wholeCircle = i18n._(
        'That is the whole circle. Subtract the students who are in both circles.',
      );
      return {
        story: i18n._(
          'Of {all} students, {firsts} are in the group “{first}” and {seconds} are in the group “{second}”. {both} are in both groups.',
          {
            all,
            firsts,
            seconds,
            both,
            first: survey.first.yes,
            second: survey.second.yes,
          },
        ),
        ask: i18n._(
          'Fill in the number of students in each part. The corner is for those in neither group.',
        ),
        ...fillIn(
          form.venn({
            firstOnly: box(amount(A_COUNT, firstOnly), mistake(firsts, wholeCircle)),
            both: box(amount(A_COUNT, both)),
            secondOnly: box(amount(A_COUNT, secondOnly), mistake(seconds, wholeCircle)),
            neither: box(
              amount(A_COUNT, neither),
              mistake(
                all - firsts - seconds,
                i18n._('You subtracted the students in the middle twice.'),
              ),
            ),
          }),
        ),
        hint: i18n._('Start in the middle. Each circle includes the middle.'),
        working: [
          line(
            i18n._('Subtract the middle from each circle.'),
            maths`${firsts} − ${both} = ${firstOnly}; ${seconds} − ${both} = ${secondOnly}`,
          ),
          line(
            i18n._('Everybody else is outside the circles.'),
            maths`${all} − (${firstOnly} + ${both} + ${secondOnly}) = ${neither}`,
          ),
        ],
      };
    },
  },
  {
    id: 'or',
    title: i18n._('One or the other'),
    make(pick) {
      const survey = pickSurvey(pick);
      const form = twoWay(survey, pickCounts(pick), 'venn');
      const { all, firsts, seconds, both, firstOnly, secondOnly } = form;
      return calculation({
        story: surveyOf(all),
        shows: form.venn(),
        ask: askEither(survey.first.yes, survey.second.yes),
        answer: chanceOf(form, inEither),
        hint: i18n._('Count everybody who is inside a circle. Count each student only once.'),
        mistakes: [
          mistake((firsts + seconds) / all, REPLIES.countedTwice),
          mistake((firstOnly + secondOnly) / all, EXACTLY_ONE),
          mistake(both / all, NEEDS_BOTH),
        ],
        working: [
          line(
            STEPS.share,
            maths`{${firstOnly} + ${both} + ${secondOnly}}/${all} = ${firstOnly + both + secondOnly}/${all}`,
          ),
        ],
      });
    },
  },
  {
    id: 'check',
    title: i18n._('Check independence by multiplying'),
    make(pick) {
      const survey = pickSurvey(pick);
      const first = pick.of([0.2, 0.4, 0.6]);
      const second = pick.of([0.3, 0.45, 0.5, 0.7]);
      const shift = pick.of([0, 0, -4, 4]);
      const form = twoWay(survey, countsFrom(first, second, shift), 'venn');
      const both = form.both / form.all;
      const rule = i18n._('Two events are independent exactly when P(A) × P(B) equals P(A and B).');
      return {
        story: paragraph(
          lettered(survey.first.yes, survey.second.yes),
          i18n._('P(A) = {first}, P(B) = {second} and P(A and B) = {both}.', {
            first: written(first),
            second: written(second),
            both: written(both),
          }),
        ),
        ask: INDEPENDENCE.ask(survey),
        ...oneOf(
          shift === 0 ? 'yes' : 'no',
          {
            yes: { says: INDEPENDENCE.yes, reply: rule },
            no: { says: INDEPENDENCE.no, reply: rule },
          },
          'as-given',
        ),
        hint: i18n._('If they were independent, what would the probability of both be?'),
        working: [
          line(rule, maths`${first} × ${second} = ${first * second}`),
          line(shift === 0 ? INDEPENDENCE.equal : INDEPENDENCE.unequal),
        ],
        trials: trialOf(chanceOf(form, inBoth), i18n._('Both')),
      };
    },
  },
  {
    id: 'rule',
    title: i18n._('The addition rule'),
    make(pick) {
      const survey = pickSurvey(pick);
      const both = pick.whole(5, 25, 5);
      const firstOnly = pick.whole(10, 35, 5);
      const secondOnly = pick.whole(10, 35, 5);
      const form = twoWay(
        survey,
        { both, firstOnly, secondOnly, neither: 100 - both - firstOnly - secondOnly },
        'venn',
      );
      const first = form.firsts / 100;
      const second = form.seconds / 100;
      const neither = form.neither / 100;
      return calculation({
        story: i18n._(
          'In a school, {first} of the students are in the group “{one}”, and {second} are in the group “{other}”. {neither} are in neither group. One student is chosen at random.',
          {
            first: inPercent(first),
            second: inPercent(second),
            neither: inPercent(neither),
            one: survey.first.yes,
            other: survey.second.yes,
          },
        ),
        ask: askChanceOfBoth(survey.first.yes, survey.second.yes),
        answer: chanceOf({ ...form, counted: false }, inBoth),
        hint: i18n._(
          'First find the probability of at least one group. Why is it less than the sum of the two?',
        ),
        mistakes: [
          mistake(
            first * second,
            i18n._(
              'You can multiply only if the events are independent. Nothing here says that they are.',
            ),
          ),
          mistake(
            1 - neither,
            i18n._('That is the probability of at least one group. There is one more step.'),
          ),
        ],
        working: [
          line(STEPS.atLeastOne, maths`P(A ∪ B) = 1 − ${neither} = ${1 - neither}`),
          line(
            i18n._(
              'Adding the two groups counts the overlap twice. So the extra amount is the overlap.',
            ),
            maths`P(A ∩ B) = ${first} + ${second} − ${1 - neither}`,
          ),
        ],
      });
    },
  },
  {
    id: 'least',
    title: i18n._('At least one'),
    make(pick) {
      const pair = pickPair(pick);
      const { first, second, chance, ifSo, story } = pair;
      const none = (1 - chance) * (1 - ifSo);
      return calculation({
        story,
        ask: askEither(first.yes, second.yes),
        answer: chanceOf(
          twoStages(pair),
          ([one, other]) => one === first.yes || other === second.yes,
        ),
        hint: STEPS.atLeastOne,
        mistakes: [
          mistake(chance + ifSo, REPLIES.countedTwice),
          mistake(chance * ifSo, NEEDS_BOTH),
          mistake(chance + ifSo - 2 * chance * ifSo, EXACTLY_ONE),
        ],
        working: [
          line(STEPS.none, maths`${1 - chance} × ${1 - ifSo} = ${none}`),
          line(STEPS.opposite, maths`1 − ${none}`),
        ],
      });
    },
  },
];
