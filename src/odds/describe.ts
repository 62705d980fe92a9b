// Finds the conditions behind one of a bet's results, so that no bet needs its results named.

import type { Bet } from '../rules/bets.ts';
import {
  type Conditions,
  type Ending,
  FEATURES,
  featuresOn,
  meets,
  payOf,
} from '../rules/custom-bet.ts';
import { type Final, FINALS, PAIRINGS } from '../rules/finals.ts';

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
  'player-pair',
  'banker-pair',
] as const;

/** Conditions, none of them needless, that hold just when the bet has this pay, if there are any. */
export function conditionsFor(bet: Bet, pay: number): Conditions | undefined {
  const endings: readonly Ending[] = bet.on === 'finals' ? POSSIBLE : PAIRINGS;
  const group = endings.filter((ending) => payOf(bet.lines, ending) === pay);
  const others = endings.filter((ending) => !group.includes(ending));
  const suffice = (when: Conditions): boolean => !others.some((ending) => meets(ending, when));
  let when: Conditions = {};
  for (const id of featuresOn(bet.on)) {
    const feature = FEATURES[id];
    when[id] = feature.values.filter((value) => group.some((each) => feature.of(each) === value));
  }
  if (group.length === 0 || !suffice(when)) return undefined;
  for (const id of DROPPING_ORDER) {
    const without = { ...when, [id]: undefined };
    if (suffice(without)) when = without;
  }
  return when;
}
