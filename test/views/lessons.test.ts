import { back, openModel, visit } from '../support/models.ts';
import { afterEach, expect, test } from 'vitest';
import { lockOf } from '../../src/classroom/restrictions.ts';
import { experimentJobs } from '../../src/experiments/jobs.ts';
import { lessonOf } from '../../src/lessons/course.ts';
import { finalAnswers, predictionsOf } from '../../src/lessons/entries.ts';
import { keyRows } from '../../src/lessons/key.ts';
import { progressOf } from '../../src/lessons/steps.ts';
import { afterMove } from '../../src/questions/task.ts';
import { LessonsModel } from '../../web/views/lessons/model.ts';
import { StageModel } from '../../web/views/lessons/stage-model.ts';

const stranger = lessonOf('stranger');
const totals = lessonOf('totals');
let last;

async function open(query) {
  last = openModel(LessonsModel, `#/lessons?${query}`, experimentJobs);
  await last.host.updateComplete;
  return last;
}

afterEach(() => {
  last.model.answers.clear(last.model.seat);
  last.model.session.leave();
  last.model.answers.clear(null);
});

/** Does the first so many steps of the first lesson, by asking for each task's answer. */
function takeTotals(model, steps = totals.steps.length) {
  for (const [index, { predict, task, deal, write }] of totals.steps.slice(0, steps).entries()) {
    const stage = new StageModel(model, totals, index);
    if (predict ?? write)
      stage.answer({ commonest: 'equal', ...(write && { corner: 'Pictures.' }) });
    if (predict ?? write) stage.lock(predict ?? [write]);
    if (task) stage.tackle(afterMove(stage.state.task, stage.work.answers, 'show'));
    while (deal && stage.nextStop) stage.dealUpTo(stage.nextStop);
  }
}

test('no link gets past a prediction, and a refused one locks nothing', async () => {
  const { model, settled } = await open('lesson=either-or&step=6');
  const { stage, lesson } = model;
  expect(stage.index).toBe(0);
  stage.answer({ either: '150' });
  expect(stage.lock(stage.step.predict)).toBe(false);
  expect([Object.keys(stage.refusals), model.workOn(lesson).locked]).toEqual([['either'], []]);
  stage.answer({ either: ' 38' });
  expect(stage.lock(stage.step.predict)).toBe(true);
  await settled();
  expect([model.stage.index, model.workOn(lesson).answers.either]).toEqual([0, '38']);
});

test('dealing goes from one item up, opens the latest, and is remembered', async () => {
  const { model, settled } = await open('lesson=totals&seed=7b');
  takeTotals(model, 1);
  visit('#/lessons?lesson=totals&seed=7b&step=2');
  await settled();
  const { stage } = model;
  const state = () => [
    stage.dealt,
    stage.seen.picked,
    stage.nextStop,
    stage.dealsSingly,
    stage.state.done,
  ];
  expect(state()).toEqual([0, undefined, 1, false, false]);
  stage.dealUpTo(1);
  stage.dealUpTo(2);
  expect(state()).toEqual([2, 1, 10, true, false]);
  stage.move(1);
  expect(stage.seen.picked).toBe(0);
  takeTotals(model);
  const reloaded = await open('lesson=totals&seed=7b&step=2');
  expect([reloaded.model.stage.dealt, reloaded.model.stage.state.done]).toEqual([100, true]);
});

test('the page of answers finishes an experiment that was left, but gives none away', async () => {
  const { model, settled } = await open('lesson=all&page=answers&seed=7b');
  const [prediction] = predictionsOf(totals);
  takeTotals(model, 5);
  await settled();
  expect(model.happened(totals, prediction)).toBeUndefined();
  takeTotals(model, 6);
  await settled();
  expect(model.happened(totals, prediction)).toMatch(/^A total of 0 came up in 14,582 of/);
  expect(finalAnswers(totals, model.workOn(totals))).toEqual({
    commonest: 'equal',
    'mark-zeros.tries': '!',
    'chance-of-zero.tries': '!',
  });
});

test('a lesson that was finished in the last release is finished, and its answers are handed in', async () => {
  const { model } = await open('lesson=totals');
  const answers = { commonest: 'nine', cells: '16', corner: 'Tens.', transfer: 'same' };
  model.write(totals, { answers, locked: ['commonest', 'cells', 'transfer'], dealt: true });
  const work = model.workOn(totals);
  expect([progressOf(totals, work), finalAnswers(totals, work)]).toEqual(['finished', answers]);
});

test('a seat has its own name and answers, whatever the seed, and sees what the key says', async () => {
  const { model, settled } = await open('lesson=totals&step=3');
  model.session.join({ code: '7b', number: 2 });
  model.answers.sign(model.seat, 'Ada');
  takeTotals(model);
  await settled();
  const { finding } = model.workOn(totals);
  visit('#/lessons?lesson=totals&seed=shared');
  expect(model.workOn(totals)).toMatchObject({ seed: '7b/2', answers: { commonest: 'equal' } });

  model.session.join({ code: '7b', number: 3 });
  back();
  await settled();
  expect([model.answers.nameOf(model.seat), model.workOn(totals).answers]).toEqual(['', {}]);
  expect([model.stage.index, location.hash.includes('7b')]).toEqual([0, false]);

  visit('#/lessons?lesson=totals&page=teacher&key-code=7b&key-seats=2');
  await settled();
  expect([model.barred, model.key.dealing.state]).toEqual(['teachers-only', 'idle']);
  model.session.leave();
  await settled();
  expect(keyRows(model.key.dealing.value)).toEqual([
    ['Seed', 'Total of 0', 'Total of 9', 'Total of 0: out of', 'Total of 9: out of'],
    ['7b/1', expect.any(Number), expect.any(Number), 100_000, 100_000],
    ['7b/2', finding.zeros, expect.any(Number), 100_000, 100_000],
  ]);
  model.answers.clear('7b/2');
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
  expect(model.key.dealing.running).toBe(false);
});

test('clearing takes only the seat’s own answers, and can be undone', async () => {
  const { model } = await open('lesson=all');
  for (const number of [1, 2]) {
    model.session.join({ code: '7b', number });
    model.write(stranger, { answers: { compare: `Seat ${number}` } });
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
  const test = lessonOf('own-test');
  expect(model.happened(test, predictionsOf(test)[0], { atLeast: 2 })).toMatch(/^Hidden/);
});

test('the billion coups are noted as they come, and pause when their screen is left', async () => {
  const { model, host } = await open('lesson=cards-remember&page=worksheet&seed=7b');
  const { lesson } = model;
  const { longRun } = lesson.steps.find((step) => step.longRun);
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
