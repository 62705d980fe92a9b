/** 95% of a normal distribution lies within this many standard deviations of its mean. */
export const Z95 = 1.959963984540054;

export interface Interval {
  low: number;
  high: number;
}
