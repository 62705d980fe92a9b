// Finds the conditions behind one of a bet's results, so that no bet needs its results named.

import type { Bet } from '../rules/bets.ts';
import { type Conditions, FEATURE_IDS, FEATURES, meets } from '../rules/custom-bet.ts';
import { type Final, FINALS } from '../rules/finals.ts';

/** Whatever the drawing table, nobody draws against a natural. */
const POSSIBLE: readonly Final[] = FINALS.filter(
  ({ player, banker }) => !(player.natural || banker.natural) || player.cards + banker.cards === 4,
);

/** Of two features that say the same, the one that is tried later stays. */
const DROPPING_ORDER = [
  'natural',
  'high-total',
  'player-cards',
  'banker-cards',
  'cards',
  'player-total',
  'banker-total',
  'margin',
  'winner',
] as const;

/** Conditions, none of them needless, that hold just when the bet has this pay, if there are any. */
export function conditionsFor(bet: Bet, pay: number): Conditions | undefined {
  if (bet.on !== 'finals') return undefined;
  const group = POSSIBLE.filter((final) => bet.pay(final) === pay);
  const others = POSSIBLE.filter((final) => bet.pay(final) !== pay);
  const suffice = (when: Conditions): boolean => !others.some((final) => meets(final, when));
  let when: Conditions = {};
  for (const id of FEATURE_IDS) {
    const { values, of } = FEATURES[id];
    when[id] = values.filter((value) => group.some((final) => of(final) === value));
  }
  if (group.length === 0 || !suffice(when)) return undefined;
  for (const id of DROPPING_ORDER) {
    const without = { ...when, [id]: undefined };
    if (suffice(without)) when = without;
  }
  return when;
}
