/** Beyond those of any file. Each is checked before the memory that it guards is taken. */
export const LIMITS = {
  coups: 5_000_000,
  /** Rows and words that give no result. */
  unexplained: 50_000,
  /** In a sheet of several blocks, which is held whole. */
  blocks: 2000,
  blockCells: 2_000_000,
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
