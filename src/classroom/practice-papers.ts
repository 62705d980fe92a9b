// Practice and tests as papers. They can be handed in without their problems, which are many.

import { lessonOf, numberOf } from '../lessons/course.ts';
import type { Lesson } from '../lessons/lesson.ts';
import { FINISHED, lessonsOfTest, practiceId, withoutTyping } from '../practice/stored.ts';
import { i18n } from '../text/i18n.ts';
import { commaList } from '../text/punctuation.ts';
import type { Paper, Problems } from './paper.ts';

export const NO_PROBLEMS: Problems = { practice: () => [], test: () => [] };

/** Whatever is worked out for a paper is kept by its identity. */
const made = new WeakMap<Problems, Map<string, Paper>>();

function paperOf(problems: Problems, parts: Omit<Paper, 'varies' | 'handedIn'>): Paper {
  const known = made.get(problems) ?? new Map<string, Paper>();
  const paper = known.get(parts.id) ?? {
    ...parts,
    varies: true,
    handedIn: ({ answers }) => withoutTyping(answers),
  };
  made.set(problems, known.set(parts.id, paper));
  return paper;
}

export function practicePaper({ id, title }: Lesson, problems: Problems): Paper {
  return paperOf(problems, {
    id: practiceId(id),
    title: i18n._('Practice: {title}', { title }),
    itemsFor: (given) => problems.practice(id, given),
  });
}

/** "1–4, 7". */
export function numbersOf(lessons: readonly string[]): string {
  const numbers = lessons.flatMap((id) => lessonOf(id) ?? []).map(numberOf);
  const starts = numbers.filter((number) => !numbers.includes(number - 1));
  const ends = numbers.filter((number) => !numbers.includes(number + 1));
  return commaList(
    starts.map((start, at) => (start === ends[at] ? start : `${start}–${ends[at]}`)),
  );
}

export function testTitle(lessons: readonly string[]): string {
  return i18n._('Unit test (lessons: {numbers})', { numbers: numbersOf(lessons) });
}

/** More than a year's tests. Any others are shown as answers that fit no question. */
const MOST_TESTS = 40;

/** One for each of these ids that is a test's. */
export function testPapers(ids: readonly string[], problems: Problems): Paper[] {
  return [...new Set(ids)]
    .map((id) => ({ id, lessons: lessonsOfTest(id) }))
    .filter(({ lessons }) => lessons.length > 0)
    .slice(0, MOST_TESTS)
    .map(({ id, lessons }) =>
      paperOf(problems, {
        id,
        title: testTitle(lessons),
        isDraft: (answers) => !answers[FINISHED],
        itemsFor: (given) => problems.test(lessons, given),
      }),
    );
}
