import { Worker } from 'node:worker_threads';

/** So many coups are dealt on the command's own thread in less time than a worker takes to start. */
export const LONGEST_LOCAL_RUN = 2_000_000;

/** Workers that were started before any pool asked for them, by entry. */
const early = new Map<string, Worker>();

/** A worker of `workers/<entry>.ts`. */
export function spawnWorker(entry: string): Worker {
  const worker =
    early.get(entry) ??
    new Worker(new URL(/* @vite-ignore */ `./${entry}.worker.js`, import.meta.url));
  early.delete(entry);
  worker.ref();
  return worker;
}

/** A worker takes as long to load as the command does, so the first loads alongside it. */
export function spawnEarly(entry: string): void {
  const worker = spawnWorker(entry);
  // If it fails now, the pool starts another, and reports that one's failure.
  const forget = (): boolean => early.get(entry) === worker && early.delete(entry);
  worker.on('error', forget).on('exit', forget).unref();
  early.set(entry, worker);
}
