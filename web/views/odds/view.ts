import './view.css';
import { html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { i18n } from '../../../src/text/i18n.ts';
import { rich } from '../../kit/rich.ts';
import { tabBar } from '../../kit/tabs.ts';
import { viewHead } from '../../kit/view-head.ts';
import { View } from '../../kit/view.ts';
import { OddsModel } from './model.ts';
import { betsTab } from './parts/bets.ts';
import { breakdownTab } from './parts/breakdown.ts';
import { costsTab } from './parts/costs.ts';
import { countingTab } from './parts/counting.ts';
import { drawingTab } from './parts/drawing.ts';
import { gameBar } from './parts/game-bar.ts';
import { treeTab } from './parts/tree.ts';
import OddsWorker from './worker.ts?worker&inline';

const CONTENT = {
  shoe: costsTab,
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
    const { theory, session, tabs } = model;
    const line = i18n._(
      'They are <dfn-exact>exact</dfn-exact>: counted over every way to deal the next <dfn-coup>coup</dfn-coup>.',
    );
    return html`
      ${viewHead(i18n._('What are the odds?'), rich(line))} ${session.prompt()}
      ${theory && [tabBar(tabs), gameBar(model, theory), CONTENT[tabs.open](model, theory)]}
    `;
  }
}
