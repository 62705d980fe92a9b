// What a browser knows of the class that it is in, and how links and words change that.

import { splitHash } from '../settings/link.ts';
import { readSettings, schemaOf, writeSettings } from '../settings/schema.ts';
import { optional, type Setting } from '../settings/setting.ts';
import { lockOf, type Restrictions, restrictionSettings } from './restrictions.ts';
import { codeSetting, seatSetting } from './seat.ts';

export interface Session extends Restrictions {
  code: string | null;
  /** Null until the student has joined. */
  seat: number | null;
  /** The lock whose word has been typed. Opening the same link again does not hide anything. */
  opened: string | null;
}

export const NO_SESSION: Session = {
  code: null,
  seat: null,
  hide: null,
  without: [],
  opened: null,
};

/** The same setting, but null while it is blank, and then left out of links. */
export function blankable<T>(setting: Setting<T>): Setting<T | null> {
  return { ...optional(setting, ''), accepts: setting.accepts, quiet: true };
}

const sessionSchema = schemaOf<Session>({
  code: blankable(codeSetting),
  seat: blankable(seatSetting),
  ...restrictionSettings,
  opened: { ...restrictionSettings.hide, name: 'opened' },
});

/** The names that any view's link may carry, beside the view's own settings. */
export const RESTRICTION_NAMES: readonly string[] = Object.keys(restrictionSettings);

export function hidesExact({ hide, opened }: Session): boolean {
  return hide !== null && hide !== opened;
}

/** Undefined if it is not the teacher's word. */
export function afterWord(session: Session, word: string): Session | undefined {
  return lockOf(word) === session.hide ? { ...session, opened: session.hide } : undefined;
}

/**
 * An invitation (`#/class?code=…`) replaces the restrictions, and gives up a seat in another
 * class. Any other link changes only the restrictions that it names. The teacher's own page
 * describes the class without joining it.
 */
export function afterLink(
  session: Session,
  hash: string,
): { session: Session; problems: string[] } {
  const { path, query } = splitHash(hash);
  const { code, seat, hide, without, role } = Object.fromEntries(new URLSearchParams(query));
  if (path === 'class' && role?.trim().toLowerCase() === 'teacher')
    return { session, problems: [] };
  const invited = path === 'class' && code !== undefined;
  const sameClass = invited && codeSetting.parse(code) === session.code;
  const afresh = { ...NO_SESSION, opened: session.opened, seat: sameClass ? session.seat : null };
  const { values, problems } = invited
    ? readSettings(sessionSchema, { code, seat, hide, without }, afresh)
    : readSettings(sessionSchema, { hide, without }, session);
  return {
    session: values.code === null ? { ...values, seat: null } : values,
    // The class view has these settings too, and reports on them itself.
    problems: (path === 'class' ? [] : problems).map(
      (problem) => `In this link, ${problem.message(({ name }) => name)}`,
    ),
  };
}

/** The session as it is stored: its settings as text, by name. */
export function writeSession(session: Session): Record<string, string> {
  return writeSettings(sessionSchema, session);
}

/** Undefined if it is damaged. */
export function readSession(data: unknown): Session | undefined {
  if (typeof data !== 'object' || data === null) return undefined;
  if (Object.values(data).some((text) => typeof text !== 'string')) return undefined;
  const { values, problems } = readSettings(sessionSchema, data as Record<string, string>);
  return problems.length === 0 ? values : undefined;
}

/** The same link, without whatever would put its reader in a class. */
export function withoutClass(hash: string): string {
  const { path, query } = splitHash(hash);
  if (path === 'class') return '#/class?role=student';
  const kept = query.split('&').filter((pair) => !RESTRICTION_NAMES.includes(pair.split('=')[0]));
  return hash.replace(/\?.*/s, () => `?${kept.join('&')}`);
}
