import '../../kit/roads/five-roads.ts';
import './drill.ts';
import './play.css';
import './view.css';
import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import { roadResultOf } from '../../../src/roads/roads.ts';
import { coupsDealt } from '../../../src/table/shoe.ts';
import type { Table } from '../../../src/table/state.ts';
import { LabElement } from '../../kit/element.ts';
import { settingsProblems } from '../../shared/fields.ts';
import { notices } from '../../kit/notices.ts';
import { chanceTrail } from './chances.ts';
import { inspector } from './inspector.ts';
import type { Part } from './parts.ts';
import { playArea } from './play.ts';
import { type Listing, resultsSection } from './results.ts';
import { setupSection, wayBack } from './setup.ts';
import { shoeSection } from './shoe-strip.ts';
import { Sitting } from './sitting.ts';
import { wordsSection } from './words.ts';

function roadsSection(table: Table): TemplateResult {
  return html`<section class="section stack">
    <h2 id="table-to-roads" tabindex="-1">Five scoreboards, and none of them predicts</h2>
    <p class="note prose">
      Casinos display these <dfn>roads</dfn> for bettors who look for patterns. They predict
      nothing: the next coup depends only on which cards are left, not on the order of past winners,
      and chance makes streaks by itself.
    </p>
    <five-roads .results=${coupsDealt(table).map(roadResultOf)}></five-roads>
  </section>`;
}

/** `#/table`: baccarat played coup by coup at a drawn table. */
@customElement('table-view')
export class TableView extends LabElement {
  private readonly sitting = new Sitting(this);
  @state() private inspected?: Part;
  @state() private listing: Listing = { all: false };
  private shownRefusal?: string;

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.querySelector('dialog')?.close();
  }

  private readonly inspect = (part: Part): void => {
    this.sitting.refusal = undefined;
    this.inspected = part;
  };

  /** The focus goes to the part, even if the dialog was opened by a press beside it. */
  private closed(): void {
    this.querySelector<SVGElement>(`[data-part="${this.inspected}"]`)?.focus();
    this.inspected = undefined;
  }

  protected override updated(changed: PropertyValues): void {
    const { refusal } = this.sitting;
    if (this.inspected === undefined) {
      // A side bet can be refused a long way from where the reason appears.
      const isNew = refusal !== undefined && refusal !== this.shownRefusal;
      if (isNew) this.querySelector('.refusal')?.scrollIntoView({ block: 'nearest' });
    } else if (changed.has('inspected')) this.querySelector('dialog')?.showModal();
    this.shownRefusal = refusal;
  }

  protected override render(): TemplateResult {
    const { sitting, inspected } = this;
    const { table, settings } = sitting;
    const relist = (listing: Listing): unknown => (this.listing = listing);
    return html`
      <div class="intro">
        <h1>Take a seat at the table</h1>
        <p>Bet points on which hand ends nearer to 9, then deal a <dfn>coup</dfn> (one round).</p>
      </div>
      ${settings.linkProblems.length > 0 ? settingsProblems(settings) : nothing}
      ${notices({ news: [sitting.loadProblem, sitting.saveProblem, sitting.displaced && wayBack(sitting)] })}
      ${playArea(sitting, this.inspect)}
      <div class="section columns">
        <div class="stack shoe-and-setup">${setupSection(sitting)} ${shoeSection(table)}</div>
        ${chanceTrail(sitting)}
      </div>
      ${guard([table.values, table.shoe, table.dealt], () => roadsSection(table))}
      ${resultsSection(sitting, this.listing, relist)}
      <section class="section stack no-print">
        <h2 id="table-to-drill" tabindex="-1">You be the caller</h2>
        <p class="note">
          Give the totals, the draws and the winner. These are not the table’s cards.
        </p>
        <caller-drill class="columns" .values=${table.values}></caller-drill>
      </section>
      ${wordsSection()}
      <dialog
        class="panel"
        aria-labelledby="table-inspector-title"
        aria-describedby="table-inspector-text"
        @close=${this.closed}
      >
        ${inspected === undefined ? nothing : inspector(sitting, inspected)}
      </dialog>
    `;
  }
}
