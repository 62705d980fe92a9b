// How systems fail, beside the theory of it: the gambler's ruin, and the run that breaks Martingale.

import { html, nothing, type TemplateResult } from 'lit';
import { stopsOf } from '../../../src/systems/contest.ts';
import { FAN_STOPS } from '../../../src/systems/fan.ts';
import { breakingRun } from '../../../src/systems/martingale.ts';
import { chanceText } from '../../../src/systems/wording.ts';
import { count, counted, figure } from '../../../src/text/numbers.ts';
import type { ChartSpec } from '../../shared/charts/lab-chart.ts';
import type { Comparison } from './comparison.ts';
import { type Lines, linesPlot } from './lines-chart.ts';
import type { Standing, Standings } from './standings.ts';

/** A chance below this would be a flat line. */
const LEAST_CHANCE_DRAWN = 1e-5;

function failures(
  { name, colour, plan, fan, crowd, theory }: Standing,
  stops: number,
): Lines['series'] {
  const shares = (counts: Uint32Array): number[] =>
    Array.from(counts.subarray(0, stops), (bettors) => bettors / (crowd.counts.bettors || 1));
  const losses = breakingRun(plan);
  const all = [
    { name: `${name}: ruined`, colour, dots: shares(fan.ruined), line: theory?.flat?.ruinedBy },
    {
      name: `${name}: ${losses} losses in a row`,
      colour,
      dots: shares(fan.beaten),
      line: theory?.martingale?.beatenBy,
    },
  ];
  // Where the breaking run is always ruin, one series says both.
  const same =
    fan.beaten.some(Boolean) && fan.ruined.every((ruined, stop) => ruined === fan.beaten[stop]);
  return all
    .slice(same ? 1 : 0)
    .filter(({ dots, line }) => dots.some(Boolean) || (line?.at(-1) ?? 0) > LEAST_CHANCE_DRAWN);
}

function failureChart(source: string, stops: number[], series: Lines['series']): ChartSpec {
  const exactText = (chance?: number): string => (chance === undefined ? '–' : chanceText(chance));
  const ends = series.map(({ name, dots }) => `${name}, ${exactText(dots?.at(-1))}`);
  const format = (share: number): string => `${figure(100 * share)}%`;
  return {
    title: 'The chance of failure only ever grows',
    subtitle:
      'Dots are the share of these bettors. Lines are the exact chance, where theory gives one.',
    source,
    summary: `By coup ${count(stops[stops.length - 1])}: ${ends.join('; ')}.`,
    height: 22,
    plot: (palette) =>
      linesPlot({ stops, series, quantity: 'Share of bettors so far', format }, palette),
    table: () => ({
      head: ['Failure', 'By coup', 'Observed', 'Exact'],
      rows: series.flatMap(({ name, dots, line }) =>
        stops.map((coups, stop) => [
          name,
          count(coups),
          exactText(dots?.[stop]),
          exactText(line?.[stop]),
        ]),
      ),
    }),
  };
}

function theoryInWords({ name, theory, plan }: Standing, coups: number): string[] {
  const { flat, martingale } = theory ?? {};
  const within = `within ${counted(coups, 'coup')}`;
  if (flat && plan.bankroll < Infinity && flat.ruined === 0) {
    return [`${name} has next to no chance of ruin ${within}.`];
  }
  if (flat && plan.bankroll < Infinity) {
    const target =
      plan.target < Infinity
        ? `, and of leaving at the target ${chanceText(flat.reachedTarget)}`
        : '';
    return [
      `${name} is the classic gambler’s ruin. The exact chance of ruin ${within} is ${chanceText(flat.ruined)}${target}.`,
    ];
  }
  if (!martingale) return [];
  const { losses, cost, series, beatenBy } = martingale;
  return [
    [
      `${name} cannot double after ${counted(losses, 'loss', 'losses')} in a row, which cost ${figure(cost)} ${cost === 1 ? 'point' : 'points'}.`,
      Math.min(plan.bankroll, plan.mostStake) === Infinity &&
        'That is this page’s ceiling: any real table or purse gives out far sooner.',
      series &&
        `Any one series of doubling ends that way with chance ${chanceText(series.failure)}.`,
      beatenBy &&
        `The exact chance of meeting such a run ${within} is ${chanceText(beatenBy[beatenBy.length - 1])}.`,
    ]
      .filter(Boolean)
      .join(' '),
  ];
}

export function failureSection(
  { contest, source, run }: Comparison,
  { each }: Standings,
): TemplateResult {
  const stops = stopsOf(contest.coups, FAN_STOPS);
  const series = each.flatMap((standing) => failures(standing, stops.length));
  const words = each.flatMap((standing) => theoryInWords(standing, contest.coups));
  return html`${series.length > 0 ? html`<old-chart .spec=${failureChart(source, stops, series)}></old-chart>` : nothing}
    <section class="panel stack systems-theory">
      <h2>What theory says of ruin</h2>
      ${words.map((text) => html`<p>${text}</p>`)}
      <p ?hidden=${words.length > 0 || series.length === 0}>
        There is no exact figure to set beside these bettors.
      </p>
      <p ?hidden=${series.length > 0 || run.bettors === 0}>
        Nobody here was ruined. Try “Gambler’s ruin” or “Double after a loss” above to see failure
        drawn beside its exact chance.
      </p>
      <p class="note">
        Theory is worked out for flat bets on every coup and for Martingale, unless the stay is very
        long. It takes coups to be independent, which a real shoe very nearly is.
      </p>
    </section>`;
}
