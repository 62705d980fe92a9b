import { latticeOf } from '../../../src/stats/bins.ts';
import { histogramChart } from '../../shared/charts/histogram.ts';
import type { ChartSpec } from '../../shared/charts/lab-chart.ts';
import type { Comparison } from './comparison.ts';
import { chartHeight, evenWithinFor } from './scales.ts';
import type { Standings } from './standings.ts';

const LEAST_FOR_LATTICE = 8;

/** A few results far apart, such as +1 and ruin, are no reason to make the bars as wide as the gap. */
function stepOf(results: number[], unit: number): number | undefined {
  return latticeOf(results.length < LEAST_FOR_LATTICE ? [0, unit, ...results] : results);
}

export function finalsChart(
  { source, values }: Comparison,
  { each, report }: Standings,
  magnifyRare: boolean,
): ChartSpec {
  const range = {
    low: Math.min(0, ...(report?.systems.map(({ worstNet }) => worstNet) ?? [])),
    high: Math.max(0, ...(report?.systems.map(({ bestNet }) => bestNet) ?? [])),
  };
  const evenWithin = evenWithinFor(range, each, values.unit);
  return histogramChart({
    title: 'A system shapes the results: look at the tails',
    subtitle: magnifyRare
      ? 'Where every bettor finished. Each step up is ten times as many, so that even one large loss shows.'
      : 'Where every bettor finished. Heights are in proportion, but no bar is too low to see.',
    source,
    quantity: `Final result in points${evenWithin ? ' (tenfold steps)' : ''}`,
    noun: 'bettors',
    series: each.map(({ name, colour, crowd, theory }) => {
      const exact = theory?.flat?.finals;
      return {
        name,
        colour,
        counts: crowd.finals,
        exact,
        step: stepOf([...(exact ?? crowd.finals).keys()], values.unit),
      };
    }),
    markers: [{ value: 0, label: 'Even' }],
    magnifyRare,
    evenWithin,
    height: chartHeight(each.length),
  });
}
