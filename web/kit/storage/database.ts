// The one table in IndexedDB. A row is an item of a list, and rows keep the order in which they came.

import { promisifyRequest } from 'idb-keyval';
import type { Envelope } from './common.ts';

const DATABASE = 'baccarat-lab-lists';
const TABLE = 'items';

export interface Row extends Envelope {
  place?: number;
  /** '' for the browser's own: null cannot be indexed. */
  keeper: string;
  list: string;
  id: string;
  /** New at each write, so that a row that has not changed need not be opened again. */
  stamp: number;
}

export function newStamp(): number {
  return crypto.getRandomValues(new Uint32Array(1))[0];
}

function openDatabase(): Promise<IDBDatabase> {
  const request = indexedDB.open(DATABASE, 1);
  request.onupgradeneeded = () => {
    const table = request.result.createObjectStore(TABLE, {
      keyPath: 'place',
      autoIncrement: true,
    });
    table.createIndex('keeper', 'keeper');
    table.createIndex('list', ['keeper', 'list']);
    table.createIndex('item', ['keeper', 'list', 'id'], { unique: true });
  };
  return promisifyRequest(request);
}

/** One transaction: all of the work is stored, or none. A connection is never kept, so none goes stale. */
export async function inTable<T>(
  mode: IDBTransactionMode,
  work: (table: IDBObjectStore) => Promise<T>,
): Promise<T> {
  const database = await openDatabase();
  try {
    const transaction = database.transaction(TABLE, mode);
    const working = work(transaction.objectStore(TABLE));
    working.catch(() => transaction.abort()).catch(() => undefined);
    const [result] = await Promise.all([working, promisifyRequest(transaction)]);
    return result;
  } finally {
    database.close();
  }
}

export function rowsIn(
  table: IDBObjectStore,
  index: 'keeper' | 'list' | 'item',
  key: IDBValidKey,
): Promise<Row[]> {
  return promisifyRequest(table.index(index).getAll(key) as IDBRequest<Row[]>);
}
