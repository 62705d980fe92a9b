// The geometry of a Venn diagram: two circles in a box, and places for dots in its four regions.

import type { Region } from '../../src/questions/diagram.ts';

const WIDTH = 360;
const HEIGHT = 210;
const RADIUS = 92;
const MIDDLE = { x: WIDTH / 2, y: HEIGHT / 2 };
/** From the middle to each circle's centre. */
const OFFSET = 54;
const DOT = 3.6;
const DOTS_APART = 12;
/** Each region's figure stands here, as in diagram.css, and the dots keep clear of it. */
const FIGURES: Record<Region, Point> = {
  firstOnly: { x: 88, y: MIDDLE.y },
  both: MIDDLE,
  secondOnly: { x: 272, y: MIDDLE.y },
  neither: { x: 322, y: 190 },
};
const CLEAR_OF_FIGURE = { x: 24, y: 16 };

interface Point {
  x: number;
  y: number;
}

/** The circles cross so far above and below the middle. */
const REACH = Math.sqrt(RADIUS ** 2 - OFFSET ** 2);
const TOP = `${MIDDLE.x} ${MIDDLE.y - REACH}`;
const BOTTOM = `${MIDDLE.x} ${MIDDLE.y + REACH}`;

function arcTo(end: string, size: 'long' | 'short', turn: 'clockwise' | 'anticlockwise'): string {
  return `A${RADIUS} ${RADIUS} 0 ${Number(size === 'long')} ${Number(turn === 'clockwise')} ${end}`;
}

export const VENN = {
  width: WIDTH,
  height: HEIGHT,
  dot: DOT,
  outlines: {
    neither: `M1 1H${WIDTH - 1}V${HEIGHT - 1}H1Z`,
    firstOnly: `M${TOP}${arcTo(BOTTOM, 'long', 'anticlockwise')}${arcTo(TOP, 'short', 'clockwise')}`,
    secondOnly: `M${TOP}${arcTo(BOTTOM, 'long', 'clockwise')}${arcTo(TOP, 'short', 'anticlockwise')}`,
    both: `M${TOP}${arcTo(BOTTOM, 'short', 'clockwise')}${arcTo(TOP, 'short', 'clockwise')}`,
  } satisfies Record<Region, string>,
};

/** Undefined where a dot would touch a line. */
function regionAt({ x, y }: Point): Region | undefined {
  const [first, second] = [-OFFSET, OFFSET].map(
    (shift) => Math.hypot(x - MIDDLE.x - shift, y - MIDDLE.y) - RADIUS,
  );
  if (Math.min(Math.abs(first), Math.abs(second)) < DOT + 2) return undefined;
  if (first < 0) return second < 0 ? 'both' : 'firstOnly';
  return second < 0 ? 'secondOnly' : 'neither';
}

/** The first so many places of a region, nearest its figure first. A dot never moves as more come. */
export function vennDots(region: Region, many: number): Point[] {
  const figure = FIGURES[region];
  const places: Point[] = [];
  for (let y = 9; y < HEIGHT - DOT; y += DOTS_APART) {
    for (let x = DOTS_APART; x < WIDTH - DOT; x += DOTS_APART) {
      const covered =
        Math.abs(x - figure.x) < CLEAR_OF_FIGURE.x && Math.abs(y - figure.y) < CLEAR_OF_FIGURE.y;
      if (!covered && regionAt({ x, y }) === region) places.push({ x, y });
    }
  }
  const distance = ({ x, y }: Point): number => Math.hypot(x - figure.x, y - figure.y);
  return places.sort((a, b) => distance(a) - distance(b)).slice(0, many);
}
