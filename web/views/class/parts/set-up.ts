// The teacher's first tab: the work, the options, and the link that carries them.

import { html, nothing, type TemplateResult } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import { dealSettings } from '../../../../src/classroom/class.ts';
import { lessonsOffered, lessonsSet } from '../../../../src/classroom/papers.ts';
import { offers, type Optional, OPTIONAL } from '../../../../src/classroom/restrictions.ts';
import { hashOf } from '../../../../src/settings/link.ts';
import { i18n } from '../../../../src/text/i18n.ts';
import { checkBox, type Press, smallButton, textBox } from '../../../kit/controls.ts';
import { field, fields } from '../../../kit/fields.ts';
import { link, rich } from '../../../kit/rich.ts';
import type { ClassModel } from '../model.ts';
import { classesPanel } from './classes.ts';
import { invitation } from './invitation.ts';
import { ownQuestions } from './own-questions.ts';
import { coursePanel, wayBack } from './way.ts';

const OPTIONAL_NAMES: Record<Optional, string> = {
  table: i18n._('Table'),
  chemin: i18n._('Chemin de fer'),
  systems: i18n._('Betting systems'),
  visit: i18n._('Your visit'),
  bets: i18n._('Everything about betting: those four, edges, counting, roads and some lessons'),
};

function presentLink(lesson: string, title: string): TemplateResult {
  const href = hashOf('lessons', { lesson, page: 'present' });
  return html`<a href=${href} aria-label=${i18n._('Present: {title}', { title })}
    >${i18n._('Present')}</a
  >`;
}

function lessons({ setUp: values, work }: ClassModel): TemplateResult {
  const set = lessonsSet(values);
  const mover = (id: string, by: -1 | 1, label: string): TemplateResult => {
    const move: Press = ({ currentTarget }) => {
      work.moveLesson(id, by);
      // Its row is about to be moved, which takes the focus away.
      requestAnimationFrame(() => currentTarget.focus());
    };
    return smallButton(by < 0 ? '↑' : '↓', move, { label });
  };
  const n = set.reduce((sum, lesson) => sum + lesson.minutes, 0);
  return html`<details open>
      <summary>${i18n._('Choose lessons')}</summary>
      <div class="class-lessons">
        ${lessonsOffered(values).map((lesson) =>
          checkBox(lesson.title, set.includes(lesson), () => work.toggleLesson(lesson.id)),
        )}
      </div>
    </details>
    <ol
      class="class-list plain"
      aria-label=${i18n._('The lessons that are set, in order.')}
      ?hidden=${n === 0}
    >
      ${repeat(
        set,
        ({ id }) => id,
        ({ id, title }) =>
          html`<li>
            <span>${title}</span>
            ${presentLink(id, title)} ${mover(id, -1, i18n._('Move up: {title}', { title }))}
            ${mover(id, 1, i18n._('Move down: {title}', { title }))}
          </li>`,
      )}
    </ol>
    <p class="note" ?hidden=${n === 0}>${i18n._('About {n} minutes in all.', { n })}</p>`;
}

function alsoSet({ work: { form } }: ClassModel, key: 'practice' | 'test'): TemplateResult {
  const on = form.values[key];
  return checkBox(form.schema.settings[key].label, on, () => form.set({ [key]: !on }));
}

function testNote(): TemplateResult {
  const a = link(hashOf('lessons', { page: 'printed-test' }));
  return html`<p class="note">
    ${rich(i18n._('For teachers: a test on a screen is no exam security, because the page can work out its own answers. A <a>printed test</a> can be.'), { a })}
  </p>`;
}

/** It is wherever the teacher's page hides something. */
export function peekBox(model: ClassModel): TemplateResult | typeof nothing {
  const values = model.setUp;
  const shown = model.reveal(true) ?? false;
  const label = i18n._('Show exact values in this browser');
  return values.hide === null ? nothing : checkBox(label, shown, () => model.peek(!shown));
}

function word(model: ClassModel): TemplateResult {
  const { setUp: values, work } = model;
  const lock = (text: string, box: HTMLInputElement): void => {
    work.setWord(text);
    // The page may be on the projector, so the word does not stay in sight.
    box.value = '';
  };
  return html`<div class="field">
      <label for="class-word">${i18n._('Hide exact values until students type this word')}</label>
      ${textBox({ id: 'class-word', note: 'class-word-help', take: lock })}
      <p id="class-word-help" class="note">
        ${i18n._('It keeps a discovery from being spoiled. It is no exam security: anyone who leaves the class sees everything.')}
      </p>
      <p role="status">
        ${values.hide === null ? '' : i18n._('A word is set. Remember it: it is not shown again.')}
      </p>
    </div>
    <div class="row" ?hidden=${values.hide === null}>
      ${peekBox(model)}
      ${smallButton(i18n._('Remove the word'), () => work.form.set({ hide: null }))}
    </div>`;
}

function options(model: ClassModel): TemplateResult {
  const { setUp: values, work } = model;
  const withBets = offers(values.without, 'bets');
  return html`<details>
      <summary>${i18n._('Hide exact values, or leave things out')}</summary>
      <div class="panel stack">
        ${word(model)}
        <fieldset class="stack class-set">
          <legend>${i18n._('Leave out')}</legend>
          ${OPTIONAL.map((each) =>
            checkBox(
              OPTIONAL_NAMES[each],
              !offers(values.without, each),
              () => work.toggleWithout(each),
              each !== 'bets' && !withBets,
            ),
          )}
        </fieldset>
      </div>
    </details>
    <details>
      <summary>${i18n._('Change the shoe')}</summary>
      <div class="panel fields">
        ${fields(work.form, dealSettings, { except: withBets ? [] : ['commission', 'tiePays'] })}
      </div>
    </details>`;
}

export function setUpTab(model: ClassModel): TemplateResult {
  return html`<div class="columns">
    <section class="stack">
      <h2>${i18n._('What will the class do?')}</h2>
      ${lessons(model)}
      <div class="row class-more">${alsoSet(model, 'practice')} ${alsoSet(model, 'test')}</div>
      ${model.setUp.test ? testNote() : nothing} ${field(model.work.form, 'note', { lines: 2 })}
      <div>${ownQuestions(model)} ${options(model)}</div>
    </section>
    <div class="stack">
      ${wayBack(model)} ${model.setUp.way === 'course' ? coursePanel(model) : invitation(model)}
      ${classesPanel(model)}
    </div>
  </div>`;
}
