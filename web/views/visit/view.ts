import './view.css';
import { html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { i18n } from '../../../src/text/i18n.ts';
import { viewHead } from '../../kit/view-head.ts';
import { View } from '../../kit/view.ts';
import { VisitModel } from './model.ts';
import { answer } from './parts/answer.ts';
import { costs, ways } from './parts/follow-ups.ts';
import { lengths } from './parts/lengths.ts';
import { plan, tableSettings } from './parts/plan.ts';
import VisitWorker from './worker.ts?worker&inline';

/** `#/visit`: what one visit to the table is likely to bring. */
@customElement('visit-view')
export class VisitView extends View {
  readonly model = new VisitModel(this, VisitWorker);

  protected override content(): TemplateResult {
    const { model } = this;
    const line = i18n._('Describe your visit, and see how it may end.');
    return html`${viewHead(i18n._('Will you finish ahead?'), line)}
      <div class="visit">${plan(model)} ${answer(model)} ${lengths(model)}</div>
      <div class="section columns visit-more">${costs(model)} ${ways(model)}</div>
      ${tableSettings(model)}`;
  }
}
