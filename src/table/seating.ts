import { fromPoints } from '../rules/points.ts';
import type { System } from '../systems/plan.ts';
import { putDown } from './betting.ts';
import { placeComputerBets } from './computers.ts';
import { Refused } from './refusals.ts';
import { limitsOf, STARTING_BETS, TABLES } from './settings.ts';
import { betsBeyondBanker, holderOf, type Seat, seatAt, type Table } from './state.ts';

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
    table.calls.push({ kind: 'shoe-passed', seat: next.seat, own: !next.system });
  } else if (from) table.calls.push({ kind: 'shoe-declined' });
}

/** The computer players bet. One that holds the shoe and wants another bet passes it. */
export function openBets(table: Table, shoeMoves = false): void {
  placeComputerBets(table);
  if (shoeMoves || betsBeyondBanker(holderOf(table)?.stakes ?? {})) passShoe(table);
}

/** Empties a seat's commission box. Only the user's payments are announced. */
export function collect(table: Table, seat: Seat): void {
  const { owed } = seat;
  seat.rack -= owed;
  seat.owed = 0;
  table.collected += owed;
  if (owed > 0 && !seat.system)
    table.calls.push({ kind: 'collected', seat: seat.seat, amount: owed });
}

/** Buys the starting number of minimum bets. A computer player begins its system again. */
export function buyPoints(table: Table, seat: Seat, kind: 'sat' | 'bought' | 'ran-out'): void {
  const amount = STARTING_BETS * fromPoints(limitsOf(table.values).min);
  seat.rack += amount;
  seat.memory = null;
  table.drop += amount;
  table.calls.push({ kind, seat: seat.seat, amount });
}

export function sit(table: Table, number: number, system: System | null): void {
  if (!TABLES[table.values.table].seats.includes(number)) {
    throw new Refused({ code: 'no-such-seat', seat: number });
  }
  if (seatAt(table, number)) throw new Refused({ code: 'seat-taken', seat: number });
  const seat = { seat: number, system, rack: 0, owed: 0, stakes: {}, lastStakes: {}, memory: null };
  table.seats = [...table.seats, seat].sort((a, b) => a.seat - b.seat);
  buyPoints(table, seat, 'sat');
}

export function leave(table: Table, seat: Seat): void {
  putDown(seat, {});
  collect(table, seat);
  table.calls.push({ kind: 'left', seat: seat.seat, amount: seat.rack });
  table.cashedOut += seat.rack;
  if (holderOf(table) === seat) passShoe(table);
  table.seats = table.seats.filter((other) => other !== seat);
}
