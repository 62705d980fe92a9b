import './view.css';
import { html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { i18n } from '../../../src/text/i18n.ts';
import { rich } from '../../kit/rich.ts';
import { tabBar } from '../../kit/tabs.ts';
import { viewHead } from '../../kit/view-head.ts';
import { View } from '../../kit/view.ts';
import { SamplesModel } from './model.ts';
import { changedShoe, drawControls, moreControls } from './parts/controls.ts';
import { distribution } from './parts/distribution.ts';
import { fitTab } from './parts/fit.ts';
import { intervals } from './parts/intervals.ts';
import { openSample } from './parts/sample.ts';
import type { SamplesValues } from './settings.ts';
import SamplesWorker from './worker.ts?worker&inline';

type Part = (model: SamplesModel) => TemplateResult;

function withSamples(part: Part): Part {
  return (model) =>
    html`${drawControls(model)}
      <div class="bench">${part(model)} ${openSample(model)}</div>`;
}

const CONTENT: Record<SamplesValues['tab'], Part> = {
  samples: withSamples(distribution),
  intervals: withSamples(intervals),
  fit: fitTab,
};

/** `#/samples`: sampling distributions, intervals and tests. */
@customElement('samples-view')
export class SamplesView extends View {
  readonly model = new SamplesModel(this, SamplesWorker);

  protected override content(): TemplateResult {
    const { model } = this;
    const line = i18n._(
      'One <dfn-sample>sample</dfn-sample> gives one number. Draw many, and see which numbers are usual.',
    );
    return html`
      ${viewHead(i18n._('How much can luck change a result?'), rich(line), tabBar(model.tabs))}
      ${changedShoe(model)} ${model.session.prompt()} ${CONTENT[model.tabs.open](model)}
      ${moreControls(model)}
    `;
  }
}
