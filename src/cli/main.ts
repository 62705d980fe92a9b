#!/usr/bin/env node
import { LONGEST_LOCAL_RUN, spawnEarly } from './spawn.ts';

const [command, ...args] = process.argv.slice(2);

/** A guess, made before the flags' reader has loaded. A wrong one only costs time. */
function willUseWorkers(): boolean {
  if (command !== 'simulate') return ['systems', 'samples', 'count'].includes(command);
  const at = args.indexOf('--coups');
  const isShort = at < 0 || Number(args[at + 1]) <= LONGEST_LOCAL_RUN;
  return !isShort;
}

if (willUseWorkers()) spawnEarly(command);
await import('./dispatch.ts');
