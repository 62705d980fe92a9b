import { cardInWords } from '../rules/cards.ts';
import { type Coup, winnerOf } from '../rules/coup.ts';
import { counted } from '../text/numbers.ts';
import { pointsText } from '../text/points.ts';
import { isOutOfPoints, putDown } from './betting.ts';
import { buyPoints, collect, openBets } from './seating.ts';
import { settleCoup } from './settling.ts';
import { cardsGone, cutCardAt, isShoeOver, shoeAt, type ShoePosition, turnedCard } from './shoe.ts';
import { holderOf, Refused, type Seat, type Table } from './state.ts';
import { type Cast, type Step, stepsOf } from './steps.ts';

/** The largest Player bettor, or the first of equals. At mini-baccarat nobody gets the cards. */
function playerHandSeat(table: Table): Seat | undefined {
  if (table.values.table === 'mini') return undefined;
  const stakeOf = (seat?: Seat): number => seat?.stakes.player ?? 0;
  return table.seats.reduce<Seat | undefined>(
    (best, seat) => (stakeOf(seat) > stakeOf(best) ? seat : best),
    undefined,
  );
}

export function castOf(table: Table): Cast {
  const staff = table.values.table === 'mini' ? 'the dealer' : 'the caller';
  const name = (seat?: Seat): string => (seat ? `seat ${seat.seat}` : staff);
  return { dealer: name(holderOf(table)), playerHand: name(playerHandSeat(table)) };
}

export interface Felt {
  coup: Coup;
  /** Where in the shoe it started. */
  from: ShoePosition;
  /** The steps that have been taken. */
  steps: Step[];
}

/** The coup that is being dealt, or else the last one, whose cards lie until the next begins. */
export function feltOf(table: Table): Felt | undefined {
  const dealt = table.step > 0 ? table.dealt : table.dealt - 1;
  if (dealt < 0) return undefined;
  const coup = shoeAt(table).coups[dealt];
  const steps = stepsOf(coup, castOf(table)).slice(0, table.step || undefined);
  return { coup, from: { values: table.values, shoe: table.shoe, dealt }, steps };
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
  table.calls.push(`Shoe ${table.shoe} is shuffled.`);
  if (turned === undefined) return;
  const more = counted(shoeAt(table).burned - 1, 'more card is', 'more cards are');
  table.calls.push(`The top card is the ${cardInWords(turned)}, so ${more} burned, face down.`);
}

function announceCutCard(table: Table, outBefore: number, outAfter: number): void {
  const ahead = (cutCardAt(table) ?? Infinity) - cardsGone(table);
  if (outBefore >= ahead || outAfter < ahead) return;
  const left = table.values.oneMore ? 'one more coup follows this one' : 'this is the last coup';
  table.calls.push(`The cut card shows: ${left}.`);
}

function endShoe(table: Table): void {
  let total = 0;
  const own: string[] = [];
  for (const seat of table.seats) {
    putDown(seat, {});
    const owed = collect(table, seat);
    total += owed;
    if (!seat.system && owed > 0) own.push(`${pointsText(owed)} from seat ${seat.seat}`);
  }
  const including = own.length > 0 ? `, with ${own.join(', ')}` : '';
  const dues =
    total > 0
      ? `Commission is collected: ${pointsText(total)} points${including}.`
      : 'No commission is owed.';
  table.calls.push(`Shoe ${table.shoe} is over. ${dues}`);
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
  if (isShoeOver(table)) throw new Refused('This shoe is over. Start the next one.');
  const coup = shoeAt(table).coups[table.dealt];
  const steps = stepsOf(coup, castOf(table));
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
  if (!isShoeOver(table)) throw new Refused('This shoe still has coups to deal.');
  table.shoe++;
  table.dealt = 0;
  announceShoe(table);
  for (const seat of table.seats) {
    if (seat.system && isOutOfPoints(table, seat)) {
      table.calls.push(`Seat ${seat.seat} ran out, and ${buyPoints(table, seat)}.`);
    }
  }
  openBets(table);
}
