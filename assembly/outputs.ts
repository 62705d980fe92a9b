// Counts the coups of sixteen played shoes, or copies out their cards.

import { COUNTS, OUTPUT, ROW, SHOES, SLOT_SIZE, SLOTS } from './layout';

function countCode(offset: usize): void {
  store<u32>(offset, load<u32>(offset, COUNTS) + 1, COUNTS);
}

/** Empty slots are counted too, under codes that nobody reads: that is cheaper than a branch. */
export function countSlots(slots: i32): void {
  const end: usize = slots * SLOT_SIZE;
  for (let at: usize = 0; at < end; at += ROW) {
    countCode(load<u16>(at, SLOTS));
    countCode(load<u16>(at, SLOTS + 2));
    countCode(load<u16>(at, SLOTS + 4));
    countCode(load<u16>(at, SLOTS + 6));
    countCode(load<u16>(at, SLOTS + 8));
    countCode(load<u16>(at, SLOTS + 10));
    countCode(load<u16>(at, SLOTS + 12));
    countCode(load<u16>(at, SLOTS + 14));
  }
}

export function copyCards(lane: i32, cards: i32, start: i32): void {
  for (let card = 0; card < cards; card++) {
    store<u8>(start + card, load<u8>(card * ROW + lane, SHOES), OUTPUT);
  }
}
