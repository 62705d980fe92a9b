import type { Game } from '../rules/game.ts';
import { type Bets, type Limits, type Plan, planOf, type System } from './plan.ts';

/** Some systems on the same cards. Bettor n plays shoes 1, 2, 3… of trial n under each of them. */
export interface Contest {
  game: Game;
  seed: string;
  pay: Bets;
  systems: readonly System[];
  limits: Limits;
  /** The most coups that a bettor stays for, sat out or not. */
  coups: number;
}

/** Many bettors stop early, so each is dealt this many coups at most before showing a need. */
export const FIRST_DEAL_COUPS = 1200;

export function plansOf({ systems, limits, pay }: Contest): Plan[] {
  return systems.map((system) => planOf(system, limits, pay));
}

/** So many evenly spaced numbers of coups, or every one if there are fewer. The last is `coups`. */
export function stopsOf(coups: number, most: number): number[] {
  const stops = Math.min(coups, most);
  return Array.from({ length: stops }, (_, index) => Math.round(((index + 1) * coups) / stops));
}
