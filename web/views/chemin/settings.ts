import { setupSchema } from '../../../src/chemin/play/setup.ts';
import { matchSettings } from '../../../src/chemin/settings.ts';
import { choiceSetting } from '../../../src/settings/kinds.ts';
import {
  coupsSetting,
  engineSetting,
  paceSetting,
  workersSetting,
} from '../../../src/settings/run.ts';
import { schemaOf, type ValuesOf } from '../../../src/settings/schema.ts';
import { optional, withDefault } from '../../../src/settings/setting.ts';
import { scaleSetting } from '../../shared/charts/funnel-scale.ts';
import type { LinkedSettings } from '../../shared/linked-settings.ts';

export const cheminSchema = schemaOf(
  {
    mode: choiceSetting({
      name: 'mode',
      label: 'What to do',
      help: 'Play the game, solve it, or simulate it.',
      placeholder: 'MODE',
      labels: { play: 'Play', solve: 'Solve', simulate: 'Simulate' },
      initial: 'play',
    }),
    ...matchSettings,
    coups: withDefault(coupsSetting, 1e8),
    pace: paceSetting,
    ...setupSchema.settings,
    scale: scaleSetting,
    workers: { ...optional(workersSetting, 'auto'), quiet: true },
    engine: { ...engineSetting, quiet: true },
  },
  setupSchema.checks,
);

export type CheminValues = ValuesOf<typeof cheminSchema>;
export type CheminSettings = LinkedSettings<CheminValues>;

/** A link that names no mode opens the one that its settings belong to. */
export function modeFor(named: ReadonlySet<string>): CheminValues['mode'] | undefined {
  const names = (...some: string[]): boolean => some.some((name) => named.has(name));
  if (named.has('mode')) return undefined;
  if (names('coups', 'player', 'banker')) return 'simulate';
  return names('decks', 'banker-sees', 'rules') ? 'solve' : undefined;
}
