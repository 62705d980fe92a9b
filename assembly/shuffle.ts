import { DECK, DRAW_SIZE, DRAWN, ROW, SHOES } from './layout';
import { planDraw } from './random';
import { joinQuads } from './row';

/**
 * Cards are placed two to a draw. An odd one out is the first, which has only one place to go.
 * Returns the number of draws.
 */
export function planShuffle(cards: i32): i32 {
  for (let placed = cards & 1; placed < cards; placed += 2) {
    planDraw(placed >> 1, placed + 1, placed + 2);
  }
  return cards >> 1;
}

/** Puts a card at its drawn place in four shoes, and returns the cards that were there. */
function swapQuad(card: u8, places: usize): v128 {
  let at: usize = load<u16>(places, DRAWN);
  let moved = v128.load8_splat(at, SHOES);
  store<u8>(at, card, SHOES);
  at = load<u16>(places, DRAWN + 4);
  moved = v128.load8_lane(at, moved, 1, SHOES);
  store<u8>(at, card, SHOES);
  at = load<u16>(places, DRAWN + 8);
  moved = v128.load8_lane(at, moved, 2, SHOES);
  store<u8>(at, card, SHOES);
  at = load<u16>(places, DRAWN + 12);
  moved = v128.load8_lane(at, moved, 3, SHOES);
  store<u8>(at, card, SHOES);
  return moved;
}

/**
 * One step of the inside-out Fisher–Yates in every shoe: the next card takes its drawn place, and
 * the card that was there goes last. Gathering those into one row saves fifteen stores.
 */
function placeCard(placed: usize, places: usize): void {
  const card = load<u8>(placed, DECK);
  const last = placed * ROW;
  v128.store(last, v128.load8_splat(placed, DECK), SHOES);
  const moved = inline.always(
    joinQuads(
      inline.always(swapQuad(card, places)),
      inline.always(swapQuad(card, places + ROW)),
      inline.always(swapQuad(card, places + 2 * ROW)),
      inline.always(swapQuad(card, places + 3 * ROW)),
    ),
  );
  v128.store(last, moved, SHOES);
}

/** Fills SHOES from the drawn places. */
export function shuffle(cards: i32): void {
  v128.store(SHOES, v128.load8_splat(DECK));
  let places: usize = 0;
  for (let placed = cards & 1; placed < cards; placed += 2) {
    inline.always(placeCard(placed, places));
    inline.always(placeCard(placed + 1, places + 2));
    places += DRAW_SIZE;
  }
}
