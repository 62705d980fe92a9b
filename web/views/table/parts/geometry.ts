// The drawn table's measurements, in the units of its SVG: one layout for laptops and one for phones.

export interface Point {
  x: number;
  y: number;
}

/** A box, by its centre. */
interface Spot extends Point {
  width: number;
  height: number;
}

export interface Layout {
  narrow: boolean;
  width: number;
  height: number;
  /** The table's edges. Its right edge mirrors its left. */
  left: number;
  top: number;
  bottom: number;
  /** The radii of the top and bottom corners. Seats go round the top ones at the big table. */
  corners: Record<'big' | 'mini', [number, number]>;
  rim: number;
  /** The depth of one betting area. */
  band: number;
  /** The radius of a seat. */
  disc: number;
  /** How far the dealers sit from the caller. */
  dealers: number;
  /** One commission box, and whether each dealer's boxes take a row of their own. */
  boxes: { y: number; width: number; height: number; stacked: boolean };
  spots: Record<'tray' | 'drop' | 'tips' | 'shoe', Spot>;
}

export const WIDE: Layout = {
  narrow: false,
  width: 880,
  height: 404,
  left: 56,
  top: 42,
  bottom: 366,
  corners: { big: [162, 162], mini: [18, 196] },
  rim: 8,
  band: 24,
  disc: 15,
  dealers: 150,
  boxes: { y: 56, width: 30, height: 31, stacked: false },
  spots: {
    tray: { x: 187, y: 194, width: 72, height: 64 },
    shoe: { x: 693, y: 194, width: 72, height: 64 },
    drop: { x: 280, y: 111, width: 88, height: 28 },
    tips: { x: 600, y: 111, width: 88, height: 28 },
  },
};

export const NARROW: Layout = {
  narrow: true,
  width: 366,
  height: 300,
  left: 27,
  top: 29,
  bottom: 273,
  corners: { big: [68, 68], mini: [10, 84] },
  rim: 3,
  band: 15,
  disc: 12.5,
  dealers: 57,
  boxes: { y: 35, width: 23, height: 17, stacked: true },
  spots: {
    tray: { x: 106.5, y: 200, width: 49, height: 40 },
    drop: { x: 157.5, y: 200, width: 49, height: 40 },
    tips: { x: 208.5, y: 200, width: 49, height: 40 },
    shoe: { x: 259.5, y: 200, width: 49, height: 40 },
  },
};

/** A side or a corner: a centre that slides, or a direction that turns, at a fixed radius. */
interface Segment {
  from: Point;
  to: Point;
  radius: number;
  /** The outward direction, in degrees clockwise from the right. */
  facing: number;
  turn: number;
}

const SAMPLES = 12;

function pathThrough(points: readonly Point[]): string {
  return `M${points.map(({ x, y }) => `${x.toFixed(1)} ${y.toFixed(1)}`).join('L')}z`;
}

/** The part of the table's edge that has seats, run anticlockwise from the top left. */
export class Edge {
  private readonly segments: Segment[];
  private readonly radii: [number, number];

  constructor(
    private readonly layout: Layout,
    kind: 'big' | 'mini',
  ) {
    const { width, left, top, bottom } = layout;
    this.radii = layout.corners[kind];
    const [upper, lower] = this.radii;
    const centres = [
      { x: left + upper, y: top + upper, radius: upper },
      { x: left + lower, y: bottom - lower, radius: lower },
      { x: width - left - lower, y: bottom - lower, radius: lower },
      { x: width - left - upper, y: top + upper, radius: upper },
    ];
    const all = centres.flatMap((centre, index): Segment[] => {
      const facing = 270 - 90 * index;
      const corner = { from: centre, to: centre, radius: centre.radius, facing, turn: -90 };
      const next = centres.at(index + 1);
      if (!next) return [corner];
      const to = index === 1 ? next : { x: centre.x, y: next.y };
      return [corner, { ...corner, to, facing: facing - 90, turn: 0 }];
    });
    this.segments = kind === 'big' ? all : all.slice(1, -1);
  }

  /** Measured inside the rim, so that areas on the corners are not much the smaller. */
  private lengthOf({ from, to, radius, turn }: Segment): number {
    const arc = ((radius - this.layout.band) * Math.abs(turn) * Math.PI) / 180;
    return arc + Math.hypot(to.x - from.x, to.y - from.y);
  }

  /** The point a share of the way along, and `inset` in from the edge. Text there leans `tilt`. */
  at(share: number, inset: number): Point & { tilt: number } {
    const lengths = this.segments.map((segment) => this.lengthOf(segment));
    let distance = share * lengths.reduce((a, b) => a + b);
    let index = 0;
    while (index < lengths.length - 1 && distance >= lengths[index]) {
      distance -= lengths[index];
      index++;
    }
    const { from, to, radius, facing, turn } = this.segments[index];
    const part = distance / lengths[index];
    const degrees = facing + turn * part;
    const radians = (degrees * Math.PI) / 180;
    return {
      x: from.x + (to.x - from.x) * part + (radius - inset) * Math.cos(radians),
      y: from.y + (to.y - from.y) * part + (radius - inset) * Math.sin(radians),
      tilt: degrees + (degrees > 180 || degrees < 0 ? 90 : -90),
    };
  }

  /** The path of the area between two shares and two insets. */
  area(start: number, end: number, outer: number, inner: number): string {
    const along = (inset: number): Point[] =>
      Array.from({ length: SAMPLES + 1 }, (_, i) =>
        this.at(start + ((end - start) * i) / SAMPLES, inset),
      );
    return pathThrough([...along(outer), ...along(inner).reverse()]);
  }

  /** The path of the whole table top. */
  outline(): string {
    const { width, left, top, bottom } = this.layout;
    const [a, b] = this.radii;
    const right = width - left;
    return (
      `M${left + a} ${top}A${a} ${a} 0 0 0 ${left} ${top + a}V${bottom - b}` +
      `A${b} ${b} 0 0 0 ${left + b} ${bottom}H${right - b}A${b} ${b} 0 0 0 ${right} ${bottom - b}` +
      `V${top + a}A${a} ${a} 0 0 0 ${right - a} ${top}z`
    );
  }
}
