import { beforeAll, expect, test } from 'vitest';
import { lessonOf } from '../../../src/lessons/course.ts';
import { isRight } from '../../../src/questions/kinds.ts';
import { replyTo } from '../../../src/questions/task.ts';
import { experiments, saidAt, seenAt, taskIn } from '../../support/lessons.ts';

const lesson = lessonOf('why-banker');
const explanation = lesson.steps.at(-2);
let all;
beforeAll(async () => (all = await experiments(lesson, ['a', 'b', 'c'])));
const pictureAt = (index, experiment, changes) =>
  lesson.steps[index].picture(seenAt(lesson.steps[index], experiment, changes));
const numbersIn = ({ rows }) =>
  rows.map(([, ...cells]) =>
    cells.map((text) => Number(text.replace('−', '-').replaceAll(',', ''))),
  );

test('the exact figures are those of an independent count', () => {
  expect(
    lesson.teacher
      .exact()
      .map(([, value]) => value)
      .join(' '),
  ).toBe('34.30% 47.40% 15.35% 20.58% 50.34% 52.52% 51.43% 35.45%');
  expect(lesson.steps[0].predict[0].truth()).toBe('player-draws');
  const stands = Math.round(1e5 * 0.153537 * (0.205781 - 0.618936));
  const real = Math.round(1e5 * 0.503414 * (0.525241 - 0.374698));
  const sameRule = Math.round(1e5 * 0.503414 * (0.514345 - 0.388336));
  const { picture } = explanation.explain(seenAt(explanation, all[0])).at(-1);
  expect(numbersIn(picture)).toEqual([
    [0, 0],
    [stands, stands],
    [real, sameRule],
    [real + stands, 0],
  ]);
  expect(saidAt(explanation, all[0])).toMatch(/45\.3%[^]*45\.9%[^]*44\.6%/);
});

test('the small tree multiplies and adds, and a plain mean does not pass', () => {
  expect(taskIn(lesson, 'fill-tree').key.split(';').map(Number)).toEqual([
    0.1598, 0.53, 0.1802, 0.66, 0.297, 0.55, 0.363,
  ]);
  const tree = taskIn(lesson, 'fill-tree');
  expect(isRight(tree, '0.16;0.53;0.18;0.66;0.30;0.55;0.36', tree.key)).toBe(true);
  const sum = taskIn(lesson, 'add-paths');
  const passes = (answer) => isRight(sum, answer, sum.key);
  expect(['0.4568', '0.457', '45.7%', '0.46'].map(passes)).toEqual([true, true, true, false]);
  expect(replyTo(sum, '0.92')).toContain('whole paths');
  expect(taskIn(lesson, 'transfer').working[0].formula).toBe('90/20,000 = 0.45%');
});

test('each seed divides one cell of its table by its row, and then by its column', () => {
  for (const experiment of all) {
    const [[cell, , row], , [column, , coups]] = numbersIn(pictureAt(4, experiment));
    const keys = ['given-natural', 'given-banker'].map(
      (id) => taskIn(lesson, id, experiment.seed).key,
    );
    expect([...keys, coups]).toEqual([`${cell}/${row}`, `${cell}/${column}`, 100]);
    const [natural] = pictureAt(1, experiment).twigs;
    expect([natural.chance, natural.next[0].end].map(Number)).toEqual([row, cell]);
  }
});

test('the two games differ on one branch only', () => {
  for (const experiment of all) {
    const [natural, stands, third, total] = numbersIn(pictureAt(8, experiment));
    expect([natural[0], stands[0]]).toEqual([natural[1], stands[1]]);
    expect(third[0] - third[1]).toBe(total[0] - total[1]);
    expect(Math.abs(third[0] - third[1] - 1235)).toBeLessThan(600);
    const found = Object.values(lesson.find(experiment));
    [0.473953, 0.205781, 0.525241].forEach((chance, branch) =>
      expect(Math.abs(found[branch] - chance)).toBeLessThan(0.012),
    );
  }
});
