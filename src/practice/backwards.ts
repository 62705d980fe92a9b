import { mistake } from '../questions/task.ts';
import { calculation } from './asking.ts';
import { line, maths } from './figures.ts';
import { type TwoStages, twoStages } from './forms/draws.ts';
import { chanceOf } from './forms/form.ts';
import type { Draft } from './problem.ts';
import { askChanceGiven, REPLIES, STEPS } from './wording.ts';

/** From the evidence back to its cause, with no table to help. */
export function backwards(stages: TwoStages & { story: string }): Draft {
  const { first, second, chance, ifSo, ifNot, story } = stages;
  const wanted = chance * ifSo;
  const all = wanted + (1 - chance) * ifNot;
  return calculation({
    story,
    ask: askChanceGiven(first.yes, second.yes),
    answer: chanceOf(
      twoStages(stages),
      ([cause]) => cause === first.yes,
      ([, sign]) => sign === second.yes,
    ),
    hint: STEPS.twoPathsFit,
    mistakes: [
      mistake(ifSo, REPLIES.reversed),
      mistake(wanted, REPLIES.notDivided),
      mistake(chance, REPLIES.beforeEvidence),
    ],
    working: [
      line(STEPS.acrossPaths, maths`${chance} × ${ifSo} + ${1 - chance} × ${ifNot} = ${all}`),
      line(STEPS.pathOverPaths, maths`${wanted}/${all}`),
    ],
  });
}
