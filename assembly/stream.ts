// Turns slots into a stream: one shoe's codes after another's, without the empty slots. Eight of
// a shoe's slots make a vector, and one swizzle packs its coups to the front.

import { NO_COUPS } from './constants';
import { CODE_SHIFT, OUTPUT, PACKED_SLOTS, ROW, SLOT_SIZE, SLOTS } from './layout';

/** For each set of slots that hold a coup, as bits, the swizzle that packs them. */
const PACKINGS: usize = memory.data((1 << PACKED_SLOTS) * ROW, ROW);
for (let held = 0; held < 1 << PACKED_SLOTS; held++) {
  let to = PACKINGS + held * ROW;
  for (let slot = 0; slot < PACKED_SLOTS; slot++) {
    if (!(held & (1 << slot))) continue;
    store<u8>(to++, 2 * slot);
    store<u8>(to++, 2 * slot + 1);
  }
}

/** Empties the slots after these, so that the last vector finds no coup left from earlier. */
export function endSlots(slots: i32): void {
  for (let at = 0; at < PACKED_SLOTS * SLOT_SIZE; at += ROW) {
    v128.store(slots * SLOT_SIZE + at, v128.load(NO_COUPS), SLOTS);
  }
}

function gatherSlots(at: usize): v128 {
  let slots = v128.load16_splat(at, SLOTS);
  slots = v128.load16_lane(at, slots, 1, SLOTS + SLOT_SIZE);
  slots = v128.load16_lane(at, slots, 2, SLOTS + 2 * SLOT_SIZE);
  slots = v128.load16_lane(at, slots, 3, SLOTS + 3 * SLOT_SIZE);
  slots = v128.load16_lane(at, slots, 4, SLOTS + 4 * SLOT_SIZE);
  slots = v128.load16_lane(at, slots, 5, SLOTS + 5 * SLOT_SIZE);
  slots = v128.load16_lane(at, slots, 6, SLOTS + 6 * SLOT_SIZE);
  slots = v128.load16_lane(at, slots, 7, SLOTS + 7 * SLOT_SIZE);
  return slots;
}

/** Appends a lane's coups to the `written` codes in OUTPUT, and returns the new count. */
export function appendCoups(lane: i32, slots: i32, written: i32): i32 {
  const noCoups = v128.load(NO_COUPS);
  const end: usize = slots * SLOT_SIZE;
  for (let at: usize = lane * 2; at < end; at += PACKED_SLOTS * SLOT_SIZE) {
    const codes = inline.always(gatherSlots(at));
    const held = i16x8.bitmask(i16x8.lt_s(codes, noCoups));
    const packing = v128.load(PACKINGS + held * ROW);
    v128.store(written << 1, i8x16.swizzle(i16x8.shr_u(codes, CODE_SHIFT), packing), OUTPUT);
    written += popcnt(held);
  }
  return written;
}
