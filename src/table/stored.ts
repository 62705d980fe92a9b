// A table as it is kept in the browser: the state itself, with its settings spelled as in a link.

import { BET_IDS } from '../rules/bets.ts';
import { DECK } from '../rules/cards.ts';
import { OUTCOMES } from '../rules/coup.ts';
import { readSettings, writeSettings } from '../settings/schema.ts';
import { MILLIONTHS_PER_HUNDREDTH } from '../systems/plan.ts';
import { SIDE_IDS } from '../systems/sides.ts';
import { STAKING_IDS } from '../systems/stakings.ts';
import { castOf } from './dealing.ts';
import { TABLES, tableSchema } from './settings.ts';
import { isShoeOver, shoeAt } from './shoe.ts';
import { betsBeyondBanker, holderOf, isBalanced, type Table } from './state.ts';
import { stepsOf } from './steps.ts';

export const TABLE_VERSION = 1;

type Test = (value: unknown) => boolean;

const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);
const whole: Test = Number.isSafeInteger;
const text: Test = (value) => typeof value === 'string';
const unsigned: Test = (value) => Number.isFinite(value) && Number(value) >= 0;
const natural: Test = (value) => whole(value) && unsigned(value);

function among(all: readonly unknown[]): Test {
  return (value) => all.includes(value);
}

function orNull(test: Test): Test {
  return (value) => value === null || test(value);
}

function listOf(test: Test, least = 0, most = Infinity): Test {
  return (value) =>
    Array.isArray(value) &&
    value.length >= least &&
    value.length <= most &&
    value.every((item) => test(item));
}

function shape(fields: Record<string, Test>): Test {
  const tests = Object.entries(fields);
  return (value) => isObject(value) && tests.every(([name, test]) => test(value[name]));
}

function mapOf(key: Test, test: Test): Test {
  return (value) => isObject(value) && Object.entries(value).every(([k, v]) => key(k) && test(v));
}

const stakes = mapOf(
  among(BET_IDS),
  (stake) => natural(stake) && stake !== 0 && Number(stake) % MILLIONTHS_PER_HUNDREDTH === 0,
);
const hand = listOf(among(DECK), 2, 3);
const occupant = {
  seat: natural,
  system: orNull(shape({ side: among(SIDE_IDS), staking: among(STAKING_IDS) })),
};
const results = { net: whole, commission: natural, expected: whole };
const memory = shape({
  units: unsigned,
  step: whole,
  line: listOf(unsigned),
  last: among([...OUTCOMES.keys()]),
});

const hasTableShape = shape({
  values: mapOf(text, text),
  shoe: (shoe) => natural(shoe) && shoe !== 0,
  dealt: natural,
  step: natural,
  seats: listOf(
    shape({
      ...occupant,
      rack: natural,
      owed: natural,
      stakes,
      lastStakes: stakes,
      memory: orNull(memory),
    }),
  ),
  shoeSeat: natural,
  held: among([true, false]),
  drop: natural,
  cashedOut: natural,
  house: whole,
  collected: natural,
  calls: listOf(text),
  history: listOf(
    shape({
      shoe: natural,
      number: natural,
      coup: shape({ player: hand, banker: hand }),
      plays: listOf(shape({ ...occupant, ...results, stakes })),
    }),
  ),
  accounts: listOf(
    shape({ ...occupant, ...results, coups: natural, staked: natural, variance: unsigned }),
  ),
});

function isInItsShoe(table: Table): boolean {
  if (isShoeOver(table)) return table.step === 0;
  const coup = shoeAt(table).coups.at(table.dealt);
  return coup !== undefined && table.step < stepsOf(coup, castOf(table)).length;
}

function isProperlySeated(table: Table): boolean {
  const numbers = TABLES[table.values.table].seats;
  const holder = holderOf(table);
  return (
    table.seats.every(
      ({ seat, rack, owed }, index) =>
        numbers.includes(seat) && seat > (table.seats[index - 1]?.seat ?? 0) && rack >= owed,
    ) &&
    (!table.held || (holder !== undefined && !betsBeyondBanker(holder.stakes)))
  );
}

export function writeTable(table: Table): unknown {
  return { ...table, values: writeSettings(tableSchema, table.values) };
}

/** Undefined unless it is a table that play could have reached, with every point accounted for. */
export function readTable(data: unknown): Table | undefined {
  if (!hasTableShape(data)) return undefined;
  const saved = data as Omit<Table, 'values'> & { values: Record<string, string> };
  const { values, problems } = readSettings(tableSchema, saved.values);
  if (problems.length > 0 || !('seed' in saved.values)) return undefined;
  const table = { ...saved, values };
  return isInItsShoe(table) && isProperlySeated(table) && isBalanced(table) ? table : undefined;
}
