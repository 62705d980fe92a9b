import { fromPoints } from '../rules/points.ts';
import type { System } from '../systems/plan.ts';
import { pointsText } from '../text/points.ts';
import { putDown } from './betting.ts';
import { placeComputerBets } from './computers.ts';
import { limitsOf, STARTING_BETS, TABLES } from './settings.ts';
import { betsBeyondBanker, holderOf, Refused, type Seat, seatAt, type Table } from './state.ts';

/**
 * Offers the shoe round the table, from the seat after the one that had it last. A seat with a bet
 * other than Banker declines, and if all do, the caller deals.
 */
export function passShoe(table: Table): void {
  const from = holderOf(table);
  const willing = table.seats.filter((seat) => seat !== from && !betsBeyondBanker(seat.stakes));
  const next = willing.find(({ seat }) => seat > table.shoeSeat) ?? willing.at(0);
  table.held = next !== undefined && table.values.table !== 'mini';
  if (next && table.held) {
    table.shoeSeat = next.seat;
    const only = next.system ? '' : ', which may now bet only on Banker';
    table.calls.push(`The shoe goes to seat ${next.seat}${only}.`);
  } else if (from) table.calls.push('Nobody takes the shoe, so the caller deals.');
}

/** The computer players bet. One that holds the shoe and wants another bet passes it. */
export function openBets(table: Table, shoeMoves = false): void {
  placeComputerBets(table);
  if (shoeMoves || betsBeyondBanker(holderOf(table)?.stakes ?? {})) passShoe(table);
}

/** Empties a seat's commission box, and returns what was in it. */
export function collect(table: Table, seat: Seat): number {
  const { owed } = seat;
  seat.rack -= owed;
  seat.owed = 0;
  table.collected += owed;
  return owed;
}

/** Buys the starting number of minimum bets. A computer player begins its system again. */
export function buyPoints(table: Table, seat: Seat): string {
  const amount = STARTING_BETS * fromPoints(limitsOf(table.values).min);
  seat.rack += amount;
  seat.memory = null;
  table.drop += amount;
  return `buys ${pointsText(amount)} points`;
}

export function sit(table: Table, number: number, system: System | null): void {
  if (!TABLES[table.values.table].seats.includes(number)) {
    throw new Refused(`This table has no seat ${number}.`);
  }
  if (seatAt(table, number)) throw new Refused(`Seat ${number} is taken.`);
  const seat = { seat: number, system, rack: 0, owed: 0, stakes: {}, lastStakes: {}, memory: null };
  table.seats = [...table.seats, seat].sort((a, b) => a.seat - b.seat);
  table.calls.push(`Seat ${number} is taken, and ${buyPoints(table, seat)}.`);
}

export function leave(table: Table, seat: Seat): void {
  putDown(seat, {});
  const owed = collect(table, seat);
  const pays = owed > 0 ? `pays ${pointsText(owed)} in commission and ` : '';
  table.calls.push(`Seat ${seat.seat} ${pays}leaves with ${pointsText(seat.rack)} points.`);
  table.cashedOut += seat.rack;
  if (holderOf(table) === seat) passShoe(table);
  table.seats = table.seats.filter((other) => other !== seat);
}
