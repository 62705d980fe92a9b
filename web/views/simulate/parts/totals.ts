import { html, nothing, type TemplateResult } from 'lit';
import type { TotalsCell } from '../../../../src/simulation/totals.ts';
import { i18n } from '../../../../src/text/i18n.ts';
import { count, decimal, percent, signed } from '../../../../src/text/numbers.ts';
import { paragraph } from '../../../../src/text/punctuation.ts';
import { chart } from '../../../kit/charts/lab-chart.ts';
import type { Axis, Bars, ChartSpec, Mark, Plot } from '../../../kit/charts/plot.ts';
import { segmentsField } from '../../../kit/fields.ts';
import type { SimulateModel } from '../model.ts';
import { cutCardNotice } from './questions.ts';

/** A cell this many standard errors out has the full colour. */
const FULL_DISTANCE = 4;
/** Text stays legible on any cell. */
const STRONGEST = 0.5;
const TOTALS = Array.from({ length: 10 }, (_, value) => ({ value, label: String(value) }));

function boxOf(
  { banker: x, player: y }: TotalsCell,
  strength = 1 / STRONGEST,
): Bars['items'][number] {
  return { x1: x - 0.5, x2: x + 0.5, y1: y - 0.48, y2: y + 0.48, opacity: STRONGEST * strength };
}

function distanceText({ theory }: TotalsCell): string {
  return typeof theory?.distance === 'number' ? signed(theory.distance, 1) : '–';
}

function readOutOf({ player, banker, count: n, share = 0, theory }: TotalsCell): string {
  return paragraph(
    i18n._(
      'Player {player} and Banker {banker} came in {n, plural, one {# coup} other {# coups}}, or {share}.',
      { player, banker, n, share: percent(share) },
    ),
    theory && i18n._('The exact chance is {chance}.', { chance: percent(theory.exact) }),
  );
}

function plotOf(cells: TotalsCell[], byDistance: boolean): Plot {
  const axis = (title: string): Axis => ({ title, min: -0.5, max: 9.5, ticks: TOTALS });
  const shown = ({ share, theory }: TotalsCell): number => share ?? theory?.exact ?? 0;
  const largest = Math.max(...cells.map(shown)) || 1;
  const shaded = (
    colour: Bars['colour'],
    own: TotalsCell[],
    strength: (cell: TotalsCell) => number,
  ): Mark => {
    const items = own.map((cell) => boxOf(cell, Math.min(1, strength(cell))));
    return { mark: 'bars', colour, items, readOut: (index) => readOutOf(own[index]) };
  };
  const far = ({ theory }: TotalsCell): number => (theory?.distance ?? 0) / FULL_DISTANCE;
  const texts = cells.flatMap((cell): Plot['marks'] => {
    const { share, theory } = cell;
    const at = { mark: 'label', x: cell.banker, y: cell.player, fixed: true, size: 0.9 } as const;
    if (byDistance) return [{ ...at, text: distanceText(cell) }];
    const observed = share === undefined ? '–' : decimal(100 * share, 2);
    return [
      { ...at, text: observed, bold: true, dy: theory ? -0.5 : 0 },
      theory && { ...at, text: decimal(100 * theory.exact, 2), dy: 0.6 },
    ];
  });
  const outside = cells.filter(({ theory }) => theory?.outsideBand).map((cell) => boxOf(cell));
  return {
    x: axis(i18n._('Banker’s final total')),
    y: axis(i18n._('Player’s final total')),
    marks: [
      ...(byDistance
        ? [
            shaded(
              'amber',
              cells.filter((cell) => far(cell) >= 0),
              far,
            ),
            shaded(
              'other',
              cells.filter((cell) => far(cell) < 0),
              (cell) => -far(cell),
            ),
          ]
        : [shaded('other', cells, (cell) => shown(cell) / largest)]),
      { mark: 'bars', items: outside, width: 0.75 },
      ...texts,
    ],
  };
}

function totalsChart({ totals: cells, theory, values }: SimulateModel): ChartSpec {
  const byDistance = !!theory && values.shade === 'distance';
  const withTheory = byDistance
    ? i18n._(
        'The <dfn-distance>distance</dfn-distance> from the exact share: amber above it, purple below. A boxed cell is outside its band; by chance, about 5 in 100 are.',
      )
    : i18n._(
        'Percent of coups: seen above, exact below. A boxed cell is outside its band; by chance, about 5 in 100 are.',
      );
  const n = cells.filter((cell) => cell.theory?.outsideBand).length;
  const title = i18n._('Every pair of final totals settles too');
  return {
    id: 'totals',
    title,
    subtitle: theory ? withTheory : i18n._('Percent of coups that ended on each pair of totals.'),
    summary: theory
      ? i18n._(
          '{n, plural, one {# pair of totals is} other {# pairs of totals are}} outside the 95% band.',
          { n },
        )
      : title,
    height: 36,
    plot: () => plotOf(cells, byDistance),
    table: () => ({
      head: [
        i18n._('Player–Banker'),
        i18n._('Coups'),
        i18n._('Share'),
        ...(theory ? [i18n._('Exact'), i18n._('Distance (z-score)')] : []),
      ],
      rows: cells.map((cell) => [
        `${cell.player}–${cell.banker}`,
        count(cell.count),
        cell.share === undefined ? '–' : percent(cell.share, 4),
        ...(cell.theory ? [percent(cell.theory.exact, 4), distanceText(cell)] : []),
      ]),
    }),
    csv: () => [
      ['player_total', 'banker_total', 'count', ...(theory ? ['exact', 'distance'] : [])],
      ...cells.map(({ player, banker, count, theory }) => [
        ...[player, banker, count],
        ...(theory ? [theory.exact, theory.distance] : []),
      ]),
    ],
  };
}

export function totalsTab(model: SimulateModel): TemplateResult {
  return html`<section class="stack prose">
    ${chart(totalsChart(model), { live: model.live })}
    ${model.theory ? segmentsField(model.settings, 'shade') : nothing} ${cutCardNotice(model)}
  </section>`;
}
