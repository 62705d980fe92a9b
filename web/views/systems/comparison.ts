import type { ReactiveController, ReactiveControllerHost } from 'lit';
import { randomSeed } from '../../../src/rules/seed.ts';
import { shoeInWords } from '../../../src/settings/shoe.ts';
import type { Contest } from '../../../src/systems/contest.ts';
import { type CrowdPool, CrowdRun } from '../../../src/systems/crowd-run.ts';
import type { BettorPaths, FollowedCoup, Following } from '../../../src/systems/follow.ts';
import type { SystemsJobs } from '../../../src/systems/jobs.ts';
import type { System } from '../../../src/systems/plan.ts';
import { contestOf, MOST_BETTORS } from '../../../src/systems/settings.ts';
import { countStreaks, type StreakCounts, type StreakShoes } from '../../../src/systems/streaks.ts';
import type { Trials } from '../../../src/systems/stream.ts';
import type { ContestTheory } from '../../../src/systems/theory.ts';
import { limitsInWords } from '../../../src/systems/wording.ts';
import { counted } from '../../../src/text/numbers.ts';
import { quote } from '../../../src/text/quote.ts';
import { ClassSession } from '../../kit/session.ts';
import { LinkedSettings } from '../../shared/linked-settings.ts';
import { RunController } from '../../shared/run-controller.ts';
import { Workers } from '../../shared/workers.ts';
import { Errand } from './errand.ts';
import { systemsSchema, type ViewValues } from './settings.ts';
import SystemsWorker from './worker.ts?worker&inline';

const SINGLE_PATHS = 3;
export const COUPS_PER_PAGE = 100;

/** The view's state, and what its controls do. Any change to the contest plays it afresh. */
export class Comparison implements ReactiveController {
  readonly workers: Workers<SystemsJobs>;
  readonly runner: RunController<CrowdRun>;
  readonly session: ClassSession;
  readonly settings: LinkedSettings<ViewValues>;
  readonly theory: Errand<Contest, ContestTheory>;
  /** The first few bettors, for the fan. */
  readonly paths: Errand<Trials, BettorPaths>;
  /** The bettor who is open: the whole stay, and a page of its coups. */
  readonly stay: Errand<Trials, BettorPaths>;
  readonly page: Errand<Following, FollowedCoup[]>;
  readonly streaks: Errand<StreakShoes, { counts: StreakCounts; shoes: number }>;
  run!: CrowdRun;
  /** The coup of the open bettor's stay at which the page starts. */
  firstCoup = 1;
  /** The results as they were typed, spaces and all. */
  typed = '';
  /** On a phone the systems and limits are folded away, to leave room for a chart. */
  unfolded = false;

  constructor(private readonly host: ReactiveControllerHost & HTMLElement) {
    const workers = (this.workers = new Workers<SystemsJobs>(host, SystemsWorker));
    this.runner = new RunController(host, (work) => workers.attempt(work));
    this.session = new ClassSession(host);
    this.theory = new Errand(host, workers, (pool, input, signal) =>
      pool.run('contestTheory', input, signal),
    );
    this.paths = new Errand(host, workers, (pool, input, signal) =>
      pool.run('bettorPaths', input, signal),
    );
    this.stay = new Errand(host, workers, (pool, input, signal) =>
      pool.run('bettorPaths', input, signal),
    );
    this.page = new Errand(host, workers, (pool, input, signal) =>
      pool.run('followBettor', input, signal),
    );
    this.streaks = new Errand(host, workers, async (pool, input, signal, sofar) => ({
      counts: await countStreaks(pool, input, signal, (counts, shoes) => sofar({ counts, shoes })),
      shoes: input.shoes,
    }));
    this.settings = new LinkedSettings(host, 'systems', systemsSchema, {
      opened: () => {
        this.typed = this.settings.textOf('results');
        this.useWorkers();
        this.newRun();
        if (this.settings.linkProblems.length === 0) this.play();
      },
      changed: (previous) => this.adapt(previous),
    });
    host.addController(this);
  }

  hostConnected(): void {
    this.host.requestUpdate();
  }

  hostUpdate(): void {
    const { contest, values, firstCoup } = this;
    // Theory does not depend on the seed, so a new one leaves it standing.
    this.theory.ask({ ...contest, seed: '' });
    this.paths.ask({ contest, firstBettor: 1, bettors: Math.min(SINGLE_PATHS, values.bettors) });
    this.stay.ask({ contest, firstBettor: values.bettor, bettors: 1 });
    this.page.ask({ contest, bettor: values.bettor, firstCoup, coups: COUPS_PER_PAGE });
    this.streaks.ask({ game: contest.game, seed: contest.seed, shoes: values.shoes });
  }

  get values(): ViewValues {
    return this.settings.values;
  }

  get contest(): Contest {
    return this.run.contest;
  }

  get running(): boolean {
    return this.runner.goal !== undefined;
  }

  get finished(): boolean {
    return this.run.bettors >= this.values.bettors;
  }

  /** The settings behind a chart, for its saved picture. */
  get source(): string {
    const { values } = this;
    const crowd = `${counted(this.run.bettors, 'bettor')} of ${counted(values.coups, 'coup')}`;
    return `${crowd}; ${limitsInWords(values)}; ${shoeInWords(values)}; seed ${quote(values.seed)}.`;
  }

  start(): void {
    if (!this.settings.confirm()) return;
    this.interruptErrands();
    this.play();
  }

  runAgain(): void {
    if (this.settings.confirm()) this.settings.set({ seed: randomSeed() });
  }

  extendTenfold(): void {
    if (!this.settings.confirm()) return;
    this.settings.set({ bettors: Math.min(10 * this.values.bettors, MOST_BETTORS) });
  }

  setSystems(systems: readonly System[]): void {
    this.settings.set({
      side: systems.map(({ side }) => side),
      staking: systems.map(({ staking }) => staking),
    });
  }

  type(text: string): void {
    this.typed = text;
    this.settings.edit('results', text);
  }

  turnTo(coup: number): void {
    this.firstCoup = 1 + COUPS_PER_PAGE * Math.floor(Math.max(0, coup - 1) / COUPS_PER_PAGE);
    this.host.requestUpdate();
  }

  toggleFold(): void {
    this.unfolded = !this.unfolded;
    this.host.requestUpdate();
  }

  private play(): void {
    this.runner.advance(this.values.bettors * this.values.coups, 'max');
    this.settings.writeLink();
  }

  private interruptErrands(): void {
    for (const errand of [this.theory, this.paths, this.stay, this.page, this.streaks])
      errand.interrupt();
  }

  private useWorkers(): void {
    this.interruptErrands();
    this.workers.configure(this.values);
  }

  private newRun(): void {
    // The run asks for the pool each time, since a change of workers or engine replaces it.
    const pool: CrowdPool = { inOrder: (...tasks) => this.workers.pool.inOrder(...tasks) };
    const options = { withFans: true, onProgress: this.runner.progressed };
    this.run = new CrowdRun(pool, contestOf(this.values), options);
    this.runner.use(this.run);
    this.firstCoup = 1;
  }

  private adapt(previous: ViewValues): void {
    const { values } = this;
    const otherContest = JSON.stringify(contestOf(values)) !== JSON.stringify(this.contest);
    const otherWorkers = values.workers !== previous.workers || values.engine !== previous.engine;
    if (values.bettor !== previous.bettor) this.firstCoup = 1;
    if (otherWorkers) this.useWorkers();
    if (otherContest || values.bettors < this.run.bettors) this.newRun();
    if (otherContest || values.bettors !== previous.bettors || (otherWorkers && this.running))
      this.play();
  }
}
