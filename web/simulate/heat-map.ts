import type { Chart } from 'chart.js';
import { type TotalsCell, totalsCells } from '../../src/simulation/totals.ts';
import { count, decimal, decimalsFor, percent, signed } from '../../src/text/numbers.ts';
import { axis, type Tick } from '../shared/charts/drawing.ts';
import type { ChartSpec } from '../shared/charts/lab-chart.ts';
import type { Palette } from '../shared/charts/palette.ts';
import { sourceOf } from './charts.ts';
import type { Dashboard } from './dashboard.ts';

export const SHADINGS = { share: 'How often', distance: 'Distance from exact' } as const;
export type Shading = keyof typeof SHADINGS;

/** `observed` is all that is shown while exact values are hidden. */
type Mode = Shading | 'observed';

const BOXES = 'A boxed cell is outside its 95% band; by chance about 5 in 100 are.';
const SUBTITLES: Record<Mode, string> = {
  observed: 'Percent of coups that ended on each pair of totals.',
  share: `Percent of coups that ended on each pair of totals: observed above, exact below. ${BOXES}`,
  distance: `Observed minus exact, in standard errors: amber above exact, purple below. ${BOXES}`,
};

/** A cell this many standard errors out has the full colour. */
const FULL_DISTANCE = 4;
/** Text stays legible on any cell. */
const STRONGEST = 0.5;

function fillOf(cell: TotalsCell, shading: Mode, largest: number, palette: Palette): string {
  if (shading !== 'distance') {
    const share = cell.estimate?.mean ?? (shading === 'share' ? cell.exact : 0);
    return palette.faded('other', STRONGEST * Math.min(1, share / largest));
  }
  const distance = cell.estimate?.distance ?? 0;
  const strength = Math.min(1, Math.abs(distance) / FULL_DISTANCE);
  return palette.faded(distance > 0 ? 'amber' : 'other', STRONGEST * strength);
}

function distanceText({ estimate }: TotalsCell): string {
  return typeof estimate?.distance === 'number' ? signed(estimate.distance, 1) : '–';
}

function paintCells(chart: Chart, cells: TotalsCell[], shading: Mode, palette: Palette): void {
  const { ctx, scales, chartArea } = chart;
  const [width, height] = [chartArea.width / 10 - 2, chartArea.height / 10 - 2];
  const withExact = shading !== 'observed';
  const largest = Math.max(
    ...cells.map((cell) => (withExact ? cell.exact : (cell.estimate?.mean ?? 1))),
  );
  const size = Math.min(1, width / (2.5 * palette.textSize));
  const placed = cells.map((cell) => ({
    cell,
    x: scales.x.getPixelForValue(cell.banker),
    y: scales.y.getPixelForValue(cell.player),
  }));
  ctx.strokeStyle = ctx.fillStyle = palette.token('ink');
  ctx.lineWidth = 0.75 * palette.lineWidth;
  for (const { cell, x, y } of placed) {
    ctx.fillStyle = fillOf(cell, shading, largest, palette);
    ctx.fillRect(x - width / 2, y - height / 2, width, height);
    if (withExact && cell.outsideBand) ctx.strokeRect(x - width / 2, y - height / 2, width, height);
  }

  ctx.textAlign = 'center';
  ctx.textBaseline = 'middle';
  ctx.fillStyle = palette.token('ink');
  const write = (font: string, offset: number, text: (cell: TotalsCell) => string): void => {
    ctx.font = font;
    for (const { cell, x, y } of placed)
      ctx.fillText(text(cell), x, y + offset * palette.textSize, width);
  };
  if (shading === 'distance') return write(palette.font(400, size), 0, distanceText);
  write(palette.font(700, size), withExact ? -0.5 : 0, ({ estimate }) =>
    estimate ? decimal(100 * estimate.mean, 2) : '–',
  );
  if (withExact) write(palette.font(400, 0.9 * size), 0.62, ({ exact }) => decimal(100 * exact, 2));
}

const TOTALS: Tick[] = Array.from({ length: 10 }, (_, value) => ({ value, label: String(value) }));

function summaryOf(cells: TotalsCell[], dealt: boolean, exactHidden: boolean): string {
  if (!dealt) {
    return `Nothing has been dealt yet${exactHidden ? '' : '; the map shows the exact chance of each pair of totals'}.`;
  }
  if (exactHidden) {
    const { player, banker } = cells.reduce((most, cell) =>
      cell.count > most.count ? cell : most,
    );
    return `No pair of final totals has come more often than Player ${player}, Banker ${banker}.`;
  }
  const outside = cells.filter((cell) => cell.outsideBand).length;
  return `${outside} of the 100 pairs of final totals are outside their 95% bands.`;
}

export function heatMap(dashboard: Dashboard, chosen: Shading): ChartSpec {
  const { exactHidden } = dashboard;
  const shading = exactHidden ? 'observed' : chosen;
  const cells = totalsCells(dashboard.theory.counts, dashboard.tally);
  const totalsAxis = (palette: Palette, title: string): ReturnType<typeof axis> =>
    axis(palette, { title, min: -0.5, max: 9.5, ticks: () => TOTALS, grid: false });
  return {
    title: 'Every pair of final totals settles too',
    subtitle: SUBTITLES[shading],
    summary: summaryOf(cells, dashboard.tally.coups > 0, exactHidden),
    source: sourceOf(dashboard),
    height: 34,
    plot: (palette) => ({
      scales: {
        x: totalsAxis(palette, 'Banker’s final total'),
        y: totalsAxis(palette, 'Player’s final total'),
      },
      above: (chart) => paintCells(chart, cells, shading, palette),
    }),
    table: () => ({
      head: ['Player–Banker', 'Coups', 'Observed', ...(exactHidden ? [] : ['Exact', 'Distance'])],
      rows: cells.map((cell) => {
        const decimals = Math.max(3, decimalsFor(cell.estimate?.standardError ?? 0));
        return [
          `${cell.player}–${cell.banker}`,
          count(cell.count),
          cell.estimate ? percent(cell.estimate.mean, decimals) : '–',
          ...(exactHidden ? [] : [percent(cell.exact, decimals), distanceText(cell)]),
        ];
      }),
    }),
  };
}
