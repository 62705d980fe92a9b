import { histogramChart } from '../../web/kit/charts/histogram.ts';
import { openModel } from '../support/models.ts';
import { describe, expect, test } from 'vitest';
import { schemaOf } from '../../src/settings/schema.ts';
import { i18n } from '../../src/text/i18n.ts';
import { quote } from '../../src/text/quote.ts';
import { rowsOf, tableOf } from '../../web/kit/charts/numbers.ts';
import { scaleOf, ticksOf } from '../../web/kit/charts/scales.ts';
import { withRecipe } from '../../web/kit/download.ts';
import { Model } from '../../web/kit/model.ts';

class Bare extends Model {
  constructor(host) {
    super(host, 'bare', schemaOf({}));
    this.work = this.job();
  }
}

/** Work that ends when the test says so. */
function held() {
  const calls = [];
  const work = (task) => new Promise((resolve, reject) => calls.push({ ...task, resolve, reject }));
  return { calls, work };
}

describe('a job', () => {
  test('keeps only the latest work’s result, and only once it is whole', async () => {
    const { model, settled } = openModel(Bare, '#/bare');
    const { calls, work } = held();
    model.work.start(work);
    model.work.start(work);
    calls[1].report(1, 2, 'half');
    calls[0].report(2, 2, 'stale');
    calls[0].resolve('stale');
    await Promise.resolve();
    expect([calls[0].signal.aborted, model.work.partial, model.work.value]).toEqual([
      true,
      'half',
      undefined,
    ]);
    calls[1].resolve('whole');
    await settled();
    expect(model.work.value).toBe('whole');
  });

  test('stops when the view is left, and goes on only on its return', () => {
    const { model, host } = openModel(Bare, '#/bare');
    const { calls, work } = held();
    model.work.need('key', work);
    host.leave();
    model.work.need('key', work);
    expect(calls.map(({ signal }) => signal.aborted)).toEqual([true]);
    host.enter();
    model.work.need('key', work);
    model.work.need('key', work);
    expect(calls.map(({ signal }) => signal.aborted)).toEqual([true, false]);
  });

  test('keeps a failure’s cause, and can be tried again', async () => {
    const { model, settled } = openModel(Bare, '#/bare');
    const { calls, work } = held();
    model.work.start(work);
    calls[0].reject(new Error('out of cheese'));
    await settled();
    expect(model.work.failure).toBe('out of cheese');
    model.work.resume();
    calls[1].resolve(7);
    await settled();
    expect([model.work.failure, model.work.value]).toEqual([undefined, 7]);
  });
});

test('Undo goes back through every deed, and Redo forward again', () => {
  const { undo } = openModel(Bare, '#/bare').model;
  let value = 0;
  for (const next of [1, 2]) {
    undo.did({
      done: `did ${next}`,
      undone: `undid ${next}`,
      undo: () => (value = next - 1),
      redo: () => (value = next),
    });
  }
  undo.undo();
  undo.undo();
  expect([value, undo.notice, undo.canUndo]).toEqual([0, 'undid 1', false]);
  undo.redo();
  expect([value, undo.notice]).toEqual([1, 'did 1']);
});

test('a file gains a column for each setting that it lacks, after its own', () => {
  expect(
    withRecipe(
      [
        ['seed', 'n'],
        ['7b', 1],
      ],
      { seed: '7b', 'tie-pays': 9 },
    ),
  ).toEqual([
    ['seed', 'n', 'tie_pays'],
    ['7b', 1, 9],
  ]);
});

test('a value in a message stays as it is, escapes and braces included', () => {
  expect(i18n._('not {text}.', { text: quote('\u001b[2J {n}') })).toBe('not "\\u001b[2J {n}".');
});

describe('a chart', () => {
  test.each([false, true])('of shares has no tick above 100%%, magnified: %s', (magnifyRare) => {
    const counts = new Map([
      [-1, 9800],
      [40, 200],
    ]);
    const plots = histogramChart({ series: [{ name: 'Bettors', counts }], magnifyRare }).plot();
    expect(ticksOf(scaleOf(plots, 'y'), 8).at(-1).label).toBe('100%');
  });

  const labels = (x, most) =>
    ticksOf(scaleOf([{ x, marks: [] }], 'x'), most).map(({ label }) => label);

  test.each([
    [{ min: 0, max: 1, format: 'percent' }, 2, ['0%', '50%', '100%']],
    [{ min: 0.45855, max: 0.45865, format: 'percent' }, 2, ['45.855%', '45.860%', '45.865%']],
    [{ min: 1, max: 1e9, scale: 'log' }, 4, ['1', '1k', '1M', '1B']],
    [{ min: 250, max: 5000, scale: 'log' }, 4, ['500', '1k', '2k', '5k']],
    [{ min: -0.11, max: 0.13, format: 'percent' }, 2, ['−10%', '0%', '10%']],
    [{ min: 0, max: 2, leastStep: 1 }, 9, ['0', '1', '2']],
    [{ min: -1000, max: 100, scale: { evenWithin: 10 } }, 9, ['−1k', '−100', '0', '100']],
  ])('has round ticks on %j', (axis, most, expected) =>
    expect(labels(axis, most)).toEqual(expected),
  );

  test('lists its named marks, in words and in numbers', () => {
    const marks = [
      { mark: 'line', name: 'A', points: [{ x: 10, y: 0.25 }] },
      { mark: 'band', name: 'B', points: [{ x: 10, low: 0.2, high: 0.3 }] },
      { mark: 'rule', y: 0.5 },
    ];
    const plots = [{ x: {}, y: { format: 'percent' }, marks }];
    expect(rowsOf(plots).slice(1)).toEqual([
      ['A', 'line', 10, 0.25, null, null],
      ['B', 'band', 10, 0.2, null, 0.3],
    ]);
    expect(tableOf(plots).rows[1]).toEqual(['B', '10', '20.000% to 30.000%']);
  });
});
