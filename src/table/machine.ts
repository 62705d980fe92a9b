// The table as a pure state machine: a table and an action give a new table, or a refusal.

import type { BetId } from '../rules/bets.ts';
import { CEILING, MILLIONTHS } from '../rules/points.ts';
import { type System } from '../systems/plan.ts';
import { isOutOfPoints, placeBet, putDown, repeatBets } from './betting.ts';
import { vacancies } from './computers.ts';
import { announceShoe, deal, nextShoe } from './dealing.ts';
import { type HouseRuling, Refused } from './refusals.ts';
import { buyPoints, leave, openBets, passShoe, sit } from './seating.ts';
import { TABLES, type TableValues } from './settings.ts';
import { holderOf, type Seat, seatAt, type Table } from './state.ts';

export type Action =
  | { type: 'card' | 'coup' | 'next-shoe' }
  | { type: 'bet'; seat: number; bet: BetId; points: number }
  | { type: 'repeat' | 'take-back' | 'pass' | 'buy' | 'leave'; seat: number }
  /** With no system, the user sits down. */
  | { type: 'sit'; seat: number; system: System | null }
  /** Computer players come or go until there are this many, or the table is full. */
  | { type: 'computers'; count: number };

/** After a refusal, `table` is the very table that was given. */
export interface Acted {
  table: Table;
  refusal?: HouseRuling;
}

function occupied(table: Table, number: number): Seat {
  const seat = seatAt(table, number);
  if (!seat) throw new Refused({ code: 'seat-empty', seat: number });
  return seat;
}

function own(table: Table, number: number): Seat {
  const seat = occupied(table, number);
  if (seat.system) throw new Refused({ code: 'not-yours', seat: number });
  return seat;
}

function pass(table: Table, seat: Seat): void {
  if (holderOf(table) !== seat) throw new Refused({ code: 'not-holder', seat: seat.seat });
  passShoe(table);
}

function buy(table: Table, seat: Seat): void {
  if (!isOutOfPoints(table, seat)) throw new Refused({ code: 'can-still-bet', seat: seat.seat });
  buyPoints(table, seat, 'bought');
}

function seatComputers(table: Table, wanted: number): void {
  const seated = table.seats.filter(({ system }) => system);
  for (const seat of seated.slice(Math.max(0, wanted))) leave(table, seat);
  const coming = vacancies(table).slice(0, Math.max(0, wanted - seated.length));
  for (const { seat, system } of coming) sit(table, seat, system);
}

/** Past the ceiling, one more coup could make a sum that a double does not hold exactly. */
function checkCeiling({ drop, house, collected, accounts }: Table): void {
  const sums = [drop, house, collected, ...accounts.flatMap(({ staked, net }) => [staked, net])];
  if (sums.every((sum) => Math.abs(sum) <= CEILING * MILLIONTHS)) return;
  throw new Refused({ code: 'ceiling' });
}

function betweenCoups(table: Table, action: Action): void {
  switch (action.type) {
    case 'bet':
      return placeBet(table, own(table, action.seat), action.bet, action.points);
    case 'repeat':
      return repeatBets(table, own(table, action.seat));
    case 'take-back':
      return putDown(own(table, action.seat), {});
    case 'pass':
      return pass(table, own(table, action.seat));
    case 'buy':
      return buy(table, own(table, action.seat));
    case 'leave':
      return leave(table, occupied(table, action.seat));
    case 'sit':
      sit(table, action.seat, action.system);
      return openBets(table);
    case 'computers':
      seatComputers(table, action.count);
      return openBets(table);
    case 'next-shoe':
      return nextShoe(table);
  }
}

function move(table: Table, action: Action): void {
  if (action.type === 'card' || action.type === 'coup') {
    checkCeiling(table);
    deal(table, action.type);
  } else if (table.step > 0) {
    throw new Refused({ code: 'cards-out' });
  } else betweenCoups(table, action);
}

/** Takes the actions in turn: all of them, or none if one is refused. */
export function act(table: Table, ...actions: Action[]): Acted {
  // Moves replace stakes, memories and the history whole, so those can be shared.
  const next: Table = {
    ...table,
    seats: table.seats.map((seat) => ({ ...seat })),
    accounts: table.accounts.map((account) => ({ ...account })),
    calls: [],
  };
  try {
    for (const action of actions) move(next, action);
  } catch (error) {
    if (error instanceof Refused) return { table, refusal: error.refusal };
    throw error;
  }
  return { table: next.calls.length > 0 ? next : { ...next, calls: table.calls } };
}

/** A new table, with the user in the middle seat and the shoe offered from seat 1. */
export function openTable(values: TableValues): Table {
  const table: Table = {
    values,
    shoe: values.shoe,
    dealt: 0,
    step: 0,
    seats: [],
    shoeSeat: 0,
    held: false,
    drop: 0,
    cashedOut: 0,
    house: 0,
    collected: 0,
    calls: [],
    history: [],
    accounts: [],
  };
  const { seats } = TABLES[values.table];
  sit(table, seats[seats.length >> 1], null);
  seatComputers(table, values.computers);
  table.calls = [];
  announceShoe(table);
  openBets(table, true);
  table.calls.push({ kind: 'place-bets' });
  return table;
}
