import { dealShoe, type Shoe } from '../../../src/reference/shoe.ts';
import type { Coup } from '../../../src/rules/coup.ts';
import type { Game } from '../../../src/rules/game.ts';
import { emptyTally, type Tally } from '../../../src/rules/tally.ts';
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
import { figure } from '../../../src/text/numbers.ts';
import { Form } from '../../kit/form.ts';
import { type Host, Model, type Recipe } from '../../kit/model.ts';
import { same } from '../../kit/same.ts';
import { Tabs } from '../../kit/tab-table.ts';
import type { WorkerEntry, Workers } from '../../kit/workers.ts';
import { RewindableRun } from './run-model.ts';
import { shoeFormSchema, type SimulateValues, simulateViewSchema } from './settings.ts';

/** Older paths than these are dropped, so that memory and drawing stay bounded. */
const MOST_EARLIER_RUNS = 12;
/** Up to so many coups are each seen being dealt. Later, the cards change slowly enough to read. */
export const COUPS_SEEN_DEALT = 12;
const MS_PER_CARDS = 600;
/** While a watched run is held back there is time for many frames. At full speed there is not. */
const MS_PER_FRAME = { lively: 50, busy: 400 };

/** At full speed, three pictures cost more than all the rest of a frame, and they change little. */
const MS_PER_BUSY_PICTURE = 1100;
const LIVELY_UNTIL_COUPS = 1e8;

const NO_COUPS = emptyTally();

/** A run of coups, and what it says about each share and edge. */
export class SimulateModel extends Model<SimulateValues> {
  readonly workers: Workers<SimulationJobs>;
  readonly run: RewindableRun = new RewindableRun(this, {
    rules: () => this.game,
    game: () => this.game,
    passed: () => this.workOutPaths(),
    cleared: () => this.forgetRun(),
  });
  override readonly tabs = new Tabs(this.settings, 'tab', {
    rules: {},
    bets: { offered: () => this.session.offers('bets') },
    totals: {},
    shoes: {},
    why: {},
  });
  readonly saving = this.job();
  readonly checking = this.job<Agreement & { stretches: { first: number; last: number }[] }>();
  readonly shoeForm = new Form(this.host, 'open', shoeFormSchema);
  openedShoe?: Shoe & { number: number };
  game!: Game;
  /** The paths that "Run again" left behind. */
  earlier: readonly (readonly Tally[])[] = [];
  /** The latest coup on show, or a recent one while the run is fast. */
  onTable?: { number: number; coup: Coup };
  /** When the charts were last due. While the numbers run, they are drawn only as this changes. */
  picturedAt = 0;
  private exact!: Theory;
  private cardsShownAt = 0;

  constructor(host: Host, Entry: WorkerEntry) {
    super(host, 'simulate', simulateViewSchema);
    this.workers = this.startWorkers(Entry);
  }

  /** Whether the numbers are running. */
  get live(): boolean {
    return this.run.state === 'running';
  }

  /** The counts at the moment on show, which may be before the latest. */
  get tally(): Tally {
    return this.run.rewound ? (this.tallies.at(-1) ?? NO_COUPS) : this.run.tally;
  }

  get tallies(): Tally[] {
    return this.run.shown;
  }

  get theory(): Theory | undefined {
    return this.session.reveal(this.exact);
  }

  get shares(): Reading[] {
    return this.read(this.exact.shares);
  }

  /** The bets on the table, by id and name. */
  get bets(): readonly { id: string; name: string }[] {
    return this.exact.edges;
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

  edge(bet: string): Reading | undefined {
    return this.read(this.exact.edges.filter(({ id }) => id === bet)).at(0);
  }

  /** What a bet's wins pay for each unit staked, as text, from the least to the most. */
  payoutsOf(bet: string): string[] {
    const losses = this.exact.edges.find(({ id }) => id === bet)?.measure.values ?? [];
    const wins = [...losses].filter((loss) => loss < 0).map((loss) => -loss);
    return wins.sort((a, b) => a - b).map(figure);
  }

  describe(bet: string): string | undefined {
    return this.exact.edges.find(({ id }) => id === bet)?.description;
  }

  runAgain(): void {
    const earlier = [...this.earlier, this.run.tallies].filter((path) => path.length > 0);
    this.run.restart();
    this.earlier = earlier.slice(-MOST_EARLIER_RUNS);
  }

  /** Replays shoes from the run's start, middle and end on the reference engine. */
  check(): void {
    const { game, values } = this;
    const stretches = stretchesToCheck(Math.max(1, this.run.tally.shoes));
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
    const differs = (of: (values: SimulateValues) => unknown): boolean =>
      !same(of(this.values), of(previous));
    if (differs(variantGame) || differs((each) => writeSettings({ settings: betSettings }, each)))
      this.prepare();
    this.run.follow();
    this.picturedAt = 0;
  }

  protected override update(): void {
    const { live, run, tally } = this;
    run.job.refreshMs = run.heldBack ? MS_PER_FRAME.lively : MS_PER_FRAME.busy;
    const now = performance.now();
    const busy = live && !run.heldBack && tally.coups > LIVELY_UNTIL_COUPS;
    if (!busy || now - this.picturedAt > MS_PER_BUSY_PICTURE) this.picturedAt = now;
    const rested = now - this.cardsShownAt > MS_PER_CARDS;
    if (!live || tally.coups <= COUPS_SEEN_DEALT || rested) this.layCoup();
    run.link();
  }

  /** Points are remembered, so doing this as they come keeps a hundred of them out of one frame. */
  private workOutPaths(): void {
    const main = this.exact.edges.filter(({ id }) =>
      this.exact.shares.some((share) => share.id === id),
    );
    for (const reading of this.read([...this.exact.shares, ...main])) reading.path();
  }

  private forgetRun(): void {
    this.earlier = [];
    this.openedShoe = undefined;
    this.onTable = undefined;
    this.checking.reset();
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
    if (tally.coups === (this.onTable?.number ?? 0)) return;
    const coup = dealShoe(game, values.seed, tally.shoes).coups.at(run.coupIndexAt(tally));
    this.onTable = coup && { number: tally.coups, coup };
    this.cardsShownAt = performance.now();
  }
}
