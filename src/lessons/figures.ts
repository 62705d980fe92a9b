// What a lesson can show, as data. The view draws each kind, and makes its table and its CSV.

import type { Outcome } from '../rules/coup.ts';
import type { TwoWay } from '../samples/events.ts';
import type { Tree } from '../samples/tree.ts';
import type { Weighted } from '../stats/bins.ts';
import type { Interval } from '../stats/normal.ts';
import { wilson } from '../stats/wilson.ts';

export type Colour = Outcome | 'other' | 'amber';

/** A labelled line across a chart. */
export interface Rule {
  value: number;
  label: string;
}

interface Titled {
  /** Says what to notice. */
  title: string;
  /** Says what one dot, line or bar stands for. */
  note: string;
}

export interface Estimate {
  mean: number;
  interval: Interval | null;
  /** Listed in the table. */
  exact?: number;
  /** Drawn as a cross. */
  missed?: boolean;
}

/** Shares or edges side by side, each with its 95% interval. An item is a column. */
export interface Estimates extends Titled {
  kind: 'estimates';
  along: string;
  columns: readonly string[];
  quantity: string;
  series: readonly { name: string; colour: Colour; estimates: readonly (Estimate | undefined)[] }[];
  /** Of the percentages in the table. */
  decimals: number;
  rule?: Rule;
  /** The axis covers at least this. */
  range?: Interval;
}

/** Lines that grow with the coups. An item is a line, or a step of the line if there is only one. */
export interface Lines extends Titled {
  kind: 'lines';
  along: string;
  xs: readonly number[];
  logarithmic?: boolean;
  /** The `xs` that the table lists. */
  milestones: readonly number[];
  quantity: string;
  /** Whether the values are shares, so that the axis is in percent. */
  shares?: boolean;
  format: (value: number) => string;
  colour: Colour;
  /** A line may end early, and ends in a cross if it is `crossed`. */
  lines: readonly (readonly number[])[];
  crossed?: readonly boolean[];
  band?: { label: string; centreLabel?: string; at(x: number): Interval & { centre: number } };
}

/** Thousands of items in reading order, each a dot or a cross. */
export interface Grid extends Titled {
  kind: 'grid';
  along: string;
  colour: Colour;
  crossed: readonly boolean[];
}

export interface Pile {
  name: string;
  colour: Colour;
  /** Each item's value. */
  values: readonly number[];
  /** How often each value came, where only the first items are listed. */
  counts?: Weighted;
  /** The distance between possible values, if they are evenly spaced. */
  step?: number;
  exact?: Weighted;
  normal?: { mean: number; sd: number };
  /** Any other smooth curve: the chance of a value above this one. */
  curve?: { name: string; above(value: number): number };
}

/** Items piled by their value. */
export interface Histogram extends Titled {
  kind: 'histogram';
  quantity: string;
  format?: (value: number) => string;
  piles: readonly Pile[];
  rules?: readonly Rule[];
  range?: Interval;
  mostBars?: number;
}

export interface Table extends Titled {
  kind: 'table';
  head: readonly string[];
  /** The first cell of each is its heading. */
  rows: readonly (readonly string[])[];
  /** Whether the last row is a total. */
  total?: boolean;
  /** The item that each cell after the headings belongs to. The open item's cells are lit. */
  items?: readonly (readonly number[])[];
}

/** Coups flowing down the rules. */
export interface TreeFigure extends Titled {
  kind: 'tree';
  dealt: Tree;
  exact?: Tree;
}

/** Two events, each with its name and the name of its opposite. */
export interface TwoWayFigure extends Titled {
  kind: 'two-way';
  first: readonly [string, string];
  second: readonly [string, string];
  dealt: TwoWay;
  exact?: TwoWay;
}

export type Chart = Estimates | Lines | Grid | Histogram;
export type Figure = Chart | Table | TreeFigure | TwoWayFigure;

export function shareEstimate(successes: number, trials: number, exact?: number): Estimate {
  return { mean: successes / trials, interval: wilson(successes, trials), exact };
}
