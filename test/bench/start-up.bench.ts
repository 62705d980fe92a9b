// What the command adds to Node's own start-up, by the clock and in processor time.

import { spawnSync } from 'node:child_process';
import { LONGEST_LOCAL_RUN } from '../../src/cli/spawn.ts';
import { line, median } from './timing.ts';

const ROUNDS = 21;
const REPORT = `data:text/javascript,import { isMainThread } from 'node:worker_threads';
  if (isMainThread) process.on('exit', () => console.error(JSON.stringify(process.cpuUsage())))`;

/** In milliseconds. Processor time is that of all the threads. */
function timed(args) {
  const start = performance.now();
  const { stderr, status } = spawnSync(process.execPath, ['--import', REPORT, ...args]);
  const clock = performance.now() - start;
  if (status !== 0) throw new Error(String(stderr));
  const { user, system } = JSON.parse(stderr);
  return { clock, processor: (user + system) / 1000 };
}

function beyondNode(coups) {
  const args = ['dist/node/cli.js', 'simulate', '--seed', '7b', '--json', '--coups', String(coups)];
  const rounds = Array.from({ length: ROUNDS }, () => ({
    node: timed(['--input-type=module', '--eval', '']),
    command: timed(args),
  }));
  const added = (kind) => median(rounds.map(({ node, command }) => command[kind] - node[kind]));
  return { clock: added('clock'), processor: added('processor') };
}

export function run() {
  const oneCoup = beyondNode(1);
  const withWorkers = beyondNode(LONGEST_LOCAL_RUN + 1);
  return [
    line('The command’s start-up beyond Node’s own: one coup', oneCoup.clock, 'ms', { most: 60 }),
    line('  in processor time', oneCoup.processor, 'ms'),
    line('The shortest run that starts workers, 2 million coups', withWorkers.clock, 'ms'),
    line('  in processor time', withWorkers.processor, 'ms'),
  ];
}
