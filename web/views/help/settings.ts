import { tabSetting } from '../../../src/settings/kinds.ts';
import { schemaOf, type ValuesOf } from '../../../src/settings/schema.ts';
import { i18n } from '../../../src/text/i18n.ts';

export const helpSchema = schemaOf({
  tab: tabSetting({
    rules: i18n._('The rules'),
    glossary: i18n._('Glossary'),
    teachers: i18n._('For teachers'),
    school: i18n._('For the school'),
    translations: i18n._('Translations'),
  }),
});

export type HelpValues = ValuesOf<typeof helpSchema>;
