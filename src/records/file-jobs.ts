// Reading and writing files, which for a million coups is too slow for a page's main thread.

import type { Engine } from '../simulation/engine.ts';
import { csvFile, toCsv } from '../text/csv.ts';
import type { Analysis } from './analysis.ts';
import { type Named, pooled } from './notebook.ts';
import { type Reading, readRecords } from './read/read.ts';
import type { Answers } from './read/source.ts';
import { coupRowsOf, problemRows, readingReport, recordsReport } from './report.ts';

async function read(
  _: Engine,
  { input, answers }: { input: Blob | string; answers: Answers },
): Promise<Reading> {
  if (typeof input === 'string') return readRecords(input, answers);
  const bytes = await input.arrayBuffer().catch(() => undefined);
  return bytes
    ? readRecords(new Uint8Array(bytes), answers)
    : { kind: 'refused', message: 'It could not be opened. It may be a folder, or have changed.' };
}

function writeCsv(
  _: Engine,
  { records, of }: { records: readonly Named[]; of: 'coups' | 'problems' },
): Blob {
  return csvFile(Array.from(of === 'coups' ? coupRowsOf(records) : [problemRows(records)], toCsv));
}

function writeJson(
  _: Engine,
  { records, analysis, exact }: { records: readonly Named[]; analysis: Analysis; exact: boolean },
): Blob {
  const report = (exact ? recordsReport : readingReport)(pooled(records), analysis);
  return new Blob([JSON.stringify(report, null, 2), '\n'], { type: 'application/json' });
}

export const fileJobs = { read, writeCsv, writeJson };
export type FileJobs = typeof fileJobs;
