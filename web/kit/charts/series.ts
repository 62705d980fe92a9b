// What there is to read and hear in a chart: its data, without its guides, in the order of its axis.

import {
  type Bars,
  type Box,
  boxesOf,
  type Dots,
  type Intervals,
  type Line,
  type Mark,
  marksOf,
  type Plot,
} from './plot.ts';

type Readable = Line | Dots | Intervals | Bars;

export interface Item {
  mark: Readable;
  /** Its place in the mark. */
  index: number;
  box: Required<Box>;
  /** Where it is on the axis that the series runs along, and on the other. */
  place: number;
  value: number;
}

export interface Series {
  name?: string;
  /** The index of its plot. */
  plot: number;
  /** Most run along x. Rows, such as a stack of intervals, run along y. */
  along: 'x' | 'y';
  /**
   * A path has one item at each place. A pile of dots may have many, and so does a grid of cells.
   * Blanks are rows or columns that have something to say, but no result yet.
   */
  kind: 'path' | 'bars' | 'pile' | 'cells' | 'blanks';
  /** In rising order of place. There is at least one. */
  items: Item[];
}

function isReadable(mark: Mark): mark is Readable {
  return mark.readOut !== false && ['line', 'dots', 'intervals', 'bars'].includes(mark.mark);
}

/** In a chart with no names, this tells results from shading, dashed guides and rings of emphasis. */
function looksLikeData(mark: Readable): boolean {
  switch (mark.mark) {
    case 'line':
      return !mark.dash || !!mark.label;
    case 'dots':
      return mark.shape !== 'ring';
    case 'bars':
      return mark.opacity !== 0 && !mark.width && mark.colour !== 'lit' && mark.colour !== 'wash';
    case 'intervals':
      // It is read with its dot.
      return false;
  }
}

/** The mark's own name, or else the label that stands for its colour. */
function nameOf(mark: Readable, plot: Plot): string | undefined {
  if (mark.name !== undefined) return mark.name;
  const keys = marksOf(plot)
    .filter((each) => each.mark === 'label')
    .filter(({ colour, x }) => colour && colour === mark.colour && typeof x === 'string');
  if (keys.length === 1) return keys[0].text;
  return mark.mark === 'line' ? mark.label : undefined;
}

/** Rows are named on the y axis, over an x axis of numbers. */
function directionOf({ x, y }: Plot): 'x' | 'y' {
  return y.ticks && !x.ticks ? 'y' : 'x';
}

function isGrid({ x, y }: Plot): boolean {
  return !!x.ticks && !!y.ticks;
}

/** A bar with no ends is a strip behind a row or a column. It stands for the first result on it. */
function isStrip({ x1, x2, y1, y2 }: Required<Box>): boolean {
  return x2 - x1 === Infinity || y2 - y1 === Infinity;
}

function resultAt(place: number, plot: Plot): number | undefined {
  const along = directionOf(plot);
  const dot = marksOf(plot)
    .flatMap((mark) => (mark.mark === 'dots' && mark.shape !== 'tick' ? mark.points : []))
    .find((point) => point[along] === place);
  return dot?.[along === 'x' ? 'y' : 'x'];
}

function itemsOf(mark: Readable, plot: Plot): Item[] {
  const rows = directionOf(plot) === 'y';
  const standing = mark.mark === 'bars' && !isGrid(plot);
  return (boxesOf(mark) as Required<Box>[])
    .map((box, index) => {
      const x = (box.x1 + box.x2) / 2;
      const y = (box.y1 + box.y2) / 2;
      const place = rows ? y : x;
      if (mark.readOut && isStrip(box))
        return { mark, index, box, place, value: resultAt(place, plot) ?? 0 };
      const end = rows ? box.x2 : box.y2;
      const middle = rows ? x : y;
      return { mark, index, box, place, value: standing ? end : middle };
    })
    .filter(({ place, value }) => Number.isFinite(place) && Number.isFinite(value));
}

function kindOf(items: readonly Item[], plot: Plot): Series['kind'] {
  const { mark, box, place } = items[0];
  if (isStrip(box)) return resultAt(place, plot) === undefined ? 'blanks' : 'path';
  if (mark.mark === 'bars') return isGrid(plot) ? 'cells' : 'bars';
  const piled = items.some((item, index) => item.place === items[index + 1]?.place);
  return mark.mark === 'dots' && piled ? 'pile' : 'path';
}

function sortedItems(marks: readonly Readable[], plot: Plot): Item[] {
  return marks
    .flatMap((mark) => itemsOf(mark, plot))
    .sort((a, b) => a.place - b.place || a.value - b.value);
}

/** A crowd has hundreds of lines, and a description needs few, so their items are made on demand. */
function seriesOfLine(line: Line, plot: Plot, index: number): Series[] {
  if (!line.points.some(({ x, y }) => Number.isFinite(x + y))) return [];
  let items: Item[] | undefined;
  const series: Series = {
    name: nameOf(line, plot),
    plot: index,
    along: directionOf(plot),
    kind: 'path',
    get items() {
      items ??= sortedItems([line], plot);
      return items;
    },
  };
  return [series];
}

function seriesOfGroup(marks: readonly Readable[], plot: Plot, index: number): Series[] {
  const [first] = marks;
  if (first.mark === 'line') return seriesOfLine(first, plot, index);
  const items = sortedItems(marks, plot);
  if (items.length === 0) return [];
  return [
    {
      name: nameOf(first, plot),
      plot: index,
      along: directionOf(plot),
      kind: kindOf(items, plot),
      items,
    },
  ];
}

export function seriesOf(plots: readonly Plot[]): Series[] {
  const chosen = (mark: Readable): boolean => mark.name !== undefined || !!mark.readOut;
  const anyChosen = plots.some((plot) => marksOf(plot).filter(isReadable).some(chosen));
  return plots.flatMap((plot, index) => {
    const marks = marksOf(plot)
      .filter(isReadable)
      .filter(anyChosen ? chosen : looksLikeData);
    // A line is a series. Other marks of one kind and name make one together, since a view may
    // give each dot a mark, to colour it.
    const groups = new Map<unknown, Readable[]>();
    for (const mark of marks) {
      const key = mark.mark === 'line' ? mark : `${mark.mark} ${nameOf(mark, plot)}`;
      groups.set(key, [...(groups.get(key) ?? []), mark]);
    }
    return [...groups.values()].flatMap((group) => seriesOfGroup(group, plot, index));
  });
}

/** How much an item is: a cell shows that by its shade, and all else by its value. */
export function amountOf({ kind }: Series, { mark, index, value }: Item): number {
  return kind === 'cells' && mark.mark === 'bars' ? (mark.items[index].opacity ?? 1) : value;
}

/** The first of the items that score least. There must be one. */
export function least<T>(items: readonly T[], score: (item: T) => number): T {
  let best = items[0];
  let lowest = Infinity;
  for (const item of items) {
    const each = score(item);
    if (each >= lowest) continue;
    best = item;
    lowest = each;
  }
  return best;
}
