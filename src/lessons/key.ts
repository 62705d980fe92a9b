// A lesson's key: what its experiment gives for each seed.

import type { Lab } from '../experiments/lab.ts';
import type { Cell } from '../text/csv.ts';
import type { KeyFigure, Lesson } from './lesson.ts';

export interface SeedKey {
  seed: string;
  figures: KeyFigure[];
}

export async function keyFor(lesson: Lesson, lab: Lab): Promise<SeedKey> {
  return { seed: lab.seed, figures: lesson.teacher.key(await lesson.run(lab)) };
}

/** For a spreadsheet. Each figure's first column comes before any of the others. */
export function keyRows(keys: readonly SeedKey[]): Cell[][] {
  const rows = keys.map(({ seed, figures }): [string, Cell][] => {
    const cells = figures.map((figure) => Object.entries(figure.cells));
    return [
      ['Seed', seed],
      ...cells.map(([first]) => first),
      ...cells.flatMap((each) => each.slice(1)),
    ];
  });
  return [rows[0].map(([heading]) => heading), ...rows.map((row) => row.map(([, cell]) => cell))];
}
