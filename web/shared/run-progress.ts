import './run-progress.css';
import { html, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { compact, count, counted, duration } from '../../src/text/numbers.ts';
import { LabElement } from '../kit/element.ts';

/** A screen reader hears how a long run is going this often, and no oftener. */
const MS_PER_ANNOUNCEMENT = 15_000;

/** How far a run has got, how fast it is going and how long is left. */
@customElement('run-progress')
export class RunProgress extends LabElement {
  @property({ type: Number }) done = 0;
  @property({ type: Number }) total = 0;
  /** What is counted, in the plural. */
  @property() noun = 'coups';
  @property({ type: Boolean }) running = false;
  /** A second's worth at the recent rate. */
  @property({ attribute: false }) rate?: number;
  /** Seconds left, where the rate alone would not tell. */
  @property({ attribute: false }) secondsLeft?: number;
  private announcement = '';
  private announced?: number;

  protected override willUpdate(): void {
    const now = performance.now();
    const counts = `${count(this.done)} of ${this.ofAll}.`;
    if (!this.running) {
      this.announced = undefined;
      this.announcement = this.done > 0 ? `${this.stage}: ${counts}` : '';
    } else if (now - (this.announced ??= now) > MS_PER_ANNOUNCEMENT) {
      this.announced = now;
      this.announcement = counts;
    }
  }

  private get ofAll(): string {
    return counted(this.total, this.noun.replace(/s$/, ''), this.noun);
  }

  private get stage(): string {
    if (this.done >= this.total) return 'Finished';
    return this.done > 0 ? 'Paused' : 'Ready';
  }

  protected override render(): TemplateResult {
    const { done, total, noun, rate } = this;
    const left = this.secondsLeft ?? (rate ? (total - done) / rate : undefined);
    const timeLeft = left === undefined ? 'Running' : `${duration(left)} left`;
    const speed = rate ? `${compact(Math.round(rate))} ${noun} a second · ` : '';
    return html`
      <p class="run-count"><strong>${count(done)}</strong> of ${this.ofAll}</p>
      <p class="run-speed note">${speed}${this.running ? timeLeft : this.stage}</p>
      <progress max=${total} .value=${done} aria-label="Progress"></progress>
      <span class="visually-hidden" role="status">${this.announcement}</span>
    `;
  }
}
