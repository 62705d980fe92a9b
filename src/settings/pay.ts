import { type PayRules, USUAL_PAY } from '../rules/bets.ts';
import { decimalSetting } from './kinds.ts';
import type { Settings } from './schema.ts';

export const paySettings: Settings<PayRules> = {
  commission: decimalSetting({
    name: 'commission',
    label: 'Banker commission (%)',
    help: 'Percent taken from Banker wins.',
    placeholder: 'P',
    min: 0,
    max: 100,
    initial: USUAL_PAY.commission,
  }),
  tiePays: decimalSetting({
    name: 'tie-pays',
    label: 'Tie pays (to 1)',
    help: 'What a winning Tie bet pays for each unit staked.',
    min: 1,
    max: 1000,
    initial: USUAL_PAY.tiePays,
  }),
};
