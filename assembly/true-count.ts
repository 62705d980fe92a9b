// Tallies coups by the true count before them. The shoes are played as for any tally, and a second
// walk down the same windows keeps sixteen running counts. src/counting/level-tally.ts is its twin.

import { bytes, NO_COUPS } from './constants';
import { cardCount, playStage, prepare } from './deal';
import { LANES, MAX_SLOTS, ROW, SHOES, SHORTEST_COUP, SLOT_SIZE, SLOTS, WAITS } from './layout';

const WINDOW: i32 = SHORTEST_COUP;
const LONGEST_BURN: i32 = 11;
/** Hundredths of a true count, for each point of the running count that is left to one card. */
const PER_CARD: i32 = 52 * 100;

/** A level is a whole true count, from −64 to 63. The two ends hold all that lies beyond them. */
const LEVELS: i32 = 128;
const FINALS: i32 = 400;
const LEVEL_SIZE: i32 = FINALS + 10;

/** Input: the tag of each card value, as a signed byte. A window's four must fit in one too. */
export const TAGS: usize = memory.data(ROW, ROW);
/** Output: 32-bit counts of each level's finals and pairings. One more level soaks up empty slots. */
export const LEVEL_COUNTS: usize = memory.data((LEVELS + 1) * LEVEL_SIZE * 4, 64);
/** For each slot, the places in LEVEL_COUNTS of its finals, and then of its pairings. */
const PLACES: usize = memory.data(2 * SLOT_SIZE * MAX_SLOTS, 64);

function tagsIn(row: usize): v128 {
  return i8x16.swizzle(v128.load(TAGS), v128.and(v128.load(row * ROW, SHOES), bytes(0x0f)));
}

/** The true counts of four shoes, less `shift` hundredths, rounded down. */
function wholeCounts(running: v128, unseen: v128, shift: v128): v128 {
  const top = i32x4.sub(i32x4.mul(running, i32x4.splat(PER_CARD)), i32x4.mul(unseen, shift));
  const bottom = i32x4.mul(unseen, i32x4.splat(100));
  // Within the levels both numbers are exact as floats, and no rounding can cross a whole number.
  const counts = f32x4.floor(f32x4.div(f32x4.convert_i32x4_s(top), f32x4.convert_i32x4_s(bottom)));
  // Adding 1.5 × 2^23 leaves a whole number in the low bits, without a conversion's checks.
  return i32x4.sub(f32x4.add(counts, f32x4.splat(12582912)), f32x4.splat(12582912));
}

/** Finds where eight shoes' coups are to be counted. `at` is their half of a slot. */
function placeCoups(at: usize, running: v128, unseen: v128, shift: v128): void {
  const counts = i16x8.narrow_i32x4_s(
    inline.always(
      wholeCounts(i32x4.extend_low_i16x8_s(running), i32x4.extend_low_i16x8_s(unseen), shift),
    ),
    inline.always(
      wholeCounts(i32x4.extend_high_i16x8_s(running), i32x4.extend_high_i16x8_s(unseen), shift),
    ),
  );
  const middle = i16x8.splat(i16(LEVELS / 2));
  const level = i16x8.min_s(
    i16x8.max_s(i16x8.add_sat_s(counts, middle), bytes(0)),
    i16x8.splat(i16(LEVELS - 1)),
  );
  const slot = v128.load(at, SLOTS);
  const held = i16x8.lt_s(slot, v128.load(NO_COUPS));
  const start = i16x8.mul(
    v128.bitselect(level, i16x8.splat(i16(LEVELS)), held),
    i16x8.splat(i16(LEVEL_SIZE)),
  );
  // A slot holds 4 × its code, and 41 ÷ 4096 is as good as 1 ÷ 100 below a thousand.
  const pairing = i16x8.shr_u(i16x8.mul(i16x8.shr_u(slot, 4), i16x8.splat(41)), 12);
  const finals = i16x8.splat(i16(FINALS));
  const final = i16x8.sub(i16x8.shr_u(slot, 2), i16x8.mul(pairing, finals));
  v128.store(at << 1, i16x8.add(start, final), PLACES);
  v128.store(at << 1, i16x8.add(start, i16x8.add(pairing, finals)), PLACES + ROW);
}

function placeShoes(slots: i32, hundredths: i32): void {
  const shift = i32x4.splat(hundredths);
  // Cards burnt face down are never seen. The walk will add their tags, so it starts without them.
  const burned = v128.load(WAITS);
  let low = bytes(0);
  let high = bytes(0);
  for (let row = 1; row < LONGEST_BURN; row++) {
    const tags = v128.and(inline.always(tagsIn(row)), i8x16.gt_s(burned, bytes(u8(row))));
    low = i16x8.sub(low, i16x8.extend_low_i8x16_s(tags));
    high = i16x8.sub(high, i16x8.extend_high_i8x16_s(tags));
  }
  const faceDown = i8x16.sub_sat_u(burned, bytes(1));

  for (let slot = 0; slot < slots; slot++) {
    const row = slot * WINDOW;
    const wait = v128.load(slot * ROW, WAITS);
    let all = inline.always(tagsIn(row));
    let above = v128.and(all, i8x16.gt_s(wait, bytes(0)));
    all = i8x16.add(all, inline.always(tagsIn(row + 1)));
    above = v128.bitselect(all, above, i8x16.gt_s(wait, bytes(1)));
    all = i8x16.add(all, inline.always(tagsIn(row + 2)));
    above = v128.bitselect(all, above, i8x16.gt_s(wait, bytes(2)));
    all = i8x16.add(all, inline.always(tagsIn(row + 3)));

    const below = i16x8.splat(i16(cardCount - row));
    const more = i8x16.sub(faceDown, wait);
    inline.always(
      placeCoups(
        slot * SLOT_SIZE,
        i16x8.add(low, i16x8.extend_low_i8x16_s(above)),
        i16x8.add(below, i16x8.extend_low_i8x16_s(more)),
        shift,
      ),
    );
    inline.always(
      placeCoups(
        slot * SLOT_SIZE + ROW,
        i16x8.add(high, i16x8.extend_high_i8x16_s(above)),
        i16x8.add(below, i16x8.extend_high_i8x16_s(more)),
        shift,
      ),
    );
    low = i16x8.add(low, i16x8.extend_low_i8x16_s(all));
    high = i16x8.add(high, i16x8.extend_high_i8x16_s(all));
  }
}

function countPlace(place: usize): void {
  store<u32>(place << 2, load<u32>(place << 2, LEVEL_COUNTS) + 1, LEVEL_COUNTS);
}

/** Adds the next shoes' coups to LEVEL_COUNTS, by their true count less `shift` hundredths. */
export function tallyByCount(shoes: i32, shift: i32): void {
  for (let done = 0; done < shoes; done += LANES) {
    const slots = playStage(prepare(shoes - done));
    placeShoes(slots, shift);
    const end: usize = 2 * slots * SLOT_SIZE;
    for (let at: usize = 0; at < end; at += ROW) {
      countPlace(load<u16>(at, PLACES));
      countPlace(load<u16>(at, PLACES + 2));
      countPlace(load<u16>(at, PLACES + 4));
      countPlace(load<u16>(at, PLACES + 6));
      countPlace(load<u16>(at, PLACES + 8));
      countPlace(load<u16>(at, PLACES + 10));
      countPlace(load<u16>(at, PLACES + 12));
      countPlace(load<u16>(at, PLACES + 14));
    }
  }
}
