// The first tab: where the bettors finish and why, and then how they got there.

import { html, type TemplateResult } from 'lit';
import { i18n } from '../../../../src/text/i18n.ts';
import { chart } from '../../../kit/charts/lab-chart.ts';
import { segmentsField } from '../../../kit/fields.ts';
import type { Contestant, SystemsModel } from '../model.ts';
import { answer } from './answer.ts';
import { finalsChart, spreadChart } from './charts.ts';
import { playControls, tipMenu } from './controls.ts';
import { everyFigure } from './figures.ts';
import { ruin } from './ruin.ts';

export function resultsTab(model: SystemsModel, all: readonly Contestant[]): TemplateResult {
  const live = { live: model.run.state === 'running' };
  return html`<div class="columns">
      <div class="stack systems-lead">
        ${tipMenu(model)} ${chart(finalsChart(model, all), live)}
        <div class="row no-print">${segmentsField(model.settings, 'heights')}</div>
      </div>
      <div class="stack systems-lead">${answer(model, all)} ${playControls(model)}</div>
    </div>
    <div class="columns">${chart(spreadChart(model, all), live)} ${ruin(model, all)}</div>
    ${model.figuresFold.render(i18n._('Every figure'), () => everyFigure(model, all))}`;
}
