import { stackOnGrid } from '../../src/stats/stacks.ts';
import { i18n } from '../../src/text/i18n.ts';
import type { Axis, Dots, Point } from '../kit/charts/plot.ts';

/** So many dots side by side still fit a phone. */
const MOST_STACKS = 30;
/** In line widths: one dot alone, and the whole of the tallest stack. */
const SIZE = { most: 2, least: 0.7, stack: 26 };
const LEAST_HEIGHT = 10;

/** A dot for each value, stacked over an axis that also covers `others`. */
export function dotPlot(
  values: readonly number[],
  others: readonly number[],
  leastStep = 0,
): { points: Point[]; range: Axis; y: Axis; dots: Pick<Dots, 'mark' | 'width'> } {
  const all = [...values, ...others];
  const [low, high] = all.length > 0 ? [Math.min(...all), Math.max(...all)] : [0, 1];
  const span = high - low || Math.abs(high) || 1;
  const points = stackOnGrid(values, Math.max(leastStep, span / MOST_STACKS));
  const tallest = Math.max(LEAST_HEIGHT, ...points.map(({ y }) => y));
  return {
    points,
    range: { min: low - 0.08 * span, max: high + 0.08 * span, leastStep, grid: false },
    y: { title: i18n._('Seats'), min: 0, max: 1.2 * tallest, leastStep: 1 },
    dots: { mark: 'dots', width: Math.max(SIZE.least, Math.min(SIZE.most, SIZE.stack / tallest)) },
  };
}
