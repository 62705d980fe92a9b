// What a chart says and plays, and where a pointer or a key leads in it.

import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { bandOf } from '../../src/stats/band.ts';
import { distributionOf, shareDistribution } from '../../src/stats/distribution.ts';
import { smoothBandOf } from '../../src/stats/smooth-band.ts';
import { splitFarOut } from '../../src/stats/stacks.ts';
import { cursorAfter, cursorAt, pickAt, pixelOf } from '../../web/kit/charts/cursor.ts';
import { Gestures } from '../../web/kit/charts/gestures.ts';
import { namedAxis } from '../../web/kit/charts/marks.ts';
import { plotsOf } from '../../web/kit/charts/plot.ts';
import { seriesOf } from '../../web/kit/charts/series.ts';
import { pitchesOf, tuneOf } from '../../web/kit/charts/sound.ts';
import { descriptionOf, readOutOf } from '../../web/kit/charts/wording.ts';
import { counts, GALLERY, plain, shares, stack } from './gallery.ts';
import { record } from './recorder.ts';

/** The read-out after some keys. */
function read(spec, ...keys) {
  const plots = plotsOf(spec);
  const all = seriesOf(plots);
  const { series, item } = keys.reduce(
    (from, key) => cursorAfter(key, all, plots, from),
    undefined,
  );
  return readOutOf(plots, all[series], all[series].items[item]);
}

function described(spec) {
  const plots = plotsOf(spec);
  return descriptionOf(plots, seriesOf(plots));
}

const WITH_DATA = Object.keys(GALLERY).filter((name) => name !== 'before-dealing');

describe('a read-out', () => {
  const banker = (exact) =>
    shares({
      series: [{ name: 'Banker', colour: 'banker', path: [{ x: 1000, y: 0.471 }], exact }],
    });

  test('of a share gives its count and its band', () => {
    expect(read(banker(shareDistribution(0.458597)), 'End')).toBe(
      'After 1,000 coups Banker had won 471, or 47.1%. 95% of runs are between 42.8% and 49.0%.',
    );
  });

  test('keeps to hidden values', () => {
    expect(read(banker(undefined), 'End')).toBe('After 1,000 coups Banker had won 471, or 47.1%.');
    expect(read(stack({ exact: undefined }), 'Home')).not.toMatch(/exact/);
    expect(read(counts(2, 0.5, {}, { exact: undefined }), 'Home')).toBe(
      'Wins: 0. Samples of 2: 250 of 1,000, or 25.0%.',
    );
  });

  test.each([
    ['crowd', ['End', 'ArrowDown'], /^After 100 coups Seat 3 had won \d+/],
    [
      'histogram-normal',
      ['Home'],
      /^Wins: 0\. Samples of 10: 796 of 1,001, or 79\.5%\. The exact chance is 79\.6%\.$/,
    ],
    [
      'intervals',
      ['Home', 'ArrowDown'],
      /^Seat: 2\. Share: 51\.46%\. Interval: 46\.46% to 56\.46%\. It misses/,
    ],
    ['intervals', ['End'], /too few coups/],
    [
      'estimates',
      ['End'],
      /^Player\. Streak: Three\. Share: 52\.0%\. Interval: 41\.0% to 63\.0%\.$/,
    ],
    ['signed-bars', ['Home', 'ArrowRight'], /^Card: 2\. Gain: −1\.$/],
    ['cells', ['Home', 'ArrowUp', 'ArrowRight', 'ArrowRight'], /^Cell 6\.$/],
    ['dot-plot', ['Home', 'ArrowRight', 'ArrowUp', 'ArrowUp'], /^Answer: 2\. Seats: 3\.$/],
    ['fan', ['End'], /^median\. Coups: 100\. Result: 5\.$/],
    ['close-up', ['End', 'ArrowDown', 'ArrowDown'], /^After 1,000 coups Banker/],
  ])('of %s, after %j', (name, keys, expected) =>
    expect(read(GALLERY[name](), ...keys)).toMatch(expected),
  );

  test('is a finished sentence wherever the keys lead, in every kind of chart', () => {
    const key = fc.constantFrom(
      'ArrowLeft',
      'ArrowRight',
      'ArrowUp',
      'ArrowDown',
      'Home',
      'End',
      'PageUp',
      'PageDown',
    );
    fc.assert(
      fc.property(fc.constantFrom(...WITH_DATA), fc.array(key, { minLength: 1 }), (name, keys) => {
        const text = read(GALLERY[name](), ...keys);
        expect(text).toMatch(/\.$/);
        expect(text).not.toMatch(/NaN|undefined|∞|\{/);
      }),
    );
  });

  test('of a strip behind a row is marked at the row’s result, and is there before any', () => {
    const strips = [0, 1].map((y) => ({ x1: -Infinity, x2: Infinity, y1: y - 0.5, y2: y + 0.5 }));
    const rows = (points) =>
      plain(10, {
        x: { min: 0, max: 9 },
        y: { ...namedAxis('Bet', ['Big', 'Small']), reverse: true },
        marks: [
          { mark: 'bars', items: strips, readOut: (row) => `Row ${row}.` },
          { mark: 'dots', points },
        ],
      });
    expect(read(rows([]), 'Home', 'ArrowDown')).toBe('Row 1.');
    expect(described(rows([]))).not.toMatch(/starts/);
    expect(
      described(
        rows([
          { x: 3, y: 0 },
          { x: 7, y: 1 },
        ]),
      ),
    ).toMatch(/from Big to Small: it starts at 3, ends at 7/);
  });

  test('leaves other keys to the page, and guides unread', () => {
    const plots = plotsOf(shares());
    expect(cursorAfter('Tab', seriesOf(plots), plots)).toBeUndefined();
    expect(seriesOf(plotsOf(GALLERY['before-dealing']()))).toEqual([]);
  });
});

describe('a pointer', () => {
  test.each([
    'close-up',
    'histogram',
    'intervals',
    'estimates',
    'signed-bars',
    'cells',
    'dot-plot',
  ])('on any item of %s reads that item', (name) => {
    const { plots, frames } = record(GALLERY[name]());
    const all = seriesOf(plots);
    all.forEach((own, series) =>
      own.items.forEach((each, item) => {
        const at = pixelOf(own, each, frames[own.plot]);
        if (at.x > frames[0].left) expect(cursorAt(all, frames, at)).toEqual({ series, item });
      }),
    );
  });

  test('picks what is near, and nothing from far away', () => {
    const picked = [];
    const { plots, frames } = record(stack({ pick: (row) => picked.push(row) }));
    pickAt(plots, frames, { x: 200, y: frames[0].y(4) });
    pickAt(plots, frames, { x: 200, y: frames[0].bottom + 100 });
    expect(picked).toEqual([4]);
  });
});

describe('a finger', () => {
  function dragsAfter(...steps) {
    const drags = [];
    const gestures = new Gestures({
      point() {},
      leave() {},
      press() {},
      drag: ({ x }) => drags.push(x),
    });
    for (const [type, x, y] of [['pointerdown', 100, 100], ...steps]) {
      const place = { offsetX: x, offsetY: y, clientX: x, clientY: y };
      gestures.handleEvent({ type, pointerType: 'touch', isPrimary: true, buttons: 1, ...place });
    }
    return drags;
  }

  test('that swipes up, even on a slant, drags nothing', () => {
    expect(
      dragsAfter(['pointermove', 103, 95], ['pointermove', 125, 70], ['pointercancel', 0, 0]),
    ).toEqual([]);
  });

  test('that taps or slides sideways drags', () => {
    expect(dragsAfter(['click', 100, 100])).toEqual([100]);
    expect(
      dragsAfter(['pointermove', 105, 100], ['pointermove', 130, 104], ['pointermove', 131, 150]),
    ).toEqual([130, 131]);
  });
});

test.each([
  [
    'convergence',
    /Banker, from 1 to 1,000: it starts at 0\.0%, ends at 47\.4%, and ranges from 0\.0% to 100\.0%\. Tie, /,
  ],
  ['histogram', /Samples of 20: the bars run from 2 to 16\. The highest is 19\.\d%, at 9\.$/],
  ['dot-plot', /5 dots, from 1 to 3\.$/],
  ['cells', /strongest shade\. Cell 15\.$/],
])('the description of %s comes from its data', (name, expected) => {
  expect(described(GALLERY[name]())).toMatch(expected);
  expect(described(GALLERY[name]())).not.toContain('Who wins?');
});

test('a higher value has a higher note, and a long path is played in a few seconds', () => {
  const plots = plotsOf(shares());
  const [banker] = seriesOf(plots);
  expect(pitchesOf(plots, banker)).toEqual(banker.items.map(({ value }) => value));
  const tune = tuneOf(banker);
  expect([tune.length, tune[0], tune.at(-1)]).toEqual([50, 0, banker.items.length - 1]);
});

describe('the band that is drawn', () => {
  const BETS = [
    ...[0.458597, 0.095156, 0.0225, 0.9].map(shareDistribution),
    distributionOf([1, -8], [0.9, 0.1]),
  ];

  test('is within one count of the exact band', () => {
    fc.assert(
      fc.property(
        fc.constantFrom(...BETS),
        fc.oneof(fc.integer({ min: 1, max: 200 }), fc.integer({ min: 1, max: 1e6 })),
        (exact, coups) => {
          const count = Math.abs(exact.values[0] - exact.values[1]) / coups;
          for (const end of ['low', 'high']) {
            expect(
              Math.abs(smoothBandOf(exact, coups)[end] - bandOf(exact, coups)[end]),
            ).toBeLessThan(count);
          }
        },
      ),
      { numRuns: 500 },
    );
  });

  test('only narrows, with no teeth', () => {
    for (const exact of BETS) {
      const bands = Array.from({ length: 300 }, (_, step) => smoothBandOf(exact, 1.03 ** step));
      const widening = bands
        .slice(1)
        .filter(({ low, high }, at) => low < bands[at].low || high > bands[at].high);
      expect(widening).toEqual([]);
    }
  });
});

test.each([
  [[40, 45, 45, 50, 90, 999999999], [], [999999999]],
  [[-1e6, 45, 45, 45, 45], [-1e6], []],
  [[45, 50, 1e9], [], [1e9]],
  [[1, 1e9], [], []],
  [[0, 0, 0, 3], [], []],
  [[7], [], []],
])('of %j, %j and %j are off the scale', (values, below, above) => {
  expect(splitFarOut(values)).toMatchObject({ below, above });
});
