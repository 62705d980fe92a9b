import { i18n } from '../text/i18n.ts';

/** What `parse` returns for text that it does not take, perhaps with the part that is wrong. */
export class Refusal {
  constructor(readonly reason?: string) {}
}

export interface Choice {
  text: string;
  label: string;
}

/** One setting, declared once. Its flag, link parameter, form field and help all come from this. */
export interface Setting<T> {
  /** In links, and after `--`. */
  name: string;
  /** Another name by which a link may give it. */
  alias?: string;
  /** In forms. */
  label: string;
  help: string;
  /** Completes "must be …". */
  accepts: string;
  /** Stands for the value in a command's help. A switch has none. */
  placeholder?: string;
  /** All the values, where they are few enough for a menu. */
  choices?: readonly Choice[];
  initial(): T;
  /** Describes the initial value in help, where formatting it would not do. */
  initialText?: string;
  parse(text: string): T | Refusal;
  format(value: T): string;
  /** The value in a form field, where that should differ from a link. `parse` reads both. */
  display?(value: T): string;
  /** Turns what is typed in the page's language into text for `parse`. Links never pass through it. */
  fromField?(text: string): string | Refusal;
  /** Left out of links at its default. Only where that cannot change a result, now or later. */
  quiet?: boolean;
  /** Its default changes nothing, as with no cards removed, so no download names it then. */
  idleAtDefault?: boolean;
  /** Changes how a result is reached or shown, and never the result: no download names it. */
  incidental?: boolean;
  /** Whether it has any effect beside these other values. If not, its field is greyed. */
  applies?(values: object): boolean;
}

export function displayOf<T>(setting: Setting<T>, value: T): string {
  return setting.display?.(value) ?? setting.format(value);
}

/** The same setting with another default. */
export function withDefault<T>(setting: Setting<T>, value: T): Setting<T> {
  return { ...setting, initial: () => value };
}

/** How a field shows the words that turn a setting off. */
function offWord(word: string): string {
  if (word === 'none') return i18n._('none');
  if (word === 'auto') return i18n._('auto');
  return word === 'usual' ? i18n._('usual') : word;
}

/** The same setting, but off unless given. `word`, or nothing at all, turns it off. */
export function optional<T>(setting: Setting<T>, word: string): Setting<T | null> {
  // A menu finds its choice by the link's word.
  const shown = (): string => (setting.choices ? word : offWord(word));
  return {
    ...setting,
    accepts: i18n._('{values}, or {word}', { values: setting.accepts, word: shown() }),
    initial: () => null,
    parse: (text) => (['', word].includes(text.trim().toLowerCase()) ? null : setting.parse(text)),
    format: (value) => (value === null ? word : setting.format(value)),
    display: (value) => (value === null ? shown() : displayOf(setting, value)),
    fromField: (text) =>
      text.trim().toLowerCase() === shown() ? word : (setting.fromField?.(text) ?? text),
  };
}
