import { expect, test } from 'vitest';
import { classSchema } from '../../src/classroom/class.ts';
import { papersOf } from '../../src/classroom/papers.ts';
import { PROBLEMS } from '../../src/classroom/practice-items.ts';
import { readCourse, seatOfLearner, writeCourse } from '../../src/classroom/scorm/course.ts';
import { idsSet } from '../../src/classroom/scorm/report.ts';
import { Runtime } from '../../src/classroom/scorm/runtime.ts';
import { resumed } from '../../src/classroom/scorm/suspend.ts';
import { CourseVisit } from '../../src/classroom/scorm/visit.ts';
import { seedOf } from '../../src/classroom/seat.ts';
import { writeSheet } from '../../src/classroom/sheet.ts';
import { LESSONS, lessonOf, planOf } from '../../src/lessons/course.ts';
import { dealtId, progressOf } from '../../src/lessons/steps.ts';
import { FINISHED } from '../../src/practice/stored.ts';
import { checksumOf } from '../../src/classroom/base32.ts';
import { readSettings } from '../../src/settings/schema.ts';
import { breaches } from '../support/course-page.ts';
import { answersTo } from '../support/lessons.ts';
import { gather } from './support.ts';

const classOf = (texts) => readSettings(classSchema, { code: '7b', ...texts }).values;
const TOTALS = classOf({ lessons: 'totals' });
const SEED = seedOf(seatOfLearner('7b', 'ana'));

/** A visit to a course page that keeps `data`, and refuses the calls named in `refuses`. */
function visit(values, data = {}, refuses = new Set()) {
  const calls = [];
  const count = () =>
    Object.keys(data).filter((name) => /^cmi\.interactions.*id$/.test(name)).length;
  const before = count();
  const runtime = Runtime.begin({
    LMSInitialize: () => 'true',
    LMSCommit: () => String(!refuses.has('commit')),
    LMSGetValue: (name) => (name.endsWith('_count') ? count() : (data[name] ?? '')),
    LMSSetValue(name, value) {
      calls.push(['set', name, value]);
      if (refuses.has(name)) throw new Error('Refused.');
      data[name] = value;
      return 'true';
    },
  });
  const made = new CourseVisit(runtime, values, 'ana');
  const save = (work) => {
    made.save({ work, opened: null });
    expect(breaches(calls, before)).toEqual([]);
    return made;
  };
  return { visit: made, data, save };
}

const noise = (name, length) =>
  Array.from({ length: length / 7 }, (_, at) => checksumOf(`${at} ${name} ${at}`)).join('');

/** All that is set, done. With `slips`, every other task takes a wrong try first. */
function workThrough(values, { writing = 20, slips = false } = {}) {
  const papers = papersOf(values, [], { problems: PROBLEMS });
  return idsSet(values).map((lesson) => {
    const answers = {};
    const locked = [];
    const items = papers.find(({ id }) => id === lesson).itemsFor({ seed: SEED, answers });
    for (const [place, { role, question }] of items.entries()) {
      const { id, key } = question;
      const slip = slips && place % 2 ? question.mistakes?.at(0)?.answer : undefined;
      if (role === 'task') answers[`${id}.tries`] = slip ? `${slip}|${key}` : key;
      if (role === 'closed') answers[id] = key;
      if (role === 'prediction') answers[id] = answersTo(question)[0];
      if (role === 'writing') answers[id] = noise(lesson + id, writing);
      if (lessonOf(lesson) && ['prediction', 'writing'].includes(role)) locked.push(id);
    }
    for (const { deal } of lessonOf(lesson)?.steps ?? [])
      if (deal) answers[dealtId(deal)] = String(deal.stops.at(-1));
    if (lesson.startsWith('test')) answers[FINISHED] = '1';
    return { lesson, seed: SEED, answers, locked, dealt: true };
  });
}

const interactionsIn = (data) =>
  Object.keys(data)
    .filter((name) => /^cmi\.interactions.*id$/.test(name))
    .map((name) =>
      ['id', 'student_response', 'result'].map((field) => data[name.replace(/id$/, field)]),
    );

test('an id gives its own seed, for good', () => {
  const ids = ['Ana', 'ana', 'aná', ' ana', ...Array.from({ length: 5000 }, (_, n) => String(n))];
  expect(new Set(ids.map((id) => seatOfLearner('7b', id).number)).size).toBe(ids.length);
  expect(SEED).toMatchInlineSnapshot(`"7b/144384892466014"`);
});

test('the package keeps the class', () => {
  const values = classOf({ lessons: 'totals,due', note: '</script> 你好', practice: 'true' });
  expect(readCourse(writeCourse(values))).toEqual(values);
  expect(writeCourse(values)).toMatch(/^[\w+/]+$/);
});

test('work comes back whole, and only tasks are scored', () => {
  const [work] = workThrough(TOTALS, { writing: 600 });
  work.answers.commonest = 'equal';
  const { data, save } = visit(TOTALS);
  save([work]);
  expect(data['cmi.core.score.raw']).toBe('100');
  expect(data['cmi.core.lesson_status']).toBe('completed');
  expect(visit(TOTALS, data).visit.found).toEqual({ work: [work], opened: null, whole: true });
  const sent = interactionsIn(data);
  expect(sent[0]).toEqual(['totals_commonest', 'They are equally likely', 'neutral']);
  const pieces = sent.filter(([id]) => id.startsWith('totals_corner')).map(([, text]) => text);
  expect(pieces.join('')).toBe(work.answers.corner);

  // A later visit adds only what has changed.
  const helped = { ...work, answers: { ...work.answers, 'transfer.tries': 'same|eleven' } };
  visit(TOTALS, data).save([helped]);
  expect(data['cmi.core.score.raw']).toBe('66.7');
  expect(interactionsIn(data).slice(sent.length)).toEqual([
    ['totals_transfer', 'They are equally likely | You, with 11', 'wrong'],
  ]);
});

test('a test tells the gradebook nothing until it is finished', () => {
  const values = classOf({ test: 'true' });
  const [work] = workThrough(values);
  const { data, save } = visit(values);
  const answers = Object.fromEntries(
    Object.entries(work.answers).filter(([id]) => id !== FINISHED),
  );
  save([{ ...work, answers }]);
  expect([data['cmi.core.score.raw'], interactionsIn(data)]).toEqual(['0', []]);
  save([work]);
  expect(data['cmi.core.score.raw']).toBe('100');
});

test('the whole core fits with its practice and test, and writing gives way first', () => {
  const core = planOf(LESSONS).days.flat();
  const values = classOf({
    lessons: core.map(({ id }) => id).join(),
    practice: 'true',
    test: 'true',
  });
  const work = workThrough(values, { writing: 300, slips: true });
  const first = visit(values);
  const { leftOut, score } = first.save(work);
  expect(leftOut.papers).toBe(0);
  expect(leftOut.writing).toBeGreaterThan(0);

  const second = visit(values, first.data);
  const { found } = second.visit;
  expect(found.whole).toBe(false);
  const workOn = (id) => found.work.find(({ lesson }) => lesson === id);
  for (const lesson of core) expect(progressOf(lesson, workOn(lesson.id))).toBe('finished');
  expect(second.save(found.work).score).toBe(score);
  // The machine where it was written still has all of it.
  for (const here of work) expect(resumed(here, workOn(here.lesson)).answers).toEqual(here.answers);
});

test('what is too much even without writing is owned up to', () => {
  const [work] = workThrough(TOTALS);
  const other = { ...work, lesson: 'due', answers: { unknown: noise('due', 9000) }, locked: [] };
  const { data, save } = visit(TOTALS);
  expect(save([other, work]).leftOut.papers).toBe(1);
  expect(visit(TOTALS, data).visit.found.work.map(({ lesson }) => lesson)).toEqual(['totals']);
});

test('the course page’s locked answer stands, and this machine’s further tries', () => {
  const work = (answers, locked) => ({ lesson: 'due', seed: SEED, answers, locked, dealt: true });
  const here = work({ a: '12', 'b.tries': '1|2', 'c.tries': '5', d: 'new' }, ['a']);
  const there = work({ a: '1', 'b.tries': '1', 'c.tries': '5|6' }, ['a']);
  expect(resumed(here, there).answers).toEqual({
    a: '1',
    'b.tries': '1|2',
    'c.tries': '5|6',
    d: 'new',
  });
});

test.each(['commit', 'cmi.suspend_data', 'cmi.interactions.1.id'])(
  'a refusal of %s is known, and made good',
  (call) => {
    const refuses = new Set([call]);
    const { data, save } = visit(TOTALS, {}, refuses);
    const work = workThrough(TOTALS);
    expect(save(work).refused).toBe(true);
    expect(save(work).refused).toBe(true);
    refuses.clear();
    expect(save(work).refused).toBe(false);
    const untroubled = visit(TOTALS);
    untroubled.save(work);
    expect(data).toEqual(untroubled.data);
  },
);

test('work that was cut short is not taken for none', () => {
  const { data, save } = visit(TOTALS);
  save(workThrough(TOTALS));
  data['cmi.suspend_data'] = data['cmi.suspend_data'].slice(0, 100);
  expect(visit(TOTALS, data).visit.found).toBeUndefined();
});

test('each student’s files get one seat after the class’s, and keep their seed', async () => {
  const fileOf = (id, answers) =>
    writeSheet(seatOfLearner('7b', id), id, [{ lesson: 'due', answers }]);
  const files = [
    fileOf('ana', { why: 'a' }),
    fileOf('bo', { why: 'b' }),
    fileOf('ana', { why: 'ab' }),
  ];
  const items = await gather(...files, files[1]);
  expect(items.map(({ seat, name }) => `${seat} ${name}`)).toEqual(['31 ana', '32 bo', '31 ana']);
  expect(items[2].parts[0].seed).toBe(SEED);
});
