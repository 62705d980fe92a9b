import type { ReactiveController, ReactiveControllerHost } from 'lit';
import type { Strategies } from '../../../src/chemin/choices.ts';
import type { Variant } from '../../../src/chemin/payoffs.ts';
import type { Action } from '../../../src/chemin/play/actions.ts';
import { play, playedVariant, soundStrategies } from '../../../src/chemin/play/computer.ts';
import { act, type Acted } from '../../../src/chemin/play/croupier.ts';
import { readTable, writeTable } from '../../../src/chemin/play/saved.ts';
import { type Setup, setupSchema } from '../../../src/chemin/play/setup.ts';
import { newTable, type Table } from '../../../src/chemin/play/table.ts';
import type { Solution } from '../../../src/chemin/solution.ts';
import { randomSeed } from '../../../src/rules/seed.ts';
import { decimalSetting } from '../../../src/settings/kinds.ts';
import { readSettings, refused, writeSettings } from '../../../src/settings/schema.ts';
import { Refusal } from '../../../src/settings/setting.ts';
import { followStored, loadStored, saveStored, type StoredFormat } from '../../kit/storage.ts';
import type { Answer } from './answer.ts';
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
    readonly solution: Answer<Variant, Solution>,
  ) {
    const { value, problem } = loadStored(stored);
    this.table = value ?? newTable(this.wanted);
    this.storageProblem = problem;
    host.addController(this);
    followStored(stored, (table) => this.follow(table));
  }

  hostDisconnected(): void {
    this.peeking = false;
  }

  /** The equilibrium of this game's rules, once a worker has solved it. */
  get sound(): Strategies | undefined {
    const { value } = this.solution;
    return value?.rules === this.table.setup.playRules ? soundStrategies(value) : undefined;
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
    const texts = Object.entries(writeSettings(setupSchema, this.table.setup));
    const own = Object.fromEntries(texts.filter(([name]) => !except.has(name)));
    this.settings.values = readSettings(cheminSchema, own, this.settings.values).values;
  }

  /** A game that has not begun follows the form. One that has is never replaced unasked. */
  adapt(): void {
    this.peeking = false;
    if (this.table.moves === 0 && this.differsFromForm) this.show(newTable(this.wanted));
    void this.solve();
  }

  /** The seed is changed unless it has been already, or the same cards would come again. */
  startAnew(): void {
    if (!this.settings.confirm()) return;
    if (this.wanted.seed === this.table.setup.seed) this.settings.set({ seed: randomSeed() });
    this.settings.writeLink();
    this.save(newTable(this.wanted));
    void this.solve();
  }

  peek(): void {
    this.peeking = true;
    this.host.requestUpdate();
  }

  act(action: Action): void {
    const { table, sound } = this;
    if (table.setup.computers === 0) this.take(act(table, action));
    else if (sound) this.take(play(table, action, sound));
    else void this.actOnceSolved(action);
  }

  putUp(kind: 'bank' | 'stake', text: string): void {
    const points = amountSetting.parse(text);
    if (!(points instanceof Refusal)) return this.act({ kind, points });
    this.refuse(refused(amountSetting, text, points).message(() => `The ${kind}`));
  }

  private async solve(): Promise<void> {
    if (this.settings.values.mode !== 'play') return;
    await this.solution.ask(playedVariant(this.table.setup.playRules));
  }

  /** Of several presses made while waiting, only the first counts. */
  private async actOnceSolved(action: Action): Promise<void> {
    const { table } = this;
    await this.solve();
    if (this.sound && this.table === table) this.act(action);
  }

  /** Another tab has played on. A form that showed the old game's setup shows the new one's. */
  private follow(table: Table): void {
    const { settings } = this;
    const formFollows = settings.values.mode === 'play' && !this.differsFromForm;
    this.show(table);
    if (formFollows) this.fillForm(new Set());
    if (settings.behind) return;
    settings.writeLink();
    void this.solve();
  }

  private take({ table, refusal }: Acted): void {
    if (refusal) this.refuse(refusal);
    else this.save(table);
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
