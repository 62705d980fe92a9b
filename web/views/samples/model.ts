import { dealtFor, type Samples, type Sampling } from '../../../src/samples/blocks.ts';
import { addSamples, LISTED_SAMPLES, noSamples, drawRange } from '../../../src/samples/draw.ts';
import type { Exact } from '../../../src/samples/exact.ts';
import { intervalsBy, isWinOrLose } from '../../../src/samples/intervals.ts';
import type { SamplingJobs } from '../../../src/samples/jobs.ts';
import type { OpenedSample } from '../../../src/samples/opened.ts';
import {
  type CoverageReading,
  intervalRule,
  type Known,
  readCoverage,
  readTail,
  type TailReading,
} from '../../../src/samples/reading.ts';
import { isChanged, sampleRows } from '../../../src/samples/report.ts';
import {
  PLAIN_STATISTICS,
  sampleSettings,
  samplingOf,
  standardGame,
  tooMuchWork,
} from '../../../src/samples/settings.ts';
import { momentsOf } from '../../../src/samples/shape.ts';
import { roundBoundary, usualRange } from '../../../src/samples/statistic.ts';
import { betSettings } from '../../../src/settings/bets.ts';
import type { Naming } from '../../../src/settings/schema.ts';
import type { Interval } from '../../../src/stats/normal.ts';
import { i18n } from '../../../src/text/i18n.ts';
import type { IntervalRow } from '../../kit/charts/intervals.ts';
import { type Lines, linesOf, MOST_ROWS } from '../../kit/long-csv.ts';
import { type Host, Model, type Recipe } from '../../kit/model.ts';
import type { WorkerEntry, Workers } from '../../kit/workers.ts';
import { FitModel } from './fit-model.ts';
import { type SamplesValues, samplesViewSchema } from './settings.ts';

export type TailMode = 'none' | 'least' | 'most' | 'two';

/** The samples of one size. */
export interface Heap extends Sampling {
  samples: Samples;
}

/** `compared` is for the size that is kept on the chart. */
export interface Theory extends Known {
  compared?: Exact;
}

/** A change of settings draws the samples again, but no more than take about a second. */
const COUPS_TO_REDRAW = 1e8;
/** Both sizes grow together, by about so many coups for each worker. */
const COUPS_PER_ROUND = 8e6;
const INTERVALS_SHOWN = 100;

/** Samples of a statistic that the reader chooses, and what theory says of them. */
export class SamplesModel extends Model<SamplesValues> {
  readonly workers: Workers<SamplingJobs>;
  readonly drawing = this.job();
  readonly saving = this.job();
  readonly opening = this.job<OpenedSample & { key: string }>();
  readonly fit: FitModel;
  /** The size being tried, and then the one that is kept, if there is another. */
  heaps: Heap[] = [];
  /** Why the latest request for more samples was refused. */
  refusal?: string;
  /** The open sample's cards make a long table, which is built only while it is unfolded. */
  cardsShown = false;
  private readonly working = this.job<Theory>();
  /** What the heaps are samples of. */
  private key = '';
  private goal = 0;

  constructor(host: Host, Entry: WorkerEntry) {
    super(host, 'samples', samplesViewSchema);
    this.workers = this.startWorkers(Entry);
    this.fit = new FitModel(host, this, this.job());
  }

  get theory(): Theory | undefined {
    return this.session.reveal(this.working.value);
  }

  /** Whether theory is on its way, and not hidden. */
  get awaitsTheory(): boolean {
    return this.session.reveal(this.working.running) ?? false;
  }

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

  /** While the next is on its way, the last one stays on show. */
  get sample(): OpenedSample | undefined {
    const { previous } = this.opening;
    return this.openNumber > 0 && previous?.key === this.key ? previous : undefined;
  }

  momentsOf({ samples }: Heap): { mean: number; sd: number } | undefined {
    return samples.count > 0 ? momentsOf(samples.counts) : undefined;
  }

  /** The axis covers at least this. Without theory it gives no exact value away. */
  get range(): Interval {
    const { statistic } = this.heap;
    const size = Math.min(...this.heaps.map((heap) => heap.size));
    const { exact, compared } = this.theory ?? {};
    const widest = size < this.heap.size ? compared : exact;
    return usualRange(statistic, size, widest, this.heap.samples.values.at(0));
  }

  get tailMode(): TailMode {
    const { atLeast, atMost, twoTails } = this.values;
    if (atLeast === null && atMost === null) return 'none';
    return twoTails ? 'two' : atLeast === null ? 'most' : 'least';
  }

  get tail(): TailReading | null {
    return readTail(this.values, this.heap.samples, this.theory);
  }

  get coverage(): CoverageReading | null {
    const { theory, heap, values } = this;
    return theory ? readCoverage(values, heap, heap.samples, theory.exact) : null;
  }

  /** The first samples, each with its interval. Without theory their own spread stands in. */
  get intervals(): IntervalRow[] {
    const { heap, count } = this;
    const own = count > 1 ? this.momentsOf(heap)?.sd : undefined;
    const rule = intervalRule(this.values, heap, this.theory?.exact.sd ?? own ?? NaN);
    const known = rule && (isWinOrLose(rule.statistic) || !Number.isNaN(rule.sd));
    const intervalOf = known ? intervalsBy(rule) : () => null;
    return heap.samples.values
      .slice(0, INTERVALS_SHOWN)
      .map((value, index) => ({ label: String(index + 1), value, interval: intervalOf(value) }));
  }

  override get recipe(): Recipe {
    const { tab } = this.values;
    const { of, size, samples, counts } = sampleSettings;
    const bets = this.session.offers('bets') ? [] : Object.values(betSettings);
    const unused = [...bets, ...(tab === 'fit' ? [of, size, samples] : [counts])];
    const all = Object.entries({ ...super.recipe, samples: this.count });
    return Object.fromEntries(
      all.filter(([name]) => !unused.some((setting) => setting.name === name)),
    );
  }

  /** Draws so many more. Quick presses add up. */
  add(more: number): void {
    const goal = (this.drawing.running ? this.goal : this.count) + more;
    this.refusal = this.tooMuch(goal, ({ label }) => i18n._('“{label}”', { label }));
    if (this.refusal) return this.host.requestUpdate();
    this.drawTo(goal);
    this.settings.set({ open: null });
  }

  reset(): void {
    this.restart(0);
    this.settings.set({ open: null });
  }

  showCards(shown: boolean): void {
    this.cardsShown = shown;
    this.host.requestUpdate();
  }

  /** A boundary belongs to its statistic, so it goes with it. */
  measure(of: string): void {
    this.settings.set({ of, atLeast: null, atMost: null });
  }

  /** A new tail starts at the open sample, and so gives that sample's p-value. */
  shade(mode: TailMode, at?: number): void {
    const { low, high } = this.range;
    const { atLeast, atMost } = this.values;
    const round = (value: number): number =>
      roundBoundary(this.heap.statistic, this.heap.size, value, high - low);
    const start = at === undefined ? (atLeast ?? atMost ?? this.sample?.value) : round(at);
    const boundary = mode === 'none' ? null : (start ?? round((low + high) / 2));
    const lower = mode === 'most' || (mode === 'two' && atMost !== null);
    this.settings.set({
      atLeast: lower ? null : boundary,
      atMost: lower ? boundary : null,
      twoTails: mode === 'two',
    });
  }

  /** The file lists the samples on show, or as many as a spreadsheet can open. */
  get listable(): number {
    return Math.min(this.count, MOST_ROWS);
  }

  async *lines(values: SamplesValues, signal: AbortSignal): AsyncGenerator<Lines> {
    let headings;
    for await (const rows of sampleRows({ pool: this.workers, signal }, values)) {
      if (headings) yield linesOf(rows, headings);
      headings = headings ? [] : rows;
    }
  }

  protected override opened(): void {
    this.fit.followLink();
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

  protected override changed(previous: SamplesValues): void {
    // Refused text on a tab that is closed could be neither seen nor mended.
    if (previous.tab !== this.values.tab) {
      this.settings.wipe();
      this.fit.followLink();
    }
    if (this.keyNow() === this.key) return;
    const coups = this.sizes.reduce((sum, size) => sum + dealtFor(size), 0);
    this.restart(Math.min(this.values.samples, Math.max(1, Math.floor(COUPS_TO_REDRAW / coups))));
  }

  protected override update(): void {
    if (!this.session.offers('bets') && !PLAIN_STATISTICS.includes(this.values.of)) {
      this.measure(PLAIN_STATISTICS[0]);
    }
    // The link opens on what is on the screen.
    const samples = this.drawing.running ? this.goal : this.count;
    if (samples !== this.values.samples) this.settings.set({ samples });
    if (this.values.tab === 'fit') return this.fit.update();
    this.needTheory();
    this.needSample();
  }

  private get sizes(): number[] {
    const { size, compare } = this.values;
    return compare === null || compare === size ? [size] : [size, compare];
  }

  private get openNumber(): number {
    return this.values.open ?? this.values.samples;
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
    const { heaps, workers: pool } = this;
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

  private needTheory(): void {
    const { values, heaps } = this;
    const [{ game, statistic, size }, kept] = [heaps[0], heaps.at(1)];
    this.working.need([game, statistic, this.sizes], async ({ signal }) => {
      const exactOf = (changes: Partial<Sampling>): Promise<Exact> =>
        this.workers.run('exactOf', { game, statistic, size, ...changes }, signal);
      const [exact, compared, standard] = await Promise.all([
        exactOf({}),
        kept && exactOf({ size: kept.size }),
        isChanged(values) ? exactOf({ game: standardGame(values) }) : undefined,
      ]);
      return { exact, compared, standard };
    });
  }

  private needSample(): void {
    const { key, openNumber: number } = this;
    const { game, statistic, size } = this.heap;
    const block = { game, statistic, size, number, seed: this.values.seed };
    if (number === 0) return;
    this.opening.need([key, number], async ({ signal }) => ({
      ...(await this.workers.run('openSample', block, signal)),
      key,
    }));
  }
}
