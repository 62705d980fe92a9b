// The 5% test of a count against the chance that a fair shoe gives it.

import { binomial } from '../stats/binomial.ts';
import { Z95 } from '../stats/normal.ts';

/** How many standard deviations a count is above the expected count. */
export function scoreOf(count: number, coups: number, chance: number): number {
  return (count - coups * chance) / Math.sqrt(coups * chance * (1 - chance));
}

/** True exactly when the count's Wilson interval misses `chance`. */
export function raisesAlarm(count: number, coups: number, chance: number): boolean {
  return Math.abs(scoreOf(count, coups, chance)) > Z95;
}

/** The exact chance that a count of so many coups passes a test. */
export function chanceOf(coups: number, chance: number, test: (count: number) => boolean): number {
  const { first, chances } = binomial(coups, chance);
  return chances.reduce((sum, each, index) => (test(first + index) ? sum + each : sum), 0);
}

/** The exact chance of an alarm from one test, when the shoe's real chance is `real`. */
export function alarmChance(coups: number, fair: number, real = fair): number {
  return chanceOf(coups, real, (count) => raisesAlarm(count, coups, fair));
}

/**
 * The exact chance of a false alarm by each of `looks` looks, `every` coups apart. It carries
 * forward the chance of each count among the samples that have raised no alarm so far.
 */
export function peekingChances(every: number, looks: number, chance: number): number[] {
  const step = binomial(every, chance);
  let quiet = new Map([[0, 1]]);
  return Array.from({ length: looks }, (_, look) => {
    const least = Math.min(...quiet.keys());
    const next = new Float64Array(quiet.size + step.chances.length);
    for (const [count, weight] of quiet) {
      step.chances.forEach((each, more) => (next[count - least + more] += weight * each));
    }
    quiet = new Map();
    next.forEach((weight, index) => {
      const count = least + step.first + index;
      if (!raisesAlarm(count, every * (look + 1), chance)) quiet.set(count, weight);
    });
    return 1 - [...quiet.values()].reduce((a, b) => a + b);
  });
}
