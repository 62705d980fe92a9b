import type { Lesson } from './lesson.ts';

/** The core, a list for each day. Practice fills the rest of the period. */
const CORE = [
  ['totals'],
  ['evens-out'],
  ['fake', 'due'],
  ['either-or'],
  ['why-banker'],
  ['how-many-cards'],
  ['win-and-lose', 'doubling'],
  ['stranger'],
  ['ninety-five'],
  ['own-test'],
];
const EXTENSIONS = ['fit', 'peeking', 'mystery', 'sure', 'bell', 'cards-remember'];

const FILES = Object.values(
  import.meta.glob<Lesson>('./unit/*.ts', { eager: true, import: 'lesson' }),
);

export function lessonOf(id: string): Lesson | undefined {
  return FILES.find((lesson) => lesson.id === id);
}

/** In the order of teaching. */
export const LESSONS: readonly Lesson[] = [...CORE.flat(), ...EXTENSIONS].flatMap(
  (id) => lessonOf(id) ?? [],
);

/** Its place in the whole unit, which is the same whatever a class leaves out. */
export function numberOf(lesson: Lesson): number {
  return LESSONS.indexOf(lesson) + 1;
}

export interface Plan {
  days: Lesson[][];
  extensions: Lesson[];
}

/** A class without bets has a day to spare, and so gives each lesson a day of its own. */
export function planOf(offered: readonly Lesson[]): Plan {
  const among = (ids: readonly string[]): Lesson[] => offered.filter(({ id }) => ids.includes(id));
  const core = among(CORE.flat());
  const days = core.length <= CORE.length ? core.map((lesson) => [lesson]) : CORE.map(among);
  return { days, extensions: among(EXTENSIONS) };
}
