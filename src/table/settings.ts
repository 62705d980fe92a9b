import { choiceSetting, countSetting, decimalSetting, switchSetting } from '../settings/kinds.ts';
import { writeQuery } from '../settings/link.ts';
import { paySettings } from '../settings/pay.ts';
import { shoeNumberSetting } from '../settings/run.ts';
import { type Check, schemaOf, type ValuesOf } from '../settings/schema.ts';
import { optional, type Setting } from '../settings/setting.ts';
import { shoeChecks, shoeSettings } from '../settings/shoe.ts';

const upTo = (last: number): number[] => Array.from({ length: last }, (_, index) => index + 1);

/** Each table's seat numbers, and its usual limits in points. */
export const TABLES = {
  big: { seats: upTo(15).filter((seat) => seat !== 13), min: 50, max: 5000 },
  twelve: { seats: upTo(12), min: 50, max: 5000 },
  mini: { seats: upTo(7), min: 5, max: 500 },
};
type TableKind = keyof typeof TABLES;

/** A seat starts with this many minimum bets. */
export const STARTING_BETS = 40;

function limitSetting(name: string, label: string, limit: 'min' | 'max'): Setting<number | null> {
  const help = `For each bet. Usually ${TABLES.big[limit]}, or ${TABLES.mini[limit]} at mini-baccarat.`;
  const initial = TABLES.big[limit];
  return optional(decimalSetting({ name, label, help, min: 1, max: 100_000, initial }), 'usual');
}

const settings = {
  ...shoeSettings,
  ...paySettings,
  shoe: { ...shoeNumberSetting, label: 'First shoe' },
  table: choiceSetting({
    name: 'table',
    label: 'Table',
    help: 'At mini-baccarat the stakes are lower and only the dealer touches the cards.',
    placeholder: 'KIND',
    labels: { big: 'Big table, 14 seats', twelve: 'Big table, 12 seats', mini: 'Mini-baccarat' },
    initial: 'big',
  }),
  tableMin: limitSetting('table-min', 'Table minimum', 'min'),
  tableMax: limitSetting('table-max', 'Table maximum', 'max'),
  computers: countSetting({
    name: 'computers',
    label: 'Computer players',
    help: 'How many sit down when the table opens, as far as there are seats.',
    min: 0,
    max: TABLES.big.seats.length - 1,
    initial: 5,
  }),
  sideBets: switchSetting({
    name: 'side-bets',
    label: 'Side bets',
    help: 'Offer pairs, Dragon Bonus and the other extra bets.',
    initial: false,
  }),
};

interface LimitValues {
  table: TableKind;
  tableMin: number | null;
  tableMax: number | null;
}

/** The least and the most that one bet may be, in points. */
export function limitsOf({ table, tableMin, tableMax }: LimitValues): { min: number; max: number } {
  return { min: tableMin ?? TABLES[table].min, max: tableMax ?? TABLES[table].max };
}

const limitsInOrder: Check<LimitValues> = (values) => {
  const { min, max } = limitsOf(values);
  if (min <= max) return undefined;
  return {
    setting: values.tableMin === null ? settings.tableMax : settings.tableMin,
    message: (nameOf) =>
      `${nameOf(settings.tableMin)} ("${min}") must not be above ` +
      `${nameOf(settings.tableMax)} ("${max}").`,
  };
};

export const tableSchema = schemaOf(settings, [...shoeChecks, limitsInOrder]);
export type TableValues = ValuesOf<typeof tableSchema>;

/** Whether play can go on at the same table. Only the side bets may be turned on or off in play. */
export function sameTable(a: TableValues, b: TableValues): boolean {
  const query = (values: TableValues): string =>
    writeQuery(tableSchema, { ...values, sideBets: false });
  return query(a) === query(b);
}
