// The JSON of the count command and the library.

import { allBetsOf } from '../settings/bets.ts';
import { variantGame } from '../settings/variant.ts';
import type { Pool } from '../simulation/pool.ts';
import { settingsReport, type SimulationReport } from '../simulation/reports.ts';
import { type Counting, type Earnings, type Risk, riskOf } from './earnings.ts';
import type { CountingJobs } from './jobs.ts';
import { countingResults, countShoes } from './perfect.ts';
import { type CountValues, USUAL_SHOES } from './settings.ts';
import { countWithTags } from './tag-count.ts';
import { type CountResult, shiftFor, tagResults, type TriggerResult } from './tag-results.ts';
import { correlationOf, effectsOf, planOf, type TagValues, WRITTEN } from './tags.ts';

export interface CountReport extends Earnings {
  seed: string;
  settings: SimulationReport['settings'];
  bet: string;
  /** For A, 2 … 9 and tens. */
  tags: number[] | 'perfect';
  /** This and the correlation of the tags with the effects of removal are null for `perfect`. */
  trigger: number | null;
  correlation: number | null;
  shoes: number;
  coups: number;
  risk: Risk | null;
  /** Both are empty for `perfect`. */
  triggers: TriggerResult[];
  trueCounts: CountResult[];
}

type CountPool = Pick<Pool<CountingJobs>, 'inOrder'>;
type Found = Omit<CountReport, 'seed' | 'settings' | 'bet' | 'risk'>;

export function shoesToCount({ shoes, tags }: CountValues): number {
  return shoes ?? USUAL_SHOES[tags === 'perfect' ? tags : 'tags'];
}

/** Deals the whole count. `onProgress` hears how many shoes are done. */
export async function countReport(
  pool: CountPool,
  values: CountValues,
  signal: AbortSignal,
  onProgress?: (shoes: number) => void,
): Promise<CountReport> {
  const { seed, tags } = values;
  const [bet] = allBetsOf(values).filter(({ id }) => id === values.bet);
  const counting: Counting = { game: variantGame(values), seed, bets: [bet.lines] };
  const shoes = shoesToCount(values);

  async function lastOf<S extends { shoes: number }>(steps: AsyncIterable<S>): Promise<S> {
    let last!: S;
    for await (last of steps) onProgress?.(last.shoes);
    return last;
  }

  async function perfectly(): Promise<Found> {
    const sums = await lastOf(countShoes(pool, counting, shoes, signal));
    const { frequency, gainPerBet, gainPer100, interval, sdPer100 } = countingResults(sums)[0];
    const earnings = { frequency, gainPerBet, gainPer100, interval, sdPer100 };
    const about = { tags: 'perfect' as const, trigger: null, correlation: null };
    return { ...about, shoes, coups: sums.coups, ...earnings, triggers: [], trueCounts: [] };
  }

  async function withTags(chosen: TagValues): Promise<Found> {
    const effects = effectsOf(counting.game, bet);
    const { tags, trigger } = planOf(chosen, effects);
    const count = { ...counting, tags, shift: shiftFor(trigger), shoes };
    const sums = await lastOf(countWithTags(pool, count, signal));
    const { at, triggers, trueCounts } = tagResults(count, sums);
    const about = {
      tags: WRITTEN.map((value) => tags[value]),
      correlation: correlationOf(tags, effects),
    };
    return { ...about, shoes, coups: sums.coups, ...at(trigger), triggers, trueCounts };
  }

  const { triggers, trueCounts, ...found } = await (tags === 'perfect'
    ? perfectly()
    : withTags({ ...values, tags }));
  const settings = settingsReport(values);
  return { seed, settings, bet: bet.id, ...found, risk: riskOf(found), triggers, trueCounts };
}
