// JSON of any usual shape, as rows. A row's number is its record's, counted from 1.

import { messageOf, printable, quote } from '../../text/quote.ts';
import { MOST_COUPS, tooMany, Unreadable } from '../recording.ts';
import { USUAL_WORDS } from '../words.ts';
import { headingOf } from './headings.ts';
import { type Grid, gridOf, KEYS_ROW, listOf, type Row } from './source.ts';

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

/** Undefined if the text is not meant as JSON. Fences, comments and JSON Lines are forgiven. */
export function parseJson(text: string): unknown {
  const start = /^(?:\s*(?:```\w*|\/\/.*)\n){0,20}\s*(?=[[{])/.exec(text.slice(0, 10_000));
  if (!start) return undefined;
  const body = text.slice(start[0].length).trimEnd().replace(/```$/, '');
  const attempts = [
    () => body,
    () => body.replace(LOOSENESS, (_, text?: string, odd?: string) => text ?? (odd ? 'null' : '')),
    () =>
      `[${body
        .split('\n')
        .filter((line) => line.trim())
        .join(',')}]`,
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
  throw new Unreadable(`It is not valid JSON: ${printable(messageOf(failure))}.`);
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

/** A list of records, and not a hand's cards or a coup's bets. */
function isRecordList([name, value]: [string, unknown], named: boolean): boolean {
  return isList(value) && value.some(isFields) && (!named || LIST_NAME.test(name));
}

/** Shoes that each hold a list of coups become the coups, each with its shoe's number. */
function unnested(records: unknown[]): unknown[] {
  return records.flatMap((record, index) => {
    if (isFields(record) && Object.keys(record).some((key) => /^(winner|outcome)$/i.test(key))) {
      return [record];
    }
    const lists = isFields(record) ? Object.entries(record) : [];
    const coups = isList(record) ? record : lists.find((entry) => isRecordList(entry, true))?.[1];
    if (!isList(coups)) return [record];
    return coups.map((coup) => (isFields(coup) ? { shoe: index + 1, ...coup } : coup));
  });
}

const MOST_FIELDS = 200;

function tableOf(records: unknown[]): Grid {
  const columns = new Map<string, number>();
  for (const record of records) {
    if (!isFields(record)) continue;
    eachField(record, (name) => columns.has(name) || columns.set(name, columns.size));
    if (columns.size > MOST_FIELDS) {
      throw new Unreadable(`Its records have more than ${MOST_FIELDS} different fields.`);
    }
  }
  if (columns.size === 0) throw new Unreadable('Its records are empty.');
  const rowAt = (number: number): Row => {
    if (number === KEYS_ROW) return { number, cells: [...columns.keys()] };
    const record = records[number - 1];
    const cells = Array<string>(columns.size).fill('');
    if (isFields(record)) {
      eachField(record, (name, value) => (cells[columns.get(name) ?? 0] = textOf(value)));
    }
    return { number, cells };
  };
  return gridOf(records.length + 1, rowAt, true);
}

function listGrid(list: unknown[]): Grid {
  if (list.length > MOST_COUPS) throw tooMany('records');
  if (list.some((item) => isFields(item) || (isList(item) && item.some(isFields)))) {
    return tableOf(unnested(list));
  }
  return gridOf(list.length, (index) => {
    const item = list[index] ?? '?';
    return { number: index + 1, cells: (isList(item) ? item : [item]).map((cell) => textOf(cell)) };
  });
}

/** `{ round: [1, 2], winner: ["B", "P"] }`, as statistics programs write a table. */
function byColumns(lists: [string, unknown[]][]): unknown[] {
  const length = Math.max(...lists.map(([, list]) => list.length));
  return Array.from({ length }, (_, index) =>
    Object.fromEntries(lists.map(([name, list]) => [name, list[index]])),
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
  const ofRecords = lists.filter((entry) => isRecordList(entry, false));
  const named = (ofRecords.length > 0 ? ofRecords : lists).filter(([key]) => LIST_NAME.test(key));
  if (ofRecords.length === 0 && lists.length > 1 && lists.length <= MOST_FIELDS) {
    const [, winners] = lists.find(([key]) => headingOf(key).role === 'winner') ?? [];
    const alike = lists.filter(([, list]) => list.length === winners?.length);
    if (alike.length > 1) return listGrid(byColumns(alike));
  }
  const isOneCoup = values.some((each) => typeof each === 'string' && USUAL_WORDS.isResult(each));
  if (named.length === 0 && lists.length !== 1 && isOneCoup) return listGrid([value]);
  const chosen = [named, ofRecords, lists].find((some) => some.length > 0) ?? [];
  if (chosen.length === 1) return listGrid(chosen[0][1]);
  if (chosen.length > 1 && ofRecords.length > 0) {
    const names = listOf(chosen.map(([key]) => quote(key)));
    throw new Unreadable(`It has several lists of records: ${names}. Save one of them alone.`);
  }
  const inner = entries.find(([key, each]) => isFields(each) && LIST_NAME.test(key));
  return inner ? jsonGrid(inner[1], depth + 1) : listGrid([value]);
}
