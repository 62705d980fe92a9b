// Finds the conditions behind one of a bet's results, so that no bet needs its results named.

import type { Bet } from '../rules/bets.ts';
import {
  type Conditions,
  type Ending,
  FEATURES,
  featuresOn,
  lineFor,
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

/** Conditions, none of them needless, that all of a group meet and no others do, if there are any. */
function conditionsOf(bet: Bet, group: Ending[], others: Ending[]): Conditions | undefined {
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

/**
 * When the bet has this pay: one set of conditions if that will do, or else a set for each line
 * that pays so, any of which is enough. It is empty if neither describes the pay exactly.
 */
export function conditionsFor(bet: Bet, pay: number): Conditions[] {
  const endings: readonly Ending[] = bet.on === 'finals' ? POSSIBLE : PAIRINGS;
  const group = endings.filter((ending) => payOf(bet.lines, ending) === pay);
  const others = endings.filter((ending) => !group.includes(ending));
  const together = conditionsOf(bet, group, others);
  if (together) return [together];
  const lineOf = (ending: Ending): number => lineFor(bet.lines, ending);
  const lines = [...new Set(group.map(lineOf))].sort((a, b) => a - b);
  const byLine = lines.map((line) =>
    conditionsOf(
      bet,
      group.filter((ending) => lineOf(ending) === line),
      others,
    ),
  );
  return byLine.every((when) => when !== undefined) ? byLine : [];
}
