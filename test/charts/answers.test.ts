import { expect, test } from 'vitest';
import { answersChart } from '../../web/course/answer-charts.ts';
import { record } from './recorder.ts';

test('one wild answer does not squash a class’s others, and is named at the edge', () => {
  const answers = [...Array.from({ length: 29 }, (_, seat) => String(35 + seat)), '999999999'];
  const { plots, texts } = record(
    answersChart('lesson', { id: 'q', kind: 'number', ask: '?' }, answers),
  );
  const { points } = plots[0].marks.find((mark) => mark?.mark === 'dots');
  expect(new Set(points.map(({ x }) => x)).size).toBe(29);
  expect(texts.map(({ text }) => text)).toContain('1 more, up to 999,999,999 →');
});
