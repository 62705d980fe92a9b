export interface Row {
  /** The row of a sheet, the line on which the row starts, or the number of a record. */
  number: number;
  cells: readonly string[];
  /** A quotation mark in it is never closed. */
  openQuote?: boolean;
}

/** `done` is the share of the rows gone through. Returning true stops the walk. */
export type Visit = (row: Row, done: number) => boolean | void;

export interface Sheet {
  name: string;
  hidden: boolean;
  /** Goes through the rows without holding them. Throws `Flawed` at damage, or past a limit. */
  each: (visit: Visit) => void;
}
