export const ROWS = 6;

/** Where a mark stands on a road's grid, counted from 0 at the top left. */
export interface Place {
  column: number;
  row: number;
}

/** The lengths of the runs of equal values, in order. */
export function streakLengths<T>(values: readonly T[]): number[] {
  const lengths: number[] = [];
  values.forEach((value, index) => {
    if (index > 0 && value === values[index - 1]) lengths[lengths.length - 1]++;
    else lengths.push(1);
  });
  return lengths;
}

/**
 * A place for each value, with every streak running down a column of its own. One that meets the
 * bottom or a filled cell turns right for good: a dragon tail.
 */
export function placeStreaks<T>(values: readonly T[]): Place[] {
  const places: Place[] = [];
  // Only an earlier streak's tail can be in the way, and a tail has no gaps.
  const filledTo = Array<number>(ROWS).fill(-1);
  for (const length of streakLengths(values)) {
    const start = filledTo[0] + 1;
    let depth = 1;
    while (depth < ROWS && filledTo[depth] < start) depth++;
    for (let index = 0; index < length; index++) {
      const row = Math.min(index, depth - 1);
      filledTo[row] = start + index - row;
      places.push({ column: filledTo[row], row });
    }
  }
  return places;
}
