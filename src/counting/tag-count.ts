// What a count with tags earns at every trigger. Coups of one shoe depend on each other, so whole
// shoes are the sampling units: one at a time in a short run, and in groups in a long one.

import { FINALS } from '../rules/finals.ts';
import type { Engine } from '../simulation/engine.ts';
import type { Pool } from '../simulation/pool.ts';
import { lossesOf } from '../stats/measure.ts';
import type { Bet } from '../rules/bets.ts';
import { betsOf, type Counting } from './earnings.ts';
import { LEVEL_SIZE, LEVELS, levelTallyOf, type TagGame } from './level-tally.ts';

export interface TagCount extends Counting, TagGame {
  shoes: number;
}

/** What is summed over the groups, for a bettor who stakes a unit on some of the coups. */
export const SUMMED = [
  'bets',
  'gain',
  'paySquared',
  'betsSquared',
  'gainSquared',
  'gainByBets',
  'gainByCoups',
] as const;

export interface TagSums {
  shoes: number;
  groups: number;
  coups: number;
  coupsSquared: number;
  /** For each bet, `SUMMED` for each level in turn: of the coups at it, and at it or above. */
  bets: { at: Float64Array; from: Float64Array }[];
}

/** Most coups lose the stake, so a bet is known by the places in a level of those that do not. */
interface Returns {
  places: number[];
  pays: number[];
}

function returnsOf(bet: Bet): Returns {
  const losses = lossesOf(bet);
  const cells = [...losses.keys()].filter((cell) => losses[cell] !== 1);
  return {
    places: cells.map((cell) => cell + (bet.on === 'finals' ? 0 : FINALS.length)),
    pays: cells.map((cell) => -losses[cell]),
  };
}

// prettier-ignore
function addTo(sums: Float64Array, level: number, coups: number, bets: number, gain: number, paySquared: number): void {
  const at = SUMMED.length * level;
  sums[at] += bets;
  sums[at + 1] += gain;
  sums[at + 2] += paySquared;
  sums[at + 3] += bets * bets;
  sums[at + 4] += gain * gain;
  sums[at + 5] += gain * bets;
  sums[at + 6] += gain * coups;
}

function addGroup(sums: TagSums, counts: Uint32Array, returns: readonly Returns[]): void {
  const sizes = new Float64Array(LEVELS);
  for (let level = 0; level < LEVELS; level++) {
    const end = LEVEL_SIZE * (level + 1);
    for (let at = end - LEVEL_SIZE + FINALS.length; at < end; at++) sizes[level] += counts[at];
  }
  const coups = sizes.reduce((sum, size) => sum + size);
  sums.groups++;
  sums.coups += coups;
  sums.coupsSquared += coups ** 2;
  returns.forEach(({ places, pays }, bet) => {
    let betsFrom = 0;
    let gainFrom = 0;
    let squaresFrom = 0;
    for (let level = LEVELS - 1; level >= 0; level--) {
      let gain = -sizes[level];
      let squares = sizes[level];
      for (let cell = 0; sizes[level] > 0 && cell < places.length; cell++) {
        const times = counts[LEVEL_SIZE * level + places[cell]];
        gain += times * (pays[cell] + 1);
        squares += times * (pays[cell] ** 2 - 1);
      }
      betsFrom += sizes[level];
      gainFrom += gain;
      squaresFrom += squares;
      addTo(sums.bets[bet].at, level, coups, sizes[level], gain, squares);
      addTo(sums.bets[bet].from, level, coups, betsFrom, gainFrom, squaresFrom);
    }
  });
}

/** With so many groups the width of an interval is good to about 2%. */
const GROUPS = 1000;
const LANES = 16;
const LARGEST_GROUP = 4096;
const GROUPS_PER_BLOCK = 16;

function shoesPerGroup(shoes: number): number {
  const size = Math.ceil(shoes / GROUPS);
  return size < LANES ? size : Math.min(LARGEST_GROUP, LANES * Math.floor(size / LANES));
}

/** The block of groups that follows the first `done` shoes. */
export function tagBlock(engine: Engine, block: TagCount & { done: number }): TagSums {
  const size = shoesPerGroup(block.shoes);
  const shoes = Math.min(GROUPS_PER_BLOCK * size, block.shoes - block.done);
  const returns = betsOf(block).map(returnsOf);
  const blank = (): Float64Array => new Float64Array(LEVELS * SUMMED.length);
  const bets = returns.map(() => ({ at: blank(), from: blank() }));
  const sums = { shoes, groups: 0, coups: 0, coupsSquared: 0, bets };
  const tally = levelTallyOf(engine, block);
  for (let first = 0; first < shoes; first += size) {
    addGroup(sums, tally(block.done + first + 1, Math.min(size, shoes - first)), returns);
  }
  return sums;
}

function addSums(a: TagSums, b: TagSums): TagSums {
  return {
    shoes: a.shoes + b.shoes,
    groups: a.groups + b.groups,
    coups: a.coups + b.coups,
    coupsSquared: a.coupsSquared + b.coupsSquared,
    bets: a.bets.map(({ at, from }, bet) => ({
      at: at.map((sum, index) => sum + b.bets[bet].at[index]),
      from: from.map((sum, index) => sum + b.bets[bet].from[index]),
    })),
  };
}

/**
 * Counts the first shoes of the dashboard's run, and yields the sums so far as it goes. It can go
 * on from the `sums` that it yielded for the very same count.
 */
export async function* countWithTags(
  pool: Pick<Pool<{ tagBlock: typeof tagBlock }>, 'inOrder'>,
  count: TagCount,
  signal: AbortSignal,
  sums?: TagSums,
): AsyncGenerator<TagSums> {
  const step = GROUPS_PER_BLOCK * shoesPerGroup(count.shoes);
  function* blocks(start: number): Generator<TagCount & { done: number }> {
    for (let done = start; done < count.shoes; done += step) yield { ...count, done };
  }
  for await (const block of pool.inOrder('tagBlock', blocks(sums?.shoes ?? 0), signal)) {
    sums = sums ? addSums(sums, block) : block;
    yield sums;
  }
}
