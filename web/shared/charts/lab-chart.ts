import './lab-chart.css';
import {
  Chart,
  type ChartDataset,
  type ChartOptions,
  LinearScale,
  LineController,
  LineElement,
  LogarithmicScale,
  PointElement,
} from 'chart.js';
import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { type DataTable, scrollingTable } from '../../kit/data-table.ts';
import { LabElement } from '../../kit/element.ts';
import { THEME_EVENT } from '../../kit/theme.ts';
import { Palette } from '../../kit/charts/palette.ts';
import { savePicture } from './picture.ts';

Chart.register(LineController, LineElement, PointElement, LinearScale, LogarithmicScale);

/** Lines as Chart.js datasets of `{ x, y }`, with anything else painted below or above them. */
export interface Plot {
  scales: ChartOptions<'line'>['scales'];
  datasets?: ChartDataset<'line'>[];
  below?(chart: Chart): void;
  above?(chart: Chart): void;
  /** A click or tap, in the units of the axes. Offer a way to do the same by keyboard. */
  picked?(x: number, y: number): void;
}

export interface ChartSpec {
  /** Says what to notice. */
  title: string;
  /** Says how to read it. It should not change while numbers run. */
  subtitle?: string;
  /** One sentence on what it shows now, for screen readers and above the table. */
  summary: string;
  /** Printed on the saved picture: the settings behind it. */
  source?: string;
  /** In lines of chart text. */
  height: number;
  plot(palette: Palette): Plot;
  table(): DataTable;
}

/** The one chart element: a titled canvas, its numbers as a table, and a PNG to save. */
@customElement('old-chart')
export class LabChart extends LabElement {
  @property({ attribute: false }) spec?: ChartSpec;
  /** The level of the title's heading. */
  @property({ type: Number }) level = 2;
  /** While its numbers are running, a chart that is out of sight is not redrawn. */
  @property({ type: Boolean }) live = false;
  @state() private tableOpen = false;
  private inSight = true;
  private readonly watcher = new IntersectionObserver((entries) => {
    this.inSight = entries.some((entry) => entry.isIntersecting);
    if (this.inSight && this.live) this.drawSoon();
  });
  private chart?: Chart<'line'>;
  private plot?: Plot;
  private palette?: Palette;
  private drawing?: ReturnType<typeof setTimeout>;

  override connectedCallback(): void {
    super.connectedCallback();
    addEventListener(THEME_EVENT, this.restyle);
    this.watcher.observe(this);
    this.restyle();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    removeEventListener(THEME_EVENT, this.restyle);
    this.watcher.disconnect();
    this.chart?.destroy();
    this.chart = undefined;
  }

  private readonly restyle = (): void => {
    this.palette = undefined;
    this.drawSoon();
  };

  protected override updated(changed: PropertyValues<this>): void {
    const stale = changed.has('spec') || changed.has('live');
    if (stale && (this.inSight || !this.live)) this.drawSoon();
  }

  /** Each chart draws in a task of its own, so that a click never waits for more than one. */
  private drawSoon(): void {
    this.drawing ??= setTimeout(() => {
      this.drawing = undefined;
      this.draw();
    });
  }

  private draw(): void {
    const canvas = this.querySelector('canvas');
    if (!canvas || !this.spec || !this.isConnected) return;
    this.plot = this.spec.plot((this.palette ??= new Palette()));
    const options: ChartOptions<'line'> = {
      animation: false,
      parsing: false,
      events: [],
      maintainAspectRatio: false,
      layout: { autoPadding: false, padding: { top: 4, right: 8 } },
      elements: { point: { radius: 0 }, line: { borderJoinStyle: 'round' } },
      scales: this.plot.scales,
    };
    const datasets = this.plot.datasets ?? [];
    if (!this.chart) {
      const paint = (layer: 'below' | 'above') => (chart: Chart) => {
        chart.ctx.save();
        this.plot?.[layer]?.(chart);
        chart.ctx.restore();
      };
      const plugins = [
        { id: 'paint', beforeDatasetsDraw: paint('below'), afterDatasetsDraw: paint('above') },
      ];
      this.chart = new Chart(canvas, { type: 'line', data: { datasets }, options, plugins });
      return;
    }
    this.chart.options = options;
    this.chart.data.datasets = datasets;
    this.chart.update('none');
  }

  private pick({ offsetX, offsetY }: MouseEvent): void {
    const x = this.chart?.scales.x.getValueForPixel(offsetX);
    const y = this.chart?.scales.y.getValueForPixel(offsetY);
    if (x !== undefined && y !== undefined) this.plot?.picked?.(x, y);
  }

  private save(): void {
    this.draw();
    if (this.chart && this.spec && this.palette) savePicture(this.chart, this.spec, this.palette);
  }

  protected override render(): TemplateResult | typeof nothing {
    if (!this.spec) return nothing;
    const { title, subtitle, summary, height } = this.spec;
    return html`<figure class="panel">
      <figcaption>
        <div class="chart-title" role="heading" aria-level=${this.level}>${title}</div>
        ${subtitle ? html`<p class="note">${subtitle}</p>` : nothing}
      </figcaption>
      <div class="chart-canvas" .style=${`height: calc(${height}px * var(--chart-text))`}>
        <canvas role="img" aria-label=${summary} @click=${this.pick}></canvas>
      </div>
      <div class="chart-foot no-print">
        <details
          @toggle=${(event: Event) => (this.tableOpen = (event.target as HTMLDetailsElement).open)}
        >
          <summary>Show the numbers</summary>
          ${
            this.tableOpen
              ? html`<p class="note">${summary}</p>
                  ${scrollingTable(title, this.spec.table())}`
              : nothing
          }
        </details>
        <button class="small" aria-label="Save PNG: ${title}" @click=${this.save}>Save PNG</button>
      </div>
    </figure>`;
  }
}
