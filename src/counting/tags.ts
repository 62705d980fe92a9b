// A count that a person could keep: a small whole number, its tag, for each value of card.

import { exactCounts } from '../exact/counts.ts';
import type { Bet } from '../rules/bets.ts';
import { DECK, valueOf } from '../rules/cards.ts';
import { fullDecks, sizeOf, valueCounts } from '../rules/composition.ts';
import type { Game } from '../rules/game.ts';
import { distributionIn, edgeMeasure } from '../stats/measure.ts';

/** By a card's value, so tens come first. People write them last: see `WRITTEN`. */
export type Tags = readonly number[];

/** The values in the order in which tags are written: A, 2 … 9 and tens. */
export const WRITTEN: readonly number[] = [1, 2, 3, 4, 5, 6, 7, 8, 9, 0];

export const LARGEST_TAG = 20;
export const LARGEST_TRIGGER = 1000;

const IN_A_DECK = valueCounts(fullDecks(1));

/** What a whole deck adds to the running count. A balanced count has 0. */
export function deckTotal(tags: Tags): number {
  return tags.reduce((sum, tag, value) => sum + tag * IN_A_DECK[value], 0);
}

export interface Effects {
  /** Off the top of the shoe. */
  edge: number;
  /** By value: the bettor's gain when one such card leaves. */
  gains: number[];
  /** By value: the cards in the shoe. */
  cards: number[];
}

/** The effects of removal. A value's is the mean over its cards, whose suits matter to a pair. */
export function effectsOf(game: Game, bet: Bet): Effects {
  const measure = edgeMeasure(bet);
  const edgeIn = (composition: Game['composition']): number =>
    distributionIn(measure, exactCounts({ ...game, composition })).mean;
  const edge = edgeIn(game.composition);
  const cards = valueCounts(game.composition);
  const gains = cards.map(() => 0);
  const known = new Map<number, number>();
  DECK.forEach((card, place) => {
    const copies = game.composition[place];
    if (copies === 0) return;
    const value = valueOf(card);
    const kind = bet.on === 'finals' ? value : card;
    const after =
      known.get(kind) ?? edgeIn(game.composition.map((n, at) => n - Number(at === place)));
    known.set(kind, after);
    gains[value] += ((edge - after) * copies) / cards[value];
  });
  return { edge, gains, cards };
}

/** Sums a × b over the cards of the shoe. */
function dot({ cards }: Effects, a: readonly number[], b: readonly number[]): number {
  return cards.reduce((sum, copies, value) => sum + copies * a[value] * b[value], 0);
}

/** Effects smaller than this are rounding errors. */
const NO_EFFECT = 1e-12;

/** False for a pair bet in a full shoe: it matters how uneven the ranks are, not which have gone. */
export function hasEffects({ gains }: Effects): boolean {
  return gains.some((gain) => Math.abs(gain) > NO_EFFECT);
}

/** The correlation of the tags with the effects, over the cards of the shoe. */
export function correlationOf(tags: Tags, effects: Effects): number | null {
  const mean =
    dot(
      effects,
      tags,
      tags.map(() => 1),
    ) / sizeOf(effects.cards);
  const centred = tags.map((tag) => tag - mean);
  const spread = dot(effects, centred, centred) * dot(effects, effects.gains, effects.gains);
  if (spread === 0 || !hasEffects(effects)) return null;
  return dot(effects, centred, effects.gains) / Math.sqrt(spread);
}

const SCALES = 24;

/**
 * The effects, scaled and each rounded up or down, so that the count is balanced, no tag is beyond
 * `largest`, and the correlation is as high as it can be. All zero if there is nothing to follow.
 */
export function tagsFromEffects(effects: Effects, largest: number): Tags {
  let best = { tags: effects.gains.map(() => 0), correlation: 0 };
  const most = Math.max(...effects.gains.map(Math.abs));
  for (let step = 1; step <= SCALES && hasEffects(effects); step++) {
    const floors = effects.gains.map((gain) =>
      Math.floor(((largest + 1) * step * gain) / SCALES / most),
    );
    for (let ups = 0; ups < 2 ** floors.length; ups++) {
      const tags = floors.map((floor, value) =>
        Math.max(-largest, Math.min(largest, floor + ((ups >> value) & 1))),
      );
      const correlation = deckTotal(tags) === 0 ? (correlationOf(tags, effects) ?? 0) : 0;
      if (correlation > best.correlation + NO_EFFECT) best = { tags, correlation };
    }
  }
  return best.tags;
}

/**
 * The first whole true count at which the effects say that the bet favours the bettor. It is known
 * before any card is dealt, so luck cannot choose it. It is 0 if a higher count does not help.
 */
function breakEven(tags: Tags, effects: Effects): number {
  const slope = dot(effects, tags, effects.gains) / dot(effects, tags, tags);
  const perTrueCount = (slope * (sizeOf(effects.cards) - 1)) / DECK.length;
  if (!(perTrueCount > NO_EFFECT)) return 0;
  const trigger = Math.ceil(effects.edge / perTrueCount) + 0;
  return Math.max(-LARGEST_TRIGGER, Math.min(LARGEST_TRIGGER, trigger));
}

export interface TagValues {
  tags: Tags | 'effects';
  largestTag: number;
  /** Null to start where the bet should break even. */
  trigger: number | null;
}

/** Fills in whatever was left to the effects of removal. */
export function planOf(values: TagValues, effects: Effects): { tags: Tags; trigger: number } {
  const tags =
    values.tags === 'effects' ? tagsFromEffects(effects, values.largestTag) : values.tags;
  return { tags, trigger: values.trigger ?? breakEven(tags, effects) };
}
