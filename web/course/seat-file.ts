// All of a seat's work as one file: the hand-in, which a teacher can collect, and then a line with
// everything stored, from which the student can go on at another machine.

import * as v from 'valibot';
import { fromBase64, pack, toBase64, unpack } from '../../src/classroom/packed.ts';
import { seedOf } from '../../src/classroom/seat.ts';
import { i18n } from '../../src/text/i18n.ts';
import { download } from '../kit/download.ts';
import { type ClassSession, heir } from '../kit/session.ts';
import { type Holdings, holdingsOf, removeHoldings, restoreHoldings } from '../kit/storage/seat.ts';
import { AnswerStore } from './answers.ts';
import { HANDED_IN, type SeatWork } from './seat-work.ts';

const STORED_LINE = /^BLW1:([\w+/]+)$/m;
/** Of the items of lists, such as the files opened in Records. */
const MOST_ITEM_BYTES = 10_000_000;
const LARGEST_FILE = 3 * MOST_ITEM_BYTES;

/** By the start of a format's name. Whatever is not listed is named as other work. */
const KINDS_OF_WORK: Record<string, string> = {
  answers: i18n._('Your name and answers'),
  table: i18n._('Your games at the table'),
  drill: i18n._('Your practice score at the table'),
  chemin: i18n._('Your game of chemin de fer'),
  bets: i18n._('Your sets of bets'),
  records: i18n._('Your results and files in Records'),
};

/** What a seat holds, in words. Empty if it holds nothing. */
export async function kindsHeldBy(seed: string): Promise<string[]> {
  const { values, rows } = await holdingsOf(seed);
  const names = [...values.map(({ name }) => name), ...rows.map(({ list }) => list)];
  const kinds = names
    .filter((name) => name !== HANDED_IN.name)
    .map((name) => KINDS_OF_WORK[name.split('-')[0]] ?? i18n._('Other work'));
  return [...new Set(kinds)];
}

/** JSON has no files, so each becomes `{ $file: { name, type, bytes } }`. Undefined if it is too large. */
async function rowText(row: Holdings['rows'][number], room: number): Promise<string | undefined> {
  const blobs = new Map<Blob, string>();
  const { length } = JSON.stringify(row, (_, value: unknown) => {
    if (value instanceof Blob) blobs.set(value, '');
    return value;
  });
  if ([...blobs.keys()].reduce((sum, { size }) => sum + size, length) > room) return undefined;
  for (const blob of blobs.keys())
    blobs.set(blob, toBase64(new Uint8Array(await blob.arrayBuffer())));
  return JSON.stringify(row, (_, value: unknown) => {
    if (!(value instanceof Blob)) return value;
    const name = value instanceof File ? value.name : '';
    return { $file: { name, type: value.type, bytes: blobs.get(value) } };
  });
}

const filed = v.object({
  $file: v.object({ name: v.string(), type: v.string(), bytes: v.string() }),
});

function withFiles(_: string, value: unknown): unknown {
  if (!v.is(filed, value)) return value;
  const { name, type, bytes } = value.$file;
  return new File([fromBase64(bytes)], name, { type });
}

/** `leftOut` counts the items for which there was no room. */
export async function writeSeatFile(work: SeatWork): Promise<{ text: string; leftOut: number }> {
  const { values, rows } = await holdingsOf(seedOf(work.seat));
  const texts: string[] = [];
  let room = MOST_ITEM_BYTES;
  for (const row of rows) {
    const text = await rowText(row, room);
    if (text !== undefined) texts.push(text);
    room -= text?.length ?? 0;
  }
  const stored = pack(`{"values":${JSON.stringify(values)},"rows":[${texts.join()}]}`);
  return { text: `${work.text}\n\nBLW1:${stored}\n`, leftOut: rows.length - texts.length };
}

const holdings = v.object({
  values: v.array(v.object({ name: v.string(), version: v.number(), text: v.string() })),
  rows: v.array(
    v.object({ list: v.string(), id: v.string(), version: v.number(), data: v.unknown() }),
  ),
});

export type SeatFileOutcome = ReturnType<SeatWork['load']> | 'answers-only';

/** Adds what the seat does not have, and changes nothing that it has. */
export async function openSeatFile(work: SeatWork, file: Blob): Promise<SeatFileOutcome> {
  const text = file.size > LARGEST_FILE ? '' : await file.text().catch(() => '');
  const [line = '', packed] = STORED_LINE.exec(text) ?? [];
  const sheet = text.replace(line, '');
  const own = work.sheetIn(sheet);
  if (typeof own === 'string') return own;
  let outcome: SeatFileOutcome = 'loaded';
  try {
    const stored: unknown = packed && JSON.parse(unpack(packed, LARGEST_FILE) ?? '', withFiles);
    if (stored) await restoreHoldings(seedOf(work.seat), v.parse(holdings, stored));
  } catch {
    outcome = 'answers-only';
  }
  work.load(sheet);
  return outcome;
}

/** Returns how many items were left out of it. */
export async function saveSeatFile(work: SeatWork): Promise<number> {
  const { text, leftOut } = await writeSeatFile(work);
  const { code, number } = work.seat;
  download(`baccarat ${code} seat ${number}`, 'txt', new Blob([text], { type: 'text/plain' }));
  work.noteHandedIn();
  return leftOut;
}

/** Removes all of the seat's work, and leaves the class. Rejects, and stays, if some may be left. */
export async function finishSeat(session: ClassSession): Promise<void> {
  const { seed } = session;
  if (seed === undefined) return;
  // This also removes the seat's answers from where an earlier release kept them.
  new AnswerStore().clear(seed);
  await removeHoldings(seed);
  if (heir.value === seed) heir.save(undefined);
  session.leave();
}
