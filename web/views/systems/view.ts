import './view.css';
import { html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { i18n } from '../../../src/text/i18n.ts';
import { rich } from '../../kit/rich.ts';
import { tabBar } from '../../kit/tabs.ts';
import { viewHead } from '../../kit/view-head.ts';
import { View } from '../../kit/view.ts';
import { SystemsModel } from './model.ts';
import { bettorTab } from './parts/bettor.ts';
import { buildTab } from './parts/build.ts';
import { moreControls } from './parts/controls.ts';
import { resultsTab } from './parts/results.ts';
import { streaksTab } from './parts/streaks.ts';
import SystemsWorker from './worker.ts?worker&inline';

const CONTENT = { results: resultsTab, build: buildTab, bettor: bettorTab, streaks: streaksTab };

/** `#/systems`: up to four betting systems on the same cards, beside what theory expects. */
@customElement('systems-view')
export class SystemsView extends View {
  readonly model = new SystemsModel(this, SystemsWorker);

  protected override content(): TemplateResult {
    const { model } = this;
    const { contestants, session, tabs } = model;
    const line = i18n._(
      'No. A <dfn-system>system</dfn-system> changes how much you <dfn-stake>stake</dfn-stake>, but never the <dfn-edge>edge</dfn-edge> on it.',
    );
    return html`
      ${viewHead(i18n._('Can a betting system beat the edge?'), rich(line), tabBar(tabs))}
      ${session.prompt()}
      <div class="stack">${CONTENT[tabs.open](model, contestants)}</div>
      ${moreControls(model, contestants)}
    `;
  }
}
