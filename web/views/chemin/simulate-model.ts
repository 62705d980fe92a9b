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
import { randomSeed } from '../../../src/rules/seed.ts';
import type { Tally } from '../../../src/rules/tally.ts';
import { MAX_COUPS, type Pace } from '../../../src/settings/run.ts';
import { advanceAtPace } from '../../../src/simulation/pace.ts';
import { Run } from '../../../src/simulation/run.ts';
import type { Job, JobState } from '../../kit/job.ts';
import type { Model } from '../../kit/model.ts';
import type { Workers } from '../../kit/workers.ts';
import type { CheminViewValues } from './settings.ts';

/** Everything that decides which coups are played. The commission is not part of it. */
function cardsKey(values: CheminViewValues): string {
  return JSON.stringify([plansOf(values), values.seed, shoeGame(values).deal]);
}

/** The Simulate tab's part of the model: two strategies set against each other. */
export class MatchModel {
  private run?: Run;
  /** Where a step, or a link to a paused run, is dealing to. The run waits there. */
  private pauseAt?: number;
  /** Until something is dealt or changed, the address is left as it was opened. */
  private untouched = true;
  /** The same objects from frame to frame, since a chart remembers the band of each. */
  private known?: { matchup: Matchup; commission: number; results: Result[] };

  constructor(
    private readonly model: Pick<Model<CheminViewValues>, 'settings' | 'values' | 'session'>,
    private readonly workers: Workers<CheminJobs>,
    private readonly valuing: Job<Matchup>,
    readonly dealing: Job,
  ) {}

  /** The strategies and their exact odds. The last stay in view while the next are worked out. */
  get matchup(): Matchup | undefined {
    return this.valuing.previous;
  }

  get ready(): boolean {
    return this.valuing.state === 'done';
  }

  get coups(): number {
    return this.tally?.coups ?? 0;
  }

  /** Once a coup has been played. */
  get tally(): Tally | undefined {
    return this.run?.tally.coups ? this.run.tally : undefined;
  }

  get readings(): PartyReading[] {
    const { matchup, tally, run, known } = this;
    const { values, session } = this.model;
    if (!matchup) return [];
    const { commission } = values;
    const same = known?.matchup === matchup && known.commission === commission;
    const results = same ? known.results : resultsOf(matchup, commission);
    this.known = { matchup, commission, results };
    const tallies =
      run && tally ? [...run.checkpoints.filter(({ coups }) => coups < tally.coups), tally] : [];
    return readingsOf(results, tallies).map((each) => ({
      ...each,
      theory: session.reveal(each.theory),
    }));
  }

  get state(): JobState {
    if (this.dealing.running && this.pauseAt === undefined) return 'running';
    if (this.coups >= this.model.values.coups) return 'done';
    return this.coups > 0 ? 'paused' : 'idle';
  }

  start(): void {
    const { coups, pace } = this.model.values;
    if (pace === 'step')
      this.dealAndWait(((this.dealing.running && this.pauseAt) || this.coups) + 1);
    else this.advance(coups, pace);
  }

  runWith(changes: Partial<CheminViewValues>): void {
    this.model.settings.set(changes);
    this.start();
  }

  runAgain(): void {
    this.runWith({ seed: randomSeed() });
  }

  extendTenfold(): void {
    this.runWith({ coups: Math.min(10 * this.model.values.coups, MAX_COUPS) });
  }

  reset(): void {
    this.run = undefined;
    this.dealing.reset();
  }

  /** A link starts a run only if it names its length, or where it waits. */
  open(named: ReadonlySet<string>): void {
    const { at } = this.model.values;
    this.reset();
    this.untouched = true;
    if (named.has('at') && at) this.dealAndWait(at);
    else if (named.has('coups') && at === null) this.start();
  }

  /** Follows a change of settings, and goes on dealing if the run has survived it. */
  follow(previous: CheminViewValues): void {
    const { values } = this.model;
    const keys = ['coups', 'pace', 'workers', 'engine'] as const;
    this.untouched = false;
    if (cardsKey(values) !== cardsKey(previous) || values.coups < this.coups) this.reset();
    else if (values.tab !== 'simulate') this.dealing.pause();
    else if (this.state === 'running' && keys.some((key) => values[key] !== previous[key]))
      this.start();
  }

  update(): void {
    const { values, settings } = this.model;
    const plans = plansOf(values);
    this.valuing.need([plans, values.workers, values.engine], ({ signal }) =>
      this.workers.run('matchup', plans, signal),
    );
    const { state, dealing, pauseAt = null } = this;
    const toTheEnd = state === 'running' || (state === 'done' && values.pace !== 'step');
    const at = toTheEnd ? null : dealing.running ? pauseAt : this.coups;
    if (at !== values.at && !this.untouched) settings.set({ at });
  }

  private dealAndWait(coups: number): void {
    this.advance(coups, 'max', coups);
    if (coups > this.model.values.coups) this.model.settings.set({ coups });
  }

  private advance(coups: number, pace: Pace, pauseAt?: number): void {
    this.pauseAt = pauseAt;
    this.untouched = false;
    this.dealing.start(
      async ({ signal, report }) => {
        const run = this.run ?? (await this.newRun(signal));
        run.options.onProgress = () => report(run.tally.coups, coups);
        await advanceAtPace(run, coups, pace, signal);
      },
      coups,
      this.coups,
    );
  }

  private async newRun(signal: AbortSignal): Promise<Run> {
    const { values } = this.model;
    const { strategies } = await this.workers.run('matchup', plansOf(values), signal);
    signal.throwIfAborted();
    const game: CheminGame = { ...shoeGame(values), strategies };
    return (this.run = new Run(this.workers, {
      game,
      seed: values.seed,
      keepPath: true,
    }));
  }
}
