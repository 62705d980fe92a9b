import { isRevisited } from './address.ts';
import type { Job, JobState } from './job.ts';
import type { Model } from './model.ts';
import { same } from './same.ts';

/** The settings that hold a run's place in the link. */
export interface RunKeys<V> {
  /** Where the run waits. It is null while the run goes on to its end, or has reached it. */
  waitsAt: keyof V;
  /** How long the run is. Without it, the run has no end and always waits somewhere. */
  endsAt?: keyof V;
}

/**
 * A run of coups, bettors or samples that can be paused and added to, and whose link says where it
 * waits. The model that holds it calls `open`, `follow` and `link` from `opened`, `changed` and
 * `update`. A subclass says what is counted.
 */
export abstract class LinkedRun<V> {
  readonly job: Job;
  /** The count that the latest work is for. */
  goal = 0;
  /** Whether the latest work goes on to the end, or was asked to stop at a count of its own. */
  protected toTheEnd = false;
  /** Whether the latest work was too little to be worth a Pause button. */
  private brief = false;
  /** The inputs behind what has been counted. */
  private counted?: { inputs: unknown };
  /** The places that the address has given for this run, to any of which Back may return. */
  private readonly places = new Set<string>();
  /** The address is left as it was opened until something happens, and is then written once. */
  private address: 'as opened' | 'due' | 'written' = 'as opened';

  constructor(
    protected readonly view: Pick<Model<V>, 'settings' | 'host' | 'job'>,
    private readonly keys: RunKeys<V>,
  ) {
    this.job = view.job();
  }

  /** How many are finished. */
  abstract get count(): number;
  /** All that decides the results, as plain data. The run is thrown away when it changes. */
  protected abstract get inputs(): unknown;
  /** So many more are done in a moment. A quick second tap must not find Pause in their place. */
  protected abstract get momentsWorth(): number;
  /** Forgets what is finished, and makes ready for the inputs as they now are. */
  protected abstract clear(): void;
  /** Goes on until `count` is `goal`, and calls `progressed` as it grows. */
  protected abstract advance(
    goal: number,
    signal: AbortSignal,
    progressed: () => void,
  ): Promise<void>;

  /** The count at which the run is finished. */
  get end(): number {
    const { endsAt } = this.keys;
    return endsAt ? (this.values[endsAt] as number) : Infinity;
  }

  get state(): JobState {
    if (this.job.running && !this.brief) return 'running';
    if (this.count >= this.end) return 'done';
    return this.count > 0 || this.goal > 0 ? 'paused' : 'idle';
  }

  /** Goes on to the end. */
  start(): void {
    this.work(this.end, true);
  }

  /** Goes on to a count, and waits there. The end moves out to it if need be. */
  goTo(goal: number): void {
    this.work(goal, false);
    if (goal > this.end) this.setEnd(goal);
  }

  /** The count that so many more would make. Quick presses add up. */
  after(more: number): number {
    return more + (this.job.running && !this.toTheEnd ? this.goal : this.count);
  }

  /** Goes on to the count that it was paused short of, or else to the end. */
  resume(): void {
    if (!this.toTheEnd && this.count < this.goal) this.goTo(this.goal);
    else this.start();
  }

  reset(): void {
    this.job.reset();
    this.goal = 0;
    this.counted = { inputs: this.inputs };
    this.places.clear();
    this.address = 'due';
    this.clear();
    this.view.host.requestUpdate();
  }

  /**
   * A link was opened. If `starts`, the run goes to where the link says. Back and Forward among
   * this run's own addresses leave it as it is, and then the answer is false.
   */
  open(starts: boolean): boolean {
    if (isRevisited() && !this.outdated && this.places.has(this.place)) {
      const reached = Math.max(this.count, this.job.running ? this.goal : 0);
      if (reached > this.end) this.setEnd(reached);
      this.address = 'due';
      return false;
    }
    this.reset();
    const { waitsAt } = this;
    if (starts && waitsAt === null) this.start();
    else if (starts && waitsAt) this.goTo(waitsAt);
    this.address = 'as opened';
    this.places.add(this.place);
    return true;
  }

  /**
   * The settings were changed. Other inputs, or an end before the count, cost the run, and then the
   * answer is true. A run that was going to its end goes to the new one.
   */
  follow(): boolean {
    if (this.address === 'as opened') this.address = 'written';
    const lost = this.outdated || this.end < this.count;
    if (lost) this.reset();
    else if (this.job.running && this.toTheEnd && this.goal !== this.end) this.start();
    else if (this.job.running && this.goal > this.end) this.goTo(this.end);
    else this.goal = Math.min(this.goal, this.end);
    return lost;
  }

  /** Makes the link open on what is on the screen. */
  link(): void {
    const { address, waitsAt } = this;
    const place = this.waitingPlace;
    if (address === 'as opened' && this.job.state !== 'paused') return;
    this.address = 'written';
    if (address === 'due' || place !== waitsAt)
      this.view.settings.amend({ [this.keys.waitsAt]: place } as Partial<V>);
    this.places.add(this.place);
  }

  protected get values(): V {
    return this.view.settings.values;
  }

  /** What the link should give as the place where the run waits. */
  protected get waitingPlace(): number | null {
    if (this.job.running) return this.toTheEnd ? null : this.goal;
    return this.count >= this.end ? null : this.count;
  }

  protected setEnd(end: number): void {
    const { endsAt } = this.keys;
    if (endsAt) this.view.settings.amend({ [endsAt]: end } as Partial<V>);
  }

  private get waitsAt(): number | null {
    return this.values[this.keys.waitsAt] as number | null;
  }

  private get place(): string {
    return `${this.waitsAt} of ${this.end}`;
  }

  private get outdated(): boolean {
    return !this.counted || !same(this.inputs, this.counted.inputs);
  }

  private work(goal: number, toTheEnd: boolean): void {
    this.goal = goal;
    this.toTheEnd = toTheEnd;
    this.brief = !toTheEnd && goal - this.count <= this.momentsWorth;
    this.address = 'due';
    this.job.start(
      ({ signal, report }) => this.advance(goal, signal, () => report(this.count, goal)),
      goal,
      this.count,
    );
  }
}
