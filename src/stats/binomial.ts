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
    term *= k / (n - k + 1) / odds;
    below.push(term);
  }
  for (let k = mode, term = 1; k < n && term > negligible; k++) {
    term *= ((n - k) / (k + 1)) * odds;
    above.push(term);
  }
  const terms = [...below.reverse(), 1, ...above];
  const total = terms.reduce((a, b) => a + b);
  return { first: mode - below.length, chances: terms.map((term) => term / total) };
}

/** The smallest count that is not exceeded with at least this probability. */
export function binomialQuantile(n: number, p: number, probability: number): number {
  const { first, chances } = binomial(n, p);
  let sum = 0;
  for (let index = 0; index < chances.length; index++) {
    sum += chances[index];
    if (sum >= probability) return first + index;
  }
  return first + chances.length - 1;
}
