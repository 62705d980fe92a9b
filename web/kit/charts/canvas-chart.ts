import { SERIES_COLOURS } from '../colours.ts';
import { blueprintOf } from './blueprint.ts';
import type * as Drawing from './drawing.ts';
import { type Area, type Blueprint, type Frame, framesOf, type Paper } from './layout.ts';
import { drawOffscreen, release } from './offscreen.ts';
import type { Tokens } from './palette.ts';
import { PLAIN_COLOURS, type Plot } from './plot.ts';

const TOKENS = [
  ...[...SERIES_COLOURS, ...PLAIN_COLOURS].flatMap((colour) => [colour, `${colour}-text`]),
  ...['surface', 'rule', 'sans', 'serif', 'chart-text', 'chart-line', 'chart-band'],
];

/** Chart.js is a third of the first load, so the page is ready to deal before it has come. */
let drawing: typeof Drawing | undefined;

async function loadDrawing(): Promise<typeof Drawing> {
  drawing = await import('./drawing.ts');
  return drawing;
}

/** Plots, and where they lie on the canvas. */
export interface Shown {
  plots: readonly Plot[];
  frames: readonly Frame[];
}

function tokensOfPage(): Tokens {
  const style = getComputedStyle(document.documentElement);
  return Object.fromEntries(
    TOKENS.map((name) => [name, style.getPropertyValue(`--${name}`).trim()]),
  );
}

function sameSize(a?: Paper, b?: Paper): boolean {
  return a?.width === b?.width && a?.height === b?.height && a?.ratio === b?.ratio;
}

/** Plots on a canvas that fills a box, in the theme that the page had when this was made. */
export class CanvasChart {
  /** What can be seen now. */
  shown?: Shown;
  private readonly tokens = tokensOfPage();
  private readonly pen: CanvasRenderingContext2D;
  private readonly stopWatching: () => void;
  /** There is none while the box is hidden. It is kept, since measuring forces a layout. */
  private paper?: Paper;
  /** The latest that was asked for. */
  private wanted?: Blueprint;

  constructor(
    private readonly canvas: HTMLCanvasElement,
    private readonly box: Element,
    resized: () => void,
  ) {
    this.pen = canvas.getContext('2d') as CanvasRenderingContext2D;
    this.paper = this.measure();
    // Printing cannot wait for it, even if the worker has drawn all so far. Drawing reports a failure.
    loadDrawing().catch(() => undefined);
    const look = (): void => {
      const paper = this.measure();
      if (sameSize(paper, this.paper)) return;
      this.paper = paper;
      resized();
    };
    const watcher = new ResizeObserver(look);
    watcher.observe(box);
    // Zooming may change only the ratio.
    addEventListener('resize', look);
    this.stopWatching = () => {
      watcher.disconnect();
      removeEventListener('resize', look);
    };
  }

  /** In the page. Once Chart.js has loaded it waits for nothing, as printing needs. */
  async draw(plots: readonly Plot[]): Promise<void> {
    this.wanted = this.blueprintOf(plots);
    if (this.wanted) await this.drawHere(plots, this.wanted);
  }

  /** In a worker, where the browser can, so that the page is free to answer meanwhile. */
  async drawAside(id: string, plots: readonly Plot[]): Promise<void> {
    const blueprint = this.blueprintOf(plots);
    this.wanted = blueprint;
    if (!blueprint) return;
    const picture = await drawOffscreen(this, id, blueprint);
    if (!picture) return this.drawHere(plots, blueprint);
    if (blueprint === this.wanted) {
      this.copy(picture.bitmap);
      this.show(plots, blueprint, picture.areas);
    }
    picture.bitmap.close();
  }

  /** For this canvas, or for one with `ratio` pixels to each of the page's. */
  blueprintOf(plots: readonly Plot[], ratio = this.paper?.ratio ?? 1): Blueprint | undefined {
    return this.paper && blueprintOf(plots, { ...this.paper, ratio }, this.pen);
  }

  close(): void {
    this.wanted = this.shown = undefined;
    this.stopWatching();
    release(this);
    drawing?.erase(this.canvas);
  }

  private measure(): Paper | undefined {
    const { clientWidth: width, clientHeight: height } = this.box;
    if (width === 0 || height === 0) return undefined;
    return { width, height, ratio: devicePixelRatio, tokens: this.tokens };
  }

  private async drawHere(plots: readonly Plot[], blueprint: Blueprint): Promise<void> {
    const { draw } = drawing ?? (await loadDrawing());
    if (blueprint === this.wanted) this.show(plots, blueprint, draw(this.canvas, blueprint));
  }

  private copy(bitmap: ImageBitmap): void {
    const { canvas, pen } = this;
    const { width, height } = bitmap;
    drawing?.erase(canvas);
    if (canvas.width !== width || canvas.height !== height)
      Object.assign(canvas, { width, height });
    pen.resetTransform();
    pen.clearRect(0, 0, width, height);
    pen.drawImage(bitmap, 0, 0);
  }

  private show(plots: readonly Plot[], { layout }: Blueprint, areas: Area[]): void {
    const { width, height } = layout.paper;
    Object.assign(this.canvas.style, { width: `${width}px`, height: `${height}px` });
    this.shown = { plots, frames: framesOf(layout, areas) };
  }
}
