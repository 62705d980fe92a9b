import { entriesOf, type Naming, readSettings, type Schema } from '../settings/schema.ts';
import { quote } from '../text/quote.ts';
import type { Stoppable } from './options.ts';

export const asOption: Naming = ({ name }) =>
  name.replace(/-(.)/g, (_, letter: string) => letter.toUpperCase());

/** The options as the flags' texts, by the flags' names. */
function textsOf<V>(schema: Schema<V>, options: object): Record<string, string> {
  if (typeof options !== 'object' || options === null) {
    throw new RangeError(`The options must be an object, not ${quote(String(options))}.`);
  }
  const names = new Map(entriesOf(schema).map(([, setting]) => [asOption(setting), setting.name]));
  const texts: Record<string, string> = {};
  for (const [key, value] of Object.entries(options)) {
    if (key === 'signal') continue;
    const name = names.get(key);
    if (!name) throw new RangeError(`There is no option ${quote(key)}.`);
    if (value !== undefined) texts[name] = String(value);
  }
  return texts;
}

/** Refuses what `problemOf` finds, from the names of the settings that were given. */
export function checkGiven<V>(
  schema: Schema<V>,
  options: object,
  problemOf: (given: ReadonlySet<string>, nameOf: Naming) => string | undefined,
): ReadonlySet<string> {
  const texts = textsOf(schema, options);
  // A switch that is off is as good as left out.
  const given = new Set(Object.keys(texts).filter((name) => texts[name] !== 'false'));
  const problem = problemOf(given, asOption);
  if (problem) throw new RangeError(problem);
  return given;
}

/** Options go through the same checks as flags, and a bad one is a RangeError that names it. */
export function readOptions<V>(schema: Schema<V>, options: object): V {
  const { values, problems } = readSettings(schema, textsOf(schema, options));
  if (problems.length > 0) throw new RangeError(problems[0].message(asOption));
  const { signal } = options as Stoppable;
  if (signal !== undefined && !(signal instanceof AbortSignal)) {
    throw new RangeError('signal must be an AbortSignal.');
  }
  signal?.throwIfAborted();
  return values;
}
