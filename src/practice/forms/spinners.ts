// Two fair spinners or dice, whose picture is a grid.

import type { GridDiagram } from '../../questions/diagram.ts';
import { commaList } from '../../text/punctuation.ts';
import { written } from '../figures.ts';
import type { Form, Test } from './form.ts';

export type Pair = readonly [first: number, second: number];

export interface Spinner {
  name: string;
  faces: readonly number[];
}

export interface Spinners extends Form<Pair> {
  grid: GridDiagram;
  cellsWhere(event: Test<Pair>): number[];
}

/** `inCell` is what a cell of the picture shows, such as the total. */
export function spinners(
  down: Spinner,
  across: Spinner,
  inCell?: (pair: Pair) => number,
): Spinners {
  const pairs = down.faces.flatMap((first) => across.faces.map((second): Pair => [first, second]));
  const cellsWhere = (event: Test<Pair>): number[] =>
    [...pairs.keys()].filter((cell) => event(pairs[cell]));
  const grid: GridDiagram = {
    kind: 'grid',
    down: down.name,
    across: across.name,
    rows: down.faces.map(written),
    columns: across.faces.map(written),
  };
  return {
    grid,
    cellsWhere,
    counted: true,
    outcomes: () => pairs.map((outcome) => ({ outcome, weight: 1 })),
    play(random) {
      const spin = ({ faces }: Spinner): number =>
        faces[Math.floor(random.fraction() * faces.length)];
      return [spin(down), spin(across)];
    },
    inWords: commaList,
    picture: (lit) => ({
      ...grid,
      texts: inCell && pairs.map((pair) => written(inCell(pair))),
      lit: cellsWhere(lit),
    }),
  };
}
