// The kernel's exports. The host writes the inputs, calls configure and select, and then asks for
// the next so many shoes as a tally, a stream or cards. The stages are exported too, so that each
// can be timed and tested alone.

import { pickCards, planBatch, playBatches } from './batch';
import { bytes, LANE_NUMBERS } from './constants';
import { BATCH_COUPS, ENDS, LANES, LONGEST_COUP } from './layout';
import { copyCards, countSlots } from './outputs';
import { seedLane } from './philox';
import { drawIndices, drawPlaces } from './random';
import { playShoes } from './shoe';
import { planShuffle, shuffle } from './shuffle';
import { appendCoups, endSlots } from './stream';

export { BANKER_DRAWS, COUNTS, DECK, ENDS, OUTPUT, OUTPUT_SHOES, PLAYER_DRAWS } from './layout';
export { DRAWN, GENERATORS, SHOES, SLOTS } from './layout';
export { countSlots };

enum Deal {
  Cut,
  Fresh,
  Infinite,
}

let cardCount: i32 = 0;
let deal: Deal = Deal.Cut;
let burn = false;
let cut: i32 = 0;
let oneMore = false;
let draws: i32 = 0;

export function configure(cards: i32, mode: Deal, burns: bool, behind: i32, extra: bool): void {
  cardCount = cards;
  deal = mode;
  burn = burns;
  cut = behind;
  oneMore = extra;
  draws = deal == Deal.Cut ? planShuffle(cards) : planBatch(cards, deal == Deal.Infinite);
}

let key0: u32 = 0;
let key1: u32 = 0;
let trial: u32 = 0;
let firstShoe: u64 = 0;
let endShoe: u64 = 0;
let shoe: u64 = 0;

/** Chooses what comes next: `shoes` shoes from `first` in one trial, then in the next, and so on. */
export function select(low: u32, high: u32, firstTrial: u32, first: f64, shoes: f64): void {
  key0 = low;
  key1 = high;
  trial = firstTrial;
  firstShoe = u64(first);
  endShoe = firstShoe + u64(shoes);
  shoe = firstShoe;
}

export function seedStage(lanes: i32): void {
  // Idle lanes are seeded too: a generator left at zero would be rejected for ever.
  for (let lane = 0; lane < LANES; lane++) {
    seedLane(lane, key0, key1, trial, shoe);
    if (lane < lanes && ++shoe == endShoe) {
      shoe = firstShoe;
      trial++;
    }
  }
}

export function drawStage(): void {
  if (deal == Deal.Cut) drawPlaces(draws);
  else drawIndices(draws);
}

export function shuffleStage(): void {
  if (deal == Deal.Cut) shuffle(cardCount);
  else pickCards(deal == Deal.Infinite);
}

/** Returns the number of slots filled. */
export function playStage(lanes: i32): i32 {
  const live = i8x16.lt_s(v128.load(LANE_NUMBERS), bytes(u8(lanes)));
  return deal == Deal.Cut ? playShoes(live, cardCount - cut, burn, oneMore) : playBatches(live);
}

/** Shuffles the next sixteen shoes, or as many as are left, and returns how many. */
function prepare(left: i32): i32 {
  const lanes = min(left, LANES);
  seedStage(lanes);
  drawStage();
  shuffleStage();
  return lanes;
}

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
  const each = deal == Deal.Cut ? cardCount : BATCH_COUPS * LONGEST_COUP;
  for (let done = 0; done < shoes; done += LANES) {
    const lanes = prepare(shoes - done);
    for (let lane = 0; lane < lanes; lane++) copyCards(lane, each, (done + lane) * each);
  }
  return shoes * each;
}
