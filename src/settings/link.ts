import { i18n } from '../text/i18n.ts';
import { quote } from '../text/quote.ts';
import { entriesOf, readSettings, type Schema, writeSettings } from './schema.ts';

/** Splits `#/simulate?seed=7b` into `simulate` and `seed=7b`. */
export function splitHash(hash: string): { path: string; query: string } {
  const [, path, query = ''] = /^#?\/?([^?]*)(?:\?([^]*))?$/.exec(hash) ?? ['', ''];
  return { path: path.replace(/\/$/, ''), query };
}

interface LinkReading<V> {
  values: V;
  /** The settings that the link names. */
  named: ReadonlySet<string>;
  /** A sentence for each bad value, whose setting keeps its default. */
  problems: string[];
  /** A sentence for each name that is no setting. */
  strangers: string[];
}

/** `others` are names that something else reads, and so are no strangers. `defaults` fill gaps. */
export function readQuery<V>(
  schema: Schema<V>,
  query: string,
  others: readonly string[] = [],
  defaults: Readonly<Record<string, string>> = {},
): LinkReading<V> {
  const nameOf = (given: string): string =>
    entriesOf(schema).find(([, { alias }]) => alias === given)?.[1].name ?? given;
  const texts = Object.fromEntries(
    Array.from(new URLSearchParams(query), ([name, text]) => [nameOf(name), text]),
  );
  const names = entriesOf(schema).map(([, setting]) => setting.name);
  const { values, problems } = readSettings(schema, { ...defaults, ...texts });
  return {
    values,
    named: new Set(Object.keys(texts)),
    problems: problems.map((problem) => problem.message(({ name }) => name)),
    strangers: Object.keys(texts)
      .filter((name) => !names.includes(name) && !others.includes(name))
      .map((name) =>
        i18n._('There is no setting {name} here, so it was ignored.', { name: quote(name) }),
      ),
  };
}

function queryOf(texts: Readonly<Record<string, string>>): string {
  const query = new URLSearchParams(texts).toString();
  // Commas, slashes, colons and semicolons are allowed as they are, and are easier to read so.
  return query.replace(/%(2C|2F|3A|3B)/g, (escape) => decodeURIComponent(escape));
}

export function writeQuery<V>(schema: Schema<V>, values: V): string {
  return queryOf(writeSettings(schema, values));
}

/** A link to a view, with settings as text by name. */
export function hashOf(path: string, texts: Readonly<Record<string, string>>): string {
  return `#/${path}?${queryOf(texts)}`;
}

export function linkTo<V>(path: string, schema: Schema<V>, values: V): string {
  return hashOf(path, writeSettings(schema, values));
}
