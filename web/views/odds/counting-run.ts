import '../../shared/run-progress.ts';
import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import {
  type CountingJobs,
  type CountingResult,
  countingResults,
  type CountingSums,
  countShoes,
  favours,
} from '../../../src/odds/counting.ts';
import { type Bet, MAIN_BETS } from '../../../src/rules/bets.ts';
import { Speedometer } from '../../../src/simulation/speedometer.ts';
import { count, counted, decimal, percent } from '../../../src/text/numbers.ts';
import { colourOf } from '../../kit/colours.ts';
import { downloadCsv } from '../../kit/download.ts';
import { LabElement } from '../../kit/element.ts';
import { field, segmentsField } from '../../shared/fields.ts';
import { Workers } from '../../shared/workers.ts';
import type { Explorer } from './explorer.ts';
import { jumpTo } from './jump.ts';
import { type ExplorerValues, MOST_SHOES } from './settings.ts';
import CountingWorker from './worker.ts?worker&inline';

const MS_PER_REFRESH = 150;
const HEAD = [
  'Bet',
  'Coups that favour the bettor',
  'Mean advantage on those',
  'Units earned per 100 coups',
  'Best moment',
];

/** Counts many shoes in the workers, and shows what a perfect counter would earn. */
@customElement('odds-counting')
export class CountingRun extends LabElement {
  @property({ attribute: false }) explorer!: Explorer;
  @property({ attribute: false }) values!: ExplorerValues;
  /** The number of shoes that is being counted up to, while it is. */
  @state() private goal?: number;
  private sums?: CountingSums;
  /** What the sums were counted for. They are dropped when any of it changes. */
  private basis = '';
  private readonly workers = new Workers<CountingJobs>(this, CountingWorker);
  private readonly speed = new Speedometer();
  private stopper = new AbortController();

  private get bets(): Bet[] {
    const { bets } = this.explorer.odds;
    return this.values.counted === 'main' ? bets.slice(0, MAIN_BETS.length) : bets;
  }

  override disconnectedCallback(): void {
    this.stop();
    super.disconnectedCallback();
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (!changed.has('values')) return;
    const { seed, commission, tiePays, customBet } = this.values;
    const own = this.values.counted === 'all' && customBet;
    const basis = JSON.stringify([this.explorer.odds.game, seed, commission, tiePays, own]);
    const tooMany = this.values.shoes < (this.sums?.shoes ?? 0);
    if (tooMany || basis !== this.basis) {
      this.sums = undefined;
      this.stop();
    } else if (this.values.shoes !== this.goal) this.stop();
    this.basis = basis;
  }

  private stop(): void {
    this.stopper.abort();
    this.goal = undefined;
  }

  private async start(): Promise<void> {
    const { explorer } = this;
    const { values } = explorer;
    if (!explorer.settings.confirm()) return;
    explorer.settings.writeLink();
    const { signal } = (this.stopper = new AbortController());
    const counting = {
      game: explorer.odds.game,
      seed: values.seed,
      rules: values,
      bets: this.bets.map(({ id }) => id),
    };
    this.goal = values.shoes;
    this.speed.restart(this.sums?.shoes ?? 0);
    let refreshed = 0;
    await this.workers.attempt(async (pool) => {
      for await (const sums of countShoes(pool, counting, values.shoes, signal, this.sums)) {
        this.sums = sums;
        this.speed.record(sums.shoes);
        if (performance.now() - refreshed < MS_PER_REFRESH) continue;
        refreshed = performance.now();
        this.requestUpdate();
      }
    });
    if (!signal.aborted) this.stop();
  }

  /** One button throughout, so that it keeps the keyboard's focus. */
  private mainAction(): [string, () => unknown] {
    const { settings } = this.explorer;
    const done = this.sums?.shoes ?? 0;
    if (this.goal) return ['Pause', () => this.stop()];
    if (done < this.values.shoes) return [done > 0 ? 'Resume' : 'Count', () => this.start()];
    const more = (): unknown => {
      settings.set({ shoes: Math.min(10 * done, MOST_SHOES) });
      return this.start();
    };
    return ['10× more', more];
  }

  private row(bet: Bet, result: CountingResult, most: number): TemplateResult {
    const { favourable, advantage, per100, interval, best } = result;
    const follow = (): void => {
      this.explorer.settings.set({ shoe: best.shoe, follow: bet.id });
      jumpTo('odds-follow');
    };
    const range = interval
      ? `${decimal(interval.low, 4)} to ${decimal(interval.high, 4)}`
      : 'too few shoes';
    return html`<tr class=${colourOf(bet.id)}>
      <th scope="row" class=${colourOf(bet.id) === 'other' ? '' : 'coloured'}>${bet.name}</th>
      <td>${percent(favourable, 2)}</td>
      <td>${advantage === null ? '–' : percent(advantage, 2)}</td>
      <td>
        <strong>${decimal(per100, 4)}</strong> <span class="note">${range}</span>
        <i class="odds-meter" .style=${`width: ${(100 * per100) / (most || 1)}%`}></i>
      </td>
      <td>
        ${
          favours(best.edge)
            ? html`<button
                class="small"
                aria-label="Shoe ${count(best.shoe)}: follow ${bet.name}"
                @click=${follow}
              >
                Shoe ${count(best.shoe)}
              </button>`
            : '–'
        }
      </td>
    </tr>`;
  }

  private save(sums: CountingSums): void {
    const { seed } = this.values;
    const rows = countingResults(sums).map(({ favourable, advantage, per100, interval }, place) => {
      const { id, name } = this.bets[place];
      return [
        id,
        name,
        favourable,
        advantage,
        per100,
        interval?.low ?? null,
        interval?.high ?? null,
        sums.shoes,
        sums.coups,
        seed,
      ];
    });
    const head =
      'id,name,favourable,advantage,per_100_coups,interval_low,interval_high,shoes,coups,seed';
    downloadCsv(`baccarat ${seed} counting`, [head.split(','), ...rows]);
  }

  private results(sums: CountingSums): TemplateResult {
    const { bets } = this;
    const results = countingResults(sums);
    const most = Math.max(...results.map(({ per100 }) => per100));
    const earns = (place: number): string =>
      `${decimal(results[place].per100, 4)} on ${bets[place].name}`;
    const [banker, top] = [
      this.explorer.placeOf('banker'),
      results.findIndex(({ per100 }) => per100 === most),
    ];
    return html`
      <p class="counting-verdict">
        In ${counted(sums.coups, 'coup')}, a perfect counter earns, in units per 100 coups,
        <strong>${earns(banker)}</strong
        >${most > results[banker].per100 ? html` and <strong>${earns(top)}</strong>, the most of any bet` : nothing}.
      </p>
      <table class="data" aria-label="What counting earns">
        <thead>
          <tr>
            ${HEAD.map((text) => html`<th scope="col">${text}</th>`)}
          </tr>
        </thead>
        <tbody>
          ${results.map((result, place) => this.row(bets[place], result, most))}
        </tbody>
      </table>
      <p class="note">
        With the earnings is their 95% interval, withheld while a few shoes have given nearly all of
        them. Nobody can count this well without a computer, so these are ceilings.
      </p>
      <div>
        <button class="small no-print" @click=${() => this.save(sums)}>Counting CSV</button>
      </div>
    `;
  }

  protected override render(): TemplateResult {
    const { explorer, values, sums } = this;
    const running = this.goal !== undefined;
    const [name, act] = this.mainAction();
    return html`<div class="panel stack">
      <h3>What a perfect counter would earn</h3>
      <p>
        The counter watches every coup of many shoes, and stakes one unit on a bet only when it
        favours the bettor. Each such bet is credited with its exact expectation.
      </p>
      <div class="odds-controls no-print">
        <button class="primary" ?disabled=${(sums?.shoes ?? 0) >= MOST_SHOES} @click=${act}>
          ${name}
        </button>
        ${field(explorer.settings, 'shoes')} ${segmentsField(explorer.settings, 'counted')}
      </div>
      <div>
        <run-progress
          noun="shoes"
          .done=${sums?.shoes ?? 0}
          .total=${values.shoes}
          .running=${running}
          .rate=${running ? this.speed.rate : undefined}
        ></run-progress>
        ${this.workers.notices()}
      </div>
      ${sums ? this.results(sums) : nothing}
    </div>`;
  }
}
