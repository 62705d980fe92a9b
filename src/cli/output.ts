import { once } from 'node:events';
import { fstatSync, writeFileSync } from 'node:fs';
import { Speedometer } from '../simulation/speedometer.ts';
import { compact, duration, percent } from '../text/numbers.ts';
import { printable } from '../text/quote.ts';

const STDOUT = 1;
const toFile = fstatSync(STDOUT).isFile();

/** Writes to standard output, waiting while a slow reader catches up. */
export async function print(text: string): Promise<void> {
  // Node's own stream takes a short write to a file for a whole one. This goes on, and so fails.
  if (toFile) writeFileSync(STDOUT, text);
  else if (!process.stdout.write(text)) await once(process.stdout, 'drain');
}

/** JSON escapes the first 32 control characters, but leaves others that a terminal obeys. */
export function jsonText(value: unknown, indent?: number): string {
  return JSON.stringify(value, null, indent).replace(/[\x7f-\x9f]/g, printable);
}

export function printJson(value: unknown): Promise<void> {
  return print(`${jsonText(value, 2)}\n`);
}

/** Lines up columns: the first `textColumns` to the left, and the rest to the right. */
export function table(rows: readonly (readonly string[])[], textColumns = 1): string {
  const widths = rows[0].map((_, column) =>
    rows.reduce((widest, row) => Math.max(widest, row[column].length), 0),
  );
  const pad = (cell: string, column: number): string =>
    column < textColumns ? cell.padEnd(widths[column]) : cell.padStart(widths[column]);
  return rows.map((row) => `${row.map(pad).join('  ').trimEnd()}\n`).join('');
}

const MS_PER_UPDATE = 200;
const CLEAR_LINE = '\r\x1b[K';

/** Runs long work, with a line of progress on standard error when that is a terminal. */
export async function withProgress<T>(
  total: number,
  noun: string,
  work: (report: (done: number) => void) => Promise<T>,
): Promise<T> {
  if (!process.stderr.isTTY) return work(() => undefined);
  const speed = new Speedometer();
  speed.restart(0);
  let shown = performance.now();
  try {
    return await work((done) => {
      speed.record(done);
      if (performance.now() - shown < MS_PER_UPDATE) return;
      shown = performance.now();
      const left = speed.secondsFor(total - done);
      process.stderr.write(
        `${CLEAR_LINE}${percent(done / total, 0)}  ${compact(done)} of ${compact(total)} ${noun}` +
          (left === undefined
            ? ''
            : `, ${compact(speed.rate ?? 0)} a second, ${duration(left)} left`),
      );
    });
  } finally {
    process.stderr.write(CLEAR_LINE);
  }
}
