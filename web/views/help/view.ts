import './view.css';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import game from '../../../docs/game.md';
import languages from '../../../docs/languages.md';
import guide from '../../../docs/teachers.md';
import { i18n } from '../../../src/text/i18n.ts';
import { tabBar } from '../../kit/tabs.ts';
import { viewHead } from '../../kit/view-head.ts';
import { View } from '../../kit/view.ts';
import { HelpModel } from './model.ts';
import { block } from './parts/blocks.ts';

/** The note for the school is the last section of the teachers' guide. */
const NOTE_AT = guide.map((piece) => 'depth' in piece && piece.depth).lastIndexOf(2);
const PAGES = {
  teachers: guide.slice(0, NOTE_AT),
  school: guide.slice(NOTE_AT),
  translations: languages,
};

function definitions(entries: readonly (readonly [string, string])[]): TemplateResult {
  return html`<dl>
    ${entries.map(
      ([term, meaning]) =>
        html`<dt>${term}</dt>
          <dd>${meaning}</dd>`,
    )}
  </dl>`;
}

/** `#/help`: the rules, the glossary and the pages for teachers, from the manual. */
@customElement('help-view')
export class HelpView extends View {
  readonly model = new HelpModel(this);

  private page(): unknown {
    const { tabs, bets, terms } = this.model;
    const tab = tabs.open;
    if (tab === 'glossary') return definitions(terms.map(({ term, meaning }) => [term, meaning]));
    if (tab !== 'rules') return PAGES[tab].map(block);
    const betList = html`<h2>${i18n._('The bets')}</h2>
      <p>
        ${i18n._('A bet that pays 8 to 1 wins 8 points for each point staked, and the stake comes back too.')}
      </p>
      ${definitions(bets.map(({ name, description }) => [name, description]))}`;
    return html`${game.map(block)} ${bets.length > 0 ? betList : nothing}`;
  }

  protected override content(): TemplateResult {
    return html`${viewHead(i18n._('Help'), undefined, tabBar(this.model.tabs))}
      <article class="stack prose">${this.page()}</article>`;
  }
}
