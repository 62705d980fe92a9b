import { USUAL_PAY } from '../rules/bets.ts';
import { type Outcome, OUTCOMES } from '../rules/coup.ts';
import type { Chances } from '../systems/chances.ts';
import { planOf } from '../systems/plan.ts';
import { playResults } from '../systems/play.ts';

interface Expectation {
  /** `pay` is the gain on one point, and `part` is that times the chance. */
  rows: { result: Outcome; chance: number; pay: number; part: number }[];
  total: number;
}

/** What one point on a main bet is expected to gain, result by result. */
export function expectationOf(bet: Outcome, chances: Chances): Expectation {
  const plan = planOf({ side: bet, staking: 'flat' }, { unit: 1 }, USUAL_PAY);
  const rows = OUTCOMES.map((result) => {
    const pay = playResults(plan, [result]).steps[0].gain;
    return { result, chance: chances[result], pay, part: pay * chances[result] };
  });
  return { rows, total: rows.reduce((sum, { part }) => sum + part, 0) };
}
