import { kernelBytes } from '../simulation/kernel-bytes.ts';
import { Pool } from '../simulation/pool.ts';
import { type Jobs, localWorker } from '../simulation/worker.ts';
import type { Stoppable } from './options.ts';

/**
 * Lends some work a pool whose one worker is the calling thread. Its jobs come as messages, so the
 * caller's timers and events get their turn between them, and can abort the signal.
 */
export async function withLocalPool<J extends Jobs, T>(
  jobs: J,
  { signal = new AbortController().signal }: Stoppable,
  work: (pool: Pool<J>, signal: AbortSignal) => Promise<T>,
): Promise<T> {
  const pool = new Pool<J>({
    size: 1,
    kernel: kernelBytes(),
    spawn: () => localWorker(jobs),
  });
  // The pool never takes its listener off a signal, and the caller's may serve many calls.
  const own = new AbortController();
  const abort = (): void => own.abort(signal.reason);
  signal.throwIfAborted();
  signal.addEventListener('abort', abort);
  try {
    return await work(pool, own.signal);
  } finally {
    signal.removeEventListener('abort', abort);
    pool.close();
  }
}
