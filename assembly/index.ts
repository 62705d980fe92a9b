// The kernel's exports. The host writes the inputs, calls configure and select, and then asks for
// the next so many shoes as a tally, a stream or cards. The stages are exported too, so that each
// can be timed and tested alone.

import { cardsPerShoe, playStage, prepare } from './deal';
import { ENDS, LANES } from './layout';
import { copyCards, countSlots } from './outputs';
import { appendCoups, endSlots } from './stream';

export { BANKER_DRAWS, COUNTS, DECK, ENDS, OUTPUT, OUTPUT_SHOES, PLAYER_DRAWS } from './layout';
export { DRAWN, GENERATORS, SHOES, SLOTS } from './layout';
export { configure, drawStage, playStage, seedStage, select, shuffleStage } from './deal';
export { countSlots };
export * from './bettors/index';
export { BANKER_LIMITS, PLAYER_LIMITS, playGroup } from './chemin';
export { HIGH_TREE, LEFT, LOW_TREE, SUMS, sumTerms, TERMS } from './polynomials';
export { LEVEL_COUNTS, TAGS, tallyByCount } from './true-count';

/** Adds the next shoes' coups to COUNTS. */
export function tally(shoes: i32): void {
  for (let done = 0; done < shoes; done += LANES) countSlots(playStage(prepare(shoes - done)));
}

/** Writes the next shoes' coups to OUTPUT and ENDS, and returns the number of coups. */
export function stream(shoes: i32): i32 {
  let written = 0;
  for (let done = 0; done < shoes; done += LANES) {
    const lanes = prepare(shoes - done);
    const slots = playStage(lanes);
    endSlots(slots);
    for (let lane = 0; lane < lanes; lane++) {
      written = appendCoups(lane, slots, written);
      store<u32>((done + lane) << 2, written, ENDS);
    }
  }
  return written;
}

/** Writes the next shoes' cards to OUTPUT, and returns the number of cards. */
export function cards(shoes: i32): i32 {
  const each = cardsPerShoe();
  for (let done = 0; done < shoes; done += LANES) {
    const lanes = prepare(shoes - done);
    for (let lane = 0; lane < lanes; lane++) copyCards(lane, each, (done + lane) * each);
  }
  return shoes * each;
}
