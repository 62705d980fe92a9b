// Makes plots into plain data for drawing: it fits the axes, and chooses and words their ticks.

import { type Blueprint, marginLabels, type Paper, type Ruler, shortened } from './layout.ts';
import { Palette } from './palette.ts';
import { marksOf, type Plot } from './plot.ts';
import { type Scale, scaleOf, ticksOf } from './scales.ts';

/** In lines of chart text: the room that one tick needs, and a character's width. */
const ROOM = { x: 4.6, y: 2.4, row: 1.15, character: 0.6 };
/** The part of the width that the names of rows may take. Chart.js cuts off what passes a half. */
const MOST_FOR_NAMES = 0.42;
/** Roughly the part of the width that is left for the plot. */
const PLOT_WIDTH = 0.78;

type Pen = CanvasRenderingContext2D;

const wordsOf = (label: string): string[] => label.split(' ');

function widest(pen: Pen, texts: readonly string[]): number {
  return Math.max(0, ...texts.map((text) => pen.measureText(text).width));
}

function ticksAcross(pen: Pen, scale: Scale, width: number, line: number): Ruler['ticks'] {
  const { axis, low, high } = scale;
  const pixels = (axis.scale === 'log' ? 1.3 : 0.75) * width;
  if (axis.ticks) {
    const names = axis.ticks.map(({ label }) => label);
    // A column's name is set a word to a line before any name is left out.
    const wrapped = (widest(pen, names) + 6) * names.length > pixels;
    const each = widest(pen, wrapped ? names.flatMap(wordsOf) : names) + 6;
    return ticksOf(scale, pixels / each).map(({ value, label }) => ({
      value,
      label: wrapped ? wordsOf(label) : label,
    }));
  }
  const ticks = ticksOf(scale, pixels / (ROOM.x * line));
  if (axis.scale !== 'log' || ticks.length < 2) return ticks;
  // 100万 and 1000万 run together where 1M and 10M fit.
  const apart = (PLOT_WIDTH * width * (ticks[1].value - ticks[0].value)) / (high - low);
  const labels = ticks.map(({ label }) => label);
  return widest(pen, labels) > apart ? ticksOf(scale, ticks.length / 2) : ticks;
}

/** `pen` is only for measuring text. */
export function blueprintOf(plots: readonly Plot[], paper: Paper, pen: Pen): Blueprint {
  const palette = new Palette(paper.tokens);
  const { width, height } = paper;
  const line = palette.textSize;
  const rulerOf = ({ axis, low, high }: Scale, ticks: Ruler['ticks']): Ruler => {
    const { scale, title, reverse, room = 0, grid = !axis.ticks } = axis;
    const leastWidth = ROOM.character * room * line + 12;
    return { scale, title, reverse, grid, low, high, ticks, named: !!axis.ticks, leastWidth };
  };

  pen.font = palette.font();
  const across = scaleOf(plots, 'x');
  const x = rulerOf(across, ticksAcross(pen, across, width, line));
  const ys = plots.map((plot) => {
    const scale = scaleOf([plot], 'y');
    const most = (height / line - 5) / plots.length / (plot.y.ticks ? ROOM.row : ROOM.y);
    const ticks = ticksOf(scale, most).map(({ value, label }) => ({
      value,
      label: shortened(pen, label, MOST_FOR_NAMES * width),
    }));
    return rulerOf(scale, ticks);
  });

  const marks = plots.map((plot) =>
    marksOf(plot).map((mark) => ({ ...mark, pick: undefined, readOut: undefined })),
  );
  pen.font = palette.font(700);
  const labels = marginLabels(marks.flat()).map(({ text }) => text);
  // In whole lines, so that a running figure does not shake the plot. The last tick's label needs
  // room there too.
  const margin = Math.min(width / 3, line * Math.max(2, Math.ceil(widest(pen, labels) / line + 1)));
  return { layout: { paper, x, ys, margin }, marks };
}
