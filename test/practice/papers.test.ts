// Practice and tests as a class meets them: made for a seat, handed in, and marked again.

import { afterEach, expect, test } from 'vitest';
import { NO_CLASS } from '../../src/classroom/class.ts';
import { markPart, scoreOf } from '../../src/classroom/marking.ts';
import { lessonsTested, papersOf } from '../../src/classroom/papers.ts';
import { PROBLEMS } from '../../src/classroom/practice-items.ts';
import { numbersOf } from '../../src/classroom/practice-papers.ts';
import { writeSheet } from '../../src/classroom/sheet.ts';
import { kindsOf } from '../../src/practice/bank.ts';
import { problemOf } from '../../src/practice/problem.ts';
import { currentRound, problemIn, standingOf, withAnother } from '../../src/practice/rounds.ts';
import {
  FINISHED,
  lessonsOfTest,
  practiceId,
  TESTED_LESSONS,
  testId,
  withoutTyping,
} from '../../src/practice/stored.ts';
import { MINUTES_FOR_A_QUESTION, planOfTest, testFor } from '../../src/practice/test.ts';
import { afterMove } from '../../src/questions/task.ts';
import { readSettings } from '../../src/settings/schema.ts';
import { speak } from '../../src/text/speech.ts';
import { samplesViewSchema } from '../../web/views/samples/settings.ts';

const SEAT = { code: '7b', number: 3 };
const SEED = '7b/3';
const CORE = TESTED_LESSONS.slice(0, 12);
const paperOf = (id, values = NO_CLASS) =>
  papersOf(values, [], { problems: PROBLEMS, held: [id] }).find((each) => each.id === id);
const everyProblem = (seed) =>
  TESTED_LESSONS.flatMap((lesson) =>
    kindsOf(lesson).map((kind) => problemOf(kind, { use: 'practice', lesson, seed })),
  );

afterEach(() => speak({ language: 'en' }));

/** A student at one kind of problem. */
function practising(lesson, place) {
  const kind = kindsOf(lesson)[place];
  const work = { lesson, seed: SEED, answers: {} };
  const problem = () => problemIn(kind, work, currentRound(kind, work));
  const make = (move) => Object.assign(work.answers, afterMove(problem(), work.answers, move));
  return {
    work,
    problem,
    make,
    getRight: () => make({ answer: problem().key }),
    another: () => (work.answers = withAnother(kind, work)),
    standing: () => standingOf(kind, work),
    verdict: () =>
      markPart(paperOf(practiceId(lesson)), SEAT, { answers: withoutTyping(work.answers) })[place]
        .verdict,
  };
}

test('the teacher sees what was right at first, and what after help', () => {
  const [first, hinted, shown, untouched] = [0, 1, 2, 3].map((place) => practising('due', place));
  first.getRight();
  hinted.make('hint');
  hinted.getRight();
  shown.make('show');
  expect(
    [first, hinted, shown, untouched].map(({ standing, verdict }) => [standing(), verdict()]),
  ).toEqual([
    ['first', 'right'],
    ['helped', 'helped'],
    ['shown', 'wrong'],
    ['open', undefined],
  ]);
});

test('another like it puts a shown answer right, and never changes one that was right', () => {
  const weak = practising('totals', 0);
  const story = weak.problem().story;
  weak.make('show');
  weak.another();
  expect(weak.problem().story).not.toBe(story);
  weak.make('show');
  expect(weak.verdict()).toBe('wrong');
  weak.another();
  weak.getRight();
  const strong = practising('totals', 0);
  strong.getRight();
  for (let round = 0; round < 30; round++) {
    for (const student of [weak, strong]) {
      student.another();
      student.make('show');
    }
  }
  expect([weak.standing(), weak.verdict(), strong.standing(), strong.verdict()]).toEqual([
    'helped',
    'helped',
    'first',
    'right',
  ]);
  expect(Object.keys(withoutTyping(weak.work.answers))).toEqual([
    'bag.tries',
    'bag.2.tries',
    'bag.32.tries',
  ]);
});

test('a hand-in of all the core’s practice and its test is under 2,000 characters', () => {
  const parts = CORE.map((lesson) => {
    const tasks = kindsOf(lesson)
      .map((kind) => problemIn(kind, { lesson, seed: SEED }))
      .filter(({ key }) => key);
    return {
      lesson: practiceId(lesson),
      answers: Object.fromEntries(tasks.map(({ id, key }) => [`${id}.tries`, `?|${key}`])),
    };
  });
  const answers = Object.fromEntries(
    testFor(planOfTest(CORE), SEED).map(({ id, key }) => [id, key]),
  );
  expect(
    writeSheet(SEAT, 'Ada', [...parts, { lesson: testId(CORE), answers }]).length,
  ).toBeLessThan(2000);
});

test('a test fills a period, covers every lesson, and differs between seats only in its numbers', () => {
  for (let many = 1; many <= TESTED_LESSONS.length; many++) {
    const lessons = TESTED_LESSONS.slice(-many);
    const plan = planOfTest(lessons);
    expect([...new Set(plan.map(({ lesson }) => lesson))]).toEqual(lessons);
    expect(new Set(plan.map(({ kind }) => kind)).size).toBe(plan.length);
    expect(plan.length).toBeGreaterThanOrEqual(Math.min(14, 5 * many));
    if (many <= 15) expect(plan.length * MINUTES_FOR_A_QUESTION).toBeLessThanOrEqual(50);
    expect(lessonsOfTest(testId(lessons))).toEqual(lessons);
  }
  const plan = planOfTest(CORE);
  const [mine, neighbours, printed] = [
    testFor(plan, SEED),
    testFor(plan, '7b/4'),
    testFor(plan, SEED, 'printed test'),
  ];
  for (const other of [neighbours, printed]) {
    expect(other.map(({ id, kind }) => [id, kind])).toEqual(mine.map(({ id, kind }) => [id, kind]));
    expect(other.filter(({ key }, at) => key !== mine[at].key).length).toBeGreaterThan(
      plan.length / 2,
    );
  }
});

test('a test is marked from the seat’s seed, also after the teacher has set other lessons', () => {
  const lessons = ['totals', 'due'];
  const problems = testFor(planOfTest(lessons), SEED);
  const answers = {
    ...Object.fromEntries(problems.slice(2).map(({ id, key = 'Words.' }) => [id, key])),
    q1: '0.999',
    [FINISHED]: '1',
  };
  const marked = markPart(paperOf(testId(lessons), { ...NO_CLASS, lessons: ['fit'] }), SEAT, {
    answers,
  });
  expect(marked.map(({ verdict }) => verdict)).toEqual([
    'wrong',
    undefined,
    ...Array(8).fill('right'),
    undefined,
  ]);
  expect(scoreOf(marked)).toEqual({ right: 8, helped: 0, outOf: 10 });
});

test.each(['test-1-', 'test-1-0', 'test-1-zzzzzz', 'test-1-1 ', 'test-1--1', 'test-2-1', 'totals'])(
  '%s is no test',
  (id) => expect(lessonsOfTest(id)).toEqual([]),
);

test('a class without bets is tested on no lesson about them', () => {
  const tested = lessonsTested({ lessons: [], without: ['bets'] }).map(({ id }) => id);
  expect(tested).toEqual(CORE.filter((id) => !['win-and-lose', 'doubling'].includes(id)));
  expect(numbersOf(tested)).toBe('1–7, 10–12');
});

test('a region’s marks change no key', () => {
  const keysOf = () =>
    everyProblem(SEED).map(({ key, mistakes }) => [key, mistakes?.map(({ answer }) => answer)]);
  const english = keysOf();
  speak({ language: 'fr', locale: 'fr-FR' });
  expect(keysOf()).toEqual(english);
});

test('Samples takes every link to it', () => {
  const links = ['a', 'b', 'c', 'd', 'e']
    .flatMap(everyProblem)
    .flatMap(({ samples }) => samples ?? []);
  const names = Object.values(samplesViewSchema.settings).map(({ name }) => name);
  expect(links.length).toBeGreaterThan(50);
  for (const link of links) {
    const texts = Object.fromEntries(
      Object.entries(link).map(([name, value]) => [name, String(value)]),
    );
    expect(names).toEqual(expect.arrayContaining(Object.keys(link)));
    expect(readSettings(samplesViewSchema, texts).problems, JSON.stringify(link)).toEqual([]);
  }
});
