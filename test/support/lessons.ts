// Takes a lesson as a student would: with no page, and in one.

import { CHANCE } from '../../src/experiments/game.ts';
import { experimentJobs } from '../../src/experiments/jobs.ts';
import { entriesOf, predictionsOf } from '../../src/lessons/entries.ts';
import { stopsOf } from '../../src/lessons/steps.ts';
import { blanksOf, cellName } from '../../src/questions/diagram.ts';
import { cellsIn } from '../../src/questions/kinds/cells.ts';
import { optionsInOrder } from '../../src/questions/kinds.ts';
import { kernelBytes } from '../../src/simulation/kernel-bytes.ts';
import { Pool } from '../../src/simulation/pool.ts';
import { localThread, neverAborted } from './engines.ts';

/** Deals a lesson's experiment for each seed. `coups` is what its progress added up to. */
export async function experiments(lesson, seeds) {
  const spawn = () => localThread(experimentJobs);
  const pool = new Pool({ size: 1, kernel: kernelBytes(), spawn });
  const all = [];
  for (const seed of seeds) {
    let coups = 0;
    const dealt = (more) => (coups += more);
    const result = await lesson.run({ pool, seed, signal: neverAborted, dealt });
    all.push({ seed, result, coups });
  }
  pool.close();
  return all;
}

export function taskIn(lesson, id, seed = '', answers = {}) {
  return entriesOf(lesson, { seed, answers }).find(({ question }) => question.id === id).question;
}

/** The ends of what may be answered. */
export function answersTo(question) {
  if (question.kind === 'choice') return Object.keys(question.options);
  if (question.kind === 'number') return [question.min, question.max].map(String);
  return question.kind === 'sequence' ? ['B'.repeat(30), 'BP'.repeat(15)] : ['Some words.'];
}

/** Every answer to each prediction, beside the first answer to the others. */
export function answerSheets(lesson) {
  const questions = predictionsOf(lesson);
  const first = Object.fromEntries(questions.map((each) => [each.id, answersTo(each)[0]]));
  return questions.flatMap((question) =>
    answersTo(question).map((answer) => ({ ...first, [question.id]: answer })),
  );
}

/** A step once all of it is done, but for `changes`. */
export function seenAt(step, { result, seed }, changes = {}) {
  const dealt = stopsOf(step).at(-1) ?? 0;
  const dial = step.dial?.initial ?? 0;
  return { result, seed, answers: {}, theory: CHANCE, dealt, dial, solved: true, ...changes };
}

/** What a finished step says about the student's result: its own sentence, and its explanation. */
export function saidAt(step, experiment, changes) {
  const seen = seenAt(step, experiment, changes);
  const points = step.explain?.(seen) ?? [];
  return [
    step.says?.(seen) ?? '',
    ...points.flatMap(({ says, formula }) => [says, formula ?? '']),
  ].join('\n');
}

/** Answers a task rightly in the page. */
async function solve(page, task, seed) {
  const panel = page.locator('task-panel');
  if (task.kind === 'choice')
    await panel.getByRole('radio').nth(optionsInOrder(task, seed).indexOf(task.key)).check();
  if (task.kind === 'number') await panel.getByRole('textbox').fill(task.key);
  if (task.kind === 'blanks') {
    for (const [index, { slot }] of blanksOf(task.diagram).entries())
      await panel.getByRole('textbox').nth(index).fill(slot.key);
  }
  if (task.kind === 'cells') {
    // A grid may want dozens, and a real click on each would be slow.
    const names = cellsIn(task.key).map((cell) => cellName(task.grid, cell));
    await panel.evaluate(async (panel, names) => {
      for (const name of names) {
        panel.querySelector(`[aria-label="${name}"]`).click();
        await new Promise((resolve) => setTimeout(resolve));
      }
    }, names);
  }
  await panel.locator('button.primary').press('Enter');
  await panel.locator('.task-remark.right').waitFor();
}

async function predict(page, question) {
  const [answer] = answersTo(question);
  if (question.kind === 'choice')
    await page.locator(`[name="answer-${question.id}"]`).first().check();
  else await page.locator(`#answer-${question.id}`).fill(answer);
}

/**
 * Takes the open lesson from its first step to its last. `look(name)` is called as each step opens
 * ("3-start"), once its first item is dealt ("3-one") and when it is done ("3-done").
 */
export async function takeLesson(page, lesson, seed, look = undefined) {
  const answers = answerSheets(lesson)[0];
  const primary = page.locator('.lesson-work button.primary').first();
  for (const [index, step] of lesson.steps.entries()) {
    await page.locator(`.lesson-steps a:nth-child(${index + 1})[aria-current]`).waitFor();
    await page.locator('.lesson-waiting').waitFor({ state: 'detached' });
    await look?.(`${index + 1}-start`);
    for (const question of step.predict ?? []) await predict(page, question);
    if (step.predict) await primary.press('Enter');
    if (step.task) await solve(page, step.task({ seed, answers }), seed);
    for (const stop of stopsOf(step)) {
      const dealt = await page.evaluate(
        () => document.querySelector('lessons-view').model.stage.dealt,
      );
      if (dealt >= stop) continue;
      await primary.press('Enter');
      if (stop === 1) await look?.(`${index + 1}-one`);
    }
    if (step.write) {
      await page.locator('textarea').fill('My own words.');
      await primary.press('Enter');
    }
    if (step.task ?? step.deal) await look?.(`${index + 1}-done`);
    if (step !== lesson.steps.at(-1))
      await page.locator('main a.primary[href*="step="]').press('Enter');
  }
}
