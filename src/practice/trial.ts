// Try it: a problem's experiment, played many times.

import { keyOf, type Random, randomFor } from '../reference/random.ts';

/** One go at an experiment. For a chance, its value is 1 if the event happened and 0 if not. */
export interface Play {
  value: number;
  inWords(): string;
}

export interface Trial {
  /** What is measured, where that is not simply the number that the question asks for. */
  name?: string;
  /** The share of plays with the event, the mean of the values, or their standard deviation. */
  measure: 'chance' | 'mean' | 'spread';
  /** Whether plays that do not meet a condition are left out. */
  conditional?: boolean;
  /** Which number of the student's answer it tests, from 0. Absent if none. */
  tests?: number;
  truth(): number;
  play(random: Random): Play;
}

/** The numbers of plays at which Try it waits for another press. */
export const STOPS = [1, 10, 100, 10_000];
/** Each point of the path is at least this many times as far along as the last. */
const POINTS_APART = 1.04;

export interface Played {
  /** The measure so far, after more and more plays. A spread has no value after only one. */
  path: { x: number; y: number }[];
  total: number;
  last?: Play;
}

/** The same seed gives the same plays, so a longer run goes on from a shorter one. */
export function playTrial(trial: Trial, seed: string, plays: number): Played {
  const random = randomFor(keyOf(seed), 0, 0, 'choices');
  const played: Played = { path: [], total: 0 };
  let squares = 0;
  let nextPoint = trial.measure === 'spread' ? 2 : 1;
  for (let done = 1; done <= plays; done++) {
    played.last = trial.play(random);
    played.total += played.last.value;
    squares += played.last.value ** 2;
    const isLast = done === plays && played.path.length > 0;
    if (done < nextPoint && !isLast) continue;
    nextPoint = done * POINTS_APART;
    const mean = played.total / done;
    const variance = Math.max(0, squares - done * mean ** 2) / (done - 1);
    played.path.push({ x: done, y: trial.measure === 'spread' ? Math.sqrt(variance) : mean });
  }
  return played;
}
