import type { Sampling } from '../../../src/samples/blocks.ts';
import type { Exact } from '../../../src/samples/exact.ts';
import { intervalsBy, isWinOrLose } from '../../../src/samples/intervals.ts';
import type { SamplingJobs } from '../../../src/samples/jobs.ts';
import type { OpenedSample } from '../../../src/samples/opened.ts';
import {
  type CoverageReading,
  intervalRule,
  type Known,
  normalArea,
  readCoverage,
  readTail,
  type TailReading,
} from '../../../src/samples/reading.ts';
import { isChanged } from '../../../src/samples/report.ts';
import { PLAIN_STATISTICS, sampleSettings, standardGame } from '../../../src/samples/settings.ts';
import { momentsOf } from '../../../src/samples/shape.ts';
import { roundBoundary, usualRange } from '../../../src/samples/statistic.ts';
import { betSettings } from '../../../src/settings/bets.ts';
import type { Interval } from '../../../src/stats/normal.ts';
import type { IntervalRow } from '../../kit/charts/intervals.ts';
import { Fold } from '../../kit/fold.ts';
import { type Host, Model, type Recipe } from '../../kit/model.ts';
import { without } from '../../kit/recipe.ts';
import type { WorkerEntry, Workers } from '../../kit/workers.ts';
import { DrawModel, type Heap } from './draw-model.ts';
import { FitModel } from './fit-model.ts';
import { type SamplesValues, samplesViewSchema } from './settings.ts';

export type TailMode = 'none' | 'least' | 'most' | 'two';

/** `compared` is for the size that is kept on the chart. */
export interface Theory extends Known {
  compared?: Exact;
}

const INTERVALS_SHOWN = 100;

/** Samples of a statistic that the reader chooses, and what theory says of them. */
export class SamplesModel extends Model<SamplesValues> {
  readonly workers: Workers<SamplingJobs>;
  readonly draw = new DrawModel(this);
  readonly fit = new FitModel(this);
  /** The open sample's cards make a long table. */
  readonly cards = new Fold(this.host);
  private readonly opening = this.job<OpenedSample & { key: string }>();
  private readonly working = this.job<Theory>();

  constructor(host: Host, Entry: WorkerEntry) {
    super(host, 'samples', samplesViewSchema);
    this.workers = this.startWorkers(Entry);
  }

  get theory(): Theory | undefined {
    return this.session.reveal(this.working.value);
  }

  /** Whether theory is on its way, and not hidden. */
  get awaitsTheory(): boolean {
    return this.session.reveal(this.working.running) ?? false;
  }

  /** While the next is on its way, the last one stays on show. */
  get sample(): OpenedSample | undefined {
    const { previous } = this.opening;
    return this.openNumber > 0 && previous?.key === this.draw.key ? previous : undefined;
  }

  momentsOf({ samples }: Heap): { mean: number; sd: number } | undefined {
    return samples.count > 0 ? momentsOf(samples.counts) : undefined;
  }

  /** The axis covers at least this. Without theory it gives no exact value away. */
  get range(): Interval {
    const { heap, sizes } = this.draw;
    const size = Math.min(...sizes);
    const { exact, compared } = this.theory ?? {};
    const widest = size < heap.size ? compared : exact;
    return usualRange(heap.statistic, size, widest, heap.samples.values.at(0));
  }

  get tailMode(): TailMode {
    const { atLeast, atMost, twoTails } = this.values;
    if (atLeast === null && atMost === null) return 'none';
    return twoTails ? 'two' : atLeast === null ? 'most' : 'least';
  }

  get tail(): TailReading | null {
    return readTail(this.values, this.draw.heap.samples, this.theory);
  }

  /** The tail's area under the normal curve, while that is drawn. */
  get normalTail(): number | undefined {
    const { tail, theory } = this;
    return tail && theory && this.values.normal ? normalArea(tail, theory.exact) : undefined;
  }

  get coverage(): CoverageReading | null {
    const { theory, values } = this;
    const { heap } = this.draw;
    return theory ? readCoverage(values, heap, heap.samples, theory.exact) : null;
  }

  /** The first samples, each with its interval. Without theory their own spread stands in. */
  get intervals(): IntervalRow[] {
    const { heap, count } = this.draw;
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
    const all = { ...super.recipe, samples: this.draw.count };
    const recipe = tab === 'fit' ? without(all, { of, size, samples }) : without(all, { counts });
    return this.session.offers('bets') ? recipe : without(recipe, betSettings);
  }

  /** A boundary belongs to its statistic, so it goes with it. */
  measure(of: string): void {
    this.settings.set({ of, atLeast: null, atMost: null });
  }

  /** A new tail starts at the open sample, and so gives that sample's p-value. */
  shade(mode: TailMode, at?: number): void {
    const { low, high } = this.range;
    const { atLeast, atMost } = this.values;
    const { statistic, size } = this.draw.heap;
    const round = (value: number): number => roundBoundary(statistic, size, value, high - low);
    const start = at === undefined ? (atLeast ?? atMost ?? this.sample?.value) : round(at);
    const boundary = mode === 'none' ? null : (start ?? round((low + high) / 2));
    const lower = mode === 'most' || (mode === 'two' && atMost !== null);
    this.settings.set({
      atLeast: lower ? null : boundary,
      atMost: lower ? boundary : null,
      twoTails: mode === 'two',
    });
  }

  protected override opened(): void {
    this.fit.followLink();
    this.draw.followLink();
  }

  protected override changed(previous: SamplesValues): void {
    // Refused text on a tab that is closed could be neither seen nor mended.
    if (previous.tab !== this.values.tab) {
      this.settings.wipe();
      this.fit.followLink();
    }
    this.draw.changed();
  }

  protected override update(): void {
    if (!this.session.offers('bets') && !PLAIN_STATISTICS.includes(this.values.of)) {
      this.measure(PLAIN_STATISTICS[0]);
    }
    this.draw.update();
    if (this.values.tab === 'fit') return this.fit.update();
    this.needTheory();
    this.needSample();
  }

  private get openNumber(): number {
    return this.values.open ?? this.values.samples;
  }

  private needTheory(): void {
    const { values, heaps, sizes } = this.draw;
    const { game, statistic, size } = heaps[0];
    const kept = heaps.at(1);
    this.working.need([game, statistic, sizes], async ({ signal }) => {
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
    const { key, heap } = this.draw;
    const number = this.openNumber;
    const { game, statistic, size } = heap;
    const block = { game, statistic, size, number, seed: this.values.seed };
    if (number === 0) return;
    this.opening.need([key, number], async ({ signal }) => ({
      ...(await this.workers.run('openSample', block, signal)),
      key,
    }));
  }
}
