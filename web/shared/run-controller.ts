import type { ReactiveController, ReactiveControllerHost } from 'lit';
import type { Pace } from '../../src/settings/run.ts';
import { advanceAtPace, type Advancing, secondsLeft } from '../../src/simulation/pace.ts';
import { Speedometer } from '../../src/simulation/speedometer.ts';

/** The figures are refreshed this often at most, and the charts only once they would look different. */
const MS_PER_REFRESH = 50;
const MS_PER_SLOW_REFRESH = 200;
const MS_PER_REDRAW = 1000;
const GROWTH_PER_REDRAW = 1.08;
const LIKELY_COUPS_A_SECOND = 2e8;

/** Starts and pauses a run, and tells its view when to redraw. */
export class RunController<R extends Advancing> implements ReactiveController {
  run?: R;
  /** The run's tally when the charts were last due. It lags while running, to spare the machine. */
  shown?: R['tally'];
  readonly speed = new Speedometer();
  /** What the run is being taken to, while it is. */
  goal?: { coups: number; pace: Pace };
  private stopper = new AbortController();
  /** The machine's full speed: a guess, until a run has shown it. */
  private topSpeed = LIKELY_COUPS_A_SECOND;
  private refreshed = 0;
  private redrawn = 0;

  /** `attempt` runs the work and reports a failure: see `Workers.attempt`. */
  constructor(
    private readonly host: ReactiveControllerHost,
    private readonly attempt: (work: () => Promise<void>) => Promise<unknown>,
  ) {
    host.addController(this);
  }

  hostDisconnected(): void {
    this.pause();
  }

  get coups(): number {
    return this.run?.tally.coups ?? 0;
  }

  /** While the clock holds a watched run back, its count is under three seconds' worth of its rate. */
  private get atFullSpeed(): boolean {
    return this.goal?.pace === 'max' || this.coups > 3 * (this.speed.rate ?? Infinity);
  }

  get secondsLeft(): number | undefined {
    const { goal, coups } = this;
    const { rate } = this.speed;
    if (!goal || !rate) return undefined;
    const fullSpeed = this.atFullSpeed ? rate : Math.max(rate, this.topSpeed);
    return secondsLeft(coups, goal.coups, goal.pace, fullSpeed);
  }

  /** Puts a new run in place of the last. It should call `progressed` as it goes. */
  use(run: R): void {
    this.run = run;
    this.speed.restart(0);
    this.pause();
  }

  advance(coups: number, pace: Pace): void {
    const { run } = this;
    if (!run) return;
    this.pause();
    const { signal } = (this.stopper = new AbortController());
    this.goal = { coups, pace };
    this.speed.restart(this.coups);
    void this.attempt(() => advanceAtPace(run, coups, pace, signal)).then(() => {
      if (!signal.aborted) this.pause();
    });
  }

  pause(): void {
    this.stopper.abort();
    this.goal = undefined;
    this.shown = this.run?.tally;
    this.host.requestUpdate();
  }

  readonly progressed = (): void => {
    const now = performance.now();
    this.speed.record(this.coups, now);
    if (this.atFullSpeed) this.topSpeed = this.speed.rate ?? this.topSpeed;
    const grown = this.coups >= GROWTH_PER_REDRAW * (this.shown?.coups ?? 0);
    const lively = grown && this.goal?.pace === 'watch';
    if (now - this.refreshed < (lively ? MS_PER_REFRESH : MS_PER_SLOW_REFRESH)) return;
    this.refreshed = now;
    if (grown || now - this.redrawn > MS_PER_REDRAW) {
      this.shown = this.run?.tally;
      this.redrawn = now;
    }
    this.host.requestUpdate();
  };
}
