import {
  html,
  type ReactiveController,
  type ReactiveControllerHost,
  type TemplateResult,
} from 'lit';
import type { ClassValues } from '../../src/classroom/class.ts';
import { isOptional, offers } from '../../src/classroom/restrictions.ts';
import { type Seat, seedOf } from '../../src/classroom/seat.ts';
import { CLASSES, documentOf, meeting } from '../../src/classroom/document.ts';
import { addressFor, afterLink, carriedBy, invites, withClass } from '../../src/classroom/links.ts';
import {
  afterJoining,
  afterStanding,
  afterTeaching,
  afterWord,
  defaultsOf,
  hidesExact,
  NO_SESSION,
  readSession,
  seatOf,
  type Session,
  writeSession,
} from '../../src/classroom/session.ts';
import type { WorkSet } from '../../src/classroom/work.ts';
import { splitHash } from '../../src/settings/link.ts';
import { i18n } from '../../src/text/i18n.ts';
import { ADDRESS_EVENT, currentHash, hrefOf, writeAddress } from './address.ts';
import { stored as storedNow, type StoredFormat } from './storage.ts';
import { keepers } from './storage/common.ts';
import { listOf } from './storage/list.ts';
import { same } from './same.ts';
import { isVouched, vouchFor } from './storage/vouched.ts';

const CHANGE_EVENT = 'classchange';
/** Marks an entry of the history whose link has been followed, so that Back does not undo it. */
const FOLLOWED = 'class';

const format: StoredFormat<Session> = {
  name: 'class',
  label: i18n._('your place in the class'),
  version: 3,
  preference: true,
  read: readSession,
  write: writeSession,
};

/** A browser is in one class at most, in all its tabs. */
const stored = storedNow(format);
/** In a course page, the package gives the class and the page the student. Neither is stored. */
let held: Session | undefined;
const current = (): Session => held ?? stored.value ?? NO_SESSION;

function seedNow(): string | null {
  const seat = seatOf(current());
  return seat ? seedOf(seat) : null;
}

/** Earlier releases kept no seat's name on a game or a record. It goes to whoever was seated then. */
export const heir = storedNow<string>({
  name: 'heir',
  label: format.label,
  version: 1,
  preference: true,
  read: (data) => (typeof data === 'string' ? data : undefined),
});

function noteKeepers(): void {
  keepers.seat = seedNow();
  keepers.heir = heir.value ?? null;
}

/** The second release kept a teacher's class, with its right answers, only here and in the address. */
function saveInheritedClass(session: Session): void {
  const { role, code } = session;
  if (role !== 'teacher' || code === null) return;
  listOf(CLASSES, null).change(code, (now) => meeting(now, documentOf(code, session)));
}

if (stored.inherited) {
  heir.save(seedNow() ?? undefined);
  saveInheritedClass(current());
}
noteKeepers();
heir.watch(noteKeepers);
stored.watch((elsewhere) => {
  if (keepers.seat !== seedNow()) vouchFor(null);
  noteKeepers();
  if (elsewhere) announce();
});

/** From now on no link, other tab or button changes the class or the seat. */
export function holdSession(session: Session): void {
  held = session;
  noteKeepers();
}

function markFollowed(): void {
  const { path, query } = splitHash(currentHash());
  if (path !== 'class' || !new URLSearchParams(query).has('code')) return;
  try {
    history.replaceState(FOLLOWED, '', location.href);
  } catch {
    // A frame that may not touch its address follows a link each time.
  }
}
addEventListener(ADDRESS_EVENT, markFollowed);

/** Returns whether anything changed. */
function save(session: Session): boolean {
  const texts = writeSession(session);
  if (same(texts, writeSession(current()))) return false;
  if (held) held = { ...held, opened: session.opened };
  else stored.save(same(texts, writeSession(NO_SESSION)) ? undefined : session);
  return true;
}

/** The router hears of it too, if the address has changed or the view may have come or gone. */
function announce(): void {
  const before = currentHash();
  writeAddress(addressFor(current(), before));
  if (currentHash() !== before || isOptional(splitHash(before).path))
    dispatchEvent(new Event('hashchange'));
  dispatchEvent(new Event(CHANGE_EVENT));
}

function change(session: Session): void {
  if (save(session)) announce();
}

/**
 * The class that this browser is in: the seat, the shoe, the work, and what the teacher hides or
 * leaves out. The host is updated when any of it changes, in this tab or another.
 */
export class ClassSession implements ReactiveController {
  private seen = { session: current(), vouched: isVouched(seedNow()) };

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
    const now = { session: current(), vouched: this.vouched };
    if (this.seen.session === now.session && this.seen.vouched === now.vouched) return;
    this.seen = now;
    this.changed?.();
    this.host.requestUpdate();
  };

  get value(): Session {
    return current();
  }

  /** The class's code, which a link or the teacher's page gives before a seat is taken. */
  get code(): string | undefined {
    return current().code ?? undefined;
  }

  get seats(): number | undefined {
    return current().seats ?? undefined;
  }

  /** Whoever has one is a student, and is offered no teacher's page. */
  get seat(): Seat | undefined {
    return seatOf(current());
  }

  /** `<code>/<seat>`, once the student has joined. Names and answers are kept under it. */
  get seed(): string | undefined {
    return this.seat && seedOf(this.seat);
  }

  /** False from when somebody arrives at a seat until it is known to be empty, or theirs. */
  get vouched(): boolean {
    return this.inCoursePage || isVouched(seedNow());
  }

  get inCoursePage(): boolean {
    return held !== undefined;
  }

  /** How this student's work comes back. A way that cannot be used falls back to the sheet. */
  get way(): Session['way'] {
    const { way, form } = current();
    return held ? 'course' : way === 'form' && form ? way : 'sheet';
  }

  vouch(): void {
    vouchFor(seedNow());
    dispatchEvent(new Event(CHANGE_EVENT));
  }

  /** Its note and questions may be packed: read those through `unpacked`. */
  get work(): WorkSet {
    return current();
  }

  /** If so, show and export no exact value, nor any band, distance or scale that gives one away. */
  get exactHidden(): boolean {
    return hidesExact(current());
  }

  /** The value, unless exact values are hidden. A model's `theory` passes through here. */
  reveal<T>(value: T): T | undefined {
    return this.exactHidden ? undefined : value;
  }

  /** Whether the class has a view, by its path, or `bets`: everything about staking. */
  offers(subject: string): boolean {
    return offers(current().without, subject);
  }

  /** The class's text for any setting of this view, by name, that a link does not give. */
  defaultsFor(path: string): Readonly<Record<string, string>> {
    return defaultsOf(current(), path);
  }

  /** What a copied link carries of the class, by name. */
  get carried(): Readonly<Record<string, string>> {
    return carriedBy(current());
  }

  /** The whole address of a link, for somebody who is to be in this class. */
  linkFor(hash: string): string {
    return hrefOf(withClass(current(), hash));
  }

  /** Why the session could not be opened, or will not survive a reload. */
  get storageProblem(): string | undefined {
    return held ? undefined : stored.problem;
  }

  /** Asks for the teacher's word. Render it where exact values would be: it is empty otherwise. */
  prompt(): TemplateResult {
    return html`<word-prompt></word-prompt>`;
  }

  /** Returns whether it is the teacher's word. */
  tryWord(word: string): boolean {
    const opened = afterWord(current(), word);
    if (opened) change(opened);
    return opened !== undefined;
  }

  join(seat: Seat): void {
    change(afterJoining(current(), seat));
  }

  /** Gives up the seat, but stays in the class and under its restrictions. */
  standUp(): void {
    change(afterStanding(current()));
  }

  /** Makes this a teacher's browser, unless a student has a seat in it. */
  teach(values: ClassValues): void {
    change(afterTeaching(current(), values));
  }

  set(changes: Partial<Pick<Session, 'coups' | 'opened'>>): void {
    change({ ...current(), ...changes });
  }

  /** Forgets the class, for the next person at a shared machine. */
  leave(): void {
    change(NO_SESSION);
    if (splitHash(currentHash()).path !== 'class') return;
    // The teacher's page would start its class again.
    writeAddress('#/class?role=student');
    dispatchEvent(new Event('hashchange'));
  }

  /** Takes on what the address asks for, and returns what is wrong with it. The shell calls this. */
  follow(): string[] {
    if (held) return [];
    // Where storage is refused, the address is all that a reload has.
    const again = history.state === FOLLOWED && (stored.value ?? !stored.problem);
    const { session, problems } = again
      ? { session: current(), problems: [] }
      : afterLink(current(), currentHash());
    // The next student opens the class's link while the last one is still seated.
    const arrives = !again && invites(currentHash());
    if (arrives) vouchFor(null);
    const changed = save(session) || arrives;
    if (!stored.problem || splitHash(currentHash()).path === 'class')
      writeAddress(addressFor(session, currentHash()));
    markFollowed();
    if (changed) dispatchEvent(new Event(CHANGE_EVENT));
    return problems.map((each) =>
      i18n._('In this link, {problem}', { problem: each.message(({ name }) => name) }),
    );
  }
}
