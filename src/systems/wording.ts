// A report in words and figures, for the page and the command alike.

import { OUTCOME_NAMES } from '../rules/coup.ts';
import { CEILING } from '../rules/points.ts';
import { count, counted, decimal, decimalsFor, figure, percent, signed } from '../text/numbers.ts';
import type { Ending } from './bettor.ts';
import { WITHHELD_REASONS } from './loss-rate.ts';
import { type Limits, type System, systemName } from './plan.ts';
import type { PlayReport, StreaksReport, SystemReport } from './reports.ts';
import type { AfterStreak } from './streaks.ts';

/** An average in points, with two decimals, or three figures if it is small. */
export function averageText(points: number, write = decimal): string {
  const size = Math.abs(points);
  if (size >= 1e5) return write(points, 0);
  return write(points, size > 0 && size < 1 ? Math.min(6, 2 - Math.floor(Math.log10(size))) : 2);
}

/** A result in full, with its sign. */
export function netText(points: number): string {
  return (points > 0 ? '+' : '') + figure(points);
}

const LEAST_CHANCE = 1e-8;

/** A share that is never rounded to all or nothing unless it is. */
export function chanceText(chance: number): string {
  const gap = Math.min(chance, 1 - chance);
  if (chance > 0 && chance < LEAST_CHANCE) return `under ${percent(LEAST_CHANCE, 6)}`;
  return percent(chance, gap > LEAST_CHANCE ? Math.max(2, -1 - Math.floor(Math.log10(gap))) : 2);
}

const ENDINGS: Record<Ending, string> = {
  ruined: 'was ruined',
  target: 'left at the target',
  ceiling: 'stopped at the ceiling',
};

export const CEILING_NOTE = `A bettor stops before any bet that could take the result past ±${count(CEILING)} points, so that every sum stays exact.`;

export function limitsInWords({ unit, bankroll, tableMax, target }: Limits): string {
  return [
    `unit ${figure(unit)}`,
    bankroll ? `bankroll ${figure(bankroll)}` : 'unlimited bankroll',
    tableMax ? `table maximum ${figure(tableMax)}` : 'no table maximum',
    target ? `target +${figure(target)}` : 'no target',
  ].join(', ');
}

export interface Figure {
  name: string;
  text: (report: SystemReport) => string;
  /** Whether it would give an exact value away. */
  exact?: boolean;
  /** Left out unless this holds for some system. */
  applies?: (report: SystemReport) => boolean;
}

function share(bettors: number, report: SystemReport): string {
  return `${chanceText(bettors / report.bettors)} (${count(bettors)})`;
}

function rateText(rate: number | null, { interval }: SystemReport): string {
  return rate === null
    ? '–'
    : percent(rate, decimalsFor(interval ? (interval.high - interval.low) / 4 : 0));
}

function exactly(
  name: string,
  chance: (report: SystemReport) => number | null | undefined,
): Figure {
  return {
    name,
    exact: true,
    applies: (report) => (chance(report) ?? 0) > LEAST_CHANCE,
    text: (report) => {
      const value = chance(report);
      return typeof value === 'number' ? chanceText(value) : '–';
    },
  };
}

// prettier-ignore
const FIGURES: readonly Figure[] = [
  { name: 'Staked per bettor', text: (r) => averageText(r.meanStaked) },
  { name: '× exact edge', exact: true, text: (r) => percent(r.exactEdge, 4) },
  { name: '= expected loss', exact: true, text: (r) => averageText(r.expectedLoss) },
  { name: 'Mean result', text: (r) => averageText(r.meanNet, signed) },
  { name: 'Median result', text: (r) => netText(r.medianNet) },
  { name: 'Loss per unit staked', text: (r) => rateText(r.lossPerUnit, r) },
  { name: 'Its 95% interval', text: (r) =>
    r.interval ? `${rateText(r.interval.low, r)} to ${rateText(r.interval.high, r)}` : 'withheld' },
  { name: 'Finished ahead', text: (r) => share(r.ahead, r) },
  exactly('Exact chance of finishing ahead', (r) => r.exact?.ahead),
  { name: 'Ruined', text: (r) => share(r.ruined, r) },
  exactly('Exact chance of ruin', (r) => r.exact?.ruined),
  { name: 'Left at the target', applies: (r) => r.reachedTarget > 0, text: (r) => share(r.reachedTarget, r) },
  exactly('Exact chance of the target', (r) => r.exact?.reachedTarget),
  { name: 'Stopped at the ceiling', applies: (r) => r.reachedCeiling > 0, text: (r) => share(r.reachedCeiling, r) },
  { name: 'Met a run too long to double', applies: (r) => r.martingale !== null, text: (r) =>
    r.martingale ? share(r.martingale.beaten, r) : '–' },
  exactly('Exact chance of that run', (r) => r.martingale?.exactBeaten),
  { name: 'Worst result', text: (r) => netText(r.worstNet) },
  { name: 'Best result', text: (r) => netText(r.bestNet) },
  { name: 'Worst drawdown', text: (r) => figure(r.worstDrawdown) },
  { name: 'Largest stake', text: (r) => figure(r.largestStake) },
  { name: 'Most losses in a row', text: (r) => count(r.longestLosingRun) },
  { name: 'Bets per bettor', text: (r) => decimal(r.meanBets, 1) },
  { name: 'Total staked', text: (r) => figure(r.totalStaked) },
];

export function figuresFor(systems: readonly SystemReport[]): Figure[] {
  return FIGURES.filter(({ applies }) => !applies || systems.some(applies));
}

/** What a reader must know before trusting a system's figures. */
export function cautionsOf(report: SystemReport): string[] {
  const { withheld, reachedCeiling } = report;
  const name = systemName(report);
  return [
    withheld &&
      `${name}: the mean result may mislead, and the interval is withheld, because ${WITHHELD_REASONS[withheld]}.`,
    reachedCeiling > 0 &&
      `${name}: ${counted(reachedCeiling, 'bettor')} reached the ceiling. ${CEILING_NOTE}`,
  ].filter((caution) => typeof caution === 'string');
}

function streakName({ hand, length, orMore }: AfterStreak): string {
  return `${OUTCOME_NAMES[hand]} × ${length}${orMore ? '+' : ''}`;
}

export const STREAK_HEAD = [
  'After',
  'Banker next',
  'Player next',
  'Tie next',
  'Banker’s share',
  '95% interval',
];

export function streakCells(streak: AfterStreak): string[] {
  const { next, bankerShare, interval } = streak;
  return [
    streakName(streak),
    ...[next.banker, next.player, next.tie].map(count),
    bankerShare === null ? '–' : percent(bankerShare),
    interval ? `${percent(interval.low)} to ${percent(interval.high)}` : '–',
  ];
}

/** How one bettor's stay went. Sums are in points. */
export function playInWords(
  play: System & Pick<PlayReport, 'net' | 'staked' | 'coups' | 'ending'>,
): string {
  const { net, staked, coups, ending } = play;
  const how = ending ? ENDINGS[ending] : 'finished';
  return (
    `${systemName(play)}: ${how} after ${counted(coups, 'coup')}, on ${netText(net)}, ` +
    `having staked ${figure(staked)}.${ending === 'ceiling' ? ` ${CEILING_NOTE}` : ''}`
  );
}

/** Edges this close are the same to the two decimals that are shown. */
const SAME_EDGE = 5e-5;
/** Stakes this close to each other are about the same. */
const SAME_STAKES = 1.02;

/** Why the cheapest of some systems is cheaper than the dearest, in words chosen from the figures. */
export function verdictOf(systems: readonly SystemReport[]): string {
  const reshapes = 'A system reshapes the outcomes, but it cannot change the edge on a bet.';
  const byLoss = [...systems].sort((a, b) => a.expectedLoss - b.expectedLoss);
  const [cheap, dear] = [byLoss[0], byLoss[byLoss.length - 1]];
  if (cheap.exactEdge <= 0)
    return `These payouts leave the house no edge on some bets. ${reshapes}`;
  const stakesLess = dear.meanStaked > SAME_STAKES * cheap.meanStaked;
  const smallerEdge = dear.exactEdge > cheap.exactEdge + SAME_EDGE;
  if (!stakesLess && !smallerEdge) return reshapes;
  const both = stakesLess
    ? 'because it stakes less, on a smaller edge'
    : 'because its bet has a smaller edge';
  const why = smallerEdge ? both : 'only because it stakes less';
  return `“${systemName(cheap)}” can expect to lose less than “${systemName(dear)}” ${why}. ${reshapes}`;
}

/** Honest intervals miss one time in twenty, so more misses than this in twenty are unusual. */
const ORDINARY_MISSES = 3;

export function streaksVerdict({ streaks, exactBankerShare: exact }: StreaksReport): string {
  const intervals = streaks.flatMap(({ interval }) => interval ?? []);
  const misses = intervals.filter(({ low, high }) => exact < low || exact > high).length;
  const found =
    `With no regard to streaks, Banker wins ${percent(exact)} of decided coups, and ` +
    `${count(intervals.length - misses)} of the ${counted(intervals.length, 'interval')} hold that value.`;
  return misses <= ORDINARY_MISSES
    ? `${found} About one in twenty should miss by chance, so there is no sign of a trend to follow.`
    : `${found} That is more misses than usual. Either this seed is unusual, or the count is large enough to show the faint effect of cards leaving the shoe: try another seed, or fresh shoes.`;
}
