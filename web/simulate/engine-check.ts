import { html, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { type Agreement, stretchesToCheck } from '../../src/simulation/check.ts';
import type { SimulationJobs } from '../../src/simulation/jobs.ts';
import type { Run } from '../../src/simulation/run.ts';
import { count } from '../../src/text/numbers.ts';
import { LabElement } from '../shared/element.ts';
import type { Workers } from '../shared/workers.ts';

/** Replays shoes of a run on the reference engine, and says how many coups agree. */
@customElement('engine-check')
export class EngineCheck extends LabElement {
  @property({ attribute: false }) run?: Run;
  @property({ attribute: false }) workers?: Workers<SimulationJobs>;
  @state() private verdict = '';
  private stopper = new AbortController();

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (!changed.has('run')) return;
    this.stopper.abort();
    this.verdict = '';
  }

  private async check(): Promise<void> {
    const { run, workers } = this;
    if (!run || !workers || run.tally.shoes === 0) {
      this.verdict = 'Nothing has been dealt yet. Press Run first.';
      return;
    }
    const stretches = stretchesToCheck(run.tally.shoes);
    const { game, seed } = run.options;
    const { signal } = (this.stopper = new AbortController());
    this.verdict = 'Checking…';
    const agreement = await workers.attempt((pool) =>
      pool.run('checkShoes', { game, seed, stretches }, signal),
    );
    const names = stretches.map(({ first, last }) =>
      first === last ? count(first) : `${count(first)} to ${count(last)}`,
    );
    if (!signal.aborted)
      this.verdict = agreement ? this.verdictOn(agreement, names.join('; ')) : '';
  }

  private verdictOn({ coups, agreeing, firstDifference }: Agreement, shoes: string): string {
    const found = `${count(agreeing)} of ${count(coups)} coups agree card for card. Whole shoes replayed: ${shoes}.`;
    if (firstDifference) {
      return `${found} The engines first differ at coup ${firstDifference.coup} of shoe ${count(firstDifference.shoe)}, which is a fault.`;
    }
    return this.workers?.engine === 'reference'
      ? `${found} The reference engine dealt this run too, so that shows only that it repeats itself.`
      : found;
  }

  protected override render(): TemplateResult {
    return html`<section class="stack">
      <h2>Don’t take the fast engine’s word for it</h2>
      <p>
        The coups are dealt by a WebAssembly kernel that is built for speed. A second engine is
        written to read like the rule book. Given the same seed, the two must deal the very same
        cards.
      </p>
      <div><button @click=${this.check}>Check against the reference engine</button></div>
      <p role="status"><strong>${this.verdict}</strong></p>
    </section>`;
  }
}
