// Upper tails, computed directly: 1 − cdf has no digits left where a test most needs them.

const STIRLING_FROM = 15;

/** Stirling's series, after stepping up to where it is good to the last digit or two. */
export function logGamma(x: number): number {
  if (x < STIRLING_FROM) return logGamma(x + 1) - Math.log(x);
  const r = 1 / (x * x);
  const series = (1 / 12 - r * (1 / 360 - r * (1 / 1260 - r * (1 / 1680 - r / 1188)))) / x;
  return (x - 0.5) * Math.log(x) - x + 0.5 * Math.log(2 * Math.PI) + series;
}

const PRECISION = 1e-15;

/** The regularised upper incomplete gamma function: a series below the mean, a fraction above. */
function gammaTail(shape: number, x: number): number {
  if (x <= 0) return 1;
  if (!Number.isFinite(x)) return x > 0 ? 0 : NaN;
  const scale = Math.exp(shape * Math.log(x) - x - logGamma(shape));
  if (x < shape + 1) {
    let sum = 0;
    for (let n = 1, term = 1 / shape; term > sum * PRECISION; term *= x / (shape + n++))
      sum += term;
    return 1 - scale * sum;
  }
  let b = x + 1 - shape;
  let c = Infinity;
  let d = 1 / b;
  let fraction = 1 / b;
  for (let n = 1, change = 0; Math.abs(change - 1) > PRECISION; n++) {
    const a = -n * (n - shape);
    b += 2;
    d = 1 / (a * d + b);
    c = b + a / c;
    change = c * d;
    fraction *= change;
  }
  return scale * fraction;
}

/** The chance that a chi-square variable is at least this large. */
export function chiSquareTail(statistic: number, degreesOfFreedom: number): number {
  return gammaTail(degreesOfFreedom / 2, statistic / 2);
}

/** The chance that a standard normal variable is at least z. */
export function normalTail(z: number): number {
  const beyond = chiSquareTail(z * z, 1) / 2;
  return z >= 0 ? beyond : 1 - beyond;
}

/** The z that this share of a normal distribution lies within, on both sides: 1.96 for 0.95. */
export function criticalZ(confidence: number): number {
  let low = 0;
  let high = 40;
  while (high - low > PRECISION * Math.max(1, high)) {
    const middle = (low + high) / 2;
    if (2 * normalTail(middle) > 1 - confidence) low = middle;
    else high = middle;
  }
  return high;
}
