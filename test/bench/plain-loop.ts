// The fastest plain TypeScript that we could write for the same work, as a yardstick: eight decks,
// a whole shuffle for each shoe, burn, cut card and a tally of finals and pairs. It has typed
// arrays, tables for the rules, an inlined generator and no allocation, and does not even reject.

import { valueOf } from '../../src/rules/cards.ts';
import { fullDecks, unshuffled } from '../../src/rules/composition.ts';
import { PUNTO_BANCO, STOOD } from '../../src/rules/drawing.ts';

const DECK = Uint8Array.from(unshuffled(fullDecks(8)));
const SIZE = DECK.length;
const CUT = 14;
const LAST_DIGIT = Uint8Array.from({ length: 20 }, (_, sum) => sum % 10);
const BANKER_DRAWS = Uint8Array.from(
  { length: 128 },
  (_, at) => PUNTO_BANCO.banker[at >> 4][at & 15] ?? 0,
);
const NO_CARD = STOOD;

const shoe = new Uint8Array(SIZE);
const state = Int32Array.of(1, 2, 3, 4);
const counts = new Uint32Array(4096);

function shuffle() {
  let s0 = state[0];
  let s1 = state[1];
  let s2 = state[2];
  let s3 = state[3];
  for (let placed = 0; placed < SIZE; placed += 2) {
    const sum = (s0 + s3) | 0;
    const word = (((sum << 7) | (sum >>> 25)) + s0) | 0;
    const even = s2 ^ s0;
    const odd = s3 ^ s1;
    s2 = even ^ (s1 << 9);
    s1 ^= even;
    s0 ^= odd;
    s3 = (odd << 11) | (odd >>> 21);
    const first = Math.imul(word & 0xffff, placed + 1) >> 16;
    const second = Math.imul(word >>> 16, placed + 2) >> 16;
    shoe[placed] = shoe[first];
    shoe[first] = DECK[placed];
    shoe[placed + 1] = shoe[second];
    shoe[second] = DECK[placed + 1];
  }
  state.set([s0, s1, s2, s3]);
}

function play() {
  let coups = 0;
  for (let next = 1 + (valueOf(shoe[0]) || 10); next < SIZE - CUT; coups++) {
    const p1 = shoe[next++];
    const b1 = shoe[next++];
    const p2 = shoe[next++];
    const b2 = shoe[next++];
    let kind = Number(((p1 ^ p2) & 63) === 0) | (Number(((b1 ^ b2) & 63) === 0) << 1);
    let player = LAST_DIGIT[(p1 & 15) + (p2 & 15)];
    let banker = LAST_DIGIT[(b1 & 15) + (b2 & 15)];
    if ((player | banker) < 8) {
      const third = player < 6 ? shoe[next++] & 15 : NO_CARD;
      const draws = BANKER_DRAWS[(banker << 4) | third];
      player = LAST_DIGIT[player + third];
      banker = LAST_DIGIT[banker + (shoe[next] & 15 & -draws)];
      next += draws;
      kind |= (Number(third !== NO_CARD) << 2) | (draws << 3);
    }
    counts[(kind << 8) | (player << 4) | banker]++;
  }
  return coups;
}

/** Returns the number of coups dealt. */
export function plainLoop(shoes) {
  let coups = 0;
  for (let done = 0; done < shoes; done++) {
    shuffle();
    coups += play();
  }
  return coups;
}
