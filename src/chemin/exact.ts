import type Fraction from 'fraction.js';

/** A fraction as plain data, which can cross from a worker. */
export interface Exact {
  /** In lowest terms, such as `-3/8` or `1`. */
  fraction: string;
  value: number;
}

export function exactOf(fraction: Fraction): Exact {
  return { fraction: fraction.toFraction(), value: fraction.valueOf() };
}

/** Whether a chance is neither never nor always. */
export function isMixed({ value }: Exact): boolean {
  return value > 0 && value < 1;
}
