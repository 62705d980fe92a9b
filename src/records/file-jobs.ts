// Reading and writing files, which for a million coups is too slow for a page's main thread.

import { FILE_LIMITS } from '../files/flaws.ts';
import type { Engine } from '../simulation/engine.ts';
import { csvFile, keptAsText, toCsv } from '../text/csv.ts';
import { coupRowsOf } from './coup-rows.ts';
import { type Outcome, outcomeOf } from './preview.ts';
import { readRecords } from './read/read.ts';
import type { Answers } from './read/reading.ts';
import type { Named } from './recording.ts';

/** A job cannot call back, so the share that it has read is posted on the channel named here. */
async function read(
  _: Engine,
  { input, answers, channel }: { input: Blob | string; answers: Answers; channel: string },
): Promise<Outcome> {
  if (typeof input !== 'string' && input.size > FILE_LIMITS.bytes) {
    return outcomeOf({
      kind: 'refused',
      refusal: { code: 'file', flaw: { code: 'too-large', most: FILE_LIMITS.bytes } },
    });
  }
  const whole =
    typeof input === 'string'
      ? input
      : await input.arrayBuffer().then(
          (bytes) => new Uint8Array(bytes),
          () => undefined,
        );
  if (whole === undefined) return outcomeOf({ kind: 'refused', refusal: { code: 'unopened' } });
  const progress = new BroadcastChannel(channel);
  try {
    return outcomeOf(readRecords(whole, answers, (done) => progress.postMessage(done)));
  } finally {
    progress.close();
  }
}

function writeCoups(_: Engine, records: readonly Named[]): Blob {
  return csvFile(Array.from(coupRowsOf(records, keptAsText), toCsv));
}

export const fileJobs = { read, writeCoups };
export type FileJobs = typeof fileJobs;
