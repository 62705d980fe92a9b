/** 1, 2 or 5 times a power of ten, and no less than `least`. */
function roundStep(least: number): number {
  const power = 10 ** Math.floor(Math.log10(least));
  return [1, 2, 5, 10].map((each) => each * power).find((step) => step >= least) ?? least;
}

/** A dot plot: each value at the nearest round step, and its height in its stack, from 1. */
export function stackOnGrid(
  values: readonly number[],
  leastStep: number,
): { x: number; y: number }[] {
  const step = roundStep(leastStep);
  const heights = new Map<number, number>();
  return values.map((value) => {
    const place = Math.round(value / step);
    const y = (heights.get(place) ?? 0) + 1;
    heights.set(place, y);
    return { x: place * step, y };
  });
}
