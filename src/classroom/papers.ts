// Everything that a class can answer.

import { LESSONS, planOf } from '../lessons/course.ts';
import { entriesOf, finalAnswer, finalAnswers } from '../lessons/entries.ts';
import type { Lesson } from '../lessons/lesson.ts';
import { testId } from '../practice/stored.ts';
import type { Question } from '../questions/question.ts';
import { i18n } from '../text/i18n.ts';
import type { ClassValues } from './class.ts';
import { CARDS_PAPER, TALLY_QUESTION, TEACHER_PAPER } from './hand-in.ts';
import { LARGEST_ANSWER, type OwnQuestion, valueOfKey } from './own-questions.ts';
import { unpacked } from './packed-work.ts';
import type { Item, Paper, Problems } from './paper.ts';
import { NO_PROBLEMS, practicePaper, testPapers } from './practice-papers.ts';
import { offers } from './restrictions.ts';

export const CARDS: Paper = {
  id: CARDS_PAPER,
  title: i18n._('Real cards'),
  itemsFor: () => [{ role: 'closed', question: TALLY_QUESTION }],
  handedIn: ({ answers }) => answers,
};

export function lessonsOffered({ without }: Pick<ClassValues, 'without'>): Lesson[] {
  return LESSONS.filter(({ aboutBets }) => !aboutBets || offers(without, 'bets'));
}

/** In the teacher's order. */
export function lessonsSet(values: Pick<ClassValues, 'lessons' | 'without'>): Lesson[] {
  const offered = lessonsOffered(values);
  return values.lessons.flatMap((id) => offered.filter((lesson) => lesson.id === id));
}

/** Those of the unit test, in the unit's order: the lessons that are set, or else the core. */
export function lessonsTested(values: Pick<ClassValues, 'lessons' | 'without'>): Lesson[] {
  const offered = lessonsOffered(values);
  const set = offered.filter(({ id }) => values.lessons.includes(id));
  return set.length > 0 ? set : planOf(offered).days.flat();
}

function lessonPaper(lesson: Lesson): Paper {
  return {
    id: lesson.id,
    title: lesson.title,
    itemsFor: (given) => entriesOf(lesson, given),
    handedIn: (work) => finalAnswers(lesson, work),
  };
}

export function questionOf({ id, kind, ask, options, within }: OwnQuestion): Question {
  if (kind === 'text') return { id, ask, kind };
  if (kind === 'choice') {
    const numbered = options.map((option, index) => [index + 1, option] as const);
    return { id, ask, kind, options: Object.fromEntries(numbered) };
  }
  const range = { min: -LARGEST_ANSWER, max: LARGEST_ANSWER };
  return { id, ask, kind, ...range, within: within === undefined ? undefined : valueOfKey(within) };
}

function ownItem(own: OwnQuestion): Item {
  const question = questionOf(own);
  if (question.kind === 'text') return { role: 'writing', question };
  return { role: 'closed', question: { ...question, key: own.right } };
}

export function ownPaper(own: readonly OwnQuestion[], retired: readonly OwnQuestion[] = []): Paper {
  const items = [
    ...own.map(ownItem),
    ...retired.map((each): Item => ({ role: 'retired', question: questionOf(each) })),
  ];
  return {
    id: TEACHER_PAPER,
    title: i18n._('The teacher’s questions'),
    itemsFor: () => items,
    handedIn: (work) => ({
      // A student may have answered an earlier link's questions, or have joined again without one.
      ...Object.fromEntries(work.locked.map((id) => [id, work.answers[id]])),
      ...Object.fromEntries(
        items.map(({ question }) => [question.id, finalAnswer(question, work)] as const),
      ),
    }),
  };
}

const LESSON_PAPERS = new Map(LESSONS.map((lesson) => [lesson, lessonPaper(lesson)]));

export interface Extras {
  /** The ids under which there is work. Among them may be tests on other lessons than today's. */
  held?: readonly string[];
  /** Without this, practice and tests have no questions. They can still be handed in. */
  problems?: Problems;
}

/** The work that is set, and then all the rest: a student hands in whatever they have done. */
export function papersOf(
  values: ClassValues,
  retired: readonly OwnQuestion[] = [],
  { held = [], problems = NO_PROBLEMS }: Extras = {},
): Paper[] {
  const set = lessonsSet(values);
  const others = LESSONS.filter((lesson) => !set.includes(lesson));
  const papersFor = (lesson: Lesson): Paper[] => [
    LESSON_PAPERS.get(lesson) ?? lessonPaper(lesson),
    practicePaper(lesson, problems),
  ];
  const test = testId(lessonsTested(values).map(({ id }) => id));
  return [
    ...set.flatMap(papersFor),
    ...testPapers([test, ...held], problems),
    ownPaper(unpacked(values).questions, retired),
    ...others.flatMap(papersFor),
    CARDS,
  ];
}
