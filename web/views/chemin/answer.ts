import type { ReactiveControllerHost } from 'lit';
import type { CheminJobs } from '../../../src/chemin/jobs.ts';
import type { Pool } from '../../../src/simulation/pool.ts';
import type { Workers } from '../../shared/workers.ts';

type Job<Question, T> = (
  pool: Pool<CheminJobs>,
  question: Question,
  signal: AbortSignal,
) => Promise<T>;

/** A worker's answer to the latest question. The last answer stays until the next has come. */
export class Answer<Question, T> {
  value?: T;
  /** Whether the workers could not answer, so that it is worth asking again. */
  failed = false;
  private asked?: { key: string; reply: Promise<T | undefined> };
  private stopper = new AbortController();

  constructor(
    private readonly host: ReactiveControllerHost,
    private readonly workers: Workers<CheminJobs>,
    private readonly job: Job<Question, T>,
  ) {}

  /** Gives nothing if the workers fail, or if another question is asked first. */
  ask(question: Question): Promise<T | undefined> {
    const key = JSON.stringify(question);
    if (this.asked?.key !== key) this.asked = { key, reply: this.fetch(question) };
    return this.asked.reply;
  }

  private async fetch(question: Question): Promise<T | undefined> {
    this.stopper.abort();
    const { signal } = (this.stopper = new AbortController());
    this.failed = false;
    this.host.requestUpdate();
    const value = await this.workers.attempt((pool) => this.job(pool, question, signal));
    if (signal.aborted) return undefined;
    this.value = value;
    this.failed = value === undefined;
    if (this.failed) this.asked = undefined;
    this.host.requestUpdate();
    return value;
  }
}
