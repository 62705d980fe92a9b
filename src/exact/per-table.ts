import type { DrawingTable } from '../rules/drawing.ts';

const TABLES_KEPT = 8;

/**
 * Remembers what is worked out from a drawing table. A table that comes again as another object,
 * from a link or in a message to a worker, is known by its cells while it is among the latest few.
 */
export function perTable<T>(build: (table: DrawingTable) => T): (table: DrawingTable) => T {
  const byObject = new WeakMap<DrawingTable, T>();
  const byCells = new Map<string, T>();
  return (table) => {
    const known = byObject.get(table);
    if (known) return known;
    const cells = JSON.stringify(table);
    const value = byCells.get(cells) ?? build(table);
    byCells.delete(cells);
    byCells.set(cells, value);
    if (byCells.size > TABLES_KEPT) byCells.delete([...byCells.keys()][0]);
    byObject.set(table, value);
    return value;
  };
}
