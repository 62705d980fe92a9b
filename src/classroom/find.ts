// Finds the codes and sheets in any text: a chat, a mail, or a form's CSV, whatever its columns.

import { asTyped } from './base32.ts';
import { classTag, CODE_VERSION, type Coded, readCodeText } from './code-format.ts';
import type { HandIn, HandInFlaw } from './hand-in.ts';
import { LONGEST_SHEET, readSheet } from './sheet.ts';

export interface Found {
  at: number;
  /** The code, or the start of the block, so that the teacher can tell whose it is. */
  text: string;
  reading: HandIn | Coded | HandInFlaw;
  /** A code without its dashes is told from a word only by being good. */
  doubtful?: boolean;
}

const SHEET_START = /BL(\d{1,3})-\d{1,15}\[/g;
const SHOWN_OF_A_SHEET = 20;
/**
 * Loose enough to catch a code that has lost or gained a character, so that it can be named. It
 * only looks ahead, or the name in "Ana - A17-…" would swallow the start of the code.
 */
const CODE = /\b(?=(([\dA-Z]{2,5}) ?- ?([\dA-Z]{3,7}) ?- ?([\dA-Z]{1,20}))\b)/gi;

function* sheetsIn(text: string, code: string): Generator<Found> {
  for (const { 0: start, 1: version, index: at } of text.matchAll(SHEET_START)) {
    const from = at + start.length;
    // A block that was cut short has no closing bracket, and fails its check.
    const [inside] = /^[^[\]]*/.exec(text.slice(from, from + LONGEST_SHEET)) ?? [''];
    const [shown] = text.slice(at, at + SHOWN_OF_A_SHEET).split(/\s/);
    yield { at, text: `${shown}…`, reading: readSheet(code, Number(version), inside) };
  }
}

/** "All-round-good" has the shape of a code, and so has many a part number. */
function isMeantAsCode(start: string, tags: string, ours: string): boolean {
  if (start[0].toUpperCase() === CODE_VERSION && /^.\d/.test(start)) return true;
  return asTyped(tags).startsWith(ours) && /^A|^.\d+$/.test(asTyped(start));
}

function* codesIn(text: string, code: string): Generator<Found> {
  const ours = classTag(code);
  const dashed = new Set<number>();
  for (const match of text.matchAll(CODE)) {
    const [, whole, ...groups] = match;
    if (!isMeantAsCode(groups[0], groups[1], ours)) continue;
    dashed.add(match.index);
    yield { at: match.index, text: whole, reading: readCodeText(ours, groups) };
  }
  const tag = ours.replace(/0/g, '[0O]').replace(/1/g, '[1IL]').replace(/V/g, '[VU]');
  const bare = `\\b((${CODE_VERSION}\\d{1,3})[ -]?(${tag}[\\dA-Z]{3})[ -]?([\\dA-Z]{2,20}))\\b`;
  for (const match of text.matchAll(new RegExp(bare, 'gi'))) {
    const [, whole, ...groups] = match;
    const reading = readCodeText(ours, groups);
    if (!dashed.has(match.index) && typeof reading !== 'string')
      yield { at: match.index, text: whole, reading, doubtful: true };
  }
}

/** A replacement keeps a record of every match, so a long text is tidied a piece at a time. */
const PIECE = 100_000;

/** Undoes what keyboards and chats do: wide letters, odd spaces and dashes, and unseen marks. */
function plainly(text: string): string {
  let plain = '';
  for (let at = 0; at < text.length; at += PIECE) {
    plain += text
      .slice(at, at + PIECE)
      .replace(/[\uff01-\uff5e\u00a0\u2000-\u200a\u202f\u3000]+/g, (run) => run.normalize('NFKC'))
      .replace(/[\u2010-\u2015\u2212\ufe58\ufe63]/g, '-')
      .replace(/\p{Cf}/gu, '');
  }
  return plain;
}

/** The sheets, and then the codes, of the class with this code. */
export function* findIn(given: string, code: string): Generator<Found> {
  const text = plainly(given);
  yield* sheetsIn(text, code);
  yield* codesIn(text, code);
}
