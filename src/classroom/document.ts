// A teacher's class as it is saved: what is set, with its right answers.

import * as v from 'valibot';
import { pick, readSettings, schemaOf, type ValuesOf, writeSettings } from '../settings/schema.ts';
import type { ListFormat } from '../settings/stored.ts';
import { i18n } from '../text/i18n.ts';
import { classSchema, type ClassValues, dealChecks } from './class.ts';
import {
  freeId,
  keepsItsAnswers,
  type OwnQuestion,
  ownTag,
  type OwnWords,
  readQuestions,
  writeQuestions,
} from './own-questions.ts';
import { codeSetting, seatsSetting } from './seat.ts';

export const taughtSchema = schemaOf(
  { ...classSchema.settings, code: codeSetting, seats: seatsSetting },
  dealChecks,
);
export type Taught = ValuesOf<typeof taughtSchema>;

export interface ClassDocument {
  values: Taught;
  /** Questions that were once set. Their answers are still read and shown. */
  retired: readonly OwnQuestion[];
  /** Nothing has been chosen for it yet, so a link or a file may fill it in. */
  bare: boolean;
}

/** With the questions that are set, well under the 1,024 that codes can tell apart. */
const MOST_RETIRED = 300;

export function bareDocument(code: string, seats = seatsSetting.initial()): ClassDocument {
  const { values } = readSettings(taughtSchema, { code });
  return { values: { ...values, seats }, retired: [], bare: true };
}

/** From a link or a session, which may not say how many seats there are. */
export function documentOf(code: string, values: ClassValues): ClassDocument {
  const seats = values.seats ?? seatsSetting.initial();
  return {
    values: { ...pick(classSchema.settings, values), code, seats },
    retired: [],
    bare: false,
  };
}

/** Notes questions that were set at some time, unless it knows them. */
export function knowing(document: ClassDocument, more: readonly OwnQuestion[]): ClassDocument {
  const retired = [...document.retired];
  for (const question of more) {
    const known = [...document.values.questions, ...retired];
    if (known.every(({ id }) => ownTag(id) !== ownTag(question.id))) retired.push(question);
  }
  const isSame = retired.length === document.retired.length;
  return isSame ? document : { ...document, retired: retired.slice(-MOST_RETIRED) };
}

/** A question that is no longer set is retired. */
export function withValues(document: ClassDocument, changes: Partial<Taught>): ClassDocument {
  const values = { ...document.values, ...changes };
  const once = [...document.retired, ...document.values.questions];
  return knowing({ values, retired: [], bare: false }, once);
}

/** Adds a question, or rewords the one with this id. */
export function withQuestion(document: ClassDocument, words: OwnWords, id?: string): ClassDocument {
  const questions = [...document.values.questions];
  const place = questions.findIndex((each) => each.id === id);
  const keepsId = id && place >= 0 && keepsItsAnswers(questions[place], words);
  const question = {
    ...words,
    id: keepsId ? id : freeId(words, [...questions, ...document.retired]),
  };
  questions.splice(place < 0 ? questions.length : place, 1, question);
  return withValues(document, { questions });
}

/** What is saved stays as it is, whatever a link or a file says. It only learns of old questions. */
export function meeting(saved: ClassDocument | undefined, other: ClassDocument): ClassDocument {
  if (!saved || (saved.bare && !other.bare)) return other;
  return knowing(saved, [...other.retired, ...other.values.questions]);
}

const stored = v.object({
  settings: v.objectWithRest({ code: v.string() }, v.string()),
  retired: v.string(),
  bare: v.boolean(),
});

export const CLASSES: ListFormat<ClassDocument> = {
  name: 'classes',
  label: i18n._('your classes'),
  version: 1,
  idOf: ({ values }) => values.code,
  read(data) {
    if (!v.is(stored, data)) return undefined;
    const { values, problems } = readSettings(taughtSchema, data.settings);
    const retired = readQuestions(data.retired, MOST_RETIRED);
    return retired && problems.length === 0 ? { values, retired, bare: data.bare } : undefined;
  },
  write: ({ values, retired, bare }) => ({
    settings: writeSettings(taughtSchema, values),
    retired: writeQuestions(retired),
    bare,
  }),
};
