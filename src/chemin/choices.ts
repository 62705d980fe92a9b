// Where chemin de fer departs from punto banco: who may choose, and knowing what.

import { isNatural } from '../rules/coup.ts';
import { PUNTO_BANCO, STOOD } from '../rules/drawing.ts';

/** Under `free` rules Banker always chooses, and under `house` rules in two cells of the table. */
export type Rules = 'free' | 'house';
/** What Banker knows of the Banker hand. */
export type Sees = 'total' | 'cards';
export type Move = 'draw' | 'stand';

export const USUAL_DECKS = 6;
/** The cut card lies in front of so many cards. Nothing is burnt. */
export const USUAL_CUT = 7;
/** The one total on which Player chooses. */
export const PLAYER_CHOICE = 5;

const HOUSE_CHOICES = [
  { total: 3, third: 9 },
  { total: 5, third: 4 },
];

/** The values of two cards, the lower first. */
export type Pair = readonly [number, number];

/** All that Banker knows when choosing. */
export interface Situation {
  total: number;
  /** Only where Banker sees the cards. */
  pair?: Pair;
  /** The value of Player's third card, or `STOOD`. */
  third: number;
}

export function bankerChooses(rules: Rules, { total, third }: Situation): boolean {
  return (
    rules === 'free' || HOUSE_CHOICES.some((cell) => cell.total === total && cell.third === third)
  );
}

/** What punto banco's table says, which binds Banker wherever there is no choice. */
export function tableDraws({ total, third }: Situation): boolean {
  return PUNTO_BANCO.banker[total][third];
}

export function totalOfPair([low, high]: Pair): number {
  return (low + high) % 10;
}

export const VALUES: readonly number[] = Array.from({ length: 10 }, (_, value) => value);
export const THIRDS: readonly number[] = [...VALUES, STOOD];
export const PAIRS: readonly Pair[] = VALUES.flatMap((low) =>
  VALUES.slice(low).map((high): Pair => [low, high]),
);

const PLAYED_PAIRS = PAIRS.filter((pair) => !isNatural(totalOfPair(pair)));

export const SITUATIONS: Record<Sees, readonly Situation[]> = {
  total: PUNTO_BANCO.banker.flatMap((_, total) => THIRDS.map((third) => ({ total, third }))),
  cards: PLAYED_PAIRS.flatMap((pair) =>
    THIRDS.map((third) => ({ total: totalOfPair(pair), pair, third })),
  ),
};

/** Where a hand's situations start in `SITUATIONS`: add the third card. It is not a natural. */
export function firstSituation(sees: Sees, [one, other]: readonly number[]): number {
  const pair: Pair = [Math.min(one, other), Math.max(one, other)];
  if (sees === 'total') return THIRDS.length * totalOfPair(pair);
  const index = PLAYED_PAIRS.findIndex(([low, high]) => low === pair[0] && high === pair[1]);
  return THIRDS.length * index;
}

/** The chance of drawing at each choice: Player's on 5, and Banker's in each situation. */
export interface Strategies<Chance = number> {
  sees: Sees;
  player: Chance;
  banker: readonly Chance[];
}

/** Player's chance of drawing on any total, given the chance on 5. */
export function playerChance(total: number, onFive: number): number {
  return total === PLAYER_CHOICE ? onFive : Number(PUNTO_BANCO.player[total]);
}
