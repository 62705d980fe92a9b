// Streaks, and testing by simulation.

import { A_CHANCE, A_COUNT, mistake, oneOf } from '../../questions/task.ts';
import { runsOf } from '../../stats/runs.ts';
import { i18n } from '../../text/i18n.ts';
import { paragraph } from '../../text/punctuation.ts';
import { amount, calculation, tableOf, trialOf } from '../asking.ts';
import { added, equals, line, maths, sum, written } from '../figures.ts';
import { bag } from '../forms/draws.ts';
import { chanceOf, meanOf, trialOn } from '../forms/form.ts';
import { longestStreakIn, streaksIn, tossesOf } from '../forms/repeats.ts';
import type { ProblemKind } from '../problem.ts';
import type { Trial } from '../trial.ts';
import { COIN, CONCLUDE, HEADS, orMore, REPLIES, STEPS } from '../wording.ts';

const SIGNS = i18n._('H is heads, and T is tails.');
/** The letters for heads and for tails. */
const LETTERS = i18n._('HT');
const A_STREAK = i18n._('A streak is one or more equal results in a row.');
const inSigns = (tosses: readonly boolean[]): string =>
  tosses.map((heads) => LETTERS[heads ? 0 : 1]).join('\u00a0');

export const kinds: ProblemKind[] = [
  {
    id: 'count',
    title: i18n._('Count the streaks'),
    make(pick) {
      const tosses = tossesOf(pick.random, 14);
      const { runs, longest } = runsOf(tosses);
      if (runs < 4) return undefined;
      const results = inSigns(tosses);
      const streaks = results.replaceAll('\u00a0', '').match(/(.)\1*/g) ?? [];
      return calculation({
        story: paragraph(
          SIGNS,
          i18n._('A fair coin is tossed {tosses} times: {results}', {
            tosses: tosses.length,
            results,
          }),
        ),
        ask: paragraph(A_STREAK, i18n._('How many streaks are there?')),
        answer: amount(A_COUNT, runs),
        hint: i18n._('Draw a line wherever the result changes. Then count the pieces.'),
        mistakes: [
          mistake(
            runs - 1,
            i18n._('That is the number of changes. There is one more streak than that.'),
          ),
          mistake(longest, i18n._('That is the length of the longest streak.')),
          mistake(
            streaks.filter(({ length }) => length > 1).length,
            i18n._('One result alone is also a streak.'),
          ),
        ],
        working: [line(i18n._('Count these pieces: {pieces}', { pieces: streaks.join(' | ') }))],
        trials: trialOf(meanOf(streaksIn(tosses.length)), i18n._('Number of streaks')),
      });
    },
  },
  {
    id: 'order',
    title: i18n._('Which order is more likely?'),
    make(pick) {
      const length = pick.whole(4, 5);
      const mixed = tossesOf(pick.random, length);
      if (runsOf(mixed).runs < 3) return undefined;
      const side = pick.of([true, false]);
      const same = mixed.map(() => side);
      const form = bag(COIN, length);
      const trialFor = (wanted: boolean[]): Trial[] =>
        trialOf(
          chanceOf(form, (path) => path.every((each, at) => (each === HEADS) === wanted[at])),
          inSigns(wanted),
        );
      const reply = i18n._(
        'Many orders look mixed, but this is only one of them. Each toss must match.',
      );
      return {
        story: paragraph(i18n._('You toss a fair coin {tosses} times.', { tosses: length }), SIGNS),
        ask: i18n._('Which of these is more likely, in exactly this order?'),
        ...oneOf('same', {
          mixed: { says: inSigns(mixed), reply },
          streak: {
            says: inSigns(same),
            reply: i18n._(
              'A coin does not remember its last toss, so it does not prefer to repeat.',
            ),
          },
          same: { says: i18n._('They are equally likely') },
        }),
        hint: i18n._('What is the probability that the first toss matches? And the second?'),
        working: [
          line(
            i18n._('In either order, each toss has one chance in two of matching.'),
            maths`(1/2)^${length} = 1/${2 ** length}`,
          ),
        ],
        trials: [mixed, same].flatMap(trialFor),
      };
    },
  },
  {
    id: 'run',
    title: i18n._('The chance of a streak'),
    make(pick) {
      const tosses = pick.whole(3, 6);
      return calculation({
        story: i18n._('You toss a fair coin {tosses} times.', { tosses }),
        ask: i18n._('What is the probability that all the results are the same?'),
        answer: chanceOf(bag(COIN, tosses), (path) => path.every((each) => each === path[0])),
        hint: i18n._(
          'Each toss doubles the number of possible orders. How many of the orders are all the same?',
        ),
        mistakes: [
          mistake(0.5 ** tosses, i18n._('That is for all heads. All tails counts too.')),
          mistake(
            2 / (tosses + 1),
            i18n._('The numbers of heads are not equally likely. Count orders.'),
          ),
        ],
        working: [
          line(
            i18n._('Two of the equally likely orders are all the same: all heads, and all tails.'),
            maths`2/2^${tosses} = 2/${2 ** tosses}`,
          ),
        ],
      });
    },
  },
  {
    id: 'table',
    title: i18n._('Read a simulation'),
    make(pick) {
      const tosses = 20;
      const lists = 50;
      const lengths = [3, 4, 5, 6, 7];
      const form = longestStreakIn(tosses);
      const longest = Array.from({ length: lists }, () =>
        Math.min(7, Math.max(3, form.play(pick.random))),
      );
      const counts = lengths.map((length) => longest.filter((each) => each === length).length);
      const least = pick.whole(5, 6);
      const tail = counts.slice(lengths.indexOf(least));
      return calculation({
        story: i18n._(
          'A computer makes {lists} lists of {tosses} fair coin tosses. It finds the longest streak in each list.',
          { lists, tosses },
        ),
        shows: tableOf(
          [i18n._('Longest streak'), ['≤3', 4, 5, 6, '≥7']],
          [i18n._('Number of lists'), counts],
        ),
        ask: i18n._('Estimate the probability that a list has a streak of {least} or more.', {
          least,
        }),
        answer: amount(A_CHANCE, sum(tail) / lists),
        hint: i18n._('Add the columns that you need. Then divide by the number of lists.'),
        mistakes: [
          mistake(tail[0] / lists, REPLIES.onlyExactly),
          mistake(sum(tail.slice(1)) / lists, REPLIES.leftOutBoundary),
        ],
        working: [line(STEPS.share, maths`{${added(tail)}}/${lists}`)],
        trials: [
          {
            ...trialOn(form, 'chance', (length) => Number(length >= least)),
            name: i18n._('More lists give a better estimate than the table can'),
          },
        ],
      });
    },
  },
  {
    id: 'verdict',
    title: i18n._('Is the list made up?'),
    make(pick) {
      const tosses = pick.of([24, 30, 36]);
      const streaks = tosses / 2 + pick.of([2, 3, 4, 7, 8]);
      const tail = chanceOf(streaksIn(tosses), (many) => many >= streaks);
      const lists = 1000;
      const asMany = Math.max(2, Math.round(lists * tail.value));
      const share = asMany / lists;
      return {
        story: i18n._(
          'Sam says that he tossed a coin {tosses} times. His list has {streaks} streaks. Of {lists} lists from a fair coin, {asMany} had that many streaks or more. You decided before to call a result rare if its share is below 5%.',
          { tosses, streaks, lists: written(lists), asMany },
        ),
        ask: CONCLUDE,
        ...oneOf(share < 0.05 ? 'evidence' : 'unclear', {
          evidence: {
            says: i18n._('There is evidence that the list is made up.'),
            reply: REPLIES.notRare,
          },
          unclear: {
            says: i18n._('There is not enough evidence that the list is made up.'),
            reply: REPLIES.rare,
          },
          real: { says: i18n._('This proves that the list is real.'), reply: REPLIES.noProof },
        }),
        hint: i18n._('What share of the real lists had so many streaks? Compare it with 5%.'),
        working: [
          line(STEPS.share, maths`${asMany}/${lists} ${equals(share)}`),
          line(share < 0.05 ? REPLIES.rare : REPLIES.notRare),
        ],
        picture: tail.picture,
        trials: trialOf(tail, orMore(i18n._('Number of streaks'), streaks)),
      };
    },
  },
];
