// Apart from the reader, so that the page can state them without loading it.

export const READING_LIMITS = {
  /** Of a file, of all that is unpacked from it, and of the hand-ins in it. */
  bytes: 50_000_000,
  /** Codes and sheets in one file or paste. */
  handIns: 20_000,
};
