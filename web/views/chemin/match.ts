import type { ReactiveControllerHost } from 'lit';
import type { CheminJobs } from '../../../src/chemin/jobs.ts';
import type { Matchup, Plans } from '../../../src/chemin/matchup.ts';
import { shoeGame } from '../../../src/chemin/settings.ts';
import type { CheminGame } from '../../../src/chemin/shoe-loop.ts';
import { randomSeed } from '../../../src/rules/seed.ts';
import type { Tally } from '../../../src/rules/tally.ts';
import { MAX_COUPS } from '../../../src/settings/run.ts';
import { Run, type RunPool } from '../../../src/simulation/run.ts';
import { RunController } from '../../shared/run-controller.ts';
import type { Workers } from '../../shared/workers.ts';
import { Answer } from './answer.ts';
import type { CheminSettings, CheminValues } from './settings.ts';

function plansOf(values: CheminValues): Plans {
  const { decks, sees, rules, player, playerMix, banker, bankerMix } = values;
  return { decks, sees, rules, player, playerMix, banker, bankerMix };
}

/** Everything that decides which coups are played. The house cut is not part of it. */
function runKey(values: CheminValues): string {
  return JSON.stringify([plansOf(values), values.seed, shoeGame(values).deal]);
}

/** Two strategies set against each other: their exact values, and a run. */
export class Match {
  readonly exact: Answer<Plans, Matchup>;
  readonly runner: RunController<Run>;
  /** The settings that the present run was made for. */
  private key?: string;

  constructor(
    host: ReactiveControllerHost,
    readonly settings: CheminSettings,
    private readonly workers: Workers<CheminJobs>,
  ) {
    this.exact = new Answer(host, workers, (pool, plans, signal) =>
      pool.run('matchup', plans, signal),
    );
    this.runner = new RunController(host, (work) => workers.attempt(work));
  }

  /** The tally that the charts and tables show, once a coup has been played. */
  get tally(): Tally | undefined {
    const { shown } = this.runner;
    return shown && shown.coups > 0 ? shown : undefined;
  }

  /** The checkpoints up to that tally, and the tally itself. */
  get path(): Tally[] {
    const { tally, runner } = this;
    if (!tally || !runner.run) return [];
    return [...runner.run.checkpoints.filter(({ coups }) => coups < tally.coups), tally];
  }

  get running(): boolean {
    return this.runner.goal !== undefined && this.runner.goal.pace !== 'step';
  }

  /** Makes the run fit the settings, and says whether it does. Other cards cost the run. */
  async prepare(): Promise<boolean> {
    const key = runKey(this.settings.values);
    if (key === this.key) return true;
    this.reset();
    const matchup = await this.exact.ask(plansOf(this.settings.values));
    if (!matchup || key !== runKey(this.settings.values)) return false;
    if (key === this.key) return true;
    const { settings, runner, workers } = this;
    // The run asks for the pool each time, since a change of workers or engine replaces it.
    const pool: RunPool = {
      run: (...task) => (workers.pool as RunPool).run(...task),
      inOrder: (...tasks) => (workers.pool as RunPool).inOrder(...tasks),
    };
    const game: CheminGame = { ...shoeGame(settings.values), strategies: matchup.strategies };
    const { seed } = settings.values;
    runner.use(new Run(pool, { game, seed, keepPath: true, onProgress: runner.progressed }));
    this.key = key;
    return true;
  }

  /** Follows a change of settings, and goes on dealing if the run has survived it. */
  adapt(): void {
    const { running, runner, settings } = this;
    const { coups, pace } = settings.values;
    if (coups < runner.coups) this.reset();
    const survives = this.key === runKey(settings.values);
    if (running && survives && pace !== 'step') runner.advance(coups, pace);
    else runner.pause();
    void this.prepare();
  }

  reset(): void {
    this.key = this.runner.run = undefined;
    this.runner.speed.restart(0);
    this.runner.pause();
  }

  async start(): Promise<void> {
    const { settings, runner } = this;
    if (!settings.confirm() || !(await this.prepare())) return;
    if (settings.values.mode !== 'simulate') return;
    runner.advance(settings.values.coups, settings.values.pace);
    settings.writeLink();
  }

  /** Starts with some settings changed. */
  startWith(changes: Partial<CheminValues>): void {
    if (!this.settings.confirm()) return;
    this.settings.set(changes);
    void this.start();
  }

  runAgain(): void {
    this.startWith({ seed: randomSeed() });
  }

  extendTenfold(): void {
    this.startWith({ coups: Math.min(10 * this.settings.values.coups, MAX_COUPS) });
  }
}
