import { readSettings } from '../../src/settings/schema.ts';
import { gameOf } from '../../src/settings/shoe.ts';
import { kernelBytes } from '../../src/simulation/kernel-bytes.ts';
import { Kernel } from '../../src/simulation/kernel.ts';
import { simulateSchema } from '../../src/simulation/schemas.ts';

export const defaults = readSettings(simulateSchema, { seed: 'bench' }).values;
export const loadKernel = () => Kernel.load(kernelBytes());

/** The dashboard's work on one core, as a rival for `race`: eight decks, burn, cut, full tally. */
export function dashboardWork(engine, shoes = 200_000, changes = {}) {
  const dealer = engine.dealer(gameOf({ ...defaults, ...changes }), defaults.seed);
  return () => dealer.tally({ firstShoe: 1, shoes }).coups;
}
