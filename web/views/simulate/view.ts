import './parts/first-screen.css';
import './view.css';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { i18n } from '../../../src/text/i18n.ts';
import { dealControls } from '../../kit/deal-controls.ts';
import { Fold } from '../../kit/fold.ts';
import { later } from '../../kit/later.ts';
import { rich } from '../../kit/rich.ts';
import { tabBar } from '../../kit/tabs.ts';
import { viewTitle } from '../../kit/view-head.ts';
import { View } from '../../kit/view.ts';
import { SimulateModel } from './model.ts';
import { moreControls } from './parts/controls.ts';
import { coupOnTable } from './parts/coup.ts';
import { doors } from './parts/doors.ts';
import { edgesPanel } from './parts/edges.ts';
import { runNotices } from './parts/notices.ts';
import { rewindControl } from './parts/rewind.ts';
import { rulesTab } from './parts/rules.ts';
import { sharesPanel } from './parts/shares.ts';
import SimulateWorker from './worker.ts?worker&inline';

/** A hidden tab has no frames, so a timer stands behind. */
function afterFrame(): Promise<void> {
  return new Promise((resolve) => {
    requestAnimationFrame(() => setTimeout(resolve));
    setTimeout(resolve, 100);
  });
}

const loadTabs = (): Promise<typeof import('./parts/tabs.ts')> => import('./parts/tabs.ts');

/** `#/simulate`: deals coups, and shows shares and edges closing in on their exact values. */
@customElement('simulate-view')
export class SimulateView extends View {
  readonly model = new SimulateModel(this, SimulateWorker);

  /** While it is open, notices stand under it, so that a change moves no field. */
  private readonly settingsFold = new Fold(this);

  private readonly showEveryBet = async (): Promise<void> => {
    this.model.tabs.go('bets');
    await this.updateComplete;
    this.querySelector<HTMLElement>('.tabs [aria-current]')?.focus({ preventScroll: true });
    this.querySelector('.tabs')?.scrollIntoView({ block: 'start' });
  };

  /** While it runs, a redraw waits for the frame, so that the button is seen to answer first. */
  protected override async scheduleUpdate(): Promise<void> {
    const shown = this.querySelector('run-controls[data-state=running]');
    if (shown || (this.hasUpdated && this.model.live)) await afterFrame();
    await super.scheduleUpdate();
  }

  private openTab(): unknown {
    const { model } = this;
    const { open } = model.tabs;
    if (open === 'rules') return rulesTab(model);
    return later(this, loadTabs, ({ LATER_TABS }) => LATER_TABS[open](model));
  }

  protected override content(): TemplateResult {
    const { model } = this;
    const { session, run } = model;
    const rewoundTo = run.rewound ? model.tally.coups : undefined;
    return html`
      <div class="first-screen">
        <div class="hero">
          <div class="intro">
            ${viewTitle(i18n._('Watch chance settle down'))}
            <p>
              ${rich(i18n._('In each <dfn-coup>coup</dfn-coup> of baccarat, two hands get cards, and the <dfn-total>total</dfn-total> nearer to 9 wins. One coup is luck. What about a billion?'))}
            </p>
          </div>
          ${coupOnTable(model)} ${dealControls(run, { again: () => model.runAgain(), rewoundTo })}
        </div>
        ${this.settingsFold.open ? nothing : runNotices(model)} ${session.prompt()}
        <div class="dashboard" ?data-empty=${run.count === 0}>
          ${sharesPanel(model)} ${edgesPanel(model, () => void this.showEveryBet())}
        </div>
        ${rewindControl(model)}
      </div>
      ${moreControls(model, this.settingsFold)}
      ${this.settingsFold.open ? runNotices(model) : nothing} ${doors(session)}
      ${tabBar(model.tabs)}
      <div class="tab">${this.openTab()}</div>
    `;
  }
}
