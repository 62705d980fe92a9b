import { dealShoe, type Shoe } from '../../../src/reference/shoe.ts';
import type { Coup } from '../../../src/rules/coup.ts';
import type { Game } from '../../../src/rules/game.ts';
import { randomSeed } from '../../../src/rules/seed.ts';
import type { Tally } from '../../../src/rules/tally.ts';
import { betSettings } from '../../../src/settings/bets.ts';
import { MAX_COUPS, type Pace } from '../../../src/settings/run.ts';
import { writeSettings } from '../../../src/settings/schema.ts';
import { variantGame } from '../../../src/settings/variant.ts';
import { type Agreement, stretchesToCheck } from '../../../src/simulation/check.ts';
import { edgesByDecks } from '../../../src/simulation/book-edges.ts';
import { cutCardShows } from '../../../src/simulation/cut-card.ts';
import type { SimulationJobs } from '../../../src/simulation/jobs.ts';
import { advanceAtPace, secondsLeft } from '../../../src/simulation/pace.ts';
import { type Reading, readingOf } from '../../../src/simulation/readings.ts';
import { simulationReport, theoryFor } from '../../../src/simulation/reports.ts';
import { observedReport } from '../../../src/simulation/rows.ts';
import { Run } from '../../../src/simulation/run.ts';
import type { Quantity, Theory } from '../../../src/simulation/theory.ts';
import { type TotalsCell, totalsCells } from '../../../src/simulation/totals.ts';
import { Form } from '../../kit/form.ts';
import type { JobState } from '../../kit/job.ts';
import { type Host, Model, type Recipe } from '../../kit/model.ts';
import type { WorkerEntry, Workers } from '../../kit/workers.ts';
import { shoeFormSchema, type SimulateValues, simulateViewSchema } from './settings.ts';

/** Older paths than these are dropped, so that memory and drawing stay bounded. */
const MOST_EARLIER_RUNS = 12;
/** Up to so many coups are each seen being dealt. Later, the cards change slowly enough to read. */
export const COUPS_SEEN_DEALT = 12;
const MS_PER_CARDS = 600;
/** While a watched run is held back there is time for many frames. At full speed there is not. */
const MS_PER_FRAME = { lively: 50, busy: 400 };
const LIKELY_COUPS_A_SECOND = 2e8;

/** A run of coups, and what it says about each share and edge. */
export class SimulateModel extends Model<SimulateValues> {
  readonly workers: Workers<SimulationJobs>;
  readonly dealing = this.job();
  readonly saving = this.job();
  readonly checking = this.job<Agreement & { stretches: { first: number; last: number }[] }>();
  readonly shoeForm = new Form(this.host, 'open', shoeFormSchema);
  openedShoe?: Shoe & { number: number };
  game!: Game;
  /** The paths that "Run again" left behind. */
  earlier: readonly (readonly Tally[])[] = [];
  /** The coup on the table: a recent one, or the first while none has been counted. */
  onTable!: { number: number; coup: Coup };
  private exact!: Theory;
  private run!: Run;
  /** What the latest dealing is for. `byHand` is a step or a few, after which the run waits. */
  private goal = { coups: 0, pace: 'max' as Pace, byHand: false };
  /** Until something happens, the address is left as it was opened. */
  private untouched = true;
  private cardsShownAt = 0;

  constructor(host: Host, Entry: WorkerEntry) {
    super(host, 'simulate', simulateViewSchema);
    this.workers = this.startWorkers(Entry);
  }

  get theory(): Theory | undefined {
    return this.session.reveal(this.exact);
  }

  get tally(): Tally {
    return this.run.tally;
  }

  /** The checkpoints so far, and the latest tally. */
  get tallies(): Tally[] {
    const { tally, checkpoints } = this.run;
    return tally.coups > 0
      ? [...checkpoints.filter(({ coups }) => coups < tally.coups), tally]
      : [];
  }

  get shares(): Reading[] {
    return this.read(this.exact.shares);
  }

  get edges(): Reading[] {
    return this.session.offers('bets') ? this.read(this.exact.edges) : [];
  }

  /** The bet whose path is shown. */
  get chosenBet(): string {
    const { path, bets } = this.values;
    return path ?? bets.find((id) => this.exact.edges.some((edge) => edge.id === id)) ?? 'banker';
  }

  get totals(): TotalsCell[] {
    return totalsCells(this.tally, this.theory?.counts);
  }

  get edgesByDecks(): ReturnType<typeof edgesByDecks> | undefined {
    return this.theory && this.session.offers('bets') ? edgesByDecks() : undefined;
  }

  get cutCardShows(): boolean {
    return !!this.theory && cutCardShows(this.game, this.tally.coups);
  }

  get report(): object {
    const { values, theory, tally } = this;
    if (!theory) return observedReport(values.seed, this, tally);
    const edges = this.session.offers('bets') ? theory.edges : [];
    return simulationReport(values, { ...theory, edges }, tally);
  }

  override get recipe(): Recipe {
    const named = Object.entries(super.recipe).filter(([name]) => name !== 'at');
    return { ...Object.fromEntries(named), coups: this.tally.coups };
  }

  /** A step or a few leave it paused. */
  get state(): JobState {
    if (this.dealing.running && !this.goal.byHand) return 'running';
    if (this.tally.coups >= this.values.coups) return 'done';
    return this.tally.coups > 0 ? 'paused' : 'idle';
  }

  get secondsLeft(): number | undefined {
    const { rate } = this.dealing.speed;
    if (!rate) return undefined;
    const fullSpeed = this.heldBack ? Math.max(rate, LIKELY_COUPS_A_SECOND) : rate;
    return secondsLeft(this.tally.coups, this.goal.coups, this.goal.pace, fullSpeed);
  }

  describe(bet: string): string | undefined {
    return this.exact.edges.find(({ id }) => id === bet)?.description;
  }

  start(): void {
    const { coups, pace } = this.values;
    if (pace === 'step') this.add(1);
    else this.advance({ coups, pace, byHand: false });
  }

  /** Deals so many more at once, beyond the number asked for if need be. Quick presses add up. */
  add(more: number): void {
    const from = this.dealing.running && this.goal.byHand ? this.goal.coups : this.tally.coups;
    const coups = Math.min(from + more, MAX_COUPS);
    this.advance({ coups, pace: 'max', byHand: true });
    if (coups > this.values.coups) this.settings.set({ coups });
  }

  extendTenfold(): void {
    this.settings.set({ coups: Math.min(10 * this.values.coups, MAX_COUPS) });
    this.start();
  }

  reset(): void {
    const { game, values, workers } = this;
    this.earlier = [];
    this.openedShoe = undefined;
    this.dealing.reset();
    this.checking.reset();
    this.run = new Run(workers, { game, seed: values.seed, keepPath: true });
    this.layCoup();
    this.host.requestUpdate();
  }

  runAgain(): void {
    const earlier = [...this.earlier, this.tallies].filter((path) => path.length > 0);
    this.runWith({ seed: randomSeed() });
    this.earlier = earlier.slice(-MOST_EARLIER_RUNS);
  }

  /** Starts afresh with some settings changed. */
  runWith(changes: Partial<SimulateValues>): void {
    this.settings.set(changes);
    this.reset();
    this.start();
  }

  /** Replays shoes from the run's start, middle and end on the reference engine. */
  check(): void {
    const { game, seed } = this.run.options;
    const stretches = stretchesToCheck(Math.max(1, this.tally.shoes));
    this.checking.start(async ({ signal }) => ({
      ...(await this.workers.run('checkShoes', { game, seed, stretches }, signal)),
      stretches,
    }));
  }

  openShoe(): void {
    const number = this.shoeForm.values.shoe;
    this.openedShoe = { number, ...dealShoe(this.game, this.values.seed, number) };
    this.host.requestUpdate();
  }

  protected override opened(named: ReadonlySet<string>): void {
    this.prepare();
    this.reset();
    this.untouched = true;
    const { at } = this.values;
    if (named.has('at') && at) this.add(at);
    else if (named.has('coups') && at === null) this.start();
    else this.workers.warm();
  }

  /** Only other cards, or fewer coups than are dealt, cost the run. New payouts need no rerun. */
  protected override changed(previous: SimulateValues): void {
    const { values } = this;
    const running = this.state === 'running';
    const differs = (...keys: (keyof SimulateValues)[]): boolean =>
      keys.some((key) => values[key] !== previous[key]);
    const other = (of: (values: SimulateValues) => unknown): boolean =>
      JSON.stringify(of(values)) !== JSON.stringify(of(previous));
    const otherBets = other((each) => writeSettings({ settings: betSettings }, each));
    const [otherGame, otherWorkers] = [other(variantGame), differs('workers', 'engine')];
    this.untouched = false;
    if (otherGame || otherBets || otherWorkers) this.prepare();
    if (otherGame || differs('seed') || values.coups < this.tally.coups) this.reset();
    else if (running && values.pace === 'step') this.dealing.pause();
    else if (running && (otherWorkers || differs('pace', 'coups'))) this.start();
  }

  protected override update(): void {
    const { state, goal, dealing, tally, values } = this;
    dealing.refreshMs = this.heldBack ? MS_PER_FRAME.lively : MS_PER_FRAME.busy;
    const rested = performance.now() - this.cardsShownAt > MS_PER_CARDS;
    if (state !== 'running' || tally.coups <= COUPS_SEEN_DEALT || rested) this.layCoup();
    // The link opens on what is on the screen: a run that waits says where.
    const toTheEnd = state === 'running' || (state === 'done' && values.pace !== 'step');
    const at = toTheEnd ? null : dealing.running ? goal.coups : tally.coups;
    if (at !== values.at && !this.untouched) this.settings.set({ at });
  }

  /** While the clock holds a watched run back, its count is under three seconds' worth of its rate. */
  private get heldBack(): boolean {
    const { coups } = this.tally;
    return this.goal.pace === 'watch' && coups < Math.max(1000, 3 * (this.dealing.speed.rate ?? 0));
  }

  private read(quantities: readonly Quantity[]): Reading[] {
    const { tallies, theory } = this;
    return quantities.map((quantity) => readingOf(quantity, tallies, !!theory));
  }

  private prepare(): void {
    this.game = variantGame(this.values);
    this.exact = theoryFor(this.values);
    this.workers.configure(this.values);
  }

  private advance(goal: typeof this.goal): void {
    const { run } = this;
    this.goal = goal;
    this.untouched = false;
    this.dealing.start(
      ({ signal, report }) => {
        run.options.onProgress = () => report(run.tally.coups, goal.coups);
        return advanceAtPace(run, goal.coups, goal.pace, signal);
      },
      goal.coups,
      run.tally.coups,
    );
  }

  private layCoup(): void {
    const { tally, latestCoupIndex, options } = this.run;
    const { coups } = dealShoe(options.game, options.seed, Math.max(1, tally.shoes));
    const coup = (tally.coups > 0 && coups.at(latestCoupIndex)) || coups[0];
    this.onTable = { number: Math.max(1, tally.coups), coup };
    this.cardsShownAt = performance.now();
  }
}
