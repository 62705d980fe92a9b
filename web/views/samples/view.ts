import './view.css';
import { html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { i18n } from '../../../src/text/i18n.ts';
import { rich } from '../../kit/rich.ts';
import { tabs } from '../../kit/tabs.ts';
import { viewHead } from '../../kit/view-head.ts';
import { View } from '../../kit/view.ts';
import { SamplesModel } from './model.ts';
import { changedShoe, drawControls, moreControls } from './parts/controls.ts';
import { distribution } from './parts/distribution.ts';
import { fitTab } from './parts/fit.ts';
import { intervals } from './parts/intervals.ts';
import { openSample } from './parts/sample.ts';
import SamplesWorker from './worker.ts?worker&inline';

/** `#/samples`: the sampling workbench. */
@customElement('samples-view')
export class SamplesView extends View {
  readonly model = new SamplesModel(this, SamplesWorker);

  protected override content(): TemplateResult {
    const { model } = this;
    const { tab } = model.values;
    const line = i18n._(
      'A <dfn-sample>sample</dfn-sample> of <dfn-coup>coups</dfn-coup> gives one number. Draw many samples, and see which numbers are usual.',
    );
    return html`
      ${viewHead(i18n._('How much can luck change a result?'), rich(line), tabs(model.settings))}
      ${changedShoe(model)} ${model.session.prompt()}
      ${
        tab === 'fit'
          ? fitTab(model)
          : html`${drawControls(model)}
              <div class="bench">
                ${tab === 'samples' ? distribution(model) : intervals(model)} ${openSample(model)}
              </div>`
      }
      ${moreControls(model)}
    `;
  }
}
