import { html, type ReactiveControllerHost, type TemplateResult } from 'lit';
import { i18n } from '../../src/text/i18n.ts';
import { smallButton } from './controls.ts';

const FAILED = Symbol('failed');
const modules = new WeakMap<object, unknown>();

/** Shows a part whose code loads on demand. `load` must be the same function each time. */
export function later<M>(
  host: ReactiveControllerHost,
  load: () => Promise<M>,
  show: (module: M) => unknown,
): unknown {
  if (!modules.has(load)) {
    const keep = (module: unknown): void => {
      modules.set(load, module);
      host.requestUpdate();
    };
    modules.set(load, undefined);
    load().then(keep, () => keep(FAILED));
  }
  const module = modules.get(load);
  if (module === FAILED) return notLoaded();
  return module ? show(module as M) : html`<p class="note loading">${i18n._('Loading…')}</p>`;
}

/** A browser remembers that a script failed, so only a reload tries again. */
export function notLoaded(): TemplateResult {
  return html`<p class="notice error" role="alert">
    ${i18n._('This could not be loaded. Check the connection, then reload.')}
    ${smallButton(i18n._('Reload'), () => location.reload())}
  </p>`;
}
