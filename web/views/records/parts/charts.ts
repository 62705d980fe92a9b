import {
  type Analysis,
  type Comparison,
  type Observed,
  outcomesIn,
} from '../../../../src/records/analysis.ts';
import type { CheckId } from '../../../../src/records/measures.ts';
import { UNUSUAL } from '../../../../src/records/standing.ts';
import { CHECK_NAMES, rivalsInWords } from '../../../../src/records/verdict.ts';
import { OUTCOME_NAMES } from '../../../../src/rules/coup.ts';
import { wilson } from '../../../../src/stats/wilson.ts';
import { systemName } from '../../../../src/systems/names.ts';
import { i18n } from '../../../../src/text/i18n.ts';
import { count, figure } from '../../../../src/text/numbers.ts';
import { convergenceChart } from '../../../kit/charts/convergence.ts';
import { histogramChart } from '../../../kit/charts/histogram.ts';
import type { ChartSpec } from '../../../kit/charts/plot.ts';
import { colourOf } from '../../../kit/colours.ts';

const FAIR = { name: i18n._('Fair records'), heights: i18n._('Share of the fair records') };

function yours(value: number): { value: number; label: string } {
  return { value, label: i18n._('Yours: {value}', { value: figure(value) }) };
}

export function sharesChart(observed: Observed, theory?: Comparison): ChartSpec {
  const { shares, measures, coups } = observed;
  return convergenceChart({
    id: 'shares',
    title: theory
      ? i18n._('A fair shoe’s shares mostly stay inside their bands')
      : i18n._('Your shares steady as the record grows'),
    subtitle: theory
      ? i18n._(
          'Each line is your <dfn-share>share</dfn-share> so far. A <dfn-band>band</dfn-band> holds 95% of fair records at each point, so many leave it somewhere.',
        )
      : i18n._('Each line is your <dfn-share>share</dfn-share> so far.'),
    quantity: i18n._('Share'),
    series: outcomesIn(observed).map((id) => ({
      name: OUTCOME_NAMES[id],
      colour: id,
      path: shares[id],
      exact: theory?.shares[id].exact,
      interval: wilson(measures[id], coups),
    })),
    wins: true,
    coups: Math.max(10, coups),
    height: 20,
  });
}

export function checkChart({ theory }: Analysis, id: CheckId): ChartSpec {
  const { observed, counts, p, asLow, asHigh } = theory.checks[id];
  const place = p < UNUSUAL ? (asHigh < asLow ? 'high' : 'low') : 'usual';
  return histogramChart({
    id: `check-${id}`,
    title: i18n._(
      '{check}: {place, select, high {unusually high} low {unusually low} other {in the usual range}}',
      { check: CHECK_NAMES[id], place },
    ),
    quantity: CHECK_NAMES[id],
    heights: FAIR.heights,
    series: [{ name: FAIR.name, colour: colourOf(id), counts, step: 1 }],
    markers: [yours(observed)],
    format: count,
    height: 18,
  });
}

/** An axis is even this far from 0 and logarithmic beyond, if a few results lie so much farther. */
const FAR_FLUNG = 10;

export function luckChart(analysis: Analysis): ChartSpec {
  const { counts, observed, usual } = analysis.theory.net;
  const bulk = Math.max(-usual.low, usual.high, analysis.observed.values.unit);
  const reach = Math.max(Math.abs(counts[0][0]), Math.abs(counts[counts.length - 1][0]));
  return histogramChart({
    id: 'luck',
    title: i18n._('Your result is one of many that luck could give'),
    subtitle: rivalsInWords(analysis),
    quantity: i18n._('Points won or lost'),
    heights: FAIR.heights,
    series: [{ name: FAIR.name, colour: 'other', counts }],
    markers: [yours(observed)],
    evenWithin: reach > FAR_FLUNG * bulk ? bulk / FAR_FLUNG : undefined,
    height: 18,
  });
}

export function pathChart({ nets, played, values, coups }: Observed): ChartSpec {
  const lowest = Math.min(...nets.map(({ y }) => y));
  return {
    id: 'path',
    title: i18n._('The final result hides the swings on the way'),
    subtitle: i18n._('The system is played through your coups in order.'),
    summary: i18n._('It falls as low as {lowest} points, and ends at {end}.', {
      lowest: figure(lowest),
      end: figure(played.net),
    }),
    height: 18,
    plot: () => ({
      x: { title: i18n._('Coups'), min: 0, max: coups, leastStep: 1, grid: false },
      y: { title: i18n._('Points won or lost') },
      marks: [
        { mark: 'rule', y: 0 },
        {
          mark: 'line',
          name: systemName(values, values),
          colour: 'other',
          points: nets,
          label: yours(played.net).label,
        },
      ],
    }),
  };
}
