import { sizeOf, valueCounts } from '../rules/composition.ts';
import { LONGEST_COUP, type Outcome } from '../rules/coup.ts';
import { FINALS } from '../rules/finals.ts';
import type { Game } from '../rules/game.ts';
import type { Counts } from '../rules/tally.ts';
import { gcd } from './gcd.ts';
import { MULTISETS, waysToDraw } from './multisets.ts';
import { pairingWays } from './pairings.ts';
import { type Spread, spreadOf } from './spread.ts';

/** When cards are put back only proportions matter, so a full deck counts as 13 cards. */
function inLowestTerms(counts: number[]): number[] {
  const divisor = counts.reduce(gcd);
  return counts.map((count) => count / divisor);
}

/** Filled and read within one call. Allocating it each time would cost a third of the call. */
const scratch = new Float64Array(MULTISETS);

/** Four terms a turn: the loop's own checks cost as much as a term does. */
function sumEntries(
  { multiset, orders }: Spread,
  ways: Float64Array,
  start: number,
  end: number,
): number {
  let sum = 0;
  let entry = start;
  for (; entry < end - 3; entry += 4) {
    sum +=
      orders[entry] * ways[multiset[entry]] +
      orders[entry + 1] * ways[multiset[entry + 1]] +
      orders[entry + 2] * ways[multiset[entry + 2]] +
      orders[entry + 3] * ways[multiset[entry + 3]];
  }
  for (; entry < end; entry++) sum += orders[entry] * ways[multiset[entry]];
  return sum;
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
  const spread = spreadOf(game.drawing);
  waysToDraw(spread.multisets, counts, taken, scratch);

  const finals = new Float64Array(FINALS.length);
  for (let final = 0; final < finals.length; final++) {
    const start = final > 0 ? spread.ends[final - 1] : 0;
    let total = sumEntries(spread, scratch, start, spread.ends[final]);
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
  const sums = { banker: 0n, player: 0n, tie: 0n };
  FINALS.forEach((final, index) => (sums[final.winner] += BigInt(finals[index])));
  return sums;
}
