// Tallies over any categories, drawn from their chances with no cards.

import { keyOf } from '../reference/random.ts';
import type { Engine } from '../simulation/engine.ts';
import { randomOfSample } from './kinds/chance.ts';

/** A category's part of χ². */
export function partOf(observed: number, expected: number): number {
  return observed === expected ? 0 : (observed - expected) ** 2 / expected;
}

export interface CategoryBlock {
  seed: string;
  chances: readonly number[];
  size: number;
  first: number;
  tallies: number;
}

/** A trial's category is looked up among so many equal slices, so that it seldom needs a search. */
const SLICES = 1024;

/** A worker's job: the χ² of each of some tallies, drawn from the chances themselves. */
export function categoryBlock(_: Engine, block: CategoryBlock): Float64Array {
  const { chances, size, first } = block;
  const key = keyOf(block.seed);
  const ends = Float64Array.from(chances);
  for (let at = 1; at < ends.length; at++) ends[at] += ends[at - 1];
  ends[ends.length - 1] = 1;
  const firstIn = Uint8Array.from({ length: SLICES }, (_, slice) =>
    ends.findIndex((end) => end > slice / SLICES),
  );
  const counts = new Int32Array(chances.length);
  return new Float64Array(block.tallies).map((_, index) => {
    const random = randomOfSample(key, first + index);
    counts.fill(0);
    for (let trial = 0; trial < size; trial++) {
      const drawn = random.fraction();
      let category = firstIn[Math.floor(drawn * SLICES)];
      while (drawn >= ends[category]) category++;
      counts[category]++;
    }
    return chances.reduce((sum, chance, at) => sum + partOf(counts[at], size * chance), 0);
  });
}
