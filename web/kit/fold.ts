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
    return html`<details class=${classes} .open=${this.open} @toggle=${toggle}>
      <summary>${summary}</summary>
      ${this.open ? content() : nothing}
    </details>`;
  }
}
