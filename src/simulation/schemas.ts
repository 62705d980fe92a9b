// The settings that the commands and the library share.

import { countSetting } from '../settings/kinds.ts';
import { paySettings } from '../settings/pay.ts';
import { removalFits, removeSetting } from '../settings/removal.ts';
import { coupsSetting, shoeNumberSetting } from '../settings/run.ts';
import { schemaOf } from '../settings/schema.ts';
import { shoeChecks, shoeSettings } from '../settings/shoe.ts';

export const gameSettings = { ...shoeSettings, ...paySettings };

export const simulateSchema = schemaOf({ coups: coupsSetting, ...gameSettings }, shoeChecks);

const count = countSetting({
  name: 'count',
  label: 'Shoes',
  help: 'How many shoes to deal.',
  min: 1,
  max: 1e6,
  initial: 1,
});

export const dealSchema = schemaOf({ shoe: shoeNumberSetting, count, ...gameSettings }, shoeChecks);

export const oddsSchema = schemaOf({ remove: removeSetting, ...gameSettings }, [
  removalFits,
  ...shoeChecks,
]);
