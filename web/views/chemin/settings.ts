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
import { retired } from '../../kit/retired.ts';

const tab = tabSetting({
  play: i18n._('Play'),
  solve: i18n._('Solve'),
  simulate: i18n._('Simulate'),
});

export const cheminViewSchema = schemaOf(
  {
    // A whole link always names its tab, or its other settings would choose one.
    tab: { ...tab, name: 'mode', quiet: false },
    ...matchSettings,
    coups: withDefault(coupsSetting, 1e8),
    pace: { ...paceSetting, incidental: true },
    at: pausedAtSetting,
    ...setupSchema.settings,
    ...machineSettings,
    scale: retired('scale'),
  },
  setupSchema.checks,
);

export type CheminViewValues = ValuesOf<typeof cheminViewSchema>;

/** A link that names no tab opens the one that its settings belong to. */
export function tabFor(named: ReadonlySet<string>): CheminViewValues['tab'] | undefined {
  const names = (...some: string[]): boolean => some.some((name) => named.has(name));
  if (named.has('mode')) return undefined;
  if (names('coups', 'player', 'banker')) return 'simulate';
  return names('decks', 'banker-sees', 'rules') ? 'solve' : undefined;
}

export const amountSetting: Setting<number> = decimalSetting({
  name: 'points',
  label: i18n._('Points'),
  help: '',
  min: 1,
  max: 1e7,
  initial: 1,
});
