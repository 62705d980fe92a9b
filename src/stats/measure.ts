import type { Bet } from '../rules/bets.ts';
import type { Outcome } from '../rules/coup.ts';
import { FINALS, PAIRINGS } from '../rules/finals.ts';
import type { Counts } from '../rules/tally.ts';
import { type Distribution, distributionOf } from './distribution.ts';

/** A number that every coup gives. Its mean is a share or an edge, so both get one treatment. */
export interface Measure {
  on: keyof Counts;
  /** The different values, in rising order. */
  values: readonly number[];
  /** For each final or pairing, the index of its value. */
  valueIndex: Uint16Array;
}

function measureOf(on: keyof Counts, each: readonly number[]): Measure {
  const values = [...new Set(each)].sort((a, b) => a - b);
  return { on, values, valueIndex: new Uint16Array(each.map((value) => values.indexOf(value))) };
}

/** 1 when the coup has this outcome, and otherwise 0. */
export function shareMeasure(outcome: Outcome): Measure {
  const isOutcome = FINALS.map((final) => Number(final.winner === outcome));
  return measureOf('finals', isOutcome);
}

/** The bettor's loss on one unit, for each final or each pairing. */
export function lossesOf(bet: Bet): number[] {
  const pays = bet.on === 'finals' ? FINALS.map(bet.pay) : PAIRINGS.map(bet.pay);
  return pays.map((pay) => 0 - pay);
}

/** The bettor's loss on one unit. Its mean is the edge. */
export function edgeMeasure(bet: Bet): Measure {
  return measureOf(bet.on, lossesOf(bet));
}

/** How often each of the measure's values came. */
export function countValues({ on, values, valueIndex }: Measure, counts: Counts): number[] {
  const source = counts[on];
  const totals = new Float64Array(values.length);
  for (let index = 0; index < source.length; index++) totals[valueIndex[index]] += source[index];
  return values.map((_, index) => totals[index]);
}

/** Exact when the counts are exact, and observed when they are a tally. */
export function distributionIn(measure: Measure, counts: Counts): Distribution {
  return distributionOf(measure.values, countValues(measure, counts));
}
