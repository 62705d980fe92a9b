import { setupSchema } from '../../../src/chemin/play/setup.ts';
import { matchSettings } from '../../../src/chemin/settings.ts';
import { decimalSetting, tabSetting } from '../../../src/settings/kinds.ts';
import {
  coupsSetting,
  machineSettings,
  paceSetting,
  pausedAtSetting,
} from '../../../src/settings/run.ts';
import { schemaOf, type ValuesOf } from '../../../src/settings/schema.ts';
import { type Setting, withDefault } from '../../../src/settings/setting.ts';
import { i18n } from '../../../src/text/i18n.ts';

const tab = tabSetting({
  play: i18n._('Play'),
  solve: i18n._('Solve'),
  simulate: i18n._('Simulate'),
});

export const cheminViewSchema = schemaOf(
  {
    tab: { ...tab, alias: 'mode' },
    ...matchSettings,
    coups: withDefault(coupsSetting, 1e8),
    pace: { ...paceSetting, incidental: true },
    at: pausedAtSetting,
    ...setupSchema.settings,
    ...machineSettings,
  },
  setupSchema.checks,
);

export type CheminViewValues = ValuesOf<typeof cheminViewSchema>;

export const amountSetting: Setting<number> = decimalSetting({
  name: 'points',
  label: i18n._('Points'),
  help: '',
  min: 1,
  max: 1e7,
  initial: 1,
});
