// One answer as a code to read out: A7-K3QX9-B4 is version A, seat 7, class K3, question QX9,
// answer B, and the check character 4.

import { rulesOf } from '../questions/kinds.ts';
import { asTyped, checkOf, fromBase32, tagOf, toBase32 } from './base32.ts';
import { type Asked, type Flaw, type HandIn, type Paper, TEACHER_PAPER } from './hand-in.ts';
import { type Seat, seedOf } from './seat.ts';
import { OWN_TAG_WIDTH } from './work.ts';

export const CODE_VERSION = 'A';
const CLASS_WIDTH = 2;
const QUESTION_WIDTH = 3;
/** Starts the tag of a teacher's question, and of no other. */
const TEACHER_MARK = 'Z';

export function classTag(code: string): string {
  return tagOf(code, CLASS_WIDTH);
}

export function questionTag(lesson: string, id: string): string {
  if (lesson === TEACHER_PAPER) return TEACHER_MARK + id.slice(0, OWN_TAG_WIDTH);
  const tag = tagOf(`${lesson}/${id}`, QUESTION_WIDTH);
  return tag.startsWith(TEACHER_MARK) ? `Y${tag.slice(1)}` : tag;
}

export interface Answered {
  lesson: string;
  question: Asked;
  answer: string;
  /** The seed that dealt the cards, where it matters. */
  seed?: string;
}

/** Undefined for an answer in writing, which only a sheet can carry. */
export function writeCode(
  seat: Seat,
  { lesson, question, answer, seed = seedOf(seat) }: Answered,
): string | undefined {
  const packed = rulesOf(question).code?.pack(question, answer);
  if (packed === undefined) return undefined;
  const groups = [
    CODE_VERSION + seat.number,
    classTag(seat.code) + questionTag(lesson, question.id),
    toBase32(2n * packed + (seed === seedOf(seat) ? 0n : 1n)),
  ];
  return groups.join('-') + checkOf(groups.join(''));
}

/** Makes the reader of a class's codes, which takes a code's three groups as they were typed. */
export function codeReader(
  code: string,
  papers: readonly Paper[],
): (groups: readonly string[]) => HandIn | Flaw {
  const ours = classTag(code);
  const questions = new Map(
    papers.flatMap(({ id: lesson, questions }) =>
      questions
        .filter((question) => rulesOf(question).code)
        .map((question) => [questionTag(lesson, question.id), { lesson, question }]),
    ),
  );
  return (groups) => {
    const [start, tags, end] = groups.map(asTyped);
    const value = end.slice(0, -1);
    if (!value || checkOf(start + tags + value) !== end.slice(-1)) return 'damaged';
    if (tags.length !== CLASS_WIDTH + QUESTION_WIDTH || !/^.\d+$/.test(start)) return 'damaged';
    if (!start.startsWith(CODE_VERSION)) return 'newer';
    if (!tags.startsWith(ours)) return 'other-class';
    const asked = questions.get(tags.slice(CLASS_WIDTH));
    if (!asked) return 'unknown-question';
    const packed = fromBase32(value);
    const answer = rulesOf(asked.question).code?.unpack(asked.question, packed / 2n);
    if (answer === undefined) return 'damaged';
    const part = { lesson: asked.lesson, answers: { [asked.question.id]: answer } };
    const parts = [packed % 2n ? { ...part, seed: '' } : part];
    return { form: 'code', seat: Number(start.slice(1)), name: '', parts };
  };
}
