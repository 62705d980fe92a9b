import { blankable } from '../../../src/classroom/class.ts';
import { codeSetting, MAX_SEATS } from '../../../src/classroom/seat.ts';
import { LESSONS } from '../../../src/lessons/course.ts';
import { choiceSetting, countSetting } from '../../../src/settings/kinds.ts';
import { schemaOf, type ValuesOf } from '../../../src/settings/schema.ts';
import { optional } from '../../../src/settings/setting.ts';
import { shoeSettings } from '../../../src/settings/shoe.ts';
import { i18n } from '../../../src/text/i18n.ts';

export const PAGES = {
  lesson: i18n._('Lesson'),
  answers: i18n._('My answers'),
  worksheet: i18n._('Worksheet'),
  teacher: i18n._('Teacher’s page'),
};
export type Page = keyof typeof PAGES;

/** The seats of a key, where neither the link nor the class says. */
export const USUAL_SEATS = 30;

const lesson = choiceSetting<string>({
  name: 'lesson',
  label: PAGES.lesson,
  help: i18n._('The lesson that is open.'),
  placeholder: 'NAME',
  labels: {
    all: i18n._('All lessons'),
    ...Object.fromEntries(LESSONS.map(({ id, title }) => [id, title])),
  },
  initial: 'all',
});

const page = choiceSetting({
  name: 'page',
  label: i18n._('Page'),
  help: i18n._('The lesson itself, or one of its printable pages.'),
  placeholder: 'PAGE',
  labels: PAGES,
  initial: 'lesson',
});

const step = countSetting({
  name: 'step',
  label: i18n._('Step'),
  help: i18n._('The step of the lesson. A link stops at the first one that is not yet done.'),
  min: 1,
  max: Math.max(...LESSONS.map(({ steps }) => steps.length)),
  initial: 1,
});

const keySeats = countSetting({
  name: 'key-seats',
  label: i18n._('Seats'),
  help: i18n._('How many seats the key covers.'),
  min: 1,
  max: MAX_SEATS,
  initial: USUAL_SEATS,
});

export const lessonsSchema = schemaOf({
  lesson,
  page: { ...page, quiet: true },
  step: { ...step, quiet: true },
  // A link without a seed gives each student who opens it cards of their own.
  seed: { ...optional(shoeSettings.seed, 'own'), initialText: undefined, quiet: true },
  keyCode: { ...blankable(codeSetting), name: 'key-code' },
  keySeats: blankable(keySeats),
});

export type LessonsValues = ValuesOf<typeof lessonsSchema>;
