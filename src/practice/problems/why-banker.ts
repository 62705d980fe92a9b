// Trees and conditional probability.

import { A_CHANCE, fillIn, mistake } from '../../questions/task.ts';
import { i18n } from '../../text/i18n.ts';
import { commaList } from '../../text/punctuation.ts';
import { amount, box, calculation, trialOf } from '../asking.ts';
import { backwards } from '../backwards.ts';
import { line, maths } from '../figures.ts';
import { twoStages } from '../forms/draws.ts';
import { chanceOf } from '../forms/form.ts';
import { inFirst, inSecond, twoWay } from '../forms/two-way.ts';
import type { ProblemKind } from '../problem.ts';
import { pickCause, pickCounts, pickSurvey, surveyOf } from '../stories.ts';
import { askChanceGiven, askChanceOf, askChanceOfBoth, REPLIES, STEPS } from '../wording.ts';

const DRAW_A_TREE = i18n._('Draw a tree. Which paths end in the event that you want?');

export const kinds: ProblemKind[] = [
  {
    id: 'path',
    title: i18n._('Along one path'),
    make(pick) {
      const cause = pickCause(pick);
      const { first, second, chance, ifSo, story } = cause;
      const form = twoStages(cause);
      return calculation({
        story,
        shows: { ...form.tree(({ isEnd, text }) => (isEnd ? '' : text)), ends: undefined },
        ask: askChanceOfBoth(first.yes, second.no),
        answer: chanceOf(form, ([one, other]) => one === first.yes && other === second.no),
        hint: i18n._('Follow the path with your finger. It has two branches.'),
        mistakes: [
          mistake(chance + 1 - ifSo, REPLIES.added),
          mistake(1 - ifSo, i18n._('That is only the second branch. The first must happen too.')),
        ],
        working: [line(STEPS.alongPath, maths`${chance} × ${1 - ifSo}`)],
      });
    },
  },
  {
    id: 'tree',
    title: i18n._('Fill in a tree'),
    make(pick) {
      const cause = pickCause(pick);
      const { first, second, chance, ifSo, ifNot, story } = cause;
      const form = twoStages(cause);
      const tree = form.tree(({ path, isEnd, value, text }) => {
        if (!isEnd)
          return path.at(-1) === first.no || path.at(-1) === second.no
            ? box(amount(A_CHANCE, value))
            : text;
        if (path[1] === second.no) return '';
        const sum = path[0] === first.yes ? chance + ifSo : 1 - chance + ifNot;
        return box(amount(A_CHANCE, value), mistake(sum, REPLIES.added));
      });
      const top = [first.yes, second.yes];
      return {
        story,
        ask: i18n._('Fill in the missing probabilities.'),
        ...fillIn(tree),
        hint: i18n._(
          'Branches from one point add up to 1. For a whole path, multiply its branches.',
        ),
        working: [
          line(
            STEPS.opposite,
            [chance, ifSo, ifNot].map((each) => maths`1 − ${each} = ${1 - each}`).join('; '),
          ),
          line(
            STEPS.alongPath,
            maths`${chance} × ${ifSo} = ${chance * ifSo}; ${1 - chance} × ${ifNot} = ${(1 - chance) * ifNot}`,
          ),
        ],
        trials: trialOf(
          chanceOf(form, ([one, other]) => one === top[0] && other === top[1]),
          commaList(top),
          0,
        ),
      };
    },
  },
  {
    id: 'paths',
    title: i18n._('Across several paths'),
    make(pick) {
      const cause = pickCause(pick);
      const { second, chance, ifSo, ifNot, story } = cause;
      return calculation({
        story,
        ask: askChanceOf(second.yes),
        answer: chanceOf(twoStages(cause), ([, other]) => other === second.yes),
        hint: DRAW_A_TREE,
        mistakes: [
          mistake(chance * ifSo, REPLIES.onePath),
          mistake((1 - chance) * ifNot, REPLIES.onePath),
          mistake(
            (ifSo + ifNot) / 2,
            i18n._(
              'The first two branches are not equally likely, so you cannot just take the mean.',
            ),
          ),
        ],
        working: [line(STEPS.acrossPaths, maths`${chance} × ${ifSo} + ${1 - chance} × ${ifNot}`)],
      });
    },
  },
  {
    id: 'given',
    title: i18n._('Divide in a table'),
    make(pick) {
      const survey = pickSurvey(pick);
      const form = twoWay(survey, pickCounts(pick));
      const { both, firsts, seconds, all } = form;
      return calculation({
        story: surveyOf(all),
        shows: form.table(),
        ask: askChanceGiven(survey.first.yes, survey.second.yes),
        answer: chanceOf(form, inFirst, inSecond),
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
    id: 'back',
    title: i18n._('Work backwards'),
    make: (pick) => backwards(pickCause(pick)),
  },
];
