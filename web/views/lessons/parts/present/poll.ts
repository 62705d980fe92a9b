// A prediction at the front of the room: the show of hands, and the class's chart.

import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { live } from 'lit/directives/live.js';
import { ALL } from '../../../../../src/classroom/hands.ts';
import type { Prediction } from '../../../../../src/lessons/lesson.ts';
import { optionsInOrder } from '../../../../../src/questions/kinds.ts';
import type { Question } from '../../../../../src/questions/question.ts';
import { i18n } from '../../../../../src/text/i18n.ts';
import { count } from '../../../../../src/text/numbers.ts';
import { answersChart } from '../../../../course/answer-charts.ts';
import { questionField } from '../../../../course/question-field.ts';
import { storyOf } from '../../../../course/task-panel.ts';
import { chart } from '../../../../kit/charts/lab-chart.ts';
import { type Plot, plotsOf } from '../../../../kit/charts/plot.ts';
import { checkBox } from '../../../../kit/controls.ts';
import type { PresentModel } from '../../present-model.ts';
import type { StageModel } from '../../stage-model.ts';

/** Room for an answer from every seat of the largest class. */
const LONGEST_TYPING = 4000;

const HEADROOM = 1.2;

/** A prediction on a stage. */
export interface Polling {
  present: PresentModel;
  stage: StageModel;
  prediction: Prediction;
}

export const answersOf = ({ present, stage, prediction }: Polling): string[] =>
  present.hands.handsFor(stage.lesson.id, prediction).answers;

const saidBy = (n: number): string =>
  i18n._('What we predicted ({n, plural, one {# answer} other {# answers}})', { n });

/** Enter goes on to the next box, and out of the last, so that the keys turn the slides again. */
function toNextBox({ key, target }: KeyboardEvent & { target: HTMLInputElement }): void {
  if (key !== 'Enter') return;
  const boxes = [...document.querySelectorAll<HTMLInputElement>('.front-box')];
  const next = boxes.at(boxes.indexOf(target) + 1);
  if (next) next.select();
  (next ?? target.closest<HTMLElement>('[tabindex]'))?.focus();
}

function box({ present, stage, prediction }: Polling, name: string, label: string): TemplateResult {
  const { hands } = present;
  const lesson = stage.lesson.id;
  return html`<input
    class="front-box"
    type="text"
    autocomplete="off"
    maxlength=${LONGEST_TYPING}
    inputmode=${name === ALL ? 'text' : 'numeric'}
    aria-label=${label}
    aria-describedby="front-problem"
    aria-invalid=${hands.handsFor(lesson, prediction).problem?.box === name}
    .value=${live(hands.pollOn(lesson, prediction).boxes[name] ?? '')}
    @input=${({ target }: { target: HTMLInputElement }) => hands.type(lesson, prediction, target.value, name)}
    @keydown=${toNextBox}
  />`;
}

/** Each option is its own bar, so that the back row needs no legend. */
function bars(
  polling: Polling,
  question: Question<'choice'>,
  { truth, typing = false }: { truth?: string; typing?: boolean },
): TemplateResult {
  const answers = answersOf(polling);
  const handsFor = (key: string): number => answers.filter((each) => each === key).length;
  const keys = optionsInOrder(question, polling.stage.work.seed);
  const most = Math.max(1, ...keys.map(handsFor));
  const bar = (key: string): TemplateResult => {
    const option = question.options[key];
    const tick = html`<span
      role="img"
      aria-label=${i18n._('The truth: {answer}', { answer: option })}
      >✓</span
    >`;
    return html`<li
      class=${key === truth ? 'true' : ''}
      .style=${`--share: ${handsFor(key) / most}`}
    >
      <span>${key === truth ? tick : nothing} ${option}</span>
      ${typing ? box(polling, key, i18n._('Hands for “{option}”', { option })) : html`<b>${count(handsFor(key))}</b>`}
    </li>`;
  };
  return html`<ul class="front-bars plain">
    ${keys.map(bar)}
  </ul>`;
}

/** `truth` is given only once the result is on show. */
export function classChart(polling: Polling, truth?: string): unknown {
  const { stage, prediction } = polling;
  const answers = answersOf(polling);
  const title = saidBy(answers.length);
  if (prediction.kind === 'choice')
    return html`<figure class="panel front-poll">
      <figcaption>${title}</figcaption>
      ${bars(polling, prediction, { truth })}
    </figure>`;
  return guard([prediction, answers.join(), truth], () => {
    const spec = answersChart(stage.lesson.id, prediction, answers, truth);
    if (!spec) return nothing;
    // The title says what is counted, and the truth's label needs room above the dots.
    const plot = (): Plot[] =>
      plotsOf(spec).map(({ y, ...rest }) => ({
        ...rest,
        y: { ...y, title: undefined, max: HEADROOM * (y.max ?? 1) },
      }));
    return chart({ ...spec, title, subtitle: undefined, plot }, { level: 3 });
  });
}

function answering(polling: Polling, typing: boolean): unknown {
  const { present, stage, prediction } = polling;
  const ask = html`<p class="front-ask">${prediction.ask}</p>`;
  if (prediction.kind === 'sequence')
    return questionField(prediction, {
      text: present.hands.pollOn(stage.lesson.id, prediction).boxes[ALL] ?? '',
      write: (text) => present.hands.type(stage.lesson.id, prediction, text),
    });
  if (prediction.kind === 'choice') {
    const how = html`<p class="note">${i18n._('Type how many hands are up for each answer.')}</p>`;
    return [ask, bars(polling, prediction, { typing }), typing ? how : nothing];
  }
  if (prediction.kind !== 'number' || !typing) return ask;
  return html`${ask}
    <div class="front-numbers">
      ${box(polling, ALL, i18n._('The class’s answers'))} ${prediction.unit}
    </div>
    <p class="note">
      ${i18n._('Type the answers with spaces between them. For eight answers of 5, type 5x8.')}
    </p>`;
}

export function polling(polling: Polling): TemplateResult {
  const { present, stage, prediction } = polling;
  const { hands } = present;
  const lesson = stage.lesson.id;
  const { collected } = hands.pollOn(lesson, prediction);
  const n = hands.collectedFor(lesson, prediction).length;
  const use = checkBox(
    i18n._('Use the {n, plural, one {# answer} other {# answers}} that I collected', { n }),
    collected,
    () => hands.useCollected(lesson, prediction, !collected),
  );
  const unkept = hands.refused
    ? i18n._('This browser will not keep these through a reload.')
    : undefined;
  return html`${storyOf(prediction)} ${answering(polling, !collected)}
    ${n > 0 || collected ? use : nothing}
    <p id="front-problem" class="refusal" role="status">
      ${hands.handsFor(lesson, prediction).problem?.reason ?? unkept}
    </p>`;
}
