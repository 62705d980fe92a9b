import { OUTCOME_NAMES } from '../rules/coup.ts';
import { pValueText, tailShareText } from '../text/chances.ts';
import { i18n } from '../text/i18n.ts';
import { count, decimal, figure, percent, signed } from '../text/numbers.ts';
import type { Sampling } from './blocks.ts';
import type { EventId } from './events.ts';
import type { Tails } from './shape.ts';
import { kindOf, type Statistic } from './statistic.ts';
import type { Turn } from './tree.ts';

/** One sample's value, with the decimals that its steps need. */
export function valueText(statistic: Statistic, size: number, value: number): string {
  const { scale } = kindOf(statistic);
  const digits = Math.ceil(Math.log10(size));
  if (scale === 'share') return percent(value, 100 % size === 0 ? 0 : Math.max(1, digits - 2));
  return scale === 'gain' ? signed(value, Math.min(6, digits + 2)) : figure(value);
}

/** A mean or a standard deviation of samples. Larger samples vary less, and get more decimals. */
export function momentText(statistic: Statistic, size: number, value: number): string {
  const { scale } = kindOf(statistic);
  const decimals = 1 + Math.max(1, Math.floor(Math.log10(size) / 2));
  if (scale === 'share') return percent(value, decimals);
  return decimal(value, scale === 'gain' ? decimals + 2 : 2);
}

/** A value with only the decimals that it needs, and four figures at most. */
export function axisText(statistic: Statistic, value: number): string {
  const { scale } = kindOf(statistic);
  const rounded = Number(value.toPrecision(4));
  if (scale !== 'share') return figure(rounded);
  const [, decimals = ''] = String(Number((100 * rounded).toFixed(4))).split('.');
  return percent(rounded, decimals.length);
}

/** A count that was worked out from a share may miss a whole number by this much. */
const ROUNDING = 1e-6;

function countsInWords(size: number, { atLeast = Infinity, atMost = -Infinity }: Tails): string {
  const low = Math.floor(atMost * size + ROUNDING);
  const high = Math.max(0, Math.ceil(atLeast * size - ROUNDING));
  const words = { low: count(low), high: count(high), size: count(size) };
  if (low < 0) return i18n._('{high} or more of {size}', words);
  if (high > size) return i18n._('{low} or fewer of {size}', words);
  return i18n._('{low} or fewer, or {high} or more, of {size}', words);
}

/** A tail of a share is said as a count: "16 or fewer of 30". */
export function tailsInWords({ statistic, size }: Sampling, tails: Tails): string {
  if (kindOf(statistic).scale === 'share') return countsInWords(size, tails);
  const [low, high] = [tails.atMost, tails.atLeast].map((end) =>
    end === undefined ? '' : axisText(statistic, end),
  );
  if (low && high) return i18n._('At most {low}, or at least {high}', { low, high });
  return low ? i18n._('At most {low}', { low }) : i18n._('At least {high}', { high });
}

/** The share of so many samples that fell in a tail. */
export function observedTailText(share: number, samples: number): string {
  return samples > 0 ? tailShareText(Math.round(share * samples), samples) : pValueText(NaN);
}

/** For a key of a `Fit`. */
export function categoryName(category: string): string {
  const names: Partial<Record<string, string>> = OUTCOME_NAMES;
  return names[category] ?? category;
}

const LEAST_SHOWN = 1e-6;

/** A chance, with two figures at least where it is small, and never rounded to impossible. */
export function chanceText(chance: number): string {
  if (Number.isNaN(chance)) return '–';
  if (chance > 0 && chance < LEAST_SHOWN) return `< ${percent(LEAST_SHOWN, 4)}`;
  return percent(chance, chance > 0 && chance < 0.001 ? 4 : 2);
}

/** Each event, and its opposite. */
export const EVENT_NAMES: Record<EventId, readonly [string, string]> = {
  banker: [i18n._('Banker wins'), i18n._('Banker does not win')],
  player: [i18n._('Player wins'), i18n._('Player does not win')],
  tie: [i18n._('Tie'), i18n._('No tie')],
  natural: [i18n._('A natural'), i18n._('No natural')],
  'player-natural': [i18n._('Player has a natural'), i18n._('Player has no natural')],
  'banker-natural': [i18n._('Banker has a natural'), i18n._('Banker has no natural')],
  'player-stands': [i18n._('Player stands'), i18n._('Player draws, or a natural')],
  'player-draws': [i18n._('Player draws'), i18n._('Player does not draw')],
  'banker-draws': [i18n._('Banker draws'), i18n._('Banker does not draw')],
  'player-pair': [i18n._('Player has a pair'), i18n._('Player has no pair')],
  'banker-pair': [i18n._('Banker has a pair'), i18n._('Banker has no pair')],
  'player-ahead': [i18n._('Player starts ahead'), i18n._('Player does not start ahead')],
  'banker-ahead': [i18n._('Banker starts ahead'), i18n._('Banker does not start ahead')],
  'player-even': [i18n._('Player’s first total is even'), i18n._('Player’s first total is odd')],
  'four-cards': [i18n._('Four cards'), i18n._('More than four cards')],
  'six-cards': [i18n._('Six cards'), i18n._('Fewer than six cards')],
};

export function stepName(step: Turn): string {
  switch (step.kind) {
    case 'coup':
      return i18n._('All coups');
    case 'natural-of':
      return step.hand === 'both'
        ? i18n._('Both hands')
        : step.hand === 'player'
          ? i18n._('Only Player')
          : i18n._('Only Banker');
    case 'player-total':
      return i18n._('Player has {total}', { total: step.value });
    case 'banker-total':
      if (step.draws === undefined) return i18n._('Banker has {total}', { total: step.value });
      return step.draws
        ? i18n._('Banker draws on {total}', { total: step.value })
        : i18n._('Banker stands on {total}', { total: step.value });
    case 'third-card':
      return step.draws
        ? i18n._('Third card {value}: Banker draws', { value: step.value })
        : i18n._('Third card {value}: Banker stands', { value: step.value });
    default:
      return EVENT_NAMES[step.kind][0];
  }
}
