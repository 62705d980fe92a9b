// Deals sixteen shuffled shoes down to the cut card. No coup is shorter than four cards, so in a
// window of four rows each shoe starts at most one. The loop slides that window down the shoes.

import { bytes } from './constants';
import { playCoups } from './coup';
import { LONGEST_COUP, ROW, SHOES, SHORTEST_COUP, SLOT_SIZE, WAITS } from './layout';

const WINDOW: i32 = SHORTEST_COUP;

/** The turned card and as many more as it shows, a card worth nothing showing ten. */
function burnedCards(): v128 {
  const value = v128.and(v128.load(SHOES), bytes(0x0f));
  const ten = v128.and(i8x16.eq(value, bytes(0)), bytes(10));
  return i8x16.add(v128.or(value, ten), bytes(1));
}

/** All ones in the lanes that have this bit set. */
function hasBit(lanes: v128, bit: u8): v128 {
  return i8x16.eq(v128.and(lanes, bytes(bit)), bytes(bit));
}

/** Plays the coup that starts `wait` rows (0 to 3) below `top`, moving each lane up by 2, then 1. */
function playWindow(top: usize, wait: v128, dealt: v128, slot: usize): v128 {
  const two = hasBit(wait, 2);
  const one = hasBit(wait, 1);
  const a = v128.bitselect(v128.load(top, SHOES + 2 * ROW), v128.load(top, SHOES), two);
  const b = v128.bitselect(v128.load(top, SHOES + 3 * ROW), v128.load(top, SHOES + ROW), two);
  const c = v128.bitselect(v128.load(top, SHOES + 4 * ROW), v128.load(top, SHOES + 2 * ROW), two);
  const d = v128.bitselect(v128.load(top, SHOES + 5 * ROW), v128.load(top, SHOES + 3 * ROW), two);
  const e = v128.bitselect(v128.load(top, SHOES + 6 * ROW), v128.load(top, SHOES + 4 * ROW), two);
  const f = v128.bitselect(v128.load(top, SHOES + 7 * ROW), v128.load(top, SHOES + 5 * ROW), two);
  const g = v128.bitselect(v128.load(top, SHOES + 8 * ROW), v128.load(top, SHOES + 6 * ROW), two);
  return inline.always(
    playCoups(
      v128.bitselect(b, a, one),
      v128.bitselect(c, b, one),
      v128.bitselect(d, c, one),
      v128.bitselect(e, d, one),
      v128.bitselect(f, e, one),
      v128.bitselect(g, f, one),
      dealt,
      slot,
    ),
  );
}

/** Plays the shoes in the `live` lanes, and returns the number of slots filled. */
export function playShoes(live: v128, cutRow: i32, burn: bool, oneMore: bool): i32 {
  const lastRow = oneMore ? cutRow + LONGEST_COUP : cutRow;
  // For each shoe: the rows from the top of the window to its next coup, and whether its latest
  // coup began in front of the cut card.
  let wait = burn ? burnedCards() : bytes(0);
  let open = live;
  let slots = 0;
  for (let row = 0; row < lastRow; row += WINDOW) {
    const starts = i8x16.lt_s(wait, bytes(u8(WINDOW)));
    let dealt = v128.and(starts, open);
    if (row + WINDOW > cutRow) {
      const beforeCut = i8x16.lt_s(wait, bytes(u8(cutRow - row)));
      open = v128.andnot(open, v128.andnot(starts, beforeCut));
      if (!oneMore) dealt = v128.and(dealt, open);
    }
    v128.store(slots * ROW, wait, WAITS);
    const length = inline.always(playWindow(row * ROW, wait, dealt, slots * SLOT_SIZE));
    wait = i8x16.add(i8x16.sub(wait, bytes(u8(WINDOW))), v128.and(length, starts));
    slots++;
  }
  return slots;
}
