// A coup's path through the rules: more than its final says, and all that a tree or an event needs.

import { type Card, cardOf, DECK, rankOf, RANKS, valueOf } from '../rules/cards.ts';
import { sizeOf, valueCounts } from '../rules/composition.ts';
import {
  type Coup,
  isNatural,
  LONGEST_COUP,
  type Outcome,
  outcomeOf,
  playCoup,
} from '../rules/coup.ts';
import { STOOD } from '../rules/drawing.ts';
import { BATCH_COUPS, type Game } from '../rules/game.ts';
import type { Engine } from '../simulation/engine.ts';
import { freshly } from './kinds/coups.ts';

export interface PathHand {
  /** The total of the first two cards. */
  start: number;
  pair: boolean;
  /** The value of the third card, or `STOOD`. */
  third: number;
  total: number;
}

export interface Path {
  player: PathHand;
  banker: PathHand;
  natural: boolean;
  winner: Outcome;
}

/** Exact ways, or counts of coups that were dealt. */
export interface Paths {
  /** By a path's index. Only paths that can happen, or that did, are here. */
  weights: Map<number, number>;
  /** Player's first two cards, at 13 × the first's rank + the second's, in the order of `RANKS`. */
  ranks: number[];
}

export interface DealtPaths extends Paths {
  coups: number;
}

/** A hand's index is 20 × its third card + 2 × its first total + 1 for a pair. */
const HANDS = 20 * (STOOD + 1);
const RANK_PAIRS = RANKS.length ** 2;

function handIndex(start: number, pair: boolean, third: number): number {
  return 20 * third + 2 * start + Number(pair);
}

function handAt(index: number): PathHand {
  const third = Math.floor(index / 20);
  const start = (index % 20) >> 1;
  const total = third === STOOD ? start : (start + third) % 10;
  return { start, pair: index % 2 === 1, third, total };
}

export function pathAt(index: number): Path {
  const player = handAt(Math.floor(index / HANDS));
  const banker = handAt(index % HANDS);
  const natural = isNatural(player.start) || isNatural(banker.start);
  return { player, banker, natural, winner: outcomeOf(player.total, banker.total) };
}

const RANK_OF_CARD = new Uint8Array(256);
for (const card of DECK) RANK_OF_CARD[card] = RANKS.indexOf(rankOf(card));

function indexOfHand(hand: readonly Card[]): number {
  const start = (valueOf(hand[0]) + valueOf(hand[1])) % 10;
  const pair = RANK_OF_CARD[hand[0]] === RANK_OF_CARD[hand[1]];
  return handIndex(start, pair, hand.length > 2 ? valueOf(hand[2]) : STOOD);
}

export function indexOfPath({ player, banker }: Coup): number {
  return HANDS * indexOfHand(player) + indexOfHand(banker);
}

function weightsOf(dense: Float64Array): Map<number, number> {
  const weights = new Map<number, number>();
  for (let index = 0; index < dense.length; index++) {
    if (dense[index] > 0) weights.set(index, dense[index]);
  }
  return weights;
}

const VALUE_OF_RANK = RANKS.map((rank) => valueOf(cardOf(rank, 'S')));

/** The two-card total at each place in `ranks`. */
export const TOTAL_OF_RANKS: readonly number[] = VALUE_OF_RANK.flatMap((first) =>
  VALUE_OF_RANK.map((second) => (first + second) % 10),
);

/** The ways, or the counts, of each two-card total from 0 to 9. */
export function twoCardTotals(ranks: readonly number[]): number[] {
  const totals = Array<number>(10).fill(0);
  ranks.forEach((weight, at) => (totals[TOTAL_OF_RANKS[at]] += weight));
  return totals;
}

/** Ordered six-card deals for each path of the next coup, and two-card deals for the ranks. */
export function exactPaths(game: Pick<Game, 'composition' | 'drawing' | 'deal'>): Paths {
  const { composition, drawing } = game;
  const taken = game.deal === 'infinite' ? 0 : 1;
  const [fifths, sixths] = [4, 5].map((used) => sizeOf(composition) - taken * used);
  const values = valueCounts(composition);
  const copies = RANKS.map((_, rank) =>
    sizeOf(composition.filter((_, card) => card % RANKS.length === rank)),
  );
  const dense = new Float64Array(HANDS * HANDS);

  const take = (rank: number, cards: number): void => {
    copies[rank] -= cards;
    values[VALUE_OF_RANK[rank]] -= cards;
  };
  const waysOfTwo = (first: number, second: number): number =>
    copies[first] * Math.max(0, copies[second] - (first === second ? taken : 0));
  /** Visits each two ranks, in either order, while they are out of the shoe. */
  const eachStart = (visit: (start: number, pair: boolean, ways: number) => void): void => {
    for (let first = 0; first < RANKS.length; first++) {
      for (let second = first; second < RANKS.length; second++) {
        const ways = waysOfTwo(first, second) * (first === second ? 1 : 2);
        if (ways === 0) continue;
        for (const rank of [first, second]) take(rank, taken);
        visit(TOTAL_OF_RANKS[RANKS.length * first + second], first === second, ways);
        for (const rank of [first, second]) take(rank, -taken);
      }
    }
  };

  eachStart((player, playerPair, playerWays) => {
    eachStart((banker, bankerPair, bankerWays) => {
      const natural = isNatural(player) || isNatural(banker);
      /** `ways` counts the cards so far, and any card that neither hand can now need. */
      const finish = (third: number, ways: number, left: number): void => {
        const at = HANDS * handIndex(player, playerPair, third);
        if (natural || !drawing.banker[banker][third]) {
          dense[at + handIndex(banker, bankerPair, STOOD)] += ways * left;
          return;
        }
        for (let value = 0; value < 10; value++) {
          const cards = values[value] - (value === third ? taken : 0);
          dense[at + handIndex(banker, bankerPair, value)] += ways * cards;
        }
      };
      const ways = playerWays * bankerWays;
      if (natural || !drawing.player[player]) return finish(STOOD, ways * sixths, fifths);
      for (let third = 0; third < 10; third++) finish(third, ways * values[third], sixths);
    });
  });
  const ranks = RANKS.flatMap((_, first) => RANKS.map((_, second) => waysOfTwo(first, second)));
  return { weights: weightsOf(dense), ranks };
}

export function noPaths(): DealtPaths {
  return { coups: 0, weights: new Map(), ranks: Array<number>(RANK_PAIRS).fill(0) };
}

export function addPaths(a: DealtPaths, b: DealtPaths): DealtPaths {
  const weights = new Map(a.weights);
  for (const [index, count] of b.weights) weights.set(index, (weights.get(index) ?? 0) + count);
  const ranks = a.ranks.map((count, at) => count + b.ranks[at]);
  return { coups: a.coups + b.coups, weights, ranks };
}

/** The paths of so many coups of trial 0, each from a fresh shoe, from a batch on. */
export function pathBlock(
  engine: Engine,
  block: { game: Game; seed: string; firstShoe: number; coups: number },
): DealtPaths {
  const { game, seed, firstShoe, coups } = block;
  const shoes = Math.ceil(coups / BATCH_COUPS);
  const cards = engine.dealer(freshly(game), seed).cards({ firstShoe, shoes });
  const dense = new Float64Array(HANDS * HANDS);
  const { ranks } = noPaths();
  for (let start = 0; start < coups * LONGEST_COUP; start += LONGEST_COUP) {
    const coup = playCoup(cards, start, game.drawing);
    dense[indexOfPath(coup)]++;
    ranks[RANKS.length * RANK_OF_CARD[coup.player[0]] + RANK_OF_CARD[coup.player[1]]]++;
  }
  return { coups, weights: weightsOf(dense), ranks };
}

export type PathJobs = { pathBlock: typeof pathBlock };
