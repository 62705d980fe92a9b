// A report in words and figures, for the page and the command alike.

import { CEILING, HUNDREDTHS, MILLIONTHS } from '../rules/points.ts';
import { i18n } from '../text/i18n.ts';
import { count, decimal, decimalsFor, figure, percent, signed } from '../text/numbers.ts';
import { clauses, paragraph } from '../text/punctuation.ts';
import { rangeText } from '../text/ranges.ts';
import type { Ending, Stay } from './bettor.ts';
import type { Withheld } from './loss-rate.ts';
import { betName, systemName } from './names.ts';
import type { ShownStreaks, ShownSystem } from './observed.ts';
import type { Bets, Limits, System } from './plan.ts';
import type { PlayReport } from './reports.ts';
import type { AfterStreak } from './streaks.ts';

const TOO_LARGE_FOR_DECIMALS = 1e5;

/** An average in points, with two decimals, or three figures if it is small. */
export function averageText(points: number, write = decimal): string {
  const size = Math.abs(points);
  if (size >= TOO_LARGE_FOR_DECIMALS) return write(points, 0);
  return write(points, size > 0 && size < 1 ? Math.min(6, 2 - Math.floor(Math.log10(size))) : 2);
}

/** A result in full, with its sign. */
export function netText(points: number): string {
  return (points > 0 ? '+' : '') + figure(points);
}

/** The decimals that show all of a column's points in full. */
export function decimalsIn(column: readonly number[]): number {
  const fits = (decimals: number): boolean =>
    column.every((points) => Math.round(1e6 * points) % 10 ** (6 - decimals) === 0);
  return [0, 2, 3, 4, 5].find(fits) ?? 6;
}

const LEAST_CHANCE = 1e-8;

/** A share that is never rounded to all or nothing unless it is. */
export function chanceText(chance: number): string {
  const gap = Math.min(chance, 1 - chance);
  if (chance > 0 && chance < LEAST_CHANCE) {
    return i18n._('under {share}', { share: percent(LEAST_CHANCE, 6) });
  }
  return percent(chance, gap > LEAST_CHANCE ? Math.max(2, -1 - Math.floor(Math.log10(gap))) : 2);
}

export const CEILING_NOTE = i18n._(
  'A bettor stops before any bet that could take the result past ±{ceiling} points, so that every sum stays exact.',
  { ceiling: count(CEILING) },
);

export function needsCardsText(bet: string): string {
  return i18n._('{bet} depends on the cards, so results alone cannot settle it.', { bet });
}

export function limitsInWords({ unit, bankroll, tableMax, target, stopLoss }: Limits): string {
  return clauses([
    i18n._('unit {points}', { points: figure(unit) }),
    bankroll
      ? i18n._('bankroll {points}', { points: figure(bankroll) })
      : i18n._('unlimited bankroll'),
    tableMax
      ? i18n._('table maximum {points}', { points: figure(tableMax) })
      : i18n._('no table maximum'),
    target ? i18n._('target +{points}', { points: figure(target) }) : i18n._('no target'),
    ...(stopLoss ? [i18n._('stop-loss −{points}', { points: figure(stopLoss) })] : []),
  ]);
}

interface Figure {
  name: string;
  /** Undefined where it does not apply. A figure that applies to no system is left out. */
  text: (report: ShownSystem) => string | undefined;
  /** Also left out unless this holds for some system. */
  matters?: (report: ShownSystem) => boolean;
}

function share(bettors: number, report: ShownSystem): string {
  return `${chanceText(bettors / report.bettors)} (${count(bettors)})`;
}

function rateText(rate: number | null, { interval }: ShownSystem): string {
  return rate === null
    ? '–'
    : percent(rate, decimalsFor(interval ? (interval.high - interval.low) / 4 : 0));
}

function exactly(name: string, chance: (report: ShownSystem) => number | null | undefined): Figure {
  return {
    name,
    matters: (report) => (chance(report) ?? 0) > LEAST_CHANCE,
    text: (report) => {
      const value = chance(report);
      return typeof value === 'number' ? chanceText(value) : undefined;
    },
  };
}

function ifAny(name: string, bettors: (report: ShownSystem) => number): Figure {
  return { name, matters: (r) => bettors(r) > 0, text: (r) => share(bettors(r), r) };
}

/** `d` is the decimals of every sum of points, so that they line up. */
// prettier-ignore
const figuresAt = (d: number): Figure[] => [
  { name: i18n._('Staked per bettor'), text: (r) => decimal(r.meanStaked, d) },
  { name: i18n._('× exact edge'), text: (r) => (r.exactEdge === undefined ? undefined : percent(r.exactEdge, 4)) },
  { name: i18n._('= expected loss'), text: (r) => (r.expectedLoss === undefined ? undefined : decimal(r.expectedLoss, d)) },
  { name: i18n._('Mean result'), text: (r) => signed(r.meanNet, d) },
  { name: i18n._('Median result'), text: (r) => signed(r.medianNet, d) },
  { name: i18n._('Loss per unit staked'), text: (r) => rateText(r.lossPerUnit, r) },
  { name: i18n._('Its 95% interval'), text: (r) =>
    r.interval ? rangeText(r.interval, (rate) => rateText(rate, r)) : i18n._('withheld') },
  { name: i18n._('Finished ahead'), text: (r) => share(r.ahead, r) },
  exactly(i18n._('Exact chance of finishing ahead'), (r) => r.exact?.ahead),
  { name: i18n._('Ruined'), text: (r) => share(r.ruined, r) },
  exactly(i18n._('Exact chance of ruin'), (r) => r.exact?.ruined),
  ifAny(i18n._('Left at the target'), (r) => r.reachedTarget),
  exactly(i18n._('Exact chance of the target'), (r) => r.exact?.reachedTarget),
  ifAny(i18n._('Left at the stop-loss'), (r) => r.stoppedLoss),
  exactly(i18n._('Exact chance of the stop-loss'), (r) => r.exact?.stoppedLoss),
  ifAny(i18n._('Left after the last step'), (r) => r.stoppedLadder),
  ifAny(i18n._('Stopped at the ceiling'), (r) => r.reachedCeiling),
  { name: i18n._('Met a streak too long to double'), text: (r) =>
    r.martingale ? share(r.martingale.beaten, r) : undefined },
  exactly(i18n._('Exact chance of that streak'), (r) => r.martingale?.exactBeaten),
  { name: i18n._('Worst result'), text: (r) => signed(r.worstNet, d) },
  { name: i18n._('Best result'), text: (r) => signed(r.bestNet, d) },
  { name: i18n._('Worst drawdown'), text: (r) => decimal(r.worstDrawdown, d) },
  { name: i18n._('Largest stake'), text: (r) => decimal(r.largestStake, d) },
  { name: i18n._('Most losses in a row'), text: (r) => count(r.longestLosingRun) },
  { name: i18n._('Bets per bettor'), text: (r) => decimal(r.meanBets, d) },
  { name: i18n._('Total staked'), text: (r) => decimal(r.totalStaked, d) },
];

/** A loss is about a hundredth of what is staked, and needs two figures at least. */
function decimalsAt(systems: readonly ShownSystem[]): number {
  const least = Math.min(...systems.map(({ meanStaked }) => meanStaked || Infinity));
  return least >= 10 ? 2 : least >= 0.1 ? 4 : 6;
}

/** A row for each figure, with its name and then a cell for each system. */
export function figureRows(systems: readonly ShownSystem[]): string[][] {
  return figuresAt(decimalsAt(systems)).flatMap(({ name, text, matters = text }) =>
    systems.some(matters) ? [[name, ...systems.map((system) => text(system) ?? '–')]] : [],
  );
}

const WITHHELD: Record<Withheld, (system: string) => string> = {
  'too-few': (system) =>
    i18n._(
      '{system}: there are too few bettors or bets for an interval, and the mean result may mislead.',
      { system },
    ),
  dominated: (system) =>
    i18n._(
      '{system}: a few bettors placed the stakes that decide the total, so rarer and larger losses are probably missing from this run. The interval is withheld, and the mean result may mislead.',
      { system },
    ),
};

/** What a reader must know before trusting a system's figures. */
export function cautionsOf(report: ShownSystem, bets?: Bets): string[] {
  const { withheld, reachedCeiling: n } = report;
  const system = systemName(report, bets);
  const stopped = i18n._(
    '{system}: {n, plural, one {# bettor} other {# bettors}} reached the ceiling.',
    { system, n },
  );
  return [
    withheld ? WITHHELD[withheld](system) : [],
    n > 0 ? paragraph(stopped, CEILING_NOTE) : [],
  ].flat();
}

export const STREAK_HEAD = [
  i18n._('After'),
  i18n._('Banker next'),
  i18n._('Player next'),
  i18n._('Tie next'),
  i18n._('Banker’s share'),
  i18n._('95% interval'),
];

export function streakCells(streak: AfterStreak): string[] {
  const { hand, length, orMore, next, bankerShare, interval } = streak;
  return [
    `${betName(hand)} × ${length}${orMore ? '+' : ''}`,
    ...[next.banker, next.player, next.tie].map(count),
    bankerShare === null ? '–' : percent(bankerShare),
    interval ? rangeText(interval, percent) : '–',
  ];
}

export const ENDING_NOTES: Record<Ending, string> = {
  ruined: i18n._('The bettor was ruined.'),
  target: i18n._('The bettor left at the target.'),
  'stop-loss': i18n._('The bettor left at the stop-loss.'),
  ladder: i18n._('The bettor left after the last step.'),
  ceiling: CEILING_NOTE,
};

/** How one bettor's stay went. Sums are in points. */
export function playInWords(
  play: System & Pick<PlayReport, 'net' | 'staked' | 'coups' | 'ending'>,
  bets?: Bets,
): string {
  const { net, staked, coups: n, ending } = play;
  const result = i18n._(
    '{system}: {net} after {n, plural, one {# coup} other {# coups}}, having staked {staked}.',
    { system: systemName(play, bets), net: netText(net), n, staked: figure(staked) },
  );
  return ending ? paragraph(result, ENDING_NOTES[ending]) : result;
}

export function stayInWords(system: System, stay: Stay, bets?: Bets): string {
  const points = { net: stay.net / MILLIONTHS, staked: stay.staked / HUNDREDTHS };
  return playInWords({ ...system, ...stay, ...points }, bets);
}

/** Edges this close are the same to the two decimals that are shown. */
const SAME_EDGE = 5e-5;
/** Stakes this close to each other are about the same. */
const SAME_STAKES = 1.02;

/** Why the cheapest of some systems is cheaper than the dearest, in words chosen from the figures. */
export function verdictOf(shown: readonly ShownSystem[], bets?: Bets): string | undefined {
  const systems = shown.flatMap(({ exactEdge, expectedLoss = 0, ...system }) =>
    exactEdge === undefined ? [] : { ...system, exactEdge, expectedLoss },
  );
  if (systems.length === 0) return undefined;
  const byLoss = [...systems].sort((a, b) => a.expectedLoss - b.expectedLoss);
  const least = byLoss[0];
  const most = byLoss[byLoss.length - 1];
  if (systems.some(({ exactEdge }) => exactEdge <= 0)) {
    return i18n._('These payouts leave the house no edge on some bets.');
  }
  const stakesLess = most.meanStaked > SAME_STAKES * least.meanStaked;
  const smallerEdge = most.exactEdge > least.exactEdge + SAME_EDGE;
  const names = { cheap: systemName(least, bets), dear: systemName(most, bets) };
  if (stakesLess && smallerEdge) {
    return i18n._(
      '“{cheap}” can expect to lose less than “{dear}” because it stakes less, on a smaller edge.',
      names,
    );
  }
  if (smallerEdge) {
    return i18n._(
      '“{cheap}” can expect to lose less than “{dear}” because its bet has a smaller edge.',
      names,
    );
  }
  return stakesLess
    ? i18n._('“{cheap}” can expect to lose less than “{dear}” only because it stakes less.', names)
    : undefined;
}

/** Honest intervals miss one time in twenty, so more misses than this in twenty are unusual. */
const ORDINARY_MISSES = 3;
/** A trend must move Banker's share by about this much to overcome the edge. */
const USEFUL_TREND = 0.006;

export function streaksVerdict({ streaks, exactBankerShare: exact }: ShownStreaks): string {
  const intervals = streaks.flatMap(({ interval }) => interval ?? []);
  if (!intervals.some(({ low, high }) => high - low < 2 * USEFUL_TREND)) {
    return i18n._(
      'These are too few shoes to tell. Every interval is so wide that it could hide a trend worth betting on, so count more.',
    );
  }
  if (exact === undefined) return '';
  const misses = intervals.filter(({ low, high }) => exact < low || exact > high).length;
  const found = i18n._(
    'With no regard to streaks, Banker wins {share} of decided coups. {held} of the {n, plural, one {# interval} other {# intervals}} hold that value.',
    { share: percent(exact), held: count(intervals.length - misses), n: intervals.length },
  );
  const meaning =
    misses <= ORDINARY_MISSES
      ? i18n._(
          'About one in twenty should miss by chance, so there is no sign of a trend to follow.',
        )
      : i18n._(
          'That is more misses than usual. Either this seed is unusual, or the count is large enough to show the faint effect of cards leaving the shoe: try another seed, or fresh shoes.',
        );
  return paragraph(found, meaning);
}
