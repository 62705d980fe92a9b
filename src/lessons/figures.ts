// What a lesson can show, as data. The view draws each kind, and makes its table and its CSV.

import type { Diagram } from '../questions/diagram.ts';
import type { Coup, Outcome } from '../rules/coup.ts';
import type { Weighted } from '../stats/bins.ts';
import type { Interval } from '../stats/normal.ts';

export type Colour = Outcome | 'other' | 'amber';

/** A labelled line across a chart. */
export interface Rule {
  value: number;
  label: string;
}

interface Titled {
  /** Names what is drawn. It says what to notice only once the student has written. */
  title: string;
  /** Says what one dot, line or bar stands for. */
  note: string;
}

/** A part of a chart to light: a tail, or what an explanation speaks of. An absent side is whole. */
export interface Spot {
  x?: Interval;
  y?: Interval;
}

interface Charted extends Titled {
  spots?: readonly Spot[];
}

/** Columns side by side, at 0, 1, 2… An item is a column. */
export interface Columns extends Charted {
  kind: 'columns';
  along: string;
  columns: readonly string[];
  quantity: string;
  /** Whether the values are shares, so that the axis is in percent. */
  shares?: boolean;
  format: (value: number) => string;
  /** An absent value is not dealt yet. `colours` gives each column one of its own. */
  series: readonly {
    name: string;
    colour: Colour;
    colours?: readonly Colour[];
    values: readonly (number | undefined)[];
  }[];
  /** An upright line, at a place among the columns. */
  marker?: Rule;
  /** What was worked out for each column, drawn as a line across it. */
  worked?: { name: string; values: readonly (number | undefined)[] };
  rule?: Rule;
  /** The axis covers at least this, which keeps it still while results come in. */
  range: Interval;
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
export interface Estimates extends Charted {
  kind: 'estimates';
  along: string;
  columns: readonly string[];
  quantity: string;
  series: readonly { name: string; colour: Colour; estimates: readonly (Estimate | undefined)[] }[];
  /** The intervals' confidence level, if it is not 95%. */
  level?: number;
  /** Of the percentages in the table. */
  decimals: number;
  rule?: Rule;
  /** The axis covers at least this. */
  range?: Interval;
}

/** Lines that grow with the coups. An item is a line, or a step of the line if there is only one. */
export interface Lines extends Charted {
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
  /** The axis covers at least this, which keeps it still while results come in. */
  range?: Interval;
  rules?: readonly Rule[];
  colour: Colour;
  /** Names and colours, where a few lines are different things. */
  names?: readonly { name: string; colour: Colour }[];
  /** A line may end early, and ends in a cross if it is `crossed`. */
  lines: readonly (readonly number[])[];
  crossed?: readonly boolean[];
  /** Whether more lines will come, so that an item is a line even while there is only one. */
  several?: boolean;
  band?: { label: string; centreLabel?: string; at(x: number): Interval & { centre: number } };
}

/** Items in reading order, each a dot or a cross. */
export interface Crowd extends Titled {
  kind: 'crowd';
  along: string;
  /** There is room for so many, however few are dealt yet. */
  room?: number;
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

/** Items piled by their value: a dot each up to a hundred, and then bars. */
export interface Histogram extends Charted {
  kind: 'histogram';
  quantity: string;
  format?: (value: number) => string;
  piles: readonly Pile[];
  rules?: readonly Rule[];
  range?: Interval;
  mostBars?: number;
}

/** Rows of results, each a lettered bead. */
export interface Beads extends Titled {
  kind: 'beads';
  rows: readonly {
    name: string;
    results: readonly Outcome[];
    /** Empty places fill the row to this length. */
    room?: number;
    /** The places to light, from 0. */
    lit?: readonly number[];
    /** A figure to stand beside its name: "12 streaks". */
    says?: string;
  }[];
}

/** One coup's cards, with how each hand adds up. */
export interface Hands extends Titled {
  kind: 'hands';
  coup: Partial<Coup>;
}

export type Chart = Columns | Estimates | Lines | Crowd | Histogram;
export type Figure = Chart | Beads | Hands | (Diagram & Titled);

/** Some results, with every one of an outcome lit. */
export function withLit(
  results: readonly Outcome[],
  outcome: Outcome,
): { results: readonly Outcome[]; lit: number[] } {
  return { results, lit: [...results.keys()].filter((place) => results[place] === outcome) };
}
