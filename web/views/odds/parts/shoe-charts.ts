import { NO_EDGE } from '../../../../src/odds/breakdown.ts';
import { rankLabel } from '../../../../src/odds/what-if.ts';
import { MAX_DECKS } from '../../../../src/rules/composition.ts';
import { eitherOf } from '../../../../src/settings/kinds.ts';
import type { Decks } from '../../../../src/settings/shoe.ts';
import { i18n } from '../../../../src/text/i18n.ts';
import { percent, signed } from '../../../../src/text/numbers.ts';
import { clauses } from '../../../../src/text/punctuation.ts';
import { namedAxis } from '../../../kit/charts/marks.ts';
import type { ChartSpec, Mark } from '../../../kit/charts/plot.ts';
import { colourOf } from '../../../kit/colours.ts';
import type { Odds, OddsModel } from '../model.ts';

const HEIGHT = 19;
/** The last decimal of an edge as it is printed. No axis is finer. */
const FINEST_STEP = 1e-6;
const placeOf = (decks: Decks): number => (decks === 'infinite' ? MAX_DECKS + 2 : decks);
const labelOf = (decks: Decks): string => (decks === 'infinite' ? '∞' : String(decks));

/** Banker and Player are close enough to share a scale. */
const RIVALS: Partial<Record<string, string>> = { banker: 'player', player: 'banker' };

function trendOf(values: readonly number[]): string {
  const steps = values.slice(1).map((value, index) => value - values[index]);
  const [rises, falls] = [1, -1].map((sign) => steps.some((step) => sign * step > NO_EDGE));
  if (rises) return falls ? 'both' : 'rises';
  return falls ? 'falls' : 'flat';
}

export function decksChart(model: OddsModel, odds: Odds): ChartSpec {
  const { byDecks, chosen, withBets, values } = model;
  const listed = model.listed(odds);
  const { id, name } = listed[chosen];
  const rival = listed.findIndex((each) => each.id === RIVALS[id]);
  const own = byDecks.map(({ edges }) => edges[chosen]);
  const words = { name, trend: trendOf(own) };
  const marks = [chosen, rival]
    .filter((place) => place >= 0)
    .flatMap((place, dash): Mark[] => {
      const { id, name } = listed[place];
      const points = byDecks.map(({ decks, edges }) => ({ x: placeOf(decks), y: edges[place] }));
      const colour = colourOf(id);
      const { y } = points[points.length - 1];
      return [
        { mark: 'line', points, colour, dash },
        { mark: 'dots', points, colour, name },
        { mark: 'label', text: name, x: 'right', y, align: 'right', dy: -1, colour, bold: true },
      ];
    });
  const ticks = byDecks.map(({ decks }) => ({ value: placeOf(decks), label: labelOf(decks) }));
  return {
    id: 'decks',
    title: withBets
      ? i18n._(
          'With more decks, the edge on {name} {trend, select, rises {rises} falls {falls} both {goes both ways} other {stays the same}}',
          words,
        )
      : i18n._(
          'With more decks, the chance of {name} {trend, select, rises {rises} falls {falls} both {goes both ways} other {stays the same}}',
          words,
        ),
    subtitle: i18n._(
      'Full shoes, with no cards taken out. The upright line is your number of decks.',
    ),
    summary: i18n._('{name}: {first} with one deck, and {last} with an infinite shoe.', {
      name,
      first: percent(own[0], 4),
      last: percent(own[own.length - 1], 4),
    }),
    height: HEIGHT,
    plot: () => ({
      x: { title: i18n._('Decks'), min: 0.5, max: placeOf('infinite') + 0.5, ticks },
      y: {
        title: withBets ? i18n._('Edge') : i18n._('Probability'),
        format: 'percent',
        leastStep: FINEST_STEP,
      },
      marks: [{ mark: 'rule', x: placeOf(values.decks), colour: 'outline' }, ...marks],
    }),
    table: () => ({
      head: [i18n._('Decks'), ...listed.map((each) => each.name)],
      rows: byDecks.map(({ decks, edges }) => [
        labelOf(decks),
        ...edges.map((edge) => percent(edge, 4)),
      ]),
    }),
    csv: () => [
      ['full_decks', ...listed.map((each) => each.id)],
      ...byDecks.map(({ decks, edges }) => [decks, ...edges]),
    ],
  };
}

function removalTitle(
  gains: readonly (number | null)[],
  ranks: readonly string[],
  name: string,
): string {
  const most = Math.max(...gains.map((gain) => gain ?? -Infinity));
  const best = ranks.filter((_, place) => (gains[place] ?? -Infinity) > most - NO_EDGE);
  if (most === -Infinity) return i18n._('This shoe has no card to spare');
  if (best.length === ranks.length)
    return i18n._('For {name}, it makes no difference which card goes', { name });
  if (most < NO_EDGE) return i18n._('Taking out one more card cannot help {name}', { name });
  return i18n._('Taking out one {ranks} helps {name} most', { name, ranks: eitherOf(best) });
}

export function removalChart(model: OddsModel, odds: Odds): ChartSpec {
  const { removalEffects: effects, chosen, withBets } = model;
  const listed = model.listed(odds);
  const { id, name } = listed[chosen];
  const ranks = effects.map(({ rank }) => rankLabel(rank));
  // What helps a bet is a fall in its edge, and what helps a hand is a rise in its chance.
  const gainsOf = (place: number): (number | null)[] =>
    effects.map(({ gains }) => gains && (withBets ? gains[place] : 0 - gains[place]));
  const gains = gainsOf(chosen);
  const reach = 1.1 * Math.max(FINEST_STEP, ...gains.map((gain) => Math.abs(gain ?? 0)));
  const text = (gain: number | null): string => (gain === null ? '–' : signed(100 * gain, 5));
  const axis = i18n._('Gain, in percentage points');
  const bars = gains.map((gain, x) => ({
    x1: x - 0.35,
    x2: x + 0.35,
    y1: 0,
    y2: 100 * (gain ?? 0),
    opacity: (gain ?? 0) > 0 ? 1 : 0.5,
  }));
  return {
    id: 'removal',
    title: removalTitle(gains, ranks, name),
    subtitle: i18n._(
      'The effect of taking one more card out of your shoe. Above the line, it helps.',
    ),
    summary: i18n._('The gain for {name}, in percentage points: {gains}.', {
      name,
      gains: clauses(ranks.map((rank, place) => `${rank} ${text(gains[place])}`)),
    }),
    height: HEIGHT,
    plot: () => ({
      x: namedAxis(i18n._('Card removed'), ranks),
      y: { title: axis, min: -100 * reach, max: 100 * reach },
      marks: [
        { mark: 'bars', items: bars, colour: colourOf(id) },
        {
          mark: 'dots',
          shape: 'cross',
          colour: 'muted',
          points: gains.flatMap((gain, x) => (gain === null ? { x, y: 0 } : [])),
        },
        { mark: 'rule', y: 0, dash: 0 },
      ],
    }),
    table: () => ({
      head: [axis, ...ranks],
      rows: listed.map((each, place) => [each.name, ...gainsOf(place).map(text)]),
    }),
    csv: () => [
      ['id', ...ranks.map((rank) => `gain_${rank}`)],
      ...listed.map((each, place) => [each.id, ...gainsOf(place)]),
    ],
  };
}
