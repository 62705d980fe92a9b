// A drawing table is written as the rows that differ from punto banco, each with the columns in
// which the hand draws: `player:0-4,banker6:6/7/stood`.

import { type DrawingTable, PUNTO_BANCO, STOOD } from '../rules/drawing.ts';
import { i18n } from '../text/i18n.ts';
import { formatValueList, itemsOf, splitItem } from '../text/lists.ts';
import { quote } from '../text/quote.ts';
import { Refusal, type Setting } from './setting.ts';
import { givenTwice, parseValueList, strayValue } from './value-list.ts';

const STANDARD = 'standard';
const NEVER = 'never';

type Row = readonly boolean[];

const rowsOf = ({ player, banker }: DrawingTable): Row[] => [player, ...banker];
const ROW_NAMES = ['player', ...PUNTO_BANCO.banker.map((_, total) => `banker${total}`)];

function columnsOf(row: Row): string[] {
  return row.map((_, column) => (column === STOOD ? 'stood' : String(column)));
}

function formatRow(row: Row): string {
  return formatValueList(columnsOf(row).filter((_, column) => row[column])) || NEVER;
}

function changedRows(table: DrawingTable): string[] {
  const standard = rowsOf(PUNTO_BANCO).map(formatRow);
  return rowsOf(table)
    .map(formatRow)
    .flatMap((row, index) => (row === standard[index] ? [] : `${ROW_NAMES[index]}:${row}`));
}

export function isStandard(table: DrawingTable): boolean {
  return changedRows(table).length === 0;
}

function parse(text: string): DrawingTable | Refusal {
  const rows = rowsOf(PUNTO_BANCO);
  const seen = new Set<string>();
  for (const item of itemsOf(text).filter((each) => each !== STANDARD)) {
    const [name, list] = splitItem(item);
    const index = ROW_NAMES.indexOf(name);
    if (index < 0 && !list && seen.size > 0) return strayValue(item);
    if (index < 0) {
      return new Refusal(
        i18n._('{text} is not player, or banker0 to banker7', { text: quote(name) }),
      );
    }
    if (seen.has(name)) return givenTwice(name);
    seen.add(name);
    const columns = columnsOf(rows[index]);
    const draws = list === NEVER ? [] : parseValueList(list, columns, name);
    if (draws instanceof Refusal) return draws;
    rows[index] = columns.map((column) => draws.includes(column));
  }
  const table = { player: rows[0], banker: rows.slice(1) };
  return isStandard(table) ? PUNTO_BANCO : table;
}

export const drawingSetting: Setting<DrawingTable> = {
  name: 'drawing',
  label: i18n._('Drawing rules'),
  help: i18n._(
    'The rows of the drawing table that are changed. Each row lists when the hand draws.',
  ),
  accepts: i18n._('{word}, or rows such as {example}', {
    word: STANDARD,
    example: `player:0-4,banker6:6/7/stood,banker5:${NEVER}`,
  }),
  placeholder: 'ROWS',
  quiet: true,
  idleAtDefault: true,
  initial: () => PUNTO_BANCO,
  parse,
  format: (table) => changedRows(table).join(',') || STANDARD,
};
