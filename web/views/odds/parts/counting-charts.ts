import { favours } from '../../../../src/counting/perfect.ts';
import { triggerRows } from '../../../../src/counting/rows.ts';
import type { TagResults } from '../../../../src/counting/tag-results.ts';
import { gainDecimals, gainText, intervalText } from '../../../../src/counting/wording.ts';
import { OUTCOME_NAMES, winnerOf } from '../../../../src/rules/coup.ts';
import { COUP_COLUMNS, shoeRows } from '../../../../src/text/coup-rows.ts';
import { i18n } from '../../../../src/text/i18n.ts';
import { count, figure, percent } from '../../../../src/text/numbers.ts';
import { rangeText } from '../../../../src/text/ranges.ts';
import { endsOf, estimateMarks } from '../../../kit/charts/marks.ts';
import type { ChartSpec, Mark } from '../../../kit/charts/plot.ts';
import { colourOf } from '../../../kit/colours.ts';
import { type Rows, withRecipe } from '../../../kit/download.ts';
import type { CountingModel } from '../counting-model.ts';

const HEIGHT = 20;
/** Rarer true counts have intervals so long that they would flatten the rest of a chart. */
const LEAST_SHARE = 0.001;

const zeroLine: Mark = { mark: 'rule', y: 0, dash: 0, colour: 'muted' };
const intervals = { opacity: 0.6 };

/** A chart may be saved while its count is going on, so its file says how far that had got. */
function soFar(model: CountingModel, rows: Rows): Rows {
  return withRecipe(rows, { 'shoes-dealt': model.jobs.tagShoes.done });
}

export function edgeByCountChart(model: CountingModel, results?: TagResults): ChartSpec {
  const { name, id } = model.bet;
  const { trigger } = model.plan;
  const all = results?.trueCounts ?? [];
  const common = all.filter(({ frequency }) => frequency >= LEAST_SHARE);
  const turns = common.some(({ interval }) => interval && interval.high < 0);
  const points = common.map(({ trueCount: x, edge: y, interval }) => ({ x, y, interval }));
  const title = turns
    ? i18n._('At some true counts, the edge of {name} drops below zero', { name })
    : i18n._('The edge of {name} at each true count', { name });
  const shown = common.some(({ trueCount }) => trueCount === trigger);
  return {
    id: 'edge-by-count',
    title,
    subtitle: i18n._(
      'Each dot is the edge found at one true count, rounded down, with its <dfn-interval>95% interval</dfn-interval>. Below 0, the bet favours the bettor.',
    ),
    height: HEIGHT,
    plot: () => ({
      x: { title: i18n._('True count'), leastStep: 1 },
      y: { title: i18n._('Edge'), format: 'percent' },
      marks: [
        zeroLine,
        shown && { mark: 'rule', x: trigger, label: i18n._('Trigger') },
        ...estimateMarks('y', points, colourOf(id), { intervals }),
      ],
    }),
    table: () => ({
      head: [
        i18n._('True count'),
        i18n._('Share of coups'),
        i18n._('Edge'),
        i18n._('95% interval'),
      ],
      rows: all.map(({ trueCount, frequency, edge, interval }) => [
        figure(trueCount),
        percent(frequency, 3),
        percent(edge),
        interval ? rangeText(interval, percent) : i18n._('too few shoes'),
      ]),
    }),
    csv: () =>
      soFar(model, [
        ['true_count', 'frequency', 'edge', 'interval_low', 'interval_high'],
        ...all.map(({ trueCount, frequency, edge, interval }) => [
          trueCount,
          frequency,
          edge,
          ...endsOf(interval),
        ]),
      ]),
  };
}

/** Triggers below this, or below the chosen one, only bet on more and more losing coups. */
const LOWEST_TRIGGER = 0;
const LEAST_TRIGGERS = 8;
/** Room for the label over the perfect counter's line. */
const HEADROOM = 0.2;

export function triggersChart(model: CountingModel, results?: TagResults): ChartSpec {
  const { trigger, place } = model.plan;
  const all = results?.triggers ?? [];
  const rising = all.filter((each) => each.trigger >= Math.min(LOWEST_TRIGGER, trigger));
  const shown = rising.filter(
    (each, index) =>
      each.frequency >= LEAST_SHARE ||
      each.trigger <= trigger + LEAST_TRIGGERS / 2 ||
      index < LEAST_TRIGGERS,
  );
  const ceiling = model.perfectResults?.[place].gainPer100;
  const pick = (index: number): void => model.settings.set({ trigger: shown[index].trigger });
  const gains = shown.some(({ interval }) => interval && interval.low > 0);
  const title = gains
    ? i18n._('Bet too soon and you lose; wait too long and you hardly bet')
    : i18n._('What each trigger earns');
  const points = shown.map(({ trigger: x, gainPer100: y, interval }) => ({ x, y, interval }));
  const top = Math.max(
    ceiling ?? 0,
    ...shown.map((each) => each.interval?.high ?? each.gainPer100),
  );
  const bottom = Math.min(0, ...points.map(({ y }) => y));
  const decimals = Math.max(3, gainDecimals(results?.at(trigger).gainPer100 ?? 0));
  return {
    id: 'triggers',
    title,
    subtitle: i18n._('The trigger is the true count from which you bet. Choose a dot to try it.'),
    height: HEIGHT,
    plot: () => ({
      x: { title: i18n._('Trigger'), leastStep: 1 },
      y: {
        title: i18n._('Units per 100 coups'),
        max: top + HEADROOM * (top - bottom) || undefined,
      },
      marks: [
        zeroLine,
        ceiling !== undefined && {
          mark: 'rule',
          y: ceiling,
          colour: 'amber',
          label: i18n._('Perfect counter'),
        },
        ...estimateMarks('y', points, colourOf(model.bet.id), { intervals, dots: { pick } }),
        {
          mark: 'dots',
          shape: 'ring',
          width: 2.2,
          points: points.filter(({ x }) => x === trigger),
        },
      ],
    }),
    table: () => ({
      head: [
        i18n._('Trigger'),
        i18n._('Coups bet on'),
        i18n._('Gain per bet'),
        i18n._('Units per 100 coups'),
        i18n._('95% interval'),
      ],
      rows: all.map((each) => [
        figure(each.trigger),
        percent(each.frequency, 3),
        each.gainPerBet === null ? '–' : percent(each.gainPerBet),
        gainText(each, decimals),
        intervalText(each, decimals),
      ]),
    }),
    csv: () => soFar(model, triggerRows(all)),
  };
}

/** The chosen bet through one shoe, with Banker beside it for scale. */
export function shoeChart(model: CountingModel): ChartSpec {
  const { bet, plan, values } = model;
  const bets = [bet, ...plan.bets.filter(({ id }) => id === 'banker' && id !== bet.id)];
  const { edges } = model.followed(bets);
  const coups = edges[0].length;
  const n = edges[0].filter(favours).length;
  const title = i18n._(
    'In shoe {shoe}, {name} favours the bettor before {n} of {coups, plural, one {# coup} other {# coups}}',
    { shoe: count(values.shoe), name: bet.name, n: count(n), coups },
  );
  return {
    id: 'shoe-edges',
    title,
    subtitle: i18n._(
      'The exact edge before every coup, given the cards seen so far. Below 0, the bet favours the bettor.',
    ),
    height: HEIGHT,
    plot: () => ({
      x: { title: i18n._('Coup'), min: 0, max: coups + 1, leastStep: 1 },
      y: { title: i18n._('Edge'), format: 'percent' },
      marks: [
        zeroLine,
        ...bets.map(({ id, name }, index): Mark => ({
          mark: coups > 1 ? 'line' : 'dots',
          label: name,
          colour: colourOf(id),
          dash: index,
          points: Array.from(edges[index], (y, coup) => ({ x: coup + 1, y })),
        })),
      ],
    }),
    table: () => {
      const every = model.followed(model.everyBet);
      return {
        head: [i18n._('Coup'), ...model.everyBet.map(({ name }) => name), i18n._('Result')],
        rows: every.shoe.coups.map((coup, index) => [
          count(index + 1),
          ...every.edges.map((each) => percent(each[index], 3)),
          OUTCOME_NAMES[winnerOf(coup)],
        ]),
      };
    },
    csv: () => {
      const every = model.followed(model.everyBet);
      return [
        [...COUP_COLUMNS, ...model.everyBet.map(({ id }) => `${id.replaceAll('-', '_')}_edge`)],
        ...shoeRows(values.shoe, every.shoe.coups).map((row, coup) => [
          ...row,
          ...every.edges.map((each) => each[coup]),
        ]),
      ];
    },
  };
}
