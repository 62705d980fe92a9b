// The one table of kinds of question. The page's twin, for fields and paper, is in web/course/.

import { keyOf } from '../reference/random.ts';
import { Refusal } from '../settings/setting.ts';
import { blanks } from './kinds/blanks.ts';
import { cells } from './kinds/cells.ts';
import { choice } from './kinds/choice.ts';
import { number } from './kinds/number.ts';
import { sequence } from './kinds/sequence.ts';
import { tally } from './kinds/tally.ts';
import { text } from './kinds/text.ts';
import type { Kind, Question, Rules, Source } from './question.ts';

const KINDS: { [K in Kind]: Rules<K> } = { choice, number, sequence, text, tally, blanks, cells };

export function rulesOf<K extends Kind>(question: Question<K>): Rules<K> {
  return KINDS[question.kind];
}

/** The answer as it is locked, or a sentence on why it cannot be. */
export function readAnswer(
  question: Question,
  given = '',
  source: Source = 'typed',
): string | Refusal {
  return rulesOf(question).read(question, given, source);
}

/** A sheet can hold any text at all, so only what the question allows is an answer to it. */
export function storedAnswer(question: Question, stored?: string): string | undefined {
  const answer = readAnswer(question, stored, 'stored');
  return answer instanceof Refusal ? undefined : answer;
}

/** A stored answer for people to read. Undefined if there is no good one. */
export function answerInWords(question: Question, stored?: string): string | undefined {
  const answer = storedAnswer(question, stored);
  return answer && rulesOf(question).inWords(question, answer);
}

/** Whether a stored answer is right. Undefined where only a person can judge. */
export function isRight(question: Question, answer: string, key: string): boolean | undefined {
  return rulesOf(question).agrees?.(question, answer, key);
}

/** A choice's keys, in the order in which this seed is shown them. */
export function optionsInOrder(
  { id, options, shuffled }: Question<'choice'>,
  seed: string,
): string[] {
  const keys = Object.keys(options);
  if (!shuffled) return keys;
  // The keys take part, or a seed would find its right answers in one place in every lesson.
  const placeOf = (key: string): number => keyOf([seed, id, ...keys, key].join(' '))[0];
  return [...keys].sort((a, b) => placeOf(a) - placeOf(b));
}
