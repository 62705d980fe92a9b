import { availableParallelism } from 'node:os';
import nodeEndpoint from 'comlink/dist/esm/node-adapter.mjs';
import { type EngineName, engineSetting, MAX_WORKERS, workersSetting } from '../settings/run.ts';
import type { Settings } from '../settings/schema.ts';
import { withDefault } from '../settings/setting.ts';
import { kernelBytes } from '../simulation/kernel-bytes.ts';
import { Pool } from '../simulation/pool.ts';
import { type Jobs, localWorker } from '../simulation/worker.ts';
import { spawnWorker } from './spawn.ts';

export interface PoolValues {
  workers: number;
  engine: EngineName;
}

export const poolSettings: Settings<PoolValues> = {
  workers: {
    ...withDefault(workersSetting, Math.min(availableParallelism(), MAX_WORKERS)),
    initialText: 'one for each core',
  },
  engine: engineSetting,
};

/**
 * Lends some work a pool, and ends its workers afterwards. `entry` names a file in `workers/`. For
 * short work it may be the jobs themselves, which then run on this thread.
 */
export async function withPool<J extends Jobs, T>(
  entry: string | J,
  { workers, engine }: PoolValues,
  work: (pool: Pool<J>, signal: AbortSignal) => Promise<T>,
): Promise<T> {
  let expected = engine;
  const pool = new Pool<J>({
    size: typeof entry === 'string' ? workers : 1,
    kernel: engine === 'wasm' ? kernelBytes() : null,
    spawn: (fail) => {
      if (typeof entry !== 'string') return localWorker(entry);
      const worker = spawnWorker(entry);
      worker.on('error', (error) => fail(error.message));
      worker.on('exit', (status) => fail(`it exited with status ${status}`));
      return { endpoint: nodeEndpoint(worker), terminate: () => void worker.terminate() };
    },
    onFault: (cause) => console.error(`baccarat-lab: a worker failed (${cause}); replacing it.`),
    onEngine: (running) => {
      if (running === expected) return;
      expected = running;
      console.error('baccarat-lab: no WebAssembly SIMD here; using the slower reference engine.');
    },
  });
  try {
    return await work(pool, new AbortController().signal);
  } finally {
    pool.close();
  }
}
