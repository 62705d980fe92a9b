import { html, nothing, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { i18n } from '../../../src/text/i18n.ts';
import { LabElement } from '../element.ts';
import type { Shown } from './canvas-chart.ts';
import { type Cursor, cursorAfter, cursorAt, pickAt, pixelOf } from './cursor.ts';
import type { Point } from './plot.ts';
import { type Series, seriesOf } from './series.ts';
import type * as Sound from './sound.ts';
import { readOutOf } from './wording.ts';

/** So many series are played, one after another. A crowd of 500 would never end. */
const MOST_SERIES_PLAYED = 4;
const REST_BETWEEN_SERIES_MS = 700;

/** The read-out lies above the plot, where it hides no data, if the screen has this room there. */
const ROOM_ABOVE_PIXELS = 120;

interface ReadOut {
  text: string;
  at: Point;
  /** The size of a cell, which is outlined: a ring would hide its figures. */
  cell?: { width: number; height: number };
}

/**
 * Lies over a chart's canvas, and shows, speaks and sounds the item that is being read. None of
 * that draws the chart again, or moves the page.
 */
@customElement('chart-reader')
export class ChartReader extends LabElement {
  @state() private readOut?: ReadOut;
  /** Only what a key or a tap asked for: a passing pointer or a running chart would chatter. */
  @state() private spoken = '';
  private shown?: Shown;
  private known?: Series[];
  private cursor?: Cursor;
  /** While a pointer rests on a running chart, the item under it changes. */
  private pointer?: Point;
  /** Once the chart has been played, each step with a key has its note too. */
  private sound?: typeof Sound;
  private stopPlaying?: () => void;

  private get playing(): boolean {
    return !!this.stopPlaying;
  }

  /** They are worked out when first needed, since a running chart is seldom read. */
  private get series(): Series[] {
    this.known ??= seriesOf(this.shown?.plots ?? []);
    return this.known;
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.close();
  }

  /** Follows a new picture. */
  follow(shown?: Shown): void {
    this.shown = shown;
    this.known = undefined;
    if (this.pointer) this.point(this.pointer);
    else if (this.cursor) this.moveTo(this.cursor);
    if (this.spoken !== this.readOut?.text) this.spoken = '';
  }

  point(at: Point): void {
    if (this.playing) return;
    this.pointer = at;
    this.moveTo(this.shown && cursorAt(this.series, this.shown.frames, at));
  }

  press(at: Point): void {
    this.stop();
    this.point(at);
    this.speak();
    if (this.shown) pickAt(this.shown.plots, this.shown.frames, at);
  }

  leave(): void {
    if (this.pointer) this.close();
  }

  /** Plays the chart from its start, and takes the focus, so that a key can stop it. */
  hear(): void {
    this.close();
    this.querySelector<HTMLElement>('.chart-keys')?.focus();
    void this.toggleSound();
  }

  /** Plays the chart from the series that is being read, or stops it. */
  private async toggleSound(): Promise<void> {
    if (this.playing) return this.stop();
    const waiting = (): void => undefined;
    this.setPlaying(waiting);
    try {
      this.sound = await import('./sound.ts');
    } catch {
      this.stop();
      return this.tell(i18n._('This could not be loaded. Check the connection, then reload.'));
    }
    if (this.stopPlaying !== waiting) return;
    this.pointer = undefined;
    const first = this.cursor?.series ?? 0;
    if (this.series.length > 0) return this.playSeries(first, first + MOST_SERIES_PLAYED);
    this.stop();
    this.tell(i18n._('There is nothing to hear yet.'));
  }

  /** Plays the series from `index` up to, but not including, `end`. */
  private playSeries(index: number, end: number): void {
    const { sound, shown } = this;
    const series = this.series.at(index);
    if (!sound || !shown || !series || index === end) return this.stop();
    const tune = sound.tuneOf(series);
    let rest: ReturnType<typeof setTimeout> | undefined;
    this.spoken = series.name ?? '';
    const silence = sound.play(shown.plots, series, tune, (item) => {
      this.moveTo({ series: index, item });
      if (item !== tune.at(-1)) return;
      rest = setTimeout(() => this.playSeries(index + 1, end), REST_BETWEEN_SERIES_MS);
    });
    this.setPlaying(() => {
      silence();
      clearTimeout(rest);
    });
  }

  private stop(): void {
    if (this.playing) this.setPlaying(undefined);
  }

  private setPlaying(stop?: () => void): void {
    this.stopPlaying?.();
    this.stopPlaying = stop;
  }

  private moveTo(cursor?: Cursor): void {
    const series = cursor && this.series.at(cursor.series);
    if (!cursor || !series || !this.shown) {
      this.cursor = this.readOut = undefined;
      return;
    }
    this.cursor = { ...cursor, item: Math.min(cursor.item, series.items.length - 1) };
    const item = series.items[this.cursor.item];
    const frame = this.shown.frames[series.plot];
    const { x1, x2, y1, y2 } = item.box;
    const size = {
      width: Math.abs(frame.x(x2) - frame.x(x1)),
      height: Math.abs(frame.y(y2) - frame.y(y1)),
    };
    this.display({
      text: readOutOf(this.shown.plots, series, item),
      at: pixelOf(series, item, frame),
      cell: series.kind === 'cells' ? size : undefined,
    });
  }

  private tell(text: string): void {
    this.display({ text, at: { x: this.clientWidth / 2, y: this.clientHeight / 2 } });
    this.speak();
  }

  private display(readOut: ReadOut): void {
    this.readOut = readOut;
    document.addEventListener('pointerdown', this.dismiss);
    document.addEventListener('keydown', this.dismiss);
  }

  private speak(): void {
    this.spoken = this.readOut?.text ?? '';
  }

  /** Escape, or a press outside the chart, puts the read-out away. */
  private readonly dismiss = (event: Event): void => {
    const outside = !this.closest('figure')?.contains(event.target as Node);
    if (event instanceof KeyboardEvent ? event.key === 'Escape' : outside) this.close();
  };

  private close(): void {
    this.stop();
    this.cursor = this.pointer = this.readOut = this.sound = undefined;
    this.spoken = '';
    document.removeEventListener('pointerdown', this.dismiss);
    document.removeEventListener('keydown', this.dismiss);
  }

  private key(event: KeyboardEvent): void {
    const { shown, readOut } = this;
    if (!shown || event.altKey || event.ctrlKey || event.metaKey) return;
    const next = cursorAfter(event.key, this.series, shown.plots, this.cursor);
    if (next) this.step(next, shown);
    else if (event.key === 'Enter' && readOut) pickAt(shown.plots, shown.frames, readOut.at);
    else if (event.key !== ' ') return;
    else if (!event.repeat) void this.toggleSound();
    event.preventDefault();
    event.stopPropagation();
  }

  private step(to: Cursor, { plots }: Shown): void {
    this.stop();
    this.pointer = undefined;
    this.moveTo(to);
    this.speak();
    this.sound?.play(plots, this.series[to.series], [to.item]);
  }

  /** With no room above the plot, the bubble lies on the roomier side of the marker. */
  private bubble({ text, at, cell }: ReadOut): TemplateResult {
    const frames = this.shown?.frames ?? [];
    const { top = 0, right = Infinity } = frames.at(0) ?? {};
    const docked = this.getBoundingClientRect().top + top >= ROOM_ABOVE_PIXELS;
    const side = at.y < (frames.at(-1)?.bottom ?? 0) / 2 ? 'below' : 'above';
    const places = `--x: ${at.x}px; --y: ${at.y}px; --top: ${top}px; --across: ${(100 * at.x) / right}%`;
    const outline = cell ? `width: ${cell.width}px; height: ${cell.height}px` : '';
    return html`<div aria-hidden="true" .style=${places}>
      ${this.cursor && docked && !cell ? html`<div class="chart-leader"></div>` : nothing}
      ${this.cursor ? html`<div class="chart-marker ${cell ? 'cell' : ''}" .style=${outline}></div>` : nothing}
      <div class="chart-read-out ${docked ? 'docked' : side}">${text}</div>
    </div>`;
  }

  protected override render(): TemplateResult {
    const { readOut } = this;
    const keys = i18n._('Arrow keys read the chart. Space plays it as sound.');
    // A screen reader hands the arrow keys to the page only inside an application.
    return html`<div
        class="chart-keys"
        role="application"
        tabindex="0"
        aria-label=${keys}
        data-hint=${readOut ? nothing : keys}
        @keydown=${this.key}
        @blur=${() => this.close()}
      ></div>
      ${readOut ? this.bubble(readOut) : nothing}
      <div class="visually-hidden" aria-live="polite" aria-atomic="true">${this.spoken}</div>`;
  }
}
