// Repeated independent trials: how many succeed, how many streaks they make, and how they are shared out.

import type { Random } from '../../reference/random.ts';
import { binomial } from '../../stats/binomial.ts';
import { runsOf } from '../../stats/runs.ts';
import { logGamma } from '../../stats/tails.ts';
import { i18n } from '../../text/i18n.ts';
import { commaList } from '../../text/punctuation.ts';
import type { Quantity } from '../asking.ts';
import { sum, written } from '../figures.ts';
import { numbersFrom } from '../picker.ts';
import { chanceOf, drawFrom, type Form, type Weighed } from './form.ts';
import { numbered } from './values.ts';

function successes(trials: number, chance: number, more = 0): Weighed<number>[] {
  const { first, chances } = binomial(trials, chance);
  return chances.map((weight, index) => ({ outcome: more + first + index, weight }));
}

/** `along` names what is counted. */
export function repeated(along: string, trials: number, chance: number): Form<number> {
  const play = (random: Random): number => {
    let many = 0;
    for (let trial = 0; trial < trials; trial++) if (random.fraction() < chance) many++;
    return many;
  };
  return {
    ...numbered(along, () => successes(trials, chance), play),
    inWords: (many) =>
      i18n._('{label}: {text}', {
        label: along,
        text: i18n._('{part} of {whole}', { part: written(many), whole: written(trials) }),
      }),
  };
}

/** The chance of `least` successes or more, which the Samples view can also draw. */
export function upperTail(along: string, trials: number, chance: number, least: number): Quantity {
  return {
    ...chanceOf(repeated(along, trials, chance), (many) => many >= least),
    samples: {
      of: 'share',
      chance: chance.toFixed(2),
      size: trials,
      'at-least': `${least}/${trials}`,
    },
  };
}

export function tossesOf(random: Random, tosses: number): boolean[] {
  return Array.from({ length: tosses }, () => random.fraction() < 0.5);
}

/** How many streaks a fair coin makes. Each toss after the first starts one with a chance of 1/2. */
export function streaksIn(tosses: number): Form<number> {
  return numbered(
    i18n._('Number of streaks'),
    () => successes(tosses - 1, 0.5, 1),
    (random) => runsOf(tossesOf(random, tosses)).runs,
  );
}

function waysToShare(trials: number, kinds: number): number[][] {
  if (kinds === 1) return [[trials]];
  return numbersFrom(0, trials).flatMap((first) =>
    waysToShare(trials - first, kinds - 1).map((rest) => [first, ...rest]),
  );
}

/** How many of the trials fall on each of several equally likely kinds. */
export function sharedOut(trials: number, kinds: number): Form<readonly number[]> {
  const faces = numbersFrom(0, kinds - 1).map((outcome) => ({ outcome, weight: 1 }));
  return {
    outcomes() {
      const logFactorials = numbersFrom(0, trials).map((many) => logGamma(many + 1));
      return waysToShare(trials, kinds).map((outcome) => ({
        outcome,
        weight: Math.exp(logFactorials[trials] - sum(outcome.map((many) => logFactorials[many]))),
      }));
    },
    play(random) {
      const counts = faces.map(() => 0);
      for (let trial = 0; trial < trials; trial++) counts[drawFrom(faces, random)]++;
      return counts;
    },
    inWords: commaList,
  };
}

/** The chance that no streak is longer than `most`. Each place holds the chance of a last streak so long. */
function noStreakOver(most: number, tosses: number): number {
  let ending = most === 0 ? [] : [1];
  for (let toss = 1; toss < tosses; toss++)
    ending = [sum(ending), ...ending].slice(0, most).map((chance) => chance / 2);
  return sum(ending);
}

export function longestStreakIn(tosses: number): Form<number> {
  const weightOf = (length: number): number =>
    noStreakOver(length, tosses) - noStreakOver(length - 1, tosses);
  return numbered(
    i18n._('Longest streak'),
    () => numbersFrom(1, tosses).map((outcome) => ({ outcome, weight: weightOf(outcome) })),
    (random) => runsOf(tossesOf(random, tosses)).longest,
  );
}
