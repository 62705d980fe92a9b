// A pair of strategies as look-up tables.
//
// One random number from 0 to 2^30 settles both choices. Player draws if it is below Player's
// limit. That leaves it evenly spread over one side of the limit, and Banker's limit cuts that
// side in the proportion of Banker's chance, so the two choices are independent.

import { isNatural } from '../rules/coup.ts';
import { STOOD } from '../rules/drawing.ts';
import { finalOf, FINALS } from '../rules/finals.ts';
import {
  firstSituation,
  type Pair,
  PAIRS,
  playerChance,
  type Strategies,
  totalOfPair,
  VALUES,
} from './choices.ts';

const CERTAIN = 2 ** 30;

/**
 * An opening is Banker's pair and Player's total. A position is 32 × opening, 16 more if Player
 * drew, and the value of the fifth card.
 */
interface CoupTables {
  /** By the first four values, four bits each: Player's two lowest, and then Banker's two. */
  openings: Uint16Array;
  /** By opening. */
  playerLimits: Int32Array;
  /** By position. */
  bankerLimits: Int32Array;
  /** By position: the final if Banker stands. */
  standing: Uint16Array;
  /** By 16 × that final, and 0 if Banker does stand or else 1 more than the value drawn. */
  finals: Uint16Array;
}

function openingsTable(): Uint16Array {
  const openings = new Uint16Array(16 ** 4);
  PAIRS.forEach((pair, index) => {
    for (const [first, second] of [pair, [pair[1], pair[0]]]) {
      for (const one of VALUES) {
        for (const other of VALUES) {
          const four = (second << 12) | (first << 8) | (other << 4) | one;
          openings[four] = VALUES.length * index + ((one + other) % 10);
        }
      }
    }
  });
  return openings;
}

function finalsTable(): Uint16Array {
  const finals = new Uint16Array(16 * FINALS.length);
  FINALS.forEach(({ player, banker }, standing) => {
    finals[16 * standing] = standing;
    for (const card of VALUES) {
      const hands = { player: handOf(player.total, player.cards), banker: [banker.total, 0, card] };
      finals[16 * standing + 1 + card] = finalOf(hands);
    }
  });
  return finals;
}

/** Some hand with this total. A value from 0 to 9 is itself a card of that value. */
function handOf(total: number, cards: number): number[] {
  return cards === 2 ? [total, 0] : [total, 0, 0];
}

function fillOpening(
  tables: CoupTables,
  strategies: Strategies,
  opening: number,
  pair: Pair,
  player: number,
): void {
  const banker = totalOfPair(pair);
  const natural = isNatural(player) || isNatural(banker);
  const first = firstSituation(strategies.sees, pair);
  const limit = natural ? 0 : Math.round(CERTAIN * playerChance(player, strategies.player));
  tables.playerLimits[opening] = limit;
  for (const fifth of VALUES) {
    const chance = (third: number): number => (natural ? 0 : strategies.banker[first + third]);
    const [stood, drew] = [32 * opening + fifth, 32 * opening + 16 + fifth];
    tables.bankerLimits[stood] = limit + Math.round((CERTAIN - limit) * chance(STOOD));
    tables.bankerLimits[drew] = Math.round(limit * chance(fifth));
    tables.standing[stood] = finalOf({ player: [player, 0], banker: [banker, 0] });
    tables.standing[drew] = finalOf({ player: [player, 0, fifth], banker: [banker, 0] });
  }
}

/** Only `openings` and `finals` are filled: no strategy changes those. */
export function blankTables(): CoupTables {
  const openings = PAIRS.length * VALUES.length;
  return {
    openings: openingsTable(),
    finals: finalsTable(),
    playerLimits: new Int32Array(openings),
    bankerLimits: new Int32Array(32 * openings),
    standing: new Uint16Array(32 * openings),
  };
}

export function fillTables(tables: CoupTables, strategies: Strategies): void {
  PAIRS.forEach((pair, index) => {
    for (const player of VALUES) {
      fillOpening(tables, strategies, VALUES.length * index + player, pair, player);
    }
  });
}
