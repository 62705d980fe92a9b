import type { ReactiveController, ReactiveControllerHost } from 'lit';
import { type EngineName, MAX_WORKERS } from '../../src/settings/run.ts';
import { kernelBytes } from '../../src/simulation/kernel-bytes.ts';
import { Pool } from '../../src/simulation/pool.ts';
import type { Jobs } from '../../src/simulation/worker.ts';
import { i18n } from '../../src/text/i18n.ts';

/** A view's worker, imported with `?worker&inline`. */
export type WorkerEntry = new () => Worker;

export interface WorkerOptions {
  /** Null for one to each core. */
  workers: number | null;
  engine: EngineName;
}

/**
 * A view's workers. They end when the view is left, and start again when needed. It stands in for
 * its pool, which a change of options replaces.
 */
export class Workers<J extends Jobs> implements ReactiveController {
  /** The engine that the workers run, once one has loaded. */
  engine?: EngineName;
  private faults = 0;
  private latestFault = '';
  private options: WorkerOptions = { workers: null, engine: 'wasm' };
  private current?: Pool<J>;

  constructor(
    private readonly host: ReactiveControllerHost,
    private readonly Entry: WorkerEntry,
  ) {
    host.addController(this);
  }

  readonly run: Pool<J>['run'] = (...task) => this.pool.run(...task);
  readonly inOrder: Pool<J>['inOrder'] = (...tasks) => this.pool.inOrder(...tasks);

  hostDisconnected(): void {
    this.stop();
  }

  /** Ends the workers, even in the middle of a long job. New work starts new ones. */
  stop(): void {
    this.current?.close();
  }

  get size(): number {
    return this.options.workers ?? Math.min(navigator.hardwareConcurrency || 2, MAX_WORKERS);
  }

  /** Loads a worker now, so that the first job need not wait for it. */
  warm(): void {
    this.pool.warm();
  }

  /** Work in progress is paused if the options differ. */
  configure({ workers, engine }: WorkerOptions): void {
    if (workers === this.options.workers && engine === this.options.engine) return;
    this.current?.close();
    this.current = this.engine = undefined;
    this.options = { workers, engine };
  }

  /** What the reader should know about the workers. */
  get news(): (string | false)[] {
    return [
      this.engine === 'reference' &&
        (this.options.engine === 'wasm'
          ? i18n._(
              'This browser cannot run WebAssembly with SIMD, so the reference engine is dealing. It gives the same numbers, but is much slower.',
            )
          : i18n._(
              'The reference engine is dealing. It gives the same numbers, but is much slower.',
            )),
      this.faults > 0 &&
        i18n._(
          '{n, plural, one {# worker} other {# workers}} failed ({cause}) and had to be replaced. The result is not affected.',
          { n: this.faults, cause: this.latestFault },
        ),
    ];
  }

  private get pool(): Pool<J> {
    return (this.current ??= new Pool<J>({
      size: this.size,
      kernel: this.options.engine === 'wasm' ? kernelBytes() : null,
      spawn: (fail) => {
        const worker = new this.Entry();
        worker.addEventListener('error', (event) => {
          event.preventDefault();
          fail(event.message || i18n._('it did not load'));
        });
        worker.addEventListener('messageerror', () => fail(i18n._('its reply could not be read')));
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
}
