import type { ReactiveController, ReactiveControllerHost } from 'lit';
import type { Pool } from '../../../src/simulation/pool.ts';
import type { SystemsJobs } from '../../../src/systems/jobs.ts';
import type { Workers } from '../../shared/workers.ts';

const MS_PER_UPDATE = 250;

type Work<I, T> = (
  pool: Pool<SystemsJobs>,
  input: I,
  signal: AbortSignal,
  sofar: (result: T) => void,
) => Promise<T>;

/** Work for the pool that follows its input: a new input cancels it and starts it again. */
export class Errand<I, T> implements ReactiveController {
  /** The newest result and its input. It stays while the next is awaited, so the page keeps still. */
  latest?: { input: I; result: T };
  private asked?: string;
  private answered?: string;
  private unfinished = false;
  private stopper = new AbortController();
  private shown = 0;

  constructor(
    private readonly host: ReactiveControllerHost & HTMLElement,
    private readonly workers: Workers<SystemsJobs>,
    private readonly work: Work<I, T>,
  ) {
    host.addController(this);
  }

  /** The result, if it is for the input last asked about. */
  get current(): T | undefined {
    return this.answered === this.asked ? this.latest?.result : undefined;
  }

  hostDisconnected(): void {
    this.interrupt();
  }

  /** Drops unfinished work, so that the next `ask` starts it again. */
  interrupt(): void {
    this.stopper.abort();
    if (this.unfinished) this.asked = undefined;
  }

  ask(input: I): void {
    const key = JSON.stringify(input);
    if (key === this.asked || !this.host.isConnected) return;
    this.stopper.abort();
    const { signal } = (this.stopper = new AbortController());
    [this.asked, this.unfinished] = [key, true];
    const show = (result: T): void => {
      [this.latest, this.answered, this.shown] = [{ input, result }, key, performance.now()];
      this.host.requestUpdate();
    };
    const sofar = (result: T): void => {
      if (performance.now() - this.shown > MS_PER_UPDATE) show(result);
    };
    void this.workers
      .attempt((pool) => this.work(pool, input, signal, sofar))
      .then((result) => {
        if (signal.aborted || result === undefined) return;
        this.unfinished = false;
        show(result);
      });
  }
}
