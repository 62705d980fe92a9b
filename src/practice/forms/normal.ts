// Totals of measurements that each follow a normal curve. They have no list of outcomes.

import type { Random } from '../../reference/random.ts';
import { normalTail } from '../../stats/tails.ts';
import { i18n } from '../../text/i18n.ts';
import { decimal } from '../../text/numbers.ts';
import { sum } from '../figures.ts';
import type { Play, Trial } from '../trial.ts';

export interface Measurement {
  mean: number;
  sd: number;
}

/** By Box and Muller's method. */
function measure({ mean, sd }: Measurement, random: Random): number {
  const radius = Math.sqrt(-2 * Math.log(1 - random.fraction()));
  return mean + sd * radius * Math.cos(2 * Math.PI * random.fraction());
}

function playTotal(parts: readonly Measurement[], random: Random): Play {
  const value = sum(parts.map((part) => measure(part, random)));
  const inWords = (): string =>
    i18n._('{label}: {text}', { label: i18n._('Total'), text: decimal(value, 1) });
  return { value, inWords };
}

const sdOf = (parts: readonly Measurement[]): number => Math.hypot(...parts.map(({ sd }) => sd));

export function totalSpread(parts: readonly Measurement[]): Trial {
  return {
    measure: 'spread',
    tests: 0,
    truth: () => sdOf(parts),
    play: (random) => playTotal(parts, random),
  };
}

export function totalAbove(parts: readonly Measurement[], limit: number): Trial {
  return {
    measure: 'chance',
    tests: 0,
    truth: () => normalTail((limit - sum(parts.map(({ mean }) => mean))) / sdOf(parts)),
    play(random) {
      const total = playTotal(parts, random);
      return { ...total, value: Number(total.value > limit) };
    },
  };
}
