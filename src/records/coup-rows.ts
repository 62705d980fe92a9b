import { totalOf } from '../rules/coup.ts';
import { COUP_COLUMNS } from '../text/coup-rows.ts';
import type { Cell } from '../text/csv.ts';
import { parseHand } from './hands.ts';
import { OUTCOME_OF } from './letters.ts';
import { handsIn, type Named } from './recording.ts';
import { remembering } from './words.ts';

/** The header, and then the rows of one shoe at a time. Shoes are numbered afresh from 1. */
export function* coupRowsOf(records: readonly Named[]): Generator<Cell[][]> {
  const total = remembering((names) => (names ? totalOf(parseHand(names)?.cards ?? []) : null));
  yield [[...COUP_COLUMNS, 'source', 'label']];
  let number = 0;
  for (const { name, recording } of records) {
    for (const shoe of recording.shoes) {
      number++;
      yield handsIn(shoe).map(([player, banker], index) => [
        ...[number, index + 1, player, banker, total(player), total(banker)],
        ...[OUTCOME_OF[shoe.results[index]], name, shoe.label],
      ]);
    }
  }
}
