// Chemin de fer. The 32 shoes of a group take their choices in turn from one generator, so coups
// are played one at a time, though with no branch on a card. src/chemin/shoe-loop.ts has the twin.

import { addValue, twicePlus, valueOf } from './coup';
import { cardsPerShoe, cut, deal, Deal, prepare, seedChoices } from './deal';
import {
  GENERATORS,
  LANES,
  LONGEST_COUP,
  MAX_CARDS,
  MAX_SLOTS,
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

/** Row i has, for every shoe of the group, the value of card i. */
const ROWS_SIZE: i32 = (MAX_CARDS + LONGEST_COUP) * GROUP;
const VALUES: usize = memory.data(ROWS_SIZE, 64);
/** The same rows for a hand of cards i and i + 2: its total, and 10 × the first + the second. */
const TOTALS: usize = memory.data(ROWS_SIZE, 64);
const HANDS: usize = memory.data(ROWS_SIZE, 64);
/** For each shoe, the place in VALUES of its next card. */
const NEXT: usize = memory.data(GROUP * 4, 64);
const CHANCES: usize = memory.data(MAX_SLOTS * GROUP * 4, 64);
const LAST_DIGIT: usize = memory.data(32);
for (let sum = 0; sum < 32; sum++) store<u8>(sum, sum % 10, LAST_DIGIT);

function shuffleGroup(): void {
  const cards = cardsPerShoe();
  for (let first = 0; first < GROUP; first += LANES) {
    prepare(LANES);
    for (let row = 0; row < cards; row++) {
      const one = valueOf(v128.load(row * ROW, SHOES));
      const other = valueOf(v128.load(row * ROW, SHOES + 2 * ROW));
      const at = row * GROUP + first;
      v128.store(at, one, VALUES);
      v128.store(at, addValue(one, other), TOTALS);
      v128.store(at, twicePlus(one, i8x16.add(i16x8.shl(one, 3), other)), HANDS);
    }
  }
  for (let shoe = 0; shoe < GROUP; shoe++) store<u32>(shoe * 4, shoe, NEXT);
}

function totalOf(sum: i32): i32 {
  return load<u8>(sum, LAST_DIGIT);
}

/** Thirty bits of each of the group's next words. In the coups' loop, this would crowd its registers. */
function drawChances(count: i32): void {
  seedChoices();
  let s0 = load<u32>(GENERATORS);
  let s1 = load<u32>(GENERATORS, ROW);
  let s2 = load<u32>(GENERATORS, 2 * ROW);
  let s3 = load<u32>(GENERATORS, 3 * ROW);
  for (let at = 0; at < count << 2; at += 4) {
    store<u32>(at, (rotl<u32>(s0 + s3, 7) + s0) >> 2, CHANCES);
    const shifted = s1 << 9;
    s2 ^= s0;
    s3 ^= s1;
    s1 ^= s2;
    s0 ^= s3;
    s2 ^= shifted;
    s3 = rotl<u32>(s3, 11);
  }
}

/** Plays the coup at this place, writes its final to OUTPUT, and returns how many cards it took. */
function playCoup(at: usize, chance: i32, out: usize): i32 {
  const player = i32(load<u8>(at, TOTALS));
  const fifth = i32(load<u8>(at, VALUES + 4 * GROUP));
  const opening = 10 * i32(load<u8>(at, HANDS + GROUP)) + player;
  // The sign of a difference is −1 to draw and 0 to stand, which serves as a mask.
  const playerDraws = (chance - load<i32>(opening << 2, PLAYER_LIMITS)) >> 31;
  // Both of Banker's limits are fetched at once, so that neither waits for Player's choice.
  const position = ((STOOD + 1) * opening) << 2;
  const drew = load<i32>(position + (fifth << 2), BANKER_LIMITS);
  const stood = load<i32>(position, BANKER_LIMITS + STOOD * 4);
  const bankerDraws = (chance - select(drew, stood, playerDraws)) >> 31;
  const bankerThird = select(i32(load<u8>(at, VALUES + 5 * GROUP)), fifth, playerDraws);
  const banker = i32(load<u8>(at, TOTALS + GROUP));
  const totals =
    10 * totalOf(player + (fifth & playerDraws)) + totalOf(banker + (bankerThird & bankerDraws));
  store<u16>(out, (200 & playerDraws) + (100 & bankerDraws) + totals, OUTPUT);
  return SHORTEST_COUP - playerDraws - bankerDraws;
}

/** Plays the next group into OUTPUT: every shoe's first final, then every second, up to `coups`. */
export function playGroup(coups: i32): void {
  drawChances(coups * GROUP);
  shuffleGroup();
  const last: usize = 2 * coups * GROUP;
  if (deal != Deal.Cut) {
    // In a batch every coup has six cards, whether it uses them or not.
    for (let out: usize = 0; out < last; out += 2) {
      const at = (out >> 6) * (LONGEST_COUP * GROUP) + ((out >> 1) & (GROUP - 1));
      inline.always(playCoup(at, load<i32>(out << 1, CHANCES), out));
    }
    return;
  }
  const end: usize = (cardsPerShoe() - cut) * GROUP;
  let chances: usize = 0;
  for (let out: usize = 0; out < last; out += 2) {
    const next = (out & (2 * GROUP - 1)) << 1;
    const at = load<usize>(next, NEXT);
    if (at < end) {
      const used = inline.always(playCoup(at, load<i32>(chances, CHANCES), out));
      store<usize>(next, at + GROUP * used, NEXT);
      chances += 4;
    } else store<u16>(out, NO_COUP, OUTPUT);
  }
}
