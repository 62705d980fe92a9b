import { sizeOf, valueCounts } from '../rules/composition.ts';
import { LONGEST_COUP, type Outcome } from '../rules/coup.ts';
import { FINALS } from '../rules/finals.ts';
import type { Game } from '../rules/game.ts';
import type { Counts } from '../rules/tally.ts';
import { waysToDraw } from './multisets.ts';
import { pairingWays } from './pairings.ts';
import { spreadOf } from './spread.ts';

function gcd(a: number, b: number): number {
  return b === 0 ? a : gcd(b, a % b);
}

/** When cards are put back only proportions matter, so a full deck counts as 13 cards. */
function inLowestTerms(counts: number[]): number[] {
  const divisor = counts.reduce(gcd);
  return counts.map((count) => count / divisor);
}

/**
 * The next coup off the top of a shoe of six cards or more: ordered six-card deals for each final,
 * and ordered four-card deals for each pairing. Each count is exact up to twelve decks.
 */
export function exactCounts(game: Pick<Game, 'composition' | 'drawing' | 'deal'>): Counts {
  const taken = game.deal === 'infinite' ? 0 : 1;
  const values = valueCounts(game.composition);
  const counts = taken ? values : inLowestTerms(values);
  const size = sizeOf(counts);
  const { multisets, ends, multiset, orders } = spreadOf(game.drawing);
  const ways = new Float64Array(multisets.count);
  waysToDraw(multisets, counts, taken, ways);

  const finals = new Float64Array(FINALS.length);
  for (let final = 0, entry = 0; final < finals.length; final++) {
    let total = 0;
    for (const end = ends[final]; entry < end; entry++)
      total += orders[entry] * ways[multiset[entry]];
    // A shorter coup is followed by any of the cards that it left.
    const { player, banker } = FINALS[final];
    for (let used = player.cards + banker.cards; used < LONGEST_COUP; used++) {
      total *= size - taken * used;
    }
    finals[final] = total;
  }
  return { finals, pairings: pairingWays(game.composition, taken) };
}

/** Sums of finals pass 2^53 at nine decks, so they are added as BigInts. */
export function outcomeWays({ finals }: Counts): Record<Outcome, bigint> {
  const ways = { banker: 0n, player: 0n, tie: 0n };
  FINALS.forEach((final, index) => (ways[final.winner] += BigInt(finals[index])));
  return ways;
}
