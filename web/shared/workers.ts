import type { ReactiveController, ReactiveControllerHost, TemplateResult } from 'lit';
import { type EngineName, MAX_WORKERS } from '../../src/settings/run.ts';
import { kernelBytes } from '../../src/simulation/kernel-bytes.ts';
import { Pool } from '../../src/simulation/pool.ts';
import type { Jobs } from '../../src/simulation/worker.ts';
import { counted } from '../../src/text/numbers.ts';
import { messageOf } from '../../src/text/quote.ts';
import { notices } from '../kit/notices.ts';

export interface WorkerOptions {
  /** Null for one to each core. */
  workers: number | null;
  engine: EngineName;
}

/** A view's pool of workers. They end when the view is left, and start again when needed. */
export class Workers<J extends Jobs> implements ReactiveController {
  /** The engine that the workers run, once one has loaded. */
  engine?: EngineName;
  /** Why the latest work could not be finished. */
  private failure?: string;
  private faults = 0;
  private latestFault = '';
  private options: WorkerOptions = { workers: null, engine: 'wasm' };
  private current?: Pool<J>;

  /** `Entry` is the view's worker, imported with `?worker&inline`. */
  constructor(
    private readonly host: ReactiveControllerHost,
    private readonly Entry: new () => Worker,
  ) {
    host.addController(this);
  }

  hostDisconnected(): void {
    this.current?.close();
  }

  get size(): number {
    return this.options.workers ?? Math.min(navigator.hardwareConcurrency || 2, MAX_WORKERS);
  }

  get pool(): Pool<J> {
    return (this.current ??= new Pool<J>({
      size: this.size,
      kernel: this.options.engine === 'wasm' ? kernelBytes() : null,
      spawn: (fail) => {
        const worker = new this.Entry();
        worker.addEventListener('error', (event) => {
          event.preventDefault();
          fail(event.message || 'it could not be loaded');
        });
        worker.addEventListener('messageerror', () => fail('its reply could not be read'));
        return { endpoint: worker, terminate: () => worker.terminate() };
      },
      onFault: (cause) => {
        this.faults++;
        this.latestFault = cause;
        this.host.requestUpdate();
      },
      onEngine: (engine) => {
        this.engine = engine;
        this.host.requestUpdate();
      },
    }));
  }

  /** Work in progress is aborted if the options differ. */
  configure({ workers, engine }: WorkerOptions): void {
    if (workers === this.options.workers && engine === this.options.engine) return;
    this.current?.close();
    this.current = this.engine = undefined;
    this.options = { workers, engine };
  }

  /** Runs work on the pool. If it is aborted or fails, there is no result; a failure is shown. */
  async attempt<T>(work: (pool: Pool<J>) => Promise<T>): Promise<T | undefined> {
    this.failure = undefined;
    try {
      return await work(this.pool);
    } catch (error) {
      const aborted = error instanceof DOMException && error.name === 'AbortError';
      if (!aborted) this.failure = `${messageOf(error)}. Nothing is lost: try again to go on.`;
      this.host.requestUpdate();
      return undefined;
    }
  }

  /** What the reader should know about the workers. Every view with workers renders this once. */
  notices(): TemplateResult {
    const why =
      this.options.engine === 'wasm'
        ? 'This browser cannot run WebAssembly with SIMD, so the'
        : 'The';
    return notices({
      errors: [this.failure],
      news: [
        this.engine === 'reference' &&
          `${why} reference engine is dealing. It gives the same numbers, but is much slower.`,
        this.faults > 0 &&
          !this.failure &&
          `${counted(this.faults, 'worker')} failed (${this.latestFault}) and had to be replaced. ` +
            'The result is not affected.',
      ],
    });
  }
}
