import { blankable } from '../../../src/classroom/class.ts';
import { codeSetting, MAX_SEATS } from '../../../src/classroom/seat.ts';
import { workSettings } from '../../../src/classroom/work.ts';
import { LESSONS } from '../../../src/lessons/course.ts';
import { MOST_SLIDES } from '../../../src/lessons/slides.ts';
import { choiceSetting, countSetting, switchSetting } from '../../../src/settings/kinds.ts';
import { schemaOf, type ValuesOf } from '../../../src/settings/schema.ts';
import { optional } from '../../../src/settings/setting.ts';
import { shoeSettings } from '../../../src/settings/shoe.ts';
import { i18n } from '../../../src/text/i18n.ts';

export const PAGES = {
  lesson: i18n._('Lesson'),
  practice: i18n._('Practice'),
  answers: i18n._('My answers'),
  worksheet: i18n._('Worksheet'),
  teacher: i18n._('Teacher’s page'),
  present: i18n._('Present'),
  test: i18n._('Unit test'),
  'printed-test': i18n._('Printed test'),
};
export type Page = keyof typeof PAGES;
/** These belong to no one lesson. */
export const UNIT_PAGES: readonly Page[] = ['test', 'printed-test'];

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
  help: i18n._('The lesson itself, its practice, the unit test, or a printable page.'),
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

const slide = countSetting({
  name: 'slide',
  label: i18n._('Slide'),
  help: i18n._('How far a step has got, while the lesson is presented.'),
  min: 1,
  max: MOST_SLIDES,
  initial: 1,
});

const keySeats = countSetting({
  name: 'key-seats',
  label: i18n._('Seats'),
  help: i18n._('How many seats get a key or a paper.'),
  min: 1,
  max: MAX_SEATS,
  initial: USUAL_SEATS,
});

/** No lesson's practice has more. */
export const MOST_PROBLEMS = 7;

const problem = countSetting({
  name: 'problem',
  label: i18n._('Problem'),
  help: i18n._('The problem of the practice.'),
  min: 1,
  max: MOST_PROBLEMS,
  initial: 1,
});

const copies = choiceSetting({
  name: 'copies',
  label: i18n._('Numbers'),
  help: i18n._('Whether each seat’s paper has numbers of its own.'),
  placeholder: 'COPIES',
  labels: { one: i18n._('The same for all'), 'each-seat': i18n._('Different for each seat') },
  initial: 'one',
});

const print = choiceSetting({
  name: 'print',
  label: i18n._('Pages to print'),
  help: i18n._('The keys follow all of the questions.'),
  placeholder: 'PAGES',
  labels: { questions: i18n._('Questions'), keys: i18n._('Keys'), both: i18n._('Both') },
  initial: 'questions',
});

const blankPage = switchSetting({
  name: 'blank-page',
  label: i18n._('Blank pages, for printing on both sides'),
  help: i18n._('They make each seat’s questions start on a new sheet. Check the preview.'),
  initial: false,
});

/** More papers than this at once would be too heavy for a weak laptop. */
export const SEATS_IN_A_BATCH = 100;

const batch = countSetting({
  name: 'batch',
  label: i18n._('Seats to print now'),
  help: i18n._('Which hundred seats of a large class get their papers.'),
  min: 1,
  max: MAX_SEATS / SEATS_IN_A_BATCH,
  initial: 1,
});

const edition = {
  ...shoeSettings.seed,
  name: 'version',
  label: i18n._('Version'),
  help: i18n._('Any text. It makes a printed test’s numbers, so keep it from the students.'),
};

const testOn = {
  ...workSettings.lessons,
  name: 'test-on',
  help: i18n._('The lessons of the test. A seat in a class is tested on the lessons that are set.'),
};

export const lessonsSchema = schemaOf({
  lesson,
  page: { ...page, quiet: true },
  step: { ...step, quiet: true },
  slide: { ...slide, quiet: true },
  // A link without a seed gives each student who opens it cards of their own.
  seed: { ...optional(shoeSettings.seed, 'own'), initialText: undefined, quiet: true },
  keyCode: { ...blankable(codeSetting), name: 'key-code' },
  keySeats: blankable(keySeats),
  problem: { ...problem, quiet: true },
  testOn,
  copies: { ...copies, quiet: true },
  batch: { ...batch, quiet: true },
  print: { ...print, quiet: true },
  blankPage: { ...blankPage, quiet: true },
  edition: { ...blankable(edition), initialText: undefined },
});

export type LessonsValues = ValuesOf<typeof lessonsSchema>;

/** The class may read the address of a presented lesson, so it names nothing that leads to a key. */
export const NO_KEYS = {
  keyCode: null,
  keySeats: null,
  print: 'questions',
  edition: null,
} satisfies Partial<LessonsValues>;
