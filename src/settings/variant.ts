// What can be changed about the game itself: cards removed, the drawing table and the bets.
// Each is left out of a link while nothing is changed, and will always mean "no change" there.

import type { PayRules } from '../rules/bets.ts';
import type { CardPattern } from '../rules/cards.ts';
import type { DrawingTable } from '../rules/drawing.ts';
import type { Game } from '../rules/game.ts';
import { i18n } from '../text/i18n.ts';
import { clauses } from '../text/punctuation.ts';
import {
  addedIds,
  type BetChanges,
  betChangeSettings,
  betChangesInWords,
  betChecks,
  NO_BET_CHANGES,
} from './bets.ts';
import { drawingSetting, isStandard } from './drawing.ts';
import { compositionOf, removalFits, removalLeavesACoup, removeSetting } from './removal.ts';
import { type Check, entriesOf, type Settings } from './schema.ts';
import { gameOf, shoeChecks, shoeInWords, type ShoeValues } from './shoe.ts';

export { betsOf as variantBets } from './bets.ts';

export interface Variant extends BetChanges {
  remove: readonly CardPattern[];
  drawing: DrawingTable;
}

export const variantSettings: Settings<Variant> = {
  remove: removeSetting,
  drawing: drawingSetting,
  ...betChangeSettings,
};

export const NO_VARIANT: Variant = {
  remove: removeSetting.initial(),
  drawing: drawingSetting.initial(),
  ...NO_BET_CHANGES,
};

/** For a changed shoe that is dealt, and not only counted. */
export const variantChecks: readonly Check<ShoeValues & PayRules & Variant>[] = [
  removalFits,
  ...shoeChecks,
  removalLeavesACoup,
  ...betChecks,
];

export function variantGame(
  values: Omit<ShoeValues, 'seed'> & Pick<Variant, 'remove' | 'drawing'>,
): Game {
  return { ...gameOf(values), composition: compositionOf(values), drawing: values.drawing };
}

/** The text of each setting that has been changed, by its key. */
export function variantTexts(values: Variant): Partial<Record<keyof Variant, string>> {
  const meant: Variant = { ...values, bets: addedIds(values) };
  const changed = entriesOf({ settings: variantSettings }).flatMap(([key, setting]) => {
    const text = setting.format(meant[key]);
    return text === setting.format(NO_VARIANT[key]) ? [] : [[key, text] as const];
  });
  return Object.fromEntries(changed);
}

/** A phrase for each change, such as "3 cards removed (5,5,K)". */
export function changesInWords(values: PayRules & Variant): string[] {
  const { remove, drawing } = values;
  return [
    remove.length > 0 &&
      i18n._('{n, plural, one {# card} other {# cards}} removed ({cards})', {
        n: remove.length,
        cards: removeSetting.format(remove),
      }),
    !isStandard(drawing) &&
      i18n._('changed drawing rules ({rows})', { rows: drawingSetting.format(drawing) }),
    ...betChangesInWords(values),
  ].filter((phrase) => phrase !== false);
}

/** All that the next coup's odds depend on, such as "8 decks, 4% commission". */
export function oddsGameInWords(values: Pick<ShoeValues, 'decks'> & PayRules & Variant): string {
  const { decks } = values;
  const shoe =
    decks === 'infinite'
      ? i18n._('an infinite shoe')
      : i18n._('{n, plural, one {# deck} other {# decks}}', { n: decks });
  return clauses([shoe, ...changesInWords(values)]);
}

/** The shoe and all that is changed, such as "8 decks, dealt to the cut card, 1 card removed (K)". */
export function variantInWords(
  values: Pick<ShoeValues, 'decks' | 'deal'> & PayRules & Variant,
): string {
  return clauses([shoeInWords(values), ...changesInWords(values)]);
}
