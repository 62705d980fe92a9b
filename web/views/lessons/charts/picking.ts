import { type Histogram, histogramChart } from '../../../shared/charts/histogram.ts';
import type { ChartSpec } from '../../../shared/charts/lab-chart.ts';
import type { Picker } from '../lesson.ts';

/** The same chart, answering clicks. */
export function withPick(spec: ChartSpec, picked: (x: number, y: number) => void): ChartSpec {
  return { ...spec, plot: (palette) => ({ ...spec.plot(palette), picked }) };
}

/** The index of the least distance. Among equals, it is the first one past `after`. */
export function nearest(distances: readonly number[], after = -1): number {
  const least = distances.reduce((a, b) => Math.min(a, b));
  const next = distances.indexOf(least, after + 1);
  return next < 0 ? distances.indexOf(least) : next;
}

export function frequencies(values: readonly number[]): Map<number, number> {
  const counts = new Map<number, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  return counts;
}

/**
 * A histogram in which a click on a bar opens one of the items in it, and the next click another.
 * `rows` has every item's value in each series. The open item is marked where it has only one.
 */
export function openableHistogram(
  histogram: Histogram,
  rows: readonly (readonly number[])[],
  name: string,
  { picked, pick }: Picker,
): ChartSpec {
  const markers = [...(histogram.markers ?? [])];
  if (picked !== undefined && rows.length === 1) {
    markers.push({ value: rows[0][picked], label: `${name} ${picked + 1}` });
  }
  const height = 20 + 3 * rows.length;
  return withPick(histogramChart({ ...histogram, height, markers }), (x, y) => {
    const row = Math.max(0, Math.min(rows.length - 1, Math.floor((1 - y) * rows.length)));
    const distances = rows[row].map((value) => Math.abs(value - x));
    pick(nearest(distances, picked));
  });
}
