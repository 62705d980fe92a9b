// Every bet on one axis: an interval that shrinks onto its exact mark, beside a line for "fair".

import type { Reading } from '../../../../src/simulation/readings.ts';
import { i18n } from '../../../../src/text/i18n.ts';
import { compact, count, percent } from '../../../../src/text/numbers.ts';
import { paragraph } from '../../../../src/text/punctuation.ts';
import type { ChartSpec, Mark, Plot } from '../../../kit/charts/plot.ts';
import { colourOf } from '../../../kit/colours.ts';
import { smallButton } from '../../../kit/controls.ts';
import type { DataTable } from '../../../kit/data-table.ts';
import { loneChart } from '../../../kit/embed.ts';
import type { SimulateModel } from '../model.ts';
import { soFarText } from './series.ts';

type Choose = (id: string) => void;

/** The axis reaches this far past the edges, and past "fair". */
const SPARE = 0.035;
/** Without exact values, the axis takes no notice of the wild first coups. */
const WITHOUT_THEORY = { least: [-0.05, 0.2], from: 10_000 };

function rowInWords(model: SimulateModel, bet: Reading): string {
  const { id, name, latest, clearFrom } = bet;
  const soFar =
    latest && i18n._('{name}: edge so far {value}.', { name, value: soFarText(model, bet) });
  const verdict = clearFrom
    ? i18n._('Luck would seldom do this to a fair bet.')
    : i18n._('Luck could do this to a fair bet.');
  return paragraph(soFar, model.describe(id), latest && verdict);
}

function plotOf(model: SimulateModel, bets: readonly Reading[], choose: Choose): Plot {
  const settled = model.tally.coups >= WITHOUT_THEORY.from;
  const places = model.theory
    ? [0, ...bets.map(({ theory }) => theory?.exact.mean ?? 0)]
    : [...WITHOUT_THEORY.least, ...bets.map(({ latest }) => (settled && latest?.mean) || 0)];
  const rowMarks = ({ id, latest, clearFrom, theory }: Reading, y: number): Plot['marks'] => {
    const colour = clearFrom ? colourOf(id) : 'outline';
    const chosen = !loneChart() && id === model.chosenBet;
    const row = { x1: -Infinity, x2: Infinity, y1: y - 0.5, y2: y + 0.5 };
    const shade = chosen
      ? ({ colour: 'lit' } as const)
      : ({ colour: 'wash', opacity: y % 2 ? 0 : 0.5 } as const);
    // With too few coups for an interval, the edge could be anything.
    const items = latest
      ? [{ at: y, ...(latest.interval ?? { low: -Infinity, high: Infinity }) }]
      : [];
    return [
      {
        mark: 'bars',
        items: [row],
        ...shade,
        pick: () => choose(id),
        readOut: () => rowInWords(model, bets[y]),
      },
      { mark: 'intervals', along: 'x', items, colour, width: 3, opacity: clearFrom ? 0.55 : 0.35 },
      latest && {
        mark: 'dots',
        points: [{ x: latest.mean, y }],
        colour,
        width: 1.25,
        shape: clearFrom ? 'disc' : 'ring',
      },
      theory && { mark: 'dots', points: [{ x: theory.exact.mean, y }], shape: 'tick', width: 0.95 },
      {
        mark: 'label',
        text: clearFrom ? compact(clearFrom) : '',
        x: 'margin',
        y,
        colour: 'muted',
        fixed: true,
      },
    ];
  };
  const heading: Mark = {
    mark: 'label',
    text: i18n._('since'),
    x: 'margin',
    y: -1,
    colour: 'muted',
    fixed: true,
  };
  return {
    x: {
      title: i18n._('Loss per stake'),
      format: 'percent',
      min: Math.min(...places) - SPARE,
      max: Math.max(...places) + SPARE,
    },
    y: {
      ticks: bets.map(({ name }, value) => ({ value, label: name })),
      min: -1.5,
      max: bets.length - 0.5,
      reverse: true,
    },
    marks: [
      ...bets.flatMap(rowMarks),
      { mark: 'rule', x: 0, dash: 0, label: i18n._('fair') },
      !!model.theory && {
        mark: 'label',
        text: i18n._('exact'),
        shape: 'tick',
        x: 'right',
        y: 'top',
      },
      heading,
    ],
  };
}

function tableOf(bets: readonly Reading[], choose: Choose): DataTable {
  const known = bets.some(({ theory }) => theory) ? [i18n._('Exact')] : [];
  return {
    head: [i18n._('Bet'), i18n._('Edge so far'), ...known, i18n._('Clear of fair since coup')],
    rows: bets.map(({ id, name, latest, theory, clearFrom }) => [
      smallButton(name, () => choose(id)),
      latest ? percent(latest.mean) : '–',
      ...(theory ? [percent(theory.exact.mean)] : []),
      clearFrom ? count(clearFrom) : '–',
    ]),
  };
}

export function everyBetChart(model: SimulateModel): ChartSpec {
  const choose: Choose = (path) => model.settings.set({ path });
  // The order would give the exact values away, so without them it is the catalogue's.
  const bets = model.edges.sort(
    (a, b) => (a.theory?.exact.mean ?? 0) - (b.theory?.exact.mean ?? 0),
  );
  return {
    id: 'every-bet',
    title: i18n._('Every bet on one axis'),
    subtitle: i18n._(
      'Each bet’s <dfn-edge>edge</dfn-edge>, with its <dfn-interval>interval</dfn-interval>. It turns from grey to colour once it leaves out “fair”: luck would seldom do this. “Since” gives the coup.',
    ),
    hint: loneChart() ? undefined : i18n._('Choose a bet to see its path.'),
    summary: i18n._(
      'Bets so far from fair that luck would seldom do this: {clear, number} of {n, number}.',
      { clear: bets.filter(({ clearFrom }) => clearFrom).length, n: bets.length },
    ),
    height: 8 + 1.5 * bets.length,
    plot: () => plotOf(model, bets, choose),
    table: () => tableOf(bets, choose),
    csv: () => [
      [
        'bet',
        'edge',
        'interval_low',
        'interval_high',
        'clear_from',
        ...(model.theory ? ['exact'] : []),
      ],
      ...bets.map(({ id, latest, clearFrom, theory }) => [
        id,
        ...[latest?.mean, latest?.interval?.low, latest?.interval?.high, clearFrom].map(
          (cell) => cell ?? null,
        ),
        ...(theory ? [theory.exact.mean] : []),
      ]),
    ],
  };
}
