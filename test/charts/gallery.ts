// One chart of every kind. The data are made by formulas, so no change to an engine moves them.

import { checkpointsBetween } from '../../src/simulation/checkpoints.ts';
import { shareDistribution } from '../../src/stats/distribution.ts';
import { convergenceChart } from '../../web/kit/charts/convergence.ts';
import { histogramChart } from '../../web/kit/charts/histogram.ts';
import { intervalsChart } from '../../web/kit/charts/intervals.ts';
import { dashedKey, estimateMarks, namedAxis, nameLabel } from '../../web/kit/charts/marks.ts';

const upTo = (length) => [...Array(length).keys()];

/** Whole counts that wobble round a chance, by about a standard error. */
export function pathOf(chance, coups, phase = 0) {
  return checkpointsBetween(0, coups).map((x) => {
    const wobble = Math.sqrt(x * chance * (1 - chance)) * Math.sin(phase + 2 * Math.log(x));
    return { x, y: Math.max(0, Math.min(x, Math.round(x * chance + wobble))) / x };
  });
}

export function shares({ coups = 1000, hidden = false, ...more } = {}) {
  const one = (name, colour, chance, phase) => ({
    name,
    colour,
    path: pathOf(chance, coups, phase),
    exact: hidden ? undefined : shareDistribution(chance),
  });
  return convergenceChart({
    title: 'Who wins?',
    quantity: 'Share of coups',
    series: [one('Banker', 'banker', 0.458597, 0), one('Tie', 'tie', 0.095156, 2)],
    coups: 1000,
    range: { low: 0, high: 1 },
    wins: true,
    ...more,
  });
}

const binomial = (n, p) =>
  upTo(n + 1).map((k) => [
    k,
    upTo(k).reduce((ways, i) => (ways * (n - i)) / (i + 1), 1) * p ** k * (1 - p) ** (n - k),
  ]);

export function counts(n, p, more = {}, series = {}) {
  const exact = binomial(n, p);
  return histogramChart({
    quantity: 'Wins',
    heights: 'Share of the samples',
    series: [
      {
        name: `Samples of ${n}`,
        colour: 'other',
        counts: exact.map(([k, chance]) => [
          k,
          Math.round(1000 * chance * (1 + 0.1 * Math.sin(3 * k))),
        ]),
        exact,
        step: 1,
        ...series,
      },
    ],
    ...more,
  });
}

export function stack(more = {}) {
  const rows = upTo(8).map((row) => {
    const value = 0.46 + 0.06 * Math.sin(2 * row);
    const interval = row === 7 ? null : { low: value - 0.05, high: value + 0.05 };
    return { label: String(row + 1), value, interval };
  });
  return intervalsChart({
    quantity: 'Share',
    rowName: 'Seat',
    rows,
    exact: 0.4586,
    colour: 'banker',
    ...more,
  });
}

export const plain = (height, plot) => ({ height, plot: () => plot });

const TOTALS = ['0', '1', '2', '3'];

export const GALLERY = {
  'before-dealing': () => shares({ coups: 0 }),
  'first-coups': () => shares({ coups: 6 }),
  convergence: () => shares(),
  'convergence-hidden': () => shares({ hidden: true }),
  'close-up': () => shares({ closeUp: true }),
  crowd: () =>
    shares({
      marker: 30,
      coups: 100,
      series: [
        {
          name: 'Seat 1',
          colour: 'player',
          crowd: true,
          path: pathOf(0.45, 100),
          others: [1, 2, 3].map((phase) => pathOf(0.45, 100, phase)),
          otherName: (index) => `Seat ${index + 2}`,
          interval: { low: 0.36, high: 0.55 },
        },
      ],
    }),
  histogram: () => counts(20, 0.46, { markers: [{ value: 13, label: 'You: 13' }] }),
  'histogram-normal': () => counts(10, 0.0225, {}, { normal: { mean: 0.225, sd: 0.469 } }),
  'histogram-magnified': () => counts(12, 0.2, { magnifyRare: true }),
  'histograms-far-flung': () =>
    histogramChart({
      quantity: 'Result',
      heights: 'Share of the bettors',
      evenWithin: 10,
      mostBins: 20,
      series: [
        {
          name: 'Flat',
          colour: 'banker',
          counts: [
            [-20, 300],
            [0, 400],
            [15, 300],
          ],
        },
        {
          name: 'Martingale',
          colour: 'amber',
          counts: [
            [-5000, 1],
            [40, 999],
          ],
        },
      ],
    }),
  intervals: () => stack({ picked: 2 }),
  estimates: () =>
    plain(18, {
      x: namedAxis('Streak', ['One', 'Two', 'Three']),
      y: { title: 'Share', format: 'percent', min: 0.3, max: 0.7 },
      marks: [
        { mark: 'rule', y: 0.5 },
        dashedKey('exact'),
        ...estimateMarks(
          'y',
          upTo(3).map((x) => ({
            x,
            y: 0.48 + 0.02 * x,
            interval: { low: 0.45 - 0.02 * x, high: 0.51 + 0.06 * x },
          })),
          'player',
          { intervals: { caps: true } },
        ),
        nameLabel('Player', 'player', 'disc'),
      ],
    }),
  'signed-bars': () =>
    plain(16, {
      x: namedAxis('Card', ['A', '2', '3', '4']),
      y: { title: 'Gain', min: -2, max: 2 },
      marks: [
        {
          mark: 'bars',
          colour: 'tie',
          items: [1.5, -1, 0.01, 0].map((y2, x) => ({ x1: x - 0.35, x2: x + 0.35, y1: 0, y2 })),
        },
        { mark: 'rule', y: 0, dash: 0 },
      ],
    }),
  cells: () => {
    const cells = upTo(16).map((cell) => {
      const x = cell % 4;
      const y = Math.floor(cell / 4);
      return { x1: x - 0.5, x2: x + 0.5, y1: y - 0.5, y2: y + 0.5, opacity: (1 + x * y) / 16 };
    });
    return plain(18, {
      x: namedAxis('Banker', TOTALS),
      y: namedAxis('Player', TOTALS),
      marks: [
        { mark: 'bars', colour: 'other', items: cells, readOut: (cell) => `Cell ${cell}.` },
        { mark: 'bars', items: [{ ...cells[6], opacity: 1 }], width: 0.75 },
        { mark: 'label', text: '4.2', x: 2, y: 1, fixed: true, bold: true },
      ],
    });
  },
  'dot-plot': () =>
    plain(14, {
      x: { title: 'Answer', min: 0, max: 4, leastStep: 1, grid: false },
      y: { title: 'Seats', min: 0, max: 4, leastStep: 1 },
      marks: [
        { mark: 'bars', colour: 'lit', items: [{ x1: 2.5, x2: Infinity, y1: 0, y2: Infinity }] },
        {
          mark: 'dots',
          colour: 'other',
          width: 2,
          points: [
            [1, 1],
            [2, 1],
            [2, 2],
            [2, 3],
            [3, 1],
          ].map(([x, y]) => ({ x, y })),
        },
      ],
    }),
  fan: () =>
    plain(18, {
      x: { title: 'Coups', min: 0, max: 100 },
      y: { title: 'Result', scale: { evenWithin: 10 } },
      marks: [
        ...[3, 1].map((reach) => ({
          mark: 'band',
          colour: 'amber',
          points: upTo(6).map((step) => ({
            x: 20 * step,
            low: -20 * reach * step ** 2,
            high: 5 * reach * step,
          })),
        })),
        {
          mark: 'line',
          colour: 'amber',
          label: 'median',
          points: upTo(6).map((step) => ({ x: 20 * step, y: step })),
        },
      ],
    }),
  'shapes-and-labels': () =>
    plain(18, {
      x: { min: 0, max: 7 },
      y: { min: 0, max: 6 },
      marks: [
        ...['disc', 'ring', 'square', 'diamond', 'cross', 'tick'].map((shape, x) => ({
          mark: 'dots',
          shape,
          width: 1.5,
          points: [{ x: x + 1, y: 5 }],
        })),
        ...upTo(4).map((dash) => ({
          mark: 'line',
          dash,
          label: `dash ${dash}`,
          points: [
            { x: 0, y: dash },
            { x: 7, y: 2 + dash / 10 },
          ],
        })),
        { mark: 'rule', x: 3.5, label: 'A rule' },
        { mark: 'label', text: 'Always draw', x: 3.5, y: 4 },
        { mark: 'label', text: 'Steps aside', x: 3.6, y: 4 },
      ],
    }),
};
