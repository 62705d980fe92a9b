import type { Note } from '../../findings.ts';
import { LIMITS } from '../../limits.ts';
import type { Recording } from '../../recording.ts';
import type { Row } from '../grid/grid.ts';
import { isLeftOut, type Proposal } from '../reading.ts';
import { Account } from './account.ts';
import { lineReader } from './lines.ts';
import { scorecardReader } from './scorecard.ts';
import { tableReader } from './table.ts';

export interface Applied {
  account: Account;
  recording: Recording;
}

/** Reads a grid as a reading says. `watch` sees each row first. */
export function apply(
  { grid, reading }: Proposal,
  watch?: (row: Row, done: number) => void,
): Applied {
  const account = new Account(reading);
  const { layout, header, firstRow } = reading;
  const inCells = layout === 'table' || layout === 'cards' ? tableReader : scorecardReader;
  const reader = (layout === 'rows' ? lineReader : inCells)(account);
  const headings = grid.sample.find(({ number }) => number === header)?.cells;
  let above = 0;
  grid.each((row, done) => {
    const { number, cells } = row;
    if (number > above + 1) account.breaks.add(account.coups);
    above = number;
    watch?.(row, done);
    if (isLeftOut(number, reading)) account.skip('told', row);
    else if (number < firstRow && number !== header) account.skip('above', row);
    else if (!headings?.every((name, at) => (cells[at] ?? '').trim() === name.trim()))
      reader.read(row);
    else if (number !== header) account.skip('header', row);
    return account.unexplained > LIMITS.unexplained;
  });
  reader.end?.();
  const bare = reading.cardStyle ? account.coups - account.checked : 0;
  const seen = Object.entries({ ...account.seen, bare }).filter(([, count]) => count > 0);
  const notes = seen.map(([code, count]) => ({ code, count }) as Note);
  const how: Note[] = [{ code: 'reading', reading }, ...account.skipped.values()];
  return { account, recording: account.finish([...how, ...notes]) };
}

/** Applies a reading to the first rows alone. */
export function trial({ grid, reading }: Proposal): Applied {
  const { sample } = grid;
  return apply({
    reading,
    grid: { sample, each: (visit) => sample.forEach((row) => visit(row, 0)) },
  });
}
