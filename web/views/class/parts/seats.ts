// Every seat's run on three charts, one seat opened, and for the teacher the key.

import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { standing } from '../../../../src/classroom/figures.ts';
import { RESULT_NAMES } from '../../../../src/classroom/wording.ts';
import { OUTCOMES } from '../../../../src/rules/coup.ts';
import type { Interval } from '../../../../src/stats/normal.ts';
import { i18n } from '../../../../src/text/i18n.ts';
import { count, percent, signed } from '../../../../src/text/numbers.ts';
import { paragraph } from '../../../../src/text/punctuation.ts';
import { fromTo } from '../../../../src/text/ranges.ts';
import { chart } from '../../../kit/charts/lab-chart.ts';
import { scrollingTable } from '../../../kit/data-table.ts';
import { downloadMenu } from '../../../kit/download-menu.ts';
import { slider, smallButton } from '../../../kit/controls.ts';
import { field } from '../../../kit/fields.ts';
import { rich } from '../../../kit/rich.ts';
import { runControls } from '../../../kit/run-controls.ts';
import type { ClassModel } from '../model.ts';
import { FIGURE_NAMES } from '../settings.ts';
import {
  dotsChart,
  pathsChart,
  spanText,
  seatIntervalsChart,
  summaryOf,
  valueText,
} from './seat-charts.ts';
import { peekBox } from './set-up.ts';

function intervalText(model: ClassModel, interval: Interval | null): string {
  return interval ? spanText(model, [interval.low, interval.high]) : i18n._('too few coups');
}

/** The slider moves along the stops that are already dealt, so the dots follow it at once. */
function tools({ seats, settings, setUp, size, page }: ClassModel): TemplateResult {
  const { at: n, figures } = seats;
  const { stops } = seats.deal.plan;
  const max = stops.length - 1;
  const value = stops.filter((coups) => coups <= n).length - 1;
  const slide = (stop: number): void => settings.set({ at: stop === max ? null : stops[stop] });
  const choices = figures.map(({ id }) => ({ text: id, label: FIGURE_NAMES[id] }));
  const label = i18n._('Compare the seats after {n, plural, one {# coup} other {# coups}}', { n });
  const among = fromTo('1', String(size));
  return html`<div class="row class-tools no-print">
    ${field(settings, 'show', { choices })}
    <div class="field class-slider">
      <label for="class-slider">${label}</label>
      ${slider({ id: 'class-slider', max, value, inWords: count(n), slide })}
    </div>
    ${field(settings, 'at', { placeholder: count(setUp.coups) })}
    ${page === 'teacher' ? field(settings, 'find', { placeholder: among }) : nothing}
  </div>`;
}

function oneSeat(model: ClassModel): TemplateResult {
  const { found: seat, snapshot, results, at: n, figure } = model.seats;
  if (seat && seat > model.size)
    return html`<p class="notice" role="alert">
      ${i18n._('There is no seat {seat} in a class of {n}.', { seat, n: model.size })}
    </p>`;
  if (!seat || !snapshot)
    return html`<h2>${i18n._('One seat among the rest')}</h2>
      <p>${i18n._('Choose a dot or a line, to see the numbers on that student’s screen.')}</p>`;
  const { mean, interval } = results[seat - 1];
  const values = {
    name: FIGURE_NAMES[figure.id],
    value: valueText(model, mean),
    interval: intervalText(model, interval),
    ...standing(
      mean,
      results.map((each) => each.mean),
    ),
  };
  return html`<h2>
      ${i18n._('Seat {seat} after {n, plural, one {# coup} other {# coups}}', { seat, n })}
    </h2>
    <dl class="abreast class-counts">
      ${OUTCOMES.map(
        (outcome) =>
          html`<div class=${outcome}>
            <dt class="coloured">${RESULT_NAMES[outcome]}</dt>
            <dd>${count(snapshot.seats[seat - 1][outcome])}</dd>
          </div>`,
      )}
    </dl>
    <p>
      ${rich(i18n._('{name} is <b>{value}</b> (95% interval: {interval}). Of the other seats, luck alone put {below} lower and {above} higher.', values))}
    </p>
    ${model.page === 'teacher' ? html`<div><a class="button" href=${model.seats.runLink(seat)}>${i18n._('Open this seat’s run')}</a></div>` : nothing}`;
}

/** A row for each seat. It is all that the tab prints, and only once it is whole. */
function answerKey(model: ClassModel): TemplateResult {
  const { seats, code } = model;
  const { snapshot, results, theory, figure, at: n } = seats;
  const title = i18n._('Answer key');
  const counts = OUTCOMES.map((outcome) => RESULT_NAMES[outcome]);
  const head = [i18n._('Seat'), ...counts, FIGURE_NAMES[figure.id], i18n._('95% interval')];
  const rows = (snapshot?.seats ?? []).map((outcomes, index) => {
    const distance = theory?.distances[index];
    return [
      String(index + 1),
      ...OUTCOMES.map((outcome) => count(outcomes[outcome])),
      valueText(model, results[index].mean),
      intervalText(model, results[index].interval),
      ...(distance === undefined ? [] : [distance === null ? '–' : signed(distance, 1)]),
    ];
  });
  const csv = { label: i18n._('Key'), name: `${code} key ${n}`, rows: () => seats.keyRows };
  return html`<section class="section stack class-key">
    <div class="row">
      <h2>${title}</h2>
      ${smallButton(i18n._('Print'), () => print(), { look: 'no-print', disabled: !snapshot })}
      ${downloadMenu([{ ...csv, disabled: !snapshot }])}
    </div>
    <p class="note">
      ${paragraph(
        i18n._(
          'What each student of class {code} sees in Simulate after {n, plural, one {# coup} other {# coups}}.',
          { code, n },
        ),
        theory && i18n._('The exact value is {value}.', { value: percent(theory.exact.mean, 4) }),
      )}
    </p>
    ${scrollingTable(title, { head: theory ? [...head, i18n._('Distance')] : head, rows })}
  </section>`;
}

function results(model: ClassModel): TemplateResult {
  const teacher = model.page === 'teacher';
  return html`<div class="columns ${teacher ? 'no-print' : ''}">
      ${chart(dotsChart(model))} ${chart(pathsChart(model))} ${chart(seatIntervalsChart(model))}
      <section class="panel stack" aria-live="polite">
        ${oneSeat(model)}
        <p class="note">${summaryOf(model)}</p>
      </section>
    </div>
    ${teacher ? answerKey(model) : nothing}`;
}

export function seatsTab(model: ClassModel): TemplateResult {
  const { seats, values, session, page } = model;
  const { dealing: job, paths, snapshot, found } = seats;
  const progress = (done: string, n: number): string =>
    i18n._('<b>{done}</b> of {n, plural, one {# seat} other {# seats}}', { done, n });
  return html`${tools(model)}
    <div class="no-print">
      ${page === 'teacher' ? peekBox(model) : session.prompt()}
      ${snapshot && paths.length > 0 ? nothing : runControls({ job, progress })}
    </div>
    ${guard([values, model.setUp, paths, snapshot, model.reveal(true), found, page], () => results(model))}`;
}
