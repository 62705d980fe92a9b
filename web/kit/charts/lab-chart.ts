import '../download-menu.ts';
import './lab-chart.css';
import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { i18n } from '../../../src/text/i18n.ts';
import { scrollingTable } from '../data-table.ts';
import type { MenuItem } from '../download-menu.ts';
import { LabElement } from '../element.ts';
import { embedCode, HOSTED, loneChart } from '../embed.ts';
import { rich } from '../rich.ts';
import { THEME_EVENT } from '../theme.ts';
import { CanvasChart } from './canvas-chart.ts';
import { rowsOf, tableOf } from './numbers.ts';
import { savePicture } from './picture.ts';
import { type ChartSpec, plotsOf } from './plot.ts';

/** The one chart element: a titled canvas, with its numbers as a table, a PNG and a CSV. */
@customElement('lab-chart')
export class LabChart extends LabElement {
  @property({ attribute: false }) spec?: ChartSpec;
  /** The level of the title's heading. */
  @property({ type: Number }) level = 2;
  /** While its numbers are running, a chart that is out of sight is not redrawn. */
  @property({ type: Boolean }) live = false;
  /** Low, and with no words but its title, to stay beside a question on a phone. */
  @property({ type: Boolean, reflect: true }) compact = false;
  @state() private tableOpen = false;
  @state() private embedding = false;
  private inSight = true;
  private readonly watcher = new IntersectionObserver((entries) => {
    this.inSight = entries.some((entry) => entry.isIntersecting);
    if (this.inSight && this.live) this.drawSoon();
  });
  private canvas?: CanvasChart;
  /** Once its numbers have run, it is drawn in a worker. Until then, none need be started. */
  private hasRun = false;
  private stale = false;
  /** Whether a picture is on its way. */
  drawing = false;

  override connectedCallback(): void {
    super.connectedCallback();
    addEventListener(THEME_EVENT, this.restyle);
    this.watcher.observe(this);
    this.drawSoon();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    removeEventListener(THEME_EVENT, this.restyle);
    this.watcher.disconnect();
    if (this.classList.contains('alone')) this.showAlone(false);
    this.erase();
  }

  /** At once, since the page may be about to be printed. */
  private readonly restyle = (): void => {
    this.erase();
    void this.draw(false);
  };

  protected override updated(changed: PropertyValues<this>): void {
    this.dataset.chart = this.spec?.id;
    const alone = !!this.spec && this.spec.id === loneChart();
    if (alone !== this.classList.contains('alone')) this.showAlone(alone);
    if (!this.spec) this.erase();
    this.hasRun ||= this.live;
    const stale = changed.has('spec') || changed.has('live');
    if (stale && (this.inSight || !this.live)) this.drawSoon();
  }

  private showAlone(alone: boolean): void {
    this.classList.toggle('alone', alone);
    document.documentElement.toggleAttribute('data-lone-chart', alone);
  }

  private erase(): void {
    this.canvas?.close();
    this.canvas = undefined;
  }

  /** Each chart draws in a task of its own, so that a click never waits for more than one. */
  private readonly drawSoon = (): void => {
    this.stale = true;
    if (this.drawing) return;
    this.drawing = true;
    setTimeout(() => {
      this.stale = false;
      void this.draw(this.hasRun).finally(() => {
        this.drawing = false;
        if (this.stale) this.drawSoon();
      });
    });
  };

  private async draw(aside: boolean): Promise<void> {
    const { spec } = this;
    const element = this.querySelector('canvas');
    if (this.matches('[data-lone-chart] :not(.alone)')) return;
    if (!element?.parentElement || !spec || !this.isConnected) return;
    this.canvas ??= new CanvasChart(element, element.parentElement, this.drawSoon);
    if (aside) await this.canvas.drawAside(spec.id, plotsOf(spec));
    else this.canvas.draw(plotsOf(spec));
  }

  private drag(event: PointerEvent): void {
    if (!this.spec?.drag || event.buttons !== 1) return;
    (event.target as Element).setPointerCapture(event.pointerId);
    const at = this.canvas?.valuesAt({ x: event.offsetX, y: event.offsetY });
    if (at) this.spec.drag(at);
  }

  private menu(spec: ChartSpec): MenuItem[] {
    const embed = {
      label: i18n._('Embed this chart'),
      act: () => (this.embedding = !this.embedding),
    };
    return [
      {
        label: this.tableOpen ? i18n._('Hide the numbers') : i18n._('Show the numbers'),
        act: () => (this.tableOpen = !this.tableOpen),
      },
      {
        label: i18n._('Picture (PNG)'),
        name: spec.id,
        act: (name, recipe) => {
          void this.draw(false);
          const subtitle = this.querySelector('figcaption .note:not(.no-print)')?.textContent ?? '';
          if (this.canvas) savePicture(name, this.canvas, { ...spec, subtitle }, recipe);
        },
      },
      {
        label: i18n._('Data (CSV)'),
        name: spec.id,
        csv: () => spec.csv?.() ?? rowsOf(plotsOf(spec)),
      },
      ...(HOSTED && !loneChart() ? [embed] : []),
    ];
  }

  protected override render(): TemplateResult | typeof nothing {
    const { spec } = this;
    if (!spec) return nothing;
    const { title, subtitle, hint, summary, height } = spec;
    return html`<figure class="panel">
      <figcaption>
        <div class="chart-title" role="heading" aria-level=${this.level}>${title}</div>
        <download-menu
          label=${i18n._('Numbers and downloads: {title}', { title })}
          .items=${this.menu(spec)}
        ></download-menu>
        ${subtitle ? html`<p class="note">${rich(subtitle)}</p>` : nothing}
        ${hint ? html`<p class="note no-print">${hint}</p>` : nothing}
      </figcaption>
      <div class="chart-canvas ${spec.drag ? 'draggable' : ''}" .style=${`--lines: ${height}`}>
        <canvas
          role="img"
          aria-label=${summary}
          @click=${({ offsetX: x, offsetY: y }: MouseEvent) => this.canvas?.pick({ x, y })}
          @pointerdown=${this.drag}
          @pointermove=${this.drag}
        ></canvas>
      </div>
      ${
        this.tableOpen
          ? html`<p class="note">${summary}</p>
              ${scrollingTable(title, spec.table?.() ?? tableOf(plotsOf(spec)))}`
          : nothing
      }
      ${this.embedding ? embedCode(this, spec.id) : nothing}
    </figure>`;
  }
}

/** `<lab-chart>`. Set `live` while its numbers are running. */
export function chart(
  spec: ChartSpec,
  { live = false, level = 2, compact = false } = {},
): TemplateResult {
  return html`<lab-chart
    .spec=${spec}
    .live=${live}
    .level=${level}
    .compact=${compact}
  ></lab-chart>`;
}
