// What this view's charts share.

import type { ScaleOptions } from 'chart.js';
import { quantilesOf } from '../../../src/stats/bins.ts';
import type { Interval } from '../../../src/stats/normal.ts';
import { compact } from '../../../src/text/numbers.ts';
import { axis, type Tick } from '../../shared/charts/drawing.ts';
import type { Palette } from '../../kit/charts/palette.ts';
import { evenMarks } from '../../shared/charts/stretch.ts';
import type { Standing } from './standings.ts';

/** In lines of chart text, so that charts side by side have their rows level. */
export function chartHeight(rows: number): number {
  return 12 + 9 * rows;
}

/** `spare` leaves room on the right for labels, as a share of the coups. */
export function coupsAxis(
  palette: Palette,
  coups: number,
  spare = 0,
): ScaleOptions<'linear' | 'logarithmic'> {
  const ticks = (pixels: number): Tick[] =>
    evenMarks({ low: 0, high: coups }, pixels / (6 * palette.textSize), 1).map((value) => ({
      value,
      label: compact(value),
    }));
  return axis(palette, { title: 'Coups', min: 0, max: coups * (1 + spare), ticks, grid: false });
}

/** Beyond this many times the spread of most bettors, an even axis would squash them to a line. */
const WIDEST_EVEN = 25;
const LEAST_SPREAD_UNITS = 20;

/** Where an axis over this range should turn logarithmic, if it has to. */
export function evenWithinFor(
  { low, high }: Interval,
  each: readonly Standing[],
  unit: number,
): number | undefined {
  const spreads = each.map(({ crowd }) => {
    const [least, most] = quantilesOf(crowd.finals, [0.05, 0.95]);
    return Math.max(most - least || 0, LEAST_SPREAD_UNITS * unit);
  });
  const spread = Math.min(...spreads);
  return high - low > WIDEST_EVEN * spread ? spread / 2 : undefined;
}
