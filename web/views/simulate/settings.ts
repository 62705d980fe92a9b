import { betSetting, missingBet } from '../../../src/settings/bets.ts';
import { choiceSetting, countSetting, tabSetting } from '../../../src/settings/kinds.ts';
import {
  coupsSetting,
  machineSettings,
  MAX_COUPS,
  paceSetting,
  pausedAtSetting,
  shoeNumberSetting,
} from '../../../src/settings/run.ts';
import { schemaOf, type ValuesOf } from '../../../src/settings/schema.ts';
import { optional, withDefault } from '../../../src/settings/setting.ts';
import { variantChecks, variantSettings } from '../../../src/settings/variant.ts';
import { gameSettings } from '../../../src/simulation/schemas.ts';
import { i18n } from '../../../src/text/i18n.ts';

const path = betSetting({
  name: 'path',
  label: i18n._('Bet'),
  help: i18n._('The bet whose path is shown.'),
  initial: 'banker',
});

const rewind = countSetting({
  name: 'rewind',
  label: i18n._('Rewind'),
  help: i18n._('Shows the run as it was at the last checkpoint up to so many coups.'),
  min: 1,
  max: MAX_COUPS,
  initial: 1,
});

const shade = choiceSetting({
  name: 'shade',
  label: i18n._('Shade the map by'),
  help: i18n._('What the colours of the totals map show.'),
  placeholder: 'WHAT',
  labels: { share: i18n._('How often'), distance: i18n._('Distance from exact') },
  initial: 'share',
});

const tab = tabSetting({
  rules: i18n._('How a coup is played'),
  bets: i18n._('Every bet'),
  totals: i18n._('Final totals'),
  shoes: i18n._('Look inside'),
  why: i18n._('Good questions'),
});

const shown = { quiet: true, incidental: true };

export const simulateViewSchema = schemaOf(
  {
    ...gameSettings,
    ...variantSettings,
    coups: withDefault(coupsSetting, 1e9),
    pace: { ...paceSetting, incidental: true },
    at: pausedAtSetting,
    rewind: { ...optional(rewind, 'none'), ...shown },
    tab,
    path: { ...optional(path, 'none'), ...shown },
    shade: { ...shade, ...shown },
    ...machineSettings,
  },
  [...variantChecks, (values) => missingBet(path, values.path ?? '', values)],
);

export type SimulateValues = ValuesOf<typeof simulateViewSchema>;

export const shoeFormSchema = schemaOf({ shoe: shoeNumberSetting });
