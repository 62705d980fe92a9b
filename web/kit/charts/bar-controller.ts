// Chart.js's own bars all have one width. These each span what their data says.

import { BarElement, DatasetController } from 'chart.js';

/** A bar from its base at `y` to its end at `yEnd`, in places on the axes. */
export interface PlacedBar {
  x: number;
  xEnd: number;
  y: number;
  yEnd: number;
  ink: string;
}

/** A bar too low to see is raised to this, but faintly, so that it is not read as that high. */
const LEAST_BAR_PIXELS = 3;
const RAISED_OPACITY = 0.4;
/** Neighbours stand a pixel apart on each side, or this part of their width if that is less. */
const MOST_GAP = 1 / 8;

export class SpanController extends DatasetController {
  private raised: BarElement[] = [];

  override update(): void {
    const { xScale, yScale, data: bars } = this.getMeta();
    const dataset = this.getDataset() as unknown as { data: PlacedBar[]; borderWidth: number };
    const { borderWidth } = dataset;
    if (!xScale || !yScale) return;
    this.raised = [];
    dataset.data.forEach(({ x, xEnd, y, yEnd, ink }, index) => {
      const left = xScale.getPixelForValue(x);
      const right = xScale.getPixelForValue(xEnd);
      const whole = Math.abs(right - left);
      const shape = {
        x: (left + right) / 2,
        width: whole - 2 * Math.min(1, MOST_GAP * whole),
        base: yScale.getPixelForValue(y),
        y: yScale.getPixelForValue(yEnd),
        inflateAmount: 0,
        borderSkipped: {},
        options: {
          backgroundColor: borderWidth ? '#00000000' : ink,
          borderColor: ink,
          borderWidth,
        },
      };
      Object.assign(bars[index], shape);
      const rise = shape.y - shape.base;
      if (Math.abs(rise) >= LEAST_BAR_PIXELS) return;
      const least = shape.base + Math.sign(rise) * LEAST_BAR_PIXELS;
      this.raised.push(new BarElement({ ...shape, y: least }));
    });
  }

  override draw(): void {
    super.draw();
    const { ctx } = this.chart;
    ctx.save();
    ctx.globalAlpha = RAISED_OPACITY;
    for (const bar of this.raised) bar.draw(ctx);
    ctx.restore();
  }
}

// As static fields these could be built into static blocks, which Safari 15.4 lacks.
Object.assign(SpanController, {
  id: 'spans',
  defaults: { datasetElementType: false, dataElementType: 'bar' },
});
