import type { Strategies } from '../../../src/chemin/choices.ts';
import type { CheminJobs } from '../../../src/chemin/jobs.ts';
import { type Action, problemWith, suggestedPoints } from '../../../src/chemin/play/actions.ts';
import { play, playedVariant, soundStrategies } from '../../../src/chemin/play/computer.ts';
import { act } from '../../../src/chemin/play/croupier.ts';
import { dealtTable } from '../../../src/chemin/play/opening.ts';
import { type Setup, setupSchema } from '../../../src/chemin/play/setup.ts';
import { GAME_VERSION, readTable, writeTable } from '../../../src/chemin/play/stored.ts';
import { coupIsOver, newTable, type CheminTable } from '../../../src/chemin/play/table.ts';
import { refusalInWords } from '../../../src/chemin/play/wording.ts';
import { type Choice, choicesIn } from '../../../src/chemin/play/worth.ts';
import type { Solution } from '../../../src/chemin/solution.ts';
import { randomSeed } from '../../../src/rules/seed.ts';
import {
  entriesOf,
  type Problem,
  readSettings,
  schemaOf,
  writeSettings,
} from '../../../src/settings/schema.ts';
import { i18n } from '../../../src/text/i18n.ts';
import { Form } from '../../kit/form.ts';
import type { Model } from '../../kit/model.ts';
import { same } from '../../kit/same.ts';
import type { StoredFormat } from '../../kit/storage.ts';
import { SubModel } from '../../kit/sub-model.ts';
import type { Workers } from '../../kit/workers.ts';
import { amountSetting, cheminViewSchema, type CheminViewValues } from './settings.ts';

const GAME: StoredFormat<CheminTable> = {
  name: 'chemin',
  label: i18n._('the game of chemin de fer'),
  version: GAME_VERSION,
  perSeat: true,
  read: readTable,
  write: writeTable,
};

interface Solver {
  readonly workers: Workers<CheminJobs>;
}

/** The game in progress, which is saved after every action. */
export class GameModel extends SubModel<CheminViewValues, Solver> {
  private readonly stored = this.view.store(GAME, (table) => this.followTab(table));
  table: CheminTable = this.stored.value ?? newTable(this.wanted);
  private readonly solving = this.job<Solution>();
  /** The points for the bank or the stake that is being asked for. */
  readonly amount: Form<{ points: number }> = new Form(
    this.view.host,
    'chemin-amount',
    schemaOf({ points: amountSetting }, [({ points }) => this.amountProblem(points)]),
  );
  /** Whether Player's cards have been asked for, with the banker looking away. Never saved. */
  peeking = false;
  refusal?: string;
  /** Counts the games that have been started, or brought back, by a button. */
  started = 0;
  /** An action that waits for the computers' strategy. Of several, only the first counts. */
  private waiting?: Action;
  /** The game that a first visit opened on. It is not saved until the visitor acts. */
  private opening?: CheminTable;

  constructor(view: Model<CheminViewValues> & Solver) {
    super(view);
    this.show(this.table);
    view.host.addController({ hostDisconnected: () => (this.peeking = false) });
  }

  /** The equilibrium of this game's rules, once a worker has solved it. */
  get sound(): Strategies | undefined {
    const { value } = this.solving;
    return value?.rules === this.table.setup.playRules ? soundStrategies(value) : undefined;
  }

  /** What each choice in the coup just played was worth. */
  get choices(): Choice[] {
    const { table, sound } = this;
    return sound && this.view.session.reveal(true) ? choicesIn(table, sound) : [];
  }

  /** Whether the cards on the table were dealt before the visitor did anything. */
  get justOpened(): boolean {
    return this.table === this.opening;
  }

  get differsFromForm(): boolean {
    return !same(this.table.setup, this.wanted);
  }

  override opened(named: ReadonlySet<string>): void {
    const { settings, session } = this.view;
    // A link to a simulation means the same for everybody, whatever game they have saved.
    const fromLink = new Set(named);
    if (!this.shown) fromLink.add('commission');
    if (session.seed) fromLink.add('seed');
    const good = settings.linkProblems.length === 0;
    if (good && this.begun) settings.wipe(this.valuesFor(fromLink));
    this.changed();
    const setByLink = entriesOf(setupSchema).some(([, { name }]) => named.has(name));
    if (good && !setByLink && !this.stored.value && !this.begun) this.dealOpening();
  }

  /** A game that has not begun follows the form. One that has is never replaced unasked. */
  override changed(): void {
    this.peeking = false;
    if (!this.begun && this.differsFromForm) this.show(newTable(this.wanted));
  }

  /** Solves the game for the computers, and then takes an action that was waiting for them. */
  override update(): void {
    const variant = playedVariant(this.table.setup.playRules);
    this.solving.need(variant, ({ signal }) => this.view.workers.run('solve', variant, signal));
    const { waiting } = this;
    this.waiting = undefined;
    if (waiting) this.act(waiting);
  }

  /** The seed is changed unless it has been already, or the same cards would come again. */
  startAnew(): void {
    const { wanted, table } = this;
    let other = newTable(
      wanted.seed === table.setup.seed ? { ...wanted, seed: randomSeed() } : wanted,
    );
    const swap = (): void => {
      const next = other;
      other = this.table;
      this.started++;
      this.save(next);
      this.settings.set(this.valuesFor());
    };
    swap();
    this.view.undo.did({
      done: i18n._('A new game has begun.'),
      undo: swap,
      undone: i18n._('The last game is back.'),
      redo: swap,
      applies: () => !this.begun,
    });
  }

  peek(): void {
    this.peeking = true;
    this.view.host.requestUpdate();
  }

  act(action: Action): void {
    const { table, sound } = this;
    const alone = table.setup.computers === 0;
    if (!alone && !sound) {
      this.waiting ??= action;
      return;
    }
    const acted = sound && !alone ? play(table, action, sound) : act(table, action);
    if (acted.refusal) {
      this.refusal = refusalInWords(acted.refusal, table);
      return this.view.host.requestUpdate();
    }
    this.save(acted.table);
  }

  /** Takes the bank, or stakes against it, with the points in the field. */
  putUp(): void {
    this.act(this.actionWith(this.amount.values.points));
  }

  /** A natural would end the coup before the visitor had moved, so a random seed is drawn again. */
  private dealOpening(): void {
    this.opening = dealtTable(this.wanted);
    while (coupIsOver(this.opening) && !this.view.session.seed) {
      this.settings.wipe({ ...this.values, seed: randomSeed() });
      this.opening = dealtTable(this.wanted);
    }
    this.show(this.opening);
  }

  private get begun(): boolean {
    return this.table.moves > 0 && !this.justOpened;
  }

  /** The view's values, with those of the game in progress but for the settings named. */
  private valuesFor(except: ReadonlySet<string> = new Set()): CheminViewValues {
    const texts = Object.entries(writeSettings(setupSchema, this.table.setup));
    const own = Object.fromEntries(texts.filter(([name]) => !except.has(name)));
    return readSettings(cheminViewSchema, own, this.values).values;
  }

  /** The setup that the form shows. */
  private get wanted(): Setup {
    return readSettings(setupSchema, writeSettings(setupSchema, this.values)).values;
  }

  /** Another tab has played on. A form that showed the old game's setup shows the new one's. */
  private followTab(table?: CheminTable): void {
    if (!table) return;
    const formFollows = this.shown && !this.differsFromForm;
    this.view.undo.forget();
    this.show(table);
    if (formFollows && this.differsFromForm) this.settings.set(this.valuesFor());
  }

  private actionWith(points: number): Action {
    return { kind: this.table.stage === 'offer' ? 'bank' : 'stake', points };
  }

  private amountProblem(points: number): Problem | undefined {
    const refusal = problemWith(this.table, this.actionWith(points));
    return (
      refusal && { setting: amountSetting, message: () => refusalInWords(refusal, this.table) }
    );
  }

  private save(table: CheminTable): void {
    this.stored.save(table);
    this.show(table);
  }

  private show(table: CheminTable): void {
    this.table = table;
    this.refusal = this.waiting = undefined;
    this.peeking = false;
    this.amount.wipe({ points: suggestedPoints(table) });
  }
}
