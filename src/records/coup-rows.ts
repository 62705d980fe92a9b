import { totalOf } from '../rules/coup.ts';
import { COUP_COLUMNS } from '../text/coup-rows.ts';
import type { Cell } from '../text/csv.ts';
import { remembering } from '../text/remembering.ts';
import { parseHand } from './hands.ts';
import { OUTCOME_OF } from './letters.ts';
import { handsIn, type Named } from './recording.ts';

/** The last column, where some shoe's ties were left out. It is read back by this name. */
export const TIELESS_COLUMN = 'tieless';

/** The header, and then the rows of one shoe at a time. Shoes are numbered afresh from 1.
 * `guard` is given the user's own text. */
export function* coupRowsOf(
  records: readonly Named[],
  guard: (text: Cell) => Cell = (text) => text,
): Generator<Cell[][]> {
  const total = remembering((names) => (names ? totalOf(parseHand(names)?.cards ?? []) : null));
  const marked = records.some(({ recording }) => recording.shoes.some((shoe) => shoe.tieless));
  yield [[...COUP_COLUMNS, 'source', 'label', ...(marked ? [TIELESS_COLUMN] : [])]];
  let number = 0;
  for (const { name, recording } of records) {
    for (const shoe of recording.shoes) {
      number++;
      const source = guard(name);
      const label = guard(shoe.label);
      yield handsIn(shoe).map(([player, banker], index) => [
        ...[number, index + 1, player, banker, total(player), total(banker)],
        ...[OUTCOME_OF[shoe.results[index]], source, label],
        ...(marked ? [shoe.tieless ? 'yes' : 'no'] : []),
      ]);
    }
  }
}
