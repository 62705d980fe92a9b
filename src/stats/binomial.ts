/** Terms this much smaller than the largest are left out. */
const NEGLIGIBLE = 1e-18;

/**
 * The chances of `first`, `first + 1`… successes in n trials. They are built outwards from the
 * mode by ratios, which needs no factorials and takes time in proportion to the spread, not to n.
 */
export function binomial(
  n: number,
  p: number,
  negligible = NEGLIGIBLE,
): { first: number; chances: number[] } {
  const mode = Math.min(n, Math.floor((n + 1) * p));
  const odds = p / (1 - p);
  const below: number[] = [];
  const above: number[] = [];
  for (let k = mode, term = 1; k > 0 && term > negligible; k--) {
    below.push((term *= k / (n - k + 1) / odds));
  }
  for (let k = mode, term = 1; k < n && term > negligible; k++) {
    above.push((term *= ((n - k) / (k + 1)) * odds));
  }
  const terms = [...below.reverse(), 1, ...above];
  const total = terms.reduce((a, b) => a + b);
  return { first: mode - below.length, chances: terms.map((term) => term / total) };
}

/** The smallest count that is not exceeded with at least this probability. */
export function binomialQuantile(n: number, p: number, probability: number): number {
  const { first, chances } = binomial(n, p);
  let index = 0;
  for (let sum = chances[0]; sum < probability && index < chances.length - 1;) {
    sum += chances[++index];
  }
  return first + index;
}
