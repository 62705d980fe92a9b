import type { Crowd } from '../../../../../src/lessons/figures.ts';
import { i18n } from '../../../../../src/text/i18n.ts';
import { count } from '../../../../../src/text/numbers.ts';
import type { Drawing, Picker } from './drawing.ts';

/** A crowd has about so many times as many columns as rows. */
const CROWD_SHAPE = 1.6;

export function crowdChart(crowd: Crowd, { picked, pick }: Picker): Drawing {
  const { crossed, colour, along, room = crossed.length } = crowd;
  // Rows of a round number are easy to count in.
  const wanted = Math.sqrt(CROWD_SHAPE * room);
  const across = [10, 20, 40, 50, 100].find((round) => round > 0.75 * wanted) ?? 125;
  const size = Math.min(2.4, 40 / across);
  const points = crossed.map((_, index) => ({
    x: index % across,
    y: index - (index % across),
  }));
  const [crosses, dots] = [true, false].map((which) =>
    [...crossed.keys()].filter((index) => crossed[index] === which),
  );
  const at = (indices: number[]): typeof points => indices.map((index) => points[index]);
  return {
    plot: () => ({
      x: { title: i18n._('In order, row by row'), min: -1, max: across, ticks: [] },
      y: { title: along, min: -across, max: room, reverse: true, grid: false },
      marks: [
        {
          mark: 'dots',
          points: at(dots),
          colour,
          width: size,
          opacity: 0.7,
          pick: (index) => pick(dots[index]),
          readOut: (index) =>
            i18n._('Number {number} is a dot.', { number: count(dots[index] + 1) }),
        },
        picked !== undefined && {
          mark: 'dots',
          points: at([picked]),
          shape: 'ring',
          width: size + 2,
        },
        {
          mark: 'dots',
          points: at(crosses),
          shape: 'cross',
          width: size + 0.5,
          readOut: (index) =>
            i18n._('Number {number} is a cross.', { number: count(crosses[index] + 1) }),
        },
        // A finger is wider than a dot, so a cross takes the taps around it.
        {
          mark: 'bars',
          opacity: 0,
          items: at(crosses).map(({ x, y }) => ({
            x1: x - 1,
            x2: x + 1,
            y1: y - across,
            y2: y + across,
          })),
          pick: (index) => pick(crosses[index]),
        },
      ],
    }),
    table: () => ({
      head: [along, i18n._('Crosses so far')],
      rows: crosses.map((index, sofar) => [count(index + 1), count(sofar + 1)]),
    }),
    csv: () => [
      ['number', 'crossed'],
      ...crossed.map((cross, index) => [index + 1, Number(cross)]),
    ],
  };
}
