// What Records keeps in the browser. The parts are apart, so that files never cost the results entered.

import * as v from 'valibot';
import type { ListFormat, StoredFormat } from '../settings/stored.ts';
import { i18n } from '../text/i18n.ts';
import { NEW_SHOE, TYPED, type Typed } from './entered.ts';
import type { Answers } from './read/reading.ts';
import type { Recording } from './recording.ts';

/** Only what is `included` is analysed, so that records can be looked at apart or pooled. */
export interface Entered {
  entries: readonly Typed[];
  included: boolean;
}

const entered = v.object({
  jottings: v.array(v.pipe(v.string(), v.regex(TYPED))),
  included: v.boolean(),
});

/** Two lists that start with so many equal entries are one list, added to in two places. */
const SAME_START = 8;

function mergeEntered(kept: Entered, later: Entered): Entered {
  let shared = 0;
  while (shared < later.entries.length && later.entries[shared] === kept.entries[shared]) shared++;
  if (shared < SAME_START && shared < kept.entries.length) shared = 0;
  const added = later.entries.slice(shared);
  const isApart = shared < kept.entries.length && added.length > 0;
  return {
    entries: [...kept.entries, ...(isApart ? [NEW_SHOE] : []), ...added],
    included: kept.included || (later.included && added.length > 0),
  };
}

export const enteredFormat: StoredFormat<Entered> = {
  name: 'records-entered',
  label: i18n._('the results you entered'),
  version: 1,
  perSeat: true,
  read: (data) =>
    v.is(entered, data) ? { entries: data.jottings, included: data.included } : undefined,
  write: ({ entries, included }) => ({ jottings: entries, included }),
  merge: mergeEntered,
};

/** A file as it came, and what was said about it, so that it can be read in another way. */
export interface Original {
  input: Blob | string;
  answers: Answers;
}

export interface RecordFile {
  id: string;
  name: string;
  /** Differs for each reading of the file. */
  edition: string;
  /** There is none while the file waits on a question. */
  recording?: Recording;
  /** The first release kept none. */
  original?: Original;
}

export const storedShoes = v.array(
  v.object({
    label: v.string(),
    results: v.pipe(v.string(), v.regex(/^[BPT]+$/)),
    hands: v.string(),
  }),
);

/** Only this build writes the rest of a recording, and in one piece. */
const recordFile = v.object({
  id: v.string(),
  name: v.string(),
  edition: v.string(),
  recording: v.optional(v.object({ shoes: storedShoes })),
});

export const FILES_LABEL = i18n._('the files you opened');

export const fileFormat: ListFormat<RecordFile> = {
  name: 'records-opened',
  label: FILES_LABEL,
  version: 1,
  perSeat: true,
  read: (data) => (v.is(recordFile, data) ? (data as RecordFile) : undefined),
  idOf: ({ id }) => id,
};

/** Which files are ticked, and their order, by id. Those not in `order` follow, as they came. */
export interface Arrangement {
  included: readonly string[];
  order: readonly string[];
}

const arrangement = v.object({ included: v.array(v.string()), order: v.array(v.string()) });

export const arrangementFormat: StoredFormat<Arrangement> = {
  name: 'records-shown',
  label: FILES_LABEL,
  version: 1,
  perSeat: true,
  read: (data) => (v.is(arrangement, data) ? data : undefined),
};

/** The text in the paste box. It is a list of one, since it may be too long for a value. */
export const pasteFormat: ListFormat<string> = {
  name: 'records-paste',
  label: i18n._('the text you pasted'),
  version: 1,
  perSeat: true,
  read: (data) => (typeof data === 'string' ? data : undefined),
  idOf: () => 'paste',
};
