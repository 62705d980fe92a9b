// The catalogue's bets, at a table's payouts.

import { i18n, inEnglish } from '../text/i18n.ts';
import { figure } from '../text/numbers.ts';
import { paragraph } from '../text/punctuation.ts';
import { parseLines } from './bet-language.ts';
import { type Entry, EXTRA, STANDARD } from './catalogue.ts';
import { type Bet, type BetLine, betOf } from './custom-bet.ts';
import { finalOfCode, FINALS, pairingOfCode, PAIRINGS } from './finals.ts';

export type { Bet };

export const MAIN_BETS = ['player', 'banker', 'tie'] as const;

/** The bets that every table has, the main ones first. */
export type BetId = keyof typeof STANDARD;
export const BET_IDS = Object.keys(STANDARD) as readonly BetId[];

export type CatalogueId = BetId | keyof typeof EXTRA;
export const CATALOGUE: Record<CatalogueId, Entry> = { ...STANDARD, ...EXTRA };
export const CATALOGUE_IDS = Object.keys(CATALOGUE) as readonly CatalogueId[];
export const EXTRA_IDS = CATALOGUE_IDS.slice(BET_IDS.length);

export function inCatalogue(id: string): id is CatalogueId {
  return Object.hasOwn(CATALOGUE, id);
}

export interface PayRules {
  /** Percent taken from Banker wins. */
  commission: number;
  /** What Tie pays for each unit staked. */
  tiePays: number;
}

export const USUAL_PAY: PayRules = { commission: 5, tiePays: 8 };

/** Changed payouts: for a bet, one for each of its winning lines. */
export type Pays = Partial<Record<CatalogueId, readonly number[]>>;

const parsed = new Map<CatalogueId, BetLine[]>();

function usualLines(id: CatalogueId): BetLine[] {
  const lines = parsed.get(id) ?? parseLines(CATALOGUE[id].lines, Number);
  if ('fault' in lines) throw new Error(`The bet ${id} is miswritten: ${JSON.stringify(lines)}`);
  parsed.set(id, lines);
  return lines;
}

export function payoutsOf(lines: readonly BetLine[]): number[] {
  return lines.map(({ pay }) => pay).filter((pay) => pay > 0);
}

export function usualPayouts(id: CatalogueId): number[] {
  return payoutsOf(usualLines(id));
}

/** Banker and Tie have settings of their own. */
function payoutsAt(id: CatalogueId, { commission, tiePays }: PayRules): number[] {
  if (id === 'banker') return [Math.round(10_000 - 100 * commission) / 10_000];
  return id === 'tie' ? [tiePays] : usualPayouts(id);
}

export function catalogueBet(id: CatalogueId, rules: PayRules & { pays?: Pays }): Bet {
  const { name, wins, pays } = CATALOGUE[id];
  const changed = rules.pays?.[id];
  const payouts = changed ?? payoutsAt(id, rules);
  let next = 0;
  const lines = usualLines(id).map(({ when, pay }) => ({
    when,
    pay: pay > 0 ? payouts[next++] : pay,
  }));
  const paysInWords = (): string => {
    if (id === 'banker' && !changed) {
      const commission = figure(rules.commission);
      return i18n._('Pays 1 to 1 less {commission}% commission.', { commission });
    }
    const figures = payouts.map(figure);
    return pays?.(figures) ?? i18n._('Pays {payout} to 1.', { payout: figures.join(' / ') });
  };
  return betOf(id, name(), lines, () => paragraph(wins(), paysInWords()));
}

/** The standard bets, in the order of `BET_IDS`. */
export function betsFor(rules: PayRules & { pays?: Pays }): Bet[] {
  return BET_IDS.map((id) => catalogueBet(id, rules));
}

/** For JSON and CSV. A user's own name stays as it is. */
export function englishName({ id, name }: { id: string; name: string }): string {
  return inCatalogue(id) ? inEnglish(CATALOGUE[id].name) : name;
}

/** What a bet pays on the coup with this code. */
export function payOn(bet: Bet, code: number): number {
  return bet.on === 'finals'
    ? bet.pay(FINALS[finalOfCode(code)])
    : bet.pay(PAIRINGS[pairingOfCode(code)]);
}
