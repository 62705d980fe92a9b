// A processor guesses wrongly half the time which way a branch on a coup's winner will go, and each
// wrong guess costs about as much as dealing a coup. So the inner loop does arithmetic instead.

/** 1 if two indexes are the same, and otherwise 0. */
export function same(first: number, second: number): number {
  return ((first ^ second) - 1) >>> 31;
}

/** The larger of a number and zero. */
export function positivePart(value: number): number {
  return (value + Math.abs(value)) / 2;
}

/** The same for a 32-bit whole number, which it leaves fit to be an index. */
export function positiveWhole(value: number): number {
  return value & ~(value >> 31);
}
