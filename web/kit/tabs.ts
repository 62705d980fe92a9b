import { html, nothing, type TemplateResult } from 'lit';
import { hashOf, splitHash } from '../../src/settings/link.ts';
import type { LinkedSettings } from './linked-settings.ts';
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

/** @deprecated Use `tabBar`. */
export function tabs<V extends { tab: string }>(
  settings: LinkedSettings<V>,
  offered: (tab: V['tab']) => boolean = () => true,
): TemplateResult {
  const { label, choices = [] } = settings.schema.settings.tab;
  const others = Object.fromEntries(new URLSearchParams(splitHash(settings.hashWith()).query));
  const link = (tab: string, name: string): TemplateResult => {
    const change = { tab } as Partial<V>;
    const open = (event: MouseEvent): void => {
      if (event.ctrlKey || event.metaKey || event.shiftKey) return;
      event.preventDefault();
      settings.go(change);
    };
    const current = tab === settings.values.tab ? 'true' : nothing;
    return html`<a
      href=${hashOf(settings.path, { ...others, tab })}
      aria-current=${current}
      @click=${open}
      >${name}</a
    >`;
  };
  return html`<nav class="tabs no-print" aria-label=${label}>
    ${choices.filter(({ text }) => offered(text)).map(({ text, label }) => link(text, label))}
  </nav>`;
}
