// The two errors of a test, and its power.

import { A_CHANCE, mistake, oneOf } from '../../questions/task.ts';
import { i18n } from '../../text/i18n.ts';
import { paragraph } from '../../text/punctuation.ts';
import { calculation, trialOf } from '../asking.ts';
import { inPercent, line, maths, written } from '../figures.ts';
import { meanOf } from '../forms/form.ts';
import { repeated, upperTail } from '../forms/repeats.ts';
import type { ProblemKind } from '../problem.ts';
import { IN_WORDS } from '../stored.ts';
import { pickClaim } from '../stories.ts';
import { criticalValue, LEVEL, printedTails, tailTable } from '../tails.ts';
import type { Trial } from '../trial.ts';
import { HEADS, REPLIES, STEPS } from '../wording.ts';

const POWER = i18n._(
  'The power is the probability that the test finds an effect that is really there.',
);
const ASK_POWER = i18n._('What is the power of the test?');
const IS_THE_LEVEL = i18n._(
  'That is the probability of a false alarm. For the power, use the true probability.',
);
const IS_A_MISS = i18n._('That is the probability of missing the effect.');

const CASES = [
  {
    key: 'alarm',
    story: i18n._('A medicine does nothing. A test finds significant evidence that it works.'),
  },
  {
    key: 'miss',
    story: i18n._('A medicine really works. A test does not find enough evidence that it works.'),
  },
  {
    key: 'right',
    story: i18n._('A medicine does nothing. A test does not find enough evidence that it works.'),
  },
] as const;

export const kinds: ProblemKind[] = [
  {
    id: 'errors',
    title: i18n._('Two kinds of error'),
    make(pick) {
      const { key, story } = pick.of(CASES);
      const meanings = {
        alarm: i18n._('A false alarm is finding an effect that is not there.'),
        miss: i18n._('A miss is not finding an effect that is there.'),
        right: i18n._('There is no error when the result of the test agrees with the truth.'),
      };
      return {
        story,
        ask: i18n._('What has happened?'),
        ...oneOf(
          key,
          {
            alarm: { says: i18n._('A false alarm (Type I error)'), reply: meanings.alarm },
            miss: { says: i18n._('A miss (Type II error)'), reply: meanings.miss },
            right: { says: i18n._('No error'), reply: meanings.right },
          },
          'as-given',
        ),
        hint: i18n._('Is there really an effect? Did the test find one?'),
        working: [line(meanings[key])],
      };
    },
  },
  {
    id: 'missed',
    title: i18n._('How many are missed?'),
    make(pick) {
      const power = pick.chance(30, 85);
      const studies = pick.whole(20, 100, 20);
      return calculation({
        story: i18n._(
          'A medicine really works. {studies} independent studies test it, at the 5% level. Each has a power of {power}.',
          { studies, power: inPercent(power) },
        ),
        ask: i18n._('How many of the studies do you expect to miss the effect, on average?'),
        answer: meanOf(repeated(i18n._('Studies that miss it'), studies, 1 - power)),
        hint: POWER,
        mistakes: [
          mistake(studies * power, REPLIES.theOthers),
          mistake(
            studies * LEVEL,
            i18n._('The 5% is for false alarms. Here the effect is real, so use the power.'),
          ),
        ],
        working: [line(STEPS.expectedCount, maths`${studies} × (1 − ${power})`)],
      });
    },
  },
  {
    id: 'coin',
    title: i18n._('The power of a small test'),
    make(pick) {
      const tosses = pick.whole(5, 7);
      const chance = pick.chance(60, 90);
      return calculation({
        story: i18n._(
          'You toss a coin {tosses} times. Your test says that the coin is not fair only if every toss is heads. In truth, this coin gives heads with probability {chance}.',
          { tosses, chance: written(chance) },
        ),
        ask: ASK_POWER,
        answer: upperTail(HEADS, tosses, chance, tosses),
        hint: POWER,
        mistakes: [
          mistake(0.5 ** tosses, IS_THE_LEVEL),
          mistake(1 - chance ** tosses, IS_A_MISS),
          mistake(chance, REPLIES.onlyOnce),
        ],
        working: [line(STEPS.independent, maths`${chance}^${tosses}`)],
      });
    },
  },
  {
    id: 'more',
    title: i18n._('How to get more power'),
    make(pick) {
      const tosses = pick.of([20, 30, 40]);
      const chance = pick.of([0.6, 0.65]);
      const trialWith = (many: number): Trial[] => {
        const critical = printedTails(many, 0.5).findIndex((tail) => tail < LEVEL);
        return trialOf(
          upperTail(HEADS, many, chance, critical),
          i18n._('The power with {many} tosses', { many }),
        );
      };
      return {
        story: i18n._(
          'A coin gives heads with probability {chance}. A test at the 5% level, with {tosses} tosses, often misses that the coin is not fair.',
          { chance: written(chance), tosses },
        ),
        ask: i18n._('Which change gives more power, and still keeps false alarms at 5% or less?'),
        ...oneOf('larger', {
          larger: { says: i18n._('Toss the coin {many} times', { many: 4 * tosses }) },
          looser: {
            says: i18n._('Use the 10% level'),
            reply: i18n._('That gives more power, but also more false alarms.'),
          },
          stricter: {
            says: i18n._('Use the 1% level'),
            reply: i18n._('That gives fewer false alarms, but also less power.'),
          },
        }),
        hint: i18n._(
          'Changing the level trades one kind of error for the other. What else can you change?',
        ),
        working: [
          line(
            i18n._(
              'With more tosses, the share of heads varies less. A real difference is then easier to see.',
            ),
          ),
        ],
        trials: [tosses, 4 * tosses].flatMap(trialWith),
      };
    },
  },
  {
    id: 'power',
    title: i18n._('Power from a table'),
    make(pick) {
      const claim = pickClaim(pick);
      const usual = pick.chance(20, 40, 10);
      const truth = usual + pick.chance(15, 25);
      const trials = pick.of([20, 25, 30]);
      const ifUsual = printedTails(trials, usual);
      const ifTrue = printedTails(trials, truth);
      const critical = criticalValue(ifUsual);
      if (!critical) return undefined;
      const heading = (chance: number): string => `P(X ≥ k)\np = ${written(chance)}`;
      return calculation({
        story: paragraph(
          claim.usual(inPercent(usual)),
          claim.hope,
          claim.willTry(trials),
          claim.namesX,
          i18n._(
            'The test is one-tailed, at the 5% level. In truth, the probability is now {truth}.',
            { truth: inPercent(truth) },
          ),
        ),
        shows: tailTable(critical - pick.whole(1, 3), {
          [heading(usual)]: ifUsual,
          [heading(truth)]: ifTrue,
        }),
        ask: ASK_POWER,
        // Either two figures or the calculator's many are right, as well as the table's three.
        answer: {
          ...upperTail(claim.counted, trials, truth, critical),
          value: ifTrue[critical],
          range: { ...A_CHANCE, within: 0.005 },
        },
        hint: i18n._('Use one column to find the critical region. Then use the other.'),
        mistakes: [
          mistake(ifUsual[critical], IS_THE_LEVEL),
          mistake(1 - ifTrue[critical], IS_A_MISS),
          mistake(ifTrue[critical - 1], i18n._('That row is not in the critical region.')),
        ],
        working: [
          line(STEPS.critical, maths`P(X ≥ ${critical}) = ${ifUsual[critical]} < ${LEVEL}`),
          line(i18n._('Read the same row in the column of the true probability.')),
        ],
      });
    },
  },
  {
    id: IN_WORDS,
    title: i18n._('Correct a report'),
    make: (pick) => ({
      kind: 'text',
      story: i18n._(
        'A study of {people} people finds no significant effect of a medicine. A report says: “This shows that the medicine does nothing.”',
        { people: pick.whole(10, 18) },
      ),
      ask: i18n._('What is wrong with the report? Write a better sentence.'),
      model: i18n._(
        'Such a small study has little power, so it could easily miss a real effect. A better sentence is: “The study did not find enough evidence that the medicine works.”',
      ),
    }),
  },
];
