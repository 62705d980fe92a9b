// A run for a spreadsheet or a script, from readings that may have no theory.

import { englishName } from '../rules/bets.ts';
import { OUTCOMES } from '../rules/coup.ts';
import { outcomeCounts, type Tally } from '../rules/tally.ts';
import type { Cell } from '../text/csv.ts';
import type { Reading } from './readings.ts';

export interface RunReadings {
  shares: readonly Reading[];
  edges: readonly Reading[];
}

/** A row for each share and each edge. */
export function resultRows(seed: string, { shares, edges }: RunReadings, tally: Tally): Cell[][] {
  const counts: Record<string, number> = outcomeCounts(tally);
  const row = (kind: 'share' | 'edge', reading: Reading): Cell[] => {
    const { id, latest, theory } = reading;
    const figures = [
      ...[latest?.mean, latest?.interval?.low, latest?.interval?.high],
      ...(theory ? [theory.exact.mean, theory.standardError, theory.distance] : []),
    ].map((figure) => figure ?? null);
    const count = kind === 'share' ? counts[id] : null;
    return [kind, id, englishName(reading), count, ...figures, tally.coups, seed];
  };
  const known = shares[0].theory ? ['exact', 'standard_error', 'distance'] : [];
  return [
    [
      ...'kind,id,name,count,observed,interval_low,interval_high'.split(','),
      ...known,
      'coups',
      'seed',
    ],
    ...shares.map((share) => row('share', share)),
    ...edges.map((edge) => row('edge', edge)),
  ];
}

/** A row for each checkpoint. */
export function pathRows(edges: readonly Reading[], tallies: readonly Tally[]): Cell[][] {
  const edgeColumns = edges.map(({ id }) => `${id.replaceAll('-', '_')}_edge`);
  const paths = edges.map((edge) => edge.path(tallies));
  const rows = tallies.map((tally, index) => {
    const counts = outcomeCounts(tally);
    const means = paths.map((path) => path[index].y);
    return [tally.coups, tally.shoes, ...OUTCOMES.map((outcome) => counts[outcome]), ...means];
  });
  return [['coups', 'shoes', ...OUTCOMES, ...edgeColumns], ...rows];
}

/** The fields of a simulation's report that come from the cards alone. */
export function observedReport(seed: string, { shares, edges }: RunReadings, tally: Tally): object {
  const byId = (readings: readonly Reading[], name: string): object =>
    Object.fromEntries(
      readings.map(({ id, latest }) => [id, { [name]: latest?.mean, interval: latest?.interval }]),
    );
  return {
    seed,
    coups: tally.coups,
    shoes: tally.shoes,
    outcomes: outcomeCounts(tally),
    shares: byId(shares, 'share'),
    bets: byId(edges, 'edge'),
  };
}
