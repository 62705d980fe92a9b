// What a browser knows of its class, as one value, and how links, seats and words change it.

import { splitHash } from '../settings/link.ts';
import { choiceSetting } from '../settings/kinds.ts';
import { type Problem, readSettings, schemaOf, writeSettings } from '../settings/schema.ts';
import { Refusal, type Setting } from '../settings/setting.ts';
import { i18n } from '../text/i18n.ts';
import { blankable, classSchema, type ClassValues, dealSettings, invitationOf } from './class.ts';
import { lockOf, restrictionSettings } from './restrictions.ts';
import { codeSetting, MAX_SEATS, type Seat, seatAmong, seedOf } from './seat.ts';

export interface Session extends ClassValues {
  /** A teacher's browser holds the class too, so that it hides and links as the students' do. */
  role: 'student' | 'teacher';
  /** Null until the student has joined. */
  seat: number | null;
  /** The lock whose word this seat has typed. */
  opened: string | null;
}

export const roleSetting: Setting<Session['role']> = choiceSetting({
  name: 'role',
  label: i18n._('Role'),
  help: i18n._('Whether to join a class or to show one.'),
  placeholder: 'ROLE',
  labels: { student: i18n._('Student'), teacher: i18n._('Teacher') },
  initial: 'student',
});

const sessionSchema = schemaOf<Session>(
  {
    ...classSchema.settings,
    role: roleSetting,
    seat: blankable(seatAmong(MAX_SEATS)),
    opened: { ...restrictionSettings.hide, name: 'opened' },
  },
  classSchema.checks,
);

export const NO_SESSION: Session = readSettings(sessionSchema, {}).values;

/** The session as it is stored: its settings as text, by name. */
export function writeSession(session: Session): Record<string, string> {
  return writeSettings(sessionSchema, session);
}

/** Undefined if it is damaged. Version 1 has fewer of the same fields. */
export function readSession(data: unknown): Session | undefined {
  if (typeof data !== 'object' || data === null) return undefined;
  if (Object.values(data).some((text) => typeof text !== 'string')) return undefined;
  const { values, problems } = readSettings(sessionSchema, data as Record<string, string>);
  return problems.length === 0 ? values : undefined;
}

export function seatOf({ code, seat }: Session): Seat | undefined {
  return code === null || seat === null ? undefined : { code, number: seat };
}

export function hidesExact({ hide, opened }: Session): boolean {
  return hide !== null && hide !== opened;
}

/** By setting name: what a view uses where its link says nothing. */
export function defaultsOf(session: Session): Record<string, string> {
  if (session.code === null) return {};
  const seat = seatOf(session);
  return { ...writeSettings(schemaOf(dealSettings), session), ...(seat && { seed: seedOf(seat) }) };
}

/** A typed word stays with whoever typed it. */
function moved(before: Session, after: Session): Session {
  const same = (['code', 'seat', 'role'] as const).every((key) => before[key] === after[key]);
  return { ...after, opened: same ? before.opened : null };
}

/** Undefined if it is not the teacher's word. */
export function afterWord(session: Session, word: string): Session | undefined {
  return lockOf(word) === session.hide ? { ...session, opened: session.hide } : undefined;
}

/** What a link gave holds for its own class, or for any if it named none. */
export function classFor(session: Session, code: string): Session {
  return session.code === null || session.code === code ? session : NO_SESSION;
}

export function afterJoining(session: Session, { code, number }: Seat): Session {
  const known = classFor(session, code);
  const student = readSettings(sessionSchema, invitationOf(known)).values;
  return moved(session, { ...student, code, seat: number });
}

export function afterStanding(session: Session): Session {
  return moved(session, { ...session, seat: null });
}

/** A student's seat is not given up by opening a link. */
export function afterTeaching(session: Session, values: ClassValues): Session {
  if (seatOf(session)) return session;
  const taught = readSettings(sessionSchema, writeSettings(classSchema, values)).values;
  return moved(session, { ...taught, role: 'teacher' });
}

const CLASS_NAMES = Object.values(classSchema.settings).map(({ name }) => name);

/** In another view's link, where `decks` and `coups` are that view's own. */
function carriedName(name: string): string {
  if (name in restrictionSettings) return name;
  return name === codeSetting.name ? 'class' : `class-${name}`;
}

/** The names that any view's link may carry, beside the view's own settings. */
export const CARRIED_NAMES: readonly string[] = CLASS_NAMES.map(carriedName);

/** What a copied link gains, so that whoever opens it is in the class. */
export function carriedBy(session: Session): Record<string, string> {
  const usual = invitationOf(NO_SESSION);
  const unusual = Object.entries(invitationOf(session)).filter(
    ([name, text]) => text !== usual[name] && (session.code !== null || name in restrictionSettings),
  );
  return Object.fromEntries(unusual.map(([name, text]) => [carriedName(name), text]));
}

export function isTeachersPage(hash: string): boolean {
  const { path, query } = splitHash(hash);
  const role = new URLSearchParams(query).get(roleSetting.name) ?? '';
  return path === 'class' && roleSetting.parse(role) === 'teacher';
}

/**
 * A link that names a class replaces all of it, and keeps a seat only in the same class. Any other
 * link changes only what it names. The teacher's page tells the session itself.
 */
export function afterLink(
  session: Session,
  hash: string,
): { session: Session; problems: Problem[] } {
  if (isTeachersPage(hash)) return { session, problems: [] };
  const { path, query } = splitHash(hash);
  const given = new URLSearchParams(query);
  const read = (name: string): string | undefined =>
    given.get(carriedName(name)) ?? (path === 'class' ? given.get(name) : null) ?? undefined;
  const texts = Object.fromEntries(CLASS_NAMES.map((name) => [name, read(name)]));
  const code = classSchema.settings.code.parse(texts.code ?? '');
  if (code instanceof Refusal)
    return { session, problems: readSettings(classSchema, { code: texts.code }).problems };
  if (code === null) {
    const { values, problems } = readSettings(sessionSchema, { ...texts, code: undefined }, session);
    return { session: values, problems };
  }
  const sameClass = code === session.code;
  if (sameClass && session.role === 'teacher' && path !== 'class') return { session, problems: [] };
  const { values, problems } = readSettings(sessionSchema, texts);
  const seats = values.seats ?? MAX_SEATS;
  const kept = sameClass && session.seat !== null && session.seat <= seats ? session.seat : null;
  const seating = readSettings(
    schemaOf({ seat: blankable(seatAmong(seats)) }),
    { seat: path === 'class' ? (given.get('seat') ?? undefined) : undefined },
    { seat: kept },
  );
  return {
    session: moved(session, { ...values, ...seating.values }),
    problems: [...problems, ...seating.problems],
  };
}

function hashOf(path: string, pairs: readonly string[]): string {
  return `#/${path}?${pairs.filter(Boolean).join('&')}`;
}

/**
 * What the address says once its link has been followed. It never names a seat, so that Back and a
 * bookmark put nobody in another's. The students' page spells out the class, and no other does.
 */
export function addressFor(session: Session, hash: string): string {
  const { path, query } = splitHash(hash);
  if (isTeachersPage(hash) || !query) return hash;
  if (path === 'class') {
    const texts = session.code === null ? { role: 'student' } : invitationOf(session);
    return hashOf(path, [String(new URLSearchParams(texts))]);
  }
  const pairs = query.split('&');
  const own = pairs.filter((pair) => !CARRIED_NAMES.includes(pair.split('=')[0]));
  return own.length === pairs.length ? hash : hashOf(path, own);
}

/** The same link, for somebody who is to be in the class. */
export function withClass(session: Session, hash: string): string {
  const { path, query } = splitHash(addressFor(session, hash));
  if (path === 'class') return hashOf(path, [query]);
  return hashOf(path, [query, String(new URLSearchParams(carriedBy(session)))]);
}
