import { html, nothing, type ReactiveControllerHost, type TemplateResult } from 'lit';

/** A `<details>` whose content is worked out only while it is open. It stays as it was left. */
export class Fold {
  open = false;

  constructor(private readonly host: Pick<ReactiveControllerHost, 'requestUpdate'>) {}

  show(open = true): void {
    this.open = open;
    this.host.requestUpdate();
  }

  render(summary: string, content: () => unknown, classes = ''): TemplateResult {
    const toggle = ({ target }: { target: HTMLDetailsElement }): void => this.show(target.open);
    return html`<details class=${classes} .fold=${this} .open=${this.open} @toggle=${toggle}>
      <summary>${summary}</summary>
      ${this.open ? content() : nothing}
    </details>`;
  }
}

/** The folds that an element lies in. */
export function foldsAround(element: Element): Fold[] {
  const details = element.parentElement?.closest<Element & { fold?: Fold }>('details');
  if (!details) return [];
  return details.fold ? [details.fold, ...foldsAround(details)] : foldsAround(details);
}
