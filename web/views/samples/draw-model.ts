import { dealtFor, type Samples, type Sampling } from '../../../src/samples/blocks.ts';
import { addSamples, drawRange, LISTED_SAMPLES, noSamples } from '../../../src/samples/draw.ts';
import type { SamplingJobs } from '../../../src/samples/jobs.ts';
import { sampleRows } from '../../../src/samples/report.ts';
import { mostSamples, samplingOf, tooMuchWork } from '../../../src/samples/settings.ts';
import type { Naming } from '../../../src/settings/schema.ts';
import { i18n } from '../../../src/text/i18n.ts';
import { count } from '../../../src/text/numbers.ts';
import { byLabel } from '../../kit/form.ts';
import { LinkedRun } from '../../kit/linked-run.ts';
import { type Lines, linesOf } from '../../kit/long-csv.ts';
import type { Model } from '../../kit/model.ts';
import type { Workers } from '../../kit/workers.ts';
import { type SamplesValues, samplesViewSchema, sizeLabel } from './settings.ts';

/** The samples of one size. */
export interface Heap extends Sampling {
  samples: Samples;
}

/** Both sizes grow together, by about so many coups for each worker. */
const COUPS_PER_ROUND = 8e6;

type View = Model<SamplesValues> & { readonly workers: Workers<SamplingJobs> };

/** The samples that have been drawn, and the drawing of more. */
export class SampleRun extends LinkedRun<SamplesValues> {
  /** The size being tried, and then the one that is kept, if there is another. */
  heaps: Heap[] = [];
  /** Why the latest request for more samples was refused. */
  refusal?: string;
  /** Says so, if a change of settings left fewer samples than there were. */
  shortfall?: string;

  constructor(protected override readonly view: View) {
    super(view, { waitsAt: 'samples' });
  }

  get heap(): Heap {
    return this.heaps[0];
  }

  get count(): number {
    return this.heaps.at(0)?.samples.count ?? 0;
  }

  get sizes(): number[] {
    const { size, compare } = this.values;
    return compare === null || compare === size ? [size] : [size, compare];
  }

  /** Draws so many more. Quick presses add up. */
  add(more: number): void {
    const goal = this.after(more);
    this.shortfall = undefined;
    this.refusal = this.tooMuch(goal, byLabel);
    if (this.refusal) return this.view.host.requestUpdate();
    this.goTo(goal);
    this.view.settings.set({ open: null });
  }

  empty(): void {
    this.reset();
    this.view.settings.set({ open: null });
  }

  /** The CSV of some samples, drawn again a block at a time. */
  async *lines(values: SamplesValues, signal: AbortSignal): AsyncGenerator<Lines> {
    let headings;
    for await (const rows of sampleRows({ pool: this.view.workers, signal }, values)) {
      if (headings) yield linesOf(rows, headings);
      headings = headings ? [] : rows;
    }
  }

  openLink(): void {
    const { settings } = this.view;
    const problem = this.tooMuch(this.values.samples, ({ name }) => name);
    if (problem) {
      settings.linkProblems.push(
        i18n._('In this link, {problem} The default is used instead.', { problem }),
      );
      settings.wipe({ ...this.values, samples: 1 });
    }
    this.open(true);
  }

  /** New settings draw as many samples as there were, or else as many as they allow. */
  followSettings(): void {
    const wanted = this.values.samples;
    if (!this.follow() || wanted === 0) return;
    const most = mostSamples(this.largest);
    this.goTo(Math.min(wanted, most));
    if (wanted <= most) return;
    this.shortfall = i18n._(
      'These settings allow {most} samples at most, so there are now fewer than your {before}.',
      { most: count(most), before: count(wanted) },
    );
  }

  protected get inputs(): unknown {
    const { game, statistic } = samplingOf(this.values);
    return { game, statistic, sizes: this.sizes, seed: this.values.seed };
  }

  protected get momentsWorth(): number {
    return COUPS_PER_ROUND / dealtFor(this.values.size);
  }

  protected clear(): void {
    const sampling = samplingOf(this.values);
    this.heaps = this.sizes.map((size) => ({ ...sampling, size, samples: noSamples() }));
    this.refusal = this.shortfall = undefined;
  }

  protected async advance(
    goal: number,
    signal: AbortSignal,
    progressed: () => void,
  ): Promise<void> {
    const { heaps } = this;
    const bench = { pool: this.view.workers, seed: this.values.seed, signal };
    const round = bench.pool.size * Math.ceil(COUPS_PER_ROUND / dealtFor(Math.max(...this.sizes)));
    while (this.count < goal) {
      const last = Math.min(goal, this.count + round);
      const range = { first: this.count + 1, last, lastListed: LISTED_SAMPLES };
      const more = await Promise.all(
        heaps.map(({ game, statistic, size }) =>
          drawRange(bench, { game, statistic, size }, range),
        ),
      );
      signal.throwIfAborted();
      heaps.forEach(({ samples }, index) => addSamples(samples, more[index]));
      progressed();
    }
  }

  private get largest(): Sampling {
    return { ...samplingOf(this.values), size: Math.max(...this.sizes) };
  }

  private tooMuch(samples: number, nameOf: Naming): string | undefined {
    const { largest, values } = this;
    const { size, compare } = samplesViewSchema.settings;
    const setting = largest.size === values.size ? { ...size, label: sizeLabel(values) } : compare;
    return tooMuchWork(largest, samples, setting)?.message(nameOf);
  }
}
