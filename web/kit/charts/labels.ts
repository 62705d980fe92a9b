// Places and writes a plot's labels, which step aside for one another. Chart.js draws all else.

import { drawPoint } from 'chart.js/helpers';
import { pointLookOf } from './datasets.ts';
import { type Area, clamp, type Frame, marginLabels, shortened } from './layout.ts';
import type { Palette } from './palette.ts';
import type { Colour, Label, Mark, Point, Rule } from './plot.ts';

/** Text that is too long is squeezed by up to this, and then shortened. */
const MOST_SQUEEZE = 1.3;
const LEADING = 1.2;
/** In lines: the room for the shape of a key. */
const KEY_WIDTH = 1.2;
/** In pixels: between a label and its neighbour or the plot's side, and before the margin's. */
const PADDING = 4;
const MARGIN_GAP = 8;
/** Past this part of the plot's width, an upright rule has its label on its left. */
const FLIP_FROM = 0.7;

interface Placed {
  label: Label;
  left: number;
  /** Of its middle. */
  y: number;
  width: number;
}

export class Labels {
  /** What the labels inside the plot cover, but for the fixed ones. */
  readonly taken: Area[] = [];
  private readonly placed: Placed[] = [];
  private readonly line: number;

  constructor(
    private readonly pen: CanvasRenderingContext2D,
    private readonly palette: Palette,
    private readonly frame: Frame,
    /** Of the whole canvas. */
    private readonly width: number,
    marks: readonly Mark[],
  ) {
    this.line = LEADING * palette.textSize;
    this.placeInMargin(marginLabels(marks));
    for (const mark of marks) {
      if (mark.mark === 'rule' && mark.label) this.place(this.labelOfRule(mark, mark.label));
      if (mark.mark === 'label' && mark.x !== 'margin') this.place(mark);
    }
  }

  write(): void {
    const { pen } = this;
    pen.save();
    pen.textAlign = 'left';
    pen.textBaseline = 'middle';
    pen.lineJoin = 'round';
    for (const each of this.placed) this.writeOne(each);
    pen.restore();
  }

  private labelOfRule({ x, y = 0, colour }: Rule, text: string): Label {
    const { left, right } = this.frame;
    if (x === undefined) return { mark: 'label', text, colour, x: 'right', y, dy: -0.75 };
    const side = this.frame.x(x) > left + FLIP_FROM * (right - left) ? -1 : 1;
    const align = side > 0 ? 'left' : 'right';
    return { mark: 'label', text, colour, x, y: 'top', align, dx: 0.35 * side, bold: true };
  }

  /** Pushes them apart downwards, and then upwards from the bottom, so they keep their order. */
  private placeInMargin(labels: readonly Label[]): void {
    const { frame, line } = this;
    const left = frame.right + MARGIN_GAP;
    const rows = labels
      .map((label) => ({ label, left, y: this.pixelOf(label).y, width: this.width - left }))
      .sort((a, b) => a.y - b.y);
    const moving = rows.filter(({ label }) => !label.fixed);
    let highest = frame.top + line / 3;
    for (const row of moving) {
      row.y = Math.max(row.y, highest);
      highest = row.y + line;
    }
    let lowest = frame.bottom - line / 3;
    for (const row of moving.reverse()) {
      row.y = Math.min(row.y, lowest);
      lowest = row.y - line;
    }
    this.placed.push(...rows);
  }

  private pixelOf({ x, y, dx = 0, dy = 0 }: Label): Point {
    const { frame } = this;
    const size = this.palette.textSize;
    const across = {
      left: frame.left + PADDING,
      right: frame.right - PADDING,
      margin: frame.right,
    };
    const down = { top: frame.top + 0.7 * size, bottom: frame.bottom - 0.7 * size };
    return {
      x: (typeof x === 'number' ? frame.x(x) : across[x]) + dx * size,
      y: (typeof y === 'number' ? frame.y(y) : down[y]) + dy * size,
    };
  }

  private place(label: Label): void {
    const { pen, frame, line } = this;
    const { align = typeof label.x === 'number' ? 'center' : label.x } = label;
    const at = this.pixelOf(label);
    pen.font = this.fontOf(label);
    const whole = pen.measureText(label.text).width + this.keyWidthOf(label);
    const width = Math.min(whole, frame.right - frame.left);
    const wanted = at.x - width * (align === 'right' ? 1 : align === 'center' ? 0.5 : 0);
    if (label.fixed) {
      this.placed.push({ label, left: wanted, y: at.y, width });
      return;
    }
    const left = clamp(wanted, frame.left, frame.right - width);
    let y = clamp(at.y, frame.top + line / 2, frame.bottom - line / 2);
    const step = y < (frame.top + frame.bottom) / 2 ? line / 2 : -line / 2;
    const half = (line - 1) / 2;
    const hits = (other: Area): boolean =>
      other.left < left + width + PADDING &&
      left - PADDING < other.right &&
      other.top < y + half &&
      y - half < other.bottom;
    while (this.taken.some(hits)) y += step;
    this.taken.push({ left, right: left + width, top: y - half, bottom: y + half });
    this.placed.push({ label, left, y, width });
  }

  private writeOne({ label, left, y, width }: Placed): void {
    const { pen, palette } = this;
    const { shape, fixed, colour = 'ink' } = label;
    const key = this.keyWidthOf(label);
    if (shape) {
      const look = pointLookOf(shape, palette.lineWidth, palette.token(colour));
      pen.fillStyle = look.backgroundColor;
      pen.strokeStyle = palette.token(colour);
      pen.lineWidth = look.borderWidth;
      drawPoint(pen, look, left + key / 3, y);
    }
    const room = width - key;
    pen.font = this.fontOf(label);
    const text = fixed ? label.text : shortened(pen, label.text, MOST_SQUEEZE * room);
    // Text that may lie on lines has a halo.
    if (!fixed && label.x !== 'margin') {
      pen.lineWidth = 3;
      pen.strokeStyle = palette.faded('surface', 0.85);
      pen.strokeText(text, left + key, y, room);
    }
    pen.fillStyle = this.textColour(colour);
    pen.fillText(text, left + key, y, room);
  }

  private fontOf({ bold, size }: Label): string {
    return this.palette.font(bold ? 700 : 400, size);
  }

  private keyWidthOf({ shape }: Label): number {
    return shape ? KEY_WIDTH * this.palette.textSize : 0;
  }

  private textColour(colour: Colour): string {
    return this.palette.token(`${colour}-text`) || this.palette.token(colour);
  }
}
