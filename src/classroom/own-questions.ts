// The teacher's own questions, and the text that carries them in a link.

import { readNumber } from '../text/typed-numbers.ts';
import { tagOf } from './base32.ts';

export const OWN_KINDS = ['choice', 'number', 'text'] as const;

export interface OwnWords {
  kind: (typeof OWN_KINDS)[number];
  ask: string;
  /** Empty unless it is a choice. */
  options: readonly string[];
  /** An option's place, from 1, or a number. It stays on the teacher's page. */
  right?: string;
  /** How far from `right` a number may be. */
  within?: string;
}

export interface OwnQuestion extends OwnWords {
  /** It comes from the first wording, and stays through every later one. */
  id: string;
}

export const OWN_LIMITS = { questions: 30, ask: 200, options: 6, option: 80 } as const;
export const LARGEST_ANSWER = 1e9;
const ID_WIDTH = 6;
const TAG_WIDTH = 2;

/** What tells a question from the rest of its class's, in a code. */
export function ownTag(id: string): string {
  return id.slice(0, TAG_WIDTH);
}

/** A teacher's words on one line, with nothing in them that could drive a terminal. */
export function oneLine(text: string): string {
  return text.replace(/[\s\p{Cc}]+/gu, ' ').trim();
}

export const fits = (text: string, most: number): boolean => Array.from(text).length <= most;

/** Of a key or a tolerance. NaN unless it is a number that an answer could be. */
export function valueOfKey(text: string): number {
  const number = readNumber(text, { marks: 'english', percent: true, fraction: true });
  return 'problem' in number || Math.abs(number.value) > LARGEST_ANSWER ? NaN : number.value;
}

export type QuestionFlaw = 'ask' | 'options' | 'right' | 'within' | 'within-percent';

function isKey({ kind, options }: OwnWords, right: string): boolean {
  if (kind === 'number') return !Number.isNaN(valueOfKey(right));
  return options.some((_, index) => right === String(index + 1));
}

/** The part of a question that has to be mended, if any. */
export function flawIn(question: OwnWords): QuestionFlaw | undefined {
  const { kind, ask, options, right, within } = question;
  if (!ask || !fits(ask, OWN_LIMITS.ask)) return 'ask';
  const allowed = kind === 'choice' ? { min: 2, max: OWN_LIMITS.options } : { min: 0, max: 0 };
  const good = new Set(options.filter((each) => each && fits(each, OWN_LIMITS.option))).size;
  if (good < options.length || good < allowed.min || good > allowed.max) return 'options';
  if (right !== undefined && !isKey(question, right)) return 'right';
  if (within === undefined) return undefined;
  if (kind !== 'number' || right === undefined || !(valueOfKey(within) >= 0)) return 'within';
  // 46% ± 2 would take every answer up to 246%.
  const lacksSign = right.endsWith('%') && !within.endsWith('%') && valueOfKey(within) > 0;
  return lacksSign ? 'within-percent' : undefined;
}

function idFromWords({ kind, ask, options }: OwnWords): string {
  return tagOf([kind, ask, ...options].join('\t'), ID_WIDTH);
}

/** An id whose tag none of the `others` has. */
export function freeId(wanted: OwnWords | string, others: readonly OwnQuestion[]): string {
  let id = typeof wanted === 'string' ? wanted : idFromWords(wanted);
  while (others.some((other) => ownTag(other.id) === ownTag(id))) id = tagOf(id, ID_WIDTH);
  return id;
}

/** A choice is answered by its place, so its answers fit a new wording only if no option has moved. */
export function keepsItsAnswers(before: OwnWords, after: OwnWords): boolean {
  const stays = (option: string, place: number): boolean =>
    place < after.options.length && [-1, place].includes(after.options.indexOf(option));
  return before.kind === after.kind && before.options.every(stays);
}

export function withoutAnswers(own: readonly OwnQuestion[]): OwnQuestion[] {
  return own.map(({ id, kind, ask, options }) => ({ id, kind, ask, options }));
}

/** A line for each: `kind=right~within#id`, its words and its options, with tabs between. */
export function writeQuestions(questions: readonly OwnQuestion[]): string {
  const line = (question: OwnQuestion): string => {
    const { id, kind, ask, options, right, within } = question;
    const start = [
      kind,
      right === undefined ? '' : `=${right}`,
      within === undefined ? '' : `~${within}`,
      id === idFromWords(question) ? '' : `#${id}`,
    ];
    return [start.join(''), ask, ...options].join('\t');
  };
  return questions.map(line).join('\n');
}

const LINE_START = /^(\w+)(?:=([^~#]*))?(?:~([^#]*))?(?:#([\dA-HJKMNP-TV-Z]{6}))?$/;

/** Undefined if a line is no question, or there are more than `most`. */
export function readQuestions(text: string, most: number): OwnQuestion[] | undefined {
  const lines = text.split('\n').filter((line) => line.trim());
  if (lines.length > most) return undefined;
  const questions: OwnQuestion[] = [];
  for (const line of lines) {
    const [start, ask = '', ...options] = line.split('\t').map(oneLine);
    const [, word, right, within, id]: (string | undefined)[] = LINE_START.exec(start) ?? [];
    const kind = OWN_KINDS.find((each) => each === word);
    const words = kind && { kind, ask, options, right, within };
    if (!words || flawIn(words)) return undefined;
    questions.push({ ...words, id: freeId(id ?? words, questions) });
  }
  return questions;
}
