// Every kind of chart against its committed drawing in outputs/, which a browser can show. After a
// change that is meant, run `npx vitest run test/charts -u`, and look at what changed.

import { readdirSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { marksOf, plotsOf } from '../../web/kit/charts/plot.ts';
import { counts, GALLERY, plain, shares } from './gallery.ts';
import { record, recordingCanvas } from './recorder.ts';

const NAMES = Object.keys(GALLERY);

test.each(NAMES)('%s is drawn as committed', async (name) => {
  await expect(record(GALLERY[name]()).svg).toMatchFileSnapshot(`outputs/${name}.svg`);
});

test('a compact chart on a phone is drawn as committed', async () => {
  await expect(record(shares(), { width: 340, height: 160 }).svg).toMatchFileSnapshot(
    'outputs/compact.svg',
  );
});

describe('a misplaced mark fails the gallery', () => {
  const NUDGE = 1.01;
  const nudged = (items, key) =>
    items.map((item, index) => (index === 1 ? { ...item, [key]: NUDGE * item[key] } : item));

  test.each([
    ['line', 'fan', ({ points }) => ({ points: nudged(points, 'x') })],
    ['band', 'fan', ({ points }) => ({ points: nudged(points, 'x') })],
    ['dots', 'estimates', ({ points }) => ({ points: nudged(points, 'y') })],
    ['intervals', 'estimates', ({ items }) => ({ items: nudged(items, 'high') })],
    ['bars', 'signed-bars', ({ items }) => ({ items: nudged(items, 'y2') })],
    ['rule', 'convergence', ({ y }) => ({ y: NUDGE * y })],
    ['label', 'cells', ({ x }) => ({ x: NUDGE * x })],
  ])('one %s in %s, by a hundredth of its value', (kind, name, change) => {
    const spec = GALLERY[name]();
    // The first test holds this to the committed file.
    const committed = record(spec).svg;
    const [plot] = plotsOf(spec);
    const marks = marksOf(plot);
    const drawn = (all) => record(plain(spec.height, { ...plot, marks: all })).svg;
    const index = marks.findIndex(({ mark }) => mark === kind);
    expect(drawn(marks)).toBe(committed);
    expect(drawn(marks.with(index, { ...marks[index], ...change(marks[index]) }))).not.toBe(
      committed,
    );
  });
});

test('no output is left from a chart that has gone', () => {
  expect(readdirSync('test/charts/outputs').sort()).toEqual(
    [...NAMES, 'compact'].map((name) => `${name}.svg`).sort(),
  );
});

test.each([false, true])(
  'a running chart is drawn as a new one is, with close-up %s',
  (closeUp) => {
    const canvas = recordingCanvas();
    for (const coups of [0, 1, 12, 13, 400, 910, 1000, 1000, 5]) {
      const spec = shares({ coups, closeUp });
      expect(record(spec, { canvas }).svg).toBe(record(spec).svg);
    }
  },
);

test('a dot lies on its ticks, where a read-out looks for it', () => {
  const marks = [{ mark: 'dots', points: [{ x: 100, y: 0.4 }] }];
  const plot = {
    x: { scale: 'log', min: 1, max: 1e4 },
    y: { format: 'percent', min: 0, max: 1, reverse: true },
    marks,
  };
  const { svg, texts, frames } = record(plain(24, plot));
  const [x, y] = /M([\d.]+),([\d.]+)m/.exec(svg).slice(1).map(Number);
  const tick = (label) => texts.find(({ text }) => text === label);
  expect(x).toBeCloseTo((tick('100').left + tick('100').right) / 2, 0);
  expect(y).toBeCloseTo(tick('40%').y, 0);
  expect(frames[0].x(100)).toBeCloseTo(x, 0);
  expect(frames[0].y(0.4)).toBeCloseTo(y, 0);
  expect(frames[0].valuesAt({ x, y }).y).toBeCloseTo(0.4, 3);
});

test('a rule is left out where it would cross a label', () => {
  const { svg, texts } = record(GALLERY['shapes-and-labels']());
  const label = texts.find(({ text }) => text === 'Always draw');
  const [, inner] = /stroke-width="1" stroke-dasharray[^>]*url\(#(c\d+)\)/.exec(svg);
  const clips = svg.split('\n').filter((line) => line.startsWith('<clipPath'));
  const outer = /url\(#(c\d+)\)/.exec(clips.find((line) => line.includes(`id="${inner}"`)))[1];
  const holes = [
    ...clips.find((line) => line.includes(`id="${outer}"`)).matchAll(/M(\d+),(\d+)h(\d+)v(\d+)/g),
  ]
    .slice(1)
    .map((match) => match.slice(1).map(Number));
  const covers = ([left, top, width, height]) =>
    left <= label.left &&
    label.right <= left + width &&
    top < label.y - 5 &&
    label.y + 5 < top + height;
  expect(holes.some(covers)).toBe(true);
});

test('the normal curve is a bell even over a few wide bars', () => {
  const normal = { mean: 0.225, sd: 0.469 };
  const [plot] = plotsOf(counts(10, 0.0225, {}, { normal }));
  const { points } = marksOf(plot).find(({ name }) => name === 'normal curve');
  const density = (x) =>
    Math.exp(-(((x - normal.mean) / normal.sd) ** 2) / 2) / (normal.sd * Math.sqrt(2 * Math.PI));
  expect(points.length).toBeGreaterThan(100);
  for (const { x, y } of points) expect(y).toBeCloseTo(density(x), 2);
  expect(plot.y.max).toBeGreaterThan(density(normal.mean));
});
