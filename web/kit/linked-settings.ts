import type { ReactiveController, ReactiveControllerHost } from 'lit';
import { CARRIED_NAMES } from '../../src/classroom/links.ts';
import { hashOf, readQuery, splitHash } from '../../src/settings/link.ts';
import { entriesOf, readSettings, type Schema, writeSettings } from '../../src/settings/schema.ts';
import { i18n } from '../../src/text/i18n.ts';
import { currentHash, hrefOf, isRevisited, SITE_NAMES, writeAddress } from './address.ts';
import { setInUse } from './bet-sets.ts';
import { Form } from './form.ts';
import { same } from './same.ts';
import { ClassSession } from './session.ts';

export interface SettingsListener<V> {
  /** The values for a link that names no setting but the tab. */
  startingValues(): Partial<V>;
  /** A link was opened. `named` is empty if it had a bad value, so that nothing starts by itself. */
  opened(named: ReadonlySet<string>): void;
  /** The values were changed in the page, or a link changed only what is incidental, like the tab. */
  changed(previous: V): void;
}

/**
 * A view's form, kept in step with its link. In a class, a setting that the link does not name
 * takes the class's value, which is never written into the address.
 */
export class LinkedSettings<V> extends Form<V> implements ReactiveController {
  /** The link's bad values. While there are any, nothing starts by itself. */
  linkProblems: string[] = [];
  /** A sentence for each name in the link that is no setting. The rest of the link is followed. */
  unknownNames: string[] = [];
  /** The query last read or written. */
  private query?: string;
  private readonly session: ClassSession;
  /** The class's values when the settings last took them. */
  private defaults: Readonly<Record<string, string>> = {};
  /** The user's set of bets when the view was left. */
  private betsWhenLeft?: Record<string, string>;
  /** The queries of the entries that steps have left behind, and the settings that steps changed. */
  private steps = { queries: new Set<string>(), keys: new Set<keyof V>() };

  constructor(
    host: ReactiveControllerHost,
    readonly path: string,
    schema: Schema<V>,
    private readonly listener: SettingsListener<V>,
  ) {
    super(host, path, schema, (previous) => {
      this.linkProblems = [];
      this.unknownNames = [];
      this.writeLink();
      listener.changed(previous);
    });
    this.session = new ClassSession(host, () => this.followClass());
    host.addController(this);
  }

  hostConnected(): void {
    addEventListener('hashchange', this.follow);
    const fromMenu = splitHash(currentHash()).query === '';
    this.follow();
    this.followClass();
    if (fromMenu) this.followBets();
  }

  hostDisconnected(): void {
    removeEventListener('hashchange', this.follow);
    this.betsWhenLeft = this.keptBets;
    this.wipe();
  }

  /** Whether the address has moved on and is yet to be read. It must not be written over. */
  get behind(): boolean {
    const { path, query } = splitHash(currentHash());
    const read = [this.path, ''].includes(path) && [this.query, ''].includes(query);
    return this.query === undefined || !read;
  }

  /** All that the user should be told about the link. */
  get linkNotices(): string[] {
    return [...this.linkProblems, ...this.unknownNames];
  }

  /** The link to hand to somebody else: every setting spelled out, and the class. */
  get href(): string {
    const texts = { ...writeSettings(this.schema, this.values), ...this.session.carried };
    return hrefOf(hashOf(this.path, texts));
  }

  /** The address that the view would have with these changes. */
  hashWith(changes: Partial<V> = {}): string {
    const own = Object.entries(writeSettings(this.schema, { ...this.values, ...changes }));
    const now = new URLSearchParams(splitHash(currentHash()).query);
    return hashOf(
      this.path,
      Object.fromEntries([
        ...own.filter(([name, text]) => this.defaults[name] !== text),
        ...[...now].filter(([name]) => SITE_NAMES.includes(name)),
      ]),
    );
  }

  /** Back takes the focus from a field before it says so, and what was half typed is not wanted. */
  override edit(key: keyof V, text: string): void {
    if (this.behind) this.wipe();
    else super.edit(key, text);
  }

  /** Sets values as a step that Back returns from. */
  go(changes: Partial<V>): void {
    this.writeLink();
    this.noteStep(this.query, Object.keys(changes) as (keyof V)[]);
    this.writeLink(changes, 'push');
    this.set(changes);
  }

  /** Back to a bare address looks like the menu's link, which leaves the view as it is. */
  spellOutBareLink(): void {
    if (this.query === '') this.writeLink();
  }

  /** Sets values that the user did not choose, and so leaves what is wrong with the link on show. */
  amend(changes: Partial<V>): void {
    const { linkProblems } = this;
    this.set(changes);
    this.linkProblems = linkProblems;
  }

  /** Only what this view can use: a table has no infinite shoe. */
  private get classDefaults(): Record<string, string> {
    const given = this.session.defaultsFor(this.path);
    const refused = readSettings(this.schema, given).problems.map(({ setting }) => setting.name);
    return Object.fromEntries(Object.entries(given).filter(([name]) => !refused.includes(name)));
  }

  private writeLink(changes: Partial<V> = {}, how?: 'push'): void {
    if (this.behind) return;
    const hash = this.hashWith(changes);
    writeAddress(hash, how);
    this.query = splitHash(currentHash()).query;
  }

  private readonly follow = (): void => {
    const { path, query } = splitHash(currentHash());
    const first = this.query === undefined;
    if (!first && path !== this.path) return this.wipe();
    if (query === this.query) return this.wipe();
    if (this.steps.queries.has(query) && isRevisited()) return this.retrace(query);
    const left = this.query;
    this.query = query;
    // The menu's bare link comes back to the view as it was left.
    if (!first && query === '') return this.writeLink();

    const previous = this.values;
    this.defaults = this.classDefaults;
    const others = [...CARRIED_NAMES, ...SITE_NAMES];
    // A link with any setting in it gives everybody the same numbers, whatever bets they keep.
    const names = [...new URLSearchParams(query).keys()];
    const bets = names.every((name) => ['tab', ...SITE_NAMES].includes(name)) ? this.keptBets : {};
    const link = readQuery(this.schema, query, others, { ...bets, ...this.defaults });
    const bare = names.every((name) => ['tab', ...others].includes(name));
    this.wipe(bare ? { ...link.values, ...this.listener.startingValues() } : link.values);
    this.linkProblems = link.problems.map((problem) =>
      i18n._('In this link, {problem} The default is used instead.', { problem }),
    );
    this.unknownNames = link.strangers;
    const changes = entriesOf(this.schema).filter(
      ([key, setting]) => setting.format(previous[key]) !== setting.format(this.values[key]),
    );
    const slight = changes.length > 0 && changes.every(([, setting]) => setting.incidental);
    if (!first && slight) {
      this.noteStep(
        left,
        changes.map(([key]) => key),
      );
      this.listener.changed(previous);
    } else {
      this.steps = { queries: new Set(), keys: new Set() };
      this.listener.opened(link.problems.length > 0 ? new Set() : link.named);
    }
  };

  private noteStep(from: string | undefined, keys: readonly (keyof V)[]): void {
    if (from) this.steps.queries.add(from);
    for (const key of keys) this.steps.keys.add(key);
  }

  /** Back or Forward over a step moves only what steps move, so that later work and settings stay. */
  private retrace(query: string): void {
    this.noteStep(this.query, []);
    this.query = query;
    const then = readQuery(this.schema, query, [], this.defaults).values;
    const moved = { ...this.values };
    for (const key of this.steps.keys) moved[key] = then[key];
    const conflicts = readSettings(this.schema, {}, moved).problems.length > 0;
    this.wipe();
    this.set(conflicts ? then : moved);
  }

  /** A student's numbers have to match the teacher's, so a class uses nobody's own set. */
  private get keptBets(): Record<string, string> {
    return this.session.seat || !this.session.offers('bets') ? {} : setInUse(this.schema);
  }

  /** A view that is come back to takes up a set of bets that was chosen meanwhile. */
  private followBets(): void {
    const bets = this.keptBets;
    if (!this.betsWhenLeft || same(bets, this.betsWhenLeft)) return;
    this.set(
      readSettings(this.schema, { ...writeSettings(this.schema, this.values), ...bets }).values,
    );
  }

  /** Joining a class or leaving it changes a view that is already open. */
  private followClass(): void {
    const before = this.defaults;
    const now = this.classDefaults;
    if (this.behind || same(before, now)) return;
    this.defaults = now;
    // Leaving takes away the class's values, but not those that the user has chosen since.
    const chosen = Object.entries(writeSettings(this.schema, this.values)).filter(
      ([name, text]) => before[name] !== text,
    );
    const { values } = readSettings(this.schema, { ...Object.fromEntries(chosen), ...now });
    const changes = entriesOf(this.schema).filter(([, { name }]) => name in before || name in now);
    this.set(Object.fromEntries(changes.map(([key]) => [key, values[key]])) as Partial<V>);
  }
}
