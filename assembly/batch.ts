// A fresh shoe for every coup needs six cards, not a whole shuffle. Such coups come in batches
// that stand in for shoes, and in twos: six draws give six low halves and six high halves.

import { ONES } from './constants';
import { playCoups } from './coup';
import { BATCH_COUPS, DECK, DRAW_SIZE, LONGEST_COUP, DRAWN, ROW, SHOES, SLOT_SIZE } from './layout';
import { planDraw } from './random';
import { joinQuads } from './row';

const DRAWS: i32 = (BATCH_COUPS / 2) * LONGEST_COUP;
const TWO_COUPS: usize = LONGEST_COUP * DRAW_SIZE;

/** Returns the number of draws. */
export function planBatch(cards: i32, replace: bool): i32 {
  for (let draw = 0; draw < DRAWS; draw++) {
    const left = replace ? cards : cards - (draw % LONGEST_COUP);
    planDraw(draw, left, left);
  }
  return DRAWS;
}

/** Moves a count from 1 on by a card if that card, counted from 0, was taken before it. */
function skip(nth: v128, taken: v128): v128 {
  return i16x8.sub(nth, i16x8.gt_s(nth, taken));
}

/**
 * Each index counts only the cards that were left. Putting the earlier cards back, latest first,
 * turns it into an index in the whole shoe, so no card can come twice.
 */
function skipTakenCards(at: usize): void {
  const one = v128.load(ONES);
  const a = v128.load(at, DRAWN);
  const b = v128.load(at, DRAWN + DRAW_SIZE);
  const c = v128.load(at, DRAWN + 2 * DRAW_SIZE);
  const d = v128.load(at, DRAWN + 3 * DRAW_SIZE);
  const e = v128.load(at, DRAWN + 4 * DRAW_SIZE);
  const f = v128.load(at, DRAWN + 5 * DRAW_SIZE);
  const second = skip(i16x8.add(b, one), a);
  const third = skip(skip(i16x8.add(c, one), b), a);
  const fourth = skip(skip(skip(i16x8.add(d, one), c), b), a);
  const fifth = skip(skip(skip(skip(i16x8.add(e, one), d), c), b), a);
  const sixth = skip(skip(skip(skip(skip(i16x8.add(f, one), e), d), c), b), a);
  v128.store(at, i16x8.sub(second, one), DRAWN + DRAW_SIZE);
  v128.store(at, i16x8.sub(third, one), DRAWN + 2 * DRAW_SIZE);
  v128.store(at, i16x8.sub(fourth, one), DRAWN + 3 * DRAW_SIZE);
  v128.store(at, i16x8.sub(fifth, one), DRAWN + 4 * DRAW_SIZE);
  v128.store(at, i16x8.sub(sixth, one), DRAWN + 5 * DRAW_SIZE);
}

function gatherQuad(indices: usize): v128 {
  let cards = v128.load8_splat(load<u16>(indices, DRAWN), DECK);
  cards = v128.load8_lane(load<u16>(indices, DRAWN + 4), cards, 1, DECK);
  cards = v128.load8_lane(load<u16>(indices, DRAWN + 8), cards, 2, DECK);
  return v128.load8_lane(load<u16>(indices, DRAWN + 12), cards, 3, DECK);
}

/** The card at each lane's index in the unshuffled shoe. */
function gatherCards(indices: usize): v128 {
  return inline.always(
    joinQuads(
      inline.always(gatherQuad(indices)),
      inline.always(gatherQuad(indices + ROW)),
      inline.always(gatherQuad(indices + 2 * ROW)),
      inline.always(gatherQuad(indices + 3 * ROW)),
    ),
  );
}

/** Fills SHOES from the drawn indices, with six rows for each coup. */
export function pickCards(replace: bool): void {
  const end: usize = DRAWS * DRAW_SIZE;
  for (let first: usize = 0; !replace && first < end; first += TWO_COUPS) {
    for (let at = first; at < first + DRAW_SIZE; at += ROW) inline.always(skipTakenCards(at));
  }
  let row: usize = 0;
  for (let first: usize = 0; first < end; first += TWO_COUPS) {
    for (let indices = first; indices < first + TWO_COUPS; indices += DRAW_SIZE) {
      v128.store(row, inline.always(gatherCards(indices)), SHOES);
      v128.store(row, inline.always(gatherCards(indices + 2)), SHOES + LONGEST_COUP * ROW);
      row += ROW;
    }
    row += LONGEST_COUP * ROW;
  }
}

/** Plays the batches in the `live` lanes, and returns the number of slots filled. */
export function playBatches(live: v128): i32 {
  for (let coup = 0; coup < BATCH_COUPS; coup++) {
    const top = coup * LONGEST_COUP * ROW;
    inline.always(
      playCoups(
        v128.load(top, SHOES),
        v128.load(top, SHOES + ROW),
        v128.load(top, SHOES + 2 * ROW),
        v128.load(top, SHOES + 3 * ROW),
        v128.load(top, SHOES + 4 * ROW),
        v128.load(top, SHOES + 5 * ROW),
        live,
        coup * SLOT_SIZE,
      ),
    );
  }
  return BATCH_COUPS;
}
