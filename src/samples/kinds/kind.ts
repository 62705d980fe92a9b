// What Samples needs to know of a kind of statistic. Every statistic is a whole-number score
// underneath, so that two samples with the same result have exactly the same value.

import type { Coup, Outcome } from '../../rules/coup.ts';
import type { Game } from '../../rules/game.ts';
import type { BetValues } from '../../settings/bets.ts';
import type { Engine } from '../../simulation/engine.ts';
import type { Interval } from '../../stats/normal.ts';
import type { TypedNumber } from '../../text/typed-numbers.ts';

/** What theory says of a statistic. A part is null only where the size is too large for it. */
export interface Exact {
  /** The chance of each value, in rising order. */
  chances: Map<number, number> | null;
  mean: number | null;
  sd: number | null;
}

/** The even `step` between a statistic's values, or else the `spacing` of their clusters. */
export interface Grain {
  step?: number;
  spacing?: number;
}

/** All that decides a sample, apart from its number. */
export interface Source {
  engine: Engine;
  game: Game;
  seed: string;
  size: number;
}

/** Gives the scores of so many samples, from number `first` on. */
export type Scores = (first: number, samples: number) => ArrayLike<number>;

/** The start of one sample. `counted` marks what went into its value. */
export type Contents =
  | { counts: Record<Outcome, number>; coups: (Coup & { winner: Outcome; counted: boolean })[] }
  | { trials: { counted: boolean; face?: number }[] };

/** The settings that a statistic may be made from. */
export type Makings = BetValues & { chance: TypedNumber | null };

/** A statistic that the setting `of` can name. */
export interface Offer<S, Id extends string> {
  id: Id;
  name: string;
  /** The outcome or bet whose colour it takes. */
  about?: string;
  statistic(): S;
}

/** `S` is one statistic of the kind, as plain data that a worker can be sent. `Id`s name them. */
export interface Kind<S, Id extends string> {
  /** Which settings shape it: the shoe's, the shoe's and the bets', or only a chance. */
  needs: 'shoe' | 'bets' | 'chance';
  /** How its values are written: 53%, +0.031 or 7. */
  scale: 'share' | 'gain' | 'number';
  offers(values: Makings): Offer<S, Id>[];
  scores(statistic: S, source: Source): Scores;
  /** It must be proportional to the score. */
  value(statistic: S, size: number, score: number): number;
  exact(statistic: S, game: Game, size: number): Exact;
  /** The least and the most that a sample can give. */
  limits(statistic: S, size: number): Interval;
  grain(statistic: S, size: number): Grain;
  /** Where samples land, roughly. It must give no exact value of a shoe away. */
  guess(statistic: S, size: number): { mean: number; sd: number };
  /** About how many different values its samples can have. Each takes memory. */
  variety(statistic: S, game: Game, size: number): number;
  /** What a confidence interval is built on, or null if it estimates no fixed value. */
  intervalFrom(statistic: S): 'wins' | 'mean' | null;
  contents(statistic: S, source: Source, sample: { number: number; value: number }): Contents;
  /** How a sample came to its value, in words. */
  working(size: number, value: number): string;
}

/** An opened sample shows so many of its coups or trials. */
export const MOST_SHOWN = 200;
