import { parentPort } from 'node:worker_threads';
import nodeEndpoint from 'comlink/dist/esm/node-adapter.mjs';
import { type Jobs, serveJobs } from '../simulation/worker.ts';

/** The whole of an entry in workers/. */
export function serveThread(jobs: Jobs): void {
  if (!parentPort) throw new Error('This file runs only as a worker thread.');
  serveJobs(jobs, nodeEndpoint(parentPort));
}
