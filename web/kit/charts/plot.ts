// A chart is axes and marks, all in the units of its data. Sizes and nudges are in lines of chart
// text, or multiples of the theme's line width, so that the projector theme scales them all.

import type { SeriesColour } from '../colours.ts';
import type { DataTable } from '../data-table.ts';
import type { Rows } from '../download.ts';

export const PLAIN_COLOURS = ['ink', 'muted', 'outline', 'wash', 'lit', 'danger'] as const;
export type Colour = SeriesColour | (typeof PLAIN_COLOURS)[number];
export type Shape = 'disc' | 'ring' | 'square' | 'diamond' | 'cross' | 'tick';

export interface Point {
  x: number;
  y: number;
}

export interface Tick {
  value: number;
  label: string;
}

export interface Axis {
  title?: string;
  /** Without these, the axis fits its marks. */
  min?: number;
  max?: number;
  /** `log`, or even within so much of 0 and logarithmic beyond: that has room for 0 and losses. */
  scale?: 'log' | { evenWithin: number };
  format?: 'percent' | ((value: number) => string);
  /** Names for rows or columns, or any fixed ticks. They thin out where there is no room. */
  ticks?: readonly Tick[];
  /** Ticks are no closer than this: 1 for whole numbers. */
  leastStep?: number;
  /** Beyond this there is only room, and no tick: 1 for shares. */
  lastTick?: number;
  /** Keeps room for labels of so many characters, so that nothing moves as they grow. */
  room?: number;
  reverse?: boolean;
  grid?: boolean;
}

interface Styled {
  /** A mark with a name is data: it is listed in the chart's table and CSV. */
  name?: string;
  /** `ink` unless given. */
  colour?: Colour;
  opacity?: number;
  /** In line widths. */
  width?: number;
  /** Hears which item was clicked, or chosen by keyboard in the table. */
  pick?(this: void, index: number): void;
  /**
   * The sentence for an item that is pointed at. A named mark without one gets a sentence from its
   * axes, and so does every mark of a chart with no names. `false` leaves a guide unread.
   */
  readOut?: ((index: number) => string) | false;
}

/** `label` is written in the margin, by the line's end. Each `dash` is another pattern; 0 is solid. */
export type Line = Styled & {
  mark: 'line';
  points: readonly Point[];
  dash?: number;
  label?: string;
};
/** With `width`, its two edges are drawn, and it is not filled. */
export type Band = Styled & {
  mark: 'band';
  points: readonly { x: number; low: number; high: number }[];
};
export type Dots = Styled & { mark: 'dots'; points: readonly Point[]; shape?: Shape };
/** Bars with ends, which run `along` an axis, each `at` a place on the other. */
export type Intervals = Styled & {
  mark: 'intervals';
  along: 'x' | 'y';
  items: readonly { at: number; low: number; high: number }[];
  caps?: boolean;
};
/** Rectangles: bars, cells or shading. With `width`, they are outlined and not filled. */
export type Bars = Styled & {
  mark: 'bars';
  items: readonly { x1: number; x2: number; y1: number; y2: number; opacity?: number }[];
};
/** A straight line across the plot, at `x` or at `y`. It is dashed unless `dash` is 0. */
export type Rule = Styled & { mark: 'rule'; x?: number; y?: number; dash?: number; label?: string };
/** Text. It steps aside for earlier labels unless it is `fixed`. A `shape` before it makes a key. */
export type Label = Styled & {
  mark: 'label';
  text: string;
  x: number | 'left' | 'right' | 'margin';
  y: number | 'top' | 'bottom';
  align?: 'left' | 'center' | 'right';
  /** Moves it right and down, in lines. */
  dx?: number;
  dy?: number;
  bold?: boolean;
  size?: number;
  fixed?: boolean;
  shape?: Shape;
};

export type Mark = Line | Band | Dots | Intervals | Bars | Rule | Label;

/** Marks are drawn in order, labels last. Anything falsy is skipped. */
export interface Plot {
  x: Axis;
  y: Axis;
  marks: readonly (Mark | false | undefined | null)[];
}

export interface ChartSpec {
  /** In English: it names the chart's files, and the chart in a link that embeds it. */
  id: string;
  /** Says what to notice. */
  title: string;
  /** Says how to read it. It should not change while numbers run. */
  subtitle?: string;
  /** Says what can be done with it, so a picture or a printed page leaves it out. */
  hint?: string;
  /** One sentence on what it shows now. A description made from its data follows it. */
  summary?: string;
  /** In lines of chart text. A view's CSS may set `--chart-height` instead. */
  height: number;
  /** Several plots are stacked, the first on top, over the first one's x axis. */
  plot(): Plot | readonly Plot[];
  /** Both come from the named marks unless they are given. */
  table?(): DataTable;
  csv?(): Rows;
  /** Hears of a press or a drag, but not of a swipe that scrolls. Offer a field that does the same. */
  drag?(at: Point): void;
}

/** Makes an axis even: a value has a place on it, and a place has a value. */
export interface Transform {
  place(this: void, value: number): number;
  value(this: void, place: number): number;
}

export function transformOf(scale: Axis['scale']): Transform {
  if (!scale) return { place: Number, value: Number };
  if (scale === 'log') {
    // Zero lies far below any axis, where it would otherwise be dropped.
    return { place: (value) => Math.log10(Math.max(value, 1e-30)), value: (at) => 10 ** at };
  }
  const { evenWithin } = scale;
  return {
    place: (value) => Math.asinh(value / evenWithin),
    value: (at) => evenWithin * Math.sinh(at),
  };
}

export function marksOf({ marks }: Plot): Mark[] {
  return marks.filter((mark) => !!mark);
}

export function plotsOf(spec: ChartSpec): Plot[] {
  return [spec.plot()].flat();
}

/** Two corners. A rule has no place along its length. */
export interface Box {
  x1?: number;
  x2?: number;
  y1?: number;
  y2?: number;
}

/** A mark's items, each as a box. */
export function boxesOf(mark: Mark): Box[] {
  switch (mark.mark) {
    case 'line':
    case 'dots':
      return mark.points.map(({ x, y }) => ({ x1: x, x2: x, y1: y, y2: y }));
    case 'band':
      return mark.points.map(({ x, low, high }) => ({ x1: x, x2: x, y1: low, y2: high }));
    case 'intervals':
      return mark.items.map(({ at, low, high }) =>
        mark.along === 'x'
          ? { x1: low, x2: high, y1: at, y2: at }
          : { x1: at, x2: at, y1: low, y2: high },
      );
    case 'bars':
      return [...mark.items];
    case 'rule':
      return [{ x1: mark.x, x2: mark.x, y1: mark.y, y2: mark.y }];
    case 'label':
      return [];
  }
}
