import { englishName } from '../rules/bets.ts';
import type { Quantity } from '../simulation/theory.ts';
import type { Rows } from '../text/csv.ts';

/** A row for each bet's edge, or for each outcome's share. `game` is the game in English words. */
export function oddsRows(kind: 'edge' | 'share', listed: readonly Quantity[], game: string): Rows {
  return [
    ['id', 'name', kind, 'sd', 'game'],
    ...listed.map((each) => [each.id, englishName(each), each.exact.mean, each.exact.sd, game]),
  ];
}
