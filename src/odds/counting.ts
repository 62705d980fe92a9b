// The perfect counter under its earlier names, until the Odds view has its counting tab.

import * as perfect from '../counting/perfect.ts';
import type { Counting } from '../counting/earnings.ts';
import { allBetsOf, type BetValues } from '../settings/bets.ts';

export { countingJobs, type CountingJobs } from '../counting/jobs.ts';
export { type CountingSums, favours } from '../counting/perfect.ts';
export type CountingResult = perfect.CountingResult & {
  favourable: number;
  advantage: number | null;
  per100: number;
};

export function countingResults(sums: perfect.CountingSums): CountingResult[] {
  return perfect
    .countingResults(sums)
    .map((each) => ({
      ...each,
      favourable: each.frequency,
      advantage: each.gainPerBet,
      per100: each.gainPer100,
    }));
}

export function countShoes(
  pool: Parameters<typeof perfect.countShoes>[0],
  { rules, bets, ...rest }: Omit<Counting, 'bets'> & { rules: BetValues; bets: string[] },
  ...more: [number, AbortSignal, perfect.CountingSums?]
): AsyncGenerator<perfect.CountingSums> {
  const lines = allBetsOf(rules).flatMap((bet) => (bets.includes(bet.id) ? [bet.lines] : []));
  return perfect.countShoes(pool, { ...rest, bets: lines }, ...more);
}
