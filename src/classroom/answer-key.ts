import { OUTCOMES } from '../rules/coup.ts';
import type { Cell } from '../text/csv.ts';
import { estimateFrom, type Figure, type Snapshot } from './figures.ts';
import { seedOf } from './seat.ts';

const OBSERVED = ['', '_low', '_high'];
const EXACT = ['_exact', '_distance'];

/** The key for a spreadsheet: a row for each seat, with every figure and its 95% interval. */
export function answerKeyRows(
  { code, coups, seats }: Snapshot,
  figures: readonly Figure[],
  withExact: boolean,
): Cell[][] {
  const endings = withExact ? [...OBSERVED, ...EXACT] : OBSERVED;
  const columns = figures.flatMap(({ id }) => endings.map((end) => id.replace('-', '_') + end));
  const rows = seats.map((outcomes, index) => {
    const cells = figures.flatMap((figure) => {
      const { mean, interval, distance } = estimateFrom(figure, outcomes);
      return [
        mean,
        interval?.low ?? null,
        interval?.high ?? null,
        figure.quantity.exact.mean,
        distance,
      ].slice(0, endings.length);
    });
    const seat = { code, number: index + 1 };
    return [seat.number, seedOf(seat), coups, ...OUTCOMES.map((id) => outcomes[id]), ...cells];
  });
  return [['seat', 'seed', 'coups', ...OUTCOMES, ...columns], ...rows];
}
