/** The values that one coup can give, with their probabilities. */
export interface Distribution {
  values: readonly number[];
  probabilities: readonly number[];
  mean: number;
  sd: number;
}

/** Weights need not add up to 1. The variance takes two passes, which is stable. */
export function distributionOf(
  values: readonly number[],
  weights: readonly number[],
): Distribution {
  const total = weights.reduce((a, b) => a + b);
  const probabilities = weights.map((weight) => weight / total);
  const mean = values.reduce((sum, value, i) => sum + value * probabilities[i], 0);
  const variance = values.reduce(
    (sum, value, i) => sum + (value - mean) ** 2 * probabilities[i],
    0,
  );
  return { values, probabilities, mean, sd: Math.sqrt(variance) };
}

/** 1 with this probability, and otherwise 0. */
export function shareDistribution(probability: number): Distribution {
  return distributionOf([0, 1], [1 - probability, probability]);
}
