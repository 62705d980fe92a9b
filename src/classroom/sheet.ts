// A whole sheet as one block of text: BL1-7[…] is version 1, from seat 7. Between the brackets is
// JSON in base 64, which no form, chat or spreadsheet rewrites, and then a check of it.

import * as v from 'valibot';
import { toBase32 } from './base32.ts';
import type { Flaw, HandIn, Part } from './hand-in.ts';
import { type Seat, seedOf } from './seat.ts';

const SHEET_VERSION = 1;
const CHECK_WIDTH = 7;
/** Well above every lesson answered at the greatest length. */
export const LONGEST_SHEET = 400_000;

export const partsSchema = v.array(
  v.object({
    lesson: v.string(),
    seed: v.optional(v.string()),
    answers: v.record(v.string(), v.string()),
  }),
);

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

/** FNV-1a. It shows damage, and does nothing against forgery. */
function checkOf(text: string): string {
  let hash = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x1000193);
  return toBase32(BigInt(hash >>> 0), CHECK_WIDTH);
}

export function writeSheet(seat: Seat, name: string, given: readonly Part[]): string {
  const parts = given
    .filter(({ answers }) => Object.values(answers).some(Boolean))
    .map(({ lesson, seed, answers }) => ({
      lesson,
      seed: seed === seedOf(seat) ? undefined : seed,
      answers,
    }));
  const json = JSON.stringify({ code: seat.code, seat: seat.number, name, parts });
  const bytes = Array.from(new TextEncoder().encode(json), (byte) => String.fromCharCode(byte));
  const body = btoa(bytes.join('')).replace(/=/g, '');
  return `BL${SHEET_VERSION}-${seat.number}[${body}${checkOf(body)}]`;
}

/** `inside` is what stands between the brackets. Mail may have wrapped it and quoted its lines. */
export function readSheet(code: string, version: number, inside: string): HandIn | Flaw {
  if (version > SHEET_VERSION) return 'newer';
  const text = inside.replace(/[\s>]/g, '');
  const body = text.slice(0, -CHECK_WIDTH);
  const isBase64 = /^[a-z\d+/]+$/i.test(body) && body.length % 4 !== 1;
  if (!isBase64 || body + checkOf(body) !== text) return 'damaged';
  const bytes = Uint8Array.from(atob(body), (each) => each.charCodeAt(0));
  const { success, output } = v.safeParse(sheetSchema, new TextDecoder().decode(bytes));
  if (!success) return 'damaged';
  const { seat, name, parts } = output;
  return output.code === code ? { form: 'sheet', seat, name, parts } : 'other-class';
}
