// The drawn table's measurements, in the units of its SVG: one plan for laptops and one for phones.

export interface Point {
  x: number;
  y: number;
}

/** A box, by its centre. */
interface Spot extends Point {
  width: number;
  height: number;
}

export interface Plan {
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

export const WIDE: Plan = {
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
  boxes: { y: 56, width: 30, height: 29, stacked: false },
  spots: {
    tray: { x: 187, y: 194, width: 72, height: 64 },
    shoe: { x: 693, y: 194, width: 72, height: 64 },
    drop: { x: 280, y: 109, width: 88, height: 28 },
    tips: { x: 600, y: 109, width: 88, height: 28 },
  },
};

export const NARROW: Plan = {
  narrow: true,
  width: 366,
  height: 280,
  left: 27,
  top: 29,
  bottom: 253,
  corners: { big: [68, 68], mini: [10, 84] },
  rim: 3,
  band: 13,
  disc: 12.5,
  dealers: 57,
  boxes: { y: 37, width: 23, height: 15, stacked: true },
  spots: {
    tray: { x: 111, y: 184, width: 46, height: 42 },
    drop: { x: 159, y: 184, width: 46, height: 42 },
    tips: { x: 207, y: 184, width: 46, height: 42 },
    shoe: { x: 255, y: 184, width: 46, height: 42 },
  },
};

/** A side or a corner: a centre that slides, or a direction that turns, at a fixed radius. */
interface Stretch {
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
  private readonly stretches: Stretch[];
  private readonly radii: [number, number];

  constructor(
    private readonly plan: Plan,
    kind: 'big' | 'mini',
  ) {
    const { width, left, top, bottom } = plan;
    const [upper, lower] = (this.radii = plan.corners[kind]);
    const centres = [
      { x: left + upper, y: top + upper, radius: upper },
      { x: left + lower, y: bottom - lower, radius: lower },
      { x: width - left - lower, y: bottom - lower, radius: lower },
      { x: width - left - upper, y: top + upper, radius: upper },
    ];
    const all = centres.flatMap((centre, index): Stretch[] => {
      const facing = 270 - 90 * index;
      const corner = { from: centre, to: centre, radius: centre.radius, facing, turn: -90 };
      const next = centres.at(index + 1);
      if (!next) return [corner];
      const to = index === 1 ? next : { x: centre.x, y: next.y };
      return [corner, { ...corner, to, facing: facing - 90, turn: 0 }];
    });
    this.stretches = kind === 'big' ? all : all.slice(1, -1);
  }

  /** Measured inside the rim, so that areas on the corners are not much the smaller. */
  private lengthOf({ from, to, radius, turn }: Stretch): number {
    const arc = ((radius - this.plan.band) * Math.abs(turn) * Math.PI) / 180;
    return arc + Math.hypot(to.x - from.x, to.y - from.y);
  }

  /** The point a share of the way along, and `inset` in from the edge. Text there leans `tilt`. */
  at(share: number, inset: number): Point & { tilt: number } {
    const lengths = this.stretches.map((stretch) => this.lengthOf(stretch));
    let distance = share * lengths.reduce((a, b) => a + b);
    let index = 0;
    while (index < lengths.length - 1 && distance >= lengths[index]) distance -= lengths[index++];
    const { from, to, radius, facing, turn } = this.stretches[index];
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
    const { width, left, top, bottom } = this.plan;
    const [a, b] = this.radii;
    const right = width - left;
    return (
      `M${left + a} ${top}A${a} ${a} 0 0 0 ${left} ${top + a}V${bottom - b}` +
      `A${b} ${b} 0 0 0 ${left + b} ${bottom}H${right - b}A${b} ${b} 0 0 0 ${right} ${bottom - b}` +
      `V${top + a}A${a} ${a} 0 0 0 ${right - a} ${top}z`
    );
  }
}
