// What can be changed about the game itself: cards removed, the drawing table and one more bet.
// Each is left out of a link while nothing is changed, and will always mean "no change" there.

import { type Bet, betsFor, type PayRules, USUAL_PAY } from '../rules/bets.ts';
import type { CardPattern } from '../rules/cards.ts';
import { type BetLine, customBet } from '../rules/custom-bet.ts';
import type { DrawingTable } from '../rules/drawing.ts';
import type { Game } from '../rules/game.ts';
import { counted, figure } from '../text/numbers.ts';
import { quote } from '../text/quote.ts';
import { betNameSetting, customBetSetting } from './custom-bet.ts';
import { drawingSetting, isStandard } from './drawing.ts';
import { compositionOf, removalFits, removalLeavesACoup, removeSetting } from './removal.ts';
import { type Check, entriesOf, type Settings } from './schema.ts';
import { gameOf, shoeChecks, shoeInWords, type ShoeValues } from './shoe.ts';

export interface Variant {
  remove: readonly CardPattern[];
  drawing: DrawingTable;
  customBet: readonly BetLine[];
  betName: string;
}

export const variantSettings: Settings<Variant> = {
  remove: removeSetting,
  drawing: drawingSetting,
  customBet: customBetSetting,
  betName: betNameSetting,
};

export const NO_VARIANT: Variant = {
  remove: removeSetting.initial(),
  drawing: drawingSetting.initial(),
  customBet: customBetSetting.initial(),
  betName: betNameSetting.initial(),
};

/** For a changed shoe that is dealt, and not only counted. */
export const variantChecks: readonly Check<ShoeValues & Variant>[] = [
  removalFits,
  ...shoeChecks,
  removalLeavesACoup,
];

export function variantGame(values: Omit<ShoeValues, 'seed'> & Variant): Game {
  return { ...gameOf(values), composition: compositionOf(values), drawing: values.drawing };
}

/** The sixteen bets, and then the custom one if there is one. */
export function variantBets(values: PayRules & Variant): Bet[] {
  const own = values.customBet.length > 0 ? [customBet(values.betName, values.customBet)] : [];
  return [...betsFor(values), ...own];
}

/** The text of each setting that has been changed, by its key. */
export function variantTexts(values: Variant): Partial<Record<keyof Variant, string>> {
  const changed = entriesOf({ settings: variantSettings }).flatMap(([key, setting]) => {
    const text = setting.format(values[key]);
    return text === setting.format(NO_VARIANT[key]) ? [] : [[key, text] as const];
  });
  return Object.fromEntries(changed);
}

/** A phrase for each change, such as "3 cards removed (5,5,K)". */
export function changesInWords(values: PayRules & Variant): string[] {
  const { remove, drawing, customBet, betName, commission, tiePays } = values;
  return [
    remove.length > 0 &&
      `${counted(remove.length, 'card')} removed (${removeSetting.format(remove)})`,
    !isStandard(drawing) && `changed drawing rules (${drawingSetting.format(drawing)})`,
    customBet.length > 0 && `your own bet ${quote(betName)}`,
    commission !== USUAL_PAY.commission && `${figure(commission)}% commission`,
    tiePays !== USUAL_PAY.tiePays && `Tie pays ${figure(tiePays)} to 1`,
  ].filter((phrase) => phrase !== false);
}

/** The shoe and all that is changed, such as "8 decks, dealt to the cut card, 1 card removed (K)". */
export function variantInWords(
  values: Pick<ShoeValues, 'decks' | 'deal'> & PayRules & Variant,
): string {
  return [shoeInWords(values), ...changesInWords(values)].join(', ');
}
