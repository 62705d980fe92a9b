// Figures from dealt coups stand beside exact ones, and always look the same.

import { html, nothing, type TemplateResult } from 'lit';
import { i18n } from '../../../src/text/i18n.ts';
import { rich } from '../rich.ts';

export function dealtFigure(text: string | undefined): TemplateResult | typeof nothing {
  if (text === undefined) return nothing;
  return html`<i class="from-deal"
    ><span class="visually-hidden">${i18n._('Dealt')} </span>${text}</i
  >`;
}

export function dealtKey(): TemplateResult {
  return rich(i18n._('<i>Slanted figures</i> come from the coups that were dealt.'), {
    i: (words) => html`<i class="from-deal">${words}</i>`,
  });
}
