// Independence, and a first conditional probability.

import { mistake, oneOf } from '../../questions/task.ts';
import { i18n } from '../../text/i18n.ts';
import { paragraph } from '../../text/punctuation.ts';
import { calculation, trialOf } from '../asking.ts';
import { IN_WORDS } from '../stored.ts';
import { equals, inPercent, line, maths } from '../figures.ts';
import { bag, twoStages } from '../forms/draws.ts';
import { chanceOf } from '../forms/form.ts';
import { repeated } from '../forms/repeats.ts';
import { inFirst, inSecond, twoWay } from '../forms/two-way.ts';
import type { ProblemKind } from '../problem.ts';
import { countsFrom, pickPair, pickSurvey, spinnerOf, surveyOf } from '../stories.ts';
import { askChanceOfBoth, BLUE, INDEPENDENCE, RED, REPLIES, STEPS } from '../wording.ts';

const SHOTS = {
  first: { yes: i18n._('After a score'), no: i18n._('After a miss') },
  second: { yes: i18n._('Scored'), no: i18n._('Missed') },
};

export const kinds: ProblemKind[] = [
  {
    id: 'next',
    title: i18n._('The next spin'),
    make(pick) {
      const parts = pick.of([5, 7, 8, 10]);
      const red = pick.whole(2, Math.floor((parts - 1) / 2));
      const blues = pick.whole(3, 4);
      const chance = red / parts;
      const form = bag({ [RED]: red, [BLUE]: parts - red }, blues + 1);
      return calculation({
        story: paragraph(
          spinnerOf(parts, red),
          i18n._('The last {blues} spins were all blue.', { blues }),
        ),
        ask: i18n._('What is the probability that the next spin is red?'),
        answer: chanceOf(
          form,
          (path) => path[blues] === RED,
          (path) => !path.slice(0, blues).includes(RED),
        ),
        hint: i18n._('Has anything about the spinner changed?'),
        mistakes: [
          mistake(
            (1 - chance) ** blues * chance,
            i18n._('That is for the whole series of spins. The blue spins have already happened.'),
          ),
          mistake(
            1 - (1 - chance) ** (blues + 1),
            i18n._('Red does not become more likely after many blues. The spinner has no memory.'),
          ),
          mistake(1 - chance, REPLIES.opposite),
        ],
        working: [
          line(
            i18n._('The spins are independent, so the earlier ones change nothing.'),
            maths`${red}/${parts}`,
          ),
        ],
      });
    },
  },
  {
    id: 'both',
    title: i18n._('Two independent events'),
    make(pick) {
      const pair = pickPair(pick);
      const { first, second, chance, ifSo, story } = pair;
      return calculation({
        story,
        ask: askChanceOfBoth(first.yes, second.yes),
        answer: chanceOf(
          twoStages(pair),
          ([one, other]) => one === first.yes && other === second.yes,
        ),
        hint: i18n._('Write each percentage as a decimal. You need a part of a part.'),
        mistakes: [mistake(chance + ifSo, REPLIES.added)],
        working: [line(STEPS.independent, maths`${chance} × ${ifSo}`)],
      });
    },
  },
  {
    id: 'row',
    title: i18n._('Several in a row'),
    make(pick) {
      const chance = pick.chance(30, 90, 10);
      const shots = pick.whole(3, 4);
      return calculation({
        story: i18n._(
          'In basketball, Ana scores with {chance} of her shots. Her shots are independent.',
          { chance: inPercent(chance) },
        ),
        ask: i18n._('What is the probability that she scores with all of her next {shots} shots?', {
          shots,
        }),
        answer: chanceOf(repeated(SHOTS.second.yes, shots, chance), (scores) => scores === shots),
        hint: i18n._(
          'She must score, and then score again, and so on. None of it has happened yet.',
        ),
        mistakes: [
          mistake(chance, REPLIES.onlyOnce),
          mistake(chance * shots, REPLIES.added),
          mistake(
            chance / shots,
            i18n._('Do not divide. Multiply by the probability once for each shot.'),
          ),
        ],
        working: [line(STEPS.independent, maths`${chance}^${shots}`)],
      });
    },
  },
  {
    id: 'after',
    title: i18n._('What follows a miss?'),
    make(pick) {
      const misses = pick.of([20, 25, 40]);
      const scores = pick.of([50, 60, 80]);
      const rate = scores / (scores + misses);
      const secondOnly = Math.round(misses * rate) + pick.whole(-2, 2);
      const both = Math.round(scores * rate) + pick.whole(-3, 3);
      const form = twoWay(SHOTS, {
        both,
        firstOnly: scores - both,
        secondOnly,
        neither: misses - secondOnly,
      });
      return calculation({
        story: i18n._(
          'A coach records some shots in basketball. She sorts them by what the player’s previous shot did.',
        ),
        shows: form.table(),
        ask: i18n._(
          'One shot that came after a miss is chosen at random. What is the probability that it scored?',
        ),
        answer: chanceOf(form, inSecond, (region) => !inFirst(region)),
        hint: i18n._('You need only one row of the table.'),
        mistakes: [
          mistake(secondOnly / form.all, REPLIES.byEverybody),
          mistake(secondOnly / form.seconds, REPLIES.reversed),
        ],
        working: [line(STEPS.onlyThatGroup, maths`${secondOnly}/${misses}`)],
      });
    },
  },
  {
    id: 'free',
    title: i18n._('Are they independent?'),
    make(pick) {
      const survey = pickSurvey(pick);
      const shift = pick.of([0, 0, -4, 5]);
      const form = twoWay(
        survey,
        countsFrom(pick.of([0.2, 0.4, 0.6]), pick.of([0.25, 0.4, 0.6]), shift),
      );
      const { both, secondOnly, firsts, all } = form;
      const others = all - firsts;
      const compare = i18n._('The rows have different totals, so compare shares, not counts.');
      return {
        story: surveyOf(all),
        shows: form.table(),
        ask: INDEPENDENCE.ask(survey),
        ...oneOf(
          shift === 0 ? 'yes' : 'no',
          {
            yes: { says: INDEPENDENCE.yes, reply: compare },
            no: { says: INDEPENDENCE.no, reply: compare },
          },
          'as-given',
        ),
        hint: i18n._('Find the share of “{event}” in each of the two rows.', {
          event: survey.second.yes,
        }),
        working: [
          line(
            compare,
            maths`${both}/${firsts} ${equals(both / firsts)}; ${secondOnly}/${others} ${equals(secondOnly / others)}`,
          ),
          line(shift === 0 ? INDEPENDENCE.equal : INDEPENDENCE.unequal),
        ],
        trials: [
          ...trialOf(chanceOf(form, inSecond, inFirst), survey.first.yes),
          ...trialOf(
            chanceOf(form, inSecond, (region) => !inFirst(region)),
            survey.first.no,
          ),
        ],
      };
    },
  },
  {
    id: IN_WORDS,
    title: i18n._('Answer a friend'),
    make: (pick) => ({
      kind: 'text',
      story: i18n._(
        'A fair die has been rolled {rolls} times with no six. Your friend says: “Now a six is more likely.”',
        { rolls: pick.whole(8, 15) },
      ),
      ask: i18n._('Is your friend right? Explain, using the word “independent”.'),
      model: i18n._(
        'No. The rolls are independent: the die does not remember what it did before. The probability of a six is still 1/6.',
      ),
    }),
  },
];
