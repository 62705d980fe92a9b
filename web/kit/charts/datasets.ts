// Makes marks into Chart.js's datasets. To Chart.js every axis is even, so values become places.

import type { LineControllerDatasetOptions, PointStyle } from 'chart.js';
import type { PlacedBar } from './bar-controller.ts';
import { type Blueprint, clamp, type Ruler } from './layout.ts';
import type { Palette } from './palette.ts';
import {
  type Band,
  type Bars,
  type Dots,
  type Intervals,
  type Mark,
  type Point,
  type Rule,
  type Shape,
  transformOf,
} from './plot.ts';

/** Everything about a dataset but its data. */
interface Look extends Partial<LineControllerDatasetOptions> {
  type: 'line' | 'spans';
  /** A rule is left out where it would cross a label. */
  isRule?: boolean;
}

export interface Dataset extends Look {
  data: (Point | PlacedBar)[];
  /** Datasets with the same key look alike. */
  key: string;
}

interface Piece {
  look: Look;
  data: readonly (Point | PlacedBar)[];
}

/** In half line widths. */
const DASHES = [[], [5, 3], [1.5, 3], [9, 3, 2, 3]];
/** In line widths: a dot's radius, half an interval's cap, and how far a dot may pass the edge. */
const DOT_RADIUS = 1.8;
const CAP = 2;
const DOT_OVERHANG = 3;
/** Chart.js holds pixels in 16 bits, so a place is kept within so many lengths of its axis. */
const MOST_LENGTHS_OUTSIDE = 10;
const CLEAR = '#00000000';
/** Chart.js lifts the pen at a point that is not a number. */
const GAP: Point = { x: NaN, y: NaN };

/** `size` is Chart.js's radius for a shape that looks as large as a disc of radius 1. */
const SHAPES: Record<Shape, { style: PointStyle; size: number; hollow?: true; turn?: number }> = {
  disc: { style: 'circle', size: 1 },
  ring: { style: 'circle', size: 1, hollow: true },
  square: { style: 'rect', size: 0.9 * Math.SQRT2 },
  diamond: { style: 'rectRot', size: 1.3 },
  cross: { style: 'crossRot', size: Math.SQRT2, hollow: true },
  tick: { style: 'line', size: 2.2, hollow: true, turn: 90 },
};

interface PointLook {
  pointStyle: PointStyle;
  radius: number;
  rotation: number;
  borderWidth: number;
  backgroundColor: string;
}

/** A dot as Chart.js draws it. `lineWidth` is in pixels. */
export function pointLookOf(shape: Shape, lineWidth: number, ink: string): PointLook {
  const { style, size, hollow, turn = 0 } = SHAPES[shape];
  const radius = DOT_RADIUS * lineWidth;
  return {
    pointStyle: style,
    radius: size * radius,
    rotation: turn,
    borderWidth: hollow ? radius / 2 : 0,
    backgroundColor: hollow ? CLEAR : ink,
  };
}

function placerOf({ scale, low, high }: Ruler, lengthsOutside: number): (value: number) => number {
  const { place } = transformOf(scale);
  const spare = lengthsOutside * (high - low);
  return (value) => clamp(place(value), low - spare, high + spare);
}

/** Turns the marks of one plot into pieces of datasets. */
class Cutter {
  private readonly x: (value: number) => number;
  private readonly y: (value: number) => number;
  /** These stop at the plot's edges. */
  private readonly xInside: (value: number) => number;
  private readonly yInside: (value: number) => number;

  constructor(
    across: Ruler,
    up: Ruler,
    private readonly palette: Palette,
  ) {
    this.x = placerOf(across, MOST_LENGTHS_OUTSIDE);
    this.y = placerOf(up, MOST_LENGTHS_OUTSIDE);
    this.xInside = placerOf(across, 0);
    this.yInside = placerOf(up, 0);
  }

  piecesOf(mark: Mark): Piece[] {
    switch (mark.mark) {
      case 'line':
        return [{ look: this.stroke(mark, mark.dash), data: this.placed(mark.points) }];
      case 'band':
        return this.band(mark);
      case 'dots':
        return [this.dots(mark)];
      case 'intervals':
        return [this.intervals(mark)];
      case 'bars':
        return [this.bars(mark)];
      case 'rule':
        return [this.rule(mark)];
      case 'label':
        return [];
    }
  }

  private placed(points: readonly Point[]): Point[] {
    return points.map(({ x, y }) => ({ x: this.x(x), y: this.y(y) }));
  }

  private ink({ colour = 'ink', opacity = 1 }: Pick<Mark, 'colour' | 'opacity'>): string {
    return this.palette.faded(colour, opacity);
  }

  private stroke(mark: Pick<Mark, 'colour' | 'opacity' | 'width'>, dash = 0): Look {
    const { lineWidth } = this.palette;
    return {
      type: 'line',
      borderColor: this.ink(mark),
      borderWidth: (mark.width ?? 1) * lineWidth,
      borderJoinStyle: 'round',
      borderDash: DASHES[dash % DASHES.length].map((part) => (part * lineWidth) / 2),
      pointRadius: 0,
      clip: 1,
    };
  }

  /** Unless a line is stepped, Chart.js goes twice over an upright one, which darkens it. */
  private straight(mark: Pick<Mark, 'colour' | 'opacity' | 'width'>, dash = 0): Look {
    return { ...this.stroke(mark, dash), stepped: true };
  }

  private band({ points, colour, opacity = this.palette.bandOpacity, width = 0 }: Band): Piece[] {
    const edge = this.stroke({ colour, opacity, width });
    // The list is reversed for Chart.js, so the low edge, which comes next here, is at −1 there.
    const filled = { ...edge, fill: '-1', backgroundColor: this.ink({ colour, opacity }) };
    return [
      {
        look: width ? edge : filled,
        data: this.placed(points.map(({ x, high: y }) => ({ x, y }))),
      },
      { look: edge, data: this.placed(points.map(({ x, low: y }) => ({ x, y }))) },
    ];
  }

  private dots(mark: Dots): Piece {
    const { lineWidth } = this.palette;
    const point = pointLookOf(mark.shape ?? 'disc', (mark.width ?? 1) * lineWidth, this.ink(mark));
    const look: Look = {
      type: 'line',
      showLine: false,
      pointStyle: point.pointStyle,
      pointRadius: point.radius,
      pointRotation: point.rotation,
      pointBorderWidth: point.borderWidth,
      pointBorderColor: this.ink(mark),
      pointBackgroundColor: point.backgroundColor,
      clip: Math.ceil(DOT_OVERHANG * lineWidth),
    };
    return { look, data: this.placed(mark.points) };
  }

  private intervals(mark: Intervals): Piece {
    const level = mark.along === 'x';
    const endOf = (at: number, value: number): Point =>
      level ? { x: this.x(value), y: this.y(at) } : { x: this.x(at), y: this.y(value) };
    const look: Look = {
      ...this.straight(mark),
      pointStyle: 'line',
      pointRadius: mark.caps ? CAP * this.palette.lineWidth : 0,
      pointRotation: level ? 90 : 0,
    };
    const data = mark.items.flatMap(({ at, low, high }) => [endOf(at, low), endOf(at, high), GAP]);
    return { look, data };
  }

  private bars({ items, colour, opacity = 1, width = 0 }: Bars): Piece {
    const data = items
      .filter((item) => (item.opacity ?? opacity) > 0)
      .map((item) => ({
        x: this.xInside(item.x1),
        xEnd: this.xInside(item.x2),
        y: this.yInside(item.y1),
        yEnd: this.yInside(item.y2),
        ink: this.ink({ colour, opacity: item.opacity ?? opacity }),
      }))
      .filter(({ x, xEnd, y, yEnd }) => x !== xEnd && y !== yEnd);
    return { look: { type: 'spans', borderWidth: width * this.palette.lineWidth, clip: 1 }, data };
  }

  private rule({ x, y = 0, colour, opacity, width = 0.5, dash = 1 }: Rule): Piece {
    const data = [-Infinity, Infinity].map((end) =>
      x === undefined
        ? { x: this.xInside(end), y: this.y(y) }
        : { x: this.x(x), y: this.yInside(end) },
    );
    return { look: { ...this.straight({ colour, opacity, width }, dash), isRule: true }, data };
  }
}

/**
 * A dataset is slow to set up, so neighbours that look alike share one. Chart.js draws its last
 * dataset first, so the list is in the reverse of the marks' order.
 */
export function datasetsOf({ layout, marks }: Blueprint, palette: Palette): Dataset[] {
  const datasets: Dataset[] = [];
  marks.forEach((ofPlot, plot) => {
    const cutter = new Cutter(layout.x, layout.ys[plot], palette);
    for (const mark of ofPlot) {
      for (const { look, data } of cutter.piecesOf(mark)) {
        if (data.length === 0) continue;
        const key = `${plot} ${mark.mark} ${JSON.stringify(look)}`;
        const last = datasets.at(-1);
        // Each edge of a band needs a dataset of its own, to be filled to.
        if (last?.key === key && mark.mark !== 'band') {
          if (look.type === 'line') last.data.push(GAP);
          for (const item of data) last.data.push(item);
        } else datasets.push({ ...look, key, data: [...data], xAxisID: 'x', yAxisID: `y${plot}` });
      }
    }
  });
  return datasets.reverse();
}
