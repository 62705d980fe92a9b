// How the first two releases stored the files that were opened.

import * as v from 'valibot';
import type { StoredFormat } from '../settings/stored.ts';
import { Recorder, type Recording } from './recording.ts';
import { FILES_LABEL, storedShoes } from './stored.ts';

const firstRecording = v.object({
  shoes: storedShoes,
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

/** A file in the list. The second release kept its `recording` in IndexedDB. */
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
const secondFiles = v.object({ files: v.array(listing) });

/** The newest file comes first. */
export const earlierFilesFormat: StoredFormat<Listing[]> = {
  name: 'records-files',
  label: FILES_LABEL,
  version: 2,
  perSeat: true,
  read(data, version) {
    if (version > 1) return v.is(secondFiles, data) ? data.files : undefined;
    if (!v.is(firstFiles, data)) return undefined;
    return data.map((file) => ({ ...file, id: `first ${file.name}` }));
  },
  write: (files) => ({ files, written: 0 }),
  merge: (kept, later) => [
    ...later,
    ...kept.filter(({ id }) => later.every((each) => each.id !== id)),
  ],
};

/** What the second release's database holds for a file. */
export const fileContents = v.object({
  version: v.literal(1),
  recording: v.object({ shoes: storedShoes }),
});
