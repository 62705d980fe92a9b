// A chart's named marks as a table to read, and as rows for a spreadsheet.

import { i18n } from '../../../src/text/i18n.ts';
import { fromTo } from '../../../src/text/ranges.ts';
import { smallButton } from '../controls.ts';
import type { DataTable } from '../data-table.ts';
import type { Rows } from '../download.ts';
import { type Axis, boxesOf, marksOf, type Plot } from './plot.ts';
import { formatOf } from './scales.ts';

/** A longer line is sampled for the table. The CSV has all of it. */
const MOST_ROWS_OF_A_LINE = 30;

function spanText(axis: Axis, from?: number, to?: number): string {
  if (from === undefined || to === undefined) return '–';
  const [low, high] = [from, to].map(formatOf(axis));
  return low === high ? low : fromTo(low, high);
}

export function tableOf(plots: readonly Plot[]): DataTable {
  const { x, y } = plots[0];
  const rows = plots.flatMap((plot) =>
    marksOf(plot).flatMap((mark) => {
      const { name, pick } = mark;
      if (name === undefined) return [];
      const boxes = boxesOf(mark);
      const long = mark.mark === 'line' || mark.mark === 'band';
      const every = long ? Math.ceil(boxes.length / MOST_ROWS_OF_A_LINE) : 1;
      return boxes.flatMap(({ x1, x2, y1, y2 }, index) => {
        if (index % every > 0 && index < boxes.length - 1) return [];
        const across = spanText(x, x1, x2);
        const up = spanText(plot.y, mark.mark === 'bars' && y1 === 0 ? y2 : y1, y2);
        return [[pick ? smallButton(name, () => pick(index)) : name, across, up]];
      });
    }),
  );
  return { head: [i18n._('Series'), x.title ?? 'x', y.title ?? 'y'], rows };
}

export function rowsOf(plots: readonly Plot[]): Rows {
  const rows = plots.flatMap(marksOf).flatMap((mark) => {
    const { name } = mark;
    if (name === undefined) return [];
    return boxesOf(mark).map(({ x1, x2, y1, y2 }) => [
      name,
      mark.mark,
      ...[x1, y1, x2 === x1 ? null : x2, y2 === y1 ? null : y2].map((end) => end ?? null),
    ]);
  });
  return [['series', 'mark', 'x', 'y', 'x_end', 'y_end'], ...rows];
}
