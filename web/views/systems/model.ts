import { OUTCOMES } from '../../../src/rules/coup.ts';
import { randomSeed } from '../../../src/rules/seed.ts';
import { pick, schemaOf } from '../../../src/settings/schema.ts';
import { shoeSettings } from '../../../src/settings/shoe.ts';
import { type Chances, chancesOf } from '../../../src/systems/chances.ts';
import { type Contest, plansOf } from '../../../src/systems/contest.ts';
import { CrowdRun } from '../../../src/systems/crowd-run.ts';
import type { Crowd } from '../../../src/systems/crowd.ts';
import type { Fan } from '../../../src/systems/fan.ts';
import type { BettorPaths, FollowedCoup } from '../../../src/systems/follow.ts';
import type { SystemsJobs } from '../../../src/systems/jobs.ts';
import { systemName } from '../../../src/systems/names.ts';
import {
  observedContest,
  observedStreaks,
  type ShownContest,
  type ShownStreaks,
  type ShownSystem,
} from '../../../src/systems/observed.ts';
import type { Plan, System } from '../../../src/systems/plan.ts';
import {
  contestReport,
  type PlayReport,
  resultsReport,
  streaksReport,
} from '../../../src/systems/reports.ts';
import {
  betNeedingCards,
  contestOf,
  MOST_BETTORS,
  systemsSettings,
} from '../../../src/systems/settings.ts';
import { countStreaks, noStreaks, type StreaksSoFar } from '../../../src/systems/streaks.ts';
import type { ContestTheory, SystemTheory } from '../../../src/systems/theory.ts';
import type { Cell } from '../../../src/text/csv.ts';
import { i18n } from '../../../src/text/i18n.ts';
import type { SeriesColour } from '../../kit/colours.ts';
import { Form } from '../../kit/form.ts';
import type { Job, JobState, Work } from '../../kit/job.ts';
import { type Host, Model, type Recipe } from '../../kit/model.ts';
import type { WorkerEntry, Workers } from '../../kit/workers.ts';
import {
  bettorPlayed,
  type Setup,
  systemsViewSchema,
  type SystemsViewValues,
  type Tip,
  TIPS,
  typedSetting,
} from './settings.ts';

export const SINGLE_PATHS = 3;
export const COUPS_PER_PAGE = 100;
export const MOST_CSV_COUPS = 100_000;

/** All that is known of one of the systems. */
export interface Contestant {
  system: System;
  name: string;
  colour: SeriesColour;
  plan: Plan;
  crowd: Crowd;
  fan: Fan;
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

/** Up to four systems on the same cards. Any change to the contest plays it afresh. */
export class SystemsModel extends Model<SystemsViewValues> {
  readonly workers: Workers<SystemsJobs>;
  readonly playing = this.job();
  /** The first few bettors; the one who is open; and a page of that one's coups. */
  readonly paths = this.job<BettorPaths>();
  readonly stay = this.job<BettorPaths>();
  readonly page = this.job<FollowedCoup[]>();
  readonly counting = this.job<StreaksSoFar & { chances: Chances }>();
  readonly saving = this.job();
  private readonly working = this.job<ContestTheory>();
  private readonly bettorCheck = bettorPlayed(() => this.values.bettors);
  readonly bettorForm = new Form(
    this.host,
    'follow',
    schemaOf({ bettor: systemsViewSchema.settings.bettor }, [this.bettorCheck]),
    () => this.settings.set(this.bettorForm.values),
  );
  readonly typedForm = new Form(this.host, 'typed', schemaOf({ typed: typedSetting }), () =>
    this.settings.edit('results', this.typedForm.values.typed),
  );
  /** The coup of the open bettor's stay at which the page starts. */
  firstCoup = 1;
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
    return contest.systems.map((system, index) => ({
      system,
      name: systemName(system, contest.pay),
      colour: colours[index],
      plan: this.plans[index],
      crowd: run.crowds[index],
      fan: run.fans[index],
      theory: theory?.systems[index],
      report: report?.systems[index],
    }));
  }

  get streaks(): ShownStreaks | undefined {
    const { partial } = this.counting;
    if (!partial) return undefined;
    const report = streaksReport(this.values.seed, partial.shoes, partial.counts, partial.chances);
    return this.session.reveal(report) ?? observedStreaks(report);
  }

  /** The typed results under each system that they can settle, and the bets that need cards. */
  get typed(): { plays: PlayReport[]; unsettled: string[] } {
    const { contest, values } = this;
    const bets = contest.systems.map(({ side }) => betNeedingCards([side], values));
    const systems = contest.systems.filter((_, index) => !bets[index]);
    const plays = resultsReport({ ...contest, systems }, values.results).systems;
    return { plays, unsettled: [...new Set(bets.filter((bet) => bet !== undefined))] };
  }

  /** The index of the system in the builder. */
  get building(): number {
    return Math.min(this.values.system, this.contest.systems.length) - 1;
  }

  get tip(): Tip | undefined {
    const text = (setup: Setup): string => JSON.stringify(contestOf({ ...this.values, ...setup }));
    return TIPS.find(({ setup }) => text(setup) === text(this.values));
  }

  override get recipe(): Recipe {
    const named = Object.entries(super.recipe).filter(([name]) => name !== 'at');
    return { ...Object.fromEntries(named), bettors: this.bettors };
  }

  get streaksRecipe(): Recipe {
    const names = Object.values<{ name: string }>(shoeSettings).map(({ name }) => name);
    return Object.fromEntries(Object.entries(this.recipe).filter(([name]) => names.includes(name)));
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
    this.undoable(i18n._('The systems and limits were replaced.'), () => this.settings.set(setup));
  }

  /** Puts a system in a place, which may be the one after the last. */
  put(index: number, system: System): void {
    this.setSystems(Object.assign([...this.contest.systems], { [index]: system }));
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
    this.undoable(done, () => this.setSystems(systems.filter((_, place) => place !== index)));
  }

  type(typed: string): void {
    this.typedForm.edit('typed', typed);
  }

  clearTyped(): void {
    const before = this.typedForm.textOf('typed');
    this.type('');
    this.undo.did({ done: i18n._('The results were cleared.'), undo: () => this.type(before) });
  }

  turnTo(coup: number): void {
    this.firstCoup = 1 + COUPS_PER_PAGE * Math.floor(Math.max(0, coup - 1) / COUPS_PER_PAGE);
    this.host.requestUpdate();
  }

  /** Hands the open bettor's coups to `save`, as rows for a spreadsheet. */
  saveCoups(save: (rows: Cell[][]) => void): void {
    const { contest, values, workers } = this;
    const coups = { contest, bettor: values.bettor, firstCoup: 1, coups: MOST_CSV_COUPS };
    this.saving.start(async ({ signal }) => save(await workers.run('bettorRows', coups, signal)));
  }

  protected override opened(): void {
    const { settings, values } = this;
    const absent = this.bettorCheck(values);
    if (absent) {
      settings.linkProblems.push(absent.message(String));
      settings.values = { ...values, bettor: 1 };
    }
    this.undo.forget();
    this.typedForm.wipe({ typed: settings.textOf('results') });
    this.bettorForm.wipe({ bettor: this.values.bettor });
    this.workers.configure(values);
    this.startAfresh();
    if (settings.linkProblems.length === 0)
      this.play(Math.min(values.at ?? Infinity, values.bettors));
  }

  protected override changed(previous: SystemsViewValues): void {
    const { values, settings, typedForm } = this;
    const wasRunning = this.playing.running;
    const otherContest = JSON.stringify(contestOf(values)) !== JSON.stringify(this.contest);
    const otherWorkers = values.workers !== previous.workers || values.engine !== previous.engine;
    this.workers.configure(values);
    if (otherContest || values.bettors < this.bettors) this.startAfresh();
    if (otherContest || values.bettors !== previous.bettors || (otherWorkers && wasRunning))
      this.play();
    if (values.bettor !== previous.bettor) {
      this.firstCoup = 1;
      this.bettorForm.values = { bettor: values.bettor };
    }
    // Back may bring other results than were typed.
    const typed = systemsViewSchema.settings.results.parse(typedForm.values.typed);
    if (JSON.stringify(typed) !== JSON.stringify(values.results)) {
      typedForm.wipe({ typed: settings.textOf('results') });
    }
    if (this.bettorCheck(values)) settings.set({ bettor: 1 });
  }

  protected override update(): void {
    const { contest, values, firstCoup, workers } = this;
    const { tab, bettor, shoes } = values;
    const at = this.state === 'paused' || this.state === 'idle' ? this.bettors : null;
    if (at !== values.at && !(this.playing.running && this.playing.total === values.at)) {
      if (this.settings.linkProblems.length === 0) this.settings.set({ at });
    }

    /** A tab's work stops with the tab, and starts again with other workers. */
    const need = <I, T>(
      job: Job<T>,
      open: boolean,
      input: I,
      work: (input: I) => Work<T>,
    ): void => {
      if (open) job.need([input, values.workers, values.engine], work(input));
      else if (job.running) job.reset();
    };
    const pathsOf =
      (trials: Parameters<SystemsJobs['bettorPaths']>[1]): Work<BettorPaths> =>
      ({ signal }) =>
        workers.run('bettorPaths', trials, signal);
    // Theory does not depend on the seed, so a new one leaves it standing.
    need(
      this.working,
      true,
      { ...contest, seed: '' },
      (input) =>
        ({ signal }) =>
          workers.run('contestTheory', input, signal),
    );
    need(
      this.paths,
      tab === 'results',
      { contest, firstBettor: 1, bettors: Math.min(SINGLE_PATHS, values.bettors) },
      pathsOf,
    );
    need(this.stay, tab === 'bettor', { contest, firstBettor: bettor, bettors: 1 }, pathsOf);
    need(
      this.page,
      tab === 'bettor',
      { contest, bettor, firstCoup, coups: COUPS_PER_PAGE },
      (input) =>
        ({ signal }) =>
          workers.run('followBettor', input, signal),
    );
    need(
      this.counting,
      tab === 'streaks',
      { game: contest.game, seed: contest.seed, shoes },
      (input) => {
        let soFar = noStreaks();
        return async ({ signal, report }) => {
          const chances = chancesOf(input.game);
          const heard = (counts: Float64Array, done: number): void =>
            report(done, shoes, { ...(soFar = { counts, shoes: done }), chances });
          await countStreaks(workers, input, signal, heard, soFar);
          return { ...soFar, chances };
        };
      },
    );
  }

  private startAfresh(): void {
    this.playing.reset();
    this.run = new CrowdRun(this.workers, contestOf(this.values), { withFans: true });
    this.plans = plansOf(this.contest);
    this.firstCoup = 1;
  }

  private setSystems(systems: readonly System[]): void {
    const [side, staking] = (['side', 'staking'] as const).map((key) =>
      systems.map((each) => each[key]),
    );
    this.settings.set({ side, staking });
  }

  private undoable(done: string, change: () => void): void {
    const before = pick(systemsSettings, this.values);
    change();
    this.undo.did({ done, undo: () => this.settings.set(before) });
  }
}
