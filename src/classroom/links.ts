// How links carry a class, and what is left of it in the address.

import { hashOf, splitHash } from '../settings/link.ts';
import { type Problem, readSettings, schemaOf } from '../settings/schema.ts';
import { Refusal } from '../settings/setting.ts';
import { blankable, classSchema, invitationOf } from './class.ts';
import { restrictionSettings } from './restrictions.ts';
import { codeSetting, MAX_SEATS, seatAmong } from './seat.ts';
import { moved, NO_SESSION, roleSetting, type Session, sessionSchema } from './session.ts';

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
  const unusual = Object.entries(invitationOf(session)).filter(
    ([name]) => session.code !== null || name in restrictionSettings,
  );
  return Object.fromEntries(unusual.map(([name, text]) => [carriedName(name), text]));
}

function isTeachersPage(hash: string): boolean {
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
  if (code === null && session.role === 'teacher' && path === 'class' && given.has('role'))
    return { session: NO_SESSION, problems: [] };
  if (code === null) {
    const { values, problems } = readSettings(
      sessionSchema,
      { ...texts, code: undefined },
      session,
    );
    return { session: values, problems };
  }
  const sameClass = code === session.code;
  // A teacher who looks at the students' link is still the teacher, until they take a seat.
  const takesSeat = path === 'class' && given.has('seat');
  if (sameClass && session.role === 'teacher' && !takesSeat) return { session, problems: [] };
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

function without(query: string, names: readonly string[]): Record<string, string> {
  const pairs = [...new URLSearchParams(query)];
  return Object.fromEntries(pairs.filter(([name]) => !names.includes(name)));
}

/** Whether it is a link by which a student comes to a class. */
export function invites(hash: string): boolean {
  const { path, query } = splitHash(hash);
  const given = new URLSearchParams(query);
  return !isTeachersPage(hash) && (given.has('class') || (path === 'class' && given.has('code')));
}

/**
 * What the address says once its link has been followed. It never names a seat, so that Back and a
 * bookmark put nobody in another's. The Class view's spells out the class, and no other does.
 */
export function addressFor(session: Session, hash: string): string {
  const { path, query } = splitHash(hash);
  if (path !== 'class') {
    const carries = [...new URLSearchParams(query).keys()].some((n) => CARRIED_NAMES.includes(n));
    return carries ? hashOf(path, without(query, CARRIED_NAMES)) : hash;
  }
  // The teacher's page keeps its own address, and opens the session's class if it names none.
  if (isTeachersPage(hash) || session.role === 'teacher') return hash;
  const own = without(query, [...CLASS_NAMES, ...CARRIED_NAMES, 'seat', roleSetting.name]);
  const texts = session.code === null ? { role: 'student' } : invitationOf(session);
  return hashOf(path, { ...texts, ...own });
}

/** The same link, for somebody who is to be in the class. */
export function withClass(session: Session, hash: string): string {
  const { path, query } = splitHash(hash);
  if (path === 'class') return hashOf(path, invitationOf(session));
  return hashOf(path, { ...without(query, CARRIED_NAMES), ...carriedBy(session) });
}
