// The game and the shoes that the host has chosen, and the stages that deal sixteen of them.

import { pickCards, planBatch, playBatches } from './batch';
import { bytes, LANE_NUMBERS } from './constants';
import { BATCH_COUPS, LANES, LONGEST_COUP } from './layout';
import { seedLane } from './philox';
import { drawIndices, drawPlaces } from './random';
import { playShoes } from './shoe';
import { planShuffle, shuffle } from './shuffle';

export enum Deal {
  Cut,
  Fresh,
  Infinite,
}

export let cardCount: i32 = 0;
export let deal: Deal = Deal.Cut;
export let burn = false;
export let cut: i32 = 0;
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

const CARDS_STREAM: u32 = 0;
const CHOICES_STREAM: u32 = 1;

/** Starts the first lane's generator on the next shoe's stream of choices. */
export function seedChoices(): void {
  seedLane(0, key0, key1, trial, shoe, CHOICES_STREAM);
}

export function seedStage(lanes: i32): void {
  // Idle lanes are seeded too: a generator left at zero would be rejected for ever.
  for (let lane = 0; lane < LANES; lane++) {
    seedLane(lane, key0, key1, trial, shoe, CARDS_STREAM);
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
export function prepare(left: i32): i32 {
  const lanes = min(left, LANES);
  seedStage(lanes);
  drawStage();
  shuffleStage();
  return lanes;
}

/** A batch has six cards for each coup, whether it uses them or not. */
export function cardsPerShoe(): i32 {
  return deal == Deal.Cut ? cardCount : BATCH_COUPS * LONGEST_COUP;
}
