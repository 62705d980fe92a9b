// The pool and the command: a second worker, start-up, and memory.

import { spawnSync } from 'node:child_process';
import { withPool } from '../../src/cli/threads.ts';
import { gameOf } from '../../src/settings/shoe.ts';
import { Run } from '../../src/simulation/run.ts';
import { plainLoop } from './plain-loop.ts';
import { line, race } from './timing.ts';
import { defaults } from './yardstick.ts';

const withWorkers = (workers, work) =>
  withPool('../../dist/node/simulate', { workers, engine: 'wasm' }, work);

function warmWorkers(one, two, signal) {
  const deal = (pool, coups) => async () => {
    await new Run(pool, { game: gameOf(defaults), seed: defaults.seed }).advanceTo(coups, signal);
    return coups;
  };
  return race({ one: deal(one, 2e8), two: deal(two, 4e8) });
}

const command = (...flags) => ['dist/node/cli.js', 'simulate', '--json', ...flags];

function peakMegabytes(coups) {
  const report =
    "data:text/javascript,process.on('exit', () => console.error(process.resourceUsage().maxRSS))";
  const { stderr } = spawnSync(
    process.execPath,
    ['--import', report, ...command('--coups', coups)],
    { encoding: 'utf8' },
  );
  return Number(stderr.trim().split('\n').at(-1)) / 1000;
}

export async function run() {
  const warm = await withWorkers(1, (one) =>
    withWorkers(2, (two, signal) => warmWorkers(one, two, signal)),
  );
  const whole = await race(
    {
      plain: () => Array.from({ length: 400 }, () => plainLoop(1000)).reduce((a, b) => a + b),
      command: () =>
        JSON.parse(spawnSync(process.execPath, command('--coups', '4e8', '--workers', '1')).stdout)
          .coups,
    },
    5,
  );
  const [small, large] = ['1e9', '1e10'].map(peakMegabytes);
  return [
    line('One worker, warm', warm.rate('one') / 1e6, 'M coups/s'),
    line('Two workers, warm', warm.rate('two') / 1e6, 'M coups/s'),
    line('  against one', warm.ratio('two', 'one'), '×', { least: 1.8 }),
    line(
      'The command with one worker, start-up included',
      whole.rate('command') / 1e6,
      'M coups/s',
    ),
    line('  against tuned plain TypeScript', whole.ratio('command', 'plain'), '×'),
    line('The command’s peak memory at 10^9 coups', small, 'MB'),
    line('  at 10^10, against that', large / small, '×', { most: 1.1 }),
  ];
}
