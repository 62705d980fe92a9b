// Draws a blueprint with Chart.js, on a canvas in the page or in a worker.

import {
  BarElement,
  BasicPlatform,
  Chart,
  type ChartComponent,
  type ChartDataset,
  Filler,
  LinearScale,
  LineController,
  LineElement,
  type Plugin,
  PointElement,
  type ScaleOptions,
} from 'chart.js';
import { SpanController } from './bar-controller.ts';
import { type Dataset, datasetsOf } from './datasets.ts';
import { Labels } from './labels.ts';
import { type Area, type Blueprint, framesOf, type Layout, type Ruler } from './layout.ts';
import { Palette } from './palette.ts';

Chart.register(LinearScale, LineController, LineElement, PointElement, BarElement, Filler);
Chart.register(SpanController as unknown as ChartComponent);

type Canvas = HTMLCanvasElement | OffscreenCanvas;
type Scale = ScaleOptions<'linear'>;

/** Between stacked plots there is this part of a plot's height. */
const STACK_GAP = 0.1;
/** In lines: the room above the first plot, with and without the title of its axis. */
const HEADROOM = { titled: 1.9, bare: 0.5 };

function scaleOf(ruler: Ruler, palette: Palette, along: 'x' | 'y'): Scale {
  const { low, high, ticks, title, reverse } = ruler;
  const font = { family: palette.token('sans'), size: palette.textSize };
  const color = palette.token('muted');
  return {
    type: 'linear',
    axis: along,
    position: along === 'x' ? 'bottom' : 'left',
    min: low,
    max: high,
    clip: true,
    reverse,
    title: { display: along === 'x' && !!title, text: title, font, color, padding: 0 },
    border: { display: false },
    grid: { drawOnChartArea: ruler.grid, drawTicks: false, color: palette.faded('rule', 0.6) },
    afterBuildTicks: (built) => (built.ticks = ticks.map(({ value }) => ({ value }))),
    afterFit: (fitted) => {
      if (along === 'x') fitted.paddingLeft = fitted.paddingRight = 0;
      else fitted.width = Math.max(fitted.width, ruler.leastWidth);
    },
    ticks: {
      font,
      color: ruler.named ? palette.token('ink') : color,
      padding: 5,
      maxRotation: 0,
      autoSkip: false,
      callback: (_, at) => ticks[at].label,
    },
  };
}

function scalesOf({ x, ys }: Layout, palette: Palette): Record<string, Scale> {
  const scales: Record<string, Scale> = { x: scaleOf(x, palette, 'x') };
  if (ys.length === 1) return { ...scales, y0: scaleOf(ys[0], palette, 'y') };
  // In a stack, the axis of the greatest weight is at the top.
  let weight = 0;
  const stacked = (ruler: Ruler, stackWeight: number): Scale => ({
    ...scaleOf(ruler, palette, 'y'),
    stack: 'plots',
    stackWeight,
    weight: weight--,
  });
  ys.forEach((ruler, plot) => {
    if (plot > 0) scales[`yGap${plot}`] = stacked({ ...ruler, ticks: [] }, STACK_GAP);
    scales[`y${plot}`] = stacked(ruler, 1);
  });
  return scales;
}

function areasOf({ scales }: Chart, { ys }: Layout): Area[] {
  const endsOf = (id: string): number[] =>
    [0, 1].map((end) => scales[id].getPixelForDecimal(end)).sort((a, b) => a - b);
  const [left, right] = endsOf('x');
  return ys.map((_, plot) => {
    const [top, bottom] = endsOf(`y${plot}`);
    return { left, right, top, bottom };
  });
}

const finish: Plugin = {
  id: 'finish',
  // A clip in whole pixels is cheap, and the same in a worker as in the page.
  afterLayout({ scales, chartArea }) {
    for (const box of [chartArea, ...Object.values(scales)]) {
      for (const side of ['left', 'right', 'top', 'bottom'] as const)
        box[side] = Math.round(box[side]);
    }
  },
  // This makes Chart.js stroke a dataset's lines one by one, so faint ones darken where they bunch.
  // Set on the dataset, the same option would be worked out again for every point.
  afterDatasetUpdate(_, { meta: { dataset: line } }) {
    if (line) line.options = { ...line.options, segment: {} };
  },
};

/** A Chart.js chart with one layout, whose marks can be changed. */
class Drawing {
  readonly chart: Chart;
  private readonly palette: Palette;
  private labels: Labels[] = [];
  /** What each of the chart's datasets is. */
  private datasets: Dataset[];

  constructor(
    canvas: Canvas,
    private blueprint: Blueprint,
  ) {
    const { paper, ys, margin } = blueprint.layout;
    this.palette = new Palette(paper.tokens);
    this.datasets = datasetsOf(blueprint, this.palette);
    const top = (ys[0].title ? HEADROOM.titled : HEADROOM.bare) * this.palette.textSize;
    canvas.width = paper.width;
    canvas.height = paper.height;
    this.chart = new Chart(canvas as HTMLCanvasElement, {
      type: 'line',
      platform: BasicPlatform,
      data: { datasets: this.datasets as ChartDataset<'line'>[] },
      plugins: [finish, this.labeller()],
      options: {
        animation: false,
        responsive: false,
        devicePixelRatio: paper.ratio,
        events: [],
        layout: { autoPadding: false, padding: { top, right: margin } },
        scales: scalesOf(blueprint.layout, this.palette),
      },
    });
  }

  redraw(blueprint: Blueprint): void {
    this.blueprint = blueprint;
    // A dataset that is the same object keeps its controller and its elements.
    this.datasets = datasetsOf(blueprint, this.palette).map((dataset, index) => {
      const kept = this.datasets.at(index);
      return kept?.key === dataset.key ? Object.assign(kept, { data: dataset.data }) : dataset;
    });
    this.chart.data.datasets = this.datasets as ChartDataset<'line'>[];
    this.chart.update();
  }

  /** Labels are placed before the marks are drawn, so that rules can keep clear of them. */
  private labeller(): Plugin {
    return {
      id: 'labels',
      beforeDatasetsDraw: (chart) => {
        const { layout, marks } = this.blueprint;
        this.labels = framesOf(layout, areasOf(chart, layout)).map(
          (frame, plot) => new Labels(chart.ctx, this.palette, frame, chart.width, marks[plot]),
        );
      },
      beforeDatasetDraw: (chart, { index }) => {
        if (!this.datasets[index].isRule) return;
        chart.ctx.save();
        this.clipOutLabels(chart);
      },
      afterDatasetDraw: ({ ctx }, { index }) => {
        if (this.datasets[index].isRule) ctx.restore();
      },
      afterDatasetsDraw: (chart) => {
        for (const labels of this.labels) labels.write();
        this.writeTitle(chart);
      },
    };
  }

  private clipOutLabels({ ctx, width, height }: Chart): void {
    const holes = this.labels.flatMap(({ taken }) => taken);
    if (holes.length === 0) return;
    ctx.beginPath();
    ctx.rect(0, 0, width, height);
    for (const hole of holes) {
      const [left, right, top, bottom] = [hole.left, hole.right, hole.top, hole.bottom].map(
        Math.round,
      );
      ctx.rect(left - 1, top, right - left + 2, bottom - top);
    }
    ctx.clip('evenodd');
  }

  /** The y axis's title lies level above it, where it is easier to read than on its side. */
  private writeTitle({ ctx, width }: Chart): void {
    const { palette } = this;
    const { title } = this.blueprint.layout.ys[0];
    if (!title) return;
    ctx.font = palette.font();
    ctx.fillStyle = palette.token('muted');
    ctx.textAlign = 'left';
    ctx.textBaseline = 'middle';
    ctx.fillText(title, 0, 0.6 * palette.textSize, width);
  }
}

const drawings = new WeakMap<Canvas, { layout: string; drawing: Drawing }>();

/** Chart.js holds on to a canvas until it is told to let go, even after it failed to draw. */
export function erase(canvas: Canvas): void {
  Chart.getChart(canvas as HTMLCanvasElement)?.destroy();
  drawings.delete(canvas);
}

/** Returns where each plot lies. */
export function draw(canvas: Canvas, blueprint: Blueprint): Area[] {
  const layout = JSON.stringify(blueprint.layout);
  let last = drawings.get(canvas);
  if (last?.layout === layout) last.drawing.redraw(blueprint);
  else {
    erase(canvas);
    last = { layout, drawing: new Drawing(canvas, blueprint) };
    drawings.set(canvas, last);
  }
  return areasOf(last.drawing.chart, blueprint.layout);
}
