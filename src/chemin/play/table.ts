// A game of chemin de fer as plain data, and what can be read from it.

import { keyOf, randomFor } from '../../reference/random.ts';
import { shuffle } from '../../reference/shuffle.ts';
import type { Card } from '../../rules/cards.ts';
import { fullDecks, unshuffled } from '../../rules/composition.ts';
import { type Coup, isNatural, SHORTEST_COUP, totalOf } from '../../rules/coup.ts';
import { fromPoints } from '../../rules/points.ts';
import { USUAL_DECKS } from '../choices.ts';
import type { GameEvent } from './events.ts';
import { seatNames, type Setup } from './setup.ts';

/**
 * `offer`: the bank is offered. `stakes`: the others stake in turn. `player` and `banker`: that
 * hand is to move. `won`: the bank has won, and may be withdrawn. `settled`: it has lost or tied.
 */
export const STAGES = ['offer', 'stakes', 'player', 'banker', 'won', 'settled', 'over'] as const;
export type Stage = (typeof STAGES)[number];

/** Sums are whole millionths of a point. Seats count from 0, and the next is on the right. */
export interface CheminTable {
  setup: Setup;
  stage: Stage;
  /** The seat that is to act. */
  turn: number;
  /** The seat that has the bank, or is offered it. */
  banker: number;
  /** The seat that holds Player's cards, once they are dealt. */
  holder: number;
  /** What each seat has in hand, and what it has staked. */
  points: number[];
  stakes: number[];
  bank: number;
  house: number;
  /** The shoe's number, and how many cards left it before this coup. */
  shoe: number;
  dealt: number;
  /** Whether Banco was called in the latest coup that was dealt. */
  banco: boolean;
  playerDrew: boolean;
  bankerDrew: boolean;
  coups: number;
  /** Actions so far. Each has its own random numbers, so a reload changes no computer's mind. */
  moves: number;
  /** The latest events, oldest first. They tell nothing about a card that is face down. */
  log: GameEvent[];
}

/** The smallest bank and the smallest stake. A seat with less is out of the game. */
export const LEAST_STAKE = fromPoints(1);

export const FULL_SHOE: readonly Card[] = unshuffled(fullDecks(USUAL_DECKS));

export function newTable(setup: Setup): CheminTable {
  const seats = seatNames(setup);
  return {
    setup,
    stage: 'offer',
    turn: 0,
    banker: 0,
    holder: 0,
    points: seats.map(() => fromPoints(setup.points)),
    stakes: seats.map(() => 0),
    bank: 0,
    house: 0,
    shoe: 1,
    dealt: 0,
    banco: false,
    playerDrew: false,
    bankerDrew: false,
    coups: 0,
    moves: 0,
    log: [],
  };
}

export function seatName({ setup }: CheminTable, seat: number): string {
  return seatNames(setup)[seat];
}

export function isComputer({ setup }: CheminTable, seat: number): boolean {
  return seat >= setup.people;
}

/** The other seats, starting from the banker's right. */
export function opponentsOf({ banker, points }: CheminTable): number[] {
  return points.slice(1).map((_, step) => (banker + 1 + step) % points.length);
}

function sum(amounts: readonly number[]): number {
  return amounts.reduce((a, b) => a + b);
}

export function stakedOn(table: CheminTable): number {
  return sum(table.stakes);
}

/** The part of the bank that nobody has staked against yet. */
export function roomIn(table: CheminTable): number {
  return table.bank - stakedOn(table);
}

/** Every point in the game. It never changes. */
export function allPoints(table: CheminTable): number {
  return sum(table.points) + stakedOn(table) + table.bank + table.house;
}

/** All that a seat has, counting its stake and its bank. */
function fortuneOf({ points, stakes, banker, bank }: CheminTable, seat: number): number {
  return points[seat] + stakes[seat] + (seat === banker ? bank : 0);
}

/** How far ahead a seat is. */
export function netOf(table: CheminTable, seat: number): number {
  return fortuneOf(table, seat) - fromPoints(table.setup.points);
}

export function isOut(table: CheminTable, seat: number): boolean {
  return fortuneOf(table, seat) < LEAST_STAKE;
}

/** Whether the game goes on with nobody but computers in it. */
export function peopleAreOut(table: CheminTable): boolean {
  return table.points.every((_, seat) => isComputer(table, seat) || isOut(table, seat));
}

export function cardsAreOut({ stage }: CheminTable): boolean {
  return stage === 'player' || stage === 'banker' || coupIsOver({ stage });
}

export function coupIsOver({ stage }: Pick<CheminTable, 'stage'>): boolean {
  return stage === 'won' || stage === 'settled';
}

export function shoeOf({ setup, shoe }: CheminTable): Card[] {
  return shuffle(FULL_SHOE, randomFor(keyOf(setup.seed), 0, shoe));
}

/** Both hands, face down or not. For what may be shown, see `shownHands`. */
export function handsOf(table: CheminTable): Coup {
  const cards = shoeOf(table).slice(table.dealt);
  const hands = { player: [cards[0], cards[2]], banker: [cards[1], cards[3]] };
  if (table.playerDrew) hands.player.push(cards[SHORTEST_COUP]);
  if (table.bankerDrew) hands.banker.push(cards[SHORTEST_COUP + Number(table.playerDrew)]);
  return hands;
}

export function hasNatural(table: CheminTable): boolean {
  const { player, banker } = handsOf(table);
  return [player, banker].some((hand) => isNatural(totalOf(hand.slice(0, 2))));
}
