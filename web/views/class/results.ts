// The teacher's page, below the invitation: the whole class on three charts, and one seat opened.

import '../../shared/charts/lab-chart.ts';
import '../../shared/run-progress.ts';
import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { live } from 'lit/directives/live.js';
import { standing } from '../../../src/classroom/figures.ts';
import { seedOf } from '../../../src/classroom/seat.ts';
import type { Estimate } from '../../../src/stats/estimate.ts';
import { count, counted } from '../../../src/text/numbers.ts';
import { field } from '../../shared/fields.ts';
import { answerKey, intervalText, OUTCOME_HEADINGS } from './answer-key.ts';
import { dotsChart, estimatesOf, pathsChart, seatIntervalsChart, valueText } from './charts.ts';
import type { Classroom } from './classroom.ts';
import { FIGURE_NAMES } from './settings.ts';

/** The slider moves along the stops that are already dealt, so the dots follow it at once. */
function slider({ deal, at, settings }: Classroom): TemplateResult {
  const { stops } = deal.plan;
  const slide = ({ target }: { target: HTMLInputElement }): void =>
    settings.set({ at: target.value === target.max ? null : stops[target.valueAsNumber] });
  return html`<div class="field class-slider">
    <label for="class-slider">Compare the seats after ${counted(at, 'coup')}</label>
    <input
      id="class-slider"
      type="range"
      max=${stops.length - 1}
      .value=${live(String(stops.findLastIndex((coups) => coups <= at)))}
      aria-valuetext=${counted(at, 'coup')}
      @input=${slide}
    />
  </div>`;
}

function seatFigures(classroom: Classroom, seat: number, estimates: Estimate[]): TemplateResult {
  const { snapshot, figure, code, at } = classroom;
  const { mean, interval } = estimates[seat - 1];
  const { below, above } = standing(
    mean,
    estimates.map((each) => each.mean),
  );
  return html`<dl class="class-counts">
      ${OUTCOME_HEADINGS.map(
        ([outcome, heading]) =>
          html`<div class=${outcome}>
            <dt class="coloured">${heading}</dt>
            <dd>${count(snapshot?.seats[seat - 1][outcome] ?? 0)}</dd>
          </div>`,
      )}
    </dl>
    <p>
      ${FIGURE_NAMES[figure.id]} is <strong>${valueText(classroom, mean)}</strong> (95% interval:
      ${intervalText(classroom, interval)}). Of the other seats, luck alone put ${count(below)}
      lower and ${count(above)} higher.
    </p>
    <div>
      <a class="button" href=${classroom.dashboardLink(seedOf({ code, number: seat }), at)}
        >Open this seat’s run</a
      >
    </div>`;
}

function seatPanel(classroom: Classroom, estimates: Estimate[]): TemplateResult {
  const { find, seats } = classroom.values;
  if (find !== null && find > seats) {
    return html`<p class="notice" role="alert">
      There is no seat ${find} in a class of ${seats}. Raise “Seats” to take it in.
    </p>`;
  }
  return html`<section class="panel stack class-seat" aria-live="polite">
    ${
      find === null || estimates.length === 0
        ? html`<h2>One seat among the rest</h2>
            <p>
              Type a number under “Find my seat”, or choose a dot or a line. That seat stands out on
              every chart, and its numbers appear here, just as they are on the student’s screen.
            </p>`
        : html`<h2>Seat ${find} after ${counted(classroom.at, 'coup')}</h2>
            ${seatFigures(classroom, find, estimates)}`
    }
  </section>`;
}

function charts(classroom: Classroom): TemplateResult {
  const { values, figure, exactHidden, snapshot } = classroom;
  const estimates = estimatesOf(classroom);
  const [dots, intervals] = [dotsChart, seatIntervalsChart].map((of) => of(classroom, estimates));
  return html`<div class="columns no-print">
      <old-chart .spec=${pathsChart(classroom)}></old-chart>
      <old-chart .spec=${dots}></old-chart>
      <old-chart .spec=${intervals}></old-chart>
      <div class="stack">
        ${seatPanel(classroom, estimates)}
        <section class="panel stack">
          <h2>What happened in this class</h2>
          <p>${dots.summary}</p>
          <p ?hidden=${estimates.length === 0}>${intervals.summary}</p>
        </section>
        <p class="note">
          A <dfn>share</dfn> is the part of all coups that ended one way. An <dfn>edge</dfn> is the
          expected loss per unit staked, counting a tie as a bet made.
        </p>
      </div>
    </div>
    ${guard([snapshot, figure, exactHidden, values.deal], () => answerKey(classroom, estimates))}`;
}

export function results(classroom: Classroom): TemplateResult {
  const { settings, values, paths, snapshot, exactHidden, dealing, workers } = classroom;
  const { seatsDealt, plan } = dealing ?? classroom.deal;
  return html`<section class="class-tools no-print" aria-label="What the charts show">
      ${field(settings, 'show')} ${field(settings, 'scale')} ${slider(classroom)}
      ${field(settings, 'at', { placeholder: count(values.coups) })}
      ${field(settings, 'find', { placeholder: `1 to ${values.seats}` })}
    </section>
    <div class="no-print">
      <run-progress
        noun="seats"
        .done=${seatsDealt}
        .total=${plan.seats}
        .running=${dealing !== undefined}
      ></run-progress>
      ${workers.notices()}
      ${classroom.stuck ? html`<button @click=${() => classroom.retry()}>Try again</button>` : nothing}
    </div>
    ${guard([values, paths, snapshot, exactHidden], () => charts(classroom))}`;
}
