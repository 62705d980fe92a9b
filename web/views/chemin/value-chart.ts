import type { Chart } from 'chart.js';
import { isMixed } from '../../../src/chemin/exact.ts';
import { variantInWords } from '../../../src/chemin/settings.ts';
import { guaranteedValue, type Solution, valueAgainst } from '../../../src/chemin/solution.ts';
import { percent } from '../../../src/text/numbers.ts';
import { axis, label, type Pixel, stroke } from '../../shared/charts/drawing.ts';
import type { ChartSpec, Plot } from '../../shared/charts/lab-chart.ts';
import type { Palette } from '../../kit/charts/palette.ts';

function pixelOf({ scales }: Chart, chance: number, value: number): Pixel {
  return { x: scales.x.getPixelForValue(chance), y: scales.y.getPixelForValue(value) };
}

/** The chances at which the line bends, and its ends. */
function cornersOf({ replies }: Solution): number[] {
  return [0, ...replies.map(({ to }) => to.value)];
}

function paintReplies(chart: Chart, palette: Palette, { replies }: Solution): void {
  const { left, top, width, height } = chart.chartArea;
  chart.ctx.beginPath();
  chart.ctx.rect(left, top, width, height);
  chart.ctx.clip();
  for (const reply of replies) {
    const ends = [0, 1].map((chance) => pixelOf(chart, chance, valueAgainst(reply, chance)));
    stroke(chart.ctx, ends, palette.faded('banker', 0.55), palette.lineWidth / 2, [5, 3]);
  }
}

function paintMarks(chart: Chart, palette: Palette, solution: Solution, tried: number): void {
  const { ctx, chartArea } = chart;
  const line = 1.3 * palette.textSize;
  const at = (chance: number): Pixel => pixelOf(chart, chance, guaranteedValue(solution, chance));
  const dot = ({ x, y }: Pixel, radius: number): void => {
    ctx.beginPath();
    ctx.arc(x, y, radius * palette.lineWidth, 0, 2 * Math.PI);
  };
  const mark = (chance: number, name: string, lines: number): void => {
    const { x, y } = at(chance);
    dot({ x, y }, 2.2);
    ctx.fillStyle = palette.token('player');
    ctx.fill();
    const align = chance < 0.5 ? 'left' : 'right';
    const place = { x: x + (chance < 0.5 ? 6 : -6), y: y + lines * line };
    const text = `${name} ${percent(guaranteedValue(solution, chance), 3)}`;
    label(ctx, palette, text, place, { colour: 'player-text', align, bold: true });
  };
  const here = at(tried);
  stroke(ctx, [here, { x: here.x, y: chartArea.bottom }], palette.faded('ink', 0.6), 1, [2, 3]);
  dot(here, 4);
  ctx.strokeStyle = palette.token('ink');
  ctx.stroke();
  mark(0, 'Always stand', 1.1);
  // On a narrow chart this label would reach the rising line, so it goes lower.
  const below = chartArea.width < 25 * palette.textSize ? 2.4 : 1.2;
  mark(1, 'Always draw', isMixed(solution.player) ? below : -1.2);
  if (isMixed(solution.player)) mark(solution.player.value, 'Best mix', -1.3);
  const corner = { x: chartArea.left + 6, y: chartArea.top + line };
  label(ctx, palette, 'Dashed: Banker’s replies', corner, {
    colour: 'banker-text',
  });
}

function valuePlot(
  solution: Solution,
  tried: number,
  pick: (chance: number) => void,
  palette: Palette,
): Plot {
  const data = cornersOf(solution).map((x) => ({ x, y: guaranteedValue(solution, x) }));
  const [low, high] = [Math.min(...data.map(({ y }) => y)), solution.playerValue.value];
  const roundTo = (value: number, round: (steps: number) => number): number =>
    round(2000 * value) / 2000;
  return {
    datasets: [
      { data, borderColor: palette.token('player'), borderWidth: 1.7 * palette.lineWidth },
    ],
    scales: {
      x: axis(palette, {
        title: 'Player’s chance of drawing on 5',
        min: 0,
        max: 1,
        ticks: () => [0, 0.25, 0.5, 0.75, 1].map((value) => ({ value, label: percent(value, 0) })),
      }),
      y: axis(palette, {
        title: 'Player’s expected gain on a stake',
        min: roundTo(low - 0.15 * (high - low), Math.floor),
        max: roundTo(high + 0.3 * (high - low), Math.ceil),
        format: (value) => percent(value),
      }),
    },
    below: (chart) => paintReplies(chart, palette, solution),
    above: (chart) => paintMarks(chart, palette, solution, tried),
    picked: (x) => pick(Math.max(0, Math.min(1, Math.round(100 * x) / 100))),
  };
}

export function valueChart(
  solution: Solution,
  tried: number,
  pick: (chance: number) => void,
): ChartSpec {
  const { player } = solution;
  const value = (chance: number): string => percent(guaranteedValue(solution, chance), 4);
  return {
    title: isMixed(player)
      ? 'Player loses least by mixing'
      : `Here Player loses least by always ${player.value === 1 ? 'drawing' : 'standing'}`,
    subtitle:
      'Banker knows how often Player draws on 5, and picks the reply that is lowest there.  ' +
      'The solid line is what that leaves Player.',
    summary:
      `Against Banker’s best reply, Player’s value is ${value(0)} by always standing, ${value(1)} ` +
      `by always drawing, and at its peak, ${value(player.value)}, at ${percent(player.value)}.`,
    source: `Exact, for ${variantInWords(solution)}.`,
    height: 28,
    plot: (palette) => valuePlot(solution, tried, pick, palette),
    table: () => ({
      head: ['Chance of drawing on 5', 'Player’s value'],
      rows: cornersOf(solution).map((chance) => [percent(chance), value(chance)]),
    }),
  };
}
