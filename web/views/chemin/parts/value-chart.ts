import { isMixed } from '../../../../src/chemin/exact.ts';
import { guaranteedValue, type Solution, valueAgainst } from '../../../../src/chemin/solution.ts';
import { i18n } from '../../../../src/text/i18n.ts';
import { percent } from '../../../../src/text/numbers.ts';
import type { ChartSpec, Mark, Plot, Point } from '../../../kit/charts/plot.ts';

function plotOf(solution: Solution, tried: number): Plot {
  const { player, playerValue, replies } = solution;
  const at = (x: number): Point => ({ x, y: guaranteedValue(solution, x) });
  const corners = [0, ...replies.map(({ to }) => to.value)].map(at);
  const low = Math.min(...corners.map(({ y }) => y));
  const high = playerValue.value;
  const habit = (chance: number, name: string, dy: number): Mark[] => [
    { mark: 'dots', points: [at(chance)], colour: 'player' },
    {
      mark: 'label',
      text: `${name} ${percent(at(chance).y, 3)}`,
      ...at(chance),
      align: chance < 0.5 ? 'left' : 'right',
      dx: chance < 0.5 ? 0.5 : -0.5,
      dy,
      colour: 'player',
      bold: true,
    },
  ];
  const lines = replies.map((reply): Mark => {
    const points = [0, 1].map((x) => ({ x, y: valueAgainst(reply, x) }));
    return { mark: 'line', points, colour: 'banker', opacity: 0.55, width: 0.5, dash: 1 };
  });
  return {
    x: { title: i18n._('Player’s chance of drawing on 5'), format: 'percent', min: 0, max: 1 },
    y: {
      title: i18n._('Player’s expected gain'),
      format: 'percent',
      min: low - 0.2 * (high - low),
      max: high + 0.3 * (high - low),
    },
    marks: [
      ...lines,
      {
        mark: 'line',
        name: i18n._('Against Banker’s best reply'),
        points: corners,
        colour: 'player',
        width: 1.7,
      },
      { mark: 'dots', points: [at(tried)], shape: 'ring', width: 2 },
      ...(isMixed(player) ? habit(player.value, i18n._('Best mix'), -1.3) : []),
      ...habit(0, i18n._('Always stand'), 1.1),
      ...habit(1, i18n._('Always draw'), isMixed(player) ? 1.6 : -1.2),
      {
        mark: 'label',
        text: i18n._('Dashed: Banker’s replies'),
        x: 'left',
        y: 'top',
        colour: 'banker',
      },
    ],
  };
}

export function valueChart(
  solution: Solution,
  tried: number,
  pick: (chance: number) => void,
): ChartSpec {
  const { player } = solution;
  const value = (chance: number): string => percent(guaranteedValue(solution, chance), 4);
  const always =
    player.value === 1
      ? i18n._('Here Player loses least by always drawing')
      : i18n._('Here Player loses least by always standing');
  return {
    id: 'value',
    title: isMixed(player) ? i18n._('Player loses least by mixing') : always,
    subtitle: i18n._(
      'Banker knows how often Player draws on 5, and picks the reply that is lowest there. The solid line is what that leaves Player.',
    ),
    summary: i18n._(
      'Against Banker’s best reply, Player gains {stand} by always standing, {draw} by always drawing, and {best} by drawing {chance} of the time.',
      { stand: value(0), draw: value(1), best: value(player.value), chance: percent(player.value) },
    ),
    height: 28,
    plot: () => plotOf(solution, tried),
    drag: ({ x }) => pick(Math.max(0, Math.min(1, Math.round(100 * x) / 100))),
  };
}
