// A table as it is kept in the browser: the state itself, with its settings spelled as in a link.

import * as v from 'valibot';
import { BET_IDS } from '../rules/bets.ts';
import { OUTCOMES } from '../rules/coup.ts';
import { isInHundredths } from '../rules/points.ts';
import { writeSettings } from '../settings/schema.ts';
import { natural, storedCoup, storedSentences, storedSettings, whole } from '../settings/stored.ts';
import { SIDE_IDS } from '../systems/sides.ts';
import { STAKING_IDS } from '../systems/stakings.ts';
import { callSchema } from './calls.ts';
import { handlersOf } from './dealing.ts';
import { TABLES, tableSchema } from './settings.ts';
import { isShoeOver, shoeAt } from './shoe.ts';
import { betsBeyondBanker, holderOf, isBalanced, type Table } from './state.ts';
import { stepsOf } from './steps.ts';

export const TABLE_VERSION = 2;

const unsigned = v.pipe(v.number(), v.finite(), v.minValue(0));
const stakes = v.record(v.picklist(BET_IDS), v.pipe(whole, v.minValue(1), v.check(isInHundredths)));
const occupant = {
  seat: natural,
  system: v.nullable(v.object({ side: v.picklist(SIDE_IDS), staking: v.picklist(STAKING_IDS) })),
};
const results = { net: whole, commission: natural, expected: whole };
const memory = v.object({
  units: unsigned,
  step: v.pipe(v.number(), v.integer()),
  line: v.array(unsigned),
  last: v.picklist([...OUTCOMES.keys()]),
});
const seat = v.object({
  ...occupant,
  rack: natural,
  owed: natural,
  stakes,
  lastStakes: stakes,
  memory: v.nullable(memory),
});
const play = v.object({ ...occupant, ...results, stakes });

const version2 = v.object({
  values: storedSettings(tableSchema),
  shoe: v.pipe(whole, v.minValue(1)),
  dealt: natural,
  step: natural,
  seats: v.array(seat),
  shoeSeat: natural,
  held: v.boolean(),
  drop: natural,
  cashedOut: natural,
  house: whole,
  collected: natural,
  calls: v.array(callSchema),
  history: v.array(
    v.object({ shoe: natural, number: natural, coup: storedCoup, plays: v.array(play) }),
  ),
  accounts: v.array(
    v.object({ ...occupant, ...results, coups: natural, staked: natural, variance: unsigned }),
  ),
});

const version1 = v.object({ ...version2.entries, calls: storedSentences });

function isInItsShoe(table: Table): boolean {
  if (isShoeOver(table)) return table.step === 0;
  const coup = shoeAt(table).coups.at(table.dealt);
  return coup !== undefined && table.step < stepsOf(coup, handlersOf(table)).length;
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

export function writeTable(table: Table): object {
  return { ...table, values: writeSettings(tableSchema, table.values) };
}

/** Undefined unless it is a table that play could have reached, with every point accounted for. */
export function readTable(data: unknown, version = TABLE_VERSION): Table | undefined {
  const { success, output: table } = v.safeParse(version === 1 ? version1 : version2, data);
  return success && isInItsShoe(table) && isProperlySeated(table) && isBalanced(table)
    ? table
    : undefined;
}
