import { type Action, suggestedPoints } from './actions.ts';
import { act } from './croupier.ts';
import type { Setup } from './setup.ts';
import { isComputer, newTable, type CheminTable } from './table.ts';

/**
 * A game for one person whose first cards are already out: the next seat has taken the usual bank,
 * and the person has called Banco. It is the seed's own first coup.
 */
export function dealtTable(setup: Setup): CheminTable {
  let table = newTable(setup);
  const take = (action: Action): void => {
    table = act(table, action).table;
  };
  take({ kind: 'decline' });
  take({ kind: 'bank', points: suggestedPoints(table) });
  while (isComputer(table, table.turn)) take({ kind: 'pass' });
  take({ kind: 'banco' });
  return table;
}
