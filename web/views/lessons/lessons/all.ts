import type { Lesson } from '../lesson.ts';
import { cardsRemember } from './cards-remember.ts';
import { doubling } from './doubling.ts';
import { due } from './due.ts';
import { evensOut } from './evens-out.ts';
import { fake } from './fake.ts';
import { mystery } from './mystery.ts';
import { ninetyFive } from './ninety-five.ts';
import { peeking } from './peeking.ts';
import { stranger } from './stranger.ts';
import { winAndLose } from './win-and-lose.ts';

export const LESSONS: readonly Lesson[] = [
  evensOut,
  due,
  fake,
  stranger,
  winAndLose,
  doubling,
  ninetyFive,
  peeking,
  mystery,
  cardsRemember,
];

export function numberedTitle(lesson: Lesson): string {
  return `Lesson ${LESSONS.indexOf(lesson) + 1}: ${lesson.title}`;
}
