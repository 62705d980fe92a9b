// What a teacher's link can ask of the site: to hide the exact values, and to leave views out.

import { keyOf } from '../reference/random.ts';
import { eitherOf } from '../settings/kinds.ts';
import type { Settings } from '../settings/schema.ts';
import { optional, Refusal, type Setting } from '../settings/setting.ts';
import { quote } from '../text/quote.ts';

/** The views that a school may not want, by path. */
export const OPTIONAL_VIEWS = ['table', 'chemin', 'systems'] as const;
export type OptionalView = (typeof OPTIONAL_VIEWS)[number];

export interface Restrictions {
  /** The lock of the word that shows the exact values, or null if they are not hidden. */
  hide: string | null;
  without: readonly OptionalView[];
}

/** Stands for a word in a link, so that it cannot be read off the address bar. It is no cipher. */
export function lockOf(word: string): string {
  return (keyOf(word)[0] >>> 0).toString(16).padStart(8, '0');
}

const lock: Setting<string> = {
  name: 'hide',
  label: 'Hidden exact values',
  help: 'Hides the exact values until a word is typed.',
  accepts: 'the eight letters and digits that the Class view makes from a word',
  placeholder: 'LOCK',
  initial: () => '',
  parse: (text) => /^[\da-f]{8}$/.exec(text.trim().toLowerCase())?.[0] ?? new Refusal(),
  format: String,
};

const without: Setting<readonly OptionalView[]> = {
  name: 'without',
  label: 'Views left out',
  help: 'Views that students do not get.',
  accepts: `a list of ${eitherOf(OPTIONAL_VIEWS)}`,
  placeholder: 'VIEWS',
  quiet: true,
  initial: () => [],
  parse: (text) => {
    const names = text.toLowerCase().match(/[^\s,]+/g) ?? [];
    const stranger = names.find((name) => !OPTIONAL_VIEWS.some((view) => view === name));
    if (stranger) return new Refusal(`${quote(stranger)} cannot be left out`);
    return OPTIONAL_VIEWS.filter((view) => names.some((name) => name === view));
  },
  format: (views) => views.join(','),
};

export const restrictionSettings: Settings<Restrictions> = {
  hide: { ...optional(lock, 'none'), quiet: true },
  without,
};
