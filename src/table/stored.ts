// A table as it is kept in the browser: the state itself, with its settings spelled as in a link.

import { BET_IDS } from '../rules/bets.ts';
import { DECK } from '../rules/cards.ts';
import { OUTCOMES } from '../rules/coup.ts';
import { isInHundredths } from '../rules/points.ts';
import {
  among,
  flag,
  listOf,
  mapOf,
  natural,
  orNull,
  savedSettings,
  shape,
  text,
  unsigned,
  whole,
} from '../settings/saved.ts';
import { writeSettings } from '../settings/schema.ts';
import { SIDE_IDS } from '../systems/sides.ts';
import { STAKING_IDS } from '../systems/stakings.ts';
import { castOf } from './dealing.ts';
import { TABLES, tableSchema } from './settings.ts';
import { isShoeOver, shoeAt } from './shoe.ts';
import { betsBeyondBanker, holderOf, isBalanced, type Table } from './state.ts';
import { stepsOf } from './steps.ts';

export const TABLE_VERSION = 1;

const stakes = mapOf(
  among(BET_IDS),
  (stake) => natural(stake) && stake !== 0 && isInHundredths(Number(stake)),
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
  held: flag,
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
  const saved = data as Table;
  const values = savedSettings(tableSchema, saved.values);
  if (!values) return undefined;
  const table = { ...saved, values };
  return isInItsShoe(table) && isProperlySeated(table) && isBalanced(table) ? table : undefined;
}
