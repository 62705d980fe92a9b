// The shares and main edges of each seat, which the three outcomes' counts are enough to give.

import { type Outcome, OUTCOMES } from '../rules/coup.ts';
import { FINALS } from '../rules/finals.ts';
import type { Quantity, Theory } from '../simulation/theory.ts';
import { bandOf } from '../stats/band.ts';
import { type Estimate, estimateOf } from '../stats/estimate.ts';
import type { ClassDeal } from './deal.ts';

export const KINDS = ['share', 'edge'] as const;
export type FigureId = `${Outcome}-${(typeof KINDS)[number]}`;

export interface Figure {
  id: FigureId;
  kind: (typeof KINDS)[number];
  outcome: Outcome;
  quantity: Quantity;
  /** The index, among the quantity's values, of the one that each outcome gives. */
  valueIndex: Record<Outcome, number>;
}

export function figuresOf(theory: Theory): Figure[] {
  const quantities = { share: theory.shares, edge: theory.edges };
  return KINDS.flatMap((kind) =>
    quantities[kind].flatMap((quantity): Figure[] => {
      const outcome = OUTCOMES.find((id) => id === quantity.id);
      if (!outcome) return [];
      const indexOf = (winner: Outcome): number =>
        quantity.measure.valueIndex[FINALS.findIndex((final) => final.winner === winner)];
      const valueIndex = {
        banker: indexOf('banker'),
        player: indexOf('player'),
        tie: indexOf('tie'),
      };
      return [{ id: `${outcome}-${kind}`, kind, outcome, quantity, valueIndex }];
    }),
  );
}

/** The very estimate that the dashboard makes from a whole tally with these outcomes. */
export function estimateFrom(figure: Figure, outcomes: Record<Outcome, number>): Estimate {
  const { exact } = figure.quantity;
  const counts = exact.values.map(() => 0);
  for (const outcome of OUTCOMES) counts[figure.valueIndex[outcome]] += outcomes[outcome];
  return estimateOf(counts, exact);
}

/** A seat's running mean (y) at every stop (x). */
export function pathOf(
  deal: ClassDeal,
  seat: number,
  { quantity, valueIndex }: Figure,
): { x: number; y: number }[] {
  const [banker, player, tie] = [valueIndex.banker, valueIndex.player, valueIndex.tie].map(
    (index) => quantity.exact.values[index],
  );
  return deal.plan.stops.map((coups, stop) => {
    const counts = deal.outcomes(seat, stop);
    const total = banker * counts.banker + player * counts.player + tie * counts.tie;
    return { x: coups, y: total / coups };
  });
}

/** Every seat's outcomes after one number of coups, from seat 1. */
export interface Snapshot {
  code: string;
  coups: number;
  seats: readonly Record<Outcome, number>[];
}

/** Undefined unless the deal is finished and stopped there. */
export function snapshotOf(deal: ClassDeal, coups: number): Snapshot | undefined {
  const { code, seats, stops } = deal.plan;
  const stop = stops.indexOf(coups);
  if (stop < 0 || !deal.finished) return undefined;
  return {
    code,
    coups,
    seats: Array.from({ length: seats }, (_, index) => deal.outcomes(index + 1, stop)),
  };
}

/** Two means that differ by less than this differ only by rounding. */
const ROUNDING = 1e-12;

/** Whether each mean of so many coups is outside the 95% band. One on its edge is inside. */
export function outsideBand({ quantity }: Figure, coups: number, means: number[]): boolean[] {
  const { low, high } = bandOf(quantity.exact, coups);
  return means.map((mean) => mean < low - ROUNDING || mean > high + ROUNDING);
}

/** How many of the means are below this one, and how many above. */
export function standing(mean: number, means: number[]): { below: number; above: number } {
  return {
    below: means.filter((other) => other < mean - ROUNDING).length,
    above: means.filter((other) => other > mean + ROUNDING).length,
  };
}
