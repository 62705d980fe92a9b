// What a bet costs: the paths of Player, Banker and Tie, and of any one other bet, on one axis.

import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { MAIN_BETS } from '../../../../src/rules/bets.ts';
import type { Reading } from '../../../../src/simulation/readings.ts';
import type { Interval } from '../../../../src/stats/normal.ts';
import { i18n } from '../../../../src/text/i18n.ts';
import {
  type Converging,
  convergenceChart,
  rangeOf,
  valueText,
} from '../../../kit/charts/convergence.ts';
import type { ChartSpec, Point } from '../../../kit/charts/plot.ts';
import { colourOf } from '../../../kit/colours.ts';
import { menu, smallButton } from '../../../kit/controls.ts';
import type { SimulateModel } from '../model.ts';
import { axisEnd, exactText, runChart, seriesOf, soFarText, zoomOf } from './series.ts';

/**
 * The first coups swing by whole stakes, and an edge is a hundredth of one. So the axes leave the
 * start behind: they begin at a twentieth of the coups dealt, but never later than coup 1,000, which
 * is before the main bets part from fair. They have room for all that comes soon after.
 */
const ZOOM = { span: 20, latestStart: 1000, roomAfter: 6 };
/** With no coups and no exact values, there is nothing to fit the axis to. */
const EMPTY_RANGE = { low: -0.1, high: 0.3 };
/** "Fair" is at least this share of the axis from either end. */
const ROOM_BESIDE_FAIR = 0.12;
/** An early band may reach down to a gain of many stakes. The axis stops at one, unless a line goes on. */
const LOWEST_BAND = -1.1;
/** A line's end is at least this share of the axis from either end. */
const ROOM_BESIDE_LINE = 0.05;

function isMain(id: string): boolean {
  return MAIN_BETS.some((main) => main === id);
}

/** The main bets, in the order of the shares, and then the other one that is chosen. */
function betsOnShow(model: SimulateModel): Reading[] {
  const ids = [...model.shares.map(({ id }) => id), model.chosenBet];
  return [...new Set(ids)].flatMap((id) => model.edge(id) ?? []);
}

/** Room for "fair", each exact edge and line's end, and the main bets' bands from so many coups on. */
function rangeFor(bets: readonly Reading[], series: readonly Converging[], from: number): Interval {
  const points = bets.flatMap(({ latest, theory }) =>
    [latest?.mean ?? [], theory?.exact.mean ?? []].flat(),
  );
  if (points.length === 0) return EMPTY_RANGE;
  const bands = rangeOf(
    series.filter((_, index) => isMain(bets[index].id)),
    from,
    false,
  );
  const low = Math.max(LOWEST_BAND, bands.low);
  const span = Math.max(bands.high, ...points) - Math.min(low, ...points);
  const byFair = ROOM_BESIDE_FAIR * span;
  const byLine = ROOM_BESIDE_LINE * span;
  return {
    low: Math.min(low, -byFair, Math.min(...points) - byLine),
    high: Math.max(bands.high, byFair, Math.max(...points) + byLine),
  };
}

export function lossSeries(model: SimulateModel, bet: Reading): Converging {
  const readOut = ({ x: n, y: loss }: Point): string => {
    const words = { n, name: bet.name, value: valueText({ x: n, y: Math.abs(loss) }) };
    return loss < 0
      ? i18n._(
          'After {n, plural, one {# coup} other {# coups}}, betting on {name} had gained {value} of the stakes.',
          words,
        )
      : i18n._(
          'After {n, plural, one {# coup} other {# coups}}, betting on {name} had lost {value} of the stakes.',
          words,
        );
  };
  return { ...seriesOf(model, bet), readOut };
}

function edgesChart(model: SimulateModel, bets: readonly Reading[]): ChartSpec {
  const dealt = zoomOf(model) || model.values.coups;
  const from = Math.max(1, Math.min(ZOOM.latestStart, dealt / ZOOM.span));
  const series = bets.map((bet) => lossSeries(model, bet));
  const range = rangeFor(bets, series, Math.min(dealt, ZOOM.roomAfter * from));
  const gaining = { x1: -Infinity, x2: Infinity, y1: range.low, y2: 0 };
  return convergenceChart({
    id: 'edges',
    title: i18n._('Luck fades, the edge remains'),
    subtitle: i18n._(
      'Each line is a bet’s loss so far, as a share of its stakes. Below 0 the bet is ahead. The line settles on the bet’s <dfn-edge>edge</dfn-edge>.',
    ),
    quantity: i18n._('Loss per stake'),
    series,
    from,
    coups: axisEnd(model),
    range,
    guides: [
      { mark: 'bars', items: [gaining], colour: 'outline', opacity: 0.1, readOut: false },
      { mark: 'rule', y: 0, dash: 0, width: 0.6, readOut: false },
      { mark: 'label', text: i18n._('fair'), x: 'right', y: 0, dx: -0.4, dy: 0.7, bold: true },
    ],
  });
}

/** Such as "8 to 1", or "12 / 20 to 1". */
function payoutText(model: SimulateModel, id: string): string {
  return i18n._('{payout} to 1', { payout: model.payoutsOf(id).join(' / ') });
}

function betFigure(model: SimulateModel, bet: Reading): TemplateResult {
  const main = isMain(bet.id);
  const terms = main
    ? i18n._('pays {payout} to 1', { payout: model.payoutsOf(bet.id).join(' / ') })
    : model.describe(bet.id);
  return html`<div class=${colourOf(bet.id)}>
    <dt>${bet.name}</dt>
    <dd class="working">${terms}</dd>
    <dd><strong>${soFarText(model, bet)}</strong> <span class="note">${exactText(bet)}</span></dd>
  </div>`;
}

function otherBetMenu(model: SimulateModel): TemplateResult {
  const others = model.bets.filter(({ id }) => !isMain(id));
  const choices = [
    { text: 'banker', label: i18n._('Add another bet…') },
    ...others.map(({ id, name }) => ({ text: id, label: `${name} · ${payoutText(model, id)}` })),
  ];
  const chosen = isMain(model.chosenBet) ? 'banker' : model.chosenBet;
  if (chosen !== 'banker') choices[0].label = i18n._('No other bet');
  const choose = (path: string): void => model.settings.set({ path });
  return menu({ choices, chosen, choose }, { label: i18n._('Another bet on the chart') });
}

export function edgesPanel(
  model: SimulateModel,
  showEveryBet: () => void,
): TemplateResult | typeof nothing {
  if (!model.session.offers('bets')) return nothing;
  const bets = betsOnShow(model);
  const compare = i18n._('Compare all {n, number} bets', { n: model.bets.length });
  return html`<div class="panel edges">
    ${runChart(model, () => edgesChart(model, bets))}
    <div class="row other-bets no-print">
      ${guard([model.bets, model.chosenBet], () => otherBetMenu(model))}
      ${smallButton(compare, showEveryBet)}
    </div>
    <dl class="figures result">${bets.map((bet) => betFigure(model, bet))}</dl>
  </div>`;
}
