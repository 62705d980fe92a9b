import { openModel, visit } from '../support/models.ts';
import { expect, test, vi } from 'vitest';
import { experimentJobs } from '../../src/experiments/jobs.ts';
import { afterMove } from '../../src/questions/task.ts';
import { seatWorkOf } from '../../web/course/seat-work.ts';
import { LessonsModel } from '../../web/views/lessons/model.ts';
import { PracticeModel } from '../../web/views/lessons/practice-model.ts';
import { TestModel } from '../../web/views/lessons/test-model.ts';

async function open(query, seat) {
  const opened = openModel(LessonsModel, `#/lessons?${query}`, experimentJobs);
  if (seat) opened.model.session.join({ code: '7b', number: seat });
  await opened.settled();
  return opened;
}

const check = (practice, answer) =>
  practice.save(afterMove(practice.problem, practice.answers, { answer }));

test('practice survives a reload, and only what was checked is handed in', async () => {
  const { model } = await open('lesson=totals&page=practice', 3);
  const practice = new PracticeModel(model, 'totals', 1);
  practice.save({ bag: '0,' });
  expect(seatWorkOf(model.session).parts).toEqual([]);
  check(practice, '0.999');
  const again = new PracticeModel((await open('lesson=totals&page=practice')).model, 'totals', 1);
  expect([again.answers.bag, again.lastTry, again.problem.story]).toEqual([
    '0,',
    '0.999',
    practice.problem.story,
  ]);
  expect(seatWorkOf(model.session).parts).toEqual([
    { lesson: 'practice-1-totals', seed: '7b/3', answers: { 'bag.tries': '0.999' } },
  ]);
});

test('Try it waits for an answer, goes on from its first plays, and starts again with new numbers', async () => {
  const { model } = await open('lesson=due&page=practice&seed=a');
  const practice = new PracticeModel(model, 'due', 2);
  practice.playUpTo(10);
  practice.another();
  expect([practice.plays, practice.problem.id]).toEqual([0, 'both']);
  check(practice, practice.problem.key);
  practice.playUpTo(10);
  const [few] = practice.played;
  practice.playUpTo(10_000);
  expect(practice.played[0].path.slice(0, 10)).toEqual(few.path);
  expect(practice.played[0].path.at(-1)).toEqual({
    x: 10_000,
    y: expect.closeTo(Number(practice.problem.key), 1),
  });
  practice.another();
  expect([practice.plays, practice.standing, practice.standings[1]]).toEqual([0, 'open', 'first']);
});

test('writing must say something, and is then kept', async () => {
  const practice = new PracticeModel((await open('lesson=due&page=practice')).model, 'due', 7);
  practice.lockWriting();
  expect([practice.refusal, practice.standing]).toEqual(['Write an answer.', 'open']);
  practice.save({ words: ' No. ' });
  practice.lockWriting();
  expect([practice.work.answers.words, practice.standing]).toEqual(['No.', 'shown']);
});

test('a test gives no marks until it is handed in, and cannot be changed once it is finished', async () => {
  const { model } = await open('page=test&seed=a-friend', 3);
  const sitting = new TestModel(model, ['totals']);
  const [first, , third] = sitting.problems;
  sitting.write(first, first.key);
  sitting.write(third, 'a half');
  expect([sitting.work.seed, sitting.missing, sitting.refusalOf(sitting.problems[1])]).toEqual([
    '7b/3',
    [2, 3, 4, 5],
    undefined,
  ]);
  expect(sitting.refusalOf(third)).toMatch(/not a number/);
  seatWorkOf(model.session).noteHandedIn();
  expect(sitting.isRight(first)).toBeUndefined();
  sitting.finish();
  sitting.write(third, third.key);
  expect(sitting.isRight(first)).toBeUndefined();
  seatWorkOf(model.session).noteHandedIn();
  expect([sitting.isRight(first), sitting.score]).toEqual([true, { part: 1, whole: 5 }]);
  // The class has since been set other lessons than this test's.
  expect(seatWorkOf(model.session).parts.map(({ lesson }) => lesson)).toEqual(['test-1-1']);
});

test('on a course page, finishing a test hands it in', async () => {
  const { model } = await open('page=test', 3);
  vi.spyOn(model.session, 'way', 'get').mockReturnValue('course');
  const sitting = new TestModel(model, ['totals']);
  expect(sitting.marked).toBe(false);
  sitting.finish();
  expect(sitting.marked).toBe(true);
});

test('a printed test keeps its version, which no link from it carries and no seat can open', async () => {
  const { model, settled } = await open(
    'page=printed-test&test-on=due,totals&version=secret&print=keys',
  );
  expect(model.tested.map(({ id }) => id)).toEqual(['totals', 'due']);
  expect(model.linkTo(undefined, { page: 'test' })).not.toMatch(/secret|keys/);
  const stored = Array.from({ length: localStorage.length }, (_, at) =>
    localStorage.getItem(localStorage.key(at)),
  );
  expect(stored.join()).toContain(model.ownEdition);
  model.session.join({ code: '7b', number: 3 });
  visit('#/lessons?page=printed-test&test-on=due');
  await settled();
  expect([model.barred, model.tested.length]).toEqual(['teachers-only', 12]);
});
