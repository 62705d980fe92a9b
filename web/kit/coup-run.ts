import type { Game } from '../../src/rules/game.ts';
import { randomSeed } from '../../src/rules/seed.ts';
import { emptyTally, type Tally } from '../../src/rules/tally.ts';
import { MAX_COUPS, type Pace } from '../../src/settings/run.ts';
import { advanceAtPace, secondsLeft } from '../../src/simulation/pace.ts';
import { Run, type RunPool } from '../../src/simulation/run.ts';
import { LinkedRun } from './linked-run.ts';
import type { Model } from './model.ts';
import type { WorkerOptions } from './workers.ts';

const LIKELY_COUPS_A_SECOND = 2e8;
const COUPS_IN_A_MOMENT = 1e5;
/** While the clock holds a watched run back, its count is under this, or under 3 s at its rate. */
const HELD_BACK = { coups: 1000, seconds: 3 };
const NO_COUPS = emptyTally();

export interface RunValues extends WorkerOptions {
  seed: string;
  coups: number;
  pace: Pace;
  /** Where the run waits, or null if it goes on to its end. */
  at: number | null;
}

/** What a run of coups needs to know of its game. */
export interface Dealer {
  /** What decides the coups beside the seed, as plain data. */
  rules(): unknown;
  game(signal: AbortSignal): Game | Promise<Game>;
  /** The run has passed some more checkpoints. */
  passed?(): void;
  /** The run was thrown away. */
  cleared?(): void;
}

type View<V> = Pick<Model<V>, 'settings' | 'host' | 'job'> & {
  readonly workers: RunPool & { configure(options: WorkerOptions): void };
};

/** A run of coups, which can also be watched or stepped. */
export class CoupRun<V extends RunValues> extends LinkedRun<V> {
  /** Absent until something is dealt. */
  private dealt?: Run;
  /** The settings that the latest work was started with. */
  private started?: Pick<V, 'pace' | 'workers' | 'engine'>;

  constructor(
    protected override readonly view: View<V>,
    private readonly dealer: Dealer,
  ) {
    super(view, { waitsAt: 'at', endsAt: 'coups' });
  }

  get count(): number {
    return this.tally.coups;
  }

  get tally(): Tally {
    return this.dealt?.tally ?? NO_COUPS;
  }

  /** The checkpoints so far, and the latest tally. */
  get tallies(): Tally[] {
    const { dealt, tally } = this;
    if (!dealt || tally.coups === 0) return [];
    return [...dealt.checkpoints.filter(({ coups }) => coups < tally.coups), tally];
  }

  get stepping(): boolean {
    return this.values.pace === 'step';
  }

  /** Whether it is the clock of a watched run that sets the speed, and not the machine. */
  get heldBack(): boolean {
    const recent = HELD_BACK.seconds * (this.job.speed.rate ?? 0);
    return this.pace === 'watch' && this.count < Math.max(HELD_BACK.coups, recent);
  }

  get secondsLeft(): number | undefined {
    const { rate } = this.job.speed;
    if (!rate) return undefined;
    const fullSpeed = this.heldBack ? Math.max(rate, LIKELY_COUPS_A_SECOND) : rate;
    return secondsLeft(this.count, this.goal, this.pace, fullSpeed);
  }

  /** The index in its shoe of the last coup of one of `tallies`, for `Array.at`. */
  coupIndexAt(tally: Tally): number {
    return this.dealt?.coupIndexAt(tally) ?? 0;
  }

  override start(): void {
    if (this.stepping) this.add(1);
    else super.start();
  }

  /** Deals so many more at once, beyond the number asked for if need be. */
  add(more: number): void {
    this.goTo(Math.min(this.after(more), MAX_COUPS));
  }

  extendTenfold(): void {
    this.setEnd(Math.min(10 * this.end, MAX_COUPS));
    this.start();
  }

  /** Starts afresh with some settings changed, or with a new seed. */
  restart(changes = { seed: randomSeed() } as Partial<V>): void {
    this.view.settings.set(changes);
    this.reset();
    this.start();
  }

  /** A link starts a run of coups only if it names its length, or where it waits. */
  openLink(named: ReadonlySet<string>): boolean {
    const { settings, workers } = this.view;
    workers.configure(this.values);
    const afresh = this.open(named.has('at') || named.has('coups'));
    // The seed was drawn at random, and a reload must find it.
    if (this.goal > 0 && !named.has('seed')) settings.amend({});
    return afresh;
  }

  override follow(): boolean {
    const { values, started } = this;
    const running = this.job.running;
    this.view.workers.configure(values);
    if (super.follow()) return true;
    const keys = ['pace', 'workers', 'engine'] as const;
    if (!running || keys.every((key) => values[key] === started?.[key])) return false;
    if (this.stepping && this.toTheEnd) this.job.pause();
    else this.resume();
    return false;
  }

  protected get inputs(): unknown {
    return [this.dealer.rules(), this.values.seed];
  }

  protected get momentsWorth(): number {
    return COUPS_IN_A_MOMENT;
  }

  /** A stepped run that has reached its end still says where, or its link would deal one coup. */
  protected override get waitingPlace(): number | null {
    return super.waitingPlace ?? (this.stepping ? this.count : null);
  }

  protected clear(): void {
    this.dealt = undefined;
    this.dealer.cleared?.();
  }

  protected async advance(
    goal: number,
    signal: AbortSignal,
    progressed: () => void,
  ): Promise<void> {
    this.started = this.values;
    const run = this.dealt ?? (await this.newRun(signal));
    let checkpoints = run.checkpoints.length;
    run.options.onProgress = () => {
      if (run.checkpoints.length > checkpoints) this.dealer.passed?.();
      checkpoints = run.checkpoints.length;
      progressed();
    };
    await advanceAtPace(run, goal, this.pace, signal);
  }

  /** Only a run to the end is watched. */
  private get pace(): Pace {
    return this.toTheEnd ? this.values.pace : 'max';
  }

  private async newRun(signal: AbortSignal): Promise<Run> {
    const game = await this.dealer.game(signal);
    signal.throwIfAborted();
    this.dealt = new Run(this.view.workers, { game, seed: this.values.seed, keepPath: true });
    return this.dealt;
  }
}
