// Why a file cannot be opened, as codes. `flaw-words.ts` has the sentences.

/** Each is above what people bring, and is checked before the memory that it guards is taken. */
export const FILE_LIMITS = {
  /** For a file as it comes, and again for all that is unpacked from it. */
  bytes: 150_000_000,
  /** For the markup of a document or a web page, which is held whole. */
  documentBytes: 20_000_000,
  rows: 10_000_000,
  /** As many as a spreadsheet has. A line of results is not split, so it may be longer. */
  columns: 16_384,
  cells: 50_000_000,
  sheets: 2000,
  /** A workbook's cell styles, or the links between its parts. */
  styles: 500_000,
  /** The files in an archive, and in the archives inside it. */
  members: 10_000,
  /** Of elements in XML, and of lists in JSON. */
  nesting: 64,
  /** Of archives inside archives. */
  archives: 4,
};
export type FileLimit = Exclude<keyof typeof FILE_LIMITS, 'bytes' | 'documentBytes'>;

export type Flaw =
  | { code: 'damaged' | 'locked' | 'old-office' | 'e-mail' | 'not-text' }
  | { code: 'encoding'; name: string }
  /** `most` is the limit, in bytes. */
  | { code: 'too-large' | 'too-large-unpacked'; most: number }
  | { code: 'too-many'; limit: FileLimit };

export class Flawed extends Error {
  constructor(readonly flaw: Flaw) {
    super(flaw.code);
  }
}

export function requireAtMost(limit: FileLimit, amount: number): void {
  if (amount > FILE_LIMITS[limit]) throw new Flawed({ code: 'too-many', limit });
}

export function damaged(): never {
  throw new Flawed({ code: 'damaged' });
}
