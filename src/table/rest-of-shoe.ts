// Dealing to the end of the shoe, with the user's seats repeating their bets.

import { type BetId, payOn } from '../rules/bets.ts';
import { codeOf } from '../rules/finals.ts';
import { betsToRepeat } from './betting.ts';
import type { Call } from './calls.ts';
import { act, type Acted, type Action } from './machine.ts';
import { betNamed } from './settings.ts';
import { isShoeOver } from './shoe.ts';
import {
  accountOf,
  betsBeyondBanker,
  holderOf,
  ownSeats,
  sameOccupant,
  type Seat,
  stakeList,
  type Table,
  totalStaked,
} from './state.ts';

/** A seat passes the shoe if its bets need that, and sits out if it cannot afford them. */
function betAgain(table: Table, seats: readonly Seat[]): Table {
  const waiting = new Set(seats.map(({ seat }) => seat));
  while (waiting.size > 0) {
    const holder = holderOf(table);
    // The holder goes last, so that it does not pass the shoe to a seat that is about to decline.
    const seat = [...waiting].find((number) => number !== holder?.seat) ?? [...waiting][0];
    const passes = seat === holder?.seat && betsBeyondBanker(betsToRepeat(table, holder));
    const first: Action[] = passes ? [{ type: 'pass', seat }] : [];
    table = act(table, ...first, { type: 'repeat', seat }).table;
    waiting.delete(seat);
  }
  return table;
}

/** Whether all that a seat has down is what the coup just dealt left there, which is any push. */
function leftAsSettled({ values, step, history }: Table, seat: Seat): boolean {
  const round = step === 0 ? history.at(-1) : undefined;
  const play = round?.plays.find((each) => sameOccupant(each, seat));
  if (!round || !play) return false;
  const pushed = (id: BetId): boolean => payOn(betNamed(values, id), codeOf(round.coup)) === 0;
  return stakeList(seat.stakes).every(([id, stake]) => stake === play.stakes[id] && pushed(id));
}

function seatSummary(start: Table, end: Table, occupant: Seat): Call[] {
  const { seat } = occupant;
  const gained = (sum: 'coups' | 'staked' | 'net'): number =>
    (accountOf(end, occupant)?.[sum] ?? 0) - (accountOf(start, occupant)?.[sum] ?? 0);
  const calls: Call[] = [];
  if (gained('coups') > 0)
    calls.push({ kind: 'repeated', seat, amount: gained('staked'), net: gained('net') });
  const missed = end.dealt - start.dealt - gained('coups');
  if (missed > 0) calls.push({ kind: 'sat-out', seat, coups: missed });
  return calls;
}

/**
 * Yields after each coup. A seat of the user's repeats the bets that it has put down since the
 * last coup, or else all those that it made in that coup.
 */
export function* restOfShoe(start: Table): Generator<Table, Acted> {
  const justPaid = ownSeats(start).filter((seat) => leftAsSettled(start, seat));
  const betting = ownSeats(start).filter(
    (seat) => totalStaked(seat.stakes) || justPaid.includes(seat),
  );
  for (let table = betAgain(start, justPaid); ;) {
    const acted = act(table, { type: 'coup' });
    if (acted.refusal) return acted;
    table = acted.table;
    if (isShoeOver(table)) {
      const calls: Call[] = [
        { kind: 'rest-dealt', coups: table.dealt - start.dealt },
        ...table.calls.filter(({ kind }) => ['result', 'shoe-over', 'collected'].includes(kind)),
        ...betting.flatMap((seat) => seatSummary(start, table, seat)),
      ];
      return { table: { ...table, calls } };
    }
    table = betAgain(table, betting);
    yield table;
  }
}
