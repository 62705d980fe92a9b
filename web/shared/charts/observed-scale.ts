// The funnel chart's scales while exact values are hidden. They are made from the paths alone,
// since the middle of a scale, or its reach, would give the exact value away.

import type { Interval } from '../../../src/stats/normal.ts';
import type { FunnelSeries } from './funnel-painter.ts';
import {
  closeUpWindow,
  evenScale,
  evenStrip,
  type FunnelScale,
  inStrips,
  PLAIN_FROM_COUPS,
  SCALE_NOTES,
  type ScaleName,
} from './funnel-scale.ts';

export const OBSERVED_SCALE_NOTES: Record<ScaleName, string> = {
  ...SCALE_NOTES,
  magnified:
    'Each line has a strip of its own, scaled to fit it. Close-up shows more of a long run.',
};

const MARGIN = 0.15;
/** A line that has not moved still needs some room. */
const LEAST_MARGIN = 0.1;

/** The values that some series take from so many coups on, with room around them. */
function rangeOf(series: readonly FunnelSeries[], from: number): Interval {
  let [low, high] = [Infinity, -Infinity];
  for (const { path, others = [] } of series) {
    for (const { coups, value } of [path, ...others].flat()) {
      if (coups >= from) [low, high] = [Math.min(low, value), Math.max(high, value)];
    }
  }
  if (low > high) return { low: 0, high: 1 };
  const margin = MARGIN * (high - low) || LEAST_MARGIN;
  return { low: low - margin, high: high + margin };
}

export function observedScale(
  name: ScaleName,
  series: readonly FunnelSeries[],
  last: number,
  dealt: number,
): FunnelScale {
  // The wild first few coups are left out, once there are enough later ones to look at.
  const settled = dealt < 1000 ? 1 : PLAIN_FROM_COUPS;
  if (name === 'plain') return evenScale(rangeOf(series, settled), last);
  const [first, end] = name === 'close-up' ? closeUpWindow(dealt) : [settled, last];
  const strips = series.map((each) => {
    const { low, high } = rangeOf([each], first);
    return evenStrip((low + high) / 2, (high - low) / 2);
  });
  return inStrips(strips, first, end);
}
