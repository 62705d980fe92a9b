import './session.css';
import {
  html,
  nothing,
  type ReactiveController,
  type ReactiveControllerHost,
  type TemplateResult,
} from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { type Seat, seedOf } from '../../src/classroom/seat.ts';
import {
  afterLink,
  afterWord,
  hidesExact,
  NO_SESSION,
  readSession,
  type Session,
  writeSession,
} from '../../src/classroom/session.ts';
import { quote } from '../../src/text/quote.ts';
import { LabElement } from './element.ts';
import { clearStored, loadStored, saveStored, type StoredFormat } from './storage.ts';

const CHANGE_EVENT = 'classchange';

const stored: StoredFormat<Session> = {
  name: 'class',
  label: 'your place in the class',
  version: 1,
  read: readSession,
};

/** A page is in one class at most. It is held here, so it lasts even where storage is refused. */
let current: Session = loadStored(stored).value ?? NO_SESSION;
let unsaved: string | undefined;

function change(session: Session): void {
  const data = writeSession(session);
  if (JSON.stringify(data) === JSON.stringify(writeSession(current))) return;
  current = session;
  unsaved = undefined;
  if (session === NO_SESSION) clearStored(stored);
  else unsaved = saveStored(stored, data);
  dispatchEvent(new Event(CHANGE_EVENT));
}

/**
 * The class that this browser is in: the student's seat, and what the teacher's link hides or
 * leaves out. The host is updated when any of it changes. `LinkedSettings` already gives a view's
 * `seed` setting the seat's seed.
 */
export class ClassSession implements ReactiveController {
  private seen = current;

  /** `changed` also hears, on the host's return, of a change made while it was detached. */
  constructor(
    private readonly host: ReactiveControllerHost,
    private readonly changed?: () => void,
  ) {
    host.addController(this);
  }

  hostConnected(): void {
    addEventListener(CHANGE_EVENT, this.notice);
    this.notice();
  }

  hostDisconnected(): void {
    removeEventListener(CHANGE_EVENT, this.notice);
  }

  private readonly notice = (): void => {
    if (this.seen === current) return;
    this.seen = current;
    this.changed?.();
    this.host.requestUpdate();
  };

  /** The class's code, which a link gives before a seat is taken. */
  get code(): string | undefined {
    return current.code ?? undefined;
  }

  get seat(): Seat | undefined {
    const { code, seat } = current;
    return code === null || seat === null ? undefined : { code, number: seat };
  }

  /** `<code>/<seat>`, once the student has joined. */
  get seed(): string | undefined {
    return this.seat && seedOf(this.seat);
  }

  /** If so, show and export no exact value, nor any band, distance or scale that gives one away. */
  get exactHidden(): boolean {
    return hidesExact(current);
  }

  /** The value, unless exact values are hidden. A model's `theory` passes through here. */
  reveal<T>(value: T): T | undefined {
    return hidesExact(current) ? undefined : value;
  }

  /** Whether the class has a view, by its path, or `bets`: everything about staking. */
  offers(subject: string): boolean {
    return !this.leftOut.includes(subject);
  }

  /** The class's text for any setting, by name, that a link does not give. */
  get defaults(): Readonly<Record<string, string>> {
    return this.seed === undefined ? {} : { seed: this.seed };
  }

  /** What a copied link carries of the class, by name. */
  get carried(): Readonly<Record<string, string>> {
    return {};
  }

  /** The paths of the views that the teacher has left out. Do not link to them. */
  get leftOut(): readonly string[] {
    return current.without;
  }

  /** The class and its restrictions, as the teacher's link gave them. */
  get invitation(): Pick<Session, 'code' | 'hide' | 'without'> {
    return current;
  }

  /** Why the session will not survive a reload, if it will not. */
  get storageProblem(): string | undefined {
    return unsaved;
  }

  /** Asks for the teacher's word. Render it where exact values would be: it is empty otherwise. */
  prompt(what = 'The exact values'): TemplateResult {
    return html`<word-prompt .what=${what}></word-prompt>`;
  }

  join({ code, number }: Seat): void {
    change({ ...current, code, seat: number });
  }

  /** Gives up the seat, but stays in the class and under its restrictions. */
  standUp(): void {
    change({ ...current, seat: null });
  }

  /** Forgets the seat and the restrictions, for the next person at a shared machine. */
  leave(): void {
    change(NO_SESSION);
  }

  /** Takes on what a link asks for, and returns what is wrong with it. The shell calls this. */
  follow(hash: string): string[] {
    const { session, problems } = afterLink(current, hash);
    change(session);
    return problems;
  }
}

/** Says that exact values are hidden, and takes the word that shows them. */
@customElement('word-prompt')
export class WordPrompt extends LabElement {
  /** What is hidden, in the plural, to start a sentence. */
  @property() what = '';
  @state() private wrong?: string;
  private readonly session = new ClassSession(this, () => (this.wrong = undefined));

  private tryWord(): void {
    const word = this.querySelector('input')?.value ?? '';
    const session = afterWord(current, word);
    if (session) {
      // The field is about to go, and the keyboard's focus must not go with it.
      this.closest('main')?.focus({ preventScroll: true });
      return change(session);
    }
    this.wrong = word.trim() ? `${quote(word)} is not the word.` : 'Type the word first.';
  }

  protected override render(): TemplateResult | typeof nothing {
    if (!this.session.exactHidden) return nothing;
    // Not a form: a sandboxed frame may not submit one, even to a script.
    return html`<div class="notice no-print" data-form data-free>
      <p>${this.what} are hidden until your teacher announces a word.</p>
      <div class="row">
        <input
          type="text"
          aria-label="Teacher’s word"
          placeholder="Teacher’s word"
          autocomplete="off"
          autocapitalize="off"
          spellcheck="false"
          aria-invalid=${this.wrong !== undefined}
          @keydown=${({ key }: KeyboardEvent) => key === 'Enter' && this.tryWord()}
        />
        <button @click=${this.tryWord}>Show them</button>
      </div>
      <p role="alert">${this.wrong}</p>
    </div>`;
  }
}
