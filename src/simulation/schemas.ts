// The settings that the commands and the library share.

import { betChecks } from '../settings/bets.ts';
import { countSetting } from '../settings/kinds.ts';
import { linkTo } from '../settings/link.ts';
import { paySettings } from '../settings/pay.ts';
import { removalFits } from '../settings/removal.ts';
import { coupsSetting, shoeNumberSetting } from '../settings/run.ts';
import { schemaOf, type ValuesOf } from '../settings/schema.ts';
import { shoeChecks, shoeSettings } from '../settings/shoe.ts';
import { variantChecks, variantSettings } from '../settings/variant.ts';

export const gameSettings = { ...shoeSettings, ...paySettings };

/** What Odds and Simulate hand to each other in a link. */
export const shareableSchema = schemaOf({
  seed: shoeSettings.seed,
  decks: shoeSettings.decks,
  ...paySettings,
  ...variantSettings,
});

/** A link that opens a view on this game. */
export function gameLink(path: string, values: ValuesOf<typeof shareableSchema>): string {
  return linkTo(path, shareableSchema, values);
}

export const simulateSchema = schemaOf(
  { coups: coupsSetting, ...gameSettings, ...variantSettings },
  variantChecks,
);

const count = countSetting({
  name: 'count',
  label: 'Shoes',
  help: 'How many shoes to deal.',
  min: 1,
  max: 1e6,
  initial: 1,
});

export const dealSchema = schemaOf(
  { shoe: shoeNumberSetting, count, ...gameSettings, ...variantSettings },
  variantChecks,
);

/** The next coup needs only six cards, wherever the cut card is. */
export const oddsSchema = schemaOf({ ...gameSettings, ...variantSettings }, [
  removalFits,
  ...shoeChecks,
  ...betChecks,
]);
