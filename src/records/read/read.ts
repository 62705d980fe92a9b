// The one way in for somebody's results, whatever the format.

import { OUTCOME_NAMES } from '../../rules/coup.ts';
import { quote } from '../../text/quote.ts';
import { MOST_BYTES, OUTCOME_OF, type Recording, tooLarge, Unreadable } from '../recording.ts';
import { plain, Vocabulary } from '../words.ts';
import { decode, startsWith } from './decode.ts';
import { linesOf, type Splitting, splittingsOf, tidied } from './delimited.ts';
import { jsonGrid, parseJson } from './json.ts';
import { fillsHeader, isScorecard, layoutOf, questionPairs, shoeColumns } from './layout.ts';
import { readLines } from './lines.ts';
import { findShape, type Shape } from './shape.ts';
import {
  Ambiguous,
  type Answers,
  EVERY_COLUMN,
  type Grid,
  KEYS_ROW,
  listOf,
  type Question,
} from './source.ts';
import { readShoeColumns, readTable } from './table.ts';
import { requireReadable } from './winner.ts';
import { sheetsOf } from './xlsx.ts';

export type Reading =
  | { kind: 'read'; recording: Recording }
  | { kind: 'question'; question: Question }
  | { kind: 'refused'; message: string };

type Table = Splitting & { shape: Shape };

function noting(note: string, recording: Recording): Recording {
  return { ...recording, notes: [note, ...recording.notes] };
}

function tableRecording(
  { grid, shape }: Table,
  answers: Answers,
  words: Vocabulary,
): Recording | undefined {
  const shoes = answers.winnerColumn ? [] : shoeColumns(shape);
  if (shoes.length > 0) {
    requireReadable(shoes[0], words);
    return readShoeColumns(grid, shoes, words);
  }
  const layout = layoutOf(shape, answers, words);
  return layout && readTable(grid, layout, words, answers.rules ?? 'punto-banco');
}

function asTable(table: Table, answers: Answers, words: Vocabulary): Recording | undefined {
  const recording = tableRecording(table, answers, words);
  const { separators } = table;
  return recording && separators
    ? noting(`A table, separated by ${separators}.`, recording)
    : recording;
}

/** The splitting that explains most. Splitting at spaces cuts through cells, so it comes last. */
function likeliestTable(splittings: readonly Splitting[]): Table | undefined {
  let best: Table | undefined;
  for (const splitting of splittings) {
    if (best && best.separators !== 'spaces' && splitting.separators === 'spaces') break;
    const shape = findShape(splitting.grid);
    if (shape && shape.score > (best?.shape.score ?? -1)) best = { ...splitting, shape };
  }
  return best;
}

function readRows(lines: Grid, splittings: Splitting[], answers: Answers): Recording | undefined {
  const words = new Vocabulary(answers.codes ?? {});
  const table = answers.winnerColumn === EVERY_COLUMN ? undefined : likeliestTable(splittings);
  if (!table) return readLines(lines, words);
  const { shape } = table;
  const spaced = table.separators === 'spaces';
  if (answers.winnerColumn) return asTable(table, answers, words);
  if (isScorecard(shape, spaced)) {
    if (!spaced) questionPairs(shape);
    return readLines(lines, words);
  }
  if (spaced ? shape.score > 0 && fillsHeader(shape) : shape.header) {
    return asTable(table, answers, words);
  }
  // With no header to go by, columns are believed only where they leave less unexplained.
  const asLines = readLines(lines, words);
  if (asLines && 10 * asLines.problems.length < lines.sample.length) return asLines;
  const asColumns = asTable(table, answers, words);
  const clearer =
    asColumns && 2 * asColumns.problems.length < (asLines?.problems.length ?? Infinity);
  return clearer ? asColumns : asLines;
}

function readGrid(grid: Grid, answers: Answers): Recording | undefined {
  const recording = readRows(grid, [{ grid }], answers);
  return recording?.shoes.length ? recording : undefined;
}

function nothingIn({ sample }: Grid): Unreadable {
  const first = sample.find(({ number }) => number !== KEYS_ROW);
  if (!first) return new Unreadable('It is empty.');
  return new Unreadable(
    `No results were found in it; row ${first.number} is ${quote(first.cells.join(' ').trim())}. ` +
      'Write results as B, P and T or in words, and put cards under the headings Player and Banker.',
  );
}

function readText(original: string, answers: Answers): Recording {
  const text = tidied(original);
  const json = parseJson(text);
  const grid = json === undefined ? linesOf(text) : jsonGrid(json);
  const recording =
    json === undefined ? readRows(grid, splittingsOf(text), answers) : readGrid(grid, answers);
  if (!recording?.shoes.length) throw nothingIn(grid);
  return json === undefined ? recording : noting('JSON, with a row for each record.', recording);
}

function mayHoldResults(grid: Grid, answers: Answers): boolean {
  const start: Grid = { sample: grid.sample, each: (visit) => grid.sample.forEach(visit) };
  try {
    return readGrid(start, { codes: answers.codes }) !== undefined;
  } catch (error) {
    if (error instanceof Ambiguous) return true;
    throw error;
  }
}

function readWorkbook(bytes: Uint8Array, answers: Answers): Recording {
  const sheets = sheetsOf(bytes);
  if (sheets.length === 0) throw new Unreadable('It is empty.');
  const wanted = answers.sheet;
  const likely = sheets.filter(({ grid }) => mayHoldResults(grid, answers));
  const sheet = wanted
    ? (sheets.find(({ name }) => plain(name) === plain(wanted)) ?? sheets[Number(wanted) - 1])
    : (likely.at(0) ?? sheets[0]);
  if (!sheet || (!wanted && likely.length > 1)) {
    const names = (likely.length > 0 ? likely : sheets).map(({ name }) => name);
    const why = wanted ? `No sheet is named ${quote(wanted)}` : 'Several sheets hold results';
    const options = names.map((name) => ({ answer: name, label: quote(name) }));
    throw new Ambiguous({ about: 'sheet', text: `${why}. Which should be read?`, options });
  }
  const recording = readGrid(sheet.grid, answers);
  if (!recording) throw nothingIn(sheet.grid);
  const others = sheets.filter((other) => other !== sheet).map(({ name }) => quote(name));
  const unread = others.length > 0 ? `, and not ${listOf(others)}` : '';
  return noting(`The sheet ${quote(sheet.name)} of an xlsx workbook${unread}.`, recording);
}

function recordingOf(input: Uint8Array | string, answers: Answers): Recording {
  if (input.length > MOST_BYTES) throw new Unreadable(tooLarge('It'));
  if (typeof input === 'string') return readText(input, answers);
  if (startsWith(input, 0x50, 0x4b, 3, 4)) return readWorkbook(input, answers);
  const { text, encoding } = decode(input);
  return noting(`Text in ${encoding}.`, readText(text, answers));
}

/** Reads a file's bytes, or pasted text. The format is told from the content alone. */
export function readRecords(input: Uint8Array | string, answers: Answers = {}): Reading {
  try {
    const recording = recordingOf(input, answers);
    const codes = Object.entries(answers.codes ?? {}).map(
      ([code, letter]) => `${quote(code)} is ${OUTCOME_NAMES[OUTCOME_OF[letter]]}`,
    );
    if (codes.length > 0) recording.notes.push(`As you said, ${listOf(codes)}.`);
    return { kind: 'read', recording };
  } catch (error) {
    if (error instanceof Ambiguous) return { kind: 'question', question: error.question };
    if (error instanceof Unreadable) return { kind: 'refused', message: error.message };
    throw error;
  }
}
