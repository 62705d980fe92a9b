import type { Sampling } from '../../../src/samples/blocks.ts';
import {
  boundaryAt,
  boundaryValue,
  draggedBoundary,
  matchOf,
  written,
} from '../../../src/samples/boundary.ts';
import type { Exact } from '../../../src/samples/exact.ts';
import { intervalsBy, isWinOrLose } from '../../../src/samples/intervals.ts';
import type { SamplingJobs } from '../../../src/samples/jobs.ts';
import { ANY_CHANCE } from '../../../src/samples/kinds/chance.ts';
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
import {
  isChanged,
  offerOf,
  PLAIN_STATISTICS,
  sampledShoeSettings,
  sampleSettings,
  standardGame,
} from '../../../src/samples/settings.ts';
import { momentsOf } from '../../../src/samples/shape.ts';
import { type StatisticOffer, usualRange } from '../../../src/samples/statistic.ts';
import { betSettings } from '../../../src/settings/bets.ts';
import type { Interval } from '../../../src/stats/normal.ts';
import type { TypedNumber } from '../../../src/text/typed-numbers.ts';
import type { IntervalRow } from '../../kit/charts/intervals.ts';
import { Fold } from '../../kit/fold.ts';
import { type Host, Model, type Recipe } from '../../kit/model.ts';
import { only, without } from '../../kit/recipe.ts';
import { Tabs } from '../../kit/tab-table.ts';
import type { WorkerEntry, Workers } from '../../kit/workers.ts';
import { FitModel } from './fit-model.ts';
import { type Heap, SampleRun } from './draw-model.ts';
import { type SamplesValues, samplesViewSchema } from './settings.ts';

export type TailMode = 'none' | 'least' | 'most' | 'two';

/** `compared` is for the size that is kept on the chart. */
export interface SamplingTheory extends Known {
  compared?: Exact;
}

const INTERVALS_SHOWN = 100;
/** The field for a chance starts on this. */
const EXAMPLE_CHANCE = '0.3';
/** One figure, as in 0.6, is too few to be a rounding of some count. */
const FIGURES_OF_A_ROUNDING = 2;

/** Samples of a statistic that the reader chooses, and what theory says of them. */
export class SamplesModel extends Model<SamplesValues> {
  readonly workers: Workers<SamplingJobs>;
  readonly draw: SampleRun = new SampleRun(this);
  readonly fit: FitModel = new FitModel(this);
  override readonly tabs: Tabs<SamplesValues, 'tab'> = new Tabs(this.settings, 'tab', {
    samples: { recipe: (all) => this.samplesRecipe(all) },
    intervals: { recipe: (all) => this.samplesRecipe(all) },
    fit: { model: this.fit, recipe: (all) => this.fitRecipe(all) },
  });
  readonly saving = this.job();
  /** The open sample's cards make a long table. */
  readonly cards = new Fold(this.host);
  private readonly opening = this.job<OpenedSample & { heap: Heap }>();
  private readonly working = this.job<SamplingTheory>();

  constructor(host: Host, Entry: WorkerEntry) {
    super(host, 'samples', samplesViewSchema);
    this.workers = this.startWorkers(Entry);
  }

  /** What is measured. */
  get offer(): StatisticOffer {
    return offerOf(this.values);
  }

  /** Whether cards have any part in the open tab. */
  get usesShoe(): boolean {
    return this.tabs.open === 'fit'
      ? this.fit.hypothesis === 'shoe'
      : this.offer.needs !== 'chance';
  }

  get theory(): SamplingTheory | undefined {
    return this.session.reveal(this.working.value);
  }

  /** Whether theory is on its way, and not hidden. */
  get awaitsTheory(): boolean {
    return this.session.reveal(this.working.running) ?? false;
  }

  /** While the next is on its way, the last one stays on show. */
  get sample(): OpenedSample | undefined {
    const { previous } = this.opening;
    const there = this.values.samples > 0 && !this.opensUndrawn;
    return there && previous?.heap === this.draw.heap ? previous : undefined;
  }

  /** Whether the sample that is asked for lies beyond those that are drawn, or being drawn. */
  get opensUndrawn(): boolean {
    return (this.values.open ?? 0) > this.values.samples;
  }

  /** A single sample has no spread. */
  momentsOf({ samples }: Heap): { mean?: number; sd?: number } {
    if (samples.count === 0) return {};
    const { mean, sd } = momentsOf(samples.counts);
    return samples.count > 1 ? { mean, sd } : { mean };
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
    const { heap } = this.draw;
    return readTail(this.values, heap, heap.samples, this.theory);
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
    const { heap } = this.draw;
    const own = this.momentsOf(heap).sd;
    const rule = intervalRule(this.values, heap, this.theory?.exact.sd ?? own ?? NaN);
    const known = rule && (isWinOrLose(rule.statistic) || !Number.isNaN(rule.sd));
    const intervalOf = known ? intervalsBy(rule) : () => null;
    return heap.samples.values
      .slice(0, INTERVALS_SHOWN)
      .map((value, index) => ({ label: String(index + 1), value, interval: intervalOf(value) }));
  }

  /** A boundary belongs to its statistic, so it goes with it. */
  measure(of: string): void {
    const chance = of === ANY_CHANCE ? written(EXAMPLE_CHANCE) : null;
    this.settings.set({ of, chance, atLeast: null, atMost: null });
  }

  /** A new tail starts at the open sample, and so gives that sample's p-value. */
  shade(mode: TailMode, at?: number): void {
    const boundary = mode === 'none' ? null : this.boundaryFrom(at);
    const lower = mode === 'most' || (mode === 'two' && this.values.atMost !== null);
    this.settings.set({
      atLeast: lower ? null : boundary,
      atMost: lower ? boundary : null,
      twoTails: mode === 'two',
    });
  }

  protected override opened(): void {
    this.draw.openLink();
  }

  protected override changed(previous: SamplesValues): void {
    this.draw.followSettings();
    for (const key of ['atLeast', 'atMost'] as const) {
      if (this.values[key]?.plain !== previous[key]?.plain) this.snap(key);
    }
  }

  protected override update(): void {
    if (!this.session.offers('bets') && this.offer.needs === 'bets') {
      this.measure(PLAIN_STATISTICS[0]);
    }
    this.draw.link();
    if (this.fit.shown) return;
    this.needTheory();
    this.needSample();
  }

  private boundaryFrom(dragged?: number): TypedNumber {
    const { low, high } = this.range;
    const { heap } = this.draw;
    if (dragged !== undefined) return draggedBoundary(heap, dragged, high - low);
    const { sample, values } = this;
    const start = sample
      ? boundaryAt(heap, sample.value)
      : draggedBoundary(heap, (low + high) / 2, high - low);
    return values.atLeast ?? values.atMost ?? start;
  }

  /** 53% of 30 is typed for 16/30. A link would take it as it stands, so the field is rewritten. */
  private snap(key: 'atLeast' | 'atMost'): void {
    const typed = this.values[key];
    if (!typed || typed.significant < FIGURES_OF_A_ROUNDING) return;
    const { heap } = this.draw;
    const meant = matchOf(heap, typed);
    if (meant !== undefined && meant !== boundaryValue(heap, typed)) {
      this.settings.set({ [key]: boundaryAt(heap, meant) });
    }
  }

  private samplesRecipe(all: Recipe): Recipe {
    const { counts, chances } = sampleSettings;
    const idle = { chance: sampledShoeSettings, shoe: betSettings, bets: {} }[this.offer.needs];
    return without({ ...all, samples: this.draw.count }, { ...idle, counts, chances });
  }

  private fitRecipe(all: Recipe): Recipe {
    const { counts, chances, seed, decks, remove, drawing } = sampleSettings;
    return only(all, { counts, chances, seed, ...(this.usesShoe && { decks, remove, drawing }) });
  }

  private needTheory(): void {
    const { values } = this;
    const { heaps, sizes } = this.draw;
    const { game, statistic, size } = heaps[0];
    const kept = heaps.at(1);
    this.working.need({ game, statistic, sizes }, async ({ signal }) => {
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
    const { heap, count } = this.draw;
    const { open, samples, seed } = this.values;
    const number = open ?? samples;
    if (number === 0 || number > count) return;
    const { game, statistic, size } = heap;
    const block = { game, statistic, size, number, seed };
    // The same sample in a new heap is opened again, so that it is known to belong there.
    if (this.opening.value && this.opening.value.heap !== heap) this.opening.reset();
    this.opening.need(block, async ({ signal }) => ({
      ...(await this.workers.run('openSample', block, signal)),
      heap,
    }));
  }
}
