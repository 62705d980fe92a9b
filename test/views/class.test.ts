import { openModel, visit } from '../support/models.ts';
import { afterEach, describe, expect, test } from 'vitest';
import { questionTag, writeCode } from '../../src/classroom/code.ts';
import { classJobs } from '../../src/classroom/jobs.ts';
import { CARDS, papersOf } from '../../src/classroom/papers.ts';
import { lockOf } from '../../src/classroom/restrictions.ts';
import { NO_SESSION } from '../../src/classroom/session.ts';
import { writeSheet } from '../../src/classroom/sheet.ts';
import { experimentJobs } from '../../src/experiments/jobs.ts';
import { isRigged } from '../../src/experiments/mystery.ts';
import { simulate } from '../../src/index.ts';
import { lessonOf } from '../../src/lessons/course.ts';
import { questionsOf } from '../../src/lessons/steps.ts';
import { ClassModel } from '../../web/views/class/model.ts';

let last;
afterEach(() => last?.session.leave());

async function open(query) {
  const opened = openModel(ClassModel, `#/class?${query}`, { ...experimentJobs, ...classJobs });
  last = opened.model;
  last.session.follow();
  dispatchEvent(new Event('hashchange'));
  await opened.settled();
  return opened;
}

async function seated(link, number) {
  last?.session.leave();
  const opened = await open(link.split('?')[1]);
  opened.model.session.join({ code: opened.model.code, number });
  await opened.settled();
  return opened.model;
}

const records = ([head, ...rows]) =>
  rows.map((row) => Object.fromEntries(head.map((name, index) => [name, row[index]])));

test('no two closed questions share a tag in a code: if they do, give the new one another id', () => {
  const tags = [...papersOf(NO_SESSION), CARDS].flatMap(({ id, questions }) =>
    questions.filter(({ kind }) => kind !== 'text').map((question) => questionTag(id, question.id)),
  );
  expect(tags.length).toBeGreaterThan(30);
  expect(new Set(tags).size).toBe(tags.length);
});

describe('the teacher’s page', () => {
  test.each([
    ['seats=501', /seats must be .*501/],
    [`code=${'x'.repeat(41)}`, /code must be .*40 characters/],
  ])('says what is wrong with %s', async (query, problem) => {
    const { model } = await open(`role=teacher&${query}`);
    expect(model.problems.join()).toMatch(problem);
    expect([model.code.length, model.size]).toEqual([4, 30]);
  });

  test('has each seat’s run at any number of coups, and again after a change and back', async () => {
    const { model, settled } = await open('role=teacher&code=7b&seats=50&decks=1&tab=seats&at=777');
    const { outcomes } = await simulate({ seed: '7b/50', decks: 1, coups: 777 });
    expect(model.seats.snapshot.seats[49]).toEqual(outcomes);
    for (const at of [778, null, 778, 777]) {
      model.settings.set({ at });
      await settled();
      expect(model.seats.snapshot.coups).toBe(at ?? 10_000);
    }
    expect(model.seats.runLink(50)).toMatch(/seed=7b\/50&coups=777&decks=1/);
  });

  test('hides exact values in the whole browser until asked, and leaves out edges', async () => {
    const query = `role=teacher&code=7b&tab=seats&coups=9&hide=${lockOf('a')}&without=bets`;
    const { model } = await open(`${query}&tab=seats&show=tie-edge`);
    expect([model.seats.theory, model.session.exactHidden]).toEqual([undefined, true]);
    expect([model.seats.keyRows[0], model.seats.figure.id].join()).not.toMatch(/exact|dist|edge/);
    model.peek(true);
    expect(model.seats.theory.exact.mean).toBeCloseTo(0.458597, 6);
    model.session.join({ code: '7b', number: 1 });
    expect([model.page, model.session.exactHidden]).toEqual(['shut', true]);
  });

  test('comes back from the menu after a reload', async () => {
    await open('role=teacher&code=7b&seats=12&decks=1&lessons=fake,due');
    const { model } = await open('');
    expect([model.page, model.size, model.work.lessons]).toEqual(['teacher', 12, ['fake', 'due']]);
    visit('#/class?role=student');
    model.session.follow();
    expect([model.page, model.session.code]).toEqual(['join', undefined]);
  });
});

test('a seat beyond the class, or none, is refused by name', async () => {
  const { model } = await open('code=7b&seats=30');
  const { joining } = model.student;
  expect(model.student.join()).toBe('seat');
  joining.edit('seat', '31');
  expect([model.student.join(), model.session.seat]).toEqual(['seat', undefined]);
  expect(joining.problemOf('seat')).toMatch(/from 1 to 30, not .31/);
  joining.edit('seat', '030');
  expect([model.student.join(), model.session.seed]).toEqual([undefined, '7b/30']);
});

test('work goes out in a link, and comes back marked', async () => {
  const { model: teacher } = await open('role=teacher&code=7b&seats=3');
  for (const id of ['doubling', 'due', 'fake']) teacher.work.toggleLesson(id);
  teacher.work.moveLesson('fake', -1);
  teacher.work.toggleWithout('bets');
  teacher.work.draft.set({ ask: 'Which?', options: 'Red\nBlue', right: 'Green' });
  expect(teacher.work.saveQuestion()).toBe('right');
  teacher.work.draft.set({ right: 'blue' });
  expect(teacher.work.saveQuestion()).toBeUndefined();
  const page = location.hash;
  const link = teacher.invitation;

  const { student, session } = await seated(link, 2);
  expect(student.lessons.map(({ lesson }) => lesson.id)).toEqual(['fake', 'due']);
  const [question] = student.questions;
  expect(question.truth).toBeUndefined();
  student.answer(question, '2');
  student.lock(question);
  student.answer(question, '1');
  student.tally.set({ banker: 5, player: 4, tie: 1 });
  const sheet = writeSheet(session.seat, 'Bo', student.parts);
  session.leave();

  const { model } = await open(page.split('?')[1]);
  model.inbox.paste(sheet);
  expect(model.inbox.missing(model.inbox.paper)).toEqual([1, 3]);
  expect(records(model.inbox.rows)[1]).toMatchObject({
    name: 'Bo',
    'teacher_q1: Which?': 'Blue',
    teacher_q1_right: 1,
    cards_banker: 5,
  });
});

test('a number with thousands is read as one, from the teacher and from the student', async () => {
  const { model: teacher } = await open('role=teacher&code=7b');
  teacher.work.draft.set({ kind: 'number', ask: 'How many?', right: '4,586' });
  teacher.work.saveQuestion();
  expect(teacher.values.questions[0].right).toBe('4586');
  expect(teacher.linkToEmbed() + teacher.linkToEmbed('seats')).not.toContain('4586');
  const { student } = await seated(teacher.invitation, 1);
  student.answer(student.questions[0], '4,586');
  student.lock(student.questions[0]);
  expect(Object.values(student.own.answers)).toEqual(['4586']);
});

test('an answer that depends on the cards is marked against that seat’s', async () => {
  const { model, settled } = await open('role=teacher&code=7b&seats=12');
  const question = questionsOf(lessonOf('mystery')).find(({ id }) => id === 'call');
  const numbers = Array.from({ length: 12 }, (_, index) => index + 1);
  const answered = { lesson: 'mystery', question, answer: 'rigged' };
  model.inbox.paste(numbers.map((number) => writeCode({ code: '7b', number }, answered)).join());
  await settled();
  const rigged = numbers.map((number) => Number(isRigged(`7b/${number}`)));
  expect(new Set(rigged).size).toBe(2);
  expect(records(model.inbox.rows).map((row) => row.mystery_call_right)).toEqual(rigged);
});

test('what is collected stays with its class, survives a reload, and comes back by Undo', async () => {
  const first = await open('role=teacher&code=7b');
  await first.model.inbox.drop([new File(['Name,B,P,T\nA,4,5,1\nB,6,3,1'], 'a.csv')]);
  const { model } = await open('role=teacher&code=7b');
  const names = () => model.inbox.groups.map(({ name }) => name).join('');
  model.settings.edit('code', '8c');
  expect(names()).toBe('');
  model.settings.edit('code', '7b');
  model.inbox.removeRow(1);
  model.inbox.clear();
  expect(localStorage.getItem('baccarat-lab:class-collected')).toBeNull();
  model.inbox.paste('Name,B,P,T\nC,1,1,1');
  model.undo.undo();
  model.undo.undo();
  expect(names()).toBe('ABC');
});
