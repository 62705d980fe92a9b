// Runs the game. The steps below change a copy of the table, and `act` hands back the copy.

import { cardsUsed, winnerOf } from '../../rules/coup.ts';
import { resultInWords } from '../../rules/explain.ts';
import { fromPoints, HUNDREDTHS } from '../../rules/points.ts';
import { pointsText } from '../../text/points.ts';
import { USUAL_CUT } from '../choices.ts';
import { type Action, problemWith } from './actions.ts';
import {
  FULL_SHOE,
  handsOf,
  hasNatural,
  LEAST_STAKE,
  opponentsOf,
  roomIn,
  seatName,
  stakedOn,
  type Table,
} from './table.ts';

const LOG_LINES = 60;
const CALLED_BANCO = 'called Banco';
const TOOK_CARDS = 'took Player’s cards';

/** Events are in the past tense, which reads as well after "You" as after a name. */
function tell(table: Table, seat: number, event: string): void {
  table.log.push(`${seatName(table, seat)} ${event}.`);
}

/** Whether Banco was called in the coup on the table. Once stakes are paid, only the log knows. */
export function wasBanco(table: Table): boolean {
  const holder = seatName(table, table.holder);
  const dealtAt = table.log.lastIndexOf(`${holder} ${TOOK_CARDS}.`);
  return dealtAt > 0 && table.log[dealtAt - 1].startsWith(`${holder} ${CALLED_BANCO}`);
}

/** Gives back what is in the bank, and offers it to the next seat on the right that can play. */
function passBank(table: Table): void {
  table.points[table.banker] += table.bank;
  table.bank = 0;
  const able = [...opponentsOf(table), table.banker].filter(
    (seat) => table.points[seat] >= LEAST_STAKE,
  );
  table.stage = able.length < 2 ? 'over' : 'offer';
  if (table.stage === 'offer') table.banker = table.turn = able[0];
}

/** Each stake goes back to its seat, with as much again from the bank if it has won. */
function returnStakes(table: Table, won: boolean): void {
  table.stakes.forEach((stake, seat) => {
    table.points[seat] += won ? 2 * stake : stake;
    if (won) table.bank -= stake;
  });
  table.stakes.fill(0);
}

/** Rounded down to a millionth. Only Banco on a bank that has won again and again needs that. */
function cutOf(winnings: number, commission: number): number {
  const rate = BigInt(Math.round(commission * HUNDREDTHS));
  return Number((BigInt(winnings) * rate) / BigInt(100 * HUNDREDTHS));
}

function settle(table: Table): void {
  const hands = handsOf(table);
  const winner = winnerOf(hands);
  const staked = stakedOn(table);
  let payment = 'The stakes went back.';
  if (winner === 'banker') {
    const cut = cutOf(staked, table.setup.commission);
    table.bank += staked - cut;
    table.house += cut;
    table.stakes.fill(0);
    payment = `The bank won ${pointsText(staked)}, of which the house took ${pointsText(cut)}.`;
  } else {
    returnStakes(table, winner === 'player');
    if (winner === 'player') payment = `The bank paid ${pointsText(staked)}.`;
  }
  table.log.push(`Coup ${++table.coups}: ${resultInWords(hands)} ${payment}`);
  table.stage = winner === 'banker' ? 'won' : 'settled';
  table.turn = table.banker;
}

/** The largest bettor holds the cards, and of equals the one nearest the banker's right. */
function deal(table: Table): void {
  if (FULL_SHOE.length - table.dealt <= USUAL_CUT) {
    table.shoe++;
    table.dealt = 0;
    table.log.push('The stop card came out, and the shoe was shuffled.');
  }
  const largest = Math.max(...table.stakes);
  [table.holder] = opponentsOf(table).filter((seat) => table.stakes[seat] === largest);
  table.turn = table.holder;
  table.stage = 'player';
  tell(table, table.holder, TOOK_CARDS);
  if (hasNatural(table)) settle(table);
}

/** Asks the next seat that could stake or call Banco. After the last, the cards are dealt. */
function askNext(table: Table): void {
  const opponents = opponentsOf(table);
  const next = opponents.slice(opponents.indexOf(table.turn) + 1).find((seat) => {
    const inHand = table.points[seat];
    return Math.min(inHand, roomIn(table)) >= LEAST_STAKE || inHand >= table.bank;
  });
  table.stage = 'stakes';
  if (next !== undefined) table.turn = next;
  else if (stakedOn(table) > 0) deal(table);
  else {
    table.log.push('Nobody staked, so the bank passed on.');
    passBank(table);
  }
}

/** Seats are asked from the banker's right, so the first to call Banco has the priority. */
function stake(table: Table, amount: number): void {
  const banco = amount === table.bank;
  const others = stakedOn(table) > 0 ? ', and the other stakes went back' : '';
  const text = pointsText(amount);
  tell(table, table.turn, banco ? `${CALLED_BANCO} for ${text}${others}` : `staked ${text}`);
  if (banco) returnStakes(table, false);
  table.points[table.turn] -= amount;
  table.stakes[table.turn] = amount;
  if (banco) deal(table);
  else askNext(table);
}

function move(table: Table, draws: boolean): void {
  const hand = table.stage === 'player' ? 'Player' : 'Banker';
  tell(table, table.turn, `${draws ? 'drew' : 'stood'} as ${hand}`);
  if (table.stage === 'banker') {
    table.bankerDrew = draws;
    return settle(table);
  }
  table.playerDrew = draws;
  table.stage = 'banker';
  table.turn = table.banker;
}

/** Clears the cards away. The shoe passes when the bank has lost or is withdrawn. */
function endCoup(table: Table, withdraws: boolean): void {
  const hands = handsOf(table);
  table.dealt += cardsUsed(hands);
  table.playerDrew = table.bankerDrew = false;
  if (withdraws || winnerOf(hands) === 'player') passBank(table);
  else askNext(table);
}

function apply(table: Table, action: Action): void {
  const { turn, bank } = table;
  switch (action.kind) {
    case 'bank':
      table.bank = fromPoints(action.points);
      table.points[turn] -= table.bank;
      tell(table, turn, `put up a bank of ${pointsText(table.bank)}`);
      return askNext(table);
    case 'decline':
      tell(table, turn, 'declined the bank');
      return passBank(table);
    case 'stake':
      return stake(table, fromPoints(action.points));
    case 'banco':
      return stake(table, bank);
    case 'pass':
      tell(table, turn, 'staked nothing');
      return askNext(table);
    case 'draw':
    case 'stand':
      return move(table, action.kind === 'draw');
    case 'keep':
      tell(table, turn, `kept the bank, now ${pointsText(bank)}`);
      return endCoup(table, false);
    case 'withdraw':
      tell(table, turn, `withdrew with ${pointsText(bank)}`);
      return endCoup(table, true);
    case 'next':
      return endCoup(table, false);
  }
}

export interface Acted {
  table: Table;
  /** If the action was refused, why. The table is then the very one that was given. */
  refusal?: string;
}

export function act(before: Table, action: Action): Acted {
  const refusal = problemWith(before, action);
  if (refusal) return { table: before, refusal };
  const { points, stakes, log, moves } = before;
  const table = { ...before, points: [...points], stakes: [...stakes], log: [...log] };
  apply(table, action);
  return { table: { ...table, moves: moves + 1, log: table.log.slice(-LOG_LINES) } };
}
