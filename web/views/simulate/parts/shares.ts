// Who wins: each outcome's share as a path, up close, and as a division to check.

import { html, type TemplateResult } from 'lit';
import { outcomeCounts } from '../../../../src/rules/tally.ts';
import type { Reading } from '../../../../src/simulation/readings.ts';
import { i18n } from '../../../../src/text/i18n.ts';
import { count } from '../../../../src/text/numbers.ts';
import { type Convergence, convergenceChart } from '../../../kit/charts/convergence.ts';
import type { ChartSpec } from '../../../kit/charts/plot.ts';
import { loneChart } from '../../../kit/embed.ts';
import type { SimulateModel } from '../model.ts';
import { axisEnd, exactText, invitation, runChart, seriesOf, soFarText } from './series.ts';

function outcomeFigures(model: SimulateModel, shares: readonly Reading[]): TemplateResult {
  const { tally } = model;
  const counts: Record<string, number> = outcomeCounts(tally);
  const division = (id: string): TemplateResult | string =>
    tally.coups === 0
      ? i18n._('wins ÷ coups')
      : html`<span class="won">${count(counts[id])}</span> <span>÷ ${count(tally.coups)}</span>`;
  const figure = (share: Reading): TemplateResult =>
    html`<div class=${share.id}>
      <dt>${share.name}</dt>
      <dd class="working">${division(share.id)}</dd>
      <dd>
        <strong>${soFarText(model, share)}</strong> <span class="note">${exactText(share)}</span>
      </dd>
    </div>`;
  return html`<dl class="figures outcome-counts result">${shares.map(figure)}</dl>`;
}

function sharePaths(model: SimulateModel): Omit<Convergence, 'id' | 'title'> {
  return {
    quantity: i18n._('Share of coups'),
    series: model.shares.map((share) => seriesOf(model, share)),
    coups: axisEnd(model),
    wins: true,
  };
}

function wholeRunChart(model: SimulateModel): ChartSpec {
  const { theory } = model;
  return convergenceChart({
    ...sharePaths(model),
    id: 'shares',
    title: theory
      ? i18n._('Who wins? The shares settle')
      : i18n._('The shares settle. Can you tell where?'),
    subtitle: theory
      ? i18n._(
          'Dashes mark the <dfn-exact>exact</dfn-exact> probability. At any one point, 95% of runs are in its <dfn-band>band</dfn-band>, so a line may slip out for a while.',
        )
      : undefined,
    range: { low: 0, high: 1 },
    guides: invitation(model, i18n._('Press Deal to draw the lines')),
  });
}

function closeUpChart(model: SimulateModel): ChartSpec {
  return convergenceChart({
    ...sharePaths(model),
    id: 'close-up',
    title: i18n._('Up close, they still wobble'),
    subtitle: i18n._('Watch the axis zoom in: 100 times the coups, 10 times less wobble.'),
    closeUp: true,
    namesOnly: !loneChart(),
  });
}

export function sharesPanel(model: SimulateModel): TemplateResult {
  return html`<div class="panel shares">
    ${runChart(model, () => wholeRunChart(model))} ${outcomeFigures(model, model.shares)}
    ${runChart(model, () => closeUpChart(model))}
  </div>`;
}
