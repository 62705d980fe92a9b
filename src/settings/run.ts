import { choiceSetting, countSetting } from './kinds.ts';
import type { Setting } from './setting.ts';

export const MAX_COUPS = 1e12;

export const coupsSetting: Setting<number> = countSetting({
  name: 'coups',
  label: 'Coups to deal',
  help: 'How many coups to deal, such as 5000, 1e6 or 2.5B.',
  min: 1,
  max: MAX_COUPS,
  initial: 1e6,
});

export const MAX_WORKERS = 64;

export const workersSetting: Setting<number> = countSetting({
  name: 'workers',
  label: 'Workers',
  help: 'Threads that deal at once. The result does not depend on it.',
  min: 1,
  max: MAX_WORKERS,
  initial: 1,
});

export type EngineName = 'wasm' | 'reference';

export const engineSetting: Setting<EngineName> = choiceSetting({
  name: 'engine',
  label: 'Engine',
  help: 'The fast kernel, or the readable engine that checks it. Both deal the same cards.',
  placeholder: 'NAME',
  labels: { wasm: 'WebAssembly kernel', reference: 'Reference engine' },
  initial: 'wasm',
});

export type Pace = 'step' | 'watch' | 'max';

export const paceSetting: Setting<Pace> = choiceSetting({
  name: 'pace',
  label: 'Pace',
  help: 'One coup at a time, ten times as many each second, or full speed.',
  placeholder: 'PACE',
  labels: { step: 'Step', watch: 'Watch', max: 'Max' },
  initial: 'watch',
});

export const shoeNumberSetting: Setting<number> = countSetting({
  name: 'shoe',
  label: 'Shoe number',
  help: 'Which shoe of the seed, counted from 1.',
  placeholder: 'K',
  min: 1,
  max: 1e15,
  initial: 1,
});
