import { type Bet, BET_IDS, type BetId, catalogueBet, MAIN_BETS } from '../rules/bets.ts';
import { CEILING, toPoints } from '../rules/points.ts';
import {
  choiceSetting,
  countSetting,
  decimalSetting,
  switchSetting,
  typedNumber,
} from '../settings/kinds.ts';
import { writeQuery } from '../settings/link.ts';
import { paySettings } from '../settings/pay.ts';
import { shoeNumberSetting } from '../settings/run.ts';
import { type Check, schemaOf, type ValuesOf } from '../settings/schema.ts';
import { displayOf, optional, Refusal, type Setting } from '../settings/setting.ts';
import { shoeChecks, shoeSettings } from '../settings/shoe.ts';
import { i18n } from '../text/i18n.ts';
import { count, figure } from '../text/numbers.ts';
import { quote } from '../text/quote.ts';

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
  const help = i18n._('For each bet. Usually {big}, or {mini} at mini-baccarat.', {
    big: count(TABLES.big[limit]),
    mini: count(TABLES.mini[limit]),
  });
  const initial = TABLES.big[limit];
  return optional(decimalSetting({ name, label, help, min: 1, max: 100_000, initial }), 'usual');
}

function bigTableName(kind: TableKind): string {
  return i18n._('Big table, {n} seats', { n: TABLES[kind].seats.length });
}

const settings = {
  ...shoeSettings,
  ...paySettings,
  shoe: { ...shoeNumberSetting, label: i18n._('First shoe') },
  table: choiceSetting({
    name: 'table',
    label: i18n._('Table'),
    help: i18n._('At mini-baccarat the stakes are lower and only the dealer touches the cards.'),
    placeholder: 'KIND',
    labels: {
      big: bigTableName('big'),
      twelve: bigTableName('twelve'),
      mini: i18n._('Mini-baccarat'),
    },
    initial: 'big',
  }),
  tableMin: limitSetting('table-min', i18n._('Table minimum'), 'min'),
  tableMax: limitSetting('table-max', i18n._('Table maximum'), 'max'),
  computers: countSetting({
    name: 'computers',
    label: i18n._('Computer players'),
    help: i18n._('How many sit down when the table opens, as far as there are seats.'),
    min: 0,
    max: TABLES.big.seats.length - 1,
    initial: 5,
  }),
  sideBets: switchSetting({
    name: 'side-bets',
    label: i18n._('Side bets'),
    help: i18n._('Offer pairs, Dragon Bonus and the other extra bets.'),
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
      i18n._('{minimum} ({min}) must not be above {maximum} ({max}).', {
        minimum: nameOf(settings.tableMin),
        maximum: nameOf(settings.tableMax),
        min: figure(min),
        max: figure(max),
      }),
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

export function isSideBet(id: string): boolean {
  return !MAIN_BETS.some((main) => main === id);
}

export const SIDE_BETS: readonly BetId[] = BET_IDS.filter(isSideBet);

export function betNamed(values: TableValues, id: BetId): Bet {
  return catalogueBet(id, values);
}

/** Only for reading and writing a field. The table's own limits are the machine's to enforce. */
const stakeSetting = decimalSetting({
  name: '',
  label: '',
  help: '',
  initial: 0,
  min: 0,
  max: CEILING,
});

export function stakeText(stake?: number): string {
  return stake ? displayOf(stakeSetting, toPoints(stake)) : '';
}

/** The points typed for a bet. Nothing at all takes it back. */
export function readStake(
  values: TableValues,
  id: BetId,
  text: string,
): number | { problem: string } {
  const plain = typedNumber(2)(text.trim() || '0');
  const points = plain instanceof Refusal ? plain : stakeSetting.parse(plain);
  if (!(points instanceof Refusal)) return points;
  const { min, max } = limitsOf(values);
  const named = {
    bet: betNamed(values, id).name,
    min: figure(min),
    max: figure(max),
    text: quote(text),
  };
  return {
    problem: i18n._(
      'A stake on {bet} must be from {min} to {max} points, with at most two decimals, not {text}.',
      named,
    ),
  };
}
