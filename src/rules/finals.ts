// All that a bet can depend on: a coup ends in one of 400 finals and one of 9 pairings.

import { type Card, rankOf } from './cards.ts';
import { type Coup, isNatural, type Outcome, outcomeOf, totalOf } from './coup.ts';

export interface FinalHand {
  total: number;
  cards: 2 | 3;
  natural: boolean;
}

/** How both hands ended. */
export interface Final {
  player: FinalHand;
  banker: FinalHand;
  winner: Outcome;
}

/** The index of a coup's final: 200 if Player drew, 100 if Banker did, and the two totals. */
export function finalOf({ player, banker }: Coup): number {
  const draws = 200 * (player.length - 2) + 100 * (banker.length - 2);
  return draws + 10 * totalOf(player) + totalOf(banker);
}

function finalHand(total: number, drew: boolean): FinalHand {
  return { total, cards: drew ? 3 : 2, natural: !drew && isNatural(total) };
}

/** Every final, by its index. */
export const FINALS: readonly Final[] = Array.from({ length: 400 }, (_, index) => {
  const player = finalHand(Math.floor(index / 10) % 10, index >= 200);
  const banker = finalHand(index % 10, index % 200 >= 100);
  return { player, banker, winner: outcomeOf(player.total, banker.total) };
});

/** A hand's first two cards: different ranks, one rank, or one rank and one suit. */
const PAIR_KINDS = ['none', 'rank', 'perfect'] as const;
export type PairKind = (typeof PAIR_KINDS)[number];

export interface Pairing {
  player: PairKind;
  banker: PairKind;
}

/** Every pairing, by its index. */
export const PAIRINGS: readonly Pairing[] = PAIR_KINDS.flatMap((player) =>
  PAIR_KINDS.map((banker) => ({ player, banker })),
);

function pairKindIndex([first, second]: readonly Card[]): number {
  if (first === second) return 2;
  return rankOf(first) === rankOf(second) ? 1 : 0;
}

/** A coup's code, as the kernel streams it, is 400 × pairing + final: a number below this. */
export const COUP_CODES = FINALS.length * PAIRINGS.length;

export function codeOf(coup: Coup): number {
  const pairing = PAIR_KINDS.length * pairKindIndex(coup.player) + pairKindIndex(coup.banker);
  return FINALS.length * pairing + finalOf(coup);
}

export function finalOfCode(code: number): number {
  return code % FINALS.length;
}

export function pairingOfCode(code: number): number {
  return Math.floor(code / FINALS.length);
}
