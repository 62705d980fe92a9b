import { englishName } from '../rules/bets.ts';
import { OUTCOMES } from '../rules/coup.ts';
import { outcomeCounts, type Tally } from '../rules/tally.ts';
import type { Cell } from '../text/csv.ts';
import { observe, type Quantity, type Theory } from './theory.ts';

/** A run's results for a spreadsheet: a row for each share and each edge. */
export function resultRows(seed: string, theory: Theory, tally: Tally): Cell[][] {
  const counts: Record<string, number> = outcomeCounts(tally);
  const row = (kind: 'share' | 'edge', quantity: Quantity): Cell[] => {
    const { mean, interval, standardError, distance } = observe(quantity, tally);
    const count = kind === 'share' ? counts[quantity.id] : null;
    const ends = [interval?.low ?? null, interval?.high ?? null];
    const figures = [mean, ...ends, quantity.exact.mean, standardError, distance];
    return [kind, quantity.id, englishName(quantity), count, ...figures, tally.coups, seed];
  };
  return [
    'kind,id,name,count,observed,interval_low,interval_high,exact,standard_error,distance,coups,seed'.split(
      ',',
    ),
    ...theory.shares.map((share) => row('share', share)),
    ...theory.edges.map((edge) => row('edge', edge)),
  ];
}

/** A run's path for a spreadsheet: a row for each checkpoint. */
export function pathRows(theory: Theory, path: readonly Tally[]): Cell[][] {
  const edgeColumns = theory.edges.map(({ id }) => `${id.replaceAll('-', '_')}_edge`);
  const rows = path.map((tally) => {
    const counts = outcomeCounts(tally);
    const edges = theory.edges.map((edge) => observe(edge, tally).mean);
    return [tally.coups, tally.shoes, ...OUTCOMES.map((outcome) => counts[outcome]), ...edges];
  });
  return [['coups', 'shoes', ...OUTCOMES, ...edgeColumns], ...rows];
}
