// Where the dots of a dot plot go. All lengths are in pixels.

export interface DotLayout {
  diameter: number;
  /** Each dot's centre, in the order given. Heights are measured up from the axis. */
  dots: { x: number; height: number }[];
}

const SMALLEST_DOT = 1.5;
const SHRINK = 0.92;
/** A stack that is several dots wide fills this much of the gap to its neighbour, at most. */
const STACK_FILL = 0.75;
const WIDEST_STACK = 12;

/** Wilkinson's method: a stack starts at the lowest dot left, and takes all within one diameter. */
function stacksOf(order: readonly number[], xs: readonly number[], diameter: number): number[][] {
  const stacks: number[][] = [];
  for (const index of order) {
    const stack = stacks.at(-1);
    if (stack && xs[index] - xs[stack[0]] < diameter) stack.push(index);
    else stacks.push([index]);
  }
  return stacks;
}

/** Stacks dots at these places along an axis, as large as `largest` if they then fit the height. */
export function stackDots(xs: readonly number[], height: number, largest: number): DotLayout {
  const order = xs.map((_, index) => index).sort((a, b) => xs[a] - xs[b]);
  for (let diameter = largest; ; diameter *= SHRINK) {
    const stacks = stacksOf(order, xs, diameter);
    const middles = stacks.map((stack) => (xs[stack[0]] + xs[stack[stack.length - 1]]) / 2);
    const gap = Math.min(...middles.slice(1).map((middle, index) => middle - middles[index]));
    const tallest = Math.max(0, ...stacks.map((stack) => stack.length));
    // After a few coups there are few possible values, far apart, so their stacks can be wide.
    const widest = Math.max(1, Math.min(WIDEST_STACK, Math.floor((STACK_FILL * gap) / diameter)));
    const across = Math.ceil(tallest / Math.max(1, Math.floor(height / diameter)));
    if (across > widest && diameter > SMALLEST_DOT) continue;

    const dots = Array<DotLayout['dots'][number]>(xs.length);
    let previous = -Infinity;
    stacks.forEach((stack, place) => {
      const middle = (previous = Math.max(middles[place], previous + diameter));
      const wide = Math.min(across, stack.length);
      stack.forEach((index, rank) => {
        const x = middle + ((rank % wide) - (wide - 1) / 2) * diameter;
        dots[index] = { x, height: (Math.floor(rank / wide) + 0.5) * diameter };
      });
    });
    return { diameter, dots };
  }
}
