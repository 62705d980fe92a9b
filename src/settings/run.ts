import { i18n } from '../text/i18n.ts';
import { choiceSetting, countSetting } from './kinds.ts';
import type { Settings } from './schema.ts';
import { optional, type Setting } from './setting.ts';

export const MAX_COUPS = 1e12;

export const coupsSetting: Setting<number> = countSetting({
  name: 'coups',
  label: i18n._('Coups to deal'),
  help: i18n._('How many coups to deal, such as 5000, 1e6 or 2.5B.'),
  min: 1,
  max: MAX_COUPS,
  initial: 1e6,
});

/** Lets a view's link open on a run that was paused or stepped. */
export const pausedAtSetting: Setting<number | null> = {
  ...optional(
    countSetting({
      name: 'at',
      label: i18n._('Paused at'),
      help: i18n._('Deals so many coups at once, and waits there.'),
      min: 0,
      max: MAX_COUPS,
      initial: 0,
    }),
    'end',
  ),
  quiet: true,
};

export const MAX_WORKERS = 64;

export const workersSetting: Setting<number> = countSetting({
  name: 'workers',
  label: i18n._('Workers'),
  help: i18n._('Threads that deal at once. The result does not depend on it.'),
  min: 1,
  max: MAX_WORKERS,
  initial: 1,
});

export type EngineName = 'wasm' | 'reference';

export const engineSetting: Setting<EngineName> = choiceSetting({
  name: 'engine',
  label: i18n._('Engine'),
  help: i18n._('The fast kernel, or the readable engine that checks it. Both deal the same cards.'),
  placeholder: 'NAME',
  labels: { wasm: i18n._('WebAssembly kernel'), reference: i18n._('Reference engine') },
  initial: 'wasm',
});

/** For a view. They are left out of its link until they are changed. */
export const machineSettings: Settings<{ workers: number | null; engine: EngineName }> = {
  workers: { ...optional(workersSetting, 'auto'), quiet: true, incidental: true },
  engine: { ...engineSetting, quiet: true, incidental: true },
};

export type Pace = 'step' | 'watch' | 'max';

export const paceSetting: Setting<Pace> = choiceSetting({
  name: 'pace',
  label: i18n._('Pace'),
  help: i18n._('One coup at a time, slowly and then faster and faster, or at full speed.'),
  placeholder: 'PACE',
  labels: { step: i18n._('Step'), watch: i18n._('Watch'), max: i18n._('Max') },
  initial: 'watch',
});

export const shoeNumberSetting: Setting<number> = countSetting({
  name: 'shoe',
  label: i18n._('Shoe number'),
  help: i18n._('Which shoe of the seed, counted from 1.'),
  placeholder: 'K',
  min: 1,
  max: 1e15,
  initial: 1,
});
