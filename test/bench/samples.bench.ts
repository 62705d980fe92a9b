// A million samples of 100 coups on one core, against the tally; their memory; and the exact work.

import { drawSamples } from '../../src/samples/draw.ts';
import { exactOf } from '../../src/samples/exact.ts';
import { samplingJobs } from '../../src/samples/jobs.ts';
import { exactPaths } from '../../src/samples/paths.ts';
import { samplesSchema, samplingOf } from '../../src/samples/settings.ts';
import { treeOf } from '../../src/samples/tree.ts';
import { readSettings } from '../../src/settings/schema.ts';
import { line, race } from './timing.ts';
import { dashboardWork, loadKernel } from './yardstick.ts';

const sampling = (of, size = '100') => samplingOf(readSettings(samplesSchema, { of, size }).values);

export async function run() {
  const kernel = await loadKernel();
  // Inputs and results are copied, as they are on the way to a worker and back.
  const pool = {
    async *inOrder(job, inputs) {
      for (const input of inputs) {
        yield structuredClone(samplingJobs[job](kernel, structuredClone(input)));
      }
    },
  };
  const bench = { pool, seed: 'bench', signal: new AbortController().signal };
  const statistics = ['banker-share', 'banker', 'dragon-bonus-player', 'longest-streak'];
  const chances = ['heads', 'sixes'];
  const million = (of) => async () => 100 * (await drawSamples(bench, sampling(of), 1e6)).count;
  const rivals = Object.fromEntries([...statistics, ...chances].map((of) => [of, million(of)]));
  const { rate, ratio } = await race({ tally: dashboardWork(kernel, 1_000_000), ...rivals }, 3);

  const heldBy = async (count) => {
    const samples = await drawSamples(bench, sampling('banker'), count);
    globalThis.gc();
    const { heapUsed, arrayBuffers } = process.memoryUsage();
    return samples.count === count ? heapUsed + arrayBuffers : NaN;
  };
  const few = await heldBy(1e5);
  const many = await heldBy(4e6);

  const milliseconds = (work) => {
    const start = performance.now();
    work();
    return performance.now() - start;
  };
  const exact = (of, size) =>
    line(
      `Exact ${of}, ${size} coups`,
      milliseconds(() => exactOf(sampling(of, size))),
      'ms',
    );

  return [
    ...statistics.flatMap((of) => [
      line(`A million samples of 100: ${of}`, 1e8 / rate(of), 's'),
      line('  against the tally', ratio(of, 'tally'), '×', { least: 0.5 }),
    ]),
    ...chances.map((of) =>
      line(`A million samples of 100: ${of}`, 1e8 / rate(of), 's', { most: 1.5 }),
    ),
    line('More memory held after 4M samples than after 100k', (many - few) / 1e6, 'MB', {
      most: 1,
    }),
    exact('banker-share', '1M'),
    exact('banker', '100k'),
    exact('dragon-bonus-player', '10k'),
    exact('longest-streak', '1M'),
    line(
      'The exact tree',
      milliseconds(() => treeOf(exactPaths(sampling('tie').game))),
      'ms',
    ),
  ];
}
