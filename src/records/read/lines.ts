// Reads results with no columns: a line of several is a shoe, and one to a line is a single shoe.

import { quote } from '../../text/quote.ts';
import { type Fault, Recorder, type Recording } from '../recording.ts';
import { type Phrase, plain, remembering, USUAL_WORDS, type Vocabulary } from '../words.ts';
import { shoeMarker } from './headings.ts';
import { askForCodes, fewValues, type Grid, listOf, mostly, type Row, Skipped } from './source.ts';

interface Line extends Phrase {
  /** The number or name in front of the results. */
  label: string;
  /** Whether the label calls itself a shoe. */
  namesShoe: boolean;
}

const SHOE_IN_FRONT =
  /^\W{0,4}(?:(?:shoe|sabot|靴)(?:\W{0,3}(?:no|number))?[\W_]{0,3}(\d+)(?: results?)?|第 ?(\S{1,6}?) ?靴)/u;
const NAME_IN_FRONT = /^([^:]{1,40}):(?!\d\d)|^(\d+)(?:\)|\. )/;
const NUMBERS_IN_FRONT =
  /^\W{0,4}(?:(?:round|coup|hand|game|no|第)\W{0,3})?(\d[\d\s.,;:/#-]{0,40})局?/;
/** A comment, or a key such as "B = Banker". */
const REMARK = /^(\/\/|#+ +[a-z]{2}|sep=)|(^|\W)\w ?= ?(banker|player|tie)\b/;
/** What a slip of the hand makes of a result, as against the first word of a title. */
const SLIP = /^([bv][ankre]{3,6}|p[layer]{3,6}|t[ie]{1,3}|[bpt]{2}.*|\S)$/;

export function recordPhrase(
  recorder: Recorder,
  row: number,
  { letters, strays }: Phrase,
  faults: Fault[] = [],
): void {
  if (letters) recorder.add(letters);
  if (strays.length > 0) {
    const names = listOf(strays.slice(0, 20).map(quote), strays.length);
    const verb = strays.length === 1 ? 'is' : 'are';
    faults.push({ kind: 'unread', message: `${names} ${verb} not Banker, Player or Tie` });
  } else if (!letters) faults.push({ kind: 'unread', message: 'The row has no result' });
  recorder.report(row, faults, letters !== '');
}

function textOf({ cells }: Row): string {
  return plain(cells.join(' '));
}

/** `numbered` says that a bare number in front is a label, where it might have been a code. */
function lineOf(text: string, words: Vocabulary, numbered: boolean): Line {
  const shoe = SHOE_IN_FRONT.exec(text);
  let front = shoe;
  if (!front) {
    const name = NAME_IN_FRONT.exec(text);
    const asResults = name && words.phrase(name[1] ?? '');
    // In "B:P:B" and "0:1:1" the colon is a separator.
    const separates = asResults?.letters && asResults.strays.length === 0;
    const counts = /^\d+:[^:]*$/.test(text);
    front = name && (!separates || counts) ? name : null;
  }
  const coded = Object.keys(words.codes).some((code) => /\d/.test(code));
  if (!coded) front ??= NUMBERS_IN_FRONT.exec(text);
  else if (numbered) front ??= /^\W{0,4}(\d+)/.exec(text);
  const rest = text.slice(front?.[0].length).replace(/(?<=\b\d)\.0\b(?!\.)/g, '');
  const label = (front?.[1] ?? front?.[2] ?? '').replace(/[\s.,;:/#-]+$/, '');
  const { letters, strays } = words.phrase(rest);
  // In "1. B 2. P 3. T" every result has its number.
  const counts = (stray: string, index: number): boolean =>
    Number(stray) === Number(label) + index + 1;
  if (strays.length > 1 && strays.length === letters.length - 1 && strays.every(counts)) {
    return { letters, strays: [], label: '', namesShoe: false };
  }
  // A label with nothing after it is all that the line holds.
  if (!letters && label) strays.unshift(label);
  return { letters, strays, label, namesShoe: shoe !== null };
}

/** Whether the lines start 1, 2, 3…: past any code, or set apart from digits run together. */
function countsUp(texts: readonly string[]): boolean {
  const numbers = texts.flatMap((text) => /^\W{0,4}(\d+)\W+\d/.exec(text)?.[1] ?? []).map(Number);
  if (numbers.length === 0) return false;
  const rising = numbers.every((number, index) => number === numbers[0] + index);
  const standApart = texts.filter((text) => /^\d+\W+\d{3,}$/.test(text)).length === numbers.length;
  return rising && (standApart || (numbers.length > 1 && numbers[numbers.length - 1] > 2));
}

/** Throws a question if the lines hold a few digits where the results should be. */
function requireCodes(texts: readonly string[], words: Vocabulary, numbered: boolean): void {
  const digits = texts.flatMap((text) => {
    const front = SHOE_IN_FRONT.exec(text) ?? /^[^:]{1,40}:(?=[^:]*$)|^\d+(\)|\. )/.exec(text);
    const rest = text.slice((front ?? (numbered ? /^\W*\d+/.exec(text) : null))?.[0].length);
    if (/\p{L}/u.test(rest)) return [];
    return rest.replace(/(?<=\b\d)\.0\b(?!\.)/g, '').match(/(?<!\d ?)-1(?!\d)|\d/g) ?? [];
  });
  const results = texts.reduce((sum, text) => sum + USUAL_WORDS.phrase(text).letters.length, 0);
  if (digits.length <= 2 * results || mostly(digits, (digit) => digit in words.codes)) return;
  const codes = fewValues(digits);
  if (codes) throw askForCodes(codes, 'The results are');
}

function isTitle({ letters, strays, label }: Line, text: string, words: Vocabulary): boolean {
  if (strays.length === 0 || /^\W*([bpt]\W*){3}/.test(text)) return false;
  if (strays.length === 1 && !label && SLIP.test(strays[0]) && !/\S \S$/.test(text)) return false;
  if (letters.length === 0) {
    return !(/^\d{1,3}$/.test(label) && strays.length === 2 && SLIP.test(strays[1]));
  }
  const prose = strays.filter((stray) => !SLIP.test(stray)).length;
  const remarked = letters.length === 1 && words.isResult(text.split(/ ?[-–(,;]/)[0]);
  return prose > 0 && !remarked && (letters.length <= 3 || prose >= letters.length);
}

/** Undefined if the text is not, in the main, results. */
export function readLines(grid: Grid, words: Vocabulary): Recording | undefined {
  const texts = grid.sample.map(textOf).filter((text) => !REMARK.test(text));
  const numbered = countsUp(texts);
  requireCodes(texts, words, numbered);
  const read = remembering((text) => lineOf(text, words, numbered));
  const sample = texts.map(read).filter((line) => line.letters);
  const shoeToALine = mostly(sample, ({ letters }) => letters.length > 1, 0.51);

  const recorder = new Recorder();
  const skipped = new Skipped('Taken as a title or a remark');
  const seen = { strays: 0, labels: false, several: false, headed: false, open: false };
  grid.each((row) => {
    const text = textOf(row);
    const marker = shoeMarker(text);
    if (marker !== undefined) {
      seen.headed = true;
      return recorder.startShoe(marker);
    }
    const line = read(text);
    const started = recorder.coups + recorder.problems.length > 0;
    const remark = REMARK.test(text) && (line.strays.length > 0 || text.includes('='));
    if (remark || (!started && isTitle(line, text, words))) return skipped.add(row);
    if (line.letters) {
      const whole = !seen.headed && (shoeToALine || line.letters.length > 1);
      const renamed = line.namesShoe && line.label !== recorder.label;
      if (whole || renamed) recorder.startShoe(line.label);
      else if (!seen.open && !seen.headed) recorder.startShoe();
      seen.open = !whole;
      seen.several ||= whole;
      seen.labels ||= line.label !== '';
      seen.strays += line.strays.length;
    }
    recordPhrase(recorder, row.number, line);
  });

  const lost = recorder.problems.filter(({ counted }) => !counted).length;
  if (recorder.coups === 0 || seen.strays + lost > 2 * recorder.coups) return undefined;
  let layout = seen.several ? 'Each line of several results is a shoe.' : 'One result to a line.';
  if (seen.headed) layout = 'A new shoe starts at each line that names one.';
  const labels = seen.labels
    ? ['A number or name in front of a line is a label, not a result.']
    : [];
  return recorder.finish([layout, ...labels, ...skipped.notes]);
}
