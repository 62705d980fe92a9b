import type { PayRules } from '../rules/bets.ts';
import type { Game } from '../rules/game.ts';
import { type Limits, type Plan, planOf, type System } from './plan.ts';

/** Some systems on the same cards. Bettor n plays shoes 1, 2, 3… of trial n under each of them. */
export interface Contest {
  game: Game;
  seed: string;
  pay: PayRules;
  systems: readonly System[];
  limits: Limits;
  /** The most coups that a bettor stays for, sat out or not. */
  coups: number;
}

export function plansOf({ systems, limits, pay }: Contest): Plan[] {
  return systems.map((system) => planOf(system, limits, pay));
}

/** So many evenly spaced numbers of coups, or every one if there are fewer. The last is `coups`. */
export function stopsOf(coups: number, most: number): number[] {
  const stops = Math.min(coups, most);
  return Array.from({ length: stops }, (_, index) => Math.round(((index + 1) * coups) / stops));
}
