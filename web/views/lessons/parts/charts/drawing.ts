// What a lesson's charts share.

import type { Spot } from '../../../../../src/lessons/figures.ts';
import type { Axis, ChartSpec, Mark } from '../../../../kit/charts/plot.ts';

/** The item of a chart that is open, and the way to open another. */
export interface Picker {
  picked?: number;
  pick(this: void, index: number): void;
}

export type Drawing = Pick<ChartSpec, 'plot' | 'table' | 'csv'> & Partial<ChartSpec>;

/** In lines of chart text. */
export const HEIGHT = 26;

/** Lit patches, to go under the other marks. Both axes must have their ends. */
export function spotMarks(spots: readonly Spot[] = [], x: Axis, y: Axis): Mark[] {
  const within = (axis: Axis, value: number): number =>
    Math.max(axis.min ?? value, Math.min(axis.max ?? value, value));
  const items = spots.map((spot) => ({
    x1: within(x, spot.x?.low ?? -Infinity),
    x2: within(x, spot.x?.high ?? Infinity),
    y1: within(y, spot.y?.low ?? -Infinity),
    y2: within(y, spot.y?.high ?? Infinity),
  }));
  return items.length > 0
    ? [{ mark: 'bars', colour: 'lit', opacity: 0.6, items, readOut: false }]
    : [];
}
