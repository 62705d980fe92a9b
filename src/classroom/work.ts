// The work that a teacher sets, which travels in the students' link.

import type { Question } from './interim.ts';
import type { Settings } from '../settings/schema.ts';
import { Refusal, type Setting } from '../settings/setting.ts';
import { i18n } from '../text/i18n.ts';
import { plainNumber } from '../text/typed-numbers.ts';
import { tagOf } from './base32.ts';

export const OWN_KINDS = ['choice', 'number', 'text'] as const;

export interface OwnQuestion {
  kind: (typeof OWN_KINDS)[number];
  ask: string;
  /** Empty unless it is a choice. */
  options: readonly string[];
  /** An option's place, from 1, or a number. It stays on the teacher's page. */
  right?: string;
}

export interface WorkSet {
  /** By id, in the order in which to take them. */
  lessons: readonly string[];
  note: string;
  questions: readonly OwnQuestion[];
}

/** Small enough for a link that chats and course pages take whole. */
export const WORK_LIMITS = { note: 500, questions: 8, ask: 200, options: 6, option: 80 } as const;
export const LARGEST_ANSWER = 1e9;
const DECIMALS = 6;
const MOST_LESSONS = 50;

/** A teacher's words on one line, with nothing in them that could drive a terminal. */
export function oneLine(text: string): string {
  return text.replace(/[\s\p{Cc}]+/gu, ' ').trim();
}

/** A number as it is typed in the page's language, without the marks between its thousands. */
export function ungrouped(text: string): string {
  const plain = plainNumber(text, DECIMALS) ?? text;
  return /^[+-]?[1-9]\d{0,2}([, ]\d{3})+(\.\d+)?$/.test(plain) ? plain.replace(/[, ]/g, '') : plain;
}

const fits = (text: string, most: number): boolean => Array.from(text).length <= most;

export type QuestionFlaw = 'ask' | 'options' | 'right';

/** The part of a question that has to be mended, if any. */
export function flawIn({ kind, ask, options, right }: OwnQuestion): QuestionFlaw | undefined {
  if (!ask || !fits(ask, WORK_LIMITS.ask)) return 'ask';
  const [fewest, most] = kind === 'choice' ? [2, WORK_LIMITS.options] : [0, 0];
  const good = new Set(options.filter((each) => each && fits(each, WORK_LIMITS.option))).size;
  if (good < options.length || good < fewest || good > most) return 'options';
  if (right === undefined || options.some((_, index) => right === String(index + 1))) return;
  const isNumber = /^-?\d+(\.\d{1,6})?$/.test(right) && Math.abs(Number(right)) <= LARGEST_ANSWER;
  return kind === 'number' && isNumber ? undefined : 'right';
}

/** A line for each, with tabs between its kind (and `=` its answer), its words and its options. */
function writeQuestions(questions: readonly OwnQuestion[]): string {
  const line = ({ kind, ask, options, right }: OwnQuestion): string =>
    [right === undefined ? kind : `${kind}=${right}`, ask, ...options].join('\t');
  return questions.map(line).join('\n');
}

function readQuestions(text: string): OwnQuestion[] | Refusal {
  const lines = text.split('\n').filter((line) => line.trim());
  const questions = lines.flatMap((line) => {
    const [start, ask = '', ...options] = line.split('\t').map(oneLine);
    const [word, right] = start.split('=') as [string, string?];
    const kind = OWN_KINDS.find((each) => each === word);
    const question = kind && { kind, ask, options, ...(right === undefined ? {} : { right }) };
    return question && !flawIn(question) ? [question] : [];
  });
  const good = questions.length === lines.length && lines.length <= WORK_LIMITS.questions;
  return good ? questions : new Refusal();
}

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
  accepts: i18n._('some text of at most {n} characters', { n: WORK_LIMITS.note }),
  placeholder: 'TEXT',
  quiet: true,
  initial: () => '',
  parse: (text) => {
    const tidy = text.split('\n').map(oneLine).join('\n').trim();
    return fits(tidy, WORK_LIMITS.note) ? tidy : new Refusal();
  },
  format: String,
};

const questions: Setting<readonly OwnQuestion[]> = {
  name: 'questions',
  label: i18n._('Your own questions'),
  help: i18n._('The teacher’s own questions.'),
  accepts: i18n._('up to {n} questions, as the Class view writes them', {
    n: WORK_LIMITS.questions,
  }),
  placeholder: 'TEXT',
  quiet: true,
  initial: () => [],
  parse: readQuestions,
  format: writeQuestions,
};

export const workSettings: Settings<WorkSet> = { lessons, note, questions };

export function withoutAnswers(own: readonly OwnQuestion[]): OwnQuestion[] {
  return own.map(({ kind, ask, options }) => ({ kind, ask, options }));
}

const ID_WIDTH = 6;
/** How many characters of its id tell a question from the rest of its set, in a code. */
export const OWN_TAG_WIDTH = 2;

/**
 * An id comes from the question's words, so that next week's first question does not inherit this
 * week's answers.
 */
export function askedOf(own: readonly OwnQuestion[]): Question[] {
  const tags = new Set<string>();
  return withoutAnswers(own).map((question): Question => {
    const { kind, ask, options } = question;
    let id = tagOf(writeQuestions([question]), ID_WIDTH);
    while (tags.has(id.slice(0, OWN_TAG_WIDTH))) id = tagOf(id, ID_WIDTH);
    tags.add(id.slice(0, OWN_TAG_WIDTH));
    if (kind === 'text') return { id, ask, kind };
    if (kind === 'number') return { id, ask, kind, min: -LARGEST_ANSWER, max: LARGEST_ANSWER };
    const numbered = options.map((option, index) => [index + 1, option] as const);
    return { id, ask, kind, options: Object.fromEntries(numbered) };
  });
}
