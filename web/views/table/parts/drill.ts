// "You be the caller": the student makes every call of a coup, and is corrected.

import { html, nothing, type TemplateResult } from 'lit';
import { OUTCOME_NAMES } from '../../../../src/rules/coup.ts';
import type { HandSide } from '../../../../src/table/calls.ts';
import {
  answerName,
  markInWords,
  questionInWords,
  TOPIC_NAMES,
} from '../../../../src/table/drill-wording.ts';
import { type Drill, TOPICS } from '../../../../src/table/drill.ts';
import { handsAt } from '../../../../src/table/steps.ts';
import { i18n } from '../../../../src/text/i18n.ts';
import { count } from '../../../../src/text/numbers.ts';
import { drawingTable } from '../../../kit/cards/drawing-table.ts';
import { playingCard } from '../../../kit/cards/playing-card.ts';
import { button, primaryButton, smallButton } from '../../../kit/controls.ts';
import { dataTable } from '../../../kit/data-table.ts';
import type { TableModel } from '../model.ts';

/** Not the kit's hands, which would give their totals away. */
function hands({ coup, questions, progress }: Drill): TemplateResult {
  const { cards } = questions[Math.min(progress.at, questions.length - 1)];
  const shown = handsAt(coup, { out: cards, up: cards });
  const hand = (side: HandSide): TemplateResult =>
    html`<div class="hand ${side}">
      <p class="coloured">${OUTCOME_NAMES[side]}</p>
      <div class="hand-cards">${shown[side].map(playingCard)}</div>
    </div>`;
  return html`<div class="drill-hands">${hand('player')} ${hand('banker')}</div>`;
}

function asking(model: TableModel): TemplateResult {
  const { drill } = model.practice;
  const question = drill.questions.at(drill.progress.at);
  const prompt = question ? questionInWords(question) : i18n._('That is the coup.');
  const mark = markInWords(drill);
  const onKey = (event: KeyboardEvent): void => {
    if (/^\d$/.test(event.key)) model.practice.answer(Number(event.key));
  };
  return html`<h2 id="drill-prompt">${prompt}</h2>
    <div class="row drill-choices" role="group" aria-labelledby="drill-prompt" @keydown=${onKey}>
      ${
        question?.choices.map((choice) =>
          button(answerName(choice), () => model.practice.answer(choice)),
        ) ?? primaryButton(i18n._('Call another'), () => model.practice.nextRound())
      }
    </div>
    <div class="drill-feedback" role="status">
      ${
        mark
          ? html`<p class="notice ${drill.marked?.right ? 'right' : 'error'}">
                <strong>${mark.verdict}</strong> ${mark.reason}
              </p>
              <span class="visually-hidden">${prompt}</span>`
          : nothing
      }
    </div>`;
}

export function drillTab(model: TableModel): TemplateResult {
  const { drill } = model.practice;
  const { score } = drill.progress;
  const rows = TOPICS.map((topic) => [
    TOPIC_NAMES[topic],
    count(score[topic].right),
    count(score[topic].asked),
  ]);
  const head = [i18n._('Your score'), i18n._('Right first time'), i18n._('Asked')];
  return html`<div class="columns">
    <div class="stack">
      ${hands(drill)} ${asking(model)} ${dataTable(head[0], { head, rows })}
      <div class="row">
        ${smallButton(i18n._('Clear the score'), () => model.practice.clearScore())}
        <span class="note">${i18n._('These are not the table’s cards.')}</span>
      </div>
    </div>
    <details open>
      <summary>${i18n._('The drawing table (close it to call from memory)')}</summary>
      ${drawingTable(drill.game.drawing, { lit: [drill.marked?.question.cell] })}
    </details>
  </div>`;
}
