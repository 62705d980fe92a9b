import type { ReactiveController, ReactiveControllerHost } from 'lit';
import type { ExperimentJobs } from '../../../src/experiments/jobs.ts';
import type { Workers } from '../../shared/workers.ts';
import type { Lesson } from './lesson.ts';

/** Runs one lesson's experiment for some seeds, and keeps the results until asked for others. */
export class Runner<T> implements ReactiveController {
  /** One for each seed that has been finished, in order. */
  results: readonly T[] = [];
  running = false;
  /** In coups. */
  done = 0;
  total = 0;
  private task?: { lesson: Lesson; seeds: readonly string[] };
  private stopper = new AbortController();

  /** `keep` chooses what is kept of a result. */
  constructor(
    private readonly host: ReactiveControllerHost,
    private readonly workers: Workers<ExperimentJobs>,
    private readonly keep: (lesson: Lesson, seed: string, result: unknown) => T,
  ) {
    host.addController(this);
  }

  hostDisconnected(): void {
    if (this.running) this.task = undefined;
    this.stop();
  }

  /** Whether this is what it was last asked for, however that ended. */
  isFor(lesson: Lesson, seeds: readonly string[]): boolean {
    return this.task?.lesson === lesson && this.task.seeds.join('\n') === seeds.join('\n');
  }

  start(lesson: Lesson, seeds: readonly string[]): void {
    this.stop();
    const { signal } = (this.stopper = new AbortController());
    this.task = { lesson, seeds };
    this.results = [];
    this.running = true;
    this.done = 0;
    this.total = lesson.coups * seeds.length;
    const dealt = (coups: number): void => {
      this.done = Math.min(this.total, this.done + coups);
      this.host.requestUpdate();
    };
    void this.workers
      .attempt(async (pool) => {
        for (const seed of seeds) {
          const result = await lesson.run({ pool, seed, signal, dealt });
          signal.throwIfAborted();
          this.results = [...this.results, this.keep(lesson, seed, result)];
        }
      })
      .then(() => signal.aborted || this.stop());
  }

  stop(): void {
    this.stopper.abort();
    this.running = false;
    this.host.requestUpdate();
  }
}
