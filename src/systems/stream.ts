// Bettors reading an engine's stream of coups.

import { BATCH_COUPS, cardsPerShoe, type Game, LARGEST_BURN } from '../rules/game.ts';
import type { CoupStream, Engine } from '../simulation/engine.ts';
import type { Position, Stay, Watcher } from './bettor.ts';
import { type Contest, FIRST_DEAL_COUPS } from './contest.ts';
import type { Plan } from './plan.ts';
import { seatsFor } from './seats.ts';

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

export interface Trials {
  contest: Contest;
  firstBettor: number;
  bettors: number;
}

/** Hears of one person at each stop, with a position for each system. They go on changing. */
export type Visitor = (positions: readonly Position[], stop: number, trial: number) => void;

/** Plays some bettors through their own shoes, up to the last of `stops`, which are rising coups. */
export function playTrials(
  engine: Engine,
  { contest: { game, seed, coups }, firstBettor, bettors }: Trials,
  plans: readonly Plan[],
  stops: readonly number[],
  visit: Visitor,
  leave?: (stays: readonly Stay[], trial: number) => void,
): void {
  // A dealer writes each stream over its last, and the first shoes must outlast the later ones.
  const firstDealer = engine.dealer(game, seed);
  const laterDealer = engine.dealer(game, seed);
  const firstShoes = shoesFor(game, Math.min(coups, FIRST_DEAL_COUPS));
  const seats = seatsFor(engine, plans);
  const lastStop = stops[stops.length - 1];
  const followsRoad = plans.some(({ choices }) => choices.looksBack > 0);

  let trial = 0;
  let stop = 0;
  const watcher: Watcher = {
    next: 0,
    see(positions) {
      visit(positions, stop++, trial);
      watcher.next = stop < stops.length ? stops[stop] : lastStop + 1;
    },
  };

  /** The trial's first shoes are those of the stream from `shoe` on. */
  const playTrial = ({ codes, ends }: CoupStream, shoe: number): void => {
    let at = shoe > 0 ? ends[shoe - 1] : 0;
    let endShoe = shoe + firstShoes;
    let played = 0;
    let shoesDealt = firstShoes;
    let playing = true;
    stop = 0;
    watcher.next = stops[0];
    seats.start();
    while (playing && played < lastStop) {
      if (shoe === endShoe) {
        const shoes = shoesFor(game, Math.min(coups - played, played, LARGEST_DEAL_COUPS));
        const range = { firstTrial: trial, firstShoe: shoesDealt + 1, shoes };
        ({ codes, ends } = laterDealer.stream(range));
        [at, shoe, endShoe, shoesDealt] = [0, 0, shoes, shoesDealt + shoes];
      }
      // Only a road needs to know where each shoe ends.
      shoe = followsRoad ? shoe + 1 : endShoe;
      const more = Math.min(ends[shoe - 1] - at, lastStop - played);
      seats.startShoe();
      playing = seats.play(codes, at, at + more, watcher);
      at += more;
      played += more;
    }
    while (stop < stops.length) watcher.see(seats.stays);
    leave?.(seats.stays, trial);
  };

  // The kernel deals sixteen shoes at once, so the first shoes of many bettors are dealt together.
  const together = Math.ceil(SHOES_PER_DEAL / firstShoes);
  for (let done = 0; done < bettors; done += together) {
    const firstTrial = firstBettor + done;
    const trials = Math.min(together, bettors - done);
    const dealt = firstDealer.stream({ firstShoe: 1, shoes: firstShoes, firstTrial, trials });
    for (let index = 0; index < trials; index++) {
      trial = firstTrial + index;
      playTrial(dealt, index * firstShoes);
    }
  }
}
