import '../../shared/charts/lab-chart.ts';
import './bet-designer.ts';
import './rules-panel.ts';
import './view.css';
import './panels.css';
import { html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import { ClassSession } from '../../kit/session.ts';
import { LabElement } from '../../kit/element.ts';
import { breakdownPanel } from './breakdown-panel.ts';
import { countingSection } from './counting-section.ts';
import { edgesTable, gameBar } from './edges-table.ts';
import { Explorer } from './explorer.ts';
import { jumpTo } from './jump.ts';
import { decksChart, removalChart } from './shoe-charts.ts';
import { shoePanel } from './shoe-panel.ts';

const SECTIONS = {
  'odds-why': 'Where an edge comes from',
  'odds-rules': 'Why Banker wins more often',
  'odds-own': 'Your own bet',
  'odds-count': 'Can counting beat it?',
};

/** `#/odds`: the exact odds of a game that the reader changes. */
@customElement('odds-view')
export class OddsView extends LabElement {
  private readonly explorer = new Explorer(this);
  private readonly session = new ClassSession(this);

  private explorerParts(): TemplateResult {
    const { explorer } = this;
    const { odds, chosen, values, sliding } = explorer;
    const { decks, drawing, customBet, betName, commission, tiePays } = values;
    // Taking cards out is the commonest change, and leaves the chart of full shoes as it is.
    const fullShoes = [decks, drawing, customBet, betName, commission, tiePays, chosen];
    return html`
      ${gameBar(explorer)}
      <div class="odds-layout">
        ${shoePanel(explorer)} ${edgesTable(explorer)}
        <div class="odds-parts">
          <div class="odds-charts">
            <old-chart
              .live=${sliding}
              .spec=${guard(fullShoes, () => decksChart(explorer))}
            ></old-chart>
            <old-chart
              .live=${sliding}
              .spec=${guard([odds, chosen], () => removalChart(explorer))}
            ></old-chart>
          </div>
          ${guard([odds, chosen], () => breakdownPanel(explorer))}
          <odds-rules .explorer=${explorer} .odds=${explorer.restingOdds}></odds-rules>
          <odds-designer .explorer=${explorer} .values=${values}></odds-designer>
          ${countingSection(explorer)}
        </div>
      </div>
    `;
  }

  protected override render(): TemplateResult {
    const { exactHidden } = this.session;
    return html`
      <div class="intro">
        <h1>What if the game were different?</h1>
        <p>
          Change the cards, the rules or the payouts, and see the exact odds of the next
          <dfn>coup</dfn> (round), counted over every possible deal.
        </p>
      </div>
      <nav class="row odds-jumps no-print" aria-label="On this page" ?hidden=${exactHidden}>
        ${Object.entries(SECTIONS).map(
          ([id, title]) => html`<button class="small" @click=${() => jumpTo(id)}>${title}</button>`,
        )}
      </nav>
      ${exactHidden ? this.session.prompt('The exact odds') : this.explorerParts()}
    `;
  }
}
