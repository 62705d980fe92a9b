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

/** Times `gammaTail`'s scale, this is the lower tail. It converges fast below the mean. */
function lowerSeries(shape: number, x: number): number {
  let sum = 0;
  let term = 1 / shape;
  for (let n = 1; term > sum * PRECISION; n++) {
    sum += term;
    term *= x / (shape + n);
  }
  return sum;
}

/** Times that scale, this is the upper tail: a continued fraction, worked out by Lentz's method. */
function upperFraction(shape: number, x: number): number {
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
  return fraction;
}

/** The regularised upper incomplete gamma function. */
function gammaTail(shape: number, x: number): number {
  if (x <= 0) return 1;
  if (!Number.isFinite(x)) return x > 0 ? 0 : NaN;
  const scale = Math.exp(shape * Math.log(x) - x - logGamma(shape));
  return x < shape + 1 ? 1 - scale * lowerSeries(shape, x) : scale * upperFraction(shape, x);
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

/** The tail beyond this is too small for a double. */
const LARGEST_Z = 40;

/** The z that this share of a normal distribution lies within, on both sides: 1.96 for 0.95. */
export function criticalZ(confidence: number): number {
  let low = 0;
  let high = LARGEST_Z;
  while (high - low > PRECISION * Math.max(1, high)) {
    const middle = (low + high) / 2;
    if (2 * normalTail(middle) > 1 - confidence) low = middle;
    else high = middle;
  }
  return high;
}
