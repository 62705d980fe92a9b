import './view.css';
import { html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { i18n } from '../../../src/text/i18n.ts';
import { rich } from '../../kit/rich.ts';
import { tabBar } from '../../kit/tabs.ts';
import { viewHead } from '../../kit/view-head.ts';
import { View } from '../../kit/view.ts';
import { SystemsModel } from './model.ts';
import { answer } from './parts/answer.ts';
import { bettorTab } from './parts/bettor.ts';
import { buildTab } from './parts/build.ts';
import { mainControls, moreControls } from './parts/controls.ts';
import { figuresTab } from './parts/figures.ts';
import { resultsTab } from './parts/results.ts';
import { ruinTab } from './parts/ruin.ts';
import { streaksTab } from './parts/streaks.ts';
import { typedTab } from './parts/typed.ts';
import SystemsWorker from './worker.ts?worker&inline';

const CONTENT = {
  results: resultsTab,
  build: buildTab,
  figures: figuresTab,
  ruin: ruinTab,
  bettor: bettorTab,
  typed: typedTab,
  streaks: streaksTab,
};

/** `#/systems`: up to four betting systems on the same cards, beside what theory expects. */
@customElement('systems-view')
export class SystemsView extends View {
  readonly model = new SystemsModel(this, SystemsWorker);

  /** A button above the tabs opens the builder below them, so the reader is taken there. */
  private readonly build = async (open: () => void): Promise<void> => {
    open();
    await this.updateComplete;
    this.querySelector('.tabs')?.scrollIntoView({ block: 'start' });
    this.querySelector<HTMLElement>('system-builder select')?.focus({ preventScroll: true });
  };

  protected override content(): TemplateResult {
    const { model } = this;
    const { contestants, session, tabs } = model;
    return html`
      ${viewHead(
        i18n._('Can a betting system beat the edge?'),
        rich(
          i18n._(
            'No. A <dfn-system>system</dfn-system> changes how much you <dfn-stake>stake</dfn-stake>, but never the <dfn-edge>edge</dfn-edge> on it. Here many bettors play each system on the same cards.',
          ),
        ),
      )}
      ${answer(model, contestants, (open) => void this.build(open))} ${session.prompt()}
      ${mainControls(model)} ${tabBar(tabs)}
      <div class="tab">${CONTENT[tabs.open](model, contestants)}</div>
      ${moreControls(model, contestants)}
    `;
  }
}
