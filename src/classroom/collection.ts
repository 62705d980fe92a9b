// What a teacher has collected from one class and decided about it, an item for each.

import * as v from 'valibot';
import { natural } from '../settings/stored.ts';
import type { ListFormat, StoredFormat } from '../settings/stored.ts';
import { i18n } from '../text/i18n.ts';
import { fingerprintOf } from './base32.ts';
import { CARDS_PAPER, type HandIn, partsSchema } from './hand-in.ts';
import type { TableRow } from './tallies.ts';

const handIn = {
  form: v.picklist(['code', 'sheet']),
  seat: natural,
  name: v.string(),
  parts: partsSchema,
};
const row = { name: v.string(), cells: v.string(), banker: natural, player: natural, tie: natural };
const id = v.string();
/** Rises with the time at which it came, and goes with it into a file. */
const order = v.number();

export const collectedSchema = v.variant('kind', [
  // A sheet's tally is an item of its own, so that it can be cleared alone. Both have one `source`.
  v.object({ kind: v.literal('hand-in'), id, order, source: v.string(), ...handIn }),
  v.object({ kind: v.literal('row'), id, order, ...row }),
  v.object({
    kind: v.literal('seat'),
    id,
    seat: natural,
    /** Whether its latest answers count, and not its first. */
    latest: v.optional(v.boolean()),
    /** Whether its names are one student's, as decided when it had `among` of them. */
    names: v.optional(v.object({ among: natural, same: v.boolean() })),
  }),
  v.object({ kind: v.literal('mark'), id, right: v.boolean() }),
]);

export type Collected = v.InferOutput<typeof collectedSchema>;
export type CollectedAs<K> = Extract<Collected, { kind: K }>;

export function only<K extends Collected['kind']>(
  kind: K,
  all: readonly Collected[],
): CollectedAs<K>[] {
  const some = all.filter((each): each is CollectedAs<K> => each.kind === kind);
  const orderOf = (each: Collected): number => ('order' in each ? each.order : 0);
  return some.sort((a, b) => orderOf(a) - orderOf(b));
}

export function collectedFormat(code: string): ListFormat<Collected> {
  return {
    name: `collected:${code}`,
    label: i18n._('what you have collected'),
    version: 1,
    idOf: (each) => each.id,
    read: (data) => (v.is(collectedSchema, data) ? data : undefined),
  };
}

export const seatId = (seat: number): string => `seat/${seat}`;

export function isAboutCards(each: Collected): boolean {
  return each.kind === 'row' || (each.kind === 'hand-in' && each.parts[0]?.lesson === CARDS_PAPER);
}

/** The same hand-in always gets the same ids. */
export function itemsOfHandIn({ form, seat, name, parts }: HandIn, order: number): Collected[] {
  const tidy = parts.map(({ lesson, seed, answers }) => ({
    lesson,
    seed,
    answers: answers as Record<string, string>,
  }));
  const source = fingerprintOf([form, seat, name, tidy]);
  const basics = { kind: 'hand-in', order, source, form, seat, name } as const;
  const cards = tidy.filter(({ lesson }) => lesson === CARDS_PAPER);
  const rest = tidy.filter(({ lesson }) => lesson !== CARDS_PAPER);
  return [
    ...(rest.length > 0 || cards.length === 0 ? [{ ...basics, id: source, parts: rest }] : []),
    ...(cards.length > 0 ? [{ ...basics, id: `${source}/cards`, parts: cards }] : []),
  ];
}

/** Two groups with no names may well count the same, so two alike in one table are two. */
export function itemsOfRows(rows: readonly TableRow[], order: () => number): Collected[] {
  const seen = new Map<string, number>();
  return rows.map(({ name, cells, banker, player, tie }) => {
    const print = fingerprintOf([name, cells]);
    const alike = seen.get(print) ?? 0;
    seen.set(print, alike + 1);
    const counts = { banker, player, tie };
    return { kind: 'row', id: `${print}/${alike}`, order: order(), name, cells, ...counts };
  });
}

const released = v.array(
  v.object({
    code: v.string(),
    handIns: v.array(v.object(handIn)),
    latest: v.array(natural),
    rows: v.array(v.object(row)),
  }),
);

/** The second release kept all of every class's in one value. */
export const RELEASED_COLLECTIONS: StoredFormat<{ code: string; items: Collected[] }[]> = {
  name: 'class-collected',
  label: i18n._('what you have collected'),
  version: 1,
  read(data) {
    if (!v.is(released, data)) return undefined;
    let order = 0;
    return data.map(({ code, handIns, latest, rows }) => ({
      code,
      items: [
        ...handIns.flatMap((each) => itemsOfHandIn(each, order++)),
        ...itemsOfRows(rows, () => order++),
        ...latest.map((seat): Collected => ({
          kind: 'seat',
          id: seatId(seat),
          seat,
          latest: true,
        })),
      ],
    }));
  },
};
