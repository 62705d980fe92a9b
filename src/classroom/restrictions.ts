// What a teacher's link can ask of the site: to hide the exact values, and to leave views out.

import { keyOf } from '../reference/random.ts';
import { eitherOf } from '../settings/kinds.ts';
import type { Settings } from '../settings/schema.ts';
import { optional, Refusal, type Setting } from '../settings/setting.ts';
import { i18n } from '../text/i18n.ts';
import { quote } from '../text/quote.ts';

/** What a school may not want: views, by path, and `bets`, which is everything about staking. */
export const OPTIONAL = ['table', 'chemin', 'systems', 'visit', 'bets'] as const;
export type Optional = (typeof OPTIONAL)[number];

export function isOptional(subject: string): subject is Optional {
  return OPTIONAL.some((each) => each === subject);
}

/** Every view that can be left out is about staking, so `bets` takes them all. */
export function offers(without: readonly Optional[], subject: string): boolean {
  return !isOptional(subject) || !(without.includes(subject) || without.includes('bets'));
}

export interface Restrictions {
  /** The lock of the word that shows the exact values, or null if they are not hidden. */
  hide: string | null;
  without: readonly Optional[];
}

/** Stands for a word in a link, so that it cannot be read off the address bar. It is no cipher. */
export function lockOf(word: string): string {
  return (keyOf(word)[0] >>> 0).toString(16).padStart(8, '0');
}

const lock: Setting<string> = {
  name: 'hide',
  label: i18n._('Hidden exact values'),
  help: i18n._('Hides the exact values until a word is typed.'),
  accepts: i18n._('the eight letters and digits that the Class view makes from a word'),
  placeholder: 'LOCK',
  initial: () => '',
  parse: (text) => /^[\da-f]{8}$/.exec(text.trim().toLowerCase())?.[0] ?? new Refusal(),
  format: String,
};

const without: Setting<readonly Optional[]> = {
  name: 'without',
  label: i18n._('Leave out'),
  help: i18n._('What students do not get.'),
  accepts: i18n._('a list of {names}', { names: eitherOf(OPTIONAL) }),
  placeholder: 'VIEWS',
  quiet: true,
  initial: () => [],
  parse: (text) => {
    const names = text.toLowerCase().match(/[^\s,]+/g) ?? [];
    const stranger = names.find((name) => !isOptional(name));
    if (stranger)
      return new Refusal(i18n._('{name} cannot be left out', { name: quote(stranger) }));
    return OPTIONAL.filter((view) => names.some((name) => name === view));
  },
  format: (views) => views.join(','),
};

export const restrictionSettings: Settings<Restrictions> = {
  hide: { ...optional(lock, 'none'), quiet: true },
  without,
};
