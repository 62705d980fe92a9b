// What a browser knows of its class, as one value, and how seats and words change it.

import { choiceSetting } from '../settings/kinds.ts';
import { readSettings, schemaOf, writeSettings } from '../settings/schema.ts';
import type { Setting } from '../settings/setting.ts';
import { i18n } from '../text/i18n.ts';
import { blankable, classSchema, type ClassValues, dealSettings, invitationOf } from './class.ts';
import { lockOf, restrictionSettings } from './restrictions.ts';
import { MAX_SEATS, type Seat, seatAmong, seedOf } from './seat.ts';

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

export const sessionSchema = schemaOf<Session>(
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

/** Undefined if it is damaged. Earlier versions have fewer of the same fields. */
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

/** Views whose shoe is not one that the class deals from. */
const OWN_SHOES = ['chemin', 'records'];

/**
 * By setting name: what a view uses where its link says nothing. The class's coups are a run of
 * Simulate, and of its shoe only what the teacher changed overrules a view's own defaults.
 */
export function defaultsOf(session: Session, path: string): Record<string, string> {
  // The Class view's link is where the class comes from.
  if (path === 'class') return {};
  const seat = seatOf(session);
  const [given, usual] = [session, NO_SESSION].map((each) =>
    writeSettings(schemaOf(dealSettings), each),
  );
  const applies = ([name, text]: [string, string]): boolean =>
    name === 'coups' ? path === 'simulate' : text !== usual[name] && !OWN_SHOES.includes(path);
  const shoe = session.code === null ? [] : Object.entries(given).filter(applies);
  return { ...Object.fromEntries(shoe), ...(seat && { seed: seedOf(seat) }) };
}

/** A typed word stays with whoever typed it. */
export function moved(before: Session, after: Session): Session {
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

/** A student's seat is not given up by opening a link. The right answers stay in the saved class. */
export function afterTeaching(session: Session, values: ClassValues): Session {
  if (seatOf(session)) return session;
  const taught = readSettings(sessionSchema, invitationOf(values)).values;
  return moved(session, { ...taught, role: 'teacher' });
}
