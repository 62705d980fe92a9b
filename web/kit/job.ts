import type { ReactiveController, ReactiveControllerHost } from 'lit';
import { Speedometer } from '../../src/simulation/speedometer.ts';
import { messageOf } from '../../src/text/quote.ts';
import { same } from './same.ts';

/** What a piece of work is handed. */
export interface Task<T> {
  signal: AbortSignal;
  /** Says how far it has got, perhaps with the result so far. Call it as often as you like. */
  report(this: void, done: number, total: number, partial?: T): void;
}

/** Resume and Try again call it anew, so it should keep in its closure whatever it has finished. */
export type Work<T> = (task: Task<T>) => Promise<T>;

export type JobState = 'idle' | 'running' | 'paused' | 'failed' | 'done';

/**
 * Runs the latest work and cancels the last. It shows progress, keeps a failure for the view to
 * show, and pauses when the view is left. Nothing starts while the view is away.
 */
export class Job<T = void> implements ReactiveController {
  state: JobState = 'idle';
  /** Only ever a finished result: print and save nothing else. */
  value?: T;
  /** The result so far, or the finished one. */
  partial?: T;
  /** The last finished result, even of earlier work, to show while the next is on its way. */
  previous?: T;
  done = 0;
  total = 0;
  failure?: string;
  /** Progress redraws the view this often at most. */
  refreshMs = 150;
  readonly speed = new Speedometer();
  private work?: Work<T>;
  /** What `need` last started work for. */
  private needed?: { inputs: unknown };
  private stopper = new AbortController();
  private present = false;
  /** Whether it was leaving the view, or its tab, that paused it. */
  private interrupted = false;
  /** Whether it was asked to run while the view was away. */
  private deferred = false;
  private refreshed = 0;

  constructor(private readonly host: ReactiveControllerHost) {
    host.addController(this);
  }

  hostConnected(): void {
    this.present = true;
    if (this.deferred) this.resume();
    this.host.requestUpdate();
  }

  hostDisconnected(): void {
    this.interrupt();
    this.present = false;
  }

  get running(): boolean {
    return this.state === 'running';
  }

  /** Runs this in place of the last work. `done` is how much of it is behind it already. */
  start(work: Work<T>, total = 0, done = 0): void {
    this.reset();
    this.work = work;
    this.total = total;
    this.done = done;
    this.resume();
  }

  /**
   * Has the result for these inputs worked out, unless it is the one in hand. Call it from the
   * model's `update`: the work then follows the settings, and goes on when the view is come back to.
   * The inputs are kept for the next comparison, so they must not be changed in place.
   */
  need(inputs: unknown, work: Work<T>, total = 0): void {
    if (!this.isFor(inputs)) {
      this.start(work, total);
      this.needed = { inputs };
    } else if (this.interrupted && this.present) this.resume();
  }

  /** Whether the work in hand was needed for these inputs. */
  isFor(inputs: unknown): boolean {
    return this.needed !== undefined && same(inputs, this.needed.inputs);
  }

  pause(): void {
    this.interrupted = this.deferred = false;
    if (this.running) this.enter('paused');
  }

  /** Pauses it until it is next needed. */
  interrupt(): void {
    const interrupted = this.interrupted || this.running;
    this.pause();
    this.interrupted = interrupted;
  }

  resume(): void {
    const { work } = this;
    if (!work || this.running || this.state === 'done') return;
    this.interrupted = false;
    this.deferred = !this.present;
    this.enter(this.present ? 'running' : 'paused');
    if (this.present) void this.run(work, this.stopper.signal);
  }

  /** Cancels the work, and forgets it. */
  reset(): void {
    this.work = this.needed = this.value = this.partial = undefined;
    this.done = this.total = 0;
    this.interrupted = this.deferred = false;
    this.speed.restart(0);
    if (this.state !== 'idle') this.enter('idle');
  }

  private enter(state: JobState, failure?: string): void {
    this.stopper.abort();
    this.stopper = new AbortController();
    this.state = state;
    this.failure = failure;
    this.host.requestUpdate();
  }

  private async run(work: Work<T>, signal: AbortSignal): Promise<void> {
    const report = (done: number, total: number, partial?: T): void => {
      if (signal.aborted) return;
      const now = performance.now();
      this.done = done;
      this.total = total;
      this.partial = partial ?? this.partial;
      this.speed.record(done, now);
      if (now - this.refreshed < this.refreshMs) return;
      this.refreshed = now;
      this.host.requestUpdate();
    };
    this.speed.restart(this.done);
    try {
      const value = await work({ signal, report });
      if (signal.aborted) return;
      this.value = this.partial = this.previous = value;
      this.done = this.total;
      this.enter('done');
    } catch (error) {
      if (signal.aborted) return;
      // The workers were replaced under it, as when their number is changed.
      if (error instanceof DOMException && error.name === 'AbortError') this.interrupt();
      else this.enter('failed', messageOf(error));
    }
  }
}
