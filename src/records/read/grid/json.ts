// JSON, and lines of names and values, as rows. A row's number is its record's, counted from 1.

import { requireAtMost } from '../../../files/flaws.ts';
import { messageOf } from '../../../text/quote.ts';
import { refuse } from '../../findings.ts';
import { headingOf } from '../../headings.ts';
import { within } from '../../limits.ts';
import { type Grid, gridOf, KEYS_ROW, mostly } from './grid.ts';

export type Fields = Record<string, unknown>;

const DEEPEST = 6;
/** A string, which is kept, or else a comment, a comma before a closing bracket or Python's NaN. */
const LOOSENESS = /("(?:[^"\\\n]|\\.)*"?)|\/\/.*|,(?=\s*[\]}])|(NaN|-?Infinity)/g;

export function isFields(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export function isList(value: unknown): value is unknown[] {
  return Array.isArray(value);
}

/** `JSON.parse` takes whatever memory the text asks for, so the text is measured first. */
function requireModest(text: string): void {
  let commas = 0;
  for (let at = 0, depth = 0, opened = 0, quoted = false; at < text.length; at++) {
    const code = text.charCodeAt(at);
    if (code === 0x22) quoted = !quoted;
    else if (quoted) at += Number(code === 0x5c);
    else if (code === 0x2c) commas++;
    else if (code === 0x5d || code === 0x7d) depth--;
    else if (code === 0x5b || code === 0x7b) {
      depth++;
      requireAtMost('nesting', depth);
      within('records', opened);
      opened++;
    }
  }
  within('values', commas);
}

/** Undefined if the text is not meant as JSON. Fences, comments and JSON Lines or lists run together are forgiven. */
export function parseJson(text: string): unknown {
  const start = /^(?:\s*(?:```\w*|\/\/.*)\n){0,20}\s*(?=[[{])/.exec(text.slice(0, 10_000));
  if (!start) return undefined;
  const body = text.slice(start[0].length).trimEnd().replace(/```$/, '');
  requireModest(body);
  const attempts = [
    () => body,
    () => `[${body.replace(/([\]}])\s*(?=[[{])/g, '$1,')}]`,
    () => body.replace(LOOSENESS, (_, text?: string, odd?: string) => text ?? (odd ? 'null' : '')),
  ];
  let failure: unknown;
  for (const attempt of attempts) {
    try {
      return JSON.parse(attempt());
    } catch (error) {
      failure ??= error;
    }
  }
  // A list such as [B, P, B] is ordinary text.
  if (!/^[[\s]*(\{\s*["'}]|")/.test(body)) return undefined;
  throw refuse({ code: 'bad-json', text: messageOf(failure) });
}

/** A hand as `["7D", "6S"]`, or with each card as `{ rank, suit }`, becomes `7D 6S`. */
export function textOf(value: unknown, depth = 0): string {
  if (depth > DEEPEST) return '?';
  if (isList(value)) return value.map((item) => textOf(item, depth + 1)).join(' ');
  if (typeof value === 'string') return value;
  if (!isFields(value)) return value === null ? '' : (JSON.stringify(value) ?? '');
  const card = value.rank ?? value.value;
  return textOf(card === undefined ? Object.values(value) : [card, value.suit], depth + 1);
}

export function eachField(
  fields: Fields,
  visit: (name: string, value: unknown) => void,
  path = '',
): void {
  for (const key in fields) {
    const value = fields[key];
    const nested = isFields(value) && !('rank' in value) && path.split(' ').length < DEEPEST;
    if (nested) eachField(value, visit, `${path}${key} `);
    else visit(path + key, value);
  }
}

function tableOf(records: unknown[]): Grid {
  const columns = new Map<string, number>();
  const add = (name: string): void => {
    if (columns.has(name)) return;
    columns.set(name, columns.size);
    within('fields', columns.size);
  };
  for (const record of records) if (isFields(record)) eachField(record, add);
  if (columns.size === 0) throw refuse({ code: 'empty' });
  requireAtMost('cells', columns.size * records.length);
  return gridOf((visit) => {
    if (visit({ number: KEYS_ROW, cells: [...columns.keys()] }, 0)) return;
    records.some((record, index) => {
      const cells = Array<string>(columns.size).fill('');
      if (isFields(record))
        eachField(record, (name, value) => (cells[columns.get(name) ?? 0] = textOf(value)));
      return visit({ number: index + 1, cells }, index / records.length);
    });
  }, true);
}

export function listGrid(list: unknown[]): Grid {
  within('coups', list.length);
  if (list.some(isFields)) return tableOf(list);
  return gridOf((visit) =>
    list.some((item, index) => {
      const cells = (isList(item) ? item : [item ?? '?']).map((cell) => textOf(cell));
      return visit({ number: index + 1, cells }, index / list.length);
    }),
  );
}

/** The other lines of a log may be about bets and shuffles. */
const LINES_OF_RESULTS = 0.25;
const PAIR = /([\p{L}_][\p{L}\p{N}_.]*)=("[^"]*"|[^\s,;|]*)/gu;

/** Lines such as `19:05 table=A round=3 winner=Banker`, as records. Undefined for other lines. */
export function pairsGrid(lines: Grid): Grid | undefined {
  const pairsIn = (line: string): string[][] =>
    Array.from(line.matchAll(PAIR), ([, key, value]) => [key, value.replaceAll('"', '')]);
  const sample = lines.sample.map(({ cells }) => (cells[0].includes('=') ? pairsIn(cells[0]) : []));
  const namesWinner = (pairs: string[][]): boolean =>
    pairs.length > 1 && pairs.some(([key]) => headingOf(key).role === 'winner');
  if (!mostly(sample, namesWinner, LINES_OF_RESULTS)) return undefined;
  const keys = [...new Set(sample.flatMap((pairs) => pairs.map(([key]) => key)))];
  return gridOf((visit) => {
    if (visit({ number: KEYS_ROW, cells: ['', ...keys] }, 0)) return;
    lines.each(({ number, cells: [line] }, done) => {
      const fields = new Map(pairsIn(line).map(([key, value]) => [key, value]));
      const front = line.slice(0, Math.max(0, line.search(PAIR))) || (fields.size > 0 ? '' : line);
      return visit({ number, cells: [front, ...keys.map((key) => fields.get(key) ?? '')] }, done);
    });
  });
}
