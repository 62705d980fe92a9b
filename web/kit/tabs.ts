import { html, nothing, type TemplateResult } from 'lit';
import { hashOf, splitHash } from '../../src/settings/link.ts';
import type { Tabs } from './tab-table.ts';

/** The tabs on offer, as links that Back returns from. */
export function tabBar<V, K extends keyof V>(tabs: Tabs<V, K>): TemplateResult {
  const { settings } = tabs;
  const setting = settings.schema.settings[tabs.key];
  const others = Object.fromEntries(new URLSearchParams(splitHash(settings.hashWith()).query));
  const link = (name: V[K] & string): TemplateResult => {
    const open = (event: MouseEvent): void => {
      if (event.ctrlKey || event.metaKey || event.shiftKey) return;
      event.preventDefault();
      tabs.go(name);
    };
    return html`<a
      href=${hashOf(settings.path, { ...others, [setting.name]: name })}
      aria-current=${name === tabs.open ? 'true' : nothing}
      @click=${open}
      >${setting.choices?.find(({ text }) => text === name)?.label}</a
    >`;
  };
  return html`<nav class="tabs no-print" aria-label=${setting.label}>
    ${tabs.offered.map(link)}
  </nav>`;
}
