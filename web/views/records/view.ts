import './parts/shoe-roads.ts';
import './view.css';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import { i18n } from '../../../src/text/i18n.ts';
import { rich } from '../../kit/rich.ts';
import { tabBar } from '../../kit/tabs.ts';
import { viewHead } from '../../kit/view-head.ts';
import { View } from '../../kit/view.ts';
import { type Findings, RecordsModel } from './model.ts';
import { betting } from './parts/betting.ts';
import { dealing } from './parts/dealing.ts';
import { fairness } from './parts/fairness.ts';
import { importer } from './parts/importer.ts';
import { recordList } from './parts/list.ts';
import { pad, typeKey } from './parts/pad.ts';
import { review } from './parts/review.ts';
import RecordsWorker from './worker.ts?worker&inline';

const DRAGS = ['dragover', 'drop'] as const;

/** `#/records`: takes in somebody's own results, and sets them against the theory and the rules. */
@customElement('records-view')
export class RecordsView extends View {
  readonly model = new RecordsModel(this, RecordsWorker);
  private readonly typed = (event: KeyboardEvent): void => typeKey(this.model, event);
  private reviewed?: Blob | string;

  override connectedCallback(): void {
    super.connectedCallback();
    addEventListener('keydown', this.typed);
    for (const name of DRAGS) addEventListener(name, this.dropped);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    removeEventListener('keydown', this.typed);
    for (const name of DRAGS) removeEventListener(name, this.dropped);
  }

  /** On a phone, a question would otherwise be asked below the edge of the screen. */
  protected override updated(): void {
    const { review } = this.model.opening;
    if (review && review.input !== this.reviewed)
      this.querySelector('#records-review')?.scrollIntoView({ block: 'nearest' });
    this.reviewed = review?.input;
  }

  /** Files dropped anywhere are read. Left alone, the browser would leave the page for them. */
  private readonly dropped = (event: DragEvent): void => {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    if (event.type === 'drop') this.model.opening.openFiles(event.dataTransfer.files);
  };

  private tab(findings: Findings): unknown {
    const { model } = this;
    const { recording, growing } = findings;
    return {
      fairness: () => fairness(model, findings),
      dealing: () => guard([findings], () => dealing(findings)),
      roads: () => html`<shoe-roads .shoes=${recording.shoes} .growing=${growing}></shoe-roads>`,
      systems: () => betting(model, findings),
    }[model.tabs.open]();
  }

  protected override content(): TemplateResult {
    const { model } = this;
    const { findings } = model;
    return html`
      ${viewHead(i18n._('Is your shoe fair?'), rich(i18n._('Enter the <dfn-coup>coups</dfn-coup> that you dealt from a real <dfn-shoe>shoe</dfn-shoe>, and see how they compare with thousands of fair ones. Nothing leaves this browser.')))}
      <div class="columns records-inputs no-print" data-free>${pad(model)} ${importer(model)}</div>
      ${review(model)} ${recordList(model)}
      <div class="records-findings" aria-busy=${model.analysing.running}>
        ${
          findings
            ? html`${tabBar(model.tabs)}
                <div class="stack">${this.tab(findings)}</div>`
            : nothing
        }
      </div>
    `;
  }
}
