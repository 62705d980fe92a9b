import { setMaxListeners } from 'node:events';
import { MessageChannel } from 'node:worker_threads';
import { onTestFinished } from 'vitest';
import { readSettings } from '../../src/settings/schema.ts';
import { gameOf } from '../../src/settings/shoe.ts';
import { kernelBytes } from '../../src/simulation/kernel-bytes.ts';
import { Kernel } from '../../src/simulation/kernel.ts';
import { Pool } from '../../src/simulation/pool.ts';
import { simulateSchema } from '../../src/simulation/schemas.ts';
import { serveJobs } from '../../src/simulation/worker.ts';

export const kernel = await Kernel.load(kernelBytes());

/** The default game, with some settings changed: `gameWith({ decks: 1, deal: 'fresh' })`. */
export function gameWith(changes = {}) {
  return gameOf({ ...readSettings(simulateSchema, {}).values, ...changes });
}

/** A worker on this thread, behind a real message channel. With no jobs, it never answers. */
export function localThread(jobs) {
  const { port1, port2 } = new MessageChannel();
  if (jobs) serveJobs(jobs, port2);
  return { endpoint: port1, terminate: () => port1.close() };
}

/** A real pool of such workers, which is closed when the test ends. */
export function localPool(jobs, options = {}) {
  const pool = new Pool({
    size: 2,
    kernel: kernelBytes(),
    spawn: () => localThread(jobs),
    ...options,
  });
  onTestFinished(() => pool.close());
  return pool;
}

export const neverAborted = new AbortController().signal;
setMaxListeners(0, neverAborted);
