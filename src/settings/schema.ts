import { i18n } from '../text/i18n.ts';
import { quote } from '../text/quote.ts';
import { Refusal, type Setting } from './setting.ts';

export type AnySetting = Setting<unknown>;

/** A setting is called `--cut` on the command line, `cut` in a link and by its label in a form. */
export type Naming = (setting: Pick<AnySetting, 'name' | 'label'>) => string;

export interface Problem {
  /** The setting to change. A conflict names the others in its message. */
  setting: Pick<AnySetting, 'name' | 'label'>;
  message: (nameOf: Naming) => string;
}

/** Finds a conflict between settings that are each good alone. */
export type Check<V> = (values: V) => Problem | undefined;

export type Settings<V> = { [K in keyof V]: Setting<V[K]> };

/** The settings of a view or a command. */
export interface Schema<V> {
  settings: Settings<V>;
  checks?: readonly Check<V>[];
}

export type ValuesOf<S> = S extends Schema<infer V> ? V : never;

/** Gives a schema its type, which is inferred from the settings. */
export function schemaOf<V>(
  settings: Settings<V>,
  checks: readonly Check<NoInfer<V>>[] = [],
): Schema<V> {
  return { settings, checks };
}

export function entriesOf<V>(schema: Schema<V>): [keyof V, Setting<V[keyof V]>][] {
  return Object.entries(schema.settings) as [keyof V, Setting<V[keyof V]>][];
}

/** The values of a group of settings, out of some that hold more. */
export function pick<V>(settings: Settings<V>, values: NoInfer<V>): V {
  return Object.fromEntries(entriesOf({ settings }).map(([key]) => [key, values[key]])) as V;
}

export function refused(setting: AnySetting, text: string, { reason }: Refusal): Problem {
  const message = (nameOf: Naming): string => {
    const values = { name: nameOf(setting), accepted: setting.accepts, text: quote(text) };
    return reason
      ? i18n._('{name} must be {accepted}, not {text}: {reason}.', { ...values, reason })
      : i18n._('{name} must be {accepted}, not {text}.', values);
  };
  return { setting, message };
}

function firstConflict<V>(schema: Schema<V>, values: V): Problem | undefined {
  for (const check of schema.checks ?? []) {
    const conflict = check(values);
    if (conflict) return conflict;
  }
  return undefined;
}

/**
 * The one way in for raw text, keyed by setting name. The values returned are always usable: a
 * setting that is missing, refused or in conflict keeps its value in `base`, or its default.
 */
export function readSettings<V>(
  schema: Schema<V>,
  texts: Readonly<Record<string, string | undefined>>,
  base?: V,
): { values: V; problems: Problem[] } {
  const entries = entriesOf(schema);
  const fallback =
    base ?? (Object.fromEntries(entries.map(([key, setting]) => [key, setting.initial()])) as V);
  const values = { ...fallback };
  const problems: Problem[] = [];
  for (const [key, setting] of entries) {
    const text = texts[setting.name];
    if (text === undefined) continue;
    const value = setting.parse(text);
    if (value instanceof Refusal) problems.push(refused(setting, text, value));
    else values[key] = value;
  }
  // A check gets a copy, so that its message still quotes what was refused once that is put right.
  let conflict = firstConflict(schema, { ...values });
  while (conflict) {
    problems.push(conflict);
    const { name } = conflict.setting;
    const key = entries.find(([, setting]) => setting.name === name)?.[0];
    if (key === undefined || values[key] === fallback[key]) return { values: fallback, problems };
    values[key] = fallback[key];
    conflict = firstConflict(schema, { ...values });
  }
  return { values, problems };
}

/** The settings as text, by name: what a link spells out, and what `readSettings` reads back. */
export function writeSettings<V>(schema: Schema<V>, values: V): Record<string, string> {
  const texts: Record<string, string> = {};
  for (const [key, setting] of entriesOf(schema)) {
    const text = setting.format(values[key]);
    if (!setting.quiet || text !== setting.format(setting.initial())) texts[setting.name] = text;
  }
  return texts;
}
