import './modal.css';
import { html, type TemplateResult } from 'lit';
import { ref } from 'lit/directives/ref.js';
import { button, type ButtonOptions } from './controls.ts';

/** Lit hands it over before it is in the page. */
function show(dialog?: Element): void {
  if (!(dialog instanceof HTMLDialogElement)) return;
  queueMicrotask(() => dialog.isConnected && !dialog.open && dialog.showModal());
}

/** A box over the page, open for as long as it is drawn. `closed` must stop drawing it. */
export function modal(
  label: string,
  closed: () => void,
  content: unknown,
  look = '',
): TemplateResult {
  return html`<dialog class="modal ${look}" aria-label=${label} @close=${closed} ${ref(show)}>
    ${content}
  </dialog>`;
}

/** Closing it this way returns the focus to where it was. */
export function closeButton(text: string, options?: ButtonOptions): TemplateResult {
  return button(text, ({ currentTarget }) => currentTarget.closest('dialog')?.close(), {
    free: true,
    ...options,
  });
}
