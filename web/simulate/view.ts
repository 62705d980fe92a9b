import '../shared/charts/lab-chart.ts';
import './engine-check.ts';
import './shoe-viewer.ts';
import './view.css';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import { SCALE_NOTES } from '../shared/charts/funnel-scale.ts';
import { OBSERVED_SCALE_NOTES } from '../shared/charts/observed-scale.ts';
import { LabElement } from '../shared/element.ts';
import { segments, segmentsField } from '../shared/fields.ts';
import { betsTable } from './bets-table.ts';
import { changedGame } from './changed-game.ts';
import { edgesChart, sharesChart } from './charts.ts';
import { controls } from './controls.ts';
import { Dashboard } from './dashboard.ts';
import { chartKey, cutCardSection, decksSection, rulesSection } from './explanations.ts';
import { exportButtons } from './exports.ts';
import { heatMap, type Shading, SHADINGS } from './heat-map.ts';
import { latestCoup } from './latest-coup.ts';
import { seatNotice } from './seat-notice.ts';

const SHADING_CHOICES = Object.entries(SHADINGS).map(([text, label]) => ({ text, label }));

/** `#/simulate`: deals coups, and shows shares and edges closing in on their exact values. */
@customElement('simulate-view')
export class SimulateView extends LabElement {
  private readonly dashboard = new Dashboard(this);
  @state() private allBets = false;
  @state() private shading: Shading = 'share';

  private results(): TemplateResult {
    const { dashboard } = this;
    const { exactHidden } = dashboard;
    const shade = (text: string): unknown => (this.shading = text as Shading);
    return html`
      <div class="columns funnels">
        <lab-chart .live=${dashboard.running} .spec=${sharesChart(dashboard)}></lab-chart>
        <lab-chart .live=${dashboard.running} .spec=${edgesChart(dashboard)}></lab-chart>
      </div>
      <div class="chart-tools no-print">
        ${segmentsField(dashboard.settings, 'scale')}
        <p class="note">
          ${(exactHidden ? OBSERVED_SCALE_NOTES : SCALE_NOTES)[dashboard.values.scale]}
        </p>
        ${exportButtons(dashboard)}
      </div>
      ${dashboard.session.prompt('The exact values and their bands')} ${chartKey(dashboard)}
      <div class="section columns">
        ${betsTable(dashboard, this.allBets, () => (this.allBets = !this.allBets))}
        <div class="stack">
          <lab-chart
            .live=${dashboard.running}
            .spec=${heatMap(dashboard, this.shading)}
          ></lab-chart>
          ${exactHidden ? nothing : segments('Shade the map by', SHADING_CHOICES, this.shading, shade)}
          <p class="note" ?hidden=${exactHidden || dashboard.game.deal !== 'cut'}>
            In a very long run the cut card boxes many more cells than chance would: see below.
          </p>
        </div>
      </div>
    `;
  }

  protected override render(): TemplateResult {
    const { dashboard, allBets, shading } = this;
    const { values, tally, theory, game, earlier, byHand, running, runner, workers } = dashboard;
    const { exactHidden } = dashboard;
    return html`
      <div class="intro">
        <h1>Watch chance settle down</h1>
        <p>
          Deal a billion <dfn>coups</dfn> (rounds) of the card game baccarat, and see the results
          close in on what probability predicts.
        </p>
      </div>
      ${controls(dashboard)} ${changedGame(dashboard)} ${seatNotice(dashboard)}
      ${values.pace === 'step' ? latestCoup(dashboard) : nothing}
      ${guard([values, tally, theory, earlier, byHand, running, allBets, shading, exactHidden], () => this.results())}
      ${guard([game, exactHidden], () =>
        exactHidden
          ? nothing
          : html`
              <div class="section columns">
                ${cutCardSection(dashboard)} ${decksSection(dashboard)}
              </div>
            `,
      )}
      <div class="section columns no-print">
        <engine-check .run=${runner.run} .workers=${workers}></engine-check>
        <shoe-viewer .run=${runner.run}></shoe-viewer>
      </div>
      ${guard([game, exactHidden], () => rulesSection(dashboard))}
    `;
  }
}
