import { expect, test } from 'vitest';
import { lessonOf } from '../../../src/lessons/course.ts';
import { replyTo } from '../../../src/questions/task.ts';
import { experiments, saidAt, taskIn } from '../../support/lessons.ts';

const lesson = lessonOf('either-or');

test('the figures are those of an independent count', () => {
  expect(lesson.teacher.exact().map(([, value]) => value)).toEqual([
    '18.94%',
    '3.582%',
    '3.589%',
    '34.30%',
  ]);
  expect(Number(taskIn(lesson, 'multiply').key)).toBeCloseTo(0.0361, 9);
  expect(Number(taskIn(lesson, 'transfer').key)).toBeCloseTo(1 - 0.7 * 0.8, 9);
  expect(replyTo(taskIn(lesson, 'transfer'), '1/2')).toContain('twice');
});

test('each seed’s sums follow from the counts in its story', () => {
  for (let seat = 1; seat <= 100; seat++) {
    const { story, key } = taskIn(lesson, 'fill-venn', `7b/${seat}`);
    const [all, player, banker, both] = story.match(/\d+/g).map(Number);
    expect(key).toBe([player - both, both, banker - both, all - player - banker + both].join(';'));
    expect(taskIn(lesson, 'share-either', `7b/${seat}`).key).toBe(`${player + banker - both}/100`);
  }
});

test('the dots that a student sees are those of their sums, and many coups bear the rule out', async () => {
  for (const experiment of await experiments(lesson, ['a', 'b', 'c'])) {
    const { dots } = lesson.steps[1].picture({ ...experiment, dealt: 100 });
    const { key } = taskIn(lesson, 'fill-venn', experiment.seed);
    expect([dots.firstOnly, dots.both, dots.secondOnly, dots.neither].join(';')).toBe(key);
    expect(lesson.find(experiment).either / 1e5).toBeCloseTo(0.343049, 2);
    expect(saidAt(lesson.steps.at(-2), experiment)).toContain('1 − 0.343 = 0.657');
  }
});
