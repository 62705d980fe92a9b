// The table as a pure state machine: a table and an action give a new table, or a refusal.

import type { BetId } from '../rules/bets.ts';
import { resultInWords } from '../rules/explain.ts';
import { CEILING, MILLIONTHS } from '../rules/points.ts';
import { type System } from '../systems/plan.ts';
import { count, counted } from '../text/numbers.ts';
import { isOutOfPoints, placeBet, putDown, repeatBets } from './betting.ts';
import { vacancies } from './computers.ts';
import { announceShoe, deal, nextShoe } from './dealing.ts';
import { buyPoints, leave, openBets, passShoe, sit } from './seating.ts';
import { TABLES, type TableValues } from './settings.ts';
import { isShoeOver, shoeAt } from './shoe.ts';
import {
  betsBeyondBanker,
  holderOf,
  ownSeats,
  Refused,
  type Seat,
  seatAt,
  type Table,
  totalStaked,
} from './state.ts';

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
  refusal?: string;
}

function occupied(table: Table, number: number): Seat {
  const seat = seatAt(table, number);
  if (!seat) throw new Refused(`Nobody is in seat ${number}.`);
  return seat;
}

function own(table: Table, number: number): Seat {
  const seat = occupied(table, number);
  if (seat.system) throw new Refused(`Seat ${number} is a computer player’s.`);
  return seat;
}

function pass(table: Table, seat: Seat): void {
  if (holderOf(table) !== seat) throw new Refused(`Seat ${seat.seat} does not hold the shoe.`);
  passShoe(table);
}

function buy(table: Table, seat: Seat): void {
  if (!isOutOfPoints(table, seat)) throw new Refused(`Seat ${seat.seat} can still make a bet.`);
  table.calls.push(`Seat ${seat.seat} ${buyPoints(table, seat)}.`);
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
  throw new Refused(`This table’s sums have passed ${count(CEILING)} points. Open a new table.`);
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
    throw new Refused('The cards are out. Bets and seats cannot change until this coup is over.');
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
    if (error instanceof Refused) return { table, refusal: error.message };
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
  table.calls.push('Place your bets, or just watch.');
  return table;
}

/** A seat passes the shoe if its bets need that, and sits out if it cannot afford them. */
function betAgain(table: Table, numbers: readonly number[]): Table {
  const waiting = new Set(numbers);
  while (waiting.size > 0) {
    const holder = holderOf(table);
    // The holder goes last, so that it does not pass the shoe to a seat that is about to decline.
    const seat = [...waiting].find((number) => number !== holder?.seat) ?? [...waiting][0];
    const passes = seat === holder?.seat && betsBeyondBanker(holder.lastStakes);
    const first: Action[] = passes ? [{ type: 'pass', seat }] : [];
    table = act(table, ...first, { type: 'repeat', seat }).table;
    waiting.delete(seat);
  }
  return table;
}

/**
 * Deals to the end of the shoe, yielding after each coup. The user's seats repeat the bets that
 * they have down now.
 */
export function* restOfShoe(start: Table): Generator<Table, Acted> {
  const betting = ownSeats(start).flatMap(({ seat, stakes }) => (totalStaked(stakes) ? seat : []));
  const satOut = new Map<number, number>();
  for (let table = start; ;) {
    const acted = act(table, { type: 'coup' });
    if (acted.refusal) return acted;
    if (isShoeOver(acted.table)) {
      const dealt = counted(acted.table.dealt - start.dealt, 'coup');
      const last = `After ${dealt}, the last result: ${resultInWords(shoeAt(table).coups[table.dealt])}`;
      const absences = Array.from(
        satOut,
        ([seat, coups]) => `Seat ${seat} could not repeat its bets in ${counted(coups, 'coup')}.`,
      );
      // Of the last coup's calls, only the closing of the shoe is kept.
      const calls = [last, ...absences, ...acted.table.calls.slice(-1)];
      return { table: { ...acted.table, calls } };
    }
    table = betAgain(acted.table, betting);
    for (const seat of betting) {
      if (!totalStaked(own(table, seat).stakes)) satOut.set(seat, (satOut.get(seat) ?? 0) + 1);
    }
    yield table;
  }
}
