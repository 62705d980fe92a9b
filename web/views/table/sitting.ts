import type { ReactiveControllerHost } from 'lit';
import { entriesOf } from '../../../src/settings/schema.ts';
import { act, type Acted, type Action, openTable, restOfShoe } from '../../../src/table/machine.ts';
import { sameTable, tableSchema, type TableValues } from '../../../src/table/settings.ts';
import { ownSeats, type Seat, type Table } from '../../../src/table/state.ts';
import { readTable, TABLE_VERSION, writeTable } from '../../../src/table/stored.ts';
import { ClassSession } from '../../kit/session.ts';
import { LinkedSettings } from '../../shared/linked-settings.ts';
import {
  clearStored,
  followStored,
  loadStored,
  saveStored,
  type StoredFormat,
} from '../../kit/storage.ts';

const stored: StoredFormat<Table> = {
  name: 'table',
  label: 'the saved table',
  version: TABLE_VERSION,
  read: readTable,
};

const storedBefore = { ...stored, name: 'table-before', label: 'the table before this one' };

function hasBeenPlayed({ history, step }: Table): boolean {
  return history.length > 0 || step > 0;
}

/** The longest that dealing holds the page before it lets anything else happen. */
const SLICE_MS = 12;

/** The table on the page: it takes actions, and keeps the link and the saved copy in step. */
export class Sitting {
  readonly settings: LinkedSettings<TableValues>;
  readonly classSession: ClassSession;
  table: Table;
  /** The other table that was played at last, here or in another tab. It is saved too. */
  previous?: Table;
  /** Whether it was a link that put the saved table aside, which the user may not expect. */
  displaced = false;
  private savedPrevious?: Table;
  /** Why the latest action was refused. */
  refusal?: string;
  readonly loadProblem?: string;
  saveProblem?: string;
  private chosenSeat?: number;
  /** A bet that is typed is refused as its field is left, often by a press of Deal. */
  private keepRefusal = false;

  constructor(private readonly host: ReactiveControllerHost & HTMLElement) {
    const { value, problem } = loadStored(stored);
    const before = loadStored(storedBefore);
    this.loadProblem = problem ?? before.problem;
    this.previous = this.savedPrevious = before.value;
    this.classSession = new ClassSession(host);
    this.settings = new LinkedSettings(host, 'table', tableSchema, {
      opened: (named) => this.followLink(named),
      changed: () => this.followSettings(),
    });
    this.table = value ?? openTable(this.settings.values);
    followStored(stored, (table) => this.followTab(table));
  }

  /** The user's seat whose bets the controls show. */
  get seat(): Seat | undefined {
    const own = ownSeats(this.table);
    return own.find(({ seat }) => seat === this.chosenSeat) ?? own.at(0);
  }

  choose(seat: number): void {
    this.chosenSeat = seat;
    this.host.requestUpdate();
  }

  /** Returns whether they were allowed. */
  act(...actions: Action[]): boolean {
    const acted = act(this.table, ...actions);
    this.keepRefusal &&= actions.every(({ type }) => type === 'card' || type === 'coup');
    this.take(acted);
    return !acted.refusal;
  }

  /** Refuses a bet that was typed. The message outlasts one deal, so that it is not missed. */
  refuseTyped(message: string | undefined): void {
    this.refusal = message;
    this.keepRefusal = true;
    this.host.requestUpdate();
  }

  /** Gives way if anything else changes the table meanwhile. */
  async dealRestOfShoe(): Promise<void> {
    const start = this.table;
    const coups = restOfShoe(start);
    let pauseAt = performance.now() + SLICE_MS;
    while (this.table === start) {
      const next = coups.next();
      if (next.done) return this.take(next.value);
      if (performance.now() < pauseAt) continue;
      await new Promise((resolve) => setTimeout(resolve));
      pauseAt = performance.now() + SLICE_MS;
    }
  }

  startAgain(): void {
    this.replace(openTable(this.settings.values));
    this.save();
  }

  goBack(): void {
    if (!this.previous) return;
    this.replace(this.previous);
    this.settings.set(this.table.values);
  }

  private take({ table, refusal }: Acted): void {
    this.refusal = refusal ?? (this.keepRefusal ? this.refusal : undefined);
    this.keepRefusal = false;
    if (table !== this.table) {
      this.table = table;
      this.save();
    }
    this.host.requestUpdate();
  }

  private save(): void {
    const problem = saveStored(stored, writeTable(this.table));
    this.saveProblem = problem === this.loadProblem ? undefined : problem;
    if (this.previous === this.savedPrevious) return;
    this.savedPrevious = this.previous;
    if (this.previous) saveStored(storedBefore, writeTable(this.previous));
    else clearStored(storedBefore);
  }

  private replace(table: Table): void {
    if (hasBeenPlayed(this.table)) this.previous = this.table;
    if (this.previous === table) this.previous = undefined;
    this.table = table;
    this.displaced = false;
    this.refusal = undefined;
    this.host.requestUpdate();
  }

  private seatAt(values: TableValues): void {
    if (!sameTable(this.table.values, values)) {
      const { previous } = this;
      this.replace(previous && sameTable(previous.values, values) ? previous : openTable(values));
    }
    this.table = { ...this.table, values };
  }

  /** Another tab has saved. Its moves at this table are taken up, and another table is kept. */
  private followTab(table: Table): void {
    const { settings } = this;
    if (sameTable(table.values, this.table.values)) {
      this.table = table;
      this.refusal = undefined;
      settings.values = table.values;
      if (!settings.behind) settings.writeLink();
    } else if (hasBeenPlayed(table)) this.previous = table;
    // That tab may have filled the second place as well, so the next save writes it again.
    if (this.table !== table) this.savedPrevious = undefined;
    this.host.requestUpdate();
  }

  private followSettings(): void {
    this.seatAt(this.settings.values);
    this.save();
  }

  /** Nothing is saved here: merely opening another table's link must not cost the saved one. */
  private followLink(named: ReadonlySet<string>): void {
    const { settings, table, classSession } = this;
    const bad = named.size === 0 && settings.linkProblems.length > 0;
    const bare = !bad && !entriesOf(tableSchema).some(([, { name }]) => named.has(name));
    const suitsClass = [undefined, table.values.seed].includes(classSession.seed);
    if (bare && suitsClass) settings.values = table.values;
    this.seatAt(settings.values);
    if (this.previous === table) this.displaced = true;
    // With its seed in the address, a reload asks for this same table.
    settings.writeLink();
  }
}
