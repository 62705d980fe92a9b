import './view.css';
import { html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { i18n } from '../../../src/text/i18n.ts';
import { rich } from '../../kit/rich.ts';
import { tabs } from '../../kit/tabs.ts';
import { View } from '../../kit/view.ts';
import { type Odds, OddsModel } from './model.ts';
import { betsTab } from './parts/bets.ts';
import { breakdownTab } from './parts/breakdown.ts';
import { countingTab } from './parts/counting.ts';
import { drawingTab } from './parts/drawing.ts';
import { gameBar } from './parts/game-bar.ts';
import { shoeTab } from './parts/shoe.ts';
import { treeTab } from './parts/tree.ts';
import type { Tab } from './settings.ts';
import OddsWorker from './worker.ts?worker&inline';

const TABS: Record<Tab, (model: OddsModel, odds: Odds) => unknown> = {
  shoe: shoeTab,
  edge: breakdownTab,
  tree: treeTab,
  drawing: drawingTab,
  bets: betsTab,
  counting: countingTab,
};

/** `#/odds`: the exact odds of a game that the reader changes. */
@customElement('odds-view')
export class OddsView extends View {
  readonly model = new OddsModel(this, OddsWorker);

  protected override content(): TemplateResult {
    const { model } = this;
    const { theory, settings, session, values } = model;
    return html`
      <div class="intro">
        <h1>${i18n._('What if the game were different?')}</h1>
        <p>
          ${rich(i18n._('Change the game, and see the <dfn-exact>exact</dfn-exact> odds of the next <dfn-coup>coup</dfn-coup>, counted over every possible deal.'))}
        </p>
      </div>
      ${session.prompt()}
      ${
        theory && [
          tabs(settings, (tab) => model.offers(tab)),
          gameBar(model, theory),
          TABS[values.tab](model, theory),
        ]
      }
    `;
  }
}
