// Finds the hand-ins in any text: a chat, a mail, or a form's CSV, whatever its columns.

import { asTyped } from './base32.ts';
import { classTag, CODE_VERSION, codeReader } from './code.ts';
import type { Flaw, HandIn, Paper } from './hand-in.ts';
import { LONGEST_SHEET, readSheet } from './sheet.ts';

/** The class whose hand-ins are wanted, and every question that they could answer. */
export interface Expected {
  code: string;
  seats: number;
  papers: readonly Paper[];
}

export interface Refused {
  flaw: Flaw;
  /** The code, or the start of the block, so that the teacher can tell whose it is. */
  text: string;
}

interface Found {
  at: number;
  text: string;
  reading: HandIn | Flaw;
}

const SHEET_START = /BL(\d{1,3})-\d{1,3}\[/g;
const SHOWN_OF_A_SHEET = 20;
/**
 * Loose enough to catch a code that has lost or gained a character, so that it can be named. It
 * only looks ahead, or the name in "Ana - A17-…" would swallow the start of the code.
 */
const CODE = /\b(?=(([\dA-Z]{2,5}) ?- ?([\dA-Z]{3,7}) ?- ?([\dA-Z]{1,20}))\b)/gi;

function findSheets(text: string, { code }: Expected): Found[] {
  const starts = [...text.matchAll(SHEET_START)];
  return starts.map(({ 0: start, 1: version, index: at }, place) => {
    const end = Math.min(starts[place + 1]?.index ?? text.length, at + LONGEST_SHEET);
    const block = text.slice(at, end);
    // A block that was cut short has no closing bracket, and fails its check.
    const [inside] = block.slice(start.length).split(']', 1);
    const reading = readSheet(code, Number(version), inside);
    return { at, text: `${block.slice(0, SHOWN_OF_A_SHEET).split(/\s/)[0]}…`, reading };
  });
}

function findCodes(text: string, { code, papers }: Expected): Found[] {
  const read = codeReader(code, papers);
  const ours = classTag(code);
  const found = (match: RegExpExecArray): Found => ({
    at: match.index,
    text: match[1],
    reading: read(match.slice(2)),
  });
  // "All-round-good" has the shape of a code, and so has many a part number.
  const meant = ([, , start, tags]: RegExpExecArray): boolean =>
    (start[0].toUpperCase() === CODE_VERSION && /^.\d/.test(start)) ||
    (asTyped(tags).startsWith(ours) && /^A|^.\d+$/.test(asTyped(start)));
  const dashed = [...text.matchAll(CODE)].filter(meant).map(found);
  // Without its dashes, a code is told from a word only by being good.
  const tag = ours.replace(/0/g, '[0O]').replace(/1/g, '[1IL]').replace(/V/g, '[VU]');
  const bare = `\\b((${CODE_VERSION}\\d{1,3})[ -]?(${tag}[\\dA-Z]{3})[ -]?([\\dA-Z]{2,20}))\\b`;
  const taken = new Set(dashed.map(({ at }) => at));
  const undashed = [...text.matchAll(new RegExp(bare, 'gi'))]
    .map(found)
    .filter(({ at, reading }) => !taken.has(at) && typeof reading !== 'string');
  return [...dashed, ...undashed];
}

/** The hand-ins, in the order in which they stand, and those that cannot be taken. */
export function findHandIns(
  given: string,
  expected: Expected,
): { handIns: HandIn[]; refused: Refused[] } {
  const text = given
    .normalize('NFKC')
    .replace(/[\p{Pd}−]/gu, '-')
    .replace(/\p{Cf}/gu, '');
  const all = [...findSheets(text, expected), ...findCodes(text, expected)];
  const handIns: HandIn[] = [];
  const refused = new Map<string, Refused>();
  for (const { text, reading } of all.sort((a, b) => a.at - b.at)) {
    if (typeof reading === 'string') refused.set(text, { flaw: reading, text });
    else if (reading.seat >= 1 && reading.seat <= expected.seats) handIns.push(reading);
    else refused.set(text, { flaw: 'no-such-seat', text });
  }
  return { handIns, refused: [...refused.values()] };
}
