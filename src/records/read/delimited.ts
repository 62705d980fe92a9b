// Text as rows: whole lines, or cells between separators.

import Papa from 'papaparse';
import { MOST_COUPS, tooMany } from '../recording.ts';
import { type Grid, isBlank, type Row, SAMPLE_ROWS } from './source.ts';

const SAMPLE_CHARACTERS = 2 ** 18;

/** Goes through text, and stops early if `visit` returns true. */
type Walk = (text: string, visit: (row: Row) => boolean | void) => void;

function textGrid(text: string, walk: Walk): Grid {
  const sample: Row[] = [];
  const start = Math.max(0, text.search(/\S/));
  walk(
    text.slice(0, start + SAMPLE_CHARACTERS),
    (row) => !isBlank(row.cells) && sample.push(row) >= SAMPLE_ROWS,
  );
  return {
    sample,
    each: (visit) => walk(text, (row) => (isBlank(row.cells) ? false : visit(row))),
  };
}

function lineWalk(split: (line: string) => string[]): Walk {
  return (text, visit) => {
    for (let start = 0, number = 1; start < text.length; number++) {
      const found = text.indexOf('\n', start);
      const end = found < 0 ? text.length : found;
      if (visit({ number, cells: split(text.slice(start, end)) })) return;
      start = end + 1;
    }
  };
}

function breaksIn(text: string, start: number, end: number): number {
  let breaks = 0;
  for (let at = text.indexOf('\n', start); at >= 0 && at < end; at = text.indexOf('\n', at + 1)) {
    breaks++;
  }
  return breaks;
}

const UNCLOSED = 'A quotation mark in this row is not closed, so check how it was read';

function csvWalk(delimiter: string): Walk {
  const spaceBeforeQuote = new RegExp(`(?<=[${delimiter}]) +(?=")`, 'g');
  return (original, visit) => {
    const text = original.includes(' "') ? original.replace(spaceBeforeQuote, '') : original;
    let [number, start] = [1, 0];
    // A stray quotation mark would swallow the rows below it, so those are split without quotes.
    const visitDamaged = (end: number): void =>
      lineWalk((line) => line.split(delimiter))(text.slice(start, end), (row) => {
        const open = row.number === 1 && row.cells.join().split('"').length % 2 === 0;
        const damage = open ? UNCLOSED : undefined;
        return visit({ number: number + row.number - 1, cells: row.cells, damage });
      });
    Papa.parse<string[]>(text, {
      delimiter,
      newline: '\n',
      // Its fast mode would hold every line at once.
      fastMode: false,
      step: ({ data, errors, meta }, parser) => {
        if (errors.length > 0) visitDamaged(meta.cursor);
        else if (visit({ number, cells: data })) parser.abort();
        number += breaksIn(text, start, meta.cursor);
        start = meta.cursor;
      },
    });
  };
}

const SEPARATORS = {
  '\t': 'tabs',
  ';': 'semicolons',
  ',': 'commas',
  '|': 'bars',
  '，': 'commas',
  '；': 'semicolons',
};

/** One kind of line end, and no byte order marks where files were joined. */
export function tidied(text: string): string {
  return text.replace(/\r\n?|[\u2028\u2029]/g, '\n').replaceAll('\ufeff', '');
}

export function linesOf(text: string): Grid {
  if (breaksIn(text, 0, text.length) > 2 * MOST_COUPS) throw tooMany('rows');
  return textGrid(
    text,
    lineWalk((line) => [line]),
  );
}

export interface Splitting {
  /** What separates the cells, in the plural. Nothing, where the format has cells of its own. */
  separators?: string;
  grid: Grid;
}

/** Every way in which the text might be a table, the likelier first. */
export function splittingsOf(text: string): Splitting[] {
  const start = text.trimStart().slice(0, SAMPLE_CHARACTERS);
  const spaced = (gap: RegExp): Splitting => ({
    separators: 'spaces',
    grid: textGrid(
      text,
      lineWalk((line) => line.trim().split(gap)),
    ),
  });
  const delimited = Object.entries(SEPARATORS)
    .filter(([mark]) => start.includes(mark))
    .map(([mark, separators]) => ({ separators, grid: textGrid(text, csvWalk(mark)) }));
  return [...delimited, spaced(/\s{2,}/), spaced(/\s+(?!win(?!n))/i)];
}
