import { SERIES_COLOURS } from '../colours.ts';
import { draw, erase, type Paper, type Ruler, type Blueprint } from './drawing.ts';
import { drawOffscreen, release } from './offscreen.ts';
import { type Frame, nearestItem } from './painter.ts';
import type { Tokens } from './palette.ts';
import { marksOf, PLAIN_COLOURS, type Plot, type Point, transformOf } from './plot.ts';
import { blueprintOf } from './blueprint.ts';

const PICK_PIXELS = 40;
const TOKENS = [
  ...[...SERIES_COLOURS, ...PLAIN_COLOURS].flatMap((colour) => [colour, `${colour}-text`]),
  ...['surface', 'rule', 'sans', 'serif', 'chart-text', 'chart-line', 'chart-band'],
];

function tokensOfPage(): Tokens {
  const style = getComputedStyle(document.documentElement);
  return Object.fromEntries(
    TOKENS.map((name) => [name, style.getPropertyValue(`--${name}`).trim()]),
  );
}

/** Plots on a canvas that fills a box, in the theme that the page had when this was made. */
export class CanvasChart {
  private readonly tokens = tokensOfPage();
  private readonly pen: CanvasRenderingContext2D;
  private readonly stopWatching: () => void;
  /** The latest that was asked for. */
  private shown?: { plots: readonly Plot[]; blueprint: Blueprint };
  /** Known only if the page drew it. */
  private frames?: Frame[];

  constructor(
    private readonly canvas: HTMLCanvasElement,
    private readonly box: Element,
    resized: () => void,
  ) {
    this.pen = canvas.getContext('2d') as CanvasRenderingContext2D;
    const look = (): void => {
      if (JSON.stringify(this.paper) !== JSON.stringify(this.shown?.blueprint.layout.paper))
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

  /** At once. */
  draw(plots: readonly Plot[]): void {
    if (this.take(plots)) this.framesOfShown();
  }

  /** In a worker, where the browser can, so that the page is free to answer meanwhile. */
  async drawAside(id: string, plots: readonly Plot[]): Promise<void> {
    const blueprint = this.take(plots);
    if (!blueprint) return;
    const picture = await drawOffscreen(this, id, blueprint);
    const wanted = blueprint === this.shown?.blueprint && !this.frames;
    if (wanted && picture) {
      erase(this.canvas);
      this.fit(blueprint.layout.paper);
      Object.assign(this.canvas, { width: picture.width, height: picture.height });
      this.pen.drawImage(picture, 0, 0);
    } else if (wanted) this.framesOfShown();
    picture?.close();
  }

  /** What is on show, as it would be with so many pixels to each of the page's. */
  blueprintAt(ratio: number): Blueprint | undefined {
    const { shown, pen } = this;
    return shown && blueprintOf(shown.plots, { ...shown.blueprint.layout.paper, ratio }, pen);
  }

  /** The values at a pixel of the first plot. */
  valuesAt(at: Point): Point | undefined {
    const [frame] = this.framesOfShown();
    const layout = this.shown?.blueprint.layout;
    const within = ({ scale, low, high }: Ruler, along: 'x' | 'y'): number => {
      const { value } = transformOf(scale);
      const [from, to] = [low, high].map((place) => frame[along](value(place)));
      return value(low + (high - low) * Math.max(0, Math.min(1, (at[along] - from) / (to - from))));
    };
    return layout && { x: within(layout.x, 'x'), y: within(layout.ys[0], 'y') };
  }

  /** Picks the item at a pixel, if one is near. */
  pick(at: Point): void {
    const frames = this.framesOfShown();
    const nearest = this.shown?.plots
      .map((plot, index) => nearestItem(marksOf(plot), frames[index], at))
      .sort((a, b) => a.gap - b.gap)[0];
    if (nearest && nearest.gap < PICK_PIXELS) nearest.pick?.();
  }

  close(): void {
    this.shown = undefined;
    this.stopWatching();
    release(this);
    erase(this.canvas);
  }

  /** There is none while the box is hidden. */
  private get paper(): Paper | undefined {
    const { clientWidth: width, clientHeight: height } = this.box;
    if (width === 0 || height === 0) return undefined;
    return { width, height, ratio: devicePixelRatio, tokens: this.tokens };
  }

  private take(plots: readonly Plot[]): Blueprint | undefined {
    const { paper } = this;
    this.shown = paper && { plots, blueprint: blueprintOf(plots, paper, this.pen) };
    this.frames = undefined;
    return this.shown?.blueprint;
  }

  /** Draws it here, unless that has been done. */
  private framesOfShown(): Frame[] {
    if (!this.shown) return [];
    this.fit(this.shown.blueprint.layout.paper);
    return (this.frames ??= draw(this.canvas, this.shown.blueprint));
  }

  private fit({ width, height }: Paper): void {
    Object.assign(this.canvas.style, { width: `${width}px`, height: `${height}px` });
  }
}
