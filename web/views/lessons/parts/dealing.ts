// The controls of a step's experiment: dealing, looking at one item, the dial and the long run.

import { html, nothing, type TemplateResult } from 'lit';
import type { Deal, Dial, LongRun, Seen } from '../../../../src/lessons/lesson.ts';
import { i18n } from '../../../../src/text/i18n.ts';
import { count } from '../../../../src/text/numbers.ts';
import { boxAround, keepFocus } from '../../../course/keep-focus.ts';
import { button, primaryButton, slider, smallButton } from '../../../kit/controls.ts';
import { segments } from '../../../kit/fields.ts';
import type { Job } from '../../../kit/job.ts';
import { runControls } from '../../../kit/run-controls.ts';
import type { StageModel } from '../stage-model.ts';
import { beads, hands } from './figure.ts';

/** A dial with more places than this is a slider. */
const MOST_SEGMENTS = 4;

export function openItem(
  stage: StageModel,
  deal: Deal<unknown>,
  seen: Seen<unknown>,
): TemplateResult {
  const { picked, dealt } = seen;
  const opened = picked === undefined ? undefined : deal.open(seen, picked);
  const place =
    picked === undefined
      ? i18n._('Tap the picture to look at one, or use the arrows.')
      : i18n._('Number {part} of {whole}', { part: count(picked + 1), whole: count(dealt) });
  const arrows = html`<span class="row no-print" data-free data-repeat>
    ${smallButton('←', () => stage.move(-1), { label: i18n._('The one before') })}
    ${smallButton('→', () => stage.move(1), { label: i18n._('The one after') })}
  </span>`;
  return html`<div class="lesson-opened panel">
    <div class="lesson-item-place">
      <p class="note">${place}</p>
      ${dealt > 1 ? arrows : nothing}
    </div>
    ${opened?.cards ? hands(opened.cards) : nothing}
    ${opened?.results ? beads({ results: opened.results, lit: opened.lit }) : nothing}
    <p aria-hidden="true">${opened?.text}</p>
  </div>`;
}

export function dealing(
  stage: StageModel,
  deal: Deal<unknown>,
  seen: Seen<unknown>,
): TemplateResult {
  const { dealt, nextStop, opens } = stage;
  const upTo = (items: number) => (event: Event) => {
    stage.dealUpTo(items);
    keepFocus(boxAround(event));
  };
  const goOn = (stop: number): TemplateResult =>
    primaryButton(
      dealt === 0 ? deal.first : i18n._('Go on to {many}', { many: deal.counted(stop) }),
      upTo(stop),
    );
  const soFar = dealt > 0 ? i18n._('Dealt: {many}', { many: deal.counted(dealt) }) : '';
  const spoken = opens && seen.picked !== undefined ? deal.open(seen, seen.picked).text : '';
  return html`<div class="stack" tabindex="-1">
    <div class="row">
      ${nextStop === undefined ? nothing : goOn(nextStop)}
      ${stage.dealsSingly ? button(i18n._('One more'), upTo(dealt + 1), { repeat: true }) : nothing}
      <p role="status" class="note">${soFar} <span class="visually-hidden">${spoken}</span></p>
    </div>
    ${opens ? openItem(stage, deal, seen) : nothing}
  </div>`;
}

export function dialControl(stage: StageModel, dial: Dial, value: number): TemplateResult {
  const { label, values } = dial;
  if (values.length <= MOST_SEGMENTS) {
    const choices = values.map((each) => ({ text: String(each), label: dial.inWords(each) }));
    return segments(label, choices, String(value), (text) => stage.turnDial(Number(text)));
  }
  const inWords = dial.inWords(value);
  return html`<div class="field lesson-dial">
    <div class="spread">
      <label for="lesson-dial">${label}</label><b aria-hidden="true">${inWords}</b>
    </div>
    ${slider({ id: 'lesson-dial', max: values.length - 1, value: values.indexOf(value), inWords, slide: (place) => stage.turnDial(values[place]) })}
  </div>`;
}

export function longRunControls(stage: StageModel, run: LongRun, job: Job): TemplateResult {
  const done = run.dealtIn(stage.work.answers);
  const label = done > 0 ? i18n._('Start again') : i18n._('Start');
  const start = { label, act: () => stage.startLongRun(run) };
  const ending = done < run.coups ? { start } : { state: 'done' as const };
  return runControls({ job, done, total: run.coups, ...ending });
}
