// The diagrams of school probability, as data. Any place in one may be a blank to fill in.

import { i18n } from '../text/i18n.ts';

/** What a typed number may be. */
export interface Range {
  min: number;
  max: number;
  /** Stands beside the field: "%" or "points". */
  unit?: string;
  whole?: boolean;
  /** How far from the key an answer may be, in place of the rule of significant figures. */
  within?: number;
}

/** An answer that a known mistake leads to, and what to say to a student who gives it. */
export interface Mistake {
  answer: string;
  reply: string;
}

export interface Blank extends Range {
  key: string;
  mistakes?: readonly Mistake[];
}

/** Text to show, or a number for the student to work out. */
export type Slot = string | Blank;

export interface TableDiagram {
  kind: 'table';
  head: readonly string[];
  /** Each starts with its heading. */
  rows: readonly (readonly [heading: string, ...cells: Slot[]])[];
  /** Whether the last row is a total. */
  total?: boolean;
  /** The cells to light, counted from 0 with the headings left out. */
  lit?: readonly { row: number; column: number }[];
}

export interface Twig {
  label: string;
  /** The chance of this branch, or how many cases take it. */
  chance?: Slot;
  next?: readonly Twig[];
  /** At the end of a path: its chance, or how many cases took it. */
  end?: Slot;
  lit?: boolean;
}

/** Two levels fit a phone. */
export interface TreeDiagram {
  kind: 'tree';
  twigs: readonly Twig[];
  /** The heading over the ends of the paths. */
  ends?: string;
}

export const REGIONS = ['firstOnly', 'both', 'secondOnly', 'neither'] as const;
export type Region = (typeof REGIONS)[number];

export interface VennDiagram {
  kind: 'venn';
  first: string;
  second: string;
  regions: Readonly<Record<Region, Slot>>;
  /** A dot for each case, up to a hundred or so in all. */
  dots?: Readonly<Record<Region, number>>;
  lit?: readonly Region[];
}

/** A sample space. Its cells are numbered from 0, row by row. */
export interface GridDiagram {
  kind: 'grid';
  /** What the rows and the columns are: "First card", "Second card". */
  down: string;
  across: string;
  /** Where all the rows' and columns' names are empty, the grid has no headings. */
  rows: readonly string[];
  columns: readonly string[];
  /** A character or two in each cell. */
  texts?: readonly string[];
  /** How many cases fell in each cell, shown by its shade. */
  counts?: readonly number[];
  lit?: readonly number[];
}

export type Diagram = TableDiagram | TreeDiagram | VennDiagram | GridDiagram;

export function regionName({ first, second }: VennDiagram, region: Region): string {
  const names: Record<Region, string> = {
    firstOnly: i18n._('Only “{event}”', { event: first }),
    both: i18n._('Both'),
    secondOnly: i18n._('Only “{event}”', { event: second }),
    neither: i18n._('Neither'),
  };
  return names[region];
}

export function cellName({ rows, columns }: GridDiagram, cell: number): string {
  const row = rows[Math.floor(cell / columns.length)];
  return i18n._('{first}, then {second}', { first: row, second: columns[cell % columns.length] });
}

/** A slot, and the name that tells it from the others without the picture. */
export interface Place<S = Slot> {
  slot: S;
  name: string;
}

const named = (label: string, text: string): string => i18n._('{label}: {text}', { label, text });

function twigPlaces(twigs: readonly Twig[], ends: string, before?: string): Place[] {
  return twigs.flatMap(({ label, chance, next = [], end }) => {
    const path = before
      ? i18n._('{first}, then {second}', { first: before, second: label })
      : label;
    return [
      ...(chance === undefined ? [] : [{ slot: chance, name: path }]),
      ...twigPlaces(next, ends, path),
      ...(end === undefined ? [] : [{ slot: end, name: named(ends, path) }]),
    ];
  });
}

/** In reading order. */
export function placesOf(diagram: Diagram): Place[] {
  switch (diagram.kind) {
    case 'table':
      return diagram.rows.flatMap(([heading, ...cells]) =>
        cells.map((slot, column) => ({ slot, name: named(heading, diagram.head[column + 1]) })),
      );
    case 'tree':
      return twigPlaces(diagram.twigs, diagram.ends ?? i18n._('Whole path'));
    case 'venn':
      return REGIONS.map((region) => ({
        slot: diagram.regions[region],
        name: regionName(diagram, region),
      }));
    case 'grid':
      return [];
  }
}

const knownBlanks = new WeakMap<Diagram, readonly Place<Blank>[]>();

/** An answer gives their values in this order. Each must be an object of its own. */
export function blanksOf(diagram: Diagram): readonly Place<Blank>[] {
  const blanks =
    knownBlanks.get(diagram) ??
    placesOf(diagram).filter((place): place is Place<Blank> => typeof place.slot !== 'string');
  knownBlanks.set(diagram, blanks);
  return blanks;
}
