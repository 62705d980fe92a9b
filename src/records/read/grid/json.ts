// The lists of coups in JSON, found by what they hold, as rows. A row's number is its record's, counted from 1.

import { requireAtMost } from '../../../files/flaws.ts';
import { messageOf } from '../../../text/quote.ts';
import { refuse } from '../../findings.ts';
import { headingOf } from '../../headings.ts';
import { within } from '../../limits.ts';
import { isBetResult, plain, USUAL_WORDS } from '../../words.ts';
import { type Grid, gridOf, KEYS_ROW, mostly } from './grid.ts';

type Fields = Record<string, unknown>;

const DEEPEST = 6;
/** Of several lists that hold coups, one with such a name is the record. */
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

function isResults(value: unknown): boolean {
  const { letters, strays } = USUAL_WORDS.cell(
    textOf(isList(value) ? value.slice(0, ITEMS_JUDGED) : value).slice(0, LONGEST_JUDGED),
  );
  return letters.length > strays.length;
}

/** How surely something holds coups: results under any name, or a named winner or both hands. */
const HOLDS = { nothing: 0, results: 1, coups: 2 };
const ITEMS_JUDGED = 50;
const LONGEST_JUDGED = 400;

function holdingOf(item: unknown): number {
  if (!isFields(item))
    return !isRecordList(item) && isResults(item) ? HOLDS.results : HOLDS.nothing;
  let holding = HOLDS.nothing;
  const hands = new Set<string>();
  eachField(item, (name, value) => {
    const heading = headingOf(name);
    if (heading.role === 'cards' && heading.says !== 'count') hands.add(heading.side);
    if (isRecordList(value) || heading.role === 'bet') return;
    if (heading.role === 'winner' && !isBetResult(plain(textOf(value)))) holding = HOLDS.coups;
    else if (typeof value === 'string' && isResults(value)) holding ||= HOLDS.results;
  });
  return hands.size === 2 ? HOLDS.coups : holding;
}

function holdingOfList(list: unknown[]): number {
  return Math.max(HOLDS.nothing, ...list.slice(0, ITEMS_JUDGED).map(holdingOf));
}

/** Other ways of writing a list: by number or id, and by column, as statistics programs do. */
function asList(fields: Fields): unknown[] | undefined {
  const entries = Object.entries(fields);
  const values = Object.values(fields);
  const keysOf = (value: unknown): string => (isFields(value) ? Object.keys(value).join() : '');
  const columns = entries.flatMap(([key, each]) => {
    // pandas writes a column as an object, keyed by row from 0.
    const list = isFields(each) && '0' in each ? Object.values(each) : each;
    return isList(list) && !list.some(isFields) ? { key, list } : [];
  });
  if (entries.length > 0 && entries.every(([key]) => /^(shoe|round|coup)?[ _-]?\d+$/i.test(key)))
    return values;
  const winners = columns.find(({ key }) => headingOf(key).role === 'winner')?.list ?? [];
  const alike = columns.filter(({ list }) => list.length === winners.length);
  if (winners.length > 0 && alike.length > 1)
    return winners.map((_, at) =>
      Object.fromEntries(alike.map(({ key, list }) => [key, list[at]])),
    );
  const areRecords =
    values.length > 3 &&
    mostly(values, (value) => isFields(value) && keysOf(value) === keysOf(values[0]), 1);
  return areRecords && holdingOfList(values) === HOLDS.coups ? values : undefined;
}

/** The lists at one place in the data, such as the "coups" of every shoe, each with what holds it. */
type Place = { holder: Fields; list: unknown[] }[];

function findLists(value: unknown, path: string, holder: Fields, places: Map<string, Place>): void {
  const list = isFields(value) ? asList(value) : value;
  if (!isList(list)) {
    if (!isFields(value)) return;
    for (const key in value) findLists(value[key], path ? `${path}.${key}` : key, value, places);
    return;
  }
  // A coup's own lists, of cards or bets, are not looked into. A shoe's are.
  const inner = new Map<string, Place>();
  for (const item of list.slice(0, ITEMS_JUDGED)) {
    if (isFields(item) || isRecordList(item)) findLists(item, `${path}[]`, holder, inner);
  }
  const own = holdingOfList(list);
  const holdsShoes = [...inner.values()].some((place) => {
    const some = place.slice(0, ITEMS_JUDGED).flatMap((each) => each.list.slice(0, ITEMS_JUDGED));
    const holding = holdingOfList(some);
    return holding > own || (holding === HOLDS.coups && some.length > 2 * place.length);
  });
  if (holdsShoes || (own === HOLDS.nothing && list.some(isRecordList))) {
    for (const item of list) findLists(item, `${path}[]`, {}, places);
    return;
  }
  if (!places.has(path)) places.set(path, []);
  places.get(path)?.push({ holder, list });
  requireAtMost('sheets', places.size);
}

/** Each list is a shoe, unless it is a page of a longer one or its coups name their own shoes. */
function itemsOf(place: Place): unknown[] {
  if (place.length === 1) return place[0].list;
  return place.flatMap(({ holder, list }, index) => {
    if (!isRecordList(list)) return [list];
    const roleOf = (key: string): string => headingOf(key).role;
    const names = Object.entries(holder).filter(
      ([key, each]) => roleOf(key) === 'table' && !isFields(each),
    );
    const isPage = Object.keys(holder).some((key) => /page|offset|cursor/i.test(key));
    const namesShoes = Object.keys(list.find(isFields) ?? {}).some((key) => roleOf(key) === 'shoe');
    const shared = {
      ...(!isPage && !namesShoes && { shoe: index + 1 }),
      ...Object.fromEntries(names),
    };
    return list.map((coup) => (isFields(coup) ? { ...shared, ...coup } : coup));
  });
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

function listGrid(list: unknown[]): Grid {
  within('coups', list.length);
  if (list.some(isFields)) return tableOf(list);
  return gridOf((visit) =>
    list.some((item, index) => {
      const cells = (isList(item) ? item : [item ?? '?']).map((cell) => textOf(cell));
      return visit({ number: index + 1, cells }, index / list.length);
    }),
  );
}

export interface JsonList {
  /** Its place, as in `body.shoes[].coups`. */
  name: string;
  /** Its own key, without numbers. Lists of one kind are shoes of one record. */
  kind?: string;
  /** Whether another list is likelier to be the record. */
  hidden: boolean;
  grid: () => Grid;
}

export function jsonLists(value: unknown): JsonList[] {
  const places = new Map<string, Place>();
  findLists(value, '', {}, places);
  const lists = [...places].map(([name, place]) => {
    const key = /([^.[\]]*)[[\]]*$/.exec(name)?.[1] ?? '';
    const holding = Math.max(
      ...place.slice(0, ITEMS_JUDGED).map(({ list }) => holdingOfList(list)),
    );
    const isNamed = LIST_NAME.test(key) || headingOf(key).role === 'winner';
    const isBets = !isNamed && headingOf(key).role === 'bet';
    return {
      name,
      key,
      place,
      holding,
      rank:
        holding === HOLDS.nothing
          ? Number(isNamed)
          : 3 * holding + Number(isNamed) - Number(isBets),
    };
  });
  const best = Math.max(0, ...lists.map(({ rank }) => rank));
  // One coup, or one shoe as a text, may be all that there is.
  if (lists.length === 0 || (best === 0 && holdingOf(value) > HOLDS.nothing))
    return [{ name: '', hidden: false, grid: () => listGrid([value]) }];
  return lists
    .filter(({ holding, rank }) => holding > HOLDS.nothing || rank === best)
    .map(({ name, key, place, rank }) => ({
      name,
      kind: key.replace(/\d+/g, ''),
      hidden: rank < best,
      grid: () => listGrid(itemsOf(place)),
    }));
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
