// A show of hands, as the teacher types it.

import { readAnswer, rulesOf } from '../questions/kinds.ts';
import type { Question } from '../questions/question.ts';
import { Refusal } from '../settings/setting.ts';
import { i18n } from '../text/i18n.ts';
import { quote } from '../text/quote.ts';
import { MAX_SEATS } from './seat.ts';

/** What stands in a question's boxes: one for each option of a choice, and otherwise only `ALL`. */
export type Boxes = Readonly<Record<string, string | undefined>>;
export const ALL = 'all';

export interface Hands {
  /** One for each hand. What cannot be read is left out, and the rest stays. */
  answers: string[];
  problem?: { box: string; reason: string };
}

interface Entry {
  box: string;
  answer: string | Refusal;
  times: string;
}

/** Answers have spaces between them, and `50x8` is eight answers of 50. */
function numbersIn(question: Question, text: string): Entry[] {
  const tidy = text.replace(/\s+%/g, '%').replace(/ ?[x×*] ?/gi, '×');
  return (tidy.match(/[^\s;，；、]+/g) ?? []).map((word) => {
    const [, number, times] = /^(.*?)(?:×(.*?))?,?$/.exec(word) ?? [];
    return { box: ALL, answer: readAnswer(question, number), times: times || '1' };
  });
}

function entriesOf(question: Question, boxes: Boxes): Entry[] {
  if (question.kind === 'choice')
    return Object.keys(question.options).map((box) => ({
      box,
      answer: box,
      times: boxes[box]?.trim() || '0',
    }));
  return question.kind === 'number' ? numbersIn(question, boxes[ALL] ?? '') : [];
}

function flawIn({ answer, times }: Entry, room: number): string | undefined {
  if (answer instanceof Refusal) return answer.reason;
  const digits = times.normalize('NFKC');
  if (!/^\d+$/.test(digits))
    return i18n._('Type a whole number, not {text}.', { text: quote(times) });
  if (Number(digits) <= room) return undefined;
  return i18n._('A class has at most {n} students.', { n: MAX_SEATS });
}

export function readHands(question: Question, boxes: Boxes): Hands {
  const hands: Hands = { answers: [] };
  for (const entry of entriesOf(question, boxes)) {
    const { box, answer, times } = entry;
    const reason = flawIn(entry, MAX_SEATS - hands.answers.length);
    if (reason !== undefined) hands.problem ??= { box, reason };
    else if (typeof answer === 'string')
      hands.answers.push(...Array<string>(Number(times.normalize('NFKC'))).fill(answer));
  }
  return hands;
}

/**
 * The answer that stands for the class, where an experiment depends on one: the commonest option, or
 * the middle number. A choice always has one, so that the teacher can go on without asking.
 */
export function typicalOf(question: Question, answers: readonly string[]): string | undefined {
  const spread = rulesOf(question).spread(question);
  if (spread.as === 'list') return undefined;
  if (spread.as === 'numbers') {
    const sorted = [...answers].sort((a, b) => spread.valueOf(a) - spread.valueOf(b));
    return sorted.at(Math.floor(sorted.length / 2));
  }
  const handsFor = (option: string): number => answers.filter((each) => each === option).length;
  return Object.keys(spread.options).sort((a, b) => handsFor(b) - handsFor(a))[0];
}
