// Results with no columns: a line of several is a shoe, and one to a line is a single shoe.

import { remembering } from '../../../text/remembering.ts';
import { namesTable, SHOE_IN_FRONT, SHOE_NAMED, shoeMarker, tallyOf } from '../../headings.ts';
import { secondsOf, withoutTimes } from '../../times.ts';
import { type Phrase, plain, type Vocabulary } from '../../words.ts';
import type { Row } from '../grid/grid.ts';
import type { Between } from '../reading.ts';
import type { Account, RowReader } from './account.ts';

export interface Line extends Phrase {
  /** The number or name in front of the results. */
  label: string;
  /** Whether the label calls itself a shoe. */
  namesShoe: boolean;
}

const NAME_IN_FRONT = /^([^:]{1,40}):(?!\d\d)|^(\d+)(?:\)|\. )/;
const NUMBERS_IN_FRONT =
  /^\W{0,4}(?:(?:round|coup|hand|game|no|第)\W{0,3})?(\d[\d\s.,;:/#\]-]{0,40})局?/;
/** As in "… B P B (B 37, P 33, T 8)". */
const TOTALS_BEHIND = /(?:[\s,;(|/]+\p{L}{1,8}[\s,;:=]{0,2}\d{1,3}){2,4}\W*$/u;
/** "Bp" is a Banker win with a Player pair, where results are written singly and in capitals. */
const SMALL_PAIRS = /\b([BPT])[pb]{1,2}\b/g;
/** A comment, or a key such as "B = Banker". */
export const REMARK = /^(\/\/|#+ +[a-z]{2}|sep=)|(^|\W)\w ?= ?(banker|player|tie)\b/;
/** What a slip of the hand makes of a result, as against the first word of a title. */
const SLIP = /^([bv][ankre]{3,6}|p[layer]{3,6}|t[ie]{1,3}|[bpt]{2}.*|\S)$/;
/** The 1.0 that a program writes for 1. */
export const POINT_ZERO = /\b(\d)\.0\b(?!\.)/g;

export function textOf({ cells }: Row, unused: readonly number[] = []): string {
  return plain(
    (unused.length > 0 ? cells.filter((_, at) => !unused.includes(at)) : cells).join(' '),
  );
}

export function lineOf(text: string, words: Vocabulary, labelled = false): Line {
  const shoe = SHOE_IN_FRONT.exec(text);
  const name = NAME_IN_FRONT.exec(text);
  const asResults = name && words.phrase(name[1] ?? '');
  // In "B:P:B" and "0:1:1" the colon is a separator.
  const separates =
    asResults?.letters && asResults.strays.length === 0 && !/^\d+:[^:]*$/.test(text);
  let front = shoe ?? (separates ? null : name);
  if (!Object.keys(words.codes).some((code) => /\d/.test(code)))
    front ??= NUMBERS_IN_FRONT.exec(text);
  else if (labelled) front ??= /^\W{0,4}(\d+)/.exec(text);
  const label = (front?.[1] ?? front?.[2] ?? '').replace(/[\s.,;:/#\]-]+$/, '');
  let rest = text.slice(front?.[0].length).replace(POINT_ZERO, '$1').trim();
  const totals =
    rest.length > 30 && /\d/.test(rest.slice(-9)) && TOTALS_BEHIND.exec(rest.slice(-80))?.[0];
  if (totals && tallyOf(totals, words) && !/\d/.test(rest.slice(0, -totals.length)))
    rest = rest.slice(0, -totals.length);
  const { letters, strays } = words.phrase(rest);
  // In "1. B 2. P 3. T" every result has its number.
  const counts = (stray: string, at: number): boolean => Number(stray) === Number(label) + at + 1;
  if (strays.length > 1 && strays.length === letters.length - 1 && strays.every(counts)) {
    return { letters, strays: [], label: '', namesShoe: false };
  }
  // A label with nothing after it is all that the line holds.
  if (!letters && label && (strays.length > 0 || !/\p{L}/u.test(text.slice(front?.[0].length))))
    strays.unshift(label);
  return { letters, strays, label, namesShoe: shoe !== null };
}

/** The coup's number is the last in its label, apart from any date and time. */
export function numberIn({ label }: Line): string {
  return /^\d*$/.test(label) ? label : (/(\d+)\W*$/.exec(withoutTimes(label))?.[1] ?? '');
}

/** The shoes of a line that holds several. */
export function piecesOf(text: string, between: Between): string[] {
  if (between === 'names') return text.replace(SHOE_NAMED, '\n$&').split('\n');
  return between === 'brackets' ? text.replace(/[\])}]/g, '$&\n').split('\n') : text.split(between);
}

function isTitle({ letters, strays, label }: Line, text: string, words: Vocabulary): boolean {
  if (strays.length === 0 || /^\W*([bpt]\W*){3}/.test(text)) return false;
  if (strays.length === 1 && !label && SLIP.test(strays[0]) && !/\S \S$/.test(text)) return false;
  if (letters.length === 0)
    return !(/^\d{1,3}$/.test(label) && strays.length === 2 && SLIP.test(strays[1]));
  const prose = strays.filter((stray) => !SLIP.test(stray)).length;
  const remarked = letters.length === 1 && words.isResult(text.split(/ ?[-–(,;]/)[0]);
  return prose > 0 && !remarked && (letters.length <= 3 || prose >= letters.length);
}

export function lineReader(account: Account): RowReader {
  const { words, seen, reading, log } = account;
  const lines = remembering((written) => {
    const singly = reading.rowHolds === 'coup' || /\b[BP] [BP]\b/.test(written);
    const text = plain(singly ? written.replace(SMALL_PAIRS, '$1') : written);
    const line = lineOf(text, words, reading.labelled);
    const isBare =
      line.letters !== '' && line.strays.length === 0 && line.label === '' && !text.includes('=');
    return { text, line, isBare };
  });
  let open = false;
  let above = { letters: '', label: '' };
  const readLine = (row: Row, written: string): void => {
    const { text, line, isBare } = lines(written);
    const { letters, strays, label } = line;
    // The usual line of a long file: one more result for the shoe in hand.
    if (isBare && open && letters.length === 1) {
      account.lastRow = row.number;
      above = line;
      return account.add(letters);
    }
    if (!isBare) {
      const marker = shoeMarker(text);
      if (marker !== undefined) {
        seen.headed++;
        log.mark('', marker);
        return account.startShoe(marker);
      }
      if (REMARK.test(text) && (strays.length > 0 || text.includes('=')))
        return account.skip('title', row);
      if (strays.length > 0 && account.skipsTotal(row, text)) return;
      if (account.lastRow < 0 && isTitle(line, text, words)) return account.skip('title', row);
      if (!letters && strays.length === 0) return account.skip('told', row);
    }
    // Under a whole shoe, a result or two among words or numbers is a remark on it.
    if (letters && letters.length <= 3 && above.letters.length >= 20) {
      const follows = line.namesShoe || Number(label) === parseInt(above.label) + 1;
      if (!follows && (strays[0] ?? (label && letters.length === 1)))
        return account.skip('title', row);
    }
    if (letters.length === 3 && account.coups >= 20 && account.skipsTotal(row, text)) return;
    account.lastRow = row.number;
    above = line;
    if (letters) {
      const whole =
        !seen.headed &&
        reading.rowHolds !== 'streak' &&
        (reading.rowHolds === 'shoe' || letters.length > 1);
      if (whole || (line.namesShoe && label !== account.label)) account.startShoe(label);
      else if (!open && !seen.headed) account.startShoe();
      else if (reading.counting) account.numbered(parseInt(numberIn(line)));
      open = !whole;
      seen.several += Number(whole);
      seen.labels += Number(label !== '');
      if (label !== '' && !whole) {
        const shoe = line.namesShoe ? label : '';
        const table = namesTable(label) ? label : '';
        log.enter(table, shoe, shoe);
        const time = /\D/.test(label) ? secondsOf(label, reading.monthFirst) : NaN;
        log.add(row.number, shoe || table ? NaN : parseInt(numberIn(line)), time);
      }
    }
    account.phrase(row.number, line);
  };
  const read = (row: Row): void => {
    const written = row.cells.length === 1 ? row.cells[0] : textOf(row, reading.roles.unused);
    if (!reading.between) return readLine(row, written);
    for (const piece of piecesOf(written, reading.between)) {
      if (/[\p{L}\p{N}]/u.test(piece)) readLine(row, piece);
    }
  };
  return { read };
}
