import { type Coup, winnerOf } from '../rules/coup.ts';
import { type Ruling, rulingsOf } from '../rules/explain.ts';
import { isOutOfPoints, putDown } from './betting.ts';
import { Refused } from './refusals.ts';
import { buyPoints, collect, openBets } from './seating.ts';
import { settleCoup } from './settling.ts';
import { cardsGone, cutCardAt, isShoeOver, shoeAt, type ShoePosition, turnedCard } from './shoe.ts';
import { holderOf, type Seat, type Table } from './state.ts';
import { type Handlers, type DealingStep, stepsOf } from './steps.ts';

/** The largest Player bettor, or the first of equals. At mini-baccarat nobody gets the cards. */
function playerHandSeat(table: Table): Seat | undefined {
  if (table.values.table === 'mini') return undefined;
  const stakeOf = (seat?: Seat): number => seat?.stakes.player ?? 0;
  return table.seats.reduce<Seat | undefined>(
    (best, seat) => (stakeOf(seat) > stakeOf(best) ? seat : best),
    undefined,
  );
}

export function handlersOf(table: Table): Handlers {
  const staff = table.values.table === 'mini' ? 'dealer' : 'caller';
  return { banker: holderOf(table)?.seat ?? staff, player: playerHandSeat(table)?.seat ?? staff };
}

export interface Felt {
  coup: Coup;
  /** Where in the shoe it started. */
  from: ShoePosition;
  /** The steps that have been taken. */
  steps: DealingStep[];
}

/** The coup that is being dealt, or else the last one, whose cards lie until the next begins. */
export function feltOf(table: Table): Felt | undefined {
  const dealt = table.step > 0 ? table.dealt : table.dealt - 1;
  if (dealt < 0) return undefined;
  const coup = shoeAt(table).coups[dealt];
  const steps = stepsOf(coup, handlersOf(table)).slice(0, table.step || undefined);
  return { coup, from: { values: table.values, shoe: table.shoe, dealt }, steps };
}

/** The rules that have been applied to the coup on the table. */
export function rulingsSoFar(table: Table): Ruling[] {
  const felt = feltOf(table);
  const applied = felt?.steps.filter(
    ({ call }) => call.kind === 'moved' || call.kind === 'natural',
  );
  return felt ? rulingsOf(felt.coup).slice(0, applied?.length) : [];
}

/** Where the cards are, in a shoe that is dealt to a cut card. The rest lie on the table. */
export function depthOf(table: Table): { discarded: number; left: number } | undefined {
  if (cutCardAt(table) === undefined) return undefined;
  const felt = feltOf(table);
  const discarded = cardsGone(felt?.from ?? table);
  const lying = felt?.steps.at(-1)?.out ?? 0;
  return { discarded, left: shoeAt(table).cards.length - discarded - lying };
}

export function announceShoe(table: Table): void {
  const turned = turnedCard(table);
  table.calls.push({ kind: 'shuffled', shoe: table.shoe });
  if (turned === undefined) return;
  table.calls.push({ kind: 'burned', card: turned, more: shoeAt(table).burned - 1 });
}

function announceCutCard(table: Table, outBefore: number, outAfter: number): void {
  const ahead = (cutCardAt(table) ?? Infinity) - cardsGone(table);
  if (outBefore >= ahead || outAfter < ahead) return;
  table.calls.push({ kind: 'cut-card', oneMore: table.values.oneMore });
}

function endShoe(table: Table): void {
  const amount = table.seats.reduce((total, { owed }) => total + owed, 0);
  table.calls.push({ kind: 'shoe-over', shoe: table.shoe, amount });
  for (const seat of table.seats) {
    putDown(seat, {});
    collect(table, seat);
  }
}

function finishCoup(table: Table, coup: Coup): void {
  settleCoup(table, coup);
  table.dealt++;
  table.step = 0;
  openBets(table, winnerOf(coup) === 'player');
  if (isShoeOver(table)) endShoe(table);
}

/** Takes one step of the coup, or all that are left. */
export function deal(table: Table, by: 'card' | 'coup'): void {
  if (isShoeOver(table)) throw new Refused({ code: 'shoe-over' });
  const coup = shoeAt(table).coups[table.dealt];
  const steps = stepsOf(coup, handlersOf(table));
  do {
    const { call, brief, out } = steps[table.step];
    const said = by === 'card' ? call : brief;
    if (said) table.calls.push(said);
    announceCutCard(table, steps[table.step - 1]?.out ?? 0, out);
    table.step++;
  } while (by === 'coup' && table.step < steps.length);
  if (table.step === steps.length) finishCoup(table, coup);
}

export function nextShoe(table: Table): void {
  if (!isShoeOver(table)) throw new Refused({ code: 'shoe-not-over' });
  table.shoe++;
  table.dealt = 0;
  announceShoe(table);
  for (const seat of table.seats) {
    if (seat.system && isOutOfPoints(table, seat)) {
      buyPoints(table, seat, 'ran-out');
    }
  }
  openBets(table);
}
