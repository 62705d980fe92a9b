// JSON of any usual shape, as rows. A row's number is its record's, counted from 1.

import { requireAtMost } from '../../../files/flaws.ts';
import { messageOf } from '../../../text/quote.ts';
import { refuse } from '../../findings.ts';
import { headingOf } from '../../headings.ts';
import { within } from '../../limits.ts';
import { USUAL_WORDS } from '../../words.ts';
import { type Grid, gridOf, KEYS_ROW } from './grid.ts';

type Fields = Record<string, unknown>;

const DEEPEST = 6;
const LIST_NAME = /^(shoes|coups|rounds|hands|games|results|records|outcomes|history|rows|data)$/i;
/** A string, which is kept, or else a comment, a comma before a closing bracket or Python's NaN. */
const LOOSENESS = /("(?:[^"\\\n]|\\.)*"?)|\/\/.*|,(?=\s*[\]}])|(NaN|-?Infinity)/g;

function isFields(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

function isList(value: unknown): value is unknown[] {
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
      within('records', opened++);
    }
  }
  within('values', commas);
}

/** Undefined if the text is not meant as JSON. Fences, comments and JSON Lines are forgiven. */
export function parseJson(text: string): unknown {
  const start = /^(?:\s*(?:```\w*|\/\/.*)\n){0,20}\s*(?=[[{])/.exec(text.slice(0, 10_000));
  if (!start) return undefined;
  const body = text.slice(start[0].length).trimEnd().replace(/```$/, '');
  requireModest(body);
  const attempts = [
    () => body,
    () => `[${body.replace(/\n\s*/g, ',')}]`,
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
function textOf(value: unknown, depth = 0): string {
  if (depth > DEEPEST) return '?';
  if (isList(value)) return value.map((item) => textOf(item, depth + 1)).join(' ');
  if (typeof value === 'string') return value;
  if (!isFields(value)) return value === null ? '' : (JSON.stringify(value) ?? '');
  const card = value.rank ?? value.value;
  return textOf(card === undefined ? Object.values(value) : [card, value.suit], depth + 1);
}

function eachField(fields: Fields, visit: (name: string, value: unknown) => void, path = ''): void {
  for (const key in fields) {
    const value = fields[key];
    const nested = isFields(value) && !('rank' in value) && path.split(' ').length < DEEPEST;
    if (nested) eachField(value, visit, `${path}${key} `);
    else visit(path + key, value);
  }
}

function isRecordList(value: unknown): value is unknown[] {
  return isList(value) && value.some(isFields);
}

/** The coups that a shoe holds. A coup's own lists, of cards or bets, are not such. */
function coupsOf(record: unknown): unknown[] | undefined {
  if (!isFields(record)) return isList(record) ? record : undefined;
  for (const key in record) {
    const value = record[key];
    if (!isRecordList(value) || !LIST_NAME.test(key)) continue;
    return Object.keys(record).some((each) => /^(winner|outcome)$/i.test(each)) ? undefined : value;
  }
  return undefined;
}

function tableOf(list: unknown[]): Grid {
  const numbered = (coup: unknown, shoe: number): unknown =>
    isFields(coup) ? { shoe, ...coup } : coup;
  const records = list.some(coupsOf)
    ? list.flatMap(
        (item, index) => coupsOf(item)?.map((coup) => numbered(coup, index + 1)) ?? [item],
      )
    : list;
  const columns = new Map<string, number>();
  const add = (name: string): unknown =>
    columns.has(name) || within('fields', columns.set(name, columns.size).size);
  for (const record of records) if (isFields(record)) eachField(record, add);
  if (columns.size === 0) throw refuse({ code: 'empty' });
  requireAtMost('cells', columns.size * records.length);
  return gridOf((visit) => {
    visit({ number: KEYS_ROW, cells: [...columns.keys()] }, 0);
    records.some((record, index) => {
      const cells = Array<string>(columns.size).fill('');
      if (isFields(record))
        eachField(record, (name, value) => (cells[columns.get(name) ?? 0] = textOf(value)));
      return visit({ number: index + 1, cells }, index / records.length);
    });
  }, true);
}

function listGrid(list: unknown[]): Grid {
  within('coups', list.length);
  if (list.some((item) => isFields(item) || isRecordList(item))) return tableOf(list);
  return gridOf((visit) =>
    list.some((item, index) => {
      const cells = (isList(item) ? item : [item ?? '?']).map((cell) => textOf(cell));
      return visit({ number: index + 1, cells }, index / list.length);
    }),
  );
}

export function jsonGrid(value: unknown, depth = 0): Grid {
  if (!isFields(value) || depth > DEEPEST) return listGrid(isList(value) ? value : [value]);
  const entries = Object.entries(value);
  const values = Object.values(value);
  // Shoes or coups by number, as in { "shoe 1": … }.
  if (entries.every(([key]) => /^(shoe|round|coup)?[ _-]?\d+$/i.test(key))) return listGrid(values);

  const lists = entries.flatMap(([key, each]): [string, unknown[]][] => {
    // pandas writes a column as an object, keyed by row from 0.
    if (isFields(each) && '0' in each) return [[key, Object.values(each)]];
    return isList(each) ? [[key, each]] : [];
  });
  const ofRecords = lists.filter(([, list]) => isRecordList(list));
  const named = (ofRecords.length > 0 ? ofRecords : lists).filter(([key]) => LIST_NAME.test(key));
  if (ofRecords.length === 0 && lists.length > 1) {
    // `{ round: [1, 2], winner: ["B", "P"] }`, as statistics programs write a table.
    const [, winners = []] = lists.find(([key]) => headingOf(key).role === 'winner') ?? [];
    const alike = lists.filter(([, list]) => list.length === winners.length);
    const row = (_: unknown, at: number): Fields =>
      Object.fromEntries(alike.map(([key, list]) => [key, list[at]]));
    if (alike.length > 1) return listGrid(winners.map(row));
  }
  const isOneCoup = values.some((each) => typeof each === 'string' && USUAL_WORDS.isResult(each));
  if (named.length === 0 && lists.length !== 1 && isOneCoup) return listGrid([value]);
  const chosen = [named, ofRecords, lists].find((some) => some.length > 0) ?? [];
  if (chosen.length === 1) return listGrid(chosen[0][1]);
  if (chosen.length > 1 && ofRecords.length > 0) {
    throw refuse({ code: 'several-lists', names: chosen.map(([key]) => key) });
  }
  const inner = entries.find(([key, each]) => isFields(each) && LIST_NAME.test(key));
  return inner ? jsonGrid(inner[1], depth + 1) : listGrid([value]);
}
