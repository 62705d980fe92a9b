import type { BetId } from '../../../src/rules/bets.ts';
import { randomSeed } from '../../../src/rules/seed.ts';
import { entriesOf, pick } from '../../../src/settings/schema.ts';
import { nudgedStake } from '../../../src/table/betting.ts';
import { hasBeenPlayed, otherTables, tablesThatFit } from '../../../src/table/kept.ts';
import { act, type Acted, type Action, openTable } from '../../../src/table/machine.ts';
import { refusalInWords } from '../../../src/table/refusals.ts';
import { restOfShoe } from '../../../src/table/rest-of-shoe.ts';
import {
  readStake,
  sameTable,
  tableSchema,
  type TableValues,
} from '../../../src/table/settings.ts';
import { isShoeOver } from '../../../src/table/shoe.ts';
import { ownSeats, type Seat, type Table } from '../../../src/table/state.ts';
import { type TableOdds, theoryOf } from '../../../src/table/theory.ts';
import { i18n } from '../../../src/text/i18n.ts';
import type { RefusedField } from '../../kit/form.ts';
import { type Host, Model } from '../../kit/model.ts';
import { Tabs } from '../../kit/tab-table.ts';
import { DrillModel } from './drill-model.ts';
import { EARLIER_TABLES, LATEST_TABLE, tableViewSchema, type TableViewValues } from './settings.ts';

/** The longest that dealing holds the page before it lets anything else happen. */
const SLICE_MS = 12;

/** The id of the field in which a bet's stake is typed. */
export function stakeFieldId(bet: BetId): string {
  return `table-stake-${bet}`;
}

/** The table on the page. It takes actions, and keeps the link and the stored tables in step. */
export class TableModel extends Model<TableViewValues> {
  private readonly latest = this.store(LATEST_TABLE, (tables) => this.followTab(tables?.[0]));
  private readonly earlier = this.store(EARLIER_TABLES);
  readonly practice: DrillModel = new DrillModel(this);
  private readonly dealing = this.job();
  table = this.latest.value?.[0] ?? openTable(pick(tableSchema.settings, this.values));
  override readonly tabs = new Tabs(this.settings, 'tab', {
    play: {},
    chances: {},
    results: {},
    roads: {},
    drill: { model: this.practice },
    words: {},
  });
  /** Why the latest action was refused. */
  refusal?: string;
  /** Stakes that were typed and refused. Nothing is dealt until they are mended. */
  readonly refusedStakes = new Map<BetId, { text: string; problem: string }>();
  /** Whose coups the results list, and whether it lists all of them. */
  listing: { seat?: number; all: boolean } = { all: false };
  private chosenSeat?: number;

  constructor(
    host: Host,
    private readonly screen: { narrow?: boolean } = {},
  ) {
    super(host, 'table', tableViewSchema);
  }

  get theory(): TableOdds | undefined {
    return this.session.reveal(theoryOf(this.table));
  }

  /** Where storage is refused, every store has the same problem. One is enough to show. */
  override get problems(): (string | undefined)[] {
    const stores =
      this.tabs.open === 'drill' ? [this.practice.stored] : [this.latest, this.earlier];
    return [...this.settings.linkNotices, stores.find(({ problem }) => problem)?.problem];
  }

  override get refusedFields(): RefusedField[] {
    const stakes = [...this.refusedStakes.keys()].map((bet) => ({
      id: stakeFieldId(bet),
      discard: () => {
        this.refusedStakes.delete(bet);
        this.host.requestUpdate();
      },
    }));
    return [...stakes, ...super.refusedFields];
  }

  /** Stakes can be changed only between the coups of a shoe. */
  get takesBets(): boolean {
    return this.table.step === 0 && !isShoeOver(this.table);
  }

  /** The user's seat whose bets the controls show. */
  get seat(): Seat | undefined {
    const own = ownSeats(this.table);
    return own.find(({ seat }) => seat === this.chosenSeat) ?? own.at(0);
  }

  /** The other tables that have been played at, here or in another tab, latest first. */
  get others(): Table[] {
    const { latest, earlier } = this;
    return otherTables(this.table, [latest.value ?? [], earlier.value ?? []].flat());
  }

  chooseSeat(seat: number): void {
    if (seat !== this.seat?.seat) this.refusedStakes.clear();
    this.chosenSeat = seat;
    this.host.requestUpdate();
  }

  list(changes: Partial<TableModel['listing']>): void {
    this.listing = { ...this.listing, ...changes };
    this.host.requestUpdate();
  }

  /** Returns whether they were allowed. */
  act(...actions: Action[]): boolean {
    const acted = act(this.table, ...actions);
    if (!acted.refusal && actions.some(({ type }) => type !== 'bet')) this.refusedStakes.clear();
    this.take(acted);
    return !acted.refusal;
  }

  /** Raises or lowers a bet by one table minimum. */
  nudge(seat: Seat, bet: BetId, by: 1 | -1): void {
    this.chooseSeat(seat.seat);
    this.refusedStakes.delete(bet);
    this.act({ type: 'bet', seat: seat.seat, bet, points: nudgedStake(this.table, seat, bet, by) });
  }

  typeStake({ seat }: Seat, bet: BetId, text: string): void {
    const points = readStake(this.table.values, bet, text);
    if (typeof points === 'number') this.act({ type: 'bet', seat, bet, points });
    const problem = typeof points === 'number' ? this.refusal : points.problem;
    // While no bet is taken, no other text could mend it.
    if (problem && this.takesBets) this.refusedStakes.set(bet, { text, problem });
    else this.refusedStakes.delete(bet);
    this.refusal = this.takesBets ? undefined : problem;
    this.host.requestUpdate();
  }

  /** Once the shoe is over, dealing a coup starts the next shoe instead. */
  deal(how: 'card' | 'coup' | 'shoe'): void {
    if (this.refusedStakes.size > 0) return;
    if (how === 'shoe') return this.dealing.start(({ signal }) => this.dealRestOfShoe(signal));
    this.act({ type: how === 'coup' && isShoeOver(this.table) ? 'next-shoe' : how });
  }

  newTable(): void {
    this.settings.set({ seed: randomSeed() });
  }

  goBackTo({ values }: Table): void {
    this.settings.set(values);
  }

  startAgain(): void {
    let other = openTable(this.table.values);
    const swap = (): void => {
      const next = other;
      other = this.table;
      this.sitAt(next);
    };
    swap();
    this.undo.did({
      done: i18n._('This table has started again.'),
      undo: swap,
      undone: i18n._('The table is back.'),
      redo: swap,
      applies: () => !hasBeenPlayed(this.table),
    });
  }

  /** The big table's fourteen seats are too small on a phone. */
  protected override startingValues(): Partial<TableViewValues> {
    return this.screen.narrow ? { table: 'mini' } : {};
  }

  protected override opened(named: ReadonlySet<string>): void {
    const { settings, table } = this;
    const good = settings.linkProblems.length === 0;
    const bare = good && !entriesOf(tableSchema).some(([, { name }]) => named.has(name));
    const suitsClass = this.session.seed === undefined || this.session.seed === table.values.seed;
    const satBefore = this.latest.value?.[0] !== undefined || hasBeenPlayed(table);
    if (bare && suitsClass && satBefore) settings.wipe({ ...table.values, tab: this.values.tab });
    // Nothing is saved until a move is made, so merely opening a link costs no stored table.
    this.show(this.tableWith(this.values));
    if (hasBeenPlayed(table) && !sameTable(table.values, this.values)) {
      const done = i18n._('This link opened another table. The one that you were at is kept.');
      this.undo.did({ done, undo: () => this.returnTo(table) });
    }
    // With its seed in the address, a reload asks for this same table.
    if (good) settings.set({});
  }

  protected override changed(): void {
    const { table: left, others } = this;
    const next = this.tableWith(this.values);
    if (next === left) return;
    this.sitAt(next);
    if (sameTable(left.values, next.values)) return;
    const kept = [next, ...this.others];
    const dropped = others.filter(
      ({ values }) => !kept.some((each) => sameTable(each.values, values)),
    );
    let done = i18n._('You are at another table.');
    if (hasBeenPlayed(left)) done = i18n._('You are at another table. The last one is kept.');
    if (dropped.length > 0)
      done = i18n._('You are at another table. Your oldest was dropped to make room.');
    this.undo.did({ done, undo: () => this.returnTo(left, dropped) });
  }

  /** The table that has these settings: this one, a kept one, or else a new one. */
  private tableWith(values: TableValues): Table {
    const known = [this.table, ...this.others].find((table) => sameTable(table.values, values));
    if (!known) return openTable(pick(tableSchema.settings, values));
    const { sideBets } = values;
    return known.values.sideBets === sideBets
      ? known
      : { ...known, values: { ...known.values, sideBets } };
  }

  /** A kept table with the same settings may have been played on since, and so comes first. */
  private returnTo(table: Table, dropped: readonly Table[] = []): void {
    this.sitAt(this.others.find(({ values }) => sameTable(values, table.values)) ?? table, dropped);
  }

  private sitAt(table: Table, alsoKept: readonly Table[] = []): void {
    this.show(table);
    this.save(alsoKept);
    this.settings.set(this.table.values);
  }

  private show(table: Table): void {
    this.table = table;
    this.refusal = undefined;
    this.refusedStakes.clear();
    this.dealing.reset();
    this.host.requestUpdate();
  }

  private take({ table, refusal }: Acted): void {
    this.refusal = refusal && refusalInWords(refusal, table.values);
    this.host.requestUpdate();
    if (refusal) return;
    this.dealing.reset();
    this.undo.dismiss();
    this.table = table;
    this.save();
  }

  private save(alsoKept: readonly Table[] = []): void {
    const { table } = this;
    // Another tab may have saved a table that this one has not heard of yet.
    this.latest.sync();
    this.earlier.sync();
    const left = this.latest.value ?? [];
    const keep = (now: readonly Table[] = []): Table[] =>
      tablesThatFit(otherTables(table, [...left, ...now, ...alsoKept]));
    const kept = keep(this.earlier.value);
    const stored = this.earlier.value ?? [];
    const same = kept.length === stored.length && kept.every((each, at) => each === stored[at]);
    if (!same) this.earlier.change(keep);
    // The table that was left is written over only once it is safe in the list.
    this.latest.save(this.earlier.saved ? [table] : [table, ...otherTables(table, left)]);
  }

  private async dealRestOfShoe(signal: AbortSignal): Promise<void> {
    const coups = restOfShoe(this.table);
    let pauseAt = performance.now() + SLICE_MS;
    while (!signal.aborted) {
      const next = coups.next();
      if (next.done) return this.take(next.value);
      if (performance.now() < pauseAt) continue;
      await new Promise((resolve) => setTimeout(resolve));
      pauseAt = performance.now() + SLICE_MS;
    }
  }

  /** Another tab has saved. Its moves at this table are taken up; another table joins `others`. */
  private followTab(table?: Table): void {
    if (!table || !sameTable(table.values, this.table.values)) return;
    this.undo.forget();
    this.show(table);
    if (table.values.sideBets !== this.values.sideBets) this.settings.set(table.values);
  }
}
