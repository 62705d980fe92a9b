import type { Game } from '../../src/rules/game.ts';
import { randomSeed } from '../../src/rules/seed.ts';
import { emptyTally, type Tally } from '../../src/rules/tally.ts';
import { MAX_COUPS, type Pace } from '../../src/settings/run.ts';
import { advanceAtPace, secondsLeft } from '../../src/simulation/pace.ts';
import { Run, type RunPool } from '../../src/simulation/run.ts';
import type { JobState } from './job.ts';
import { Model } from './model.ts';
import type { WorkerOptions } from './workers.ts';

const LIKELY_COUPS_A_SECOND = 2e8;
const NO_COUPS = emptyTally();

export interface RunValues extends WorkerOptions {
  seed: string;
  coups: number;
  pace: Pace;
  /** Where the run waits, or null if it goes on to its end. */
  at: number | null;
}

/** A model with a run of coups that can be watched, stepped, paused, and linked to where it waits. */
export abstract class RunModel<V extends RunValues> extends Model<V> {
  readonly dealing = this.job();
  abstract readonly workers: RunPool & { configure(options: WorkerOptions): void };
  /** Absent until something is dealt. */
  protected run?: Run;
  /** What the latest dealing is for. `byHand` is a step or a few, after which the run waits. */
  private goal = { coups: 0, pace: 'max' as Pace, byHand: false };
  /** Until something happens, the address is left as it was opened. */
  private untouched = true;

  protected abstract gameToDeal(signal: AbortSignal): Game | Promise<Game>;

  get tally(): Tally {
    return this.run?.tally ?? NO_COUPS;
  }

  /** The checkpoints so far, and the latest tally. */
  get tallies(): Tally[] {
    const { run, tally } = this;
    return run && tally.coups > 0
      ? [...run.checkpoints.filter(({ coups }) => coups < tally.coups), tally]
      : [];
  }

  /** A step or a few leave it paused. */
  get state(): JobState {
    if (this.dealing.running && !this.goal.byHand) return 'running';
    if (this.tally.coups >= this.values.coups) return 'done';
    return this.tally.coups > 0 ? 'paused' : 'idle';
  }

  get secondsLeft(): number | undefined {
    const { rate } = this.dealing.speed;
    if (!rate) return undefined;
    const fullSpeed = this.heldBack ? Math.max(rate, LIKELY_COUPS_A_SECOND) : rate;
    return secondsLeft(this.tally.coups, this.goal.coups, this.goal.pace, fullSpeed);
  }

  start(): void {
    const { coups, pace } = this.values;
    if (pace === 'step') this.add(1);
    else this.advance({ coups, pace, byHand: false });
  }

  /** Deals so many more at once, beyond the number asked for if need be. Quick presses add up. */
  add(more: number): void {
    const from = this.dealing.running && this.goal.byHand ? this.goal.coups : this.tally.coups;
    const coups = Math.min(from + more, MAX_COUPS);
    this.advance({ coups, pace: 'max', byHand: true });
    if (coups > this.values.coups) this.settings.set({ coups } as Partial<V>);
  }

  extendTenfold(): void {
    this.settings.set({ coups: Math.min(10 * this.values.coups, MAX_COUPS) } as Partial<V>);
    this.start();
  }

  reset(): void {
    this.run = undefined;
    this.dealing.reset();
    this.host.requestUpdate();
  }

  runAgain(): void {
    this.runWith({ seed: randomSeed() } as Partial<V>);
  }

  /** Starts afresh with some settings changed. */
  runWith(changes: Partial<V>): void {
    this.settings.set(changes);
    this.reset();
    this.start();
  }

  /** While the clock holds a watched run back, its count is under three seconds' worth of its rate. */
  protected get heldBack(): boolean {
    const { coups } = this.tally;
    return this.goal.pace === 'watch' && coups < Math.max(1000, 3 * (this.dealing.speed.rate ?? 0));
  }

  /** For `opened`. A link starts a run only if it names its length, or where it waits. */
  protected openRun(named: ReadonlySet<string>): void {
    const { at } = this.values;
    this.workers.configure(this.values);
    this.reset();
    this.untouched = true;
    if (named.has('at') && at) this.add(at);
    else if (named.has('coups') && at === null) this.start();
  }

  /** For `changed`. Only other cards, or fewer coups than are dealt, cost the run. */
  protected followSettings(previous: V, otherGame: boolean): void {
    const { values } = this;
    const running = this.state === 'running';
    const differs = (...keys: (keyof V)[]): boolean =>
      keys.some((key) => values[key] !== previous[key]);
    this.untouched = false;
    this.workers.configure(values);
    if (otherGame || differs('seed') || values.coups < this.tally.coups) this.reset();
    else if (running && values.pace === 'step') this.dealing.pause();
    else if (running && differs('workers', 'engine', 'pace', 'coups')) this.start();
  }

  /** For `update`. The link opens on what is on the screen: a run that waits says where. */
  protected linkRun(): void {
    const { state, goal, dealing, tally, values } = this;
    const toTheEnd = state === 'running' || (state === 'done' && values.pace !== 'step');
    const at = toTheEnd ? null : dealing.running ? goal.coups : tally.coups;
    if (at !== values.at && !this.untouched) this.settings.set({ at } as Partial<V>);
  }

  private advance(goal: typeof this.goal): void {
    this.goal = goal;
    this.untouched = false;
    this.dealing.start(
      async ({ signal, report }) => {
        const run = this.run ?? (await this.newRun(signal));
        run.options.onProgress = () => report(run.tally.coups, goal.coups);
        await advanceAtPace(run, goal.coups, goal.pace, signal);
      },
      goal.coups,
      this.tally.coups,
    );
  }

  private async newRun(signal: AbortSignal): Promise<Run> {
    const game = await this.gameToDeal(signal);
    signal.throwIfAborted();
    return (this.run = new Run(this.workers, { game, seed: this.values.seed, keepPath: true }));
  }
}
