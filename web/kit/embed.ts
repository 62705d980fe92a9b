import './copy-button.ts';
import { html, type TemplateResult } from 'lit';
import { splitHash } from '../../src/settings/link.ts';
import { i18n } from '../../src/text/i18n.ts';

/** Whether the page has an address that other machines could open. */
export const HOSTED = /^https?:$/.test(location.protocol);

/** The HTML that puts this address in a course page. */
export function embedSnippet(address: string, height = 800): string {
  const source = address.replaceAll('&', '&amp;').replaceAll('"', '&quot;');
  return `<iframe src="${source}" title="Baccarat Lab" width="100%" height="${height}" allow="clipboard-write"></iframe>`;
}

/** The id of the chart that the link asks to see alone. */
export function loneChart(): string | null {
  return new URLSearchParams(splitHash(location.hash).query).get('chart');
}

interface Embeddable {
  settings: { href: string };
  /** Where the view's own link is not for everybody. */
  linkToEmbed?(chart?: string): string;
}

/** The code that embeds the view that an element lies in, or one chart of it, ready to copy. */
export function embedCode(inside: Element | null, chart?: string): TemplateResult {
  const model = inside?.closest<Element & { model?: Embeddable }>('[data-view]')?.model;
  const address = model?.linkToEmbed?.(chart) ?? model?.settings.href ?? location.href;
  const code = chart ? embedSnippet(`${address}&chart=${chart}`, 520) : embedSnippet(address);
  return html`<div class="stack embed-code no-print">
    <code>${code}</code>
    <copy-button label=${i18n._('Copy the code')} .text=${code}></copy-button>
  </div>`;
}
