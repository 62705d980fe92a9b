import type { Lesson } from './lesson.ts';
import { lesson as bell } from './unit/bell.ts';
import { lesson as cardsRemember } from './unit/cards-remember.ts';
import { lesson as doubling } from './unit/doubling.ts';
import { lesson as due } from './unit/due.ts';
import { lesson as eitherOr } from './unit/either-or.ts';
import { lesson as evensOut } from './unit/evens-out.ts';
import { lesson as fake } from './unit/fake.ts';
import { lesson as fit } from './unit/fit.ts';
import { lesson as howManyCards } from './unit/how-many-cards.ts';
import { lesson as mystery } from './unit/mystery.ts';
import { lesson as ninetyFive } from './unit/ninety-five.ts';
import { lesson as ownTest } from './unit/own-test.ts';
import { lesson as peeking } from './unit/peeking.ts';
import { lesson as stranger } from './unit/stranger.ts';
import { lesson as sure } from './unit/sure.ts';
import { lesson as totals } from './unit/totals.ts';
import { lesson as whyBanker } from './unit/why-banker.ts';
import { lesson as winAndLose } from './unit/win-and-lose.ts';

/** The core, a list for each day. Practice fills the rest of the period. */
const CORE: readonly Lesson[][] = [
  [totals],
  [evensOut],
  [fake, due],
  [eitherOr],
  [whyBanker],
  [howManyCards],
  [winAndLose, doubling],
  [stranger],
  [ninetyFive],
  [ownTest],
];
const EXTENSIONS: readonly Lesson[] = [fit, peeking, mystery, sure, bell, cardsRemember];

/** In the order of teaching. */
export const LESSONS: readonly Lesson[] = [...CORE.flat(), ...EXTENSIONS];

export function lessonOf(id: string): Lesson | undefined {
  return LESSONS.find((lesson) => lesson.id === id);
}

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
  const among = (lessons: readonly Lesson[]): Lesson[] =>
    lessons.filter((each) => offered.includes(each));
  const core = among(CORE.flat());
  const days = core.length <= CORE.length ? core.map((lesson) => [lesson]) : CORE.map(among);
  return { days, extensions: among(EXTENSIONS) };
}
