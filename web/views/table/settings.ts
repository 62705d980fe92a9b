import { tabSetting } from '../../../src/settings/kinds.ts';
import { schemaOf, type ValuesOf } from '../../../src/settings/schema.ts';
import { tableSchema } from '../../../src/table/settings.ts';
import { i18n } from '../../../src/text/i18n.ts';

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
