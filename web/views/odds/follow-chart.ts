import type { Chart } from 'chart.js';
import { counterFor } from '../../../src/odds/counter.ts';
import { favours } from '../../../src/odds/counting.ts';
import { dealShoe, type Shoe } from '../../../src/reference/shoe.ts';
import { OUTCOME_NAMES, winnerOf } from '../../../src/rules/coup.ts';
import { COUP_COLUMNS, shoeRows } from '../../../src/text/coup-rows.ts';
import type { Cell } from '../../../src/text/csv.ts';
import { count, counted, percent } from '../../../src/text/numbers.ts';
import { quote } from '../../../src/text/quote.ts';
import { axis, label, stroke } from '../../shared/charts/drawing.ts';
import type { ChartSpec } from '../../shared/charts/lab-chart.ts';
import type { Palette } from '../../kit/charts/palette.ts';
import type { Explorer } from './explorer.ts';
import { datasetsOf, edgeAxis, labelLines } from './lines.ts';

/** Every bet's edge before each coup of the chosen shoe. Only a table or a file needs them all. */
function allEdges({ odds, values }: Explorer): { shoe: Shoe; before(coup: number): number[] } {
  const shoe = dealShoe(odds.game, values.seed, values.shoe);
  const edges = counterFor(odds.game, odds.bets)(shoe);
  return { shoe, before: (coup) => edges.map((each) => each[coup]) };
}

export function followRows(explorer: Explorer): Cell[][] {
  const { shoe, before } = allEdges(explorer);
  const columns = explorer.odds.bets.map(({ id }) => `${id.replaceAll('-', '_')}_edge`);
  const rows = shoeRows(explorer.values.shoe, shoe.coups).map((row, coup) => [
    ...row,
    ...before(coup),
  ]);
  return [[...COUP_COLUMNS, ...columns], ...rows];
}

function shadeFavourable({ ctx, chartArea, scales }: Chart, palette: Palette): void {
  const { left, right, bottom, width } = chartArea;
  const zero = scales.y.getPixelForValue(0);
  ctx.fillStyle = palette.faded('amber', 0.16);
  ctx.fillRect(left, zero, width, bottom - zero);
  stroke(
    ctx,
    [left, right].map((x) => ({ x, y: zero })),
    palette.token('ink'),
    palette.lineWidth / 2,
  );
  const at = { x: left + 6, y: bottom - palette.textSize };
  label(ctx, palette, 'Favours the bettor', at, { colour: 'amber-text' });
}

/** The followed bet, with Banker beside it for scale. */
export function followChart(explorer: Explorer): ChartSpec {
  const { odds, values } = explorer;
  const places = new Set([values.follow, 'banker'].map((id) => explorer.placeOf(id)));
  const bets = [...places].map((place) => odds.bets[place]);
  const edges = counterFor(odds.game, bets)(dealShoe(odds.game, values.seed, values.shoe));
  const lines = bets.map((bet, index) => ({
    ...bet,
    points: Array.from(edges[index], (y, coup) => ({ x: coup + 1, y })),
  }));
  const coups = edges[0].length;
  const chances = edges.map((each) => each.filter(favours).length);
  const shoeName = `shoe ${count(values.shoe)}`;
  return {
    title:
      chances[0] > 0
        ? `In ${shoeName}, ${bets[0].name} favours the bettor before ${chances[0]} of ${counted(coups, 'coup')}`
        : `In ${shoeName}, ${bets[0].name} never favours the bettor`,
    subtitle:
      'The exact edge before every coup, given the cards seen so far. Show the numbers to see every bet.',
    summary: `Coups of the ${coups} in ${shoeName} that favour the bettor: ${bets.map(({ name }, index) => `${name} ${chances[index]}`).join('; ')}.`,
    source: `${odds.words}; seed ${quote(values.seed)}.`,
    height: 22,
    plot: (palette) => ({
      datasets: datasetsOf(lines, palette).map((set) => ({
        ...set,
        pointRadius: coups > 1 ? 0 : 4,
      })),
      scales: {
        x: axis(palette, {
          title: 'Coup',
          min: 0,
          max: coups + 1,
          format: (coup) => (Number.isInteger(coup) && coup <= coups ? count(coup) : ''),
        }),
        y: edgeAxis(palette, [0, ...edges.flatMap((each) => [...each])]),
      },
      below: (chart) => shadeFavourable(chart, palette),
      above: (chart) =>
        lines.forEach((line, index) =>
          labelLines(chart, palette, [line], index > 0 ? 'right' : 'left'),
        ),
    }),
    table: () => {
      const { shoe, before } = allEdges(explorer);
      return {
        head: ['Coup', ...odds.bets.map(({ name }) => name), 'Result'],
        rows: shoe.coups.map((coup, index) => [
          String(index + 1),
          ...before(index).map((edge) => percent(edge, 3)),
          OUTCOME_NAMES[winnerOf(coup)],
        ]),
      };
    },
  };
}
