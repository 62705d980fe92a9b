// Chemin de fer. The 32 shoes of a group take their choices in turn from one generator, so coups
// are played one at a time, though with no branch on a card. src/chemin/shoe-loop.ts has the twin.

import { bytes } from './constants';
import { cardsPerShoe, cut, deal, Deal, prepare, seedChoices } from './deal';
import {
  GENERATORS,
  LANES,
  LONGEST_COUP,
  MAX_CARDS,
  OUTPUT,
  ROW,
  SHOES,
  SHORTEST_COUP,
} from './layout';

const GROUP: i32 = 2 * LANES;
const NO_COUP: i32 = 400;
const STOOD: i32 = 10;
/** An opening is 100 × Banker's first value + 10 × the second + Player's total. */
const OPENINGS: i32 = 1000;

/** Input: by opening, Player draws if 30 random bits are below this. */
export const PLAYER_LIMITS: usize = memory.data(OPENINGS * 4, 64);
/** Input: likewise for Banker, at 11 × opening + Player's third card or STOOD. */
export const BANKER_LIMITS: usize = memory.data(OPENINGS * (STOOD + 1) * 4, 64);

/** Row i holds the value of card i of every shoe of the group. */
const VALUES: usize = memory.data((MAX_CARDS + LONGEST_COUP) * GROUP, 64);
/** For each shoe, the place in VALUES of its next card. */
const NEXT: usize = memory.data(GROUP * 4, 64);
const LAST_DIGIT = memory.data<u8>([0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 0, 1, 2, 3, 4, 5, 6, 7, 8]);

function shuffleGroup(): void {
  const cards = cardsPerShoe();
  for (let first = 0; first < GROUP; first += LANES) {
    prepare(LANES);
    for (let row = 0; row < cards; row++) {
      v128.store(row * GROUP + first, v128.and(v128.load(row * ROW, SHOES), bytes(0x0f)), VALUES);
    }
  }
  for (let shoe = 0; shoe < GROUP; shoe++) store<u32>(shoe * 4, shoe, NEXT);
}

function totalOf(sum: i32): i32 {
  return load<u8>(sum, LAST_DIGIT);
}

/** Plays the next group into OUTPUT: every shoe's first final, then every second, up to `coups`. */
export function playGroup(coups: i32): void {
  seedChoices();
  let s0 = load<u32>(GENERATORS);
  let s1 = load<u32>(GENERATORS, ROW);
  let s2 = load<u32>(GENERATORS, 2 * ROW);
  let s3 = load<u32>(GENERATORS, 3 * ROW);
  shuffleGroup();

  const batch = deal != Deal.Cut;
  const end = (cardsPerShoe() - (batch ? 0 : cut)) * GROUP;
  // In a batch every coup has six cards, whether it uses them or not.
  const least = batch ? LONGEST_COUP : 0;
  for (let slot = 0; slot < coups * GROUP; slot++) {
    const next = (slot & (GROUP - 1)) << 2;
    const at = load<i32>(next, NEXT);
    if (at >= end) {
      store<u16>(slot << 1, NO_COUP, OUTPUT);
      continue;
    }
    const chance = i32((rotl<u32>(s0 + s3, 7) + s0) >> 2);
    const shifted = s1 << 9;
    s2 ^= s0;
    s3 ^= s1;
    s1 ^= s2;
    s0 ^= s3;
    s2 ^= shifted;
    s3 = rotl<u32>(s3, 11);

    const player = totalOf(i32(load<u8>(at, VALUES)) + load<u8>(at, VALUES + 2 * GROUP));
    const first = i32(load<u8>(at, VALUES + GROUP));
    const second = i32(load<u8>(at, VALUES + 3 * GROUP));
    const fifth = i32(load<u8>(at, VALUES + 4 * GROUP));
    const opening = 100 * first + 10 * second + player;
    // The sign of a difference is −1 to draw and 0 to stand, which serves as a mask.
    const playerDraws = (chance - load<i32>(opening << 2, PLAYER_LIMITS)) >> 31;
    const position = (STOOD + 1) * opening + STOOD + ((fifth - STOOD) & playerDraws);
    const bankerDraws = (chance - load<i32>(position << 2, BANKER_LIMITS)) >> 31;
    const bankerThird = i32(load<u8>(at + (GROUP & playerDraws), VALUES + 4 * GROUP));
    const totals =
      10 * totalOf(player + (fifth & playerDraws)) +
      totalOf(totalOf(first + second) + (bankerThird & bankerDraws));
    store<u16>(slot << 1, (200 & playerDraws) + (100 & bankerDraws) + totals, OUTPUT);
    store<i32>(next, at + GROUP * max(least, SHORTEST_COUP - playerDraws - bankerDraws), NEXT);
  }
}
