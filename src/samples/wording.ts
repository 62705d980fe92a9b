import type { Outcome } from '../rules/coup.ts';
import { findBet } from '../settings/bets.ts';
import { i18n } from '../text/i18n.ts';
import { decimal, figure, percent, signed } from '../text/numbers.ts';
import type { EventId } from './events.ts';
import { outcomeOfShare, type SampledShoe } from './settings.ts';
import type { Statistic } from './statistic.ts';
import type { Step } from './tree.ts';

const SHARE_NAMES: Record<Outcome, string> = {
  banker: i18n._('Banker’s share'),
  player: i18n._('Player’s share'),
  tie: i18n._('Share of ties'),
};

export function statisticName(values: SampledShoe & { of: string }): string {
  const outcome = outcomeOfShare(values.of);
  if (outcome) return SHARE_NAMES[outcome];
  const bet = findBet(values, values.of);
  return bet ? i18n._('Mean gain on {bet}', { bet: bet.name }) : i18n._('Longest streak');
}

/** One sample's value, with the decimals that its steps need. */
export function valueText({ kind }: Statistic, size: number, value: number): string {
  const digits = Math.ceil(Math.log10(size));
  if (kind === 'share') return percent(value, 100 % size === 0 ? 0 : Math.max(1, digits - 2));
  return kind === 'gain' ? signed(value, Math.min(6, digits + 2)) : figure(value);
}

/** A mean or a standard deviation of samples. Larger samples vary less, and get more decimals. */
export function momentText({ kind }: Statistic, size: number, value: number): string {
  const decimals = 1 + Math.max(1, Math.floor(Math.log10(size) / 2));
  if (kind === 'share') return percent(value, decimals);
  return decimal(value, kind === 'gain' ? decimals + 2 : 2);
}

/** A value with only the decimals that it needs, and four figures at most. */
export function axisText({ kind }: Statistic, value: number): string {
  const rounded = Number(value.toPrecision(4));
  if (kind !== 'share') return figure(rounded);
  const [, decimals = ''] = String(Number((100 * rounded).toFixed(4))).split('.');
  return percent(rounded, decimals.length);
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

export function stepName(step: Step): string {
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
