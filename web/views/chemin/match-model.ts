import type { CheminJobs } from '../../../src/chemin/jobs.ts';
import type { Matchup } from '../../../src/chemin/matchup.ts';
import {
  type PartyReading,
  readingsOf,
  type Result,
  resultsOf,
} from '../../../src/chemin/results.ts';
import { plansOf, shoeGame } from '../../../src/chemin/settings.ts';
import type { CheminGame } from '../../../src/chemin/shoe-loop.ts';
import { CoupRun } from '../../kit/coup-run.ts';
import { Remembered } from '../../kit/remembered.ts';
import { SubModel } from '../../kit/sub-model.ts';
import type { Workers } from '../../kit/workers.ts';
import type { CheminViewValues } from './settings.ts';

/** Two strategies, their exact odds, and a run of coups between them. */
export class MatchModel extends SubModel<CheminViewValues, { workers: Workers<CheminJobs> }> {
  readonly run: CoupRun<CheminViewValues> = new CoupRun(this.view, {
    // The commission does not decide a match's coups.
    rules: () => [plansOf(this.values), shoeGame(this.values).deal],
    game: (signal) => this.gameToDeal(signal),
  });
  readonly valuing = this.job<Matchup>();
  /** The same objects from frame to frame, since a chart remembers the band of each. */
  private readonly results = new Remembered<Result[]>();

  /** The last match stays in view while the next is worked out. */
  get matchup(): Matchup | undefined {
    return this.view.session.reveal(this.valuing.previous);
  }

  get readings(): PartyReading[] {
    const { commission } = this.values;
    const matchup = this.valuing.previous;
    if (!matchup) return [];
    const results = this.results.get([matchup, commission], () => resultsOf(matchup, commission));
    return readingsOf(results, this.run.tallies).map((each) => ({
      ...each,
      theory: this.view.session.reveal(each.theory),
    }));
  }

  override opened(named: ReadonlySet<string>): void {
    this.run.openLink(this.shown ? named : new Set());
  }

  override changed(): void {
    if (!this.shown) this.run.job.pause();
    this.run.follow();
  }

  override update(): void {
    const plans = plansOf(this.values);
    this.valuing.need(plans, ({ signal }) => this.view.workers.run('matchup', plans, signal));
    this.run.link();
  }

  private async gameToDeal(signal: AbortSignal): Promise<CheminGame> {
    const { values } = this;
    const { strategies } = await this.view.workers.run('matchup', plansOf(values), signal);
    return { ...shoeGame(values), strategies };
  }
}
