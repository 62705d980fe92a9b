// Help with designing a bet.

import { basisOf, type BetLine, customBet, ENDINGS, lineFor } from '../rules/custom-bet.ts';
import type { Counts } from '../rules/tally.ts';
import { PAYOUT } from '../settings/pay.ts';
import { breakdownOf } from './breakdown.ts';

/** The largest edge that rounding the fair payouts can leave. */
export const NEARLY_FAIR = 0.5 * 10 ** -PAYOUT.decimals;

/** The probability that each line settles the bet, and that none does. */
export function lineChances(
  lines: readonly BetLine[],
  counts: Counts,
): { each: number[]; none: number } {
  const on = basisOf(lines);
  const deals = counts[on].reduce((a, b) => a + b);
  const chances = Array<number>(lines.length + 1).fill(0);
  ENDINGS[on].forEach((ending, index) => {
    chances[lineFor(lines, ending) + 1] += counts[on][index] / deals;
  });
  return { each: chances.slice(1), none: chances[0] };
}

/** The bet with its payouts scaled to leave no edge, unless they cannot be, or cannot be written. */
export function madeFair(lines: readonly BetLine[], counts: Counts): BetLine[] | undefined {
  const { fairFactor } = breakdownOf(customBet('', lines), counts);
  if (fairFactor === null) return undefined;
  const scaled = (pay: number): number => Number((pay * fairFactor).toFixed(PAYOUT.decimals));
  const unwritable = ({ pay }: BetLine): boolean =>
    pay > 0 && (scaled(pay) < PAYOUT.least || scaled(pay) > PAYOUT.most);
  if (lines.some(unwritable)) return undefined;
  return lines.map(({ when, pay }) => ({ when, pay: pay > 0 ? scaled(pay) : pay }));
}
