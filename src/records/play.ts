// A betting system on a record: straight on from shoe to shoe, or afresh in each.

import { type Card, cardOf, type Rank, type Suit } from '../rules/cards.ts';
import { OUTCOMES } from '../rules/coup.ts';
import { codeOf, PAIRINGS } from '../rules/finals.ts';
import { HUNDREDTHS, MILLIONTHS } from '../rules/points.ts';
import type { Ending, Stay } from '../systems/bettor.ts';
import type { Plan, PlannedBet } from '../systems/plan.ts';
import { CODE_OF_RESULT } from '../systems/results.ts';
import type { Seats } from '../systems/seats.ts';
import { LETTERS } from './letters.ts';
import { handsIn, type RecordedShoe } from './recording.ts';

/** What a system did. Sums are in points. */
export interface Played {
  net: number;
  staked: number;
  largestStake: number;
  /** The deepest fall from a high point: within one shoe, where each starts afresh. */
  drawdown: number;
  /** The coups for which the bettor stayed, and why they left if they did. */
  coups: number;
  ending: Ending | null;
}

/** The coups of a record, which start at `start` in `codes`. */
export interface Coups {
  codes: Uint16Array;
  start: number;
  lengths: Uint32Array;
  perShoe: boolean;
}

/** Plays a record, and passes on each stay as it ends: there is one, or one for each shoe. */
export function playShoes(
  seats: Seats,
  { codes, start, lengths, perShoe }: Coups,
  ended: (stay: Stay) => void,
): void {
  let at = start;
  lengths.forEach((length, shoe) => {
    if (perShoe || shoe === 0) seats.start();
    seats.startShoe();
    seats.play(codes, at, (at += length));
    if (perShoe || shoe === lengths.length - 1) ended(seats.stays[0]);
  });
}

type Figures = Pick<Stay, keyof Played>;

export function playedOf(stays: readonly Figures[]): Played {
  const sum = (key: 'net' | 'staked' | 'coups'): number =>
    stays.reduce((all, stay) => all + stay[key], 0);
  const most = (key: 'largestStake' | 'drawdown'): number =>
    stays.reduce((all, stay) => Math.max(all, stay[key]), 0);
  return {
    net: sum('net') / MILLIONTHS,
    staked: sum('staked') / HUNDREDTHS,
    largestStake: most('largestStake') / HUNDREDTHS,
    drawdown: most('drawdown') / MILLIONTHS,
    coups: sum('coups'),
    ending: stays.length === 1 ? stays[0].ending : null,
  };
}

/** A coup to stand for each result. */
export function resultCodes(letters: string): Uint16Array {
  const byLetter = new Uint16Array(128);
  OUTCOMES.forEach((id, result) => (byLetter[LETTERS[id].charCodeAt(0)] = CODE_OF_RESULT[result]));
  return Uint16Array.from(new TextEncoder().encode(letters), (letter) => byLetter[letter]);
}

/** Cards with no suit get different ones, so that none passes for a suited pair. */
function cardsOf(names: string): Card[] {
  return names
    .split(' ')
    .map((name, at) => cardOf(name[0].replace('0', 'T') as Rank, (name[1] ?? 'SHD'[at]) as Suit));
}

/** The coups as their cards say, for shoes in which `unsettled` finds nothing missing. */
export function cardCodes(shoes: readonly RecordedShoe[]): Uint16Array {
  const codes = shoes.flatMap((shoe) =>
    handsIn(shoe).map(([player, banker]) =>
      codeOf({ player: cardsOf(player), banker: cardsOf(banker) }),
    ),
  );
  return Uint16Array.from(codes);
}

/** What a hand's cards must show for a bet to be settled: values, ranks for a pair, or suits too. */
function handFor({ on, pays }: PlannedBet): RegExp {
  if (on === 'finals') return /^\S+ \S+( \S+)?$/;
  const unsuited = PAIRINGS.map((each) => JSON.stringify(each).replaceAll('perfect', 'rank'));
  const bySuit = unsuited.some((name, at) => pays[at] !== pays[unsuited.indexOf(name)]);
  return bySuit ? /^[^0]\S [^0]\S( \S+)?$/ : /^(?!0\S? [0TJQK]|[TJQK]\S? 0)\S+ \S+( \S+)?$/;
}

/** The id of the first of a plan's bets that needs more of the cards than the record gives. */
export function unsettled(plan: Plan, shoes: readonly RecordedShoe[]): string | undefined {
  const lacks = (hand: RegExp): boolean =>
    shoes.some(
      (shoe) =>
        !handsIn(shoe)
          .flat()
          .every((names) => hand.test(names)),
    );
  return plan.bets.find((bet) => bet.needsCards && lacks(handFor(bet)))?.id;
}
