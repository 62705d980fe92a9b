// Try it acts each experiment out, and its truth is worked out apart from that. They must agree.

import { expect, test } from 'vitest';
import { kindsOf } from '../../src/practice/bank.ts';
import { problemOf } from '../../src/practice/problem.ts';
import { TESTED_LESSONS } from '../../src/practice/stored.ts';
import { playTrial } from '../../src/practice/trial.ts';

const SEEDS = ['7b/1', '7b/2', '7b/3'];
const BATCHES = 40;
const PLAYS = 1000;
/** Of some 250 honest trials, one is so far off about once in 300 sets of seeds. */
const MOST_STANDARD_ERRORS = 5;

test.each(TESTED_LESSONS)('every simulation of %s closes on its true value', (lesson) => {
  const problems = kindsOf(lesson).flatMap((kind) =>
    SEEDS.map((seed) => problemOf(kind, { use: 'practice', lesson, seed })),
  );
  const trials = problems.flatMap(({ id, trials = [] }) => trials.map((trial) => ({ id, trial })));
  expect(trials.length).toBeGreaterThan(0);
  for (const [index, { id, trial }] of trials.entries()) {
    const ends = Array.from(
      { length: BATCHES },
      (_, batch) => playTrial(trial, `${index} ${batch}`, PLAYS).path.at(-1).y,
    );
    const mean = ends.reduce((a, b) => a + b) / BATCHES;
    const variance = ends.reduce((sum, end) => sum + (end - mean) ** 2, 0) / (BATCHES - 1);
    expect(Math.abs(mean - trial.truth()), id).toBeLessThan(
      MOST_STANDARD_ERRORS * Math.sqrt(variance / BATCHES),
    );
  }
});
