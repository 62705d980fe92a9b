// The work that a teacher sets, which travels in the students' link.

import { choiceSetting, switchSetting } from '../settings/kinds.ts';
import type { Settings } from '../settings/schema.ts';
import { Refusal, type Setting } from '../settings/setting.ts';
import { i18n } from '../text/i18n.ts';
import { checksumOf } from './base32.ts';
import {
  fits,
  oneLine,
  OWN_LIMITS,
  type OwnQuestion,
  readQuestions,
  writeQuestions,
} from './own-questions.ts';
import { formSetting } from './school-form.ts';

export interface WorkSet {
  /** By id, in the order in which to take them. */
  lessons: readonly string[];
  /** Whether those lessons' practice is set, and the unit test over them. */
  practice: boolean;
  test: boolean;
  note: string;
  questions: readonly OwnQuestion[];
  /** The note and the questions, packed, in place of those two. Read them through `unpacked`. */
  set: string;
  /** How work comes back. Students see only that way. */
  way: 'sheet' | 'form' | 'course';
  /** The pre-filled link of the school's form. */
  form: string;
}

const LONGEST_NOTE = 500;
const MOST_LESSONS = 50;

const lessons: Setting<readonly string[]> = {
  name: 'lessons',
  label: i18n._('Lessons'),
  help: i18n._('The lessons that are set, in order.'),
  accepts: i18n._('a list of lessons'),
  placeholder: 'NAMES',
  quiet: true,
  initial: () => [],
  parse: (text) => {
    const ids = [...new Set(text.toLowerCase().match(/[^\s,]+/g))];
    const good = ids.length <= MOST_LESSONS && ids.every((id) => /^[a-z\d-]{1,40}$/.test(id));
    return good ? ids : new Refusal();
  },
  format: (ids) => ids.join(),
};

const note: Setting<string> = {
  name: 'note',
  label: i18n._('Note to the class'),
  help: i18n._('Students see it above their list of work.'),
  accepts: i18n._('some text of at most {n} characters', { n: LONGEST_NOTE }),
  placeholder: 'TEXT',
  quiet: true,
  initial: () => '',
  parse: (text) => {
    const tidy = text.split('\n').map(oneLine).join('\n').trim();
    return fits(tidy, LONGEST_NOTE) ? tidy : new Refusal();
  },
  format: String,
};

const questions: Setting<readonly OwnQuestion[]> = {
  name: 'questions',
  label: i18n._('Your own questions'),
  help: i18n._('The teacher’s own questions.'),
  accepts: i18n._('up to {n} questions, as the Class view writes them', {
    n: OWN_LIMITS.questions,
  }),
  placeholder: 'TEXT',
  quiet: true,
  initial: () => [],
  parse: (text) => readQuestions(text, OWN_LIMITS.questions) ?? new Refusal(),
  format: writeQuestions,
};

/** A packed text ends in a check, so that a link that was cut short is noticed. */
export const SET_CHECK_WIDTH = 2;

const set: Setting<string> = {
  name: 'set',
  label: i18n._('Packed questions'),
  help: i18n._('The note and the questions, packed to keep the link short.'),
  accepts: i18n._('the text that the Class view writes'),
  placeholder: 'TEXT',
  quiet: true,
  initial: () => '',
  parse: (text) => {
    const check = checksumOf(text.slice(0, -SET_CHECK_WIDTH)).slice(-SET_CHECK_WIDTH);
    if (text === '' || text.endsWith(check)) return text;
    return new Refusal(i18n._('the link may have been cut short, so ask for it again'));
  },
  format: String,
};

const practice = switchSetting({
  name: 'practice',
  label: i18n._('Practice for each lesson'),
  help: i18n._('Sets the practice of the lessons that are set.'),
  initial: false,
});

const test = switchSetting({
  name: 'test',
  label: i18n._('Unit test'),
  help: i18n._(
    'A test on the lessons that are set, or on the core if none is. The screen is no exam security: a printed test can be.',
  ),
  initial: false,
});

const way = choiceSetting({
  name: 'way',
  label: i18n._('Work comes back'),
  help: i18n._('How students hand in.'),
  placeholder: 'WAY',
  labels: {
    sheet: i18n._('As codes, text or a file'),
    form: i18n._('Through the school’s form'),
    course: i18n._('Through a course page (SCORM)'),
  },
  initial: 'sheet',
});

export const workSettings: Settings<WorkSet> = {
  lessons,
  practice: { ...practice, quiet: true },
  test: { ...test, quiet: true },
  note,
  questions,
  set,
  way: { ...way, quiet: true },
  form: formSetting,
};
