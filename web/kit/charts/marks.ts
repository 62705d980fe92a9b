// Marks, axes and cells that several charts share.

import type { Interval } from '../../../src/stats/normal.ts';
import { i18n } from '../../../src/text/i18n.ts';
import { figure } from '../../../src/text/numbers.ts';
import type { Axis, Colour, Dots, Intervals, Label, Point, Shape } from './plot.ts';

/** A value, and its interval where there is enough to go on. */
export type Estimate = Point & { interval: Interval | null };

/** A dot for each estimate, and an interval through it that runs `along` an axis. */
export function estimateMarks(
  along: 'x' | 'y',
  points: readonly Estimate[],
  colour: Colour,
  styles: { intervals?: Partial<Intervals>; dots?: Partial<Dots> },
): [Intervals, Dots] {
  const items = points.flatMap(({ x, y, interval }) =>
    interval ? { at: along === 'x' ? y : x, ...interval } : [],
  );
  return [
    { mark: 'intervals', along, items, colour, ...styles.intervals },
    { mark: 'dots', points, colour, ...styles.dots },
  ];
}

/** An interval's two cells in a CSV. */
export function endsOf(interval: Interval | null): (number | null)[] {
  return [interval?.low ?? null, interval?.high ?? null];
}

/** A series' name, in the top left corner. */
export function nameLabel(text: string, colour: Colour, shape?: Shape): Label {
  return { mark: 'label', text, colour, shape, x: 'left', y: 'top', bold: true };
}

/** What a dashed line is. It stands in the corner, since on the line it would cover results. */
export function dashedKey(text: string): Label {
  return { mark: 'label', text: `- - ${text}`, x: 'right', y: 'top' };
}

/** Says, at each end of the x axis, what was left off it. Both lists are sorted. */
export function offScaleLabels({ below, above }: { below: number[]; above: number[] }): Label[] {
  const label = { mark: 'label', y: 'top', colour: 'muted' } as const;
  const labels: Label[] = [];
  if (below.length > 0) {
    const values = { n: below.length, value: figure(below[0]) };
    labels.push({
      ...label,
      x: 'left',
      text: i18n._('← {n, number} more, down to {value}', values),
    });
  }
  if (above.length > 0) {
    const values = { n: above.length, value: figure(above[above.length - 1]) };
    labels.push({
      ...label,
      x: 'right',
      text: i18n._('{n, number} more, up to {value} →', values),
    });
  }
  return labels;
}

/** Columns or rows with names, at 0, 1, 2… */
export function namedAxis(title: string, names: readonly string[]): Axis {
  const ticks = names.map((label, value) => ({ value, label }));
  return { title, ticks, min: -0.5, max: names.length - 0.5 };
}
