import type { ReactiveController, ReactiveControllerHost } from 'lit';
import { CARRIED_NAMES } from '../../src/classroom/links.ts';
import { linkTo, readQuery, splitHash, writeQuery } from '../../src/settings/link.ts';
import { entriesOf, readSettings, type Schema } from '../../src/settings/schema.ts';
import { displayOf, Refusal } from '../../src/settings/setting.ts';
import { ClassSession } from '../kit/session.ts';

export interface SettingsListener<V> {
  /** A link was opened. `named` is empty if it had a bad value, so that nothing starts by itself. */
  opened?(named: ReadonlySet<string>): void;
  /** The values were changed in the page. */
  changed?(previous: V): void;
}

/**
 * A view's settings, kept in step with its link and its form. `values` is always good: text that
 * is refused stays in its field, with a message, and changes nothing. In a class, a
 * `seed` setting is the seat's seed, unless the link names another.
 */
export class LinkedSettings<V> implements ReactiveController {
  values: V;
  /** What is wrong with the link, and what is wrong with the form. */
  linkProblems: string[] = [];
  formProblems: string[] = [];
  /** Text in the form that has not been accepted, by setting name. */
  private drafts: Record<string, string> = {};
  /** The query last read or written. */
  private query?: string;
  private readonly session: ClassSession;
  /** The seat's seed when the values last took it. */
  private seatSeed?: string;

  constructor(
    private readonly host: ReactiveControllerHost & HTMLElement,
    readonly path: string,
    readonly schema: Schema<V>,
    private readonly listener: SettingsListener<V> = {},
  ) {
    this.values = readSettings(schema, {}).values;
    this.session = new ClassSession(host, () => this.followSeat());
    host.addController(this);
  }

  hostConnected(): void {
    addEventListener('hashchange', this.follow);
    this.follow();
    this.followSeat();
  }

  hostDisconnected(): void {
    removeEventListener('hashchange', this.follow);
  }

  private readonly follow = (): void => {
    const { path, query } = splitHash(location.hash);
    const first = this.query === undefined;
    if (!first && (path !== this.path || query === this.query)) return;
    // The menu's bare link comes back to the view as it was left.
    if (!first && query === '') return this.writeLink();
    const { values, named, problems, strangers } = readQuery(this.schema, query, CARRIED_NAMES);
    this.query = query;
    this.seatSeed = this.session.seed;
    const seated = 'seed' in this.schema.settings && this.seatSeed && !named.has('seed');
    this.values = seated ? { ...values, seed: this.seatSeed } : values;
    this.drafts = {};
    this.formProblems = [];
    this.linkProblems = [
      ...problems.map((problem) => `In this link, ${problem} The default is used instead.`),
      ...strangers,
    ];
    this.listener.opened?.(problems.length > 0 ? new Set() : named);
    this.host.requestUpdate();
  };

  /** Whether the address has moved on and is yet to be read. It must not be written over. */
  get behind(): boolean {
    const { path, query } = splitHash(location.hash);
    const read = [this.path, ''].includes(path) && [this.query, ''].includes(query);
    return this.query === undefined || !read;
  }

  /** Joining a class or leaving it changes the seed of a view that is already open. */
  private followSeat(): void {
    const { seed } = this.session;
    if (this.behind || seed === this.seatSeed) return;
    const left = this.seatSeed;
    this.seatSeed = seed;
    const [key, setting] = entriesOf(this.schema).find(([name]) => name === 'seed') ?? [];
    // Leaving takes away the seat's seed, but not one that the user has chosen since.
    if (!key || !setting || (seed === undefined && this.values[key] !== left)) return;
    this.set({ seed: seed ?? setting.initial() } as V);
  }

  /** The whole address, with every setting spelled out. */
  get href(): string {
    return location.href.replace(/#.*|$/s, () => linkTo(this.path, this.schema, this.values));
  }

  /** Puts the settings in the address bar. */
  writeLink(): void {
    this.query = writeQuery(this.schema, this.values);
    try {
      history.replaceState(history.state, '', this.href);
    } catch {
      // Some frames may not touch their address. Copy link still works there.
    }
  }

  /** Sets values that are known to be good. */
  set(changes: Partial<V>): void {
    for (const key of Object.keys(changes)) delete this.drafts[this.nameOf(key as keyof V)];
    this.applyDrafts({ ...this.values, ...changes });
  }

  /** Takes text from a field. */
  edit(key: keyof V, text: string): void {
    this.drafts[this.nameOf(key)] = text;
    this.applyDrafts(this.values);
  }

  /** What a field should show. */
  textOf(key: keyof V): string {
    return this.drafts[this.nameOf(key)] ?? displayOf(this.schema.settings[key], this.values[key]);
  }

  isRefused(key: keyof V): boolean {
    return this.nameOf(key) in this.drafts;
  }

  /** Whether the form shows the values in force. If not, the first refused field gets the focus. */
  confirm(): boolean {
    const field = this.host.querySelector<HTMLElement>('[aria-invalid="true"]');
    field?.closest('details')?.setAttribute('open', '');
    field?.focus();
    return this.formProblems.length === 0;
  }

  private nameOf(key: keyof V): string {
    return this.schema.settings[key].name;
  }

  /** All drafts are tried together, so that mending either side of a conflict settles it. */
  private applyDrafts(base: V): void {
    const previous = this.values;
    const { values, problems } = readSettings(this.schema, this.drafts, base);
    for (const [key, setting] of entriesOf(this.schema)) {
      if (!this.isRefused(key)) continue;
      const wanted = setting.parse(this.drafts[setting.name]);
      const taken =
        !(wanted instanceof Refusal) && setting.format(wanted) === setting.format(values[key]);
      if (taken) delete this.drafts[setting.name];
    }
    this.values = values;
    this.linkProblems = [];
    this.formProblems = problems.map((problem) => problem.message(({ label }) => `“${label}”`));
    this.writeLink();
    this.listener.changed?.(previous);
    this.host.requestUpdate();
  }
}
