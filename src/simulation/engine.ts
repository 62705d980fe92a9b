import type { Game } from '../rules/game.ts';
import type { Tally } from '../rules/tally.ts';
import type { EngineName } from '../settings/run.ts';

/**
 * `shoes` shoes from `firstShoe`, in each of `trials` trials from `firstTrial`, trial by trial.
 * Without trials it is trial 0, the run of Simulate.
 */
export interface ShoeRange {
  firstShoe: number;
  shoes: number;
  firstTrial?: number;
  trials?: number;
}

export interface CoupStream {
  /** Every coup's code (see `codeOf`), shoe after shoe. */
  codes: Uint16Array;
  /** For each shoe, the number of codes up to its end. */
  ends: Uint32Array;
}

/** One game and seed. The kernel deals sixteen shoes at a time, so ask for many at once. */
export interface Dealer {
  tally(range: ShoeRange): Tally;
  /** The dealer's next stream may overwrite these codes, so copy any that are to be kept. */
  stream(range: ShoeRange): CoupStream;
  /** `cardsPerShoe(game)` cards for each shoe, one shoe after another. */
  cards(range: ShoeRange): Uint8Array;
}

export interface Engine {
  name: EngineName;
  dealer(game: Game, seed: string): Dealer;
}

export function shoesIn({ shoes, trials = 1 }: ShoeRange): number {
  return shoes * trials;
}
