import '../../shared/charts/lab-chart.ts';
import '../../shared/run-progress.ts';
import './shoe-roads.ts';
import './view.css';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import { fairRecordsFor } from '../../../src/records/analysis.ts';
import { ENTERED_NAME } from '../../../src/records/notebook.ts';
import { coupsIn } from '../../../src/records/recording.ts';
import { LabElement } from '../../kit/element.ts';
import { settingsProblems } from '../../shared/fields.ts';
import { notices } from '../../kit/notices.ts';
import { bettingSection } from './betting.ts';
import { dealingSection } from './dealing.ts';
import { Desk, type Findings } from './desk.ts';
import { fairnessSection } from './fairness.ts';
import { importer, openFile } from './importer.ts';
import { pad, typeKey } from './pad.ts';
import { shelf } from './shelf.ts';

/** A shorter record is analysed before a bar of progress could be read. */
const COUPS_WORTH_A_WAIT = 1000;

const PREVIEW = {
  'Is the shoe fair?':
    'Your counts and streaks, set among thousands of simulated fair records of the same length.',
  'Was it dealt by the rules?':
    'Give the cards, and every wrong draw or wrong call is listed, with the rule that it broke.',
  'Would a system have won?':
    'The five casino scoreboards of each shoe, and what every betting system would have done.',
};

function preview(): TemplateResult {
  return html`<dl class="records-preview">
    ${Object.entries(PREVIEW).map(
      ([question, answer]) =>
        html`<div>
          <dt>${question}</dt>
          <dd>${answer}</dd>
        </div>`,
    )}
  </dl>`;
}

/** `#/records`: takes in somebody's own results, and sets them against the theory and the rules. */
@customElement('records-view')
export class RecordsView extends LabElement {
  private readonly desk = new Desk(this);
  @state() private keys = true;

  override connectedCallback(): void {
    super.connectedCallback();
    addEventListener('keydown', this.keyed);
    addEventListener('dragover', this.dropped);
    addEventListener('drop', this.dropped);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    removeEventListener('keydown', this.keyed);
    removeEventListener('dragover', this.dropped);
    removeEventListener('drop', this.dropped);
  }

  private readonly keyed = (event: KeyboardEvent): void => {
    if (this.keys) typeKey(this.desk.keeper, event);
  };

  /** A file dropped anywhere is read. Left alone, the browser would leave the page for it. */
  private readonly dropped = (event: DragEvent): void => {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    if (event.type === 'drop') openFile(this.desk, event.dataTransfer.files[0]);
  };

  private progress(): TemplateResult | typeof nothing {
    const { keeper, progress, findings } = this.desk;
    const coups = keeper.included.reduce((sum, each) => sum + coupsIn(each.recording.shoes), 0);
    if (progress === undefined && coups > 0 && !findings) {
      return html`<button @click=${() => this.desk.analyse()}>Try again</button>`;
    }
    if (progress === undefined || coups < COUPS_WORTH_A_WAIT) return nothing;
    return html`<run-progress
      noun="fair records to compare with"
      running
      .done=${progress}
      .total=${fairRecordsFor(coups)}
    ></run-progress>`;
  }

  private sections(findings: Findings): TemplateResult {
    const { desk } = this;
    const { records, recording, analysis } = findings;
    const growing = records.length === 1 && records[0].name === ENTERED_NAME;
    // A row that was misread or misdealt bears on all the rest, so it is seen first.
    const dealing = dealingSection(desk, findings);
    const urgent = recording.problems.length > 0;
    return html`
      ${urgent ? dealing : nothing} ${fairnessSection(desk, analysis)} ${urgent ? nothing : dealing}
      <shoe-roads .shoes=${recording.shoes} .growing=${growing}></shoe-roads>
      ${bettingSection(desk, analysis)}
      <div class="section row no-print" role="group" aria-label="Download">
        <button class="small" @click=${() => desk.save('coups', findings)}>Coups CSV</button>
        <button class="small" @click=${() => desk.save('report', findings)}>Report JSON</button>
      </div>
    `;
  }

  protected override render(): TemplateResult {
    const { desk } = this;
    const { keeper, settings, session, findings } = desk;
    // The settings' messages stand by their fields, where there are any on show.
    const hasFields = findings && !session.leftOut.includes('systems');
    const shown = [
      findings,
      settings.values,
      settings.linkProblems,
      session.exactHidden,
      hasFields,
    ];
    return html`
      <div class="intro">
        <h1>Is your shoe fair?</h1>
        <p>
          Enter the <dfn>coups</dfn> (rounds) you dealt from a real <dfn>shoe</dfn> of cards, and
          set them against theory and the rules. Nothing leaves this browser.
        </p>
      </div>
      <div class="columns records-inputs no-print">
        ${pad(keeper, this.keys, (on) => (this.keys = on))} ${importer(desk)}
      </div>
      ${notices({ errors: Object.values(keeper.problems) })} ${desk.workers.notices()}
      ${hasFields ? nothing : settingsProblems(settings)} ${shelf(keeper)} ${this.progress()}
      <div class="records-findings" aria-busy=${desk.progress !== undefined}>
        ${guard(shown, () => (findings ? this.sections(findings) : preview()))}
      </div>
    `;
  }
}
