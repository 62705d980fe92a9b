// Bettors reading an engine's stream of coups.

import { BATCH_COUPS, cardsPerShoe, type Game, LARGEST_BURN } from '../rules/game.ts';
import type { CoupStream, Engine } from '../simulation/engine.ts';
import type { Stay } from './bettor.ts';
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

/** Hears of one person at each stop, with a stay for each system. The stays go on changing. */
export type Visitor = (stays: readonly Stay[], stop: number, trial: number) => void;

/** Plays some bettors through their own shoes, pausing at `stops`, which are rising coups. */
export function playTrials(
  engine: Engine,
  { contest: { game, seed, coups }, firstBettor, bettors }: Trials,
  plans: readonly Plan[],
  stops: readonly number[],
  visit: Visitor,
): void {
  // A dealer writes each stream over its last, and the first shoes must outlast the later ones.
  const [firstDealer, laterDealer] = [engine.dealer(game, seed), engine.dealer(game, seed)];
  const firstShoes = shoesFor(game, Math.min(coups, FIRST_DEAL_COUPS));
  const seats = seatsFor(engine, plans);
  const followsRoad = plans.some(({ choices }) => choices.looksBack > 0);

  /** The trial's first shoes are those of the stream from `shoe` on. */
  const playTrial = (trial: number, { codes, ends }: CoupStream, shoe: number): void => {
    let at = shoe > 0 ? ends[shoe - 1] : 0;
    let endShoe = shoe + firstShoes;
    let end = at;
    let [played, shoesDealt, playing] = [0, firstShoes, true];
    seats.start();
    for (let stop = 0; stop < stops.length; stop++) {
      while (playing && played < stops[stop]) {
        if (at === end) {
          if (shoe === endShoe) {
            const shoes = shoesFor(game, Math.min(coups - played, played, LARGEST_DEAL_COUPS));
            const range = { firstTrial: trial, firstShoe: shoesDealt + 1, shoes };
            ({ codes, ends } = laterDealer.stream(range));
            [at, shoe, endShoe, shoesDealt] = [0, 0, shoes, shoesDealt + shoes];
          }
          // Only a road needs to know where each shoe ends.
          shoe = followsRoad ? shoe + 1 : endShoe;
          end = ends[shoe - 1];
          seats.startShoe();
          if (at === end) continue;
        }
        const more = Math.min(end - at, stops[stop] - played);
        playing = seats.play(codes, at, at + more);
        at += more;
        played += more;
      }
      visit(seats.stays, stop, trial);
    }
  };

  // The kernel deals sixteen shoes at once, so the first shoes of many bettors are dealt together.
  const together = Math.ceil(SHOES_PER_DEAL / firstShoes);
  for (let done = 0; done < bettors; done += together) {
    const [firstTrial, trials] = [firstBettor + done, Math.min(together, bettors - done)];
    const dealt = firstDealer.stream({ firstShoe: 1, shoes: firstShoes, firstTrial, trials });
    for (let index = 0; index < trials; index++) {
      playTrial(firstTrial + index, dealt, index * firstShoes);
    }
  }
}
