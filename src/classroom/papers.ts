// Everything that a class can answer, and its keys.

import type { Lab } from '../experiments/lab.ts';
import { lessonOf, LESSONS } from '../lessons/course.ts';
import type { Lesson } from '../lessons/lesson.ts';
import { isRight, seatKey, truthOf } from './interim.ts';
import type { Answers, Question } from './interim.ts';
import { questionsOf } from './interim.ts';
import { i18n } from '../text/i18n.ts';
import type { ClassValues } from './class.ts';
import { answerKey, type SeatWork } from './collection.ts';
import { CARDS_PAPER, type Paper, TALLY_QUESTION, TEACHER_PAPER } from './hand-in.ts';
import { answersTo, type Marker, seedBehind } from './marking.ts';
import { offers } from './restrictions.ts';
import { askedOf, type WorkSet } from './work.ts';

export interface QuestionPaper extends Paper {
  questions: readonly Question[];
}

export const CARDS: Paper = {
  id: CARDS_PAPER,
  title: i18n._('Real cards'),
  questions: [TALLY_QUESTION],
};

export function lessonsOffered({ without }: Pick<ClassValues, 'without'>): Lesson[] {
  return LESSONS.filter(({ aboutBets }) => !aboutBets || offers(without, 'bets'));
}

/** In the teacher's order. */
export function lessonsSet(values: Pick<ClassValues, 'lessons' | 'without'>): Lesson[] {
  const offered = lessonsOffered(values);
  return values.lessons.flatMap((id) => offered.filter((lesson) => lesson.id === id));
}

export function ownPaper({ questions: own }: WorkSet): QuestionPaper {
  const questions = askedOf(own).map((question, index): Question => {
    const { right } = own[index];
    return right === undefined ? question : { ...question, truth: () => right };
  });
  return { id: TEACHER_PAPER, title: i18n._('The teacher’s questions'), questions };
}

/** The work that is set, and then every other lesson: a student may hand those in as well. */
export function papersOf(values: ClassValues): QuestionPaper[] {
  const set = lessonsSet(values);
  const paperOf = (lesson: Lesson): QuestionPaper => {
    return { id: lesson.id, title: lesson.title, questions: questionsOf(lesson) };
  };
  const others = LESSONS.filter((lesson) => !set.includes(lesson));
  return [...set.map(paperOf), ownPaper(values), ...others.map(paperOf)];
}

/** A lesson and a seed, whose cards decide the right answer to something that was handed in. */
export type KeyWanted = [lesson: string, seed: string];

export function keysWanted(
  code: string,
  papers: readonly QuestionPaper[],
  seats: readonly SeatWork[],
): KeyWanted[] {
  return papers.flatMap(({ id, questions }) => {
    const seeds = questions
      .filter((question) => question.ownTruth !== undefined)
      .flatMap((question) => answersTo(seats, id, question))
      .flatMap((given) => seedBehind(code, given.seat, given) ?? []);
    return [...new Set(seeds)].map((seed): KeyWanted => [id, seed]);
  });
}

/** The right answers that depend on a seat's cards. It keeps what it has dealt. */
export class Keys {
  private readonly dealt = new Map<string, Answers>();

  async deal(wanted: readonly KeyWanted[], lab: Omit<Lab, 'seed'>): Promise<void> {
    for (const [id, seed] of wanted) {
      const lesson = lessonOf(id);
      if (!lesson || this.dealt.has(answerKey(id, seed))) continue;
      this.dealt.set(answerKey(id, seed), await seatKey(lesson, { ...lab, seed }));
    }
  }

  readonly mark: Marker = (lesson, question, seed, answer) => {
    if (question.kind === 'tally') return undefined;
    const own = seed === undefined ? undefined : this.dealt.get(answerKey(lesson, seed));
    const key = question.ownTruth ? own?.[question.id] : truthOf(question);
    return key === undefined ? undefined : { key, right: !!isRight(question, answer, key) };
  };
}
