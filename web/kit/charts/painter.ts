// Paints marks. Nothing else in the site works in pixels, but for the frame of a saved picture.

import type { ChartArea } from 'chart.js';
import type { Palette } from './palette.ts';
import {
  type Bars,
  boxesOf,
  type Colour,
  type Intervals,
  type Label,
  type Line,
  type Mark,
  type Point,
  type Rule,
  type Shape,
} from './plot.ts';

/** Where a plot lies on the canvas, and the pixels of its values. */
export interface Frame extends Pick<ChartArea, 'left' | 'right' | 'top' | 'bottom'> {
  x(this: void, value: number): number;
  y(this: void, value: number): number;
}

const DASHES = [[], [5, 3], [1.5, 3], [9, 3, 2, 3]];
/** A bar too low to see is raised to this, but faintly, so that it is not read as that high. */
const LEAST_BAR_PIXELS = 3;
const MOST_SQUEEZE = 1.3;
const LEADING = 1.2;
/** Corners of the shapes that have them, in radii. */
const CORNERS: Partial<Record<Shape, number[][]>> = {
  square: [[-0.9, -0.9], [0.9, -0.9], [0.9, 0.9], [-0.9, 0.9]], // prettier-ignore
  diamond: [[0, -1.3], [1.3, 0], [0, 1.3], [-1.3, 0]], // prettier-ignore
  cross: [[-1, -1], [1, 1], [0, 0], [1, -1], [-1, 1]], // prettier-ignore
  tick: [[0, -2.2], [0, 2.2]], // prettier-ignore
};

/** Text that fits so many pixels. Names that are alike differ at their ends, so the middle goes. */
export function shortened(canvas: CanvasRenderingContext2D, whole: string, pixels: number): string {
  const letters = Array.from(whole);
  let text = whole;
  for (let kept = letters.length >> 1; kept > 1; kept--) {
    if (canvas.measureText(text).width <= pixels) break;
    text = [...letters.slice(0, kept - 1), '…', ...letters.slice(-kept)].join('');
  }
  return text;
}

/** What is written in the margin, at the right. */
export function marginLabels(marks: readonly Mark[]): Label[] {
  return marks.flatMap((mark): Label[] => {
    if (mark.mark === 'label') return mark.x === 'margin' ? [mark] : [];
    const end = mark.mark === 'line' ? mark.points.at(-1) : undefined;
    if (mark.mark !== 'line' || !mark.label || !end) return [];
    return [
      { mark: 'label', text: mark.label, x: 'margin', y: end.y, colour: mark.colour, bold: true },
    ];
  });
}

/** The pickable item that lies nearest to a pixel, and how far that is. */
export function nearestItem(
  marks: readonly Mark[],
  { x, y }: Frame,
  at: Point,
): { gap: number; pick?(): void } {
  const gapOf = (pixel: number, a = pixel, b = pixel): number =>
    Math.max(0, Math.min(a, b) - pixel, pixel - Math.max(a, b));
  let nearest: { gap: number; pick?(): void } = { gap: Infinity };
  for (const mark of marks.filter(({ pick }) => pick)) {
    boxesOf(mark).forEach((box, index) => {
      const [x1, x2] = [box.x1, box.x2].map((end) => (end === undefined ? end : x(end)));
      const [y1, y2] = [box.y1, box.y2].map((end) => (end === undefined ? end : y(end)));
      const gap = Math.hypot(gapOf(at.x, x1, x2), gapOf(at.y, y1, y2));
      if (gap < nearest.gap) nearest = { gap, pick: () => mark.pick?.(index) };
    });
  }
  return nearest;
}

export class Painter {
  /** The labels written so far. */
  private readonly taken: { left: number; right: number; y: number }[] = [];

  constructor(
    private readonly canvas: CanvasRenderingContext2D,
    private readonly palette: Palette,
    private readonly frame: Frame,
    /** Of the whole canvas. */
    private readonly width: number,
  ) {}

  paint(marks: readonly Mark[]): void {
    const { canvas, palette, frame } = this;
    // A clip in whole pixels is cheap, and the same in a worker as in the page.
    const [left, right, top, bottom] = [frame.left, frame.right, frame.top, frame.bottom].map(
      Math.round,
    );
    for (const mark of marks) {
      if (mark.mark === 'label') continue;
      canvas.save();
      // A dot on the plot's edge is drawn whole.
      const spare = mark.mark === 'dots' ? Math.ceil(3 * palette.lineWidth) : 1;
      canvas.beginPath();
      canvas.rect(left - spare, top - spare, right - left + 2 * spare, bottom - top + 2 * spare);
      canvas.clip();
      canvas.fillStyle = canvas.strokeStyle = palette.token(mark.colour ?? 'ink');
      canvas.globalAlpha = mark.opacity ?? (mark.mark === 'band' ? palette.bandOpacity : 1);
      canvas.lineWidth = (mark.width ?? (mark.mark === 'rule' ? 0.5 : 1)) * palette.lineWidth;
      canvas.lineJoin = 'round';
      canvas.beginPath();
      this.draw(mark);
      canvas.restore();
    }
    canvas.save();
    this.margin(marginLabels(marks));
    for (const mark of marks) {
      if (mark.mark === 'rule' && mark.label) this.label(this.labelOfRule(mark, mark.label));
      if (mark.mark === 'label' && mark.x !== 'margin') this.label(mark);
    }
    canvas.restore();
  }

  private draw(mark: Exclude<Mark, Label>): void {
    const { canvas, frame } = this;
    switch (mark.mark) {
      case 'line':
        for (const { x, y } of mark.points) canvas.lineTo(frame.x(x), frame.y(y));
        return this.stroke(mark);
      case 'band':
        for (const { x, high } of mark.points) canvas.lineTo(frame.x(x), frame.y(high));
        if (mark.width) {
          canvas.stroke();
          canvas.beginPath();
        }
        for (const { x, low } of [...mark.points].reverse())
          canvas.lineTo(frame.x(x), frame.y(low));
        return mark.width ? canvas.stroke() : canvas.fill();
      case 'dots': {
        const radius = 1.8 * canvas.lineWidth;
        for (const { x, y } of mark.points) this.dot(frame.x(x), frame.y(y), radius, mark.shape);
        return;
      }
      case 'intervals':
        return this.intervals(mark);
      case 'bars':
        return this.bars(mark);
      case 'rule':
        if (mark.x !== undefined) {
          for (const y of [frame.top, frame.bottom]) canvas.lineTo(frame.x(mark.x), y);
        } else for (const x of [frame.left, frame.right]) canvas.lineTo(x, frame.y(mark.y ?? 0));
        return this.stroke({ dash: mark.dash ?? 1 });
    }
  }

  private stroke({ dash = 0 }: Pick<Line, 'dash'>): void {
    const { canvas, palette } = this;
    canvas.setLineDash(DASHES[dash % DASHES.length].map((part) => (part * palette.lineWidth) / 2));
    canvas.stroke();
  }

  private dot(x: number, y: number, radius: number, shape: Shape = 'disc'): void {
    const { canvas } = this;
    const corners = CORNERS[shape];
    canvas.beginPath();
    if (!corners) canvas.arc(x, y, radius, 0, 2 * Math.PI);
    for (const [dx, dy] of corners ?? []) canvas.lineTo(x + dx * radius, y + dy * radius);
    canvas.lineWidth = radius / 2;
    if (['ring', 'cross', 'tick'].includes(shape)) canvas.stroke();
    else canvas.fill();
  }

  private intervals({ along, items, caps }: Intervals): void {
    const { canvas, frame } = this;
    const cap = caps ? 2 * this.palette.lineWidth : 0;
    for (const { at, low, high } of items) {
      const corner = (value: number, side: number): [number, number] =>
        along === 'x' ? [frame.x(value), frame.y(at) + side] : [frame.x(at) + side, frame.y(value)];
      canvas.moveTo(...corner(low, 0));
      for (const end of [low, high]) {
        for (const side of [0, -cap, cap, 0]) canvas.lineTo(...corner(end, side));
      }
    }
    canvas.stroke();
  }

  private bars({ items, width, opacity = 1 }: Bars): void {
    const { canvas, frame } = this;
    const across = (value: number): number =>
      Math.max(frame.left - 9, Math.min(frame.right + 9, frame.x(value)));
    const down = (value: number): number =>
      Math.max(frame.top - 9, Math.min(frame.bottom + 9, frame.y(value)));
    for (const item of items) {
      if (item.y1 === item.y2) continue;
      const [left, right] = [across(item.x1), across(item.x2)].sort((a, b) => a - b);
      const base = Math.min(frame.bottom, down(item.y1));
      const end = down(item.y2);
      const gap = Math.min(1, (right - left) / 8);
      const low = Math.abs(end - base) < LEAST_BAR_PIXELS;
      const box = [left + gap, base, right - left - 2 * gap] as const;
      canvas.globalAlpha = item.opacity ?? opacity;
      if (width) canvas.strokeRect(...box, end - base);
      else canvas.fillRect(...box, end - base);
      canvas.globalAlpha *= 0.4;
      if (low) canvas.fillRect(...box, item.y2 > item.y1 ? -LEAST_BAR_PIXELS : LEAST_BAR_PIXELS);
    }
  }

  private labelOfRule({ x, y = 0, colour }: Rule, text: string): Label {
    const { left, right } = this.frame;
    if (x === undefined) return { mark: 'label', text, colour, x: 'right', y, dy: -0.75 };
    const side = this.frame.x(x) > left + 0.7 * (right - left) ? -1 : 1;
    const align = side > 0 ? 'left' : 'right';
    return { mark: 'label', text, colour, x, y: 'top', align, dx: 0.35 * side, bold: true };
  }

  /** Moves them apart, keeping their order. */
  private margin(labels: readonly Label[]): void {
    const { frame, palette } = this;
    const line = LEADING * palette.textSize;
    const rows = labels
      .map((label) => ({ label, y: this.pixelOf(label).y }))
      .sort((a, b) => a.y - b.y);
    let top = frame.top + line / 3;
    let bottom = frame.bottom - line / 3;
    const moving = rows.filter(({ label }) => !label.fixed);
    for (const row of moving) top = (row.y = Math.max(row.y, top)) + line;
    for (const row of moving.reverse()) bottom = (row.y = Math.min(row.y, bottom)) - line;
    const left = frame.right + 8;
    for (const { label, y } of rows) this.write(label, left, y, this.width - left);
  }

  private pixelOf({ x, y, dx = 0, dy = 0 }: Label): Point {
    const { frame } = this;
    const size = this.palette.textSize;
    const across = { left: frame.left + 4, right: frame.right - 4, margin: frame.right };
    const down = { top: frame.top + 0.7 * size, bottom: frame.bottom - 0.7 * size };
    return {
      x: (typeof x === 'number' ? frame.x(x) : across[x]) + dx * size,
      y: (typeof y === 'number' ? frame.y(y) : down[y]) + dy * size,
    };
  }

  private label(label: Label): void {
    const { canvas, frame, palette, taken } = this;
    const { text, fixed, shape, x } = label;
    const { align = typeof x === 'number' ? 'center' : x } = label;
    const at = this.pixelOf(label);
    canvas.font = palette.font(label.bold ? 700 : 400, label.size);
    const lead = shape ? 1.2 * palette.textSize : 0;
    const width = Math.min(canvas.measureText(text).width + lead, frame.right - frame.left);
    let left = at.x - width * (align === 'right' ? 1 : align === 'center' ? 0.5 : 0);
    if (!fixed) {
      const line = LEADING * palette.textSize;
      left = Math.max(frame.left, Math.min(frame.right - width, left));
      at.y = Math.max(frame.top + line / 2, Math.min(frame.bottom - line / 2, at.y));
      const step = at.y < (frame.top + frame.bottom) / 2 ? line / 2 : -line / 2;
      const hits = (other: (typeof taken)[number]): boolean =>
        other.left < left + width && left < other.right && Math.abs(other.y - at.y) < line - 1;
      while (taken.some(hits)) at.y += step;
      taken.push({ left: left - 4, right: left + width + 4, y: at.y });
    }
    if (shape) {
      canvas.fillStyle = canvas.strokeStyle = palette.token(label.colour ?? 'ink');
      this.dot(left + lead / 3, at.y, 1.8 * palette.lineWidth, shape);
    }
    this.write(label, left + lead, at.y, width - lead);
  }

  /** Text that may lie on lines has a halo. Text that is too long is squeezed, and then shortened. */
  private write(label: Label, left: number, y: number, width: number): void {
    const { canvas, palette } = this;
    canvas.font = palette.font(label.bold ? 700 : 400, label.size);
    const text = label.fixed ? label.text : shortened(canvas, label.text, MOST_SQUEEZE * width);
    canvas.textAlign = 'left';
    canvas.textBaseline = 'middle';
    canvas.lineJoin = 'round';
    canvas.lineWidth = 3;
    canvas.strokeStyle = palette.faded('surface', 0.85);
    if (!label.fixed && label.x !== 'margin') canvas.strokeText(text, left, y, width);
    canvas.fillStyle = this.textColour(label.colour);
    canvas.fillText(text, left, y, width);
  }

  private textColour(colour: Colour = 'ink'): string {
    return this.palette.token(`${colour}-text`) || this.palette.token(colour);
  }
}
