import { type Endpoint, type Remote, wrap } from 'comlink';
import type { EngineName } from '../settings/run.ts';
import { i18n } from '../text/i18n.ts';
import { messageOf } from '../text/quote.ts';
import type { Jobs, WorkerApi } from './worker.ts';

interface Thread {
  endpoint: Endpoint;
  terminate(): void;
}

interface PoolOptions {
  /** Starts a worker, and calls `fail` if it crashes, exits or cannot be loaded. */
  spawn(fail: (cause: string) => void): Thread;
  /** The kernel's bytes, or null for the reference engine. */
  kernel: Uint8Array<ArrayBuffer> | null;
  size: number;
  /** Hears of each worker that fails. Its work is given to another. */
  onFault?(cause: string): void;
  /** Hears which engine each worker runs. */
  onEngine?(engine: EngineName): void;
}

type Input<J extends Jobs, N extends keyof J> = Parameters<J[N]>[1];
type Result<J extends Jobs, N extends keyof J> = Awaited<ReturnType<J[N]>>;

interface Task {
  job: string;
  input: unknown;
  signal: AbortSignal;
  timeoutMs: number;
  failures: number;
  resolve(result: unknown): void;
  reject(error: unknown): void;
}

interface Slot {
  thread?: Thread;
  /** Set once the worker has loaded. */
  remote?: Remote<WorkerApi>;
  tasks: Set<Task>;
  watchdog?: ReturnType<typeof setTimeout>;
}

/** A worker holds its next task while it runs one, so it never waits for the main thread. */
const TASKS_PER_WORKER = 2;
const LOOK_AHEAD_PER_WORKER = 4;
/** A task, or the loading of a worker, is given up after failing this often. */
const MOST_FAILURES = 4;
export const LOAD_TIMEOUT_MS = 10_000;
export const REPLY_TIMEOUT_MS = 60_000;

/**
 * Owns the workers: it starts them as work arrives and replaces those that fail. Comlink's calls
 * hang for ever on a dead worker, so every one is raced against failure, a watchdog and its signal.
 */
export class Pool<J extends Jobs> {
  private readonly slots = new Set<Slot>();
  private readonly queue: Task[] = [];
  /** Workers that have failed to load since one last did. */
  private loadFailures = 0;

  constructor(private readonly options: PoolOptions) {}

  /** Loads a worker now, so that the first job need not wait for it. */
  warm(): void {
    if (this.slots.size === 0) this.startWorker();
  }

  /** A job that cannot be split into short ones should be given a longer `timeoutMs`. */
  run<N extends keyof J & string>(
    job: N,
    input: Input<J, N>,
    signal: AbortSignal,
    timeoutMs = REPLY_TIMEOUT_MS,
  ): Promise<Result<J, N>> {
    return new Promise((resolve, reject) => {
      signal.throwIfAborted();
      this.queue.push({ job, input, signal, timeoutMs, failures: 0, resolve, reject });
      this.watchSignal(signal);
      this.dispatch();
    });
  }

  /** Runs a job on each input, a bounded number at a time, and yields the results in order. */
  async *inOrder<N extends keyof J & string>(
    job: N,
    inputs: Iterable<Input<J, N>>,
    signal: AbortSignal,
  ): AsyncGenerator<Result<J, N>> {
    const pending: Promise<Result<J, N>>[] = [];
    const next = async (): Promise<Result<J, N>> => {
      const result = await pending.splice(0, 1)[0];
      signal.throwIfAborted();
      return result;
    };
    for (const input of inputs) {
      const result = this.run(job, input, signal);
      // A failure is thrown when its turn comes, and not at all if the reader has left by then.
      result.catch(() => undefined);
      pending.push(result);
      if (pending.length >= this.options.size * LOOK_AHEAD_PER_WORKER) yield next();
    }
    while (pending.length > 0) yield next();
  }

  /** Ends the workers and rejects the unfinished work. New work would start new workers. */
  close(): void {
    for (const slot of this.slots) this.retire(slot);
    this.rejectQueue(new DOMException('The workers were stopped.', 'AbortError'));
  }

  private readonly watched = new WeakSet<AbortSignal>();

  /** One listener for each signal, however many tasks share it. */
  private watchSignal(signal: AbortSignal): void {
    if (this.watched.has(signal)) return;
    this.watched.add(signal);
    signal.addEventListener('abort', () => {
      const running = [...this.slots].flatMap((slot) => [...slot.tasks]);
      for (const task of [...running, ...this.queue]) {
        if (task.signal === signal) task.reject(signal.reason);
      }
    });
  }

  private dispatch(): void {
    while (this.queue.length > 0) {
      if (this.queue[0].signal.aborted) {
        this.queue.shift();
        continue;
      }
      const slots = [...this.slots];
      const loading = slots.filter((slot) => !slot.remote).length;
      const [idlest] = slots.filter((slot) => slot.remote).sort((a, b) => load(a) - load(b));
      const canGrow = slots.length < this.options.size && this.loadFailures < MOST_FAILURES;
      if (canGrow && loading < this.queue.length && (!idlest || load(idlest) > 0)) {
        this.startWorker();
      } else if (idlest && load(idlest) < TASKS_PER_WORKER) {
        this.send(idlest, this.queue.splice(0, 1)[0]);
      } else return;
    }
  }

  private startWorker(): void {
    const slot: Slot = { tasks: new Set() };
    const fail = (cause: unknown): void => this.fail(slot, messageOf(cause));
    this.slots.add(slot);
    this.watch(slot, LOAD_TIMEOUT_MS, i18n._('it did not load'));
    const start = async (): Promise<void> => {
      slot.thread = this.options.spawn(fail);
      const remote = wrap<WorkerApi>(slot.thread.endpoint);
      const engine = await remote.start(this.options.kernel);
      if (!this.slots.has(slot)) return;
      clearTimeout(slot.watchdog);
      slot.remote = remote;
      this.loadFailures = 0;
      this.options.onEngine?.(engine);
      this.dispatch();
    };
    start().catch(fail);
  }

  private send(slot: Slot, task: Task): void {
    const expectReply = (): void => {
      const longest = Math.max(...Array.from(slot.tasks, ({ timeoutMs }) => timeoutMs));
      this.watch(slot, longest, i18n._('it stopped answering'));
    };
    slot.tasks.add(task);
    if (load(slot) === 1 || task.timeoutMs > REPLY_TIMEOUT_MS) expectReply();
    slot.remote?.run(task.job, task.input).then(
      (result) => {
        if (!slot.tasks.delete(task)) return;
        if (load(slot) > 0) expectReply();
        else clearTimeout(slot.watchdog);
        task.resolve(result);
        this.dispatch();
      },
      (error: unknown) => this.fail(slot, messageOf(error)),
    );
  }

  private watch(slot: Slot, milliseconds: number, cause: string): void {
    clearTimeout(slot.watchdog);
    slot.watchdog = setTimeout(() => this.fail(slot, cause), milliseconds);
  }

  /** Ends a worker, and puts its tasks back at the front of the queue. */
  private retire(slot: Slot): void {
    this.slots.delete(slot);
    clearTimeout(slot.watchdog);
    slot.thread?.terminate();
    this.queue.unshift(...slot.tasks);
    slot.tasks.clear();
  }

  private fail(slot: Slot, cause: string): void {
    if (!this.slots.has(slot)) return;
    const error = new Error(i18n._('The workers keep failing: {cause}', { cause }));
    const [running] = slot.tasks;
    if (running && ++running.failures >= MOST_FAILURES) {
      slot.tasks.delete(running);
      running.reject(error);
    }
    if (!slot.remote) this.loadFailures++;
    this.retire(slot);
    this.options.onFault?.(cause);
    if (this.slots.size === 0 && this.loadFailures >= MOST_FAILURES) {
      // The count starts again, so that a later attempt is tried in earnest.
      this.loadFailures = 0;
      if (!slot.remote) this.rejectQueue(error);
    }
    this.dispatch();
  }

  private rejectQueue(error: Error): void {
    for (const task of this.queue.splice(0)) task.reject(error);
  }
}

function load(slot: Slot): number {
  return slot.tasks.size;
}
