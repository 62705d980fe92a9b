import { OUTCOMES } from '../../../src/rules/coup.ts';
import { randomSeed } from '../../../src/rules/seed.ts';
import { pausedAtSetting } from '../../../src/settings/run.ts';
import { shoeSettings } from '../../../src/settings/shoe.ts';
import { type Contest, plansOf, stopsOf } from '../../../src/systems/contest.ts';
import { CrowdRun } from '../../../src/systems/crowd-run.ts';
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
import { contestOf, MOST_BETTORS } from '../../../src/systems/settings.ts';
import type { ContestTheory, SystemTheory } from '../../../src/systems/theory.ts';
import { i18n } from '../../../src/text/i18n.ts';
import type { SeriesColour } from '../../kit/colours.ts';
import type { JobState, Work } from '../../kit/job.ts';
import { type Host, Model, type Recipe } from '../../kit/model.ts';
import { only, without } from '../../kit/recipe.ts';
import { same } from '../../kit/same.ts';
import { Tabs } from '../../kit/tab-table.ts';
import type { WorkerEntry, Workers } from '../../kit/workers.ts';
import { BettorModel } from './bettor-model.ts';
import { PathsModel } from './paths-model.ts';
import { systemsViewSchema, type SystemsViewValues, type Tip, TIPS } from './settings.ts';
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
  readonly playing = this.job();
  readonly paths = new PathsModel(this);
  readonly bettor = new BettorModel(this);
  readonly typed = new TypedModel(this);
  readonly streaks = new StreaksModel(this);
  override readonly tabs = new Tabs(this.settings, 'tab', {
    results: { model: this.paths },
    build: {},
    figures: {},
    ruin: {},
    bettor: { model: this.bettor },
    typed: { model: this.typed },
    streaks: { model: this.streaks, recipe: (all) => only(all, shoeSettings) },
  });
  private readonly working = this.job<ContestTheory>();
  private run!: CrowdRun;
  private plans!: Plan[];

  constructor(host: Host, Entry: WorkerEntry) {
    super(host, 'systems', systemsViewSchema);
    this.workers = this.startWorkers(Entry);
  }

  get contest(): Contest {
    return this.run.contest;
  }

  /** The bettors who have finished. */
  get bettors(): number {
    return this.run.bettors;
  }

  get state(): JobState {
    if (this.playing.running) return 'running';
    return this.bettors >= this.values.bettors ? 'done' : this.bettors > 0 ? 'paused' : 'idle';
  }

  get theory(): ContestTheory | undefined {
    return this.session.reveal(this.working.value);
  }

  get report(): ShownContest | undefined {
    if (!this.working.value || this.bettors === 0) return undefined;
    const report = contestReport(this.values, this.working.value, this.run.crowds, this.plans);
    return this.theory ? report : observedContest(report);
  }

  get contestants(): Contestant[] {
    const { contest, report, theory, run } = this;
    const colours = coloursOf(contest.systems);
    const stops = stopsOf(contest.coups, FAN_STOPS).length;
    return contest.systems.map((system, index) => ({
      system,
      name: systemName(system, contest.pay),
      colour: colours[index],
      plan: this.plans[index],
      crowd: run.crowds[index],
      fan: run.fans[index],
      failed: failedShares(run.fans[index], run.crowds[index].counts.bettors, stops),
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

  /** Plays on to the end, or until so many bettors have finished. */
  play(bettors = this.values.bettors): void {
    const { run } = this;
    const work: Work<void> = ({ signal, report }) =>
      run.playTo(bettors, signal, () => report(run.bettors, bettors));
    this.playing.start(work, bettors, run.bettors);
  }

  runAgain(): void {
    this.settings.set({ seed: randomSeed() });
  }

  extendTenfold(): void {
    this.settings.set({ bettors: Math.min(10 * this.values.bettors, MOST_BETTORS) });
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

  protected override opened(): void {
    const { settings, values } = this;
    this.undo.forget();
    this.workers.configure(values);
    this.startAfresh();
    if (settings.linkProblems.length === 0)
      this.play(Math.min(values.at ?? Infinity, values.bettors));
  }

  protected override changed(previous: SystemsViewValues): void {
    const { values } = this;
    const wasRunning = this.playing.running;
    const otherContest = !same(contestOf(values), this.contest);
    const otherWorkers = values.workers !== previous.workers || values.engine !== previous.engine;
    this.workers.configure(values);
    if (otherContest || values.bettors < this.bettors) this.startAfresh();
    if (otherContest || values.bettors !== previous.bettors || (otherWorkers && wasRunning))
      this.play();
  }

  protected override update(): void {
    const { contest, values, workers } = this;
    const at = this.state === 'paused' || this.state === 'idle' ? this.bettors : null;
    if (at !== values.at && !(this.playing.running && this.playing.total === values.at)) {
      if (this.settings.linkProblems.length === 0) this.settings.set({ at });
    }
    // Theory does not depend on the seed, so a new one leaves it standing.
    const seedless = { ...contest, seed: '' };
    this.working.need(seedless, ({ signal }) => workers.run('contestTheory', seedless, signal));
  }

  private startAfresh(): void {
    this.playing.reset();
    this.run = new CrowdRun(this.workers, contestOf(this.values), { withFans: true });
    this.plans = plansOf(this.contest);
    this.bettor.firstCoup = 1;
  }
}
