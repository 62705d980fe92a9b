// Text as rows: whole lines, or cells between separators.

import Papa from 'papaparse';
import { FILE_LIMITS, requireAtMost } from '../../../files/flaws.ts';
import { requireFewer } from '../../../files/text.ts';
import { TOTAL_AND_CARDS } from '../../hands.ts';
import {
  type Grid,
  gridOf,
  mostly,
  SAMPLE_SIZE,
  type Separator,
  type Source,
  type Visit,
} from './grid.ts';

type Walk = (text: string, visit: Visit) => void;

/** As `split` with a limit, which takes over twice as long on the short lines of a large file. */
function cutAtMarks(line: string, mark: string): string[] {
  const cells: string[] = [];
  let start = 0;
  while (start <= line.length && cells.length <= FILE_LIMITS.columns) {
    const found = line.indexOf(mark, start);
    const end = found < 0 ? line.length : found;
    cells.push(line.slice(start, end));
    start = end + mark.length;
  }
  return cells;
}

function cutAtGaps(gap: RegExp | ''): (line: string) => string[] {
  return (line) => (gap ? line.trim() : line).split(gap, FILE_LIMITS.columns + 1);
}

function byLine(split: (line: string) => string[], watchQuotes = false): Walk {
  return (text, visit) => {
    for (let start = 0, number = 1; start < text.length; number++) {
      const found = text.indexOf('\n', start);
      const line = text.slice(start, found < 0 ? text.length : found);
      start += line.length + 1;
      const openQuote = watchQuotes && line.split('"').length % 2 === 0;
      if (visit({ number, cells: split(line), openQuote }, start / text.length)) return;
    }
  };
}

function byRecord(delimiter: string): Walk {
  return (text, visit) => {
    let number = 1;
    let start = 0;
    const step = (
      { data, errors, meta }: Papa.ParseStepResult<string[]>,
      parser: Papa.Parser,
    ): void => {
      if (visit({ number, cells: data, openQuote: errors.length > 0 }, start / text.length))
        parser.abort();
      for (; (start = text.indexOf('\n', start) + 1) > 0 && start <= meta.cursor;) number++;
      start = meta.cursor;
    };
    Papa.parse<string[]>(text, { delimiter, newline: '\n', step });
  };
}

const SEPARATORS = new Map<string, Separator>([
  ['\t', 'tabs'],
  [';', 'semicolons'],
  [',', 'commas'],
  ['|', 'bars'],
  ['，', 'commas'],
  ['；', 'semicolons'],
]);

/** What comes before them, each hand, what comes between and what comes after. */
const CELLS_AROUND_TWO_HANDS = 5;

/** Without `quoting`, a quotation mark is a character like any other. */
export function textSource(text: string, quoting: boolean): Source {
  for (const mark of SEPARATORS.keys()) requireFewer(text, mark, 'cells');
  const first = Math.max(0, text.search(/\S/));
  const oneLine = !text.slice(first, first + SAMPLE_SIZE).includes('\n');
  const start = text.slice(0, first + (oneLine ? SAMPLE_SIZE / 64 : SAMPLE_SIZE));
  const quotes = text.includes('"');
  const grid = (separator: Separator | undefined, walk: Walk): Grid => ({
    separator,
    ...gridOf((visit, sampling) =>
      walk(sampling ? start : text, (row, done) => {
        if (!sampling && row.cells.length > 1) requireAtMost('columns', row.cells.length);
        return visit(row, done);
      }),
    ),
  });
  const delimited = [...SEPARATORS].flatMap(([mark, separator]) => {
    if (!start.includes(mark)) return [];
    if (!quotes || !quoting)
      return grid(
        separator,
        byLine((line) => cutAtMarks(line, mark), quotes),
      );
    const marks = start.includes(`${mark} "`) ? [`${mark} `, mark] : [mark];
    return marks.map((each) => grid(separator, byRecord(each)));
  });
  const spaced = [/\s{2,}/, /\s+(?!win(?!n))/i].map((gap) =>
    grid('spaces', byLine(cutAtGaps(gap))),
  );
  const hands = grid('brackets', byLine(cutAtGaps(TOTAL_AND_CARDS)));
  const hasTwoHands = mostly(hands.sample, ({ cells }) => cells.length === CELLS_AROUND_TWO_HANDS);
  const grids = [
    ...delimited,
    ...(hasTwoHands ? [hands] : []),
    ...spaced,
    grid('characters', byLine(cutAtGaps(''))),
  ];
  return {
    lines: grid(
      undefined,
      byLine((line) => [line]),
    ),
    grids,
  };
}
