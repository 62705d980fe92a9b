// The table as plain data. Every amount is in millionths of a point.

import type { BetId } from '../rules/bets.ts';
import type { Coup } from '../rules/coup.ts';
import type { Bettor } from '../systems/bettor.ts';
import type { System } from '../systems/plan.ts';
import type { Call } from './calls.ts';
import type { ShoePosition } from './shoe.ts';

export type Stakes = Partial<Record<BetId, number>>;

/** Where a computer player has got to in its system. */
export type Memory = Pick<Bettor, 'units' | 'step' | 'line' | 'last'>;

/** Somebody at a seat: a computer player, or with no system the user. */
export interface Occupant {
  seat: number;
  system: System | null;
}

export interface Seat extends Occupant {
  /** The points in front of the seat, bets apart. They always cover what it owes. */
  rack: number;
  /** The commission marked in the seat's box. */
  owed: number;
  stakes: Stakes;
  /** The bets of the latest coup that the seat played. */
  lastStakes: Stakes;
  memory: Memory | null;
}

/** One seat's part in one coup. */
export interface Play extends Occupant {
  stakes: Stakes;
  /** After commission, although that is collected later. */
  net: number;
  commission: number;
  /** The mean of `net`, given the cards that were unseen when the bets were made. */
  expected: number;
}

export interface Round {
  shoe: number;
  number: number;
  coup: Coup;
  plays: Play[];
}

/** The sums of an occupant's plays, which outlast the history. */
export interface Account extends Occupant {
  coups: number;
  staked: number;
  net: number;
  commission: number;
  expected: number;
  /** In points squared: the sum of the variances of its coups. */
  variance: number;
}

export interface Table extends ShoePosition {
  /** Steps taken in the coup being dealt. At 0, bets are open. */
  step: number;
  /** The occupied seats, in order. */
  seats: Seat[];
  /** The seat that holds the shoe, or held it last, and whether it still does. */
  shoeSeat: number;
  held: boolean;
  /** Points bought at the table, and points taken away from it. */
  drop: number;
  cashedOut: number;
  /** The house's result on the bets, and the commission that it has collected. */
  house: number;
  collected: number;
  /** What the caller said last. */
  calls: Call[];
  history: readonly Round[];
  accounts: Account[];
}

export function seatAt(table: Table, number: number): Seat | undefined {
  return table.seats.find(({ seat }) => seat === number);
}

export function ownSeats(table: Table): Seat[] {
  return table.seats.filter(({ system }) => !system);
}

export function holderOf(table: Table): Seat | undefined {
  return table.held ? seatAt(table, table.shoeSeat) : undefined;
}

export function sameOccupant(a: Occupant, b: Occupant): boolean {
  return (
    a.seat === b.seat &&
    a.system?.side === b.system?.side &&
    a.system?.staking === b.system?.staking
  );
}

export function accountOf(table: Table, occupant: Occupant): Account | undefined {
  return table.accounts.find((account) => sameOccupant(account, occupant));
}

export function stakeList(stakes: Stakes): [BetId, number][] {
  return Object.entries(stakes) as [BetId, number][];
}

export function totalStaked(stakes: Stakes): number {
  return stakeList(stakes).reduce((total, [, stake]) => total + stake, 0);
}

/** What a seat would leave with: its rack and its bets, less what it owes. */
export function fundsOf({ rack, stakes, owed }: Seat): number {
  return rack + totalStaked(stakes) - owed;
}

/** Whether bets are down that the shoe's holder may not have. */
export function betsBeyondBanker(stakes: Stakes): boolean {
  return stakeList(stakes).some(([id]) => id !== 'banker');
}

/** Every point bought is with a seat, in a box, with the house or taken away. */
export function isBalanced(table: Table): boolean {
  const seated = table.seats.reduce((total, seat) => total + fundsOf(seat) + seat.owed, 0);
  return seated + table.house + table.collected + table.cashedOut === table.drop;
}
