// Bayes' rule, by counting cases and by a tree.

import { A_CHANCE, A_COUNT, fillIn, mistake } from '../../questions/task.ts';
import { i18n } from '../../text/i18n.ts';
import { paragraph } from '../../text/punctuation.ts';
import { amount, box, calculation, trialOf } from '../asking.ts';
import { backwards } from '../backwards.ts';
import { inPercent, line, lowestTerms, maths, written } from '../figures.ts';
import { type TwoStages, twoStages } from '../forms/draws.ts';
import { chanceOf } from '../forms/form.ts';
import { inFirst, inSecond, type TwoWay, twoWay } from '../forms/two-way.ts';
import type { Picker } from '../picker.ts';
import type { ProblemKind } from '../problem.ts';
import { askChanceGiven, BLUE, RED, REPLIES, STEPS } from '../wording.ts';

type Chances = Record<'chance' | 'ifSo' | 'ifNot', string>;

const SCREENINGS = [
  {
    first: { yes: i18n._('Ill'), no: i18n._('Healthy') },
    second: { yes: i18n._('Positive test'), no: i18n._('Negative test') },
    tell: (chances: Chances) =>
      i18n._(
        '{chance} of people have an illness. A test is positive for {ifSo} of the ill people, and for {ifNot} of the healthy people.',
        chances,
      ),
  },
  {
    first: { yes: i18n._('Faulty'), no: i18n._('Not faulty') },
    second: { yes: i18n._('Alarm'), no: i18n._('No alarm') },
    tell: (chances: Chances) =>
      i18n._(
        '{chance} of the phones from a factory are faulty. A machine gives an alarm for {ifSo} of the faulty phones, and for {ifNot} of the others.',
        chances,
      ),
  },
];
const CASES = 1000;

type Screening = TwoStages & { story: string };

function pickScreening(pick: Picker): Screening & { counted: TwoWay } {
  const { first, second, tell } = pick.of(SCREENINGS);
  const chance = pick.of([0.02, 0.04, 0.06, 0.1]);
  const ifSo = pick.chance(80, 95);
  const ifNot = pick.chance(5, 15);
  const story = tell({ chance: inPercent(chance), ifSo: inPercent(ifSo), ifNot: inPercent(ifNot) });
  const firsts = Math.round(CASES * chance);
  const both = Math.round(firsts * ifSo);
  const secondOnly = Math.round((CASES - firsts) * ifNot);
  const counts = {
    both,
    firstOnly: firsts - both,
    secondOnly,
    neither: CASES - firsts - secondOnly,
  };
  return { first, second, chance, ifSo, ifNot, story, counted: twoWay({ first, second }, counts) };
}

export const kinds: ProblemKind[] = [
  {
    id: 'read',
    title: i18n._('How many alarms are true?'),
    make(pick) {
      const { first, second, story, counted } = pickScreening(pick);
      const { both, firsts, seconds, all } = counted;
      return calculation({
        story: paragraph(
          story,
          i18n._('The table shows {cases} typical cases. One is chosen at random.', {
            cases: written(all),
          }),
        ),
        shows: counted.table(),
        ask: askChanceGiven(first.yes, second.yes),
        answer: chanceOf(counted, inFirst, inSecond),
        hint: i18n._('You need only one column of the table.'),
        mistakes: [
          mistake(both / firsts, REPLIES.reversed),
          mistake(both / all, REPLIES.byEverybody),
        ],
        working: [line(STEPS.onlyThatGroup, maths`${both}/${seconds}`)],
      });
    },
  },
  {
    id: 'cases',
    title: i18n._('Turn percentages into cases'),
    make(pick) {
      const { first, second, ifSo, ifNot, story, counted } = pickScreening(pick);
      const { both, firstOnly, secondOnly, neither, firsts, all } = counted;
      const ofAll = i18n._('Take the percentage of this row’s total, not of all the cases.');
      return {
        story,
        ask: i18n._('Fill in the table for {cases} typical cases.', { cases: written(all) }),
        ...fillIn(
          counted.table({
            both: box(amount(A_COUNT, both), mistake(Math.round(all * ifSo), ofAll)),
            firstOnly: box(amount(A_COUNT, firstOnly)),
            secondOnly: box(amount(A_COUNT, secondOnly), mistake(Math.round(all * ifNot), ofAll)),
            neither: box(amount(A_COUNT, neither)),
          }),
        ),
        hint: i18n._('Take one row at a time. Its two numbers add up to its total.'),
        working: [
          line(
            ofAll,
            maths`${ifSo} × ${firsts} = ${both}; ${ifNot} × ${all - firsts} = ${secondOnly}`,
          ),
          line(
            i18n._('The rest of each row goes in the other column.'),
            maths`${firsts} − ${both} = ${firstOnly}; ${all - firsts} − ${secondOnly} = ${neither}`,
          ),
        ],
        trials: trialOf(
          chanceOf(counted, inFirst, inSecond),
          i18n._('“{event}”, given “{given}”', { event: first.yes, given: second.yes }),
        ),
      };
    },
  },
  {
    id: 'bags',
    title: i18n._('Which bag was it?'),
    make(pick) {
      const inA = pick.whole(6, 9);
      const inB = pick.whole(2, 5);
      return backwards({
        story: i18n._(
          'Two bags each have 10 balls. Bag A has {inA} red balls, and bag B has {inB}. The other balls are blue. A friend chooses a bag with a fair coin, and takes one ball from it.',
          { inA, inB },
        ),
        first: { yes: i18n._('Bag A'), no: i18n._('Bag B') },
        second: { yes: RED, no: BLUE },
        chance: 0.5,
        ifSo: inA / 10,
        ifNot: inB / 10,
      });
    },
  },
  {
    id: 'ratio',
    title: i18n._('Update a ratio'),
    make(pick) {
      const others = pick.of([4, 9, 14, 19]);
      const times = pick.of([2, 3, 6, 8]);
      const first = { yes: i18n._('Unwanted'), no: i18n._('Wanted') };
      const second = { yes: i18n._('Says “free”'), no: i18n._('Does not say “free”') };
      // The story gives only the ratio of the two chances, and the answer needs no more.
      const form = twoStages({
        first,
        second,
        chance: 1 / (others + 1),
        ifSo: times / 10,
        ifNot: 1 / 10,
      });
      const { trials } = chanceOf(
        form,
        ([kind]) => kind === first.yes,
        ([, word]) => word === second.yes,
      );
      return calculation({
        story: i18n._(
          'For every unwanted message, you get {others} wanted ones. The word “free” is {times} times as likely in an unwanted message as in a wanted one. A new message says “free”.',
          { others, times },
        ),
        ask: i18n._('What is the probability that it is unwanted?'),
        answer: {
          range: A_CHANCE,
          value: times / (times + others),
          fraction: lowestTerms(times, times + others),
          trials,
        },
        hint: i18n._(
          'Start with the ratio of unwanted to wanted. The evidence multiplies its first number.',
        ),
        mistakes: [
          mistake(times / others, REPLIES.byTheRest),
          mistake(times / (times + 1), i18n._('That forgets that most messages are wanted.')),
          mistake(1 / (others + 1), REPLIES.beforeEvidence),
        ],
        working: [
          line(
            i18n._(
              'The ratio of unwanted to wanted was 1 to {others}. Now it is {times} to {others}.',
              { others, times },
            ),
            maths`${times}/{${times} + ${others}} = ${times}/${times + others}`,
          ),
        ],
      });
    },
  },
  {
    id: 'bayes',
    title: i18n._('Bayes’ rule'),
    make: (pick) => backwards(pickScreening(pick)),
  },
];
