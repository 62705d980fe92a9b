import { BET_IDS } from '../../src/rules/bets.ts';
import { OUTCOMES } from '../../src/rules/coup.ts';
import { CUSTOM_BET_ID } from '../../src/rules/custom-bet.ts';
import {
  coupsSetting,
  engineSetting,
  paceSetting,
  workersSetting,
} from '../../src/settings/run.ts';
import { schemaOf, type ValuesOf } from '../../src/settings/schema.ts';
import { optional, Refusal, type Setting, withDefault } from '../../src/settings/setting.ts';
import { variantChecks, variantSettings } from '../../src/settings/variant.ts';
import { gameSettings } from '../../src/simulation/schemas.ts';
import { quote } from '../../src/text/quote.ts';
import { scaleSetting } from '../shared/charts/funnel-scale.ts';

const bets: Setting<readonly string[]> = {
  name: 'bets',
  label: 'Bets on the chart',
  help: 'The bets whose edges are charted.',
  accepts: 'a list of bets, such as banker,tie,dragon-7',
  placeholder: 'BETS',
  quiet: true,
  initial: () => OUTCOMES,
  parse: (text) => {
    const ids = text
      .toLowerCase()
      .split(/[\s,]+/)
      .filter(Boolean);
    const stranger = ids.find((id) => ![...BET_IDS, CUSTOM_BET_ID].includes(id));
    return stranger ? new Refusal(`${quote(stranger)} is not a bet`) : [...new Set(ids)];
  },
  format: (ids) => ids.join(','),
};

export const dashboardSchema = schemaOf(
  {
    ...gameSettings,
    ...variantSettings,
    coups: withDefault(coupsSetting, 1e9),
    pace: paceSetting,
    bets,
    scale: scaleSetting,
    workers: { ...optional(workersSetting, 'auto'), quiet: true },
    engine: { ...engineSetting, quiet: true },
  },
  variantChecks,
);

export type DashboardValues = ValuesOf<typeof dashboardSchema>;
