import { back, openModel, visit } from '../support/models.ts';
import { afterEach, describe, expect, test } from 'vitest';
import { codedQuestions, questionTag } from '../../src/classroom/code.ts';
import { classJobs } from '../../src/classroom/jobs.ts';
import { markbookRows } from '../../src/classroom/markbook-files.ts';
import { missingFrom } from '../../src/classroom/markbook.ts';
import { papersOf } from '../../src/classroom/papers.ts';
import { lockOf } from '../../src/classroom/restrictions.ts';
import { NO_SESSION } from '../../src/classroom/session.ts';
import { writeSheet } from '../../src/classroom/sheet.ts';
import { simulate } from '../../src/index.ts';
import { classes } from '../../web/course/saved-class.ts';
import { seatWorkOf } from '../../web/course/seat-work.ts';
import { ClassModel } from '../../web/views/class/model.ts';

let last;
afterEach(() => last?.model.session.leave());

async function open(query) {
  last?.host.leave();
  const opened = openModel(ClassModel, `#/class?${query}`, classJobs);
  const { model, host } = opened;
  const settled = async () => {
    await host.updateComplete;
    await Promise.all([classes.settled, model.saved.collected.settled]);
    await opened.settled();
  };
  model.session.follow();
  dispatchEvent(new Event('hashchange'));
  await settled();
  return (last = { model, host, settled });
}

async function seated(link, number) {
  last?.model.session.leave();
  const { model, settled } = await open(link.split('?')[1]);
  model.session.join({ code: model.code, number });
  await settled();
  return model;
}

function csvOf({ saved }) {
  const [head, ...rows] = markbookRows(saved.book);
  return rows.map((row) => Object.fromEntries(head.map((name, index) => [name, row[index]])));
}

function addQuestion({ work }, draft) {
  work.draft.set(draft);
  return work.saveQuestion();
}

test('no two closed questions share a tag in a code: if they do, give the new one another id', () => {
  const tags = codedQuestions(papersOf(NO_SESSION)).map(({ lesson, question }) =>
    questionTag(lesson, question.id),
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

describe('a saved class', () => {
  const BOOKMARK = 'role=teacher&code=7b&seats=12&lessons=due&questions=number%3D4586%09How+many';

  test('outlasts Back, a look at the students’ link and leaving, with no key in the address', async () => {
    const { model, settled } = await open(BOOKMARK);
    expect(location.hash).toBe('#/class?role=teacher&code=7b');
    model.tabs.go('answers');
    model.work.toggleLesson('fake');
    back();
    await settled();
    expect(
      model.invitation + model.linkToEmbed('seats') + localStorage.getItem('baccarat-lab:class@3'),
    ).not.toContain('4586');
    const look = await open(model.invitation.split('?')[1]);
    expect([look.model.page, look.model.session.value.role]).toEqual(['join', 'teacher']);
    look.model.session.leave();
    const { setUp } = (await open('role=teacher&code=7b')).model;
    expect(setUp).toMatchObject({
      seats: 12,
      lessons: ['due', 'fake'],
      questions: [{ right: '4586' }],
    });
  });

  test('is replaced by an older bookmark only when the teacher says so, and Undo brings it back', async () => {
    (await open(BOOKMARK)).model.work.form.set({ seats: 20 });
    const { model } = await open(BOOKMARK);
    expect([model.size, model.classes.differences]).toEqual([20, ['Seats']]);
    model.classes.takeOffer();
    expect([model.size, model.classes.differences]).toEqual([12, []]);
    model.undo.undo();
    expect(model.size).toBe(20);
  });

  test('is copied, renamed only to a free code, deleted, and opened again from its file', async () => {
    const { model, settled } = await open(BOOKMARK);
    await model.inbox.take(['Name,B,P,T\nA,4,5,1']);
    const file = new File([model.classes.fileText], '7b.json');
    expect(model.work.canRename).toBe(false);
    model.classes.copy();
    await settled();
    model.work.form.edit('code', '7B');
    expect(model.work.form.problemOf('code')).toContain('already have');
    model.work.form.edit('code', '8c');
    await settled();
    const codes = () => model.classes.all.map(({ values }) => values.code);
    expect([codes(), model.size, model.inbox.groups]).toEqual([['7b', '8c'], 12, []]);
    visit('#/class?role=teacher&code=7b');
    model.classes.remove();
    await settled();
    expect([codes(), model.code]).toEqual([['8c'], '8c']);
    await model.classes.openFiles([file, new File(['BL1-'], 'sheet.txt')]);
    await settled();
    expect([model.code, model.setUp.questions[0].right, model.inbox.groups.length]).toEqual([
      '7b',
      '4586',
      1,
    ]);
    expect(model.problems.join()).toContain('"sheet.txt" is not a saved class');
  });

  test('takes what a tab of the second release goes on collecting, and does not bring back what is cleared', async () => {
    const oldTab = (...seats) => {
      const handIns = seats.map((seat) => ({
        form: 'code',
        seat,
        name: '',
        parts: [{ lesson: 'due', answers: { chance: '50' } }],
      }));
      const data = [{ code: '7b', handIns, latest: [], rows: [] }];
      localStorage.setItem('baccarat-lab:class-collected', JSON.stringify({ version: 1, data }));
      dispatchEvent(new Event('storage'));
    };
    oldTab(1);
    const { model, settled } = await open(BOOKMARK);
    oldTab(1, 2);
    expect([model.size, model.saved.answersTo('due', 'chance')]).toEqual([12, ['50', '50']]);
    model.inbox.clearAnswers();
    await settled();
    expect(localStorage.getItem('baccarat-lab:class-collected')).toBeNull();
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

test('work goes out in a link, and comes back marked, though a question is reworded', async () => {
  const { model: teacher } = await open('role=teacher&code=7b&seats=3');
  for (const id of ['doubling', 'due', 'fake']) teacher.work.toggleLesson(id);
  teacher.work.moveLesson('fake', -1);
  teacher.work.toggleWithout('bets');
  expect(addQuestion(teacher, { ask: 'Wich?', options: 'Red\nBlue', right: 'Green' })).toBe(
    'right',
  );
  expect(addQuestion(teacher, { right: 'blue' })).toBeUndefined();
  expect(
    addQuestion(teacher, { kind: 'number', ask: 'How many?', right: '4,586', within: 'x' }),
  ).toBe('within');
  expect(addQuestion(teacher, { right: '46%', within: '2' })).toBe('within');
  expect(teacher.work.problem).toContain('% sign');
  expect(addQuestion(teacher, { right: '4,586', within: '±10' })).toBeUndefined();

  const { student, session } = await seated(teacher.invitation, 2);
  expect(student.lessons.map(({ lesson }) => lesson.id)).toEqual(['fake', 'due']);
  student.questions.forEach((question, index) => {
    student.answer(question, ['2', '4,590'][index]);
    expect(student.unlocked).toBe(1);
    student.lock(question);
    expect(student.unlocked).toBe(0);
    student.answer(question, '1');
  });
  student.tally.set({ banker: 5, player: 4, tie: 1 });
  student.sign('Bo');
  const sheet = seatWorkOf(session).text;
  session.leave();

  const { model } = await open('role=teacher&code=7b');
  await model.inbox.take([sheet]);
  model.work.editQuestion(model.setUp.questions[0]);
  addQuestion(model, { ask: 'Which?' });
  expect(missingFrom(model.marks.sheet)).toEqual([1, 3]);
  expect(csvOf(model)[1]).toMatchObject({
    name: 'Bo',
    hand_ins: 1,
    'teacher_q1: Which?': 'Blue',
    'teacher_q2: How many?': 4590,
    right: 2,
    cards_banker: 5,
  });
  const { paper, rows } = model.marks.sheet;
  model.marks.mark(rows[1].student, paper, [...rows[1].marks.values()][0], false);
  expect(csvOf((await open('role=teacher&code=7b')).model)[1].right).toBe(1);
});

test('each tab clears only its own, and Undo puts it back beside what has come since', async () => {
  const { model } = await open('role=teacher&code=7b');
  const parts = [
    { lesson: 'due', answers: { chance: '50' } },
    { lesson: 'cards', answers: { tally: '1,2,3' } },
  ];
  const sheet = writeSheet({ code: '7b', number: 1 }, 'S', parts);
  await model.inbox.take([new File(['Name,B,P,T\nA,4,5,1\nB,6,3,1'], 'a.csv'), sheet]);
  const names = () => model.inbox.groups.map(({ name }) => name).join('');
  model.inbox.removeRow(model.inbox.groups[1].id);
  model.inbox.clearCards();
  expect([names(), model.saved.answersTo('due', 'chance')]).toEqual(['', ['50']]);
  await model.inbox.take(['Name,B,P,T\nC,1,1,1']);
  model.undo.undo();
  model.undo.undo();
  model.inbox.clearAnswers();
  expect([names(), model.marks.sheet]).toEqual(['SABC', undefined]);
});

test('a paste during a reading waits its turn, and Cancel collects nothing', async () => {
  const { model, host } = await open('role=teacher&code=7b');
  await Promise.all(['A', 'B'].map((name) => model.inbox.take([`Name,B,P,T\n${name},4,5,1`])));
  expect(model.inbox.receipt.rows).toBe(2);
  const taken = model.inbox.take(['Name,B,P,T\nC,4,5,1']);
  await host.updateComplete;
  model.inbox.cancel();
  expect([await taken, model.inbox.receipt]).toEqual([false, 'cancelled']);
  await model.inbox.take(['Name,B,P,T\nD,4,5,1']);
  expect(model.inbox.groups.map(({ name }) => name)).toEqual(['A', 'B', 'D']);
});
