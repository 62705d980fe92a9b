// Arriving at a seat, and leaving it. The shell loads this only for somebody who is seated.

import './hand-in.css';
import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { i18n } from '../../src/text/i18n.ts';
import { button, primaryButton } from '../kit/controls.ts';
import { LabElement } from '../kit/element.ts';
import { closeButton, modal } from '../kit/modal.ts';
import { notices } from '../kit/notices.ts';
import { ClassSession } from '../kit/session.ts';
import { viewTitle } from '../kit/view-head.ts';
import { finishSeat, kindsHeldBy, saveSeatFile } from './seat-file.ts';
import { seatWorkOf } from './seat-work.ts';

/** Stands in for every view until whoever has arrived at a seat says that its work is theirs. */
@customElement('seat-gate')
export class SeatGate extends LabElement {
  @property() seed = '';
  @state() private asking = false;
  private readonly session = new ClassSession(this);

  protected override willUpdate(changes: PropertyValues): void {
    if (changes.has('seed')) void this.check();
  }

  private async check(): Promise<void> {
    const { seed, session } = this;
    this.asking = false;
    const kinds = await kindsHeldBy(seed);
    if (seed !== session.seed) return;
    if (kinds.length === 0) return session.vouch();
    this.asking = true;
    await this.updateComplete;
    this.querySelector('h1')?.focus();
  }

  private chooseAnother(): void {
    this.session.standUp();
    location.hash = '#/class';
  }

  protected override render(): TemplateResult | typeof nothing {
    const n = this.session.seat?.number;
    if (!this.asking || n === undefined) return nothing;
    return html`<section class="panel stack seat-gate">
      ${viewTitle(i18n._('Is the work at seat {n} yours?', { n }))}
      <p>
        ${i18n._('Somebody has already worked at seat {n} on this machine. If that was not you, take your own seat. Their work stays here for them.', { n })}
      </p>
      <div class="row">
        ${button(i18n._('Yes, I am seat {n}', { n }), () => this.session.vouch())}
        ${button(i18n._('No, take another seat'), () => this.chooseAnother())}
      </div>
    </section>`;
  }
}

const bullets = (items: readonly string[]): TemplateResult =>
  html`<ul>
    ${items.map((item) => html`<li>${item}</li>`)}
  </ul>`;

/** Says what is not yet handed in, offers all of the seat's work as a file, and removes it. */
@customElement('finish-seat')
export class FinishSeat extends LabElement {
  /** `left` is whether the seat was given up. */
  @property({ attribute: false }) done: (left: boolean) => void = () => undefined;
  @state() private kinds?: string[];
  @state() private problem?: string;
  @state() private saved = false;
  private readonly session = new ClassSession(this);

  override connectedCallback(): void {
    super.connectedCallback();
    void kindsHeldBy(this.session.seed ?? '').then((kinds) => (this.kinds = kinds));
  }

  private async save(): Promise<void> {
    const work = seatWorkOf(this.session);
    const n = work ? await saveSeatFile(work) : 0;
    this.saved = true;
    if (n === 0) return;
    this.problem = i18n._(
      '{n, plural, one {# file from Records is} other {# files from Records are}} too large to be in it. Keep the originals.',
      { n },
    );
  }

  private async finish(): Promise<void> {
    try {
      await finishSeat(this.session);
      this.done(true);
    } catch {
      this.problem = i18n._(
        'This browser would not remove all of your work. Try again, or clear this site’s data in its settings.',
      );
    }
  }

  private leave(): void {
    this.session.leave();
    this.done(true);
  }

  private content(kinds: readonly string[]): TemplateResult {
    const waiting = seatWorkOf(this.session)?.notHandedIn.map(({ title }) => title) ?? [];
    const save = (): void => void this.save();
    const finish = (): void => void this.finish();
    if (kinds.length === 0)
      return html`<p>${i18n._('You have no work on this machine.')}</p>
        <div class="row">
          ${primaryButton(i18n._('Leave the class'), () => this.leave())}
          ${closeButton(i18n._('Cancel'))}
        </div>`;
    const first = waiting.length > 0 && !this.saved;
    return html`<div class="notice" ?hidden=${waiting.length === 0}>
        <b>${i18n._('Not handed in yet:')}</b> ${bullets(waiting)}
      </div>
      <div>
        ${i18n._('This will be removed, so that the next person cannot see it:')} ${bullets(kinds)}
      </div>
      <p class="note">
        ${i18n._('The file holds all of it. Give it to your teacher, or open it under Class to go on at another machine.')}
      </p>
      <div>
        ${notices({ errors: [this.problem], news: [this.saved && i18n._('The file is in your downloads. Take it with you.')] })}
      </div>
      <div class="row">
        ${button(i18n._('Save my work as a file'), save, { look: first ? 'primary' : '' })}
        ${button(i18n._('Remove my work and leave'), finish, { look: first ? '' : 'primary' })}
      </div>
      <div class="row">
        ${button(i18n._('Leave, and keep my work here'), () => this.leave(), { look: 'small quiet' })}
        ${closeButton(i18n._('Cancel'), { look: 'small quiet' })}
      </div>`;
  }

  protected override render(): TemplateResult | typeof nothing {
    if (!this.kinds) return nothing;
    const title = i18n._('Finish on this machine');
    const content = html`<div class="stack finish-seat">
      <h2>${title}</h2>
      ${this.content(this.kinds)}
    </div>`;
    return modal(title, () => this.done(false), content);
  }
}
