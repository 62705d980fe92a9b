// Bettors reading the kernel's stream of coups.

import { OUTCOMES } from '../rules/coup.ts';
import { COUP_CODES, finalOfCode, FINALS } from '../rules/finals.ts';
import { BATCH_COUPS, cardsPerShoe, type Game, LARGEST_BURN } from '../rules/game.ts';
import type { Dealer, Engine, ShoeRange } from '../simulation/engine.ts';
import { type Bettor, newBettor, settleAll } from './bettor.ts';
import type { Contest } from './contest.ts';
import type { Plan } from './plan.ts';

/** For each coup code, its winner's index in `OUTCOMES`. */
export const RESULT_OF_CODE = Uint8Array.from({ length: COUP_CODES }, (_, code) =>
  OUTCOMES.indexOf(FINALS[finalOfCode(code)].winner),
);

/** Many bettors stop early, so each is dealt this many coups at most before showing a need. */
export const FIRST_DEAL_COUPS = 1200;
const LARGEST_DEAL_COUPS = 2 ** 16;
const SHOES_PER_DEAL = 1024;
/** A little above the mean, so that a second deal is seldom needed. */
const CARDS_PER_COUP = 5;

/** Shoes that very likely hold this many coups. */
function shoesFor(game: Game, coups: number): number {
  const playable = cardsPerShoe(game) - game.cut - (game.burn ? LARGEST_BURN : 0);
  const each = game.deal === 'cut' ? Math.max(1, playable / CARDS_PER_COUP) : BATCH_COUPS;
  return Math.ceil(coups / each);
}

/** Four coups to a turn, since the engine checks all three arrays again on every turn. */
function resultsOf(codes: Uint16Array): Uint8Array {
  const resultOf = RESULT_OF_CODE;
  const coups = codes.length;
  const results = new Uint8Array(coups);
  let at = 0;
  for (; at + 4 <= coups; at += 4) {
    results[at] = resultOf[codes[at]];
    results[at + 1] = resultOf[codes[at + 1]];
    results[at + 2] = resultOf[codes[at + 2]];
    results[at + 3] = resultOf[codes[at + 3]];
  }
  for (; at < coups; at++) results[at] = resultOf[codes[at]];
  return results;
}

/** Each coup's result, shoe after shoe, and the number of results up to each shoe's end. */
export function dealResults(
  dealer: Dealer,
  range: ShoeRange,
): { results: Uint8Array; ends: Uint32Array } {
  const { codes, ends } = dealer.stream(range);
  return { results: resultsOf(codes), ends };
}

export interface Trials {
  contest: Contest;
  firstBettor: number;
  bettors: number;
}

/** Hears of one person at each stop, with a state for each system. The states go on changing. */
export type Visitor = (states: readonly Bettor[], stop: number, trial: number) => void;

/** Plays some bettors through their own shoes, pausing at `stops`, which are rising coups. */
export function playTrials(
  engine: Engine,
  { contest: { game, seed, coups }, firstBettor, bettors }: Trials,
  plans: readonly Plan[],
  stops: readonly number[],
  visit: Visitor,
): void {
  const dealer = engine.dealer(game, seed);
  const firstShoes = shoesFor(game, Math.min(coups, FIRST_DEAL_COUPS));

  const playTrial = (trial: number, results: Uint8Array, at: number, end: number): void => {
    const states = plans.map(newBettor);
    let [played, shoesDealt, playing] = [0, firstShoes, true];
    for (let stop = 0; stop < stops.length; stop++) {
      while (playing && played < stops[stop]) {
        if (at === end) {
          const shoes = shoesFor(game, Math.min(coups - played, played, LARGEST_DEAL_COUPS));
          ({ results } = dealResults(dealer, {
            firstTrial: trial,
            firstShoe: shoesDealt + 1,
            shoes,
          }));
          [at, end, shoesDealt] = [0, results.length, shoesDealt + shoes];
        }
        const more = Math.min(end - at, stops[stop] - played);
        playing = false;
        for (let system = 0; system < plans.length; system++) {
          settleAll(plans[system], states[system], results, at, at + more);
          playing ||= states[system].ending === null;
        }
        at += more;
        played += more;
      }
      visit(states, stop, trial);
    }
  };

  // The kernel deals sixteen shoes at once, so the first shoes of many bettors are dealt together.
  const together = Math.ceil(SHOES_PER_DEAL / firstShoes);
  for (let done = 0; done < bettors; done += together) {
    const [firstTrial, trials] = [firstBettor + done, Math.min(together, bettors - done)];
    const { results, ends } = dealResults(dealer, {
      firstShoe: 1,
      shoes: firstShoes,
      firstTrial,
      trials,
    });
    for (let index = 0, start = 0; index < trials; index++) {
      const end = ends[(index + 1) * firstShoes - 1];
      playTrial(firstTrial + index, results, start, end);
      start = end;
    }
  }
}
