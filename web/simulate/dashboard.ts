import type { ReactiveControllerHost } from 'lit';
import type { Game } from '../../src/rules/game.ts';
import { randomSeed } from '../../src/rules/seed.ts';
import { emptyTally, type Tally } from '../../src/rules/tally.ts';
import { MAX_COUPS } from '../../src/settings/run.ts';
import { variantGame } from '../../src/settings/variant.ts';
import type { SimulationJobs } from '../../src/simulation/jobs.ts';
import { theoryFor } from '../../src/simulation/reports.ts';
import { Run, type RunPool } from '../../src/simulation/run.ts';
import type { Theory } from '../../src/simulation/theory.ts';
import { ClassSession } from '../shared/class-session.ts';
import { LinkedSettings } from '../shared/linked-settings.ts';
import { RunController } from '../shared/run-controller.ts';
import { Workers } from '../shared/workers.ts';
import { dashboardSchema, type DashboardValues } from './settings.ts';
import DashboardWorker from './worker.ts?worker&inline';

/** Older paths than these are dropped, so that memory and drawing stay bounded. */
const MOST_EARLIER_RUNS = 12;
const NOTHING_DEALT = emptyTally();

/** The dashboard's state, and what its controls do. */
export class Dashboard {
  readonly workers: Workers<SimulationJobs>;
  readonly runner: RunController<Run>;
  readonly settings: LinkedSettings<DashboardValues>;
  readonly session: ClassSession;
  game!: Game;
  theory!: Theory;
  /** The paths that "Run again" left behind. */
  earlier: readonly (readonly Tally[])[] = [];
  /** Whether the latest coups were dealt a few at a time, so that the charts should stay close. */
  byHand = false;

  constructor(host: ReactiveControllerHost & HTMLElement) {
    this.workers = new Workers(host, DashboardWorker);
    this.session = new ClassSession(host);
    this.runner = new RunController(host, (work) => this.workers.attempt(work));
    this.settings = new LinkedSettings(host, 'simulate', dashboardSchema, {
      opened: (named) => {
        this.prepare();
        this.reset();
        if (named.has('coups')) this.start();
        else this.workers.pool.warm();
      },
      changed: (previous) => this.adapt(previous),
    });
  }

  get values(): DashboardValues {
    return this.settings.values;
  }

  get exactHidden(): boolean {
    return this.session.exactHidden;
  }

  /** The tally that the charts and tables show. */
  get tally(): Tally {
    return this.runner.shown ?? NOTHING_DEALT;
  }

  /** The checkpoints up to that tally, and the tally itself. */
  get path(): Tally[] {
    const { tally } = this;
    const passed = this.runner.run?.checkpoints.filter(({ coups }) => coups < tally.coups) ?? [];
    return tally.coups > 0 ? [...passed, tally] : [];
  }

  /** Whether it is dealing on by itself, and not just finishing a step. */
  get running(): boolean {
    return this.runner.goal !== undefined && !this.byHand;
  }

  get finished(): boolean {
    return this.runner.coups >= this.values.coups;
  }

  start(): void {
    if (this.values.pace === 'step') return this.add(1);
    if (!this.settings.confirm()) return;
    this.byHand = false;
    this.runner.advance(this.values.coups, this.values.pace);
    this.settings.writeLink();
  }

  /** Deals so many more at once, beyond the number asked for if need be. Quick presses add up. */
  add(more: number): void {
    if (!this.settings.confirm()) return;
    const from = (this.byHand ? this.runner.goal?.coups : undefined) ?? this.runner.coups;
    const coups = Math.min(from + more, MAX_COUPS);
    this.byHand = true;
    this.settings.set({ coups: Math.max(coups, this.values.coups) });
    this.runner.advance(coups, 'max');
  }

  extendTenfold(): void {
    if (!this.settings.confirm()) return;
    this.settings.set({ coups: Math.min(10 * this.values.coups, MAX_COUPS) });
    this.start();
  }

  reset(): void {
    this.earlier = [];
    this.newRun();
  }

  runAgain(): void {
    if (!this.settings.confirm()) return;
    this.runner.pause();
    const earlier = [...this.earlier, this.path].filter((path) => path.length > 0);
    this.settings.set({ seed: randomSeed() });
    this.earlier = earlier.slice(-MOST_EARLIER_RUNS);
    this.start();
  }

  /** Starts afresh with some settings changed. */
  runWith(changes: Partial<DashboardValues>): void {
    this.settings.set(changes);
    this.reset();
    this.start();
  }

  private prepare(): void {
    this.game = variantGame(this.values);
    this.theory = theoryFor(this.values);
    this.workers.configure(this.values);
  }

  private newRun(): void {
    // The run asks for the pool each time, since a change of workers or engine replaces it.
    const pool: RunPool = {
      run: (...task) => this.workers.pool.run(...task),
      inOrder: (...tasks) => this.workers.pool.inOrder(...tasks),
    };
    const { game, values, runner } = this;
    this.byHand = false;
    runner.use(
      new Run(pool, { game, seed: values.seed, keepPath: true, onProgress: runner.progressed }),
    );
  }

  /** Only other cards, or fewer coups than are dealt, cost the run. New payouts need no rerun. */
  private adapt(previous: DashboardValues): void {
    const { values, running } = this;
    const differs = (...keys: (keyof DashboardValues)[]): boolean =>
      keys.some((key) => values[key] !== previous[key]);
    const otherGame = JSON.stringify(variantGame(values)) !== JSON.stringify(this.game);
    const otherWorkers = differs('workers', 'engine');
    if (otherGame || otherWorkers || differs('commission', 'tiePays', 'customBet', 'betName'))
      this.prepare();
    if (otherGame || differs('seed')) this.reset();
    else if (values.coups < this.runner.coups) this.newRun();
    else if (running && values.pace === 'step') this.runner.pause();
    else if (running && (otherWorkers || differs('pace', 'coups'))) {
      this.runner.advance(values.coups, values.pace);
    }
  }
}
