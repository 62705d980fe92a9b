import type { ReactiveController, ReactiveControllerHost } from 'lit';
import type { Action } from '../../src/chemin/play/actions.ts';
import { play } from '../../src/chemin/play/computer.ts';
import { readTable, writeTable } from '../../src/chemin/play/saved.ts';
import { type Setup, setupSchema } from '../../src/chemin/play/setup.ts';
import { newTable, type Table } from '../../src/chemin/play/table.ts';
import { randomSeed } from '../../src/rules/seed.ts';
import { decimalSetting } from '../../src/settings/kinds.ts';
import { readSettings, refused, writeSettings } from '../../src/settings/schema.ts';
import { Refusal } from '../../src/settings/setting.ts';
import { loadStored, saveStored, type StoredFormat } from '../shared/storage.ts';
import { cheminSchema, type CheminSettings } from './settings.ts';

const stored: StoredFormat<Table> = {
  name: 'chemin',
  label: 'the game of chemin de fer',
  version: 1,
  read: readTable,
};

const amountSetting = decimalSetting({
  name: 'amount',
  label: 'The amount',
  help: 'Points to put in the bank, or to stake.',
  min: 1,
  max: 1e7,
  initial: 1,
});

function setupText(setup: Setup): string {
  return JSON.stringify(writeSettings(setupSchema, setup));
}

/** The game in progress, which is saved after every action. */
export class Game implements ReactiveController {
  table: Table;
  /** What has been typed for the bank or the stake, if anything. */
  amount?: string;
  /** Whether Player's cards have been asked for, with the banker looking away. Never saved. */
  peeking = false;
  refusal?: string;
  storageProblem?: string;

  constructor(
    private readonly host: ReactiveControllerHost,
    readonly settings: CheminSettings,
  ) {
    const { value, problem } = loadStored(stored);
    this.table = value ?? newTable(this.wanted);
    this.storageProblem = problem;
    host.addController(this);
    // Another tab may play on, even while this view is detached. Its moves must not be saved over.
    addEventListener('storage', ({ key }) => {
      const other = key?.endsWith(`:${stored.name}`) && loadStored(stored).value;
      if (other) this.show(other);
    });
  }

  hostDisconnected(): void {
    this.peeking = false;
  }

  /** The setup that the form shows. */
  private get wanted(): Setup {
    return readSettings(setupSchema, writeSettings(setupSchema, this.settings.values)).values;
  }

  get differsFromForm(): boolean {
    return setupText(this.table.setup) !== setupText(this.wanted);
  }

  /** Fills the form from the game in progress, but for the settings named. */
  fillForm(except: ReadonlySet<string>): void {
    if (this.table.moves === 0) return;
    const texts = Object.entries(writeSettings(setupSchema, this.table.setup));
    const own = Object.fromEntries(texts.filter(([name]) => !except.has(name)));
    this.settings.values = readSettings(cheminSchema, own, this.settings.values).values;
  }

  /** A game that has not begun follows the form. One that has is never replaced unasked. */
  adapt(): void {
    this.peeking = false;
    if (this.table.moves === 0 && this.differsFromForm) this.show(newTable(this.wanted));
  }

  /** The seed is changed unless it has been already, or the same cards would come again. */
  startAnew(): void {
    if (!this.settings.confirm()) return;
    if (this.wanted.seed === this.table.setup.seed) this.settings.set({ seed: randomSeed() });
    this.settings.writeLink();
    this.save(newTable(this.wanted));
  }

  peek(): void {
    this.peeking = true;
    this.host.requestUpdate();
  }

  act(action: Action): void {
    const { table, refusal } = play(this.table, action);
    if (refusal) this.refuse(refusal);
    else this.save(table);
  }

  putUp(kind: 'bank' | 'stake', text: string): void {
    const points = amountSetting.parse(text);
    if (!(points instanceof Refusal)) return this.act({ kind, points });
    this.refuse(refused(amountSetting, text, points).message(() => `The ${kind}`));
  }

  private refuse(reason: string): void {
    this.refusal = reason;
    this.host.requestUpdate();
  }

  private save(table: Table): void {
    this.storageProblem = saveStored(stored, writeTable(table));
    this.show(table);
  }

  private show(table: Table): void {
    this.table = table;
    this.amount = this.refusal = undefined;
    this.peeking = false;
    this.host.requestUpdate();
  }
}
