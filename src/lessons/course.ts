import { i18n } from '../text/i18n.ts';
import type { Lesson } from './lesson.ts';

/** Every file in unit/, in the order of teaching. */
export const LESSONS: readonly Lesson[] = Object.values(
  import.meta.glob<Lesson>('./unit/*.ts', { eager: true, import: 'lesson' }),
).sort((a, b) => a.day - b.day || a.order - b.order);

export function lessonOf(id: string): Lesson | undefined {
  return LESSONS.find((lesson) => lesson.id === id);
}

/** Its place in the whole unit, which is the same whatever a class leaves out. */
export function numberOf(lesson: Lesson): number {
  return LESSONS.indexOf(lesson) + 1;
}

const DAYS_A_WEEK = 5;
const WEEKS = [i18n._('Week 1: Chance'), i18n._('Week 2: Evidence')];

/** The last week takes any later days. */
export function weeksOf(lessons: readonly Lesson[]): { title: string; lessons: Lesson[] }[] {
  const weekOf = ({ day }: Lesson): number => Math.min(WEEKS.length, Math.ceil(day / DAYS_A_WEEK));
  return WEEKS.map((title, index) => ({
    title,
    lessons: lessons.filter((lesson) => weekOf(lesson) === index + 1),
  }));
}
