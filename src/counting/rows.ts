import type { Cell } from '../text/csv.ts';
import type { TriggerResult } from './tag-results.ts';

/** A heading, and a row for each trigger. */
export function triggerRows(
  triggers: readonly (Omit<TriggerResult, 'trigger' | 'gainPerBetInterval'> & {
    trigger: number | null;
  })[],
): Cell[][] {
  return [
    [
      'trigger',
      'frequency',
      'gain_per_bet',
      'gain_per_100',
      'interval_low',
      'interval_high',
      'sd_per_100',
    ],
    ...triggers.map(({ trigger, frequency, gainPerBet, gainPer100, interval, sdPer100 }) => [
      trigger,
      frequency,
      gainPerBet,
      gainPer100,
      interval?.low ?? null,
      interval?.high ?? null,
      sdPer100,
    ]),
  ];
}
