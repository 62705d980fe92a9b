// Which item of a chart a pointer is at, and where a key leads from it.

import { type Area, clamp, type Frame } from './layout.ts';
import { type Box, boxesOf, marksOf, type Plot, type Point } from './plot.ts';
import { type Item, least, type Series } from './series.ts';

/** Indices: of a series, and of one of its items. */
export interface Cursor {
  series: number;
  item: number;
}

/** A press chooses an item that is no further away than this. */
const PICK_PIXELS = 40;
/** Page Up and Page Down move by this part of a series. */
const LEAP = 0.1;

/** How far a pixel lies outside a span. Anything is inside a span with no ends. */
function gapTo(pixel: number, from = pixel, to = pixel): number {
  return Math.max(0, Math.min(from, to) - pixel, pixel - Math.max(from, to));
}

function gapsOf({ x1, x2, y1, y2 }: Box, frame: Frame, at: Point): Point {
  return {
    x: x1 === undefined || x2 === undefined ? 0 : gapTo(at.x, frame.x(x1), frame.x(x2)),
    y: y1 === undefined || y2 === undefined ? 0 : gapTo(at.y, frame.y(y1), frame.y(y2)),
  };
}

function distanceOf(box: Box, frame: Frame, at: Point): number {
  const { x, y } = gapsOf(box, frame, at);
  return Math.hypot(x, y);
}

/** Chooses the nearest item that can be chosen, if one is near. */
export function pickAt(plots: readonly Plot[], frames: readonly Frame[], at: Point): void {
  let nearest: { gap: number; pick?(): void } = { gap: PICK_PIXELS };
  plots.forEach((plot, index) => {
    for (const mark of marksOf(plot).filter(({ pick }) => pick)) {
      boxesOf(mark).forEach((box, item) => {
        const gap = distanceOf(box, frames[index], at);
        if (gap < nearest.gap) nearest = { gap, pick: () => mark.pick?.(item) };
      });
    }
  });
  nearest.pick?.();
}

/** Where an item's marker goes. One that is off the scale has it at the plot's edge. */
export function pixelOf({ along }: Series, { place, value }: Item, frame: Frame): Point {
  return {
    x: clamp(frame.x(along === 'x' ? place : value), frame.left, frame.right),
    y: clamp(frame.y(along === 'x' ? value : place), frame.top, frame.bottom),
  };
}

/** Each series offers its item above or below the pointer, and the nearest of those is taken. */
export function cursorAt(
  all: readonly Series[],
  frames: readonly Frame[],
  at: Point,
): Cursor | undefined {
  const plot = frames.indexOf(least(frames, ({ top, bottom }: Area) => gapTo(at.y, top, bottom)));
  const frame = frames[plot];
  const offers = all.flatMap(({ items, along, kind, plot: own }, series) => {
    if (own !== plot) return [];
    const item = least(items, ({ box }) =>
      kind === 'path' || kind === 'bars'
        ? gapsOf(box, frame, at)[along]
        : distanceOf(box, frame, at),
    );
    return { series, item: items.indexOf(item), gap: distanceOf(item.box, frame, at) };
  });
  if (offers.length === 0) return undefined;
  const { series, item } = least(offers, ({ gap }) => gap);
  return { series, item };
}

/** To the next place, and there to the item most level with this one. */
function stepAlong({ items }: Series, from: number, step: number): number {
  const { place, value } = items[from];
  let next = from;
  while (items[next]?.place === place) next += step;
  if (!items[next]) return from;
  const there = items.filter((item) => item.place === items[next].place);
  return items.indexOf(least(there, (item) => Math.abs(item.value - value)));
}

/** Through a pile or a column of cells, and from its end to the next series. */
function stepAcross(all: readonly Series[], from: Cursor, step: number, rising: boolean): Cursor {
  const { items, kind } = all[from.series];
  const { place } = items[from.item];
  const item = from.item + (rising ? 1 : -1);
  if (kind !== 'path' && items[item]?.place === place) return { ...from, item };
  if (all.length === 1) return from;
  const series = (from.series + step + all.length) % all.length;
  const others = all[series].items;
  return { series, item: others.indexOf(least(others, (each) => Math.abs(each.place - place))) };
}

/** On the screen: 1 is to the right, or down. */
const ARROWS: Partial<Record<string, { axis: 'x' | 'y'; step: number }>> = {
  ArrowLeft: { axis: 'x', step: -1 },
  ArrowRight: { axis: 'x', step: 1 },
  ArrowUp: { axis: 'y', step: -1 },
  ArrowDown: { axis: 'y', step: 1 },
};

/** Where a key leads, or nothing if it is not a key for reading. */
export function cursorAfter(
  key: string,
  all: readonly Series[],
  plots: readonly Plot[],
  from?: Cursor,
): Cursor | undefined {
  if (all.length === 0) return undefined;
  const { series = 0, item = 0 } = from ?? {};
  const own = all[series];
  const last = own.items.length - 1;
  const leap = Math.ceil(LEAP * last);
  const jumps: Partial<Record<string, number>> = {
    Home: 0,
    End: last,
    PageUp: Math.max(0, item - leap),
    PageDown: Math.min(last, item + leap),
  };
  const jump = jumps[key];
  if (jump !== undefined) return { series, item: jump };
  const arrow = ARROWS[key];
  if (!arrow) return undefined;
  if (!from) return { series, item: key === 'ArrowLeft' ? last : 0 };
  // Values rise to the right, and upwards unless the axis is reversed.
  const rising = arrow.axis === 'x' || plots[own.plot].y.reverse ? arrow.step > 0 : arrow.step < 0;
  if (arrow.axis === own.along) return { series, item: stepAlong(own, item, rising ? 1 : -1) };
  if (all.length === 1 && own.along === 'y')
    return { series, item: stepAlong(own, item, arrow.step) };
  return stepAcross(all, from, arrow.step, rising);
}
