import { html, type TemplateResult } from 'lit';
import { i18n } from '../../../../src/text/i18n.ts';
import { type Entry, GLOSSARY } from '../../../kit/glossary.ts';

const FROM_GLOSSARY = ['coup', 'hand', 'total', 'natural', 'shoe', 'stake', 'commission', 'push'];

// prettier-ignore
const AT_THE_TABLE: Entry[] = [
  { term: i18n._('Le grand, le petit'), meaning: i18n._('The two naturals. Le grand, a 9, beats le petit, an 8.') },
  { term: i18n._('Bank'), meaning: i18n._('Another name for the shoe, which goes round the table. Its holder deals, and may bet only on Banker.') },
  { term: i18n._('Croupier'), meaning: i18n._('The caller, who runs the game and announces the totals, the draws and the winner.') },
  { term: i18n._('Vigorish'), meaning: i18n._('Another name for the commission on Banker wins.') },
  { term: i18n._('Even money'), meaning: i18n._('A win as large as the stake, or 1 to 1. The stake comes back as well.') },
  { term: i18n._('Seat 13'), meaning: i18n._('There is none. Some people think 13 unlucky, so seat 14 follows seat 12.') },
  { term: i18n._('Punto banco'), meaning: i18n._('This game, in which the house takes every bet and the draws are fixed. Mini-baccarat is the same at a smaller table.') },
  { term: i18n._('Chemin de fer'), meaning: i18n._('Its European relative, in which the seats bet against each other and may choose whether to draw.') },
];

export function wordsTab(): TemplateResult {
  const entries = [...FROM_GLOSSARY.flatMap((name) => GLOSSARY[name] ?? []), ...AT_THE_TABLE];
  return html`<dl class="words">
    ${entries.map(
      ({ term, meaning }) =>
        html`<div>
          <dt>${term}</dt>
          <dd>${meaning}</dd>
        </div>`,
    )}
  </dl>`;
}
