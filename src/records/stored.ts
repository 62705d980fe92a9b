// The formats in localStorage. They are apart, so that files can never cost the results entered.

import * as v from 'valibot';
import { TYPED, type Typed } from './entered.ts';
import { Recorder, type Recording } from './recording.ts';
import { i18n } from '../text/i18n.ts';
import type { StoredFormat } from '../settings/stored.ts';

/** Only what is `included` is analysed, so that records can be looked at apart or pooled. */
export interface Entered {
  entries: readonly Typed[];
  included: boolean;
}

const entered = v.object({
  jottings: v.array(v.pipe(v.string(), v.regex(TYPED))),
  included: v.boolean(),
});

export const enteredFormat: StoredFormat<Entered> = {
  name: 'records-entered',
  label: i18n._('the results you entered'),
  version: 1,
  read: (data) =>
    v.is(entered, data) ? { entries: data.jottings, included: data.included } : undefined,
  write: ({ entries, included }) => ({ jottings: entries, included }),
};

const shoes = v.array(
  v.object({
    label: v.string(),
    results: v.pipe(v.string(), v.regex(/^[BPT]+$/)),
    hands: v.string(),
  }),
);

const firstRecording = v.object({
  shoes,
  problems: v.array(
    v.object({
      row: v.number(),
      message: v.string(),
      kind: v.picklist(['misdealt', 'miscalled', 'unread']),
      counted: v.boolean(),
    }),
  ),
  checked: v.number(),
  notes: v.array(v.string()),
});
type FirstRecording = v.InferOutput<typeof firstRecording>;

/** The first release stored sentences, which are kept as they are. */
export function fromFirstRelease({ shoes, problems, checked, notes }: FirstRecording): Recording {
  const recorder = new Recorder();
  for (const { row, message: text, kind, counted } of problems)
    recorder.report(row, [{ code: 'said', kind, text }], counted);
  return { ...recorder.finish(notes.map((text) => ({ code: 'said', text }))), shoes, checked };
}

/** A file in the list. Its `recording` is here only until it has been moved to IndexedDB. */
const listing = v.object({
  id: v.string(),
  name: v.string(),
  included: v.boolean(),
  recording: v.optional(firstRecording),
});
export type Listing = v.InferOutput<typeof listing>;

const firstFiles = v.array(
  v.object({ name: v.string(), included: v.boolean(), recording: firstRecording }),
);
/** `written` changes when a file's contents reach IndexedDB, which tells other tabs to look. */
const fileList = v.object({ files: v.array(listing), written: v.number() });

export const fileListFormat: StoredFormat<v.InferOutput<typeof fileList>> = {
  name: 'records-files',
  label: i18n._('the files you opened'),
  version: 2,
  read(data, version) {
    if (version > 1) return v.is(fileList, data) ? data : undefined;
    if (!v.is(firstFiles, data)) return undefined;
    return { files: data.map((file) => ({ ...file, id: `first ${file.name}` })), written: 0 };
  },
};

/** What IndexedDB holds for a file. Only this build writes the rest of it, in one piece. */
export const fileContents = v.object({ version: v.literal(1), recording: v.object({ shoes }) });
