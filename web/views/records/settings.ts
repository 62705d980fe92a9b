import { answerSettings } from '../../../src/records/answers.ts';
import { analysisChecks, analysisSettings } from '../../../src/records/settings.ts';
import { tabSetting } from '../../../src/settings/kinds.ts';
import { schemaOf, type ValuesOf } from '../../../src/settings/schema.ts';
import { i18n } from '../../../src/text/i18n.ts';

const tab = tabSetting({
  fairness: i18n._('Is it fair?'),
  dealing: i18n._('Was it dealt by the rules?'),
  roads: i18n._('The five roads'),
  systems: i18n._('Would a system have won?'),
});

export const recordsViewSchema = schemaOf({ ...analysisSettings, tab }, analysisChecks);
export type RecordsValues = ValuesOf<typeof recordsViewSchema>;

/** How one file is read. These are kept with the file, and never in the link. */
export const readingSchema = schemaOf(answerSettings);
