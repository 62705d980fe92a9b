import { back, openModel, visit } from '../support/models.ts';
import { afterEach, expect, test } from 'vitest';
import { lockOf } from '../../src/classroom/restrictions.ts';
import { experimentJobs } from '../../src/experiments/jobs.ts';
import { lessonOf } from '../../src/lessons/course.ts';
import { keyRows } from '../../src/lessons/key.ts';
import { LessonsModel } from '../../web/views/lessons/model.ts';

const stranger = lessonOf('stranger');
const mystery = lessonOf('mystery');
let last;

async function open(query) {
  last = openModel(LessonsModel, `#/lessons?${query}`, experimentJobs);
  await last.host.updateComplete;
  return last;
}

afterEach(() => {
  last.model.session.leave();
  last.model.answers.clear(null);
});

function predict(model, lesson = stranger, answers = { likelier: 'same' }) {
  model.answer(lesson, answers);
  model.lock(lesson, lesson.predictions);
  model.deal(lesson);
}

test('no link gets past a prediction, and a refused one locks nothing', async () => {
  const { model, settled } = await open('lesson=win-and-lose&step=6');
  const { lesson } = model;
  expect(location.hash).toContain('step=2');
  model.answer(lesson, { ranking: 'banker-player-tie', short: '150', long: '10%' });
  expect(model.lock(lesson, lesson.predictions)).toBe(false);
  expect([Object.keys(model.refusals), model.workOn(lesson).locked]).toEqual([['short'], []]);
  model.answer(lesson, { short: '45' });
  expect(model.lock(lesson, lesson.predictions)).toBe(true);
  await settled();
  expect([model.step.stage, model.experiment.state]).toEqual(['predict', 'idle']);
});

test('the page of answers finishes an experiment that was left, and stores numbers', async () => {
  const { model, host, settled } = await open('lesson=stranger&seed=7b');
  predict(model);
  await host.updateComplete;
  expect(model.experiment.running).toBe(true);
  visit('#/lessons?lesson=all&seed=7b');
  await host.updateComplete;
  expect(model.experiment.state).toBe('idle');
  visit('#/lessons?lesson=all&page=answers&seed=7b');
  await settled();
  expect(model.happened(stranger, stranger.predictions[0])).toMatch(/^It happened in 2,\d+ of/);
  const { version, data } = JSON.parse(localStorage.getItem('baccarat-lab:answers@2'));
  expect([version, Object.keys(data.sheets[0].work[0].finding)]).toEqual([2, ['small', 'large']]);
});

test('the page of answers does not give away a call that is still to be made', async () => {
  const { model, settled } = await open('lesson=mystery&page=answers');
  predict(model, mystery, { needed: '100', size: '100' });
  await settled();
  expect(model.happened(mystery, mystery.predictions[1])).toBeUndefined();
});

test('a seat has its own name and answers, whatever the seed, and sees what the key says', async () => {
  const { model, settled } = await open('lesson=stranger&step=3');
  model.session.join({ code: '7b', number: 2 });
  model.answers.sign(model.seat, 'Ada');
  predict(model);
  await settled();
  const { finding } = model.workOn(stranger);
  visit('#/lessons?lesson=stranger&seed=shared');
  expect(model.workOn(stranger)).toMatchObject({ seed: '7b/2', answers: { likelier: 'same' } });

  model.session.join({ code: '7b', number: 3 });
  back();
  await settled();
  expect([model.answers.nameOf(model.seat), model.workOn(stranger).answers]).toEqual(['', {}]);
  expect([model.seen(stranger), location.hash.includes('7b')]).toEqual([undefined, false]);

  visit('#/lessons?lesson=stranger&page=teacher&key-code=7b&key-seats=2');
  await settled();
  expect([model.barred, model.key.dealing.state]).toEqual(['teachers-only', 'idle']);
  model.session.leave();
  await settled();
  expect(keyRows(model.key.dealing.value)).toEqual([
    [
      'Seed',
      '60% or more in 10',
      '60% or more in 100',
      '60% or more in 10: out of',
      '60% or more in 100: out of',
    ],
    ['7b/1', expect.any(Number), expect.any(Number), 10_000, 10_000],
    ['7b/2', finding.small, finding.large, 10_000, 10_000],
  ]);
});

test('a key is whole or absent, and is not dealt once its page is left', async () => {
  const { model, host, settled } = await open(
    'lesson=stranger&page=teacher&key-code=7b&key-seats=500',
  );
  model.key.dealing.pause();
  await settled();
  expect([model.key.dealing.state, model.key.dealing.value]).toEqual(['paused', undefined]);
  model.key.dealing.resume();
  host.leave();
  host.requestUpdate();
  await host.updateComplete;
  expect(model.key.dealing.running).toBe(false);
  host.enter();
  visit('#/lessons?lesson=stranger&page=worksheet&key-code=7b&key-seats=500');
  await host.updateComplete;
  expect(model.key.dealing.state).toBe('idle');
});

test('clearing takes only the seat’s own answers, and can be undone', async () => {
  const { model } = await open('lesson=all');
  for (const number of [1, 2]) {
    model.session.join({ code: '7b', number });
    model.answer(stranger, { compare: `Seat ${number}` });
  }
  model.clear();
  const written = () =>
    ['7b/1', '7b/2'].map((seat) => model.answers.workOn(seat, 'stranger').answers.compare);
  expect(written()).toEqual(['Seat 1', undefined]);
  model.undo.undo();
  expect(written()).toEqual(['Seat 1', 'Seat 2']);
});

test('a class can hide exact values, set work and leave out bets', async () => {
  const { model, settled } = await open('lesson=doubling');
  visit(
    `#/lessons?lesson=doubling&class=7b&class-lessons=due,doubling,totals&without=bets&hide=${lockOf('heron')}`,
  );
  model.session.follow();
  await settled();
  expect(model.barred).toBe('left-out');
  expect(model.workSet.map(({ id }) => id)).toEqual(['due', 'totals']);
  expect(model.offered.filter(({ aboutBets }) => aboutBets)).toEqual([]);
  visit('#/lessons?lesson=peeking&page=worksheet');
  expect(model.barred).toBe('hidden');
  const intervals = lessonOf('ninety-five');
  expect(model.waits(intervals.scenes[1])).toBe(true);
  expect(model.happened(intervals, intervals.predictions[0], { missed: 2 })).toMatch(/^Hidden/);
});

test('the billion coups are noted as they come, and pause when their screen is left', async () => {
  const { model, host } = await open('lesson=cards-remember&page=worksheet&seed=7b');
  const { lesson } = model;
  const { longRun } = lesson.scenes.at(-1);
  // It deals one turn and then waits, so that the test cannot race it.
  const oneTurn = (_, note) => (
    note({ 'long-run': '20000000 0 0 0 0 0 0' }),
    new Promise(() => {})
  );
  model.startLongRun(lesson, { ...longRun, begin: () => oneTurn });
  expect(longRun.dealtIn(model.workOn(lesson).answers)).toBe(2e7);
  visit('#/lessons?lesson=cards-remember&seed=7b');
  await host.updateComplete;
  expect(model.longRun.state).toBe('paused');
  visit('#/lessons?lesson=cards-remember&seed=other');
  await host.updateComplete;
  expect(model.longRun.state).toBe('idle');
});
