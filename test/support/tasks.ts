import { expect } from 'vitest';
import { amountOf, amountsAgree, readAmount } from '../../src/questions/amount.ts';
import { blanksOf } from '../../src/questions/diagram.ts';
import { parseFormula } from '../../src/questions/formula.ts';
import { isRight, storedAnswer } from '../../src/questions/kinds.ts';

const BROKEN = /NaN|undefined|Infinity|\[object/;

/** A value as a student would write it down: to two, three and four figures, with halves up. */
function roundings(text) {
  const { value } = amountOf(text);
  return [2, 3, 4].map((figures) => amountOf((value * (1 + 1e-13)).toPrecision(figures)).plain);
}

function faultsOfNumber(range, key, mistakes = []) {
  const right = (text) =>
    readAmount(range, text, 'stored') === text && amountsAgree(range, text, key);
  const isExact = range.whole || range.within !== undefined || Number.isInteger(Number(key));
  return [
    !right(key) && `its key ${key} is not taken`,
    !isExact && !roundings(key).slice(1).every(right) && `its key ${key} is wrong once rounded`,
    ...mistakes.map(({ answer }) => right(answer) && `the mistake ${answer} is marked right`),
  ];
}

/** What is wrong with a task, whatever it is about. */
export function faultsOfTask(task) {
  const numbers =
    task.kind === 'blanks'
      ? blanksOf(task.diagram).map(({ slot }) => slot)
      : task.kind === 'number'
        ? [task]
        : [];
  const unanswered = Object.keys(task.options ?? {}).filter(
    (option) => option !== task.key && !task.mistakes.some(({ answer }) => answer === option),
  );
  task.working.forEach(({ formula }) => formula && parseFormula(formula));
  return [
    BROKEN.test(JSON.stringify(task)) && 'its words are broken',
    (!task.hint || task.working.length === 0) && 'it lacks a hint or working',
    !isRight(task, storedAnswer(task, task.key) ?? '', task.key) && 'its key is not right',
    unanswered.length > 0 && `${unanswered} has no reply`,
    new Set(numbers).size < numbers.length && 'two places share one blank',
    ...numbers.flatMap((range) => faultsOfNumber(range, range.key, range.mistakes)),
  ].filter(Boolean);
}

export function expectSoundTask(task, seed) {
  expect(faultsOfTask(task), `${task.id}, for ${seed}`).toEqual([]);
}
