// A lesson's practice: one problem at a time, with its picture and Try it beside it.

import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { keyed } from 'lit/directives/keyed.js';
import type { Figure } from '../../../../../src/lessons/figures.ts';
import type { Lesson } from '../../../../../src/lessons/lesson.ts';
import type { Picture, ProblemKind } from '../../../../../src/practice/problem.ts';
import type { Answers } from '../../../../../src/questions/question.ts';
import type { Written } from '../../../../../src/questions/task.ts';
import { i18n } from '../../../../../src/text/i18n.ts';
import { decimal, figure } from '../../../../../src/text/numbers.ts';
import { boxAround, keepFocus } from '../../../../course/keep-focus.ts';
import { questionField } from '../../../../course/question-field.ts';
import { storyOf, taskPanel } from '../../../../course/task-panel.ts';
import { button, primaryButton } from '../../../../kit/controls.ts';
import type { LessonsModel } from '../../model.ts';
import { PracticeModel } from '../../practice-model.ts';
import { pictureOf } from '../figure.ts';
import { standingName, standingSign, summaryOf } from './progress.ts';
import { tryIt } from './try-it.ts';

/** One for each screen: the view replaces its `place` when the screen changes. */
const onShow = new WeakMap<object, PracticeModel>();

function problemBar(model: LessonsModel, lesson: Lesson, practice: PracticeModel): TemplateResult {
  const { kinds, standings, index } = practice;
  const link = (kind: ProblemKind, place: number): TemplateResult => {
    const label = i18n._('Problem {number}', { number: place + 1 });
    return html`<a
      class=${standings[place]}
      href=${model.linkTo(lesson, { page: 'practice', problem: place + 1 })}
      aria-current=${place === index ? 'step' : nothing}
      aria-label=${i18n._('{label}: {text}', { label, text: standingName(kind, standings[place]) })}
      title=${standingName(kind, standings[place])}
      >${place + 1} <span aria-hidden="true">${standingSign(kind, standings[place])}</span></a
    >`;
  };
  return html`<nav class="practice-bar no-print" aria-label=${i18n._('Problems')}>
    <span class="note" aria-hidden="true">${i18n._('Problems')}</span>${kinds.map(link)}
  </nav>`;
}

function writing(practice: PracticeModel, question: Written): TemplateResult {
  const { id, ask, model } = question;
  const lock = (event: Event): void => {
    practice.lockWriting();
    keepFocus(boxAround(event));
  };
  const write = (text: string): void => practice.save({ [id]: text });
  const open = practice.standing === 'open';
  const asking = html`${questionField(question, { text: practice.answers[id] ?? '', refusal: practice.refusal, write })}
    <div>${primaryButton(i18n._('Lock it, and compare'), lock)}</div>`;
  const written = html`<p class="question-ask">${ask}</p>
    <p class="lesson-note">${practice.work.answers[id]}</p>`;
  const answer = html`<div class="lesson-says">
    <p><strong>${i18n._('A model answer')}</strong></p>
    <p>${model}</p>
  </div>`;
  return html`<div class="stack" tabindex="-1" data-form>
    ${storyOf(question)} ${open ? asking : written}
    <div role="status">${open ? nothing : answer}</div>
  </div>`;
}

function asking(practice: PracticeModel): TemplateResult {
  const { problem, answers, work } = practice;
  if (problem.kind === 'text') return writing(practice, problem);
  const save = (changes: Answers): void => practice.save(changes);
  return taskPanel({ task: problem, answers, seed: `${work.seed} ${practice.lesson}`, save });
}

function figureOf(picture: Picture): Figure {
  const title = i18n._('The problem as a picture');
  if (picture.kind !== 'bars')
    return { ...picture, title, note: i18n._('The marked part is what you need.') };
  const { along, bars } = picture;
  const quantity = i18n._('Probability');
  // An event about a count is a run of neighbouring values.
  const lit = [...bars.keys()].filter((at) => bars[at].lit);
  const values = bars.map(({ chance }) => chance);
  return {
    kind: 'columns',
    title,
    note: i18n._('One bar is the probability of one value.'),
    along,
    columns: bars.map(({ value }) => figure(value)),
    quantity,
    format: (chance) => decimal(chance, 3),
    series: [{ name: quantity, colour: 'player', values }],
    range: { low: 0, high: Math.max(...values) },
    spots: lit.length > 0 ? [{ x: { low: lit[0] - 0.5, high: lit[lit.length - 1] + 0.5 } }] : [],
  };
}

function picture({ problem, standing }: PracticeModel): unknown {
  return guard([problem, standing], () => {
    const shown = standing === 'open' ? undefined : problem.picture?.();
    return shown && pictureOf('problem', figureOf(shown), { pick: () => undefined });
  });
}

function ending(
  model: LessonsModel,
  lesson: Lesson,
  { kinds, standings }: PracticeModel,
): TemplateResult {
  const following = model.lessonAfter(lesson);
  return html`<div class="lesson-says stack">
    <p>${summaryOf(kinds, standings)}</p>
    <div class="row">
      <a class="button primary" href=${model.linkTo(undefined, { page: 'answers' })}
        >${i18n._('Hand in my answers')}</a
      >
      <a class="button" href=${model.linkTo(following)}
        >${following ? i18n._('Next lesson') : i18n._('All lessons')}</a
      >
    </div>
  </div>`;
}

function moves(model: LessonsModel, lesson: Lesson, practice: PracticeModel): unknown {
  const { standing, standings, index, problem } = practice;
  if (standing === 'open') return nothing;
  const ahead = standings.indexOf('open', index);
  const next = ahead < 0 ? standings.indexOf('open') : ahead;
  const another = (event: Event): void => {
    practice.another();
    boxAround(event)?.querySelector('h2')?.focus();
  };
  // After the answer was shown, the same problem with new numbers is the better next step.
  const wasShown = standing === 'shown' && problem.kind !== 'text';
  const again = button(i18n._('Another like this'), another, { look: wasShown ? 'primary' : '' });
  const onwards = html`<a
    class="button ${wasShown ? '' : 'primary'}"
    href=${model.linkTo(lesson, { page: 'practice', problem: next + 1 })}
    >${i18n._('Next problem')}</a
  >`;
  return html`<div class="row no-print" data-free>
      ${next < 0 ? nothing : onwards} ${problem.kind === 'text' ? nothing : again}
    </div>
    ${next < 0 ? ending(model, lesson, practice) : nothing}`;
}

export function practicePage(model: LessonsModel, lesson: Lesson): TemplateResult {
  const practice =
    onShow.get(model.place) ?? new PracticeModel(model, lesson.id, model.values.problem);
  onShow.set(model.place, practice);
  return html`${problemBar(model, lesson, practice)}
    <div class="practice" tabindex="-1">
      <div class="practice-task stack">
        <h2 tabindex="-1">${practice.kind.title}</h2>
        ${keyed(practice.problem.id, asking(practice))}
      </div>
      <div class="practice-beside">${tryIt(model, practice)}</div>
      <div class="practice-moves stack">${moves(model, lesson, practice)} ${picture(practice)}</div>
    </div>`;
}
