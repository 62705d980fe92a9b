import type { Chart } from 'chart.js';
import { NO_EDGE } from '../../../src/odds/breakdown.ts';
import { edgesByDecks, type RemovalEffect, removalEffects } from '../../../src/odds/what-if.ts';
import { MAX_DECKS } from '../../../src/rules/composition.ts';
import { eitherOf } from '../../../src/settings/kinds.ts';
import type { Decks } from '../../../src/settings/shoe.ts';
import { percent, signed } from '../../../src/text/numbers.ts';
import { axis, label, stroke } from '../../shared/charts/drawing.ts';
import type { ChartSpec } from '../../shared/charts/lab-chart.ts';
import type { Palette } from '../../kit/charts/palette.ts';
import { colourOf, type SeriesColour } from '../../kit/colours.ts';
import { type Explorer, wordsFor } from './explorer.ts';
import { datasetsOf, edgeAxis, labelLines, pixelOf, tickDecimals } from './lines.ts';
import { rankLabel } from './shoe-panel.ts';

const HEIGHT = 19;
const INFINITE_AT = MAX_DECKS + 2;
const placeOfDecks = (decks: Decks): number => (decks === 'infinite' ? INFINITE_AT : decks);
const decksLabel = (decks: Decks): string => (decks === 'infinite' ? '∞' : String(decks));

/** Banker and Player are close enough to share a scale, and they move in opposite ways. */
const RIVALS: Partial<Record<string, string>> = { banker: 'player', player: 'banker' };

function trendOf(edges: readonly number[]): string {
  const steps = edges.slice(1).map((edge, index) => edge - edges[index]);
  const [rises, falls] = [1, -1].map((sign) => steps.some((step) => sign * step > NO_EDGE));
  if (rises) return falls ? 'goes both ways' : 'rises';
  return falls ? 'falls' : 'stays the same';
}

export function decksChart(explorer: Explorer): ChartSpec {
  const { odds, chosen, values } = explorer;
  const { edges } = odds.theory;
  const rival = RIVALS[edges[chosen].id];
  const shown = rival ? [chosen, explorer.placeOf(rival)] : [chosen];
  const rows = edgesByDecks(
    odds.game.drawing,
    edges.map(({ measure }) => measure),
  );
  const lines = shown.map((place) => ({
    ...edges[place],
    points: rows.map((row) => ({ x: placeOfDecks(row.decks), y: row.edges[place] })),
  }));
  const { name, points } = lines[0];
  const [first, last] = [points[0].y, points[points.length - 1].y];
  const ticks = rows.map(({ decks }) => ({ value: placeOfDecks(decks), label: decksLabel(decks) }));
  return {
    title: `With more decks, the edge on ${name} ${trendOf(points.map(({ y }) => y))}`,
    subtitle: 'Full shoes, with no cards taken out. The upright line marks your number of decks.',
    summary: `The edge on ${name} is ${percent(first, 4)} with one deck and ${percent(last, 4)} with an infinite shoe.`,
    source: `${wordsFor({ ...values, remove: [] })}.`,
    height: HEIGHT,
    plot: (palette) => ({
      datasets: datasetsOf(lines, palette).map((set) => ({
        ...set,
        pointRadius: 1.25 * palette.lineWidth,
      })),
      scales: {
        x: axis(palette, {
          title: 'Decks',
          min: 0.5,
          max: INFINITE_AT + 0.5,
          ticks: () => ticks,
          grid: false,
        }),
        y: edgeAxis(
          palette,
          lines.flatMap((line) => line.points.map(({ y }) => y)),
        ),
      },
      below: ({ ctx, chartArea, scales }) => {
        const x = scales.x.getPixelForValue(placeOfDecks(values.decks));
        const ends = [chartArea.top, chartArea.bottom].map((y) => ({ x, y }));
        stroke(ctx, ends, palette.token('outline'), palette.lineWidth / 2);
      },
      above: (chart) => labelLines(chart, palette, lines, 'right'),
    }),
    table: () => ({
      head: ['Decks', ...edges.map((edge) => edge.name)],
      rows: rows.map((row) => [
        decksLabel(row.decks),
        ...row.edges.map((edge) => percent(edge, 4)),
      ]),
    }),
  };
}

function paintBars(
  chart: Chart,
  palette: Palette,
  gains: readonly (number | undefined)[],
  colour: SeriesColour,
): void {
  const { ctx, chartArea } = chart;
  const width = (0.7 * chartArea.width) / gains.length;
  const zero = pixelOf(chart, { x: 0, y: 0 }).y;
  gains.forEach((gain, place) => {
    const { x, y } = pixelOf(chart, { x: place, y: gain ?? 0 });
    ctx.fillStyle = palette.faded(colour, y < zero ? 1 : 0.5);
    ctx.fillRect(x - width / 2, zero, width, y - zero);
    if (gain === undefined)
      label(
        ctx,
        palette,
        '×',
        { x, y: zero - palette.textSize },
        { colour: 'muted', align: 'center' },
      );
  });
  const ends = [chartArea.left, chartArea.right].map((x) => ({ x, y: zero }));
  stroke(ctx, ends, palette.token('ink'), palette.lineWidth / 2);
}

function removalTitle(effects: readonly RemovalEffect[], place: number, name: string): string {
  const gainOf = ({ gains }: RemovalEffect): number => gains?.[place] ?? -Infinity;
  const most = Math.max(...effects.map(gainOf));
  const best = effects.filter((effect) => gainOf(effect) > most - NO_EDGE);
  if (most === -Infinity) return 'This shoe has no card to spare';
  if (best.length === effects.length) return `For ${name}, it makes no difference which card goes`;
  if (most < NO_EDGE) return `Taking out one more card cannot help ${name}`;
  const ranks = eitherOf(best.map(({ rank }) => rankLabel(rank)));
  return `Taking out ${/^[A8]/.test(ranks) ? 'an' : 'a'} ${ranks} helps ${name} most`;
}

export function removalChart({ odds, chosen }: Explorer): ChartSpec {
  const { edges } = odds.theory;
  const { id, name } = edges[chosen];
  const effects = removalEffects(
    odds.game,
    edges.map(({ measure }) => measure),
  );
  const gains = effects.map((effect) => effect.gains?.[chosen]);
  const reach = 1.1 * Math.max(1e-6, ...gains.map((gain) => Math.abs(gain ?? 0)));
  const decimals = tickDecimals(2 * reach);
  const text = (gain?: number): string => (gain === undefined ? '–' : signed(100 * gain, 5));
  const ticks = effects.map(({ rank }, value) => ({ value, label: rankLabel(rank) }));
  return {
    title: removalTitle(effects, chosen, name),
    subtitle:
      'The effect of removing one more card from your shoe. Above the line, the bettor gains.',
    summary: `The bettor’s gain on ${name}, in percentage points: ${ticks.map((tick) => `${tick.label} ${text(gains[tick.value])}`).join('; ')}.`,
    source: `${odds.words}.`,
    height: HEIGHT,
    plot: (palette) => ({
      scales: {
        x: axis(palette, {
          title: 'Card removed',
          min: -0.5,
          max: ticks.length - 0.5,
          ticks: () => ticks,
          grid: false,
        }),
        y: {
          ...axis(palette, {
            title: 'Gain, in percentage points',
            format: (gain) => signed(100 * gain, decimals),
          }),
          suggestedMin: -reach,
          suggestedMax: reach,
        },
      },
      above: (chart) => paintBars(chart, palette, gains, colourOf(id)),
    }),
    table: () => ({
      head: ['Gain (points)', ...ticks.map((tick) => tick.label)],
      rows: edges.map((edge, place) => [
        edge.name,
        ...effects.map((effect) => text(effect.gains?.[place])),
      ]),
    }),
  };
}
