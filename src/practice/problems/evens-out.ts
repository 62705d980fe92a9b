// Relative frequency, expected counts and the law of large numbers.

import type { Blank } from '../../questions/diagram.ts';
import { A_CHANCE, A_COUNT, A_PERCENTAGE, fillIn, mistake } from '../../questions/task.ts';
import { i18n } from '../../text/i18n.ts';
import { amount, box, calculation, tableOf, trialOf } from '../asking.ts';
import { added, line, maths, sum, written } from '../figures.ts';
import { meanOf } from '../forms/form.ts';
import { repeated } from '../forms/repeats.ts';
import type { ProblemKind } from '../problem.ts';
import { spinnerOf } from '../stories.ts';
import { paragraph } from '../../text/punctuation.ts';
import { HEADS, RED, REPLIES, STEPS } from '../wording.ts';

const ESTIMATE = i18n._(
  'Divide the times that it happened by all the trials. This share is the relative frequency.',
);

export const kinds: ProblemKind[] = [
  {
    id: 'cap',
    title: i18n._('Estimate a probability'),
    make(pick) {
      const drops = pick.of([20, 25, 40, 50]);
      const up = Math.round(drops * pick.chance(55, 80));
      return calculation({
        story: i18n._('Mei drops a bottle cap {drops} times. It lands open side up {up} times.', {
          drops,
          up,
        }),
        ask: i18n._('Estimate the probability that it lands open side up.'),
        answer: amount(A_CHANCE, up / drops),
        hint: i18n._('The cap is not a fair coin, so use the results of the experiment.'),
        mistakes: [
          mistake(1 / 2, i18n._('It can land in two ways, but they need not be equally likely.')),
          mistake(1 - up / drops, REPLIES.opposite),
        ],
        working: [line(ESTIMATE, maths`${up}/${drops}`)],
      });
    },
  },
  {
    id: 'expect',
    title: i18n._('An expected count'),
    make(pick) {
      const parts = pick.of([5, 8, 10, 12]);
      const red = pick.whole(2, parts - 2);
      const spins = parts * pick.whole(10, 30, 5);
      return calculation({
        story: paragraph(spinnerOf(parts, red), i18n._('You spin it {spins} times.', { spins })),
        ask: i18n._('How many times do you expect red, on average?'),
        answer: {
          ...meanOf(repeated(RED, spins, red / parts)),
          range: A_COUNT,
          value: (spins * red) / parts,
        },
        hint: i18n._('First find the probability of red in one spin.'),
        mistakes: [
          mistake(
            spins / 2,
            i18n._('There are two colours, but they do not have the same number of parts.'),
          ),
          mistake((spins * (parts - red)) / parts, REPLIES.theOthers),
        ],
        working: [line(STEPS.expectedCount, maths`${spins} × ${red}/${parts}`)],
      });
    },
  },
  {
    id: 'pool',
    title: i18n._('The best estimate'),
    make(pick) {
      const drops = [10, pick.of([30, 40]), 0];
      drops[2] = pick.of([200, 250]) - sum(drops);
      const ups = drops.map((many, at) =>
        Math.round(many * (at === 0 ? pick.of([0.3, 0.4, 0.9]) : pick.chance(55, 75, 1))),
      );
      const shares = ups.map((up, at) => up / drops[at]);
      return calculation({
        story: i18n._('Three students drop the same bottle cap. The table shows their results.'),
        shows: tableOf(
          ['', ['A', 'B', 'C']],
          [i18n._('Number of drops'), drops],
          [i18n._('Open side up'), ups],
        ),
        ask: i18n._(
          'Use all of the results to estimate the probability that it lands open side up.',
        ),
        answer: amount(A_CHANCE, sum(ups) / sum(drops)),
        hint: i18n._('More trials give a better estimate. Put the three experiments together.'),
        mistakes: [
          mistake(
            sum(shares) / 3,
            i18n._(
              'That is the mean of the three shares. A student with more drops must count for more.',
            ),
          ),
        ],
        working: [
          line(ESTIMATE, maths`{${added(ups)}}/{${added(drops)}} = ${sum(ups)}/${sum(drops)}`),
        ],
      });
    },
  },
  {
    id: 'gap',
    title: i18n._('Counts and shares'),
    make(pick) {
      const tosses = [20, 200, 1000];
      const extra = [pick.whole(2, 4), pick.whole(6, 12, 2), pick.whole(15, 30, 5)];
      const heads = tosses.map((many, at) => many / 2 + extra[at]);
      const gapBox = (many: number, at: number): Blank =>
        box(
          amount(A_COUNT, extra[at]),
          mistake(
            2 * extra[at],
            i18n._('That is heads minus tails. Subtract half of {many}.', { many: written(many) }),
          ),
        );
      const shareBox = (many: number, at: number): Blank =>
        // The last share is close to a half, and the point is that it is not quite.
        box(amount({ ...A_CHANCE, within: 0.0005 }, heads[at] / many));
      return {
        story: i18n._('Omar tosses a fair coin, and stops three times to count the heads so far.'),
        ask: i18n._('Fill in the table. Do not round.'),
        ...fillIn(
          tableOf(
            [i18n._('Tosses'), tosses],
            [HEADS, heads],
            [i18n._('Heads minus half of the tosses'), tosses.map(gapBox)],
            [i18n._('Share of heads'), tosses.map(shareBox)],
          ),
        ),
        hint: i18n._(
          'For one row, subtract half of the tosses from the heads. For the other, divide the heads by the tosses.',
        ),
        working: [
          line(
            i18n._('Here the count moves further from half.'),
            tosses.map((many, at) => maths`${heads[at]} − ${many / 2} = ${extra[at]}`).join('; '),
          ),
          line(
            i18n._('But the share comes closer to one half.'),
            tosses.map((many, at) => maths`${heads[at]}/${many} = ${heads[at] / many}`).join('; '),
          ),
        ],
        trials: trialOf(meanOf(repeated(HEADS, 1, 0.5)), i18n._('Share of heads')),
      };
    },
  },
  {
    id: 'lead',
    title: i18n._('After a lucky start'),
    make(pick) {
      const first = pick.of([10, 20, 30]);
      const heads = first / 2 + pick.whole(3, 5) + (first - 10) / 10;
      const more = pick.of([50, 80, 100]) - first;
      const all = first + more;
      const form = repeated(i18n._('New heads'), more, 0.5);
      return calculation({
        story: i18n._(
          'A fair coin gives {heads} heads in its first {first} tosses. You toss it {more} more times.',
          { heads, first, more },
        ),
        ask: i18n._('What percentage of all {all} tosses do you expect to be heads?', { all }),
        answer: {
          ...meanOf(form, (later) => (100 * (heads + later)) / all),
          range: A_PERCENTAGE,
          picture: undefined,
        },
        hint: i18n._(
          'The first tosses have already happened. How many heads do you expect from the new ones?',
        ),
        mistakes: [
          mistake(
            50,
            i18n._(
              'The coin does not give extra tails to make up for its start. The first heads stay in the count.',
            ),
          ),
          mistake(
            (100 * heads) / first,
            i18n._('The coin is fair, so its lucky start is not expected to continue.'),
          ),
        ],
        working: [
          line(
            i18n._(
              'Expect half of the new tosses to be heads. Add the heads that you already have.',
            ),
            maths`${heads} + ${more}/2 = ${heads + more / 2}`,
          ),
          line(
            i18n._('Write that as a percentage of all the tosses.'),
            maths`100 × ${heads + more / 2}/${all}`,
          ),
        ],
      });
    },
  },
];
