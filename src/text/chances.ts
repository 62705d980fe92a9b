// Small chances for people to read. Rounding must never make "rare" look like "impossible".

import { i18n } from './i18n.ts';
import { count, percent } from './numbers.ts';

const LEAST_SHOWN = 0.0001;

/** A computed p-value or tail: "4.17%", "below 0.01%". A 0 is taken as too small to compute. */
export function pValueText(chance: number): string {
  if (Number.isNaN(chance)) return '–';
  if (chance < LEAST_SHOWN) return i18n._('below {share}', { share: percent(LEAST_SHOWN) });
  const nearlySure = chance > 1 - LEAST_SHOWN && chance < 1;
  return nearlySure
    ? i18n._('above {share}', { share: percent(1 - LEAST_SHOWN) })
    : percent(chance);
}

/** The share of some simulated trials that fell in a tail: "4.17%", "none of 10,000". */
export function tailShareText(inTail: number, trials: number): string {
  if (inTail === 0 && trials > 0) return i18n._('none of {trials}', { trials: count(trials) });
  return pValueText(inTail / trials);
}
