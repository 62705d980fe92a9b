// All of a seat's answers as one block of text: BL1-7[…] is version 1, from seat 7. Between the
// brackets is JSON in base 64, and then a check of it. Version 2 packs the JSON first.

import { strFromU8, strToU8 } from 'fflate';
import * as v from 'valibot';
import { checksumOf } from './base32.ts';
import { type HandIn, type HandInFlaw, hasAnswers, type Part, partsSchema } from './hand-in.ts';
import { fromBase64, pack, toBase64, unpack } from './packed.ts';
import { type Seat, seedOf } from './seat.ts';

const PLAIN = 1;
const PACKED = 2;
/** Less JSON than this gains little from packing. */
const LONGEST_PLAIN = 500;
const CHECK_WIDTH = checksumOf('').length;
/** Well above every lesson answered at the greatest length, packed or not. */
export const LONGEST_SHEET = 400_000;

const sheetSchema = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({
    code: v.string(),
    seat: v.pipe(v.number(), v.safeInteger()),
    name: v.string(),
    parts: partsSchema,
  }),
);

export function writeSheet(seat: Seat, name: string, given: readonly Part[]): string {
  const parts = given.filter(hasAnswers).map(({ lesson, seed, answers }) => ({
    lesson,
    seed: seed === seedOf(seat) ? undefined : seed,
    answers,
  }));
  const json = JSON.stringify({ code: seat.code, seat: seat.number, name, parts });
  const version = json.length > LONGEST_PLAIN ? PACKED : PLAIN;
  const body = version === PACKED ? pack(json) : toBase64(strToU8(json));
  return `BL${version}-${seat.number}[${body}${checksumOf(body)}]`;
}

/** `inside` is what stands between the brackets. Mail may have wrapped it and quoted its lines. */
export function readSheet(code: string, version: number, inside: string): HandIn | HandInFlaw {
  if (version > PACKED) return 'newer';
  const text = inside.replace(/[\s>]/g, '');
  const body = text.slice(0, -CHECK_WIDTH);
  const isBase64 = /^[a-z\d+/]+$/i.test(body) && body.length % 4 !== 1;
  if (!isBase64 || body + checksumOf(body) !== text) return 'damaged';
  const json = version === PACKED ? unpack(body, LONGEST_SHEET) : strFromU8(fromBase64(body));
  const { success, output } = v.safeParse(sheetSchema, json);
  if (!success) return 'damaged';
  const { seat, name, parts } = output;
  return output.code === code ? { form: 'sheet', seat, name, parts } : 'other-class';
}
