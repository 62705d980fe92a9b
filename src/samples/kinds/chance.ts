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

function countSuccesses(random: Random, size: number, chance: number): number {
  let successes = 0;
  for (let trial = 0; trial < size; trial++) successes += Number(random.fraction() < chance);
  return successes;
}

function momentsOfShare({ chance }: Successes, size: number): { mean: number; sd: number } {
  return { mean: chance, sd: Math.sqrt((chance * (1 - chance)) / size) };
}

export const CHANCE: Kind<Successes, 'heads' | 'sixes' | typeof ANY_CHANCE> = {
  needs: 'chance',
  scale: 'share',
  offers: ({ chance }) => [
    { id: 'heads', name: i18n._('Share of heads on a coin'), statistic: () => successesOf(1 / 2) },
    {
      id: 'sixes',
      name: i18n._('Share of sixes on a die'),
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
    const drawn = Array.from({ length: Math.min(size, MOST_SHOWN) }, () => random.fraction());
    return {
      trials: drawn.map((each) => ({
        counted: each < chance,
        face: faces && faces - Math.floor(each * faces),
      })),
    };
  },
  working: shareWorking,
};
