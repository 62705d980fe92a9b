// Phrases that several lessons use.

import { count, percent } from '../../../../src/text/numbers.ts';

/** "412 of 1,000 (41.2%)". */
export function outOf(part: number, whole: number, decimals = 1): string {
  return `${count(part)} of ${count(whole)} (${percent(part / whole, decimals)})`;
}

/** Sets a guess beside the truth, both in the same units. */
export function verdictOn(guess: number, truth: number, closeWithin: number): string {
  if (Math.abs(guess - truth) <= closeWithin) return 'was close';
  return guess > truth ? 'was too high' : 'was too low';
}

export const STANDARDS = {
  longRun: 'Common Core 7.SP.C.6: approximate a probability by its long-run frequency.',
  compound: 'Common Core 7.SP.C.8: find the chances of compound events, by simulation too.',
  model: 'Common Core HSS-IC.A.2: decide whether a model is consistent with results.',
  margin: 'Common Core HSS-IC.B.4: develop a margin of error by simulation.',
  independence: 'Common Core HSS-CP.A.3 and A.5: conditional probability and independence.',
  expectation: 'Common Core HSS-MD.B.5: weigh up a decision by its expected value.',
  hypothesis: 'A-level Mathematics: hypothesis tests with the binomial distribution.',
};
