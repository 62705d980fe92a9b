// What the view keeps: in its link, and in the browser.

import { tabSetting } from '../../../src/settings/kinds.ts';
import { schemaOf, type ValuesOf } from '../../../src/settings/schema.ts';
import { type Progress, readProgress } from '../../../src/table/drill.ts';
import { readKeptTables } from '../../../src/table/kept.ts';
import { tableSchema } from '../../../src/table/settings.ts';
import type { Table } from '../../../src/table/state.ts';
import { TABLE_VERSION, writeTable } from '../../../src/table/stored.ts';
import { i18n } from '../../../src/text/i18n.ts';
import type { StoredFormat } from '../../kit/storage.ts';

const tab = tabSetting({
  play: i18n._('Play'),
  chances: i18n._('Chances'),
  results: i18n._('Results'),
  roads: i18n._('Roads'),
  drill: i18n._('Practise'),
  words: i18n._('Words'),
});

export const tableViewSchema = schemaOf({ tab, ...tableSchema.settings }, tableSchema.checks);
export type TableViewValues = ValuesOf<typeof tableViewSchema>;

/** One table, unless a tab of an earlier release has since saved another, which then comes first. */
export const LATEST_TABLE: StoredFormat<Table[]> = {
  name: 'table',
  label: i18n._('the saved table'),
  version: TABLE_VERSION,
  perSeat: true,
  read: (data, version) => readKeptTables(version === 1 ? data : [data].flat(), version),
  write: (tables) => tables.map(writeTable),
  merge: (kept, later) => [...later, ...kept],
};

export const EARLIER_TABLES: StoredFormat<Table[]> = {
  name: 'table-before',
  label: i18n._('the list of your other tables'),
  version: TABLE_VERSION,
  perSeat: true,
  merge: (kept, later) => [...later, ...kept],
  read: readKeptTables,
  write: (tables) => tables.map(writeTable),
};

export const DRILL: StoredFormat<Progress> = {
  name: 'drill',
  label: i18n._('your practice score'),
  version: 1,
  perSeat: true,
  read: readProgress,
};
