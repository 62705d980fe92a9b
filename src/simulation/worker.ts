import { type Endpoint, expose } from 'comlink';
import type { EngineName } from '../settings/run.ts';
import type { Engine } from './engine.ts';
import { loadEngine } from './load-engine.ts';

/**
 * The work that a worker can do, by name. Inputs and results are plain data. A job must be a pure
 * function, since it is run again if its worker fails, and it returns bad input as a result: a
 * job that throws is taken for a broken worker.
 */
export type Jobs = Record<string, (engine: Engine, input: never) => unknown>;

/** What the pool calls. */
export interface WorkerApi {
  start(kernel: Uint8Array<ArrayBuffer> | null): Promise<EngineName>;
  run(job: string, input: unknown): unknown;
}

/** Stands in for a worker, on the calling thread. Its jobs come as messages, like a real one's. */
export function localWorker(jobs: Jobs): { endpoint: Endpoint; terminate(): void } {
  const { port1, port2 } = new MessageChannel();
  serveJobs(jobs, port2);
  return { endpoint: port1, terminate: () => port1.close() };
}

/** The whole of a worker's entry: answer the pool with these jobs. */
export function serveJobs(jobs: Jobs, endpoint?: Endpoint): void {
  let engine: Engine;
  const api: WorkerApi = {
    start: async (kernel) => (engine = await loadEngine(kernel)).name,
    run: (job, input) => jobs[job](engine, input as never),
  };
  expose(api, endpoint);
}
