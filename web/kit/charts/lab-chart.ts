import '../download-menu.ts';
import './chart-reader.ts';
import './lab-chart.css';
import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property, query, state } from 'lit/decorators.js';
import { i18n } from '../../../src/text/i18n.ts';
import { paragraph } from '../../../src/text/punctuation.ts';
import { scrollingTable } from '../data-table.ts';
import type { MenuItem } from '../download-menu.ts';
import { LabElement } from '../element.ts';
import { embedCode, HOSTED, loneChart } from '../embed.ts';
import { notLoaded } from '../later.ts';
import type { Recipe } from '../model.ts';
import { rich } from '../rich.ts';
import { THEME_EVENT } from '../theme.ts';
import { CanvasChart } from './canvas-chart.ts';
import type { ChartReader } from './chart-reader.ts';
import { Gestures } from './gestures.ts';
import { rowsOf, tableOf } from './numbers.ts';
import { type ChartSpec, plotsOf, type Point } from './plot.ts';
import { seriesOf } from './series.ts';
import { descriptionOf } from './wording.ts';

/** The one chart element: a titled canvas that can be read and heard, with a table, a PNG and a CSV. */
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
  /** Made from its data. While the numbers run, a summary is enough. */
  @state() private description = '';
  @state() private failed = false;
  @query('chart-reader') private readonly reader?: ChartReader | null;
  private readonly gestures = new Gestures({
    point: (at) => this.reader?.point(at),
    leave: () => this.reader?.leave(),
    press: (at) => this.reader?.press(at),
    drag: (at) => this.drag(at),
  });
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
    const plots = plotsOf(spec);
    this.description = this.live && spec.summary ? '' : descriptionOf(plots, seriesOf(plots));
    try {
      await (aside ? this.canvas.drawAside(spec.id, plots) : this.canvas.draw(plots));
    } catch (error) {
      this.failed = true;
      throw error;
    }
    this.failed = false;
    this.reader?.follow(this.canvas?.shown);
  }

  private drag(at: Point): void {
    const frame = this.canvas?.shown?.frames[0];
    if (frame) this.spec?.drag?.(frame.valuesAt(at));
  }

  private async savePicture(spec: ChartSpec, name: string, recipe: Recipe): Promise<void> {
    const subtitle = this.querySelector('figcaption .note:not(.no-print)')?.textContent ?? '';
    const picture = await import('./picture.ts').catch(() => undefined);
    this.failed = !picture;
    picture?.savePicture(
      name,
      (ratio) => this.canvas?.blueprintOf(plotsOf(spec), ratio),
      { ...spec, subtitle },
      recipe,
    );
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
      { label: i18n._('Hear this chart'), act: () => this.reader?.hear() },
      {
        label: i18n._('Picture (PNG)'),
        name: spec.id,
        act: (name, recipe) => void this.savePicture(spec, name, recipe),
      },
      {
        label: i18n._('Data'),
        name: spec.id,
        rows: () => spec.csv?.() ?? rowsOf(plotsOf(spec)),
      },
      ...(HOSTED && !loneChart() ? [embed] : []),
    ];
  }

  protected override render(): TemplateResult | typeof nothing {
    const { spec } = this;
    if (!spec) return nothing;
    const { title, subtitle, hint, height } = spec;
    const { gestures, description } = this;
    const summary = spec.summary === title ? undefined : spec.summary;
    const inWords = paragraph(summary, description) || i18n._('There is nothing to show yet.');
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
          aria-label=${inWords}
          @click=${gestures}
          @pointerdown=${gestures}
          @pointermove=${gestures}
          @pointerleave=${gestures}
          @pointercancel=${gestures}
        ></canvas>
        <chart-reader class="no-print" data-free></chart-reader>
      </div>
      ${this.failed ? notLoaded() : nothing}
      ${
        this.tableOpen
          ? html`<p class="note">${summary ?? inWords}</p>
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
