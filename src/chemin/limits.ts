// A pair of strategies as limits on one random number, from 0 to 2^30, that settles both choices.
// Player draws if it is below Player's limit. That leaves it evenly spread over one side of the
// limit, and Banker's limit cuts that side in the proportion of Banker's chance, so the two choices
// are independent.

import { isNatural, totalOf } from '../rules/coup.ts';
import { STOOD } from '../rules/drawing.ts';
import { firstSituation, playerChance, type Strategies, THIRDS, VALUES } from './choices.ts';

const CERTAIN = 2 ** 30;
const OPENINGS = VALUES.length ** 3;

export interface Limits {
  /** By opening. */
  player: Int32Array;
  /** At `THIRDS.length` × opening + the value of Player's third card, or `STOOD`. */
  banker: Int32Array;
}

/** All that the choices can depend on in the first four cards. */
export function openingOf([first, second]: readonly number[], playerTotal: number): number {
  return 100 * first + 10 * second + playerTotal;
}

/** After a natural both limits stay at 0, so nobody draws. */
export function limitsOf(strategies: Strategies): Limits {
  const player = new Int32Array(OPENINGS);
  const banker = new Int32Array(OPENINGS * THIRDS.length);
  const hands = VALUES.flatMap((first) => VALUES.map((second) => [first, second]));
  for (const hand of hands.filter((cards) => !isNatural(totalOf(cards)))) {
    const first = firstSituation(strategies.sees, hand);
    for (let total = 0; !isNatural(total); total++) {
      const opening = openingOf(hand, total);
      const limit = Math.round(CERTAIN * playerChance(total, strategies.player));
      player[opening] = limit;
      for (const third of THIRDS) {
        const chance = strategies.banker[first + third];
        banker[THIRDS.length * opening + third] =
          third === STOOD
            ? limit + Math.round((CERTAIN - limit) * chance)
            : Math.round(limit * chance);
      }
    }
  }
  return { player, banker };
}
