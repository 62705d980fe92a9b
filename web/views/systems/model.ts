import { OUTCOMES } from '../../../src/rules/coup.ts';
import { randomSeed } from '../../../src/rules/seed.ts';
import { pausedAtSetting } from '../../../src/settings/run.ts';
import { shoeSettings } from '../../../src/settings/shoe.ts';
import { type Contest, stopsOf } from '../../../src/systems/contest.ts';
import type { Crowd } from '../../../src/systems/crowd.ts';
import { type FailedShares, failedShares, type Fan, FAN_STOPS } from '../../../src/systems/fan.ts';
import type { SystemsJobs } from '../../../src/systems/jobs.ts';
import { systemName } from '../../../src/systems/names.ts';
import {
  observedContest,
  type ShownContest,
  type ShownSystem,
} from '../../../src/systems/observed.ts';
import type { Plan, System } from '../../../src/systems/plan.ts';
import { contestReport } from '../../../src/systems/reports.ts';
import { contestOf } from '../../../src/systems/settings.ts';
import type { ContestTheory, SystemTheory } from '../../../src/systems/theory.ts';
import { i18n } from '../../../src/text/i18n.ts';
import type { SeriesColour } from '../../kit/colours.ts';
import { Fold } from '../../kit/fold.ts';
import { type Host, Model, type Recipe } from '../../kit/model.ts';
import { only, without } from '../../kit/recipe.ts';
import { same } from '../../kit/same.ts';
import { Tabs } from '../../kit/tab-table.ts';
import type { WorkerEntry, Workers } from '../../kit/workers.ts';
import { BettorModel } from './bettor-model.ts';
import { PathsModel } from './paths-model.ts';
import { BettorsRun } from './run-model.ts';
import { DOUBLING, systemsViewSchema, type SystemsViewValues, type Tip, TIPS } from './settings.ts';
import { StreaksModel } from './streaks-model.ts';
import type { SystemsState } from './state-model.ts';
import { TypedModel } from './typed-model.ts';

/** All that is known of one of the systems. */
export interface Contestant {
  system: System;
  name: string;
  colour: SeriesColour;
  plan: Plan;
  crowd: Crowd;
  fan: Fan;
  failed: FailedShares;
  theory?: SystemTheory;
  /** Once a bettor has finished. */
  report?: ShownSystem;
}

/** A plain bet keeps its hand's colour. Other systems take the spare colours while they last. */
function coloursOf(systems: readonly System[]): SeriesColour[] {
  const spare: SeriesColour[] = ['other', 'amber', 'slate'];
  return systems.map(({ side, staking }) => {
    const hand = OUTCOMES.find((outcome) => outcome === side);
    return hand && staking === 'flat' ? hand : (spare.shift() ?? hand ?? 'banker');
  });
}

function settingsOf(systems: readonly System[]): Partial<SystemsViewValues> {
  return {
    side: systems.map(({ side }) => side),
    staking: systems.map(({ staking }) => staking),
  };
}

/** Up to four systems on the same cards. Any change to the contest plays it afresh. */
export class SystemsModel extends Model<SystemsViewValues> implements SystemsState {
  readonly workers: Workers<SystemsJobs>;
  readonly run: BettorsRun = new BettorsRun(this);
  readonly figuresFold = new Fold(this.host);
  readonly paths: PathsModel = new PathsModel(this);
  readonly bettor: BettorModel = new BettorModel(this);
  readonly typed: TypedModel = new TypedModel(this);
  readonly streaks: StreaksModel = new StreaksModel(this);
  override readonly tabs = new Tabs(this.settings, 'tab', {
    results: { model: this.paths },
    build: { model: this.typed },
    bettor: { model: this.bettor },
    streaks: { model: this.streaks, recipe: (all) => only(all, shoeSettings) },
  });
  private readonly working = this.job<ContestTheory>();

  constructor(host: Host, Entry: WorkerEntry) {
    super(host, 'systems', systemsViewSchema);
    this.workers = this.startWorkers(Entry);
  }

  get contest(): Contest {
    return this.run.played.contest;
  }

  /** The bettors who have finished. */
  get bettors(): number {
    return this.run.count;
  }

  get theory(): ContestTheory | undefined {
    return this.session.reveal(this.working.value);
  }

  get report(): ShownContest | undefined {
    if (!this.working.value || this.bettors === 0) return undefined;
    const report = contestReport(
      this.values,
      this.working.value,
      this.run.played.crowds,
      this.run.plans,
    );
    return this.theory ? report : observedContest(report);
  }

  get contestants(): Contestant[] {
    const { contest, report, theory } = this;
    const { crowds, fans } = this.run.played;
    const colours = coloursOf(contest.systems);
    const stops = stopsOf(contest.coups, FAN_STOPS).length;
    return contest.systems.map((system, index) => ({
      system,
      name: systemName(system, contest.pay),
      colour: colours[index],
      plan: this.run.plans[index],
      crowd: crowds[index],
      fan: fans[index],
      failed: failedShares(fans[index], crowds[index].counts.bettors, stops),
      theory: theory?.systems[index],
      report: report?.systems[index],
    }));
  }

  /** The index of the system in the builder. */
  get building(): number {
    return Math.min(this.values.system, this.contest.systems.length) - 1;
  }

  get tip(): Tip | undefined {
    return TIPS.find(({ setup }) => same(contestOf({ ...this.values, ...setup }), this.contest));
  }

  override get recipe(): Recipe {
    const recipe = without(super.recipe, { at: pausedAtSetting });
    return 'bettors' in recipe ? { ...recipe, bettors: this.bettors } : recipe;
  }

  runAgain(): void {
    this.settings.set({ seed: randomSeed() });
  }

  test({ setup }: Tip): void {
    this.replaceSettings(setup, i18n._('The systems and limits were replaced.'));
  }

  /** Puts a system in a place, which may be the one after the last. */
  put(index: number, system: System): void {
    const systems = [...this.contest.systems];
    systems[index] = system;
    this.settings.set(settingsOf(systems));
  }

  /** A new system starts as one that shows what the builder can do. */
  add(): void {
    const { length } = this.contest.systems;
    this.put(length, { side: 'BBB:player', staking: 'lose:1/2/4' });
    this.settings.go({ tab: 'build', system: length + 1 });
  }

  remove(index: number): void {
    const { systems, pay } = this.contest;
    const done = i18n._('“{system}” was removed.', { system: systemName(systems[index], pay) });
    this.replaceSettings(settingsOf(systems.filter((_, place) => place !== index)), done);
  }

  protected override startingValues(): Partial<SystemsViewValues> {
    return DOUBLING;
  }

  protected override opened(): void {
    this.undo.forget();
    this.workers.configure(this.values);
    this.run.open(this.settings.linkProblems.length === 0);
  }

  protected override changed(previous: SystemsViewValues): void {
    const { values, run } = this;
    const otherWorkers = values.workers !== previous.workers || values.engine !== previous.engine;
    const interrupted = otherWorkers && run.job.running;
    this.workers.configure(values);
    const thrownAway = run.follow();
    if (thrownAway || interrupted || values.bettors !== previous.bettors) run.start();
  }

  protected override update(): void {
    const { contest, workers } = this;
    this.run.link();
    // Theory does not depend on the seed, so a new one leaves it standing.
    const seedless = { ...contest, seed: '' };
    this.working.need(seedless, ({ signal }) => workers.run('contestTheory', seedless, signal));
  }
}
