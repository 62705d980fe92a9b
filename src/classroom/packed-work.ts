// A link may carry the note and the questions packed, as `set`: a Chinese character otherwise takes
// nine characters there. Only the views that show them unpack them, so no other loads the means.

import { hashOf } from '../settings/link.ts';
import { readSettings, schemaOf, writeSettings } from '../settings/schema.ts';
import { checksumOf } from './base32.ts';
import { withoutAnswers } from './own-questions.ts';
import { pack, unpack } from './packed.ts';
import { SET_CHECK_WIDTH, type WorkSet, workSettings } from './work.ts';

const words = schemaOf({ note: workSettings.note, questions: workSettings.questions });
/** Above the longest questions and note, at four bytes to a character. */
const MOST_BYTES = 100_000;
/** No note or question holds it. */
const BETWEEN = '\f';

/** The same work as students get it, packed if that makes their link shorter. */
export function packed<W extends WorkSet>(work: W): W {
  const plain = { ...work, questions: withoutAnswers(work.questions) };
  const texts = writeSettings(words, plain);
  const { note = '', questions = '' } = texts;
  const body = pack(note + BETWEEN + questions)
    .replaceAll('+', '-')
    .replaceAll('/', '_');
  const set = body + checksumOf(body).slice(-SET_CHECK_WIDTH);
  const isShorter = hashOf('', { set }).length < hashOf('', texts).length;
  return isShorter ? { ...work, note: '', questions: [], set } : plain;
}

const known = new WeakMap<WorkSet, WorkSet>();

/** The same work, with its note and questions to read. */
export function unpacked<W extends WorkSet>(work: W): W {
  if (!work.set) return work;
  if (!known.has(work)) {
    const body = work.set.slice(0, -SET_CHECK_WIDTH).replaceAll('-', '+').replaceAll('_', '/');
    const [note, questions] = unpack(body, MOST_BYTES)?.split(BETWEEN) ?? [];
    known.set(work, { ...work, ...readSettings(words, { note, questions }).values, set: '' });
  }
  return known.get(work) as W;
}
