// A tally of coups by the true count before them: assembly/true-count.ts, and its plain twin.

import { keyOf } from '../reference/random.ts';
import { DECK, valueOf } from '../rules/cards.ts';
import { codeOf, finalOfCode, FINALS, pairingOfCode, PAIRINGS } from '../rules/finals.ts';
import type { Game } from '../rules/game.ts';
import type { Engine } from '../simulation/engine.ts';
import { type Constant, Kernel, type KernelExports } from '../simulation/kernel.ts';
import { shoesOf } from '../simulation/shoes.ts';
import type { Tags } from './tags.ts';

/**
 * A coup's level is its true count less a shift, rounded down, plus `MIDDLE`. The first and last
 * levels also hold all that lies beyond them.
 */
export const LEVELS = 128;
export const MIDDLE = LEVELS / 2;
/** A level has a count for each final, then for each pairing, and one to spare. */
export const LEVEL_SIZE = FINALS.length + PAIRINGS.length + 1;

export interface TagGame {
  /** It is dealt to the cut card. */
  game: Game;
  seed: string;
  tags: Tags;
  /** In hundredths of a true count. */
  shift: number;
}

/** Gives the counts of every level, which the next call may overwrite. */
export type LevelTally = (firstShoe: number, shoes: number) => Uint32Array;

function plainTally(engine: Engine, { game, seed, tags, shift }: TagGame): LevelTally {
  return (firstShoe, shoes) => {
    const counts = new Uint32Array(LEVELS * LEVEL_SIZE);
    for (const [, { cards, burned, coups }] of shoesOf(engine, game, seed, firstShoe, shoes)) {
      let running = 0;
      let unseen = cards.length;
      const see = (card: number): void => {
        running += tags[valueOf(card)];
        unseen--;
      };
      // The top card is turned, and the others are burnt face down.
      if (burned > 0) see(cards[0]);
      for (const coup of coups) {
        // One division of whole numbers, so that a true count exactly on a level is not missed.
        const whole = Math.floor((100 * DECK.length * running - shift * unseen) / (100 * unseen));
        const start = LEVEL_SIZE * Math.max(0, Math.min(LEVELS - 1, MIDDLE + whole));
        counts[start + finalOfCode(codeOf(coup))]++;
        counts[start + FINALS.length + pairingOfCode(codeOf(coup))]++;
        [...coup.player, ...coup.banker].forEach(see);
      }
    }
    return counts;
  };
}

interface CountExports extends KernelExports {
  TAGS: Constant;
  LEVEL_COUNTS: Constant;
  tallyByCount(shoes: number, shift: number): void;
}

function kernelTally(kernel: Kernel, { game, seed, tags, shift }: TagGame): LevelTally {
  const exports = kernel.exports as CountExports;
  const { buffer } = exports.memory;
  const counts = new Uint32Array(buffer, exports.LEVEL_COUNTS.value, LEVELS * LEVEL_SIZE);
  const key = keyOf(seed);
  return (firstShoe, shoes) => {
    new Int8Array(buffer, exports.TAGS.value).set(tags);
    kernel.select(game, key, { firstShoe, shoes });
    counts.fill(0);
    exports.tallyByCount(shoes, shift);
    return counts;
  };
}

export function levelTallyOf(engine: Engine, counted: TagGame): LevelTally {
  return engine instanceof Kernel ? kernelTally(engine, counted) : plainTally(engine, counted);
}
