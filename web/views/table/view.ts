import './view.css';
import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import type { Progress } from '../../../src/table/drill.ts';
import { i18n } from '../../../src/text/i18n.ts';
import { rich } from '../../kit/rich.ts';
import { tabBar } from '../../kit/tabs.ts';
import { viewHead } from '../../kit/view-head.ts';
import { View } from '../../kit/view.ts';
import { TableModel } from './model.ts';
import { chancesTab } from './parts/chances.ts';
import { drillTab } from './parts/drill.ts';
import type { Part } from './parts/fixtures.ts';
import { inspector } from './parts/inspector.ts';
import { playTab } from './parts/play.ts';
import { resultsTab } from './parts/results.ts';
import { roadsTab } from './parts/roads.ts';
import { wordsTab } from './parts/words.ts';
import type { TableViewValues } from './settings.ts';

interface Content {
  question: string;
  answer: string;
  content(this: void, model: TableModel, inspect: (part: Part) => void): TemplateResult;
}

const CONTENT: Record<TableViewValues['tab'], Content> = {
  play: {
    question: i18n._('Which hand will win?'),
    answer: i18n._('The one nearer to 9. Bet, and deal a <dfn-coup>coup</dfn-coup>.'),
    content: playTab,
  },
  chances: {
    question: i18n._('How much does one card tell you?'),
    answer: i18n._('Every card that is turned moves the chances.'),
    content: chancesTab,
  },
  results: {
    question: i18n._('Was it skill, or luck?'),
    answer: i18n._('Luck. Here is each seat’s result, in points after commission.'),
    content: resultsTab,
  },
  roads: {
    question: i18n._('Can a scoreboard predict the winner?'),
    answer: i18n._('No. The next coup depends only on which cards are left.'),
    content: roadsTab,
  },
  drill: {
    question: i18n._('Can you be the caller?'),
    answer: i18n._('Give the totals, the third cards and the winner.'),
    content: drillTab,
  },
  words: {
    question: i18n._('What do the words mean?'),
    answer: i18n._('These are the ones that you hear at a table.'),
    content: wordsTab,
  },
};

/** `#/table`: baccarat played coup by coup at a drawn table. */
@customElement('table-view')
export class TableView extends View {
  readonly model = new TableModel(this, { narrow: matchMedia('(max-width: 40rem)').matches });
  @state() private inspected?: Part;
  private shownRefusal?: string;
  private shownProgress?: Progress;

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.querySelector('dialog')?.close();
  }

  private readonly inspect = (part: Part): void => {
    this.model.refusal = undefined;
    this.inspected = part;
  };

  /** The focus goes to the part, even if the dialog was opened by a press beside it. */
  private closed(): void {
    this.querySelector<SVGElement>(`[data-part="${this.inspected}"]`)?.focus();
    this.inspected = undefined;
  }

  protected override updated(changed: PropertyValues): void {
    super.updated(changed);
    const { refusal, tabs } = this.model;
    if (this.inspected !== undefined) {
      if (changed.has('inspected')) this.querySelector('dialog')?.showModal();
    } else if (refusal && refusal !== this.shownRefusal) {
      // A side bet can be refused a long way from where the reason appears.
      this.querySelector('.table-refusal')?.scrollIntoView({ block: 'nearest' });
    }
    this.shownRefusal = refusal;

    // The drill's button that was pressed may be gone, or may now answer a new question.
    const before = this.shownProgress;
    const now = tabs.open === 'drill' ? this.model.practice.drill.progress : undefined;
    if (before && now && before.at !== now.at)
      this.querySelector<HTMLElement>('.drill-choices button')?.focus();
    this.shownProgress = now;
  }

  protected content(): TemplateResult {
    const { model, inspected } = this;
    const { question, answer, content } = CONTENT[model.tabs.open];
    return html`
      ${viewHead(question, rich(answer), tabBar(model.tabs))} ${content(model, this.inspect)}
      <dialog class="panel" aria-labelledby="table-inspector-title" data-free @close=${this.closed}>
        ${inspected === undefined ? nothing : inspector(model, inspected)}
      </dialog>
    `;
  }
}
