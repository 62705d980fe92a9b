// All that one seat has stored, whatever view stored it, and whether or not that view has loaded.

import { clear, createStore, promisifyRequest } from 'idb-keyval';
import { keepers } from './common.ts';
import { inTable, newStamp, type Row, rowsIn } from './database.ts';
import { keyOf, keysOfSeat, sharedKeys } from './keys.ts';
import { openLists, syncLists, tellOtherTabs } from './list.ts';
import { openValues, syncValues } from './value.ts';

/** What the second release stored with no seat on it, and is now a seat's own. */
const UNOWNED = [
  'table',
  'table-before',
  'drill',
  'chemin',
  'bets',
  'records-entered',
  'records-files',
];

/** In their stored forms. */
export interface Holdings {
  values: { name: string; version: number; text: string }[];
  rows: Pick<Row, 'list' | 'id' | 'version' | 'data'>[];
}

function inheritedKeys(seat: string): { key: string; name: string }[] {
  if (keepers.heir !== seat) return [];
  return UNOWNED.flatMap((name) => sharedKeys(name).map((key) => ({ key, name })));
}

function storedValues(seat: string): Holdings['values'] {
  try {
    const inherited = inheritedKeys(seat).map((each) => ({ ...each, version: 0 }));
    return [...inherited, ...keysOfSeat(seat)].flatMap(({ key, name, version }) => {
      const text = localStorage.getItem(key);
      return text === null ? [] : { name, version, text };
    });
  } catch {
    return [];
  }
}

/** What could not be saved is part of it. What cannot be read cannot be shown either, and is left out. */
export async function holdingsOf(seat: string): Promise<Holdings> {
  const unsavedValues = [...openValues().values()].filter(
    (each) => each.keeper === seat && !each.saved,
  );
  const unsavedLists = openLists().filter((each) => each.keeper === seat && !each.saved);
  const stored = await inTable('readonly', (table) => rowsIn(table, 'keeper', seat)).catch(
    () => [],
  );
  const rows = stored
    .filter(({ list }) => unsavedLists.every(({ format }) => format.name !== list))
    .map(({ list, id, version, data }) => ({ list, id, version, data }));
  return {
    values: [...storedValues(seat), ...unsavedValues.flatMap((each) => each.holding ?? [])],
    rows: [...rows, ...unsavedLists.flatMap((each) => each.holdings)],
  };
}

/** Puts back whatever the seat does not have already. Rejects if storage refuses. */
export async function restoreHoldings(seat: string, { values, rows }: Holdings): Promise<void> {
  const latest = new Map(
    values.map(({ name, version, text }) => {
      // An inherited value has its version only inside it.
      const own = version || (JSON.parse(text) as { version: number }).version;
      return [keyOf({ name, version: own }, seat), text];
    }),
  );
  for (const [key, text] of latest)
    if (localStorage.getItem(key) === null) localStorage.setItem(key, text);
  syncValues();
  if (rows.length === 0) return;
  await inTable('readwrite', async (table) => {
    for (const row of rows) {
      const present = await rowsIn(table, 'item', [seat, row.list, row.id]);
      if (present.length === 0) table.put({ ...row, keeper: seat, stamp: newStamp() });
    }
  });
  tellOtherTabs();
  await syncLists();
}

async function removeAll(seat: string): Promise<void> {
  for (const value of openValues().values()) if (value.keeper === seat) value.save(undefined);
  const lists = openLists().filter(({ keeper }) => keeper === seat);
  for (const list of lists) list.remove(list.items.map((item) => list.format.idOf(item)));
  for (const { key } of [...inheritedKeys(seat), ...keysOfSeat(seat)]) localStorage.removeItem(key);
  // The second release's files stay in its own database until Records is opened.
  if (keepers.heir === seat) await clear(createStore('baccarat-lab', 'records-files'));
  await Promise.all(lists.map(({ settled }) => settled));
  await inTable('readwrite', async (table) => {
    for (const place of await promisifyRequest(table.index('keeper').getAllKeys(seat)))
      table.delete(place);
  });
  tellOtherTabs();
  await syncLists();
}

/** Rejects if some of it may still be there. A page that may store nothing has only its memory to clear. */
export async function removeHoldings(seat: string): Promise<void> {
  await removeAll(seat).catch((error: unknown) => {
    if (!(error instanceof DOMException && error.name === 'SecurityError')) throw error;
  });
}
