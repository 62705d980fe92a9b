// Reading and changing a drawing table, cell by cell.

import { type DrawingTable, PUNTO_BANCO } from './drawing.ts';
import type { DrawingCell } from './explain.ts';

export function drawsIn(table: DrawingTable, cell: DrawingCell): boolean {
  return cell.hand === 'player' ? table.player[cell.total] : table.banker[cell.total][cell.third];
}

/** The table with the other choice in one cell. */
export function flipped(table: DrawingTable, cell: DrawingCell): DrawingTable {
  const flip = (row: readonly boolean[], at: number): boolean[] =>
    row.map((draws, column) => (column === at ? !draws : draws));
  if (cell.hand === 'player') return { ...table, player: flip(table.player, cell.total) };
  const banker = table.banker.map((row, total) =>
    total === cell.total ? flip(row, cell.third) : row,
  );
  return { ...table, banker };
}

/** Banker follows Player's rule, whatever Player's third card was. */
export function mirrored({ player, banker }: DrawingTable): DrawingTable {
  return { player, banker: banker.map((row, total) => row.map(() => player[total])) };
}

/** Every cell, row by row: Player's row, and then one for each Banker total. */
export function cellsOf({ player, banker }: DrawingTable): DrawingCell[][] {
  return [
    player.map((_, total) => ({ hand: 'player', total })),
    ...banker.map((row, total) =>
      row.map((_, third): DrawingCell => ({ hand: 'banker', total, third })),
    ),
  ];
}

/** The cells in which a table is not punto banco. */
export function changedCells(table: DrawingTable): DrawingCell[] {
  return cellsOf(table)
    .flat()
    .filter((cell) => drawsIn(table, cell) !== drawsIn(PUNTO_BANCO, cell));
}
