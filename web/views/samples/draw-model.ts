import { dealtFor, type Samples, type Sampling } from '../../../src/samples/blocks.ts';
import { addSamples, LISTED_SAMPLES, noSamples, drawRange } from '../../../src/samples/draw.ts';
import type { SamplingJobs } from '../../../src/samples/jobs.ts';
import { sampleRows } from '../../../src/samples/report.ts';
import { samplingOf, tooMuchWork } from '../../../src/samples/settings.ts';
import type { Naming } from '../../../src/settings/schema.ts';
import { i18n } from '../../../src/text/i18n.ts';
import { byLabel } from '../../kit/form.ts';
import { type Lines, linesOf, MOST_ROWS } from '../../kit/long-csv.ts';
import { TabModel } from '../../kit/tab-model.ts';
import type { Workers } from '../../kit/workers.ts';
import { type SamplesValues, samplesViewSchema } from './settings.ts';

/** The samples of one size. */
export interface Heap extends Sampling {
  samples: Samples;
}

/** A change of settings draws the samples again, but no more than take about a second. */
const COUPS_TO_REDRAW = 1e8;
/** Both sizes grow together, by about so many coups for each worker. */
const COUPS_PER_ROUND = 8e6;

/** The samples that have been drawn, and the drawing of more. */
export class DrawModel extends TabModel<SamplesValues, { workers: Workers<SamplingJobs> }> {
  readonly drawing = this.view.job();
  readonly saving = this.view.job();
  /** The size being tried, and then the one that is kept, if there is another. */
  heaps: Heap[] = [];
  /** What the heaps are samples of. */
  key = '';
  /** Why the latest request for more samples was refused. */
  refusal?: string;
  private goal = 0;

  get heap(): Heap {
    return this.heaps[0];
  }

  get count(): number {
    return this.heap.samples.count;
  }

  /** A draw that ends at once is not worth a Pause button, which a quick second tap would press. */
  get quick(): boolean {
    return (
      this.drawing.running &&
      (this.goal - this.count) * dealtFor(this.values.size) < COUPS_PER_ROUND
    );
  }

  get sizes(): number[] {
    const { size, compare } = this.values;
    return compare === null || compare === size ? [size] : [size, compare];
  }

  /** Draws so many more. Quick presses add up. */
  add(more: number): void {
    const goal = (this.drawing.running ? this.goal : this.count) + more;
    this.refusal = this.tooMuch(goal, byLabel);
    if (this.refusal) return this.view.host.requestUpdate();
    this.drawTo(goal);
    this.settings.set({ open: null });
  }

  reset(): void {
    this.restart(0);
    this.settings.set({ open: null });
  }

  /** The file lists the samples on show, or as many as a spreadsheet can open. */
  get listable(): number {
    return Math.min(this.count, MOST_ROWS);
  }

  async *lines(values: SamplesValues, signal: AbortSignal): AsyncGenerator<Lines> {
    let headings;
    for await (const rows of sampleRows({ pool: this.view.workers, signal }, values)) {
      if (headings) yield linesOf(rows, headings);
      headings = headings ? [] : rows;
    }
  }

  followLink(): void {
    this.restart(0);
    const problem = this.tooMuch(this.values.samples, ({ name }) => name);
    if (problem) {
      this.settings.linkProblems.push(
        i18n._('In this link, {problem} The default is used instead.', { problem }),
      );
      this.settings.wipe({ ...this.values, samples: 1 });
    }
    this.drawTo(this.values.samples);
  }

  changed(): void {
    if (this.keyNow() === this.key) return;
    const coups = this.sizes.reduce((sum, size) => sum + dealtFor(size), 0);
    this.restart(Math.min(this.values.samples, Math.max(1, Math.floor(COUPS_TO_REDRAW / coups))));
  }

  /** The link opens on what is on the screen. */
  update(): void {
    const samples = this.drawing.running ? this.goal : this.count;
    if (samples !== this.values.samples) this.settings.set({ samples });
  }

  private keyNow(): string {
    const { game, statistic } = samplingOf(this.values);
    return JSON.stringify([game, statistic, this.sizes, this.values.seed]);
  }

  private tooMuch(samples: number, nameOf: Naming): string | undefined {
    const size = Math.max(...this.sizes);
    const setting = samplesViewSchema.settings[size === this.values.size ? 'size' : 'compare'];
    return tooMuchWork({ samples, size }, setting)?.message(nameOf);
  }

  private restart(goal: number): void {
    const sampling = samplingOf(this.values);
    this.key = this.keyNow();
    this.heaps = this.sizes.map((size) => ({ ...sampling, size, samples: noSamples() }));
    this.refusal = undefined;
    this.drawTo(goal);
  }

  private drawTo(goal: number): void {
    const { heaps } = this;
    const pool = this.view.workers;
    const { seed } = this.values;
    const [{ samples: drawn }] = heaps;
    const round = pool.size * Math.ceil(COUPS_PER_ROUND / dealtFor(Math.max(...this.sizes)));
    this.goal = goal;
    if (goal === drawn.count) return this.drawing.reset();
    this.drawing.start(
      async ({ signal, report }) => {
        while (drawn.count < goal) {
          const last = Math.min(goal, drawn.count + round);
          const range = { first: drawn.count + 1, last, lastListed: LISTED_SAMPLES };
          const more = await Promise.all(
            heaps.map((heap) => drawRange({ pool, seed, signal }, heap, range)),
          );
          signal.throwIfAborted();
          heaps.forEach(({ samples }, index) => addSamples(samples, more[index]));
          report(last, goal);
        }
      },
      goal,
      drawn.count,
    );
  }
}
