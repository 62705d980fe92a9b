// One student's work, where the teacher reads it and marks it.

import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { isScorable, type Marked, type Verdict } from '../../../../src/classroom/marking.ts';
import { answerKey, type Item, type Paper } from '../../../../src/classroom/paper.ts';
import type { Student } from '../../../../src/classroom/students.ts';
import { VERDICTS } from '../../../../src/classroom/wording.ts';
import { answerInWords } from '../../../../src/questions/kinds.ts';
import { i18n } from '../../../../src/text/i18n.ts';
import { diagramOf } from '../../../course/diagram.ts';
import { smallButton } from '../../../kit/controls.ts';
import { closeButton, modal } from '../../../kit/modal.ts';
import type { ClassModel } from '../model.ts';
import { latestBox, whoseWork } from './clashes.ts';

export const TO_MARK = i18n._('For you to mark');
const SIGNS = { right: '✓', helped: '✓', wrong: '✕', waiting: '?' };

export function sign(verdict: Verdict | 'waiting'): TemplateResult {
  const meaning = verdict === 'waiting' ? TO_MARK : VERDICTS[verdict];
  return html`<span class="marks-sign ${verdict}" role="img" aria-label=${meaning}
    >${SIGNS[verdict]}</span
  >`;
}

export function seatLabel({ seat, sharer }: Student): string {
  return sharer
    ? i18n._('Seat {n}, name {sharer}', { n: seat, sharer })
    : i18n._('Seat {n}', { n: seat });
}

/** Why a question has no marks, if it never has. */
export function roleNote({ role }: Item): string | undefined {
  if (role === 'prediction') return i18n._('A prediction is never scored.');
  return role === 'retired' ? i18n._('This is no longer asked, and is not scored.') : undefined;
}

function markButtons(
  { marks }: ClassModel,
  student: Student,
  paper: Paper,
  marked: Marked,
): TemplateResult {
  const { verdict, byTeacher } = marked;
  const choice = (right: boolean, text: string): TemplateResult => {
    const pressed = !!byTeacher && (verdict === 'right') === right;
    return smallButton(
      text,
      () => marks.mark(student, paper, marked, pressed ? undefined : right),
      { pressed },
    );
  };
  return html`<div class="row no-print" role="group" aria-label=${i18n._('Your mark')}>
    ${choice(true, i18n._('Mark right'))} ${choice(false, i18n._('Mark not right'))}
    <span class="note" role="status"
      >${verdict && (byTeacher ? i18n._('Your mark') : VERDICTS[verdict])}</span
    >
  </div>`;
}

function answerBlock(
  model: ClassModel,
  student: Student,
  paper: Paper,
  marked: Marked,
): TemplateResult {
  const { item, answer, tries, key, verdict } = marked;
  const { question } = item;
  const inWords = (text?: string): string => answerInWords(question, text) ?? text ?? '';
  const others = [...(student.others.get(answerKey(paper.id, question.id)) ?? [])];
  const scorable = isScorable(item);
  const notes = [
    tries.length > 1 && i18n._('Tries: {tries}', { tries: tries.map(inWords).join(' → ') }),
    ...others.map((other) => i18n._('Also handed in: {answer}', { answer: inWords(other) })),
    scorable &&
      (verdict !== 'right' || marked.byTeacher) &&
      key &&
      i18n._('Right answer: {answer}', { answer: inWords(key) }),
    'model' in question && i18n._('Model answer: {answer}', { answer: question.model }),
    roleNote(item),
  ];
  const shown = answer === undefined ? i18n._('No answer') : inWords(answer);
  const waiting = scorable && answer !== undefined ? sign('waiting') : nothing;
  return html`<li>
    <span>${verdict ? sign(verdict) : waiting}</span>
    <div class="stack">
      <p class="note">${question.story} ${question.ask || paper.title}</p>
      ${question.shows ? diagramOf(question.shows) : nothing}
      <p class="class-words marks-answer" .textContent=${shown}></p>
      ${notes.map((note) => (note ? html`<p class="note class-words" .textContent=${note}></p>` : nothing))}
      ${scorable && (answer !== undefined || verdict) ? markButtons(model, student, paper, marked) : nothing}
    </div>
  </li>`;
}

function paperBlock(
  model: ClassModel,
  student: Student,
  paper: Paper,
  open: boolean,
): TemplateResult {
  const { marks, score } = model.saved.book.rowOf(paper, student);
  const asked = [...marks.values()].filter(
    ({ item, answer }) => item.role !== 'retired' || answer !== undefined,
  );
  const total = i18n._('{right} of {n} right at first', { right: score.right, n: score.outOf });
  return html`<details ?open=${open}>
    <summary>${paper.title} <span class="note">${score.outOf > 0 ? total : ''}</span></summary>
    <ul class="plain marks-answers">
      ${asked.map((marked) => answerBlock(model, student, paper, marked))}
    </ul>
  </details>`;
}

function strays({ saved }: ClassModel, student: Student): TemplateResult | typeof nothing {
  const all = saved.book.straysOf(student);
  if (all.length === 0) return nothing;
  return html`<details>
    <summary>${i18n._('Answers that fit no question here ({n})', { n: all.length })}</summary>
    <ul>
      ${all.map(
        ({ paper, id, answer }) =>
          html`<li>
            ${paper} · ${id}
            <p class="class-words" .textContent=${answer}></p>
          </li>`,
      )}
    </ul>
  </details>`;
}

/** `first` is the paper that is unfolded. */
export function studentsWork(model: ClassModel, student: Student, first: Paper): TemplateResult {
  const { marks, saved } = model;
  const label = seatLabel(student);
  const papers = saved.papers.filter(({ id }) => student.parts.has(id));
  const shared = saved.roll.shared.find(({ seat }) => seat === student.seat);
  const step = (by: -1 | 1, text: string): TemplateResult => {
    const neighbour = marks.neighbour(by);
    return smallButton(text, () => marks.open(neighbour ?? student), {
      unavailable: !neighbour,
      repeat: true,
    });
  };
  const work = [first, ...papers.filter((paper) => paper !== first)]
    .filter((paper) => papers.includes(paper))
    .map((paper) => paperBlock(model, student, paper, paper === first || papers.length === 1));
  const content = html`<div class="row marks-work-head">
      <h2 aria-live="polite">
        ${label} <span translate="no">${marks.namesShown ? student.name : ''}</span>
      </h2>
      ${step(-1, i18n._('Previous seat'))} ${step(1, i18n._('Next seat'))}
      ${closeButton(i18n._('Close'), { look: 'small' })}
    </div>
    <div class="stack">
      ${shared ? whoseWork(model, shared) : nothing}
      ${student.changed.size > 0 ? latestBox(model, student) : nothing}
      <div>${keyed(label, html`${work} ${strays(model, student)}`)}</div>
    </div>`;
  return modal(label, () => marks.open(undefined), content, 'marks-work');
}
