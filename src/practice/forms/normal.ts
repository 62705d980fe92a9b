// Totals of measurements that each follow a normal curve. They have no list of outcomes.

import type { Random } from '../../reference/random.ts';
import { Z95 } from '../../stats/normal.ts';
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
    i18n._('{label}: {text}', { label: i18n._('Sum'), text: decimal(value, 1) });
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

/** The sums that a study can hold are followed at so many places between its limits. */
const PLACES = 200;

/** The chance that a sum of standard normal steps is ever significant, by numerical integration. */
function everSignificant(looks: number): number {
  const density = (z: number): number => Math.exp(-(z ** 2) / 2) / Math.sqrt(2 * Math.PI);
  let going = [{ total: 0, chance: 1 }];
  for (let look = 1; look <= looks; look++) {
    const limit = Z95 * Math.sqrt(look);
    const width = (2 * limit) / PLACES;
    const before = going;
    going = Array.from({ length: PLACES }, (_, place) => {
      const total = -limit + (place + 0.5) * width;
      const arriving = before.map((each) => each.chance * density(total - each.total));
      return { total, chance: width * sum(arriving) };
    });
  }
  return 1 - sum(going.map(({ chance }) => chance));
}

/** A study of nothing, which tests all of its data at the 5% level after each equal batch. */
export function alarmWithin(looks: number): Trial {
  return {
    measure: 'chance',
    truth: () => everSignificant(looks),
    play(random) {
      let total = 0;
      for (let week = 1; week <= looks; week++) {
        total += measure({ mean: 0, sd: 1 }, random);
        if (Math.abs(total) > Z95 * Math.sqrt(week))
          return { value: 1, inWords: () => i18n._('An alarm in week {week}', { week }) };
      }
      return { value: 0, inWords: () => i18n._('No alarm') };
    },
  };
}
