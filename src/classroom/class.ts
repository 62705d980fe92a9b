// A class as its teacher sets it up, and as a link carries it.

import { countSetting } from '../settings/kinds.ts';
import { paySettings } from '../settings/pay.ts';
import { readSettings, schemaOf, type ValuesOf, writeSettings } from '../settings/schema.ts';
import { optional, type Setting } from '../settings/setting.ts';
import { dealingSettings, shoeChecks, shoeSettings, type ShoeValues } from '../settings/shoe.ts';
import { i18n } from '../text/i18n.ts';
import { restrictionSettings } from './restrictions.ts';
import { codeSetting, MAX_SEAT_COUPS, seatsSetting } from './seat.ts';
import { withoutAnswers } from './own-questions.ts';
import { workSettings } from './work.ts';

/** The same setting, but null while it is blank, and then left out of links. */
export function blankable<T>(setting: Setting<T>): Setting<T | null> {
  return { ...optional(setting, ''), accepts: setting.accepts, quiet: true };
}

const { decks, deal } = shoeSettings;

const coups = countSetting({
  name: 'coups',
  label: i18n._('Coups for each seat'),
  help: i18n._('How many coups each student deals.'),
  min: 1,
  max: MAX_SEAT_COUPS,
  initial: 10_000,
});

/** What a student's Simulate view needs, beside the seed, to deal the teacher's row. */
export const dealSettings = { coups, decks, deal, ...dealingSettings, ...paySettings };

export const dealChecks = shoeChecks.map(
  (check) => (values: Omit<ShoeValues, 'seed'>) => check({ ...values, seed: '' }),
);

// The teacher's words come before the numbers: chats drop a full stop from the end of a link.
export const classSchema = schemaOf(
  {
    code: blankable(codeSetting),
    // A code that was typed does not say how many seats there are.
    seats: blankable(seatsSetting),
    ...restrictionSettings,
    ...workSettings,
    ...dealSettings,
  },
  dealChecks,
);

export type ClassValues = ValuesOf<typeof classSchema>;

export const NO_CLASS: ClassValues = readSettings(classSchema, {}).values;
const USUAL = writeSettings(classSchema, NO_CLASS);

/** The class as students get it, by setting name: no right answer, and nothing that is as usual. */
export function invitationOf(values: ClassValues): Record<string, string> {
  const all = writeSettings(classSchema, {
    ...values,
    questions: withoutAnswers(values.questions),
    form: values.way === 'form' ? values.form : '',
  });
  return Object.fromEntries(Object.entries(all).filter(([name, text]) => text !== USUAL[name]));
}

/** Whether a student who only types the code would miss something. */
export function needsLink(values: ClassValues): boolean {
  return Object.keys(invitationOf({ ...values, code: null, seats: null })).length > 0;
}
