// Bettors reading the kernel's stream of coups.

import { OUTCOMES } from '../rules/coup.ts';
import { COUP_CODES, finalOfCode, FINALS } from '../rules/finals.ts';
import { BATCH_COUPS, cardsPerShoe, type Game, LARGEST_BURN } from '../rules/game.ts';
import type { Engine } from '../simulation/engine.ts';
import { type Bettor, newBettor, settle } from './bettor.ts';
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
export function shoesFor(game: Game, coups: number): number {
  const playable = cardsPerShoe(game) - game.cut - (game.burn ? LARGEST_BURN : 0);
  const each = game.deal === 'cut' ? Math.max(1, playable / CARDS_PER_COUP) : BATCH_COUPS;
  return Math.ceil(coups / each);
}

export function playCodes(
  plan: Plan,
  bettor: Bettor,
  codes: Uint16Array,
  from: number,
  to: number,
): void {
  const results = RESULT_OF_CODE;
  for (let at = from; at < to && bettor.ending === null; at++) {
    settle(plan, bettor, results[codes[at]]);
  }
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

  const playTrial = (trial: number, codes: Uint16Array, at: number, end: number): void => {
    const states = plans.map(newBettor);
    let [played, shoesDealt, playing] = [0, firstShoes, true];
    for (let stop = 0; stop < stops.length; stop++) {
      while (playing && played < stops[stop]) {
        if (at === end) {
          const shoes = shoesFor(game, Math.min(coups - played, played, LARGEST_DEAL_COUPS));
          ({ codes } = dealer.stream({ firstTrial: trial, firstShoe: shoesDealt + 1, shoes }));
          [at, end, shoesDealt] = [0, codes.length, shoesDealt + shoes];
        }
        const more = Math.min(end - at, stops[stop] - played);
        playing = false;
        for (let system = 0; system < plans.length; system++) {
          playCodes(plans[system], states[system], codes, at, at + more);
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
    const { codes, ends } = dealer.stream({ firstShoe: 1, shoes: firstShoes, firstTrial, trials });
    for (let index = 0, start = 0; index < trials; index++) {
      const end = ends[(index + 1) * firstShoes - 1];
      playTrial(firstTrial + index, codes, start, end);
      start = end;
    }
  }
}
