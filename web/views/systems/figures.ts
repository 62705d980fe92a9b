// The results in figures: the sum that leads the page, the full table and the cost of an hour.

import { html, nothing, type TemplateResult } from 'lit';
import {
  averageText,
  cautionsOf,
  CEILING_NOTE,
  chanceText,
  figuresFor,
  verdictOf,
} from '../../../src/systems/wording.ts';
import { counted, percent, signed } from '../../../src/text/numbers.ts';
import { scrollingTable } from '../../kit/data-table.ts';
import { field } from '../../shared/fields.ts';
import { fieldProblem } from './field-problem.ts';
import { notices } from '../../kit/notices.ts';
import type { Comparison } from './comparison.ts';
import type { Standing, Standings } from './standings.ts';

function term(value: string | undefined, name: string): TemplateResult {
  return html`<span class="systems-term"
    ><strong>${value ?? '–'}</strong> <span class="note">${name}</span></span
  >`;
}

function sum({ name, colour, report }: Standing, hidden: boolean): TemplateResult {
  const known = hidden ? undefined : report;
  return html`<div class="systems-sum ${colour}">
    <h3 class="coloured">${name}</h3>
    <p class="systems-terms">
      ${term(report && averageText(report.meanStaked), 'staked each')}
      <span>×</span> ${term(known && percent(known.exactEdge), 'edge')} <span>=</span>
      ${term(known && averageText(known.expectedLoss), 'expected loss')}
    </p>
    <p class="note">
      Mean result <strong>${report ? averageText(report.meanNet, signed) : '–'}</strong> ·
      <strong>${report ? chanceText(report.ahead / report.bettors) : '–'}</strong> ahead ·
      <strong>${report ? chanceText(report.ruined / report.bettors) : '–'}</strong> ruined
    </p>
  </div>`;
}

export function lead({ session }: Comparison, { each, report }: Standings): TemplateResult {
  const hidden = session.exactHidden;
  return html`<section class="systems-lead panel" aria-labelledby="systems-lead">
      <div>
        <h2 id="systems-lead">Amount staked × edge = expected loss</h2>
        <p class="note">
          The <dfn>edge</dfn> is the expected loss per point staked, counting a tie as a bet made.
        </p>
        <p class="systems-verdict">${report && !hidden ? verdictOf(report.systems) : nothing}</p>
        ${session.prompt('The edges')}
      </div>
      <div class="systems-sums">${each.map((standing) => sum(standing, hidden))}</div>
    </section>
    ${notices({ news: report?.systems.flatMap((each) => cautionsOf(each)) })}`;
}

export function figuresTable({ session }: Comparison, { each, report }: Standings): TemplateResult {
  const figures = figuresFor(report?.systems ?? []).filter(
    ({ exact }) => !(exact && session.exactHidden),
  );
  const rows = figures.map((figure) => [
    figure.name,
    ...each.map(({ report }) => (report ? figure.text(report) : '–')),
  ]);
  return html`<section class="panel stack systems-figures">
    <h2>Every figure, side by side</h2>
    ${scrollingTable('Figures for each system', { head: ['In points', ...each.map(({ name }) => name)], rows })}
    <p class="note">
      A bettor with less than one unit left is <dfn>ruined</dfn>, and stops. A <dfn>drawdown</dfn>
      is a fall from a high point. Loss per unit staked is everybody’s loss over everybody’s stakes;
      its interval should catch the exact edge in 19 runs of 20. ${CEILING_NOTE}
    </p>
  </section>`;
}

export function hourlyCost(comparison: Comparison, { each }: Standings): TemplateResult {
  const { settings, values, session } = comparison;
  const rows = each.map(({ name, report }) => [
    name,
    ...(['bigTable', 'mini'] as const).map((table) =>
      report && !session.exactHidden ? averageText(report.expectedLossPerHour[table]) : '–',
    ),
  ]);
  const head = ['Expected loss an hour', 'Big table', 'Mini-baccarat'];
  return html`<section class="panel stack systems-hourly">
    <h2>A faster table costs more</h2>
    <p>
      Points lost in an average hour of play. The edge is the same at both tables, but one deals
      ${counted(values.bigPace, 'coup')} in that time and the other
      ${counted(values.miniPace, 'coup')}.
    </p>
    ${scrollingTable(head[0], { head, rows })}
    <div class="systems-pair no-print">
      ${field(settings, 'bigPace')} ${field(settings, 'miniPace')}
    </div>
    ${fieldProblem(comparison, 'bigPace')} ${fieldProblem(comparison, 'miniPace')}
  </section>`;
}
