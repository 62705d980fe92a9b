// What a run says about each share and edge, with the theory kept apart so that it can be left out.

import type { Tally } from '../rules/tally.ts';
import type { Distribution } from '../stats/distribution.ts';
import type { Estimate } from '../stats/estimate.ts';
import { observe, type Quantity } from './theory.ts';

export interface Reading {
  id: string;
  name: string;
  /** Once a coup has been dealt. */
  latest?: Pick<Estimate, 'mean' | 'interval'>;
  /** The number of coups since which its interval has stayed on one side of zero. */
  readonly clearFrom?: number;
  /** Its mean (y) after each number of coups (x), in this run or another. */
  path(tallies?: readonly Tally[]): { x: number; y: number }[];
  theory?: { exact: Distribution } & Partial<Pick<Estimate, 'standardError' | 'distance'>>;
}

/** A checkpoint's estimate is worked out once, not at every frame. */
const known = new WeakMap<Quantity, WeakMap<Tally, Estimate>>();

/** One early win of a long shot puts its interval off zero, and that is still only luck. */
const LEAST_COUPS_TO_TELL = 100;

function sideOfZero({ interval }: Estimate, { coups }: Tally): number {
  if (coups < LEAST_COUPS_TO_TELL || !interval || (interval.low <= 0 && interval.high >= 0))
    return 0;
  return Math.sign(interval.low);
}

/** `tallies` are a run's checkpoints and its latest tally. */
export function readingOf(
  quantity: Quantity,
  tallies: readonly Tally[],
  withTheory: boolean,
): Reading {
  const estimates = known.get(quantity) ?? new WeakMap<Tally, Estimate>();
  known.set(quantity, estimates);
  const at = (tally: Tally): Estimate => {
    const estimate = estimates.get(tally) ?? observe(quantity, tally);
    estimates.set(tally, estimate);
    return estimate;
  };
  const last = tallies.at(-1);
  const latest = last && at(last);
  const clearFrom = (): number | undefined => {
    const sideAt = (tally: Tally): number => sideOfZero(at(tally), tally);
    const side = last ? sideAt(last) : 0;
    let first = tallies.length;
    while (side !== 0 && first > 0 && sideAt(tallies[first - 1]) === side) first--;
    return tallies.at(first)?.coups;
  };
  const { id, name, exact } = quantity;
  const { standardError, distance } = latest ?? {};
  return {
    id,
    name,
    latest: latest && { mean: latest.mean, interval: latest.interval },
    // It takes an interval at every checkpoint, so it waits to be asked for.
    get clearFrom() {
      return clearFrom();
    },
    path: (run = tallies) => run.map((tally) => ({ x: tally.coups, y: at(tally).mean })),
    theory: withTheory ? { exact, standardError, distance } : undefined,
  };
}
