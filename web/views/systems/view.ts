import '../../shared/charts/lab-chart.ts';
import './view.css';
import { html, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import { LabElement } from '../../kit/element.ts';
import { segments } from '../../shared/fields.ts';
import { Comparison } from './comparison.ts';
import { controls } from './controls.ts';
import { exportButtons } from './exports.ts';
import { failureSection } from './failure.ts';
import { fanChart } from './fan-chart.ts';
import { figuresTable, hourlyCost, lead } from './figures.ts';
import { finalsChart } from './finals-chart.ts';
import { oneBettor } from './one-bettor.ts';
import { standingsOf } from './standings.ts';
import { streaksSection } from './streaks.ts';
import { typedResults } from './typed-results.ts';

const HEIGHTS = [
  { text: 'magnified', label: 'Rare ones magnified' },
  { text: 'plain', label: 'In proportion' },
];

/** `#/systems`: up to four betting systems on the same cards, beside what theory expects. */
@customElement('systems-view')
export class SystemsView extends LabElement {
  private readonly comparison = new Comparison(this);
  @state() private heights = HEIGHTS[0].text;

  private results(): TemplateResult {
    const { comparison, heights } = this;
    const standings = standingsOf(comparison);
    return html`
      <div class="columns systems-charts">
        <div class="systems-first">${lead(comparison, standings)}</div>
        <old-chart .spec=${fanChart(comparison, standings)} .live=${comparison.running}></old-chart>
        <old-chart
          .spec=${finalsChart(comparison, standings, heights === 'magnified')}
          .live=${comparison.running}
        ></old-chart>
      </div>
      <div class="systems-tools no-print">
        ${exportButtons(comparison)}
        ${segments('Heights of the final results', HEIGHTS, heights, (text) => (this.heights = text))}
      </div>
      <div class="section columns">
        ${figuresTable(comparison, standings)}
        <div class="stack">
          ${failureSection(comparison, standings)} ${hourlyCost(comparison, standings)}
        </div>
      </div>
    `;
  }

  protected override render(): TemplateResult {
    const { comparison } = this;
    const { values, runner, theory, paths, session } = comparison;
    const shown = [
      values,
      runner.shown,
      comparison.running,
      theory.current,
      paths.current,
      session.exactHidden,
      this.heights,
    ];
    return html`
      <div class="intro">
        <h1>Put the betting systems to the test</h1>
        <p>
          Thousands of bettors follow each system on the same cards, <dfn>coup</dfn> (round) after
          coup. See what it really does.
        </p>
      </div>
      ${controls(comparison)} ${guard(shown, () => this.results())} ${oneBettor(comparison)}
      ${typedResults(comparison)} ${streaksSection(comparison)}
    `;
  }
}
