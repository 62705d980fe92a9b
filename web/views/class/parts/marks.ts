// The markbook: what the class found hard, and every student's marks.

import './marks.css';
import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import {
  type Column,
  commonestMistake,
  hardest,
  type MarkRow,
  type MarkSheet,
} from '../../../../src/classroom/markbook.ts';
import { isScorable, type Marked } from '../../../../src/classroom/marking.ts';
import { VERDICTS } from '../../../../src/classroom/wording.ts';
import { answerInWords } from '../../../../src/questions/kinds.ts';
import { i18n } from '../../../../src/text/i18n.ts';
import { percent } from '../../../../src/text/numbers.ts';
import { paragraph } from '../../../../src/text/punctuation.ts';
import { button, checkBox, smallButton } from '../../../kit/controls.ts';
import type { ClassModel } from '../model.ts';
import { sheetHead } from './answers.ts';
import { roleNote, seatLabel, sign, studentsWork, TO_MARK } from './students-work.ts';

const HARDEST_SHOWN = 3;
/** More scroll in a box of their own, under their headings. */
const MOST_ROWS_IN_PAGE = 40;
const SHOWN_OF_AN_ANSWER = 14;

function mistakeText(column: Column): string {
  const mistake = commonestMistake(column);
  if (!mistake) return '';
  const { students: n, answer, reply } = mistake;
  return paragraph(
    answer === undefined
      ? i18n._('{n, plural, one {# student} other {# students}} made the same mistake.', { n })
      : i18n._(
          'Commonest mistake: “{answer}”, from {n, plural, one {# student} other {# students}}.',
          { answer, n },
        ),
    reply,
  );
}

function howItWent(column: Column): TemplateResult {
  const { number, title, right, marked: n, item } = column;
  const score = html`<div class="marks-share">
    <span class="marks-bar"><span .style=${`inline-size: ${(100 * right) / n}%`}></span></span>
    <span>${i18n._('{right} of {n} right at first', { right, n })}</span>
  </div>`;
  return html`<li>
    <b class="marks-number">${number}</b>
    <div>
      <p>${title}</p>
      ${n > 0 ? score : nothing}
      <p class="note">${roleNote(item) ?? mistakeText(column)}</p>
    </div>
  </li>`;
}

function difficulties(sheet: MarkSheet): TemplateResult {
  const hard = hardest(sheet).slice(0, HARDEST_SHOWN);
  const anyMarked = sheet.columns.some(({ marked }) => marked > 0);
  const none = anyMarked
    ? i18n._('Every marked answer was right at first.')
    : i18n._('Nothing here has a mark yet.');
  return html`<section class="panel stack">
    <h2>${i18n._('What did the class find hard?')}</h2>
    ${
      hard.length > 0
        ? html`<ul class="plain stack marks-questions">
            ${hard.map(howItWent)}
          </ul>`
        : html`<p>${none}</p>`
    }
    <details>
      <summary>${i18n._('All the questions')}</summary>
      <ul class="plain stack marks-questions">
        ${sheet.columns.map(howItWent)}
      </ul>
    </details>
  </section>`;
}

function cell(mark?: Marked): TemplateResult {
  if (mark?.verdict) return html`<td>${sign(mark.verdict)}</td>`;
  if (mark?.answer === undefined) return html`<td></td>`;
  if (isScorable(mark.item)) return html`<td>${sign('waiting')}</td>`;
  const words = answerInWords(mark.item.question, mark.answer) ?? '';
  const short =
    words.length > SHOWN_OF_AN_ANSWER ? `${words.slice(0, SHOWN_OF_AN_ANSWER - 1)}…` : words;
  return html`<td class="marks-said" title=${words}>${short}</td>`;
}

function studentRow(
  { marks: model }: ClassModel,
  columns: readonly Column[],
  row: MarkRow,
): TemplateResult {
  const { student, marks, score } = row;
  const label = seatLabel(student);
  const open = smallButton(label, () => model.open(student), { look: 'quiet' });
  return html`<tr>
    <th scope="row">
      ${student.handIns > 0 ? open : html`<span class="marks-absent">${label}</span>`}
    </th>
    ${model.namesShown ? html`<td class="text" translate="no">${student.name}</td>` : nothing}
    <td class="marks-score">
      ${score.outOf > 0 ? i18n._('{part} of {whole}', { part: score.right, whole: score.outOf }) : ''}
    </td>
    ${columns.map(({ id }) => cell(marks.get(id)))}
  </tr>`;
}

function grid(model: ClassModel, { columns, rows }: MarkSheet): TemplateResult {
  const label = i18n._('Marks, by seat and question');
  const heading = ({ number, title, item, right, marked }: Column): TemplateResult =>
    html`<th scope="col" title=${title}>
      <b>${number}</b><span class="visually-hidden">${title}</span><br />
      ${marked > 0 ? percent(right / marked, 0) : item.role === 'prediction' ? i18n._('Prediction') : '–'}
    </th>`;
  const meanings = { ...VERDICTS, waiting: TO_MARK };
  return html`<p class="row note marks-legend">
      ${(['right', 'helped', 'wrong', 'waiting'] as const).map(
        (each) =>
          html`<span><span aria-hidden="true">${sign(each)}</span> ${meanings[each]}</span>`,
      )}
      <span>${i18n._('Choose a seat to read and mark its work.')}</span>
    </p>
    <div
      class="scroller marks-grid ${rows.length > MOST_ROWS_IN_PAGE ? 'long' : ''}"
      role="group"
      aria-label=${label}
      tabindex="0"
    >
      <table class="data" aria-label=${label}>
        <thead>
          <tr>
            <th scope="col">${i18n._('Seat')}</th>
            ${model.marks.namesShown ? html`<th scope="col" class="text">${i18n._('Name')}</th>` : nothing}
            <th scope="col">${VERDICTS.right}</th>
            ${columns.map(heading)}
          </tr>
        </thead>
        <tbody>
          ${rows.map((row) => studentRow(model, columns, row))}
        </tbody>
      </table>
    </div>`;
}

export function marksTab(model: ClassModel): TemplateResult {
  const { marks, tabs } = model;
  const { sheet, namesShown, student } = marks;
  if (!sheet)
    return html`<section class="stack prose">
      <h2>${i18n._('What did the class find hard?')}</h2>
      <p>
        ${i18n._('Once work is handed in, it is marked here against each seat’s own numbers. You mark the writing, and can change any mark.')}
      </p>
      <div>${button(i18n._('Collect the work'), () => tabs.go('answers'))}</div>
    </section>`;
  const names = checkBox(i18n._('Show names'), namesShown, () => marks.showNames(!namesShown));
  return html`<div class="marks-page">
      <div class="stack">${sheetHead(model, sheet, names)}</div>
      ${guard([sheet], () => difficulties(sheet))}
      <div class="stack">${guard([sheet, namesShown], () => grid(model, sheet))}</div>
    </div>
    ${student ? studentsWork(model, student, sheet.paper) : nothing}`;
}
