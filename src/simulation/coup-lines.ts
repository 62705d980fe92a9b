// A run's coups as one tidy table: a row for each coup, and a column for each thing about it.

import { codeOf, finalOf, FINALS, pairingOfCode, PAIRINGS } from '../rules/finals.ts';
import type { Coup } from '../rules/coup.ts';
import type { Game } from '../rules/game.ts';
import { COUP_COLUMNS, coupRow } from '../text/coup-rows.ts';
import { type Cell, toCsv } from '../text/csv.ts';
import type { Engine } from './engine.ts';
import { shoesOf } from './shoes.ts';

export const TIDY_COLUMNS = [...COUP_COLUMNS, 'natural', 'player_pair', 'banker_pair'] as const;

function flagsOf(coup: Coup): number[] {
  const { player, banker } = FINALS[finalOf(coup)];
  const pairs = PAIRINGS[pairingOfCode(codeOf(coup))];
  return [player.natural || banker.natural, pairs.player !== 'none', pairs.banker !== 'none'].map(
    Number,
  );
}

export interface CoupLines {
  game: Game;
  seed: string;
  firstShoe: number;
  shoes: number;
  /** The rows stop after so many coups. */
  most: number;
  /** Cells that end every row. */
  same: readonly Cell[];
}

export function coupLines(engine: Engine, block: CoupLines): { text: string; rows: number } {
  const { game, seed, firstShoe, shoes, most, same } = block;
  const rows = [...shoesOf(engine, game, seed, firstShoe, shoes)]
    .flatMap(([shoe, { coups }]) =>
      coups.map((coup, index) => [...coupRow(shoe, index + 1, coup), ...flagsOf(coup)]),
    )
    .slice(0, most);
  // Making text safe is most of the work, so the cells that never change are done once.
  const ending = `,${toCsv([same])}`;
  return { text: toCsv(rows).replaceAll('\n', () => ending), rows: rows.length };
}
