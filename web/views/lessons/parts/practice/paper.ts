// What worksheets and printed tests share: copies, questions with room to work, and keys.

import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { numbersFrom } from '../../../../../src/practice/picker.ts';
import type { Problem } from '../../../../../src/practice/problem.ts';
import { MINUTES_FOR_A_QUESTION, type TestPlace } from '../../../../../src/practice/test.ts';
import { answerInWords } from '../../../../../src/questions/kinds.ts';
import { i18n } from '../../../../../src/text/i18n.ts';
import { count } from '../../../../../src/text/numbers.ts';
import { fromTo } from '../../../../../src/text/ranges.ts';
import { paperSpace } from '../../../../course/question-field.ts';
import { solvedDiagram, storyOf } from '../../../../course/task-panel.ts';
import { working } from '../../../../course/working.ts';
import { menuField } from '../../../../kit/controls.ts';
import { field, segmentsField } from '../../../../kit/fields.ts';
import type { LessonsModel } from '../../model.ts';
import { SEATS_IN_A_BATCH } from '../../settings.ts';
import { printTools } from '../prose.ts';

/** One student's paper. It has no seat where the whole class gets the same one. */
export interface Copy {
  seat?: number;
  seed: string;
  problems: readonly Problem[];
}

export interface Printable {
  title: string;
  /** With the seat, it makes the numbers. */
  edition: string;
  /** Whatever else shapes it, so that it is made again only when something changes. */
  inputs: readonly unknown[];
  problemsFor(seed: string): Problem[];
  /** What stands above the problems. */
  opening(seed: string): unknown;
  /** What stands above a key's answers. */
  keyNote?: string;
  fields?: unknown;
}

export function lengthOf({ length: n }: readonly TestPlace[]): string {
  return i18n._('There are {n} questions. They take about {minutes} minutes.', {
    n,
    minutes: n * MINUTES_FOR_A_QUESTION,
  });
}

/** The right answer, with its working. */
export function keyOf(problem: Problem): TemplateResult {
  if (problem.kind === 'text')
    return html`<p><strong>${i18n._('A model answer')}</strong></p>
      <p>${problem.model}</p>`;
  const text = answerInWords(problem, problem.key) ?? '';
  const answer = html`<p>
    <strong>${i18n._('{label}: {text}', { label: i18n._('Answer'), text })}</strong>
  </p>`;
  return html`${solvedDiagram(problem) ?? answer} ${working(problem.working)}`;
}

function question(problem: Problem, seed: string): TemplateResult {
  return html`<li class="paper-question ${problem.kind}">
    ${storyOf(problem)}
    <p class="question-ask">${problem.ask}</p>
    <div class="paper-answer">${paperSpace(problem, seed)}</div>
  </li>`;
}

function sheet(title: string, { seat }: Copy, byline: unknown, body: unknown): TemplateResult {
  return html`<article class="lesson-sheet paper">
    <header>
      <h2>${title}</h2>
      <b>${seat === undefined ? nothing : i18n._('Seat {seat}', { seat })}</b>
    </header>
    ${byline} ${body}
  </article>`;
}

function questionSheet(printable: Printable, copy: Copy): TemplateResult {
  const blanks = [i18n._('Name'), i18n._('Date')].map(
    (name) => html`<span>${name} <span class="paper-blank"></span></span>`,
  );
  const body = html`${printable.opening(copy.seed)}
    <ol class="paper-questions">
      ${copy.problems.map((problem) => question(problem, copy.seed))}
    </ol>`;
  const byline = html`<p class="lesson-byline">${blanks}</p>`;
  return sheet(
    printable.title,
    copy,
    byline,
    html`${body}
      <div class="paper-back"></div>`,
  );
}

function keySheet({ title, keyNote }: Printable, copy: Copy): TemplateResult {
  const body = html`<ol class="paper-keys">
    ${copy.problems.map((problem) => html`<li>${keyOf(problem)}</li>`)}
  </ol>`;
  const note = keyNote ? html`<p class="note">${keyNote}</p>` : nothing;
  return sheet(i18n._('Key: {title}', { title }), copy, note, body);
}

function batchesOf({ values, key }: LessonsModel): number[][] {
  const seats = values.keySeats ?? key.usualSeats;
  return numbersFrom(0, Math.ceil(seats / SEATS_IN_A_BATCH) - 1).map((batch) =>
    numbersFrom(batch * SEATS_IN_A_BATCH + 1, Math.min(seats, (batch + 1) * SEATS_IN_A_BATCH)),
  );
}

/** From 1. The class may have become smaller since it was chosen. */
const batchOn = (model: LessonsModel): number =>
  Math.min(model.values.batch, batchesOf(model).length);

function batchMenu(model: LessonsModel): unknown {
  const batches = batchesOf(model);
  if (model.values.copies === 'one' || batches.length === 1) return nothing;
  return menuField('paper-batch', i18n._('Seats to print now'), {
    choices: batches.map((seats, index) => ({
      text: String(index + 1),
      label: fromTo(count(seats[0]), count(seats[seats.length - 1])),
    })),
    chosen: String(batchOn(model)),
    choose: (text) => model.settings.set({ batch: Number(text) }),
  });
}

function choices(model: LessonsModel, more: unknown): TemplateResult {
  const { settings, values, key } = model;
  return html`<div class="stack paper-choices no-print">
    <div class="row">
      ${segmentsField(settings, 'copies')}
      ${values.copies === 'each-seat' ? field(settings, 'keySeats', { placeholder: count(key.usualSeats) }) : nothing}
      ${batchMenu(model)} ${segmentsField(settings, 'print')}
    </div>
    ${values.copies === 'each-seat' ? field(settings, 'blankPage') : nothing} ${more}
  </div>`;
}

/** A student with a seat gets that seat's copy, and never a key. */
export function printedPages(model: LessonsModel, printable: Printable): TemplateResult {
  const { values, session } = model;
  const own = session.seat?.number;
  const everySeat = batchesOf(model)[batchOn(model) - 1];
  const seats = own === undefined && values.copies === 'each-seat' ? everySeat : [own];
  const wanted = own === undefined ? values.print : 'questions';
  const pages = (): TemplateResult[] => {
    const copies = seats.map((seat): Copy => {
      const seed = `${printable.edition}/${seat ?? 0}`;
      return { seat, seed, problems: printable.problemsFor(seed) };
    });
    return [
      ...(wanted === 'keys' ? [] : copies.map((copy) => questionSheet(printable, copy))),
      ...(wanted === 'questions' ? [] : copies.map((copy) => keySheet(printable, copy))),
    ];
  };
  return html`${own === undefined ? choices(model, printable.fields) : nothing} ${printTools('')}
    <div class="papers ${seats.length > 1 && values.blankPage ? 'with-blank-pages' : ''}">
      ${guard([seats.length, seats[0], wanted, printable.edition, ...printable.inputs], pages)}
    </div>`;
}
