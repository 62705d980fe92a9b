// The share of successes in independent trials. No card is dealt.

import type { Key } from '../../reference/philox.ts';
import { keyOf, type Random, randomFor } from '../../reference/random.ts';
import { shareDistribution } from '../../stats/distribution.ts';
import { i18n } from '../../text/i18n.ts';
import { exactSum } from '../exact-sum.ts';
import { type Kind, MOST_SHOWN } from './kind.ts';
import { shareWorking } from './sums.ts';

export interface Successes {
  kind: 'chance';
  chance: number;
  /** A die has so many faces, and its highest is the success. */
  faces?: number;
}

/** The statistic whose chance is typed. */
export const ANY_CHANCE = 'share';

export function successesOf(chance: number): Successes {
  return { kind: 'chance', chance };
}

/** Shoes are counted from 1, so no shoe is shuffled with these numbers. */
const NO_SHOE = 0;

/** A sample takes one number from this for each trial. */
export function randomOfSample(key: Key, sample: number): Random {
  return randomFor(key, sample, NO_SHOE);
}

/** A trial draws one of so many whole numbers, and the lowest of them are its successes. */
const DRAWS = 2 ** 31;

function drawOf(random: Random): number {
  return random.word() >>> 1;
}

function successfulDraws(chance: number): number {
  return Math.round(chance * DRAWS);
}

function countSuccesses(random: Random, size: number, chance: number): number {
  const limit = successfulDraws(chance) | 0;
  let successes = 0;
  // The sign bit of the difference is 1 for a success. A branch on a random result would be slow.
  for (let trial = 0; trial < size; trial++) successes += (drawOf(random) - limit) >>> 31;
  return successes;
}

function momentsOfShare({ chance }: Successes, size: number): { mean: number; sd: number } {
  return { mean: chance, sd: Math.sqrt((chance * (1 - chance)) / size) };
}

export const CHANCE: Kind<Successes, 'heads' | 'sixes' | typeof ANY_CHANCE> = {
  needs: 'chance',
  scale: 'share',
  offers: ({ chance }) => [
    { id: 'heads', name: i18n._('Heads on a coin'), statistic: () => successesOf(1 / 2) },
    {
      id: 'sixes',
      name: i18n._('Sixes on a die'),
      statistic: () => ({ ...successesOf(1 / 6), faces: 6 }),
    },
    {
      id: ANY_CHANCE,
      name: i18n._('Share of successes'),
      statistic: () => successesOf(chance?.value ?? NaN),
    },
  ],
  scores: ({ chance }, { seed, size }) => {
    const key = keyOf(seed);
    return (first, samples) =>
      new Float64Array(samples).map((_, index) =>
        countSuccesses(randomOfSample(key, first + index), size, chance),
      );
  },
  value: (_, size, score) => score / size,
  exact: (statistic, _, size) => {
    const counts = exactSum(shareDistribution(statistic.chance), size);
    const chances = counts && new Map(Array.from(counts, ([n, chance]) => [n / size, chance]));
    return { chances, ...momentsOfShare(statistic, size) };
  },
  limits: () => ({ low: 0, high: 1 }),
  grain: (_, size) => ({ step: 1 / size }),
  guess: momentsOfShare,
  variety: (_, __, size) => size + 1,
  intervalFrom: () => 'wins',
  contents: ({ chance, faces }, { seed, size }, { number }) => {
    const random = randomOfSample(keyOf(seed), number);
    const drawn = Array.from({ length: Math.min(size, MOST_SHOWN) }, () => drawOf(random));
    return {
      trials: drawn.map((each) => ({
        counted: each < successfulDraws(chance),
        face: faces && faces - Math.floor((each * faces) / DRAWS),
      })),
    };
  },
  working: shareWorking,
};
