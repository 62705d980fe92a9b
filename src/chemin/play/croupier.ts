// Runs the game. The steps below change a copy of the table, and `act` hands back the copy.

import { cardsUsed, winnerOf } from '../../rules/coup.ts';
import { fromPoints, HUNDREDTHS } from '../../rules/points.ts';
import { USUAL_CUT } from '../choices.ts';
import { type Action, problemWith, type Objection } from './actions.ts';
import {
  FULL_SHOE,
  handsOf,
  hasNatural,
  LEAST_STAKE,
  opponentsOf,
  roomIn,
  stakedOn,
  type CheminTable,
} from './table.ts';

const LOG_EVENTS = 60;

/** Gives back what is in the bank, and offers it to the next seat on the right that can play. */
function passBank(table: CheminTable): void {
  table.points[table.banker] += table.bank;
  table.bank = 0;
  const able = [...opponentsOf(table), table.banker].filter(
    (seat) => table.points[seat] >= LEAST_STAKE,
  );
  table.stage = able.length < 2 ? 'over' : 'offer';
  if (table.stage === 'offer') table.banker = table.turn = able[0];
}

/** Each stake goes back to its seat, with as much again from the bank if it has won. */
function returnStakes(table: CheminTable, won: boolean): void {
  table.stakes.forEach((stake, seat) => {
    table.points[seat] += won ? 2 * stake : stake;
    if (won) table.bank -= stake;
  });
  table.stakes.fill(0);
}

/** Rounded down to a millionth. Only Banco on a bank that has won again and again needs that. */
function commissionOn(winnings: number, percent: number): number {
  const rate = BigInt(Math.round(percent * HUNDREDTHS));
  return Number((BigInt(winnings) * rate) / BigInt(100 * HUNDREDTHS));
}

function settle(table: CheminTable): void {
  const coup = handsOf(table);
  const winner = winnerOf(coup);
  const amount = stakedOn(table);
  const commission = winner === 'banker' ? commissionOn(amount, table.setup.commission) : 0;
  if (winner === 'banker') {
    table.bank += amount - commission;
    table.house += commission;
    table.stakes.fill(0);
  } else returnStakes(table, winner === 'player');
  table.coups++;
  table.log.push({ kind: 'result', number: table.coups, coup, amount, commission });
  table.stage = winner === 'banker' ? 'won' : 'settled';
  table.turn = table.banker;
}

/** The largest bettor holds the cards, and of equals the one nearest the banker's right. */
function deal(table: CheminTable): void {
  if (FULL_SHOE.length - table.dealt <= USUAL_CUT) {
    table.shoe++;
    table.dealt = 0;
    table.log.push({ kind: 'shuffled' });
  }
  const largest = Math.max(...table.stakes);
  [table.holder] = opponentsOf(table).filter((seat) => table.stakes[seat] === largest);
  table.turn = table.holder;
  table.stage = 'player';
  table.banco = largest === table.bank;
  table.log.push({ kind: 'took-cards', seat: table.holder });
  if (hasNatural(table)) settle(table);
}

/** Asks the next seat that could stake or call Banco. After the last, the cards are dealt. */
function askNext(table: CheminTable): void {
  const opponents = opponentsOf(table);
  const next = opponents.slice(opponents.indexOf(table.turn) + 1).find((seat) => {
    const inHand = table.points[seat];
    return Math.min(inHand, roomIn(table)) >= LEAST_STAKE || inHand >= table.bank;
  });
  table.stage = 'stakes';
  if (next !== undefined) table.turn = next;
  else if (stakedOn(table) > 0) deal(table);
  else {
    table.log.push({ kind: 'no-stakes' });
    passBank(table);
  }
}

/** Seats are asked from the banker's right, so the first to call Banco has the priority. */
function stake(table: CheminTable, amount: number): void {
  const banco = amount === table.bank;
  const seat = table.turn;
  const returned = stakedOn(table) > 0;
  table.log.push(
    banco ? { kind: 'banco', seat, amount, returned } : { kind: 'stake', seat, amount },
  );
  if (banco) returnStakes(table, false);
  table.points[table.turn] -= amount;
  table.stakes[table.turn] = amount;
  if (banco) deal(table);
  else askNext(table);
}

function move(table: CheminTable, draws: boolean): void {
  const side = table.stage === 'player' ? 'player' : 'banker';
  table.log.push({ kind: draws ? 'draw' : 'stand', seat: table.turn, side });
  if (side === 'banker') {
    table.bankerDrew = draws;
    return settle(table);
  }
  table.playerDrew = draws;
  table.stage = 'banker';
  table.turn = table.banker;
}

/** Clears the cards away. The shoe passes when the bank has lost or is withdrawn. */
function endCoup(table: CheminTable, withdraws: boolean): void {
  const hands = handsOf(table);
  table.dealt += cardsUsed(hands);
  table.playerDrew = table.bankerDrew = false;
  if (withdraws || winnerOf(hands) === 'player') passBank(table);
  else askNext(table);
}

function apply(table: CheminTable, action: Action): void {
  const { turn: seat, bank, log } = table;
  switch (action.kind) {
    case 'bank':
      table.bank = fromPoints(action.points);
      table.points[seat] -= table.bank;
      log.push({ kind: 'bank', seat, amount: table.bank });
      return askNext(table);
    case 'decline':
      log.push({ kind: 'decline', seat });
      return passBank(table);
    case 'stake':
      return stake(table, fromPoints(action.points));
    case 'banco':
      return stake(table, bank);
    case 'pass':
      log.push({ kind: 'pass', seat });
      return askNext(table);
    case 'draw':
    case 'stand':
      return move(table, action.kind === 'draw');
    case 'keep':
    case 'withdraw':
      log.push({ kind: action.kind, seat, amount: bank });
      return endCoup(table, action.kind === 'withdraw');
    case 'next':
      return endCoup(table, false);
  }
}

export interface Acted {
  table: CheminTable;
  /** If the action was refused, why. The table is then the very one that was given. */
  refusal?: Objection;
}

export function act(before: CheminTable, action: Action): Acted {
  const refusal = problemWith(before, action);
  if (refusal) return { table: before, refusal };
  const { points, stakes, log, moves } = before;
  const table = { ...before, points: [...points], stakes: [...stakes], log: [...log] };
  apply(table, action);
  return { table: { ...table, moves: moves + 1, log: table.log.slice(-LOG_EVENTS) } };
}
