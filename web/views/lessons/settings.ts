import { codeSetting, MAX_SEATS } from '../../../src/classroom/seat.ts';
import { blankable } from '../../../src/classroom/session.ts';
import { choiceSetting, countSetting } from '../../../src/settings/kinds.ts';
import { schemaOf, type ValuesOf } from '../../../src/settings/schema.ts';
import { optional, type Setting } from '../../../src/settings/setting.ts';
import { shoeSettings } from '../../../src/settings/shoe.ts';
import { LESSONS } from './lessons/all.ts';
import { stepsOf } from './steps.ts';

function quiet<T>(setting: Setting<T>): Setting<T> {
  return { ...setting, quiet: true };
}

const lesson = choiceSetting<string>({
  name: 'lesson',
  label: 'Lesson',
  help: 'The lesson that is open.',
  placeholder: 'NAME',
  labels: { all: 'All', ...Object.fromEntries(LESSONS.map(({ id, title }) => [id, title])) },
  initial: 'all',
});

const page = choiceSetting({
  name: 'page',
  label: 'Page',
  help: 'The lesson itself, or one of its printable pages.',
  placeholder: 'PAGE',
  labels: { lesson: 'Lesson', answers: 'My answers', worksheet: 'Worksheet', teacher: 'Teacher' },
  initial: 'lesson',
});

const step = countSetting({
  name: 'step',
  label: 'Step',
  help: 'The screen of the lesson.',
  min: 1,
  max: Math.max(...LESSONS.map((each) => stepsOf(each).length)),
  initial: 1,
});

const keySeats = countSetting({
  name: 'key-seats',
  label: 'Seats',
  help: 'How many seats the key covers.',
  min: 1,
  max: MAX_SEATS,
  initial: 30,
});

export const lessonsSchema = schemaOf({
  lesson,
  page: quiet(page),
  step: quiet(step),
  // A link without a seed gives each student who opens it cards of their own.
  seed: quiet(optional(shoeSettings.seed, 'own')),
  keyCode: { ...blankable(codeSetting), name: 'key-code' },
  keySeats: quiet(keySeats),
});

export type LessonsValues = ValuesOf<typeof lessonsSchema>;
