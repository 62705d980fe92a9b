// Bets' edges, measured in one long run of a game.

import type { Outcome } from '../rules/coup.ts';
import { PAIRINGS } from '../rules/finals.ts';
import type { Game } from '../rules/game.ts';
import type { Tally } from '../rules/tally.ts';
import { Run } from '../simulation/run.ts';
import { observe } from '../simulation/theory.ts';
import type { Estimate } from '../stats/estimate.ts';
import { Z95 } from '../stats/normal.ts';
import { CUT, edgeIn, FAIR } from './game.ts';
import type { Lab } from './lab.ts';

interface MeasuredEdge extends Estimate {
  exact: number;
}

/** `pairs` is the share of coups in which Player's first two cards had the same rank. */
export type Measured = Record<Outcome, MeasuredEdge> & { pairs: number };

type BetName = Parameters<typeof edgeIn>[1];

function measuredEdge(game: Game, bet: BetName, tally: Tally): MeasuredEdge {
  const quantity = edgeIn(game, bet);
  return { ...observe(quantity, tally), exact: quantity.exact.mean };
}

export async function measureEdges(
  { pool, seed, signal, dealt }: Lab,
  game: Game,
  coups: number,
): Promise<Measured> {
  const run = new Run(pool, { game, seed });
  await run.advanceTo(coups, signal);
  dealt?.(coups);
  const edge = (bet: BetName): MeasuredEdge => measuredEdge(game, bet, run.tally);
  const pairs = run.tally.pairings.reduce(
    (sum, times, index) => (PAIRINGS[index].player === 'none' ? sum : sum + times),
    0,
  );
  return { banker: edge('banker'), player: edge('player'), tie: edge('tie'), pairs: pairs / coups };
}

/** The bets that are followed with and without a cut card. */
export const CUT_CARD_BETS = ['banker', 'player', 'small'] as const;

/** Each bet's observed edge minus its exact one, after so many coups dealt in each way. */
export interface CutCardShifts {
  coups: number;
  cut: number[];
  fresh: number[];
}

export function writeShifts({ coups, cut, fresh }: CutCardShifts): string {
  return [coups, ...cut, ...fresh].join(' ');
}

export function readShifts(text = ''): CutCardShifts | undefined {
  const figures = text.split(' ').map(Number);
  const [coups, ...shifts] = figures;
  const bets = CUT_CARD_BETS.length;
  if (shifts.length !== 2 * bets || !figures.every(Number.isFinite) || coups < 1) return undefined;
  return { coups, cut: shifts.slice(0, bets), fresh: shifts.slice(bets) };
}

/** A shift with its 95% interval, and its size in standard errors. */
export function shiftEstimate(
  bet: BetName,
  shift: number,
  coups: number,
): Estimate & { distance: number } {
  const standardError = edgeIn(FAIR, bet).exact.sd / Math.sqrt(coups);
  const interval = { low: shift - Z95 * standardError, high: shift + Z95 * standardError };
  return { mean: shift, interval, standardError, distance: shift / standardError };
}

function shiftsIn({ tally }: Run): number[] {
  return CUT_CARD_BETS.map((bet) => {
    const { mean, exact } = measuredEdge(FAIR, bet, tally);
    return mean - exact;
  });
}

/** The two runs take turns in steps of this many coups, so that a stop leaves them level. */
const COUPS_PER_TURN = 2e7;

/** The same number of coups, dealt to the cut card and from fresh shoes. */
export class CutCardRuns {
  /** At the last point that both runs have reached. */
  tally: CutCardShifts = { coups: 0, cut: [], fresh: [] };
  /** Called whenever `tally` has moved on. */
  onProgress?: () => void;
  private readonly runs: Run[];

  constructor(pool: Lab['pool'], seed: string) {
    this.runs = [CUT, FAIR].map((game) => new Run(pool, { game, seed }));
  }

  async advanceTo(target: number, signal: AbortSignal): Promise<void> {
    while (this.tally.coups < target) {
      const coups = Math.min(target, this.tally.coups + COUPS_PER_TURN);
      await Promise.all(this.runs.map((run) => run.advanceTo(coups, signal)));
      const [cut, fresh] = this.runs.map(shiftsIn);
      this.tally = { coups, cut, fresh };
      this.onProgress?.();
    }
  }
}
