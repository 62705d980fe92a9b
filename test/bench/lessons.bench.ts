// Each lesson's experiment on one core, from the press of its button to its result.

import { experimentJobs } from '../../src/experiments/jobs.ts';
import { LESSONS } from '../../src/lessons/course.ts';
import { line, median } from './timing.ts';
import { loadKernel } from './yardstick.ts';

export async function run() {
  const kernel = await loadKernel();
  const pool = {
    run: async (job, input) => experimentJobs[job](kernel, input),
    async *inOrder(job, inputs) {
      for (const input of inputs) yield experimentJobs[job](kernel, input);
    },
  };
  const lines = [];
  for (const lesson of LESSONS) {
    const times = [];
    for (const seed of ['a', 'b', 'c']) {
      const start = process.cpuUsage();
      await lesson.run({ pool, seed, signal: new AbortController().signal });
      const { user, system } = process.cpuUsage(start);
      times.push((user + system) / 1e6);
    }
    // A machine four times slower then needs four seconds at most, on a single core.
    lines.push(line(lesson.title, median(times), 's of CPU', { most: 1 }));
  }
  return lines;
}
