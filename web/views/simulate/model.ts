import { dealShoe, type Shoe } from '../../../src/reference/shoe.ts';
import type { Coup } from '../../../src/rules/coup.ts';
import type { Game } from '../../../src/rules/game.ts';
import type { Tally } from '../../../src/rules/tally.ts';
import { betSettings } from '../../../src/settings/bets.ts';
import { writeSettings } from '../../../src/settings/schema.ts';
import { variantGame } from '../../../src/settings/variant.ts';
import { type Agreement, stretchesToCheck } from '../../../src/simulation/check.ts';
import { edgesByDecks } from '../../../src/simulation/book-edges.ts';
import { cutCardShows } from '../../../src/simulation/cut-card.ts';
import type { SimulationJobs } from '../../../src/simulation/jobs.ts';
import { type Reading, readingOf } from '../../../src/simulation/readings.ts';
import { simulationReport, theoryFor } from '../../../src/simulation/reports.ts';
import { observedReport } from '../../../src/simulation/rows.ts';
import type { Quantity, Theory } from '../../../src/simulation/theory.ts';
import { type TotalsCell, totalsCells } from '../../../src/simulation/totals.ts';
import { CoupRun } from '../../kit/coup-run.ts';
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

/** A run of coups, and what it says about each share and edge. */
export class SimulateModel extends Model<SimulateValues> {
  readonly workers: Workers<SimulationJobs>;
  readonly run: CoupRun<SimulateValues> = new CoupRun(this, {
    rules: () => this.game,
    game: () => this.game,
    cleared: () => this.forgetRun(),
  });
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
  private cardsShownAt = 0;

  constructor(host: Host, Entry: WorkerEntry) {
    super(host, 'simulate', simulateViewSchema);
    this.workers = this.startWorkers(Entry);
  }

  get state(): JobState {
    return this.run.state;
  }

  get tally(): Tally {
    return this.run.tally;
  }

  get tallies(): Tally[] {
    return this.run.tallies;
  }

  get theory(): Theory | undefined {
    return this.session.reveal(this.exact);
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

  describe(bet: string): string | undefined {
    return this.exact.edges.find(({ id }) => id === bet)?.description;
  }

  runAgain(): void {
    const earlier = [...this.earlier, this.tallies].filter((path) => path.length > 0);
    this.run.restart();
    this.earlier = earlier.slice(-MOST_EARLIER_RUNS);
  }

  /** Replays shoes from the run's start, middle and end on the reference engine. */
  check(): void {
    const { game, values } = this;
    const stretches = stretchesToCheck(Math.max(1, this.tally.shoes));
    this.checking.start(async ({ signal }) => ({
      ...(await this.workers.run('checkShoes', { game, seed: values.seed, stretches }, signal)),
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
    this.run.openLink(named);
    if (this.run.job.state === 'idle') this.workers.warm();
  }

  /** New payouts need no rerun. */
  protected override changed(previous: SimulateValues): void {
    const other = (of: (values: SimulateValues) => unknown): boolean =>
      JSON.stringify(of(this.values)) !== JSON.stringify(of(previous));
    const otherGame = other(variantGame);
    if (otherGame || other((each) => writeSettings({ settings: betSettings }, each)))
      this.prepare();
    this.run.follow();
  }

  protected override update(): void {
    const { state, run, tally } = this;
    run.job.refreshMs = run.heldBack ? MS_PER_FRAME.lively : MS_PER_FRAME.busy;
    const rested = performance.now() - this.cardsShownAt > MS_PER_CARDS;
    if (state !== 'running' || tally.coups <= COUPS_SEEN_DEALT || rested) this.layCoup();
    run.link();
  }

  private forgetRun(): void {
    this.earlier = [];
    this.openedShoe = undefined;
    this.checking.reset();
    this.layCoup();
  }

  private read(quantities: readonly Quantity[]): Reading[] {
    const { tallies, theory } = this;
    return quantities.map((quantity) => readingOf(quantity, tallies, !!theory));
  }

  private prepare(): void {
    this.game = variantGame(this.values);
    this.exact = theoryFor(this.values);
  }

  private layCoup(): void {
    const { game, values, run, tally } = this;
    const { coups } = dealShoe(game, values.seed, Math.max(1, tally.shoes));
    const coup = (tally.coups > 0 && coups.at(run.coupIndexAt(tally))) || coups[0];
    this.onTable = { number: Math.max(1, tally.coups), coup };
    this.cardsShownAt = performance.now();
  }
}
