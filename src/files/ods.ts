// The sheets of an OpenDocument workbook, which are all in one part.

import { requireAtMost } from './flaws.ts';
import type { Sheet, Visit } from './rows.ts';
import { type Attributes, type Close, listed, type Open, stream } from './xml.ts';

function eachRow(xml: Uint8Array, wanted: number, visit: Visit): void {
  let sheet = -1;
  let number = 0;
  let rowRepeats = 1;
  let column = 0;
  let total = 0;
  let cells: string[] = [];
  let cell: Attributes = {};
  let words = '';
  const open: Open = (tag, attributes) => {
    if (tag === 'table') sheet++;
    if (sheet !== wanted) return;
    if (tag === 'table-row') {
      rowRepeats = Number(attributes()['table:number-rows-repeated'] ?? 1);
      column = 0;
      cells = [];
    } else if (tag.endsWith('table-cell')) {
      cell = attributes();
      words = '';
    }
  };
  /** Equal neighbours are stored once. The empty ones run on to the edge of the sheet. */
  function endCell(): void {
    const text = cell['office:date-value'] ?? words.trimEnd();
    const end = column + Number(cell['table:number-columns-repeated'] ?? 1);
    if (text !== '') requireAtMost('columns', end);
    while (text !== '' && cells.length < end) cells.push(cells.length < column ? '' : text);
    column = end;
  }
  function endRow(done: number): boolean {
    const first = number + 1;
    number += rowRepeats;
    if (cells.length === 0) return false;
    total += rowRepeats * cells.length;
    requireAtMost('rows', number);
    requireAtMost('cells', total);
    for (let row = first; row <= number; row++)
      if (visit({ number: row, cells }, done)) return true;
    return false;
  }
  const close: Close = (tag, text, done) => {
    if (sheet !== wanted) return false;
    if (tag === 'p') words += `${text}\n`;
    else if (tag === 'annotation') words = '';
    else if (tag.endsWith('table-cell')) endCell();
    return tag === 'table' || (tag === 'table-row' && endRow(done));
  };
  stream(xml, open, close, { wholeText: 'p' });
}

export function odsSheets(content: Uint8Array): Sheet[] {
  const sheets = listed(content, 'table');
  requireAtMost('sheets', sheets.length);
  return sheets.map(({ name = '' }, index) => ({
    name,
    hidden: false,
    each: (visit) => eachRow(content, index, visit),
  }));
}
