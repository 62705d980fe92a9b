// The first rows of a file, with what a reading made of each cell.

import type { Unread } from './findings.ts';
import { type Row } from './read/grid/grid.ts';
import type { Attempt } from './read/read.ts';
import { type Layout, type Reading, type Role, ROLES } from './read/reading.ts';
import type { Letter } from './letters.ts';
import type { Recording } from './recording.ts';
import { isTick, plainValue, Vocabulary } from './words.ts';

/** `plain` is for a grid that has no reading yet. */
export type CellMark = Letter | 'results' | 'card' | 'label' | 'skipped' | 'problem' | 'plain';

export interface Preview {
  layout?: Layout;
  /** What each column is taken for, where the columns can be given roles. */
  roles?: Role[];
  rows: { number: number; cells: { text: string; mark: CellMark }[] }[];
  /** Whether there is more, to the right or below. */
  cut: boolean;
  encoding?: string;
  sheets?: string[];
}

/** An attempt without its grids, so that it can leave the worker. */
export type Outcome = { preview: Preview } & (Unread | { kind: 'read'; recording: Recording });

const ROWS_SHOWN = 8;
const COLUMNS_SHOWN = 40;
const LONGEST_TEXT = 60;

function roleOf({ roles }: Reading, column: number): Role {
  return ROLES.find((role) => roles[role]?.includes(column)) ?? 'unused';
}

function hasRoles({ layout }: Reading): boolean {
  return layout === 'table' || layout === 'cards';
}

function markerFor(
  reading: Reading,
  recording?: Recording,
): (row: number, text: string, column: number) => CellMark {
  const words = new Vocabulary(reading.codes ?? {});
  const skipped = recording?.notes.flatMap((note) => (note.code === 'skipped' ? note.rows : []));
  return (row, text, column) => {
    if (row === reading.header) return 'label';
    if (row < reading.firstRow || skipped?.some(({ number }) => number === row)) return 'skipped';
    const atFault = recording?.problems.some((problem) => problem.row === row) ?? true;
    const role = hasRoles(reading)
      ? roleOf(reading, column)
      : reading.roles.unused?.includes(column)
        ? 'unused'
        : 'winner';
    if (role === 'unused') return 'skipped';
    if (role.endsWith('mark'))
      return isTick(plainValue(text), reading.names[column])
        ? (role[0].toUpperCase() as Letter)
        : 'plain';
    if (role !== 'winner')
      return /shoe|coup|seat|table|time/.test(role)
        ? 'label'
        : atFault && recording
          ? 'problem'
          : 'card';
    const { letters, strays } = words.cell(text);
    if (strays.length > 0 && (atFault || !letters)) return atFault ? 'problem' : 'label';
    return letters.length === 1 ? (letters as Letter) : letters ? 'results' : 'plain';
  };
}

function previewOf(attempt: Attempt): Preview {
  const { proposal, source, encoding, sheets } = attempt;
  const reading = proposal?.reading;
  const [whole, ...cuttings] = source ? [source.lines, ...source.grids] : [];
  const grid = reading
    ? (cuttings.find(({ separator }) => separator && separator === reading.separator) ?? whole)
    : (cuttings.find(
        ({ separator, sample }) =>
          separator !== 'characters' && sample.some(({ cells }) => cells.length > 1),
      ) ?? whole);
  const sample: readonly Row[] = grid?.sample ?? [];
  // A line that is read whole is shown word by word.
  const cellsOf = ({ cells }: Row): readonly string[] =>
    reading?.layout === 'rows' && cells.length === 1
      ? cells[0].trim().split(/[\s,;|，、]+/, COLUMNS_SHOWN + 1)
      : cells;
  const mark =
    reading && markerFor(reading, attempt.kind === 'read' ? attempt.recording : undefined);
  const shown = sample
    .slice(0, ROWS_SHOWN)
    .map((row) => ({ number: row.number, all: cellsOf(row) }));
  const widest = Math.max(0, ...shown.map(({ all }) => all.length));
  const columns = Array.from({ length: Math.min(widest, COLUMNS_SHOWN) }, (_, column) => column);
  return {
    layout: reading?.layout,
    roles:
      !reading || hasRoles(reading)
        ? columns.map((column) => (reading ? roleOf(reading, column) : 'unused'))
        : undefined,
    rows: shown.map(({ number, all }) => ({
      number,
      cells: columns.map((column) => {
        const text = (all[column] ?? '').trim().slice(0, 4 * LONGEST_TEXT);
        return {
          text: text.length > LONGEST_TEXT ? `${text.slice(0, LONGEST_TEXT)}…` : text,
          mark: text && mark ? mark(number, text, column) : 'plain',
        };
      }),
    })),
    cut: sample.length > ROWS_SHOWN || widest > COLUMNS_SHOWN,
    ...{ encoding, sheets },
  };
}

export function outcomeOf(attempt: Attempt): Outcome {
  const preview = previewOf(attempt);
  if (attempt.kind === 'read') return { kind: 'read', recording: attempt.recording, preview };
  return attempt.kind === 'question'
    ? { kind: 'question', question: attempt.question, preview }
    : { kind: 'refused', refusal: attempt.refusal, preview };
}
