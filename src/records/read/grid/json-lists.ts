// Finds the lists of coups in JSON by what they hold, at any depth.

import { requireAtMost } from '../../../files/flaws.ts';
import { headingOf } from '../../headings.ts';
import { isBetResult, plain, USUAL_WORDS } from '../../words.ts';
import { type Grid, mostly } from './grid.ts';
import { eachField, type Fields, isFields, isList, listGrid, textOf } from './json.ts';

/** Of several lists that hold coups, one with such a name is the record. */
const LIST_NAME = /^(shoes|coups|rounds|hands|games|results|records|outcomes|history|rows|data)$/i;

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
type Place = { holder: Fields; list: unknown[]; namesShoes: boolean }[];

/** A coup has a few cards and bets of its own. A shoe has more coups than this. */
const MOST_IN_A_COUP = 9;

/** Whether inner lists hold the coups, and not the records that they are in, which hold `own`. */
function outweighs(place: Place, own: number): boolean {
  const items = place.flatMap(({ list }) => list.slice(0, ITEMS_JUDGED));
  const holding = holdingOfList(items);
  if (own === HOLDS.nothing) return holding > own;
  return holding >= own && items.length > place.length * (holding > own ? 1 : MOST_IN_A_COUP);
}

function findLists(value: unknown, path: string, holder: Fields, places: Map<string, Place>): void {
  const list = isFields(value) ? asList(value) : value;
  if (!isList(list)) {
    if (!isFields(value)) return;
    for (const key in value) findLists(value[key], path ? `${path}.${key}` : key, value, places);
    return;
  }
  const inner = new Map<string, Place>();
  const lookInto = (items: unknown[]): void => {
    for (const item of items)
      if (isFields(item) || isRecordList(item)) findLists(item, `${path}[]`, {}, inner);
  };
  lookInto(list.slice(0, ITEMS_JUDGED));
  const own = holdingOfList(list);
  const areShoes =
    [...inner.values()].some((place) => outweighs(place, own)) ||
    (own === HOLDS.nothing && list.some(isRecordList));
  if (areShoes) lookInto(list.slice(ITEMS_JUDGED));
  const namesShoes = /shoes|shoe.?\d/i.test(
    isFields(value) ? Object.keys(value)[0] : path.replace(/.*\./, ''),
  );
  const found: Iterable<[string, Place]> = areShoes
    ? inner
    : [[path, [{ holder, list, namesShoes }]]];
  for (const [name, place] of found) {
    const known = places.get(name) ?? [];
    for (const each of place) known.push(each);
    places.set(name, known);
  }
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
      grid: () => ({
        ...listGrid(itemsOf(place)),
        namesShoes: place[0].namesShoes || /shoes\[/i.test(name),
      }),
    }));
}
