import type { Lesson } from './lesson.ts';

/** Every file in unit/, in the order of teaching. */
export const LESSONS: readonly Lesson[] = Object.values(
  import.meta.glob<Lesson>('./unit/*.ts', { eager: true, import: 'lesson' }),
).sort((a, b) => a.day - b.day || a.order - b.order);

export function lessonOf(id: string): Lesson | undefined {
  return LESSONS.find((lesson) => lesson.id === id);
}
