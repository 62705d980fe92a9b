import { DECK, DRAW_SIZE, DRAWN, ROW, SHOES } from './layout';
import { planDraw } from './random';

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

/**
 * One step of the inside-out Fisher–Yates in every shoe: the next card takes its drawn place, and
 * the card that was there goes last. Gathering those into one vector saves fifteen stores. A lane
 * number must be a literal, hence a line for each.
 */
// prettier-ignore
function placeCard(placed: usize, places: usize): void {
  const card = load<u8>(placed, DECK);
  const last = placed * ROW;
  let row = v128.load8_splat(placed, DECK);
  v128.store(last, row, SHOES);
  let at: usize;
  at = load<u16>(places, DRAWN +  0); row = v128.load8_lane(at, row,  0, SHOES); store<u8>(at, card, SHOES);
  at = load<u16>(places, DRAWN +  4); row = v128.load8_lane(at, row,  1, SHOES); store<u8>(at, card, SHOES);
  at = load<u16>(places, DRAWN +  8); row = v128.load8_lane(at, row,  2, SHOES); store<u8>(at, card, SHOES);
  at = load<u16>(places, DRAWN + 12); row = v128.load8_lane(at, row,  3, SHOES); store<u8>(at, card, SHOES);
  at = load<u16>(places, DRAWN + 16); row = v128.load8_lane(at, row,  4, SHOES); store<u8>(at, card, SHOES);
  at = load<u16>(places, DRAWN + 20); row = v128.load8_lane(at, row,  5, SHOES); store<u8>(at, card, SHOES);
  at = load<u16>(places, DRAWN + 24); row = v128.load8_lane(at, row,  6, SHOES); store<u8>(at, card, SHOES);
  at = load<u16>(places, DRAWN + 28); row = v128.load8_lane(at, row,  7, SHOES); store<u8>(at, card, SHOES);
  at = load<u16>(places, DRAWN + 32); row = v128.load8_lane(at, row,  8, SHOES); store<u8>(at, card, SHOES);
  at = load<u16>(places, DRAWN + 36); row = v128.load8_lane(at, row,  9, SHOES); store<u8>(at, card, SHOES);
  at = load<u16>(places, DRAWN + 40); row = v128.load8_lane(at, row, 10, SHOES); store<u8>(at, card, SHOES);
  at = load<u16>(places, DRAWN + 44); row = v128.load8_lane(at, row, 11, SHOES); store<u8>(at, card, SHOES);
  at = load<u16>(places, DRAWN + 48); row = v128.load8_lane(at, row, 12, SHOES); store<u8>(at, card, SHOES);
  at = load<u16>(places, DRAWN + 52); row = v128.load8_lane(at, row, 13, SHOES); store<u8>(at, card, SHOES);
  at = load<u16>(places, DRAWN + 56); row = v128.load8_lane(at, row, 14, SHOES); store<u8>(at, card, SHOES);
  at = load<u16>(places, DRAWN + 60); row = v128.load8_lane(at, row, 15, SHOES); store<u8>(at, card, SHOES);
  v128.store(last, row, SHOES);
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
