import type { CardStyle } from '../hands.ts';
import type { Codes } from '../words.ts';
import type { Grid, Separator } from './grid/grid.ts';

/** In chemin de fer, Player chooses on 5 and Banker on every total. */
export type Rules = 'punto-banco' | 'chemin';

/** A `table` has a coup to a row, `one-shoe` runs on over the rows, and `cards` are as dealt. */
export type Layout =
  'table' | 'rows' | 'one-shoe' | 'columns' | 'bead-plate' | 'big-road' | 'cards';

export const ROLES = [
  'winner',
  'shoe',
  'coup',
  'table',
  'time',
  'seat',
  'player-cards',
  'banker-cards',
  'dealt',
  'player-total',
  'banker-total',
  'player-mark',
  'banker-mark',
  'tie-mark',
  'unused',
] as const;
export type Role = (typeof ROLES)[number];
/** The columns in each role, counted from 0. Any winners after the first must agree with it. */
export type Roles = Partial<Record<Role, number[]>>;

export type Order = 'oldest-first' | 'newest-first' | 'by-time';

/** What the user has said about a file. Anything left out is worked out, or asked. */
export interface Answers {
  layout?: Layout | null;
  /** A heading, a column's number from 1, or `ALL` where each row is a shoe. */
  winnerColumn?: string | null;
  /** By the column's number, from 1. */
  columns?: Readonly<Record<number, Role>> | null;
  codes?: Codes | null;
  /** The header's row, or 0 if there is none. */
  header?: number | null;
  /** Each is a first row and a last. */
  skipRows?: readonly (readonly [number, number])[] | null;
  /** A name, a number from 1, or `ALL`. */
  sheet?: string | null;
  encoding?: string | null;
  rules?: Rules;
  order?: Order | null;
  /** The shoes to put first, by their numbers from 1, or all of them last first. */
  shoeOrder?: readonly number[] | 'reversed' | null;
  ties?: 'recorded' | 'left-out' | null;
}

export const ALL = 'all';

/** One way to understand a grid. It is plain data, and `apply` needs nothing else. */
export interface Reading extends Pick<Answers, 'codes' | 'header' | 'skipRows' | 'rules'> {
  layout: Layout;
  separator?: Separator;
  /** Rows above it are titles. */
  firstRow: number;
  names: string[];
  roles: Roles;
  /** What a row holds. With streaks, or single cards, a shoe or a coup runs on over the rows. */
  rowHolds: 'coup' | 'shoe' | 'streak' | 'cards';
  /** A bare number in front of a line is its label, where it might have been a code. */
  labelled?: boolean;
  /** The file says that each row is a shoe. */
  namesShoes?: boolean;
  /** The rows number their coups, so a shoe starts where the number starts again. */
  counting?: boolean;
  /** A line such as "Banker 8" is a result with its score, and not a total. */
  scores?: boolean;
  cardStyle?: CardStyle;
  /** A third card of 0 stands both for a ten and for no card. */
  zeroForNone?: boolean;
  /** Each hand's cell starts with its total, as in `9(K 9)`. */
  totalsInFront?: boolean;
  /** 03/04 is in March. */
  monthFirst?: boolean;
  /** A digit beside a mark on a road counts its ties. */
  tieCounts?: boolean;
  /** What separates the shoes, where a line holds several. */
  between?: Between;
  /** The column of our own downloads that marks the shoes whose ties were left out. */
  tielessColumn?: number;
}

export type Between = 'brackets' | 'names' | '|' | '/' | ';' | ' ';

export interface Proposal {
  grid: Grid;
  reading: Reading;
}

/** A proposal to build on, which has all that the user said. */
export function proposal(grid: Grid, answers: Answers, parts: Partial<Reading>): Proposal {
  const { codes, skipRows, rules, header } = answers;
  const usual = { layout: 'table', rowHolds: 'coup', firstRow: header ?? 0 } as const;
  const told = { codes, skipRows, rules, header, separator: grid.separator };
  return { grid, reading: { ...usual, names: [], roles: {}, ...told, ...parts } };
}

export function isLeftOut(row: number, { skipRows }: Answers): boolean {
  return skipRows?.some(([first, last]) => row >= first && row <= last) ?? false;
}
