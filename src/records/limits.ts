/** Each is above what people bring, and is checked before the memory that it guards is taken. */
export const LIMITS = {
  bytes: 150_000_000,
  /** A workbook's parts together. */
  unpacked: 150_000_000,
  coups: 5_000_000,
  rows: 10_000_000,
  /** As many as a spreadsheet has. A line of results is not split, so it may be longer. */
  columns: 16_384,
  cells: 50_000_000,
  /** Rows and words that give no result. */
  unexplained: 50_000,
  sheets: 2000,
  nesting: 64,
  /** In JSON, which is held whole: its lists and records, its values, and its different keys. */
  records: 5_000_000,
  values: 20_000_000,
  fields: 200,
};
export type Limit = keyof typeof LIMITS;

export class PastLimit extends Error {
  constructor(readonly limit: Limit) {
    super(limit);
  }
}

export function within(limit: Limit, amount: number): void {
  if (amount > LIMITS[limit]) throw new PastLimit(limit);
}
