// Real cards: what groups counted when they dealt by hand.

import Papa from 'papaparse';
import { type Outcome, OUTCOMES } from '../rules/coup.ts';
import { parseCount } from '../settings/kinds.ts';
import type { Interval } from '../stats/normal.ts';
import { wilson } from '../stats/wilson.ts';
import type { Cell } from '../text/csv.ts';
import { plainNumber } from '../text/typed-numbers.ts';

export type Counts = Record<Outcome, number>;

/** A row of a pasted table. */
export interface TableRow extends Counts {
  name: string;
  /** All its cells, by which it is known when the same table is pasted again. */
  cells: string;
}

export const MOST_ROWS = 500;
export const MOST_IN_A_COUNT = 1e6;

export function coupsIn({ banker, player, tie }: Counts): number {
  return banker + player + tie;
}

/** From three texts. Undefined unless they are whole numbers, and count at least one coup. */
export function readCounts(texts: readonly (string | undefined)[]): Counts | undefined {
  const [banker, player, tie] = [0, 1, 2].map((place) => parseCount(texts[place] ?? '') ?? NaN);
  const counts = { banker, player, tie };
  return coupsIn(counts) > 0 && Math.max(banker, player, tie) <= MOST_IN_A_COUNT
    ? counts
    : undefined;
}

export function writeCounts({ banker, player, tie }: Counts): string {
  return [banker, player, tie].join();
}

export function pooled(groups: readonly Counts[]): Counts {
  const sum = { banker: 0, player: 0, tie: 0 };
  for (const group of groups) for (const outcome of OUTCOMES) sum[outcome] += group[outcome];
  return sum;
}

export function shareIn(counts: Counts, outcome: Outcome): { share: number; interval: Interval } {
  const coups = coupsIn(counts);
  return { share: counts[outcome] / coups, interval: wilson(counts[outcome], coups) };
}

/** For a spreadsheet: each group's counts, shares and 95% intervals, and then the class's. */
export function tallyRows(groups: readonly (Counts & { name: string; seat?: number })[]): Cell[][] {
  const ends = ['', '_low', '_high'];
  const shares = OUTCOMES.flatMap((outcome) => ends.map((end) => `${outcome}_share${end}`));
  const all: typeof groups = [...groups, { name: 'pooled', ...pooled(groups) }];
  const rows = all.map((group) => [
    group.seat ?? null,
    group.name,
    ...OUTCOMES.map((outcome) => group[outcome]),
    ...OUTCOMES.flatMap((outcome) => {
      const { share, interval } = shareIn(group, outcome);
      return [share, interval.low, interval.high];
    }),
  ]);
  return [['seat', 'name', ...OUTCOMES, ...shares], ...rows];
}

/** In the site's languages. A form's heading may be a whole question. */
const HEADINGS = [
  /^b$|\b(bank|banc[ao]|banqu)|[庄莊]/i,
  /^[pj]$|\b(player|punto|ponte|jugador|joueur)|[闲閒]/i,
  /^[te]$|\b(ties?|draws?|empates?)\b|[eé]galit|和/i,
];
const NAME_HEADING = /\b(name|group|team|nom|grupo|equipo)|équipe|[名组組]/i;
const TOTAL_ROW = /^(totals?|sum|all|somme|suma|合计|总计)$/i;
/** A title or two may stand above the headings. */
const LATEST_HEADINGS = 10;

function countColumns(headings: readonly string[]): number[] | undefined {
  const columns = HEADINGS.map((pattern) => {
    const fitting = headings.flatMap((heading, column) => (pattern.test(heading) ? [column] : []));
    // "Player name" is not Player's count, though "Player wins in your group" is.
    return fitting.find((column) => !NAME_HEADING.test(headings[column])) ?? fitting.at(-1) ?? -1;
  });
  return !columns.includes(-1) && new Set(columns).size === columns.length ? columns : undefined;
}

export interface TableReading {
  rows: TableRow[];
  /** Counted from 1, as a spreadsheet does. */
  badRows: number[];
}

/** Undefined unless the text has a row of headings that names all three results. */
export function readTallyTable(text: string): TableReading | undefined {
  for (const delimiter of ['\t', ',', ';', '|', ' ']) {
    const source = delimiter === ' ' ? text.replace(/ {2,}/g, ' ') : text;
    const parse = (preview: number): string[][] =>
      Papa.parse<string[]>(source, { delimiter, preview }).data.map((cells) =>
        cells.map((cell) => cell.trim()),
      );
    const top = parse(LATEST_HEADINGS);
    const head = top.findIndex(countColumns);
    const columns = countColumns(top[head] ?? []);
    if (!columns) continue;
    const others = top[head].flatMap((_, column) => (columns.includes(column) ? [] : [column]));
    const named = others.find((column) => NAME_HEADING.test(top[head][column])) ?? others.at(-1);
    const reading: TableReading = { rows: [], badRows: [] };
    parse(0).forEach((cells, index) => {
      const name = cells[named ?? -1] ?? '';
      if (index <= head || /^[-:]*$/.test(cells.join('')) || TOTAL_ROW.test(name)) return;
      const counts = readCounts(columns.map((column) => plainNumber(cells[column] ?? '', 0)));
      if (counts) reading.rows.push({ name, cells: cells.join('\t'), ...counts });
      else reading.badRows.push(index + 1);
    });
    // Any sentence about the game has those three words with spaces between.
    if (delimiter !== ' ' || reading.rows.length > 0) return reading;
  }
  return undefined;
}
