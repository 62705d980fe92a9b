// Between an answer to a question and its code.

import { rulesOf } from '../questions/kinds.ts';
import type { Question } from '../questions/question.ts';
import { tagOf } from './base32.ts';
import { type Coded, codeText, QUESTION_WIDTH } from './code-format.ts';
import { type HandIn, type HandInFlaw, TEACHER_PAPER } from './hand-in.ts';
import { ownTag } from './own-questions.ts';
import { itemsOf, type Paper } from './paper.ts';
import { type Seat, seedOf } from './seat.ts';

/** Starts the tag of a teacher's question, and of no other. */
const TEACHER_MARK = 'Z';

export function questionTag(lesson: string, id: string): string {
  if (lesson === TEACHER_PAPER) return TEACHER_MARK + ownTag(id);
  const tag = tagOf(`${lesson}/${id}`, QUESTION_WIDTH);
  return tag.startsWith(TEACHER_MARK) ? `Y${tag.slice(1)}` : tag;
}

export interface Answered {
  lesson: string;
  question: Question;
  answer: string;
  /** The seed that dealt the cards, where it matters. */
  seed?: string;
}

/** Undefined for an answer that only a sheet can carry, such as writing. */
export function writeCode(
  seat: Seat,
  { lesson, question, answer, seed = seedOf(seat) }: Answered,
): string | undefined {
  const packed = rulesOf(question).code?.pack(question, answer);
  if (packed === undefined) return undefined;
  return codeText(seat.code, {
    seat: seat.number,
    question: questionTag(lesson, question.id),
    answer: packed,
    otherCards: seed !== seedOf(seat),
  });
}

/** Every question that a code can answer. */
export function codedQuestions(papers: readonly Paper[]): { lesson: string; question: Question }[] {
  return papers
    .filter(({ varies }) => !varies)
    .flatMap((paper) => itemsOf(paper).map(({ question }) => ({ lesson: paper.id, question })))
    .filter(({ question }) => rulesOf(question).code);
}

export function codeReader(papers: readonly Paper[]): (coded: Coded) => HandIn | HandInFlaw {
  const byTag = new Map(
    codedQuestions(papers).map((each) => [questionTag(each.lesson, each.question.id), each]),
  );
  return (coded) => {
    const asked = byTag.get(coded.question);
    if (!asked) return 'unknown-question';
    const { lesson, question } = asked;
    const answer = rulesOf(question).code?.unpack(question, coded.answer);
    if (answer === undefined) return 'damaged';
    const part = { lesson, answers: { [question.id]: answer } };
    const parts = [coded.otherCards ? { ...part, seed: '' } : part];
    return { form: 'code', seat: coded.seat, name: '', parts };
  };
}
