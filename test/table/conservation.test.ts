import fc from 'fast-check';
import { expect, test } from 'vitest';
import { BET_IDS, MAIN_BETS } from '../../src/rules/bets.ts';
import { SIDE_IDS } from '../../src/systems/sides.ts';
import { STAKING_IDS } from '../../src/systems/stakings.ts';
import { act } from '../../src/table/machine.ts';
import { limitsOf } from '../../src/table/settings.ts';
import { isShoeOver } from '../../src/table/shoe.ts';
import { readTable, writeTable } from '../../src/table/stored.ts';
import { POINT, tableOf } from './support.ts';

const { constantFrom, record, oneof } = fc;
const seat = oneof(constantFrom(4, 7, 8), fc.integer({ min: 0, max: 16 }));
const type = (...names) => constantFrom(...names);
const system = record({ side: constantFrom(...SIDE_IDS), staking: constantFrom(...STAKING_IDS) });
const points = oneof(
  constantFrom(0, 5, 50, 50.01, 199.99, 200, 2000, 5000),
  fc.integer({ min: 0, max: 60_000 }).map((hundredths) => hundredths / 100),
  fc.double(),
);
const bet = oneof(constantFrom(...MAIN_BETS), constantFrom(...BET_IDS, 'roulette'));
const action = oneof(
  { weight: 8, arbitrary: record({ type: type('bet'), seat, bet, points }) },
  { weight: 6, arbitrary: record({ type: type('coup', 'coup', 'card', 'next-shoe') }) },
  { weight: 3, arbitrary: record({ type: type('repeat', 'take-back', 'pass', 'buy'), seat }) },
  record({ type: type('leave'), seat }),
  record({ type: type('sit'), seat, system: fc.option(system, { freq: 2 }) }),
  record({ type: type('computers'), count: fc.integer({ min: -1, max: 15 }) }),
);
const settings = record({
  seed: fc.nat(),
  table: constantFrom('big', 'twelve', 'mini'),
  decks: constantFrom(1, 1, 8, 'infinite'),
  commission: constantFrom(5, 0, 4.37, 100),
  'tie-pays': constantFrom(8, 9.99),
  'side-bets': fc.boolean(),
  computers: fc.nat(13),
});

const sum = (numbers) => numbers.reduce((total, number) => total + BigInt(number), 0n);

/** An action that changed the table it was given would then throw. */
function frozen(value) {
  if (!Object.isFrozen(value)) Object.values(Object.freeze(value)).forEach(frozen);
  return value;
}

/** Sums are BigInts, which refuse anything that is not whole. */
function faultsOf(table) {
  const { seats, accounts, values } = table;
  const stakes = seats.flatMap((seat) => Object.values(seat.stakes));
  const boxes = sum(seats.map(({ owed }) => owed));
  const withSeats = sum(seats.map(({ rack, owed }) => rack - owed)) + sum(stakes);
  const withHouse = sum([table.house, table.collected]);
  const holder = table.held && seats.find(({ seat }) => seat === table.shoeSeat);
  const { min, max } = limitsOf(values);
  const laws = {
    conserved: withSeats + boxes + withHouse === sum([table.drop, -table.cashedOut]),
    booked: sum(accounts.map(({ net }) => net)) === -(withHouse + boxes),
    commission: sum(accounts.map((a) => a.commission)) === boxes + BigInt(table.collected),
    covered: seats.every(({ rack, owed }) => owed >= 0 && rack >= owed),
    limits: stakes.every((stake) => stake >= min * POINT && stake <= max * POINT),
    holder: !table.held || Object.keys(holder.stakes).every((id) => id === 'banker'),
    mini: values.table !== 'mini' || !table.held,
    cleared: !isShoeOver(table) || (boxes === 0n && stakes.length === 0),
  };
  return Object.keys(laws).filter((law) => !laws[law]);
}

test('points are conserved exactly through any actions, legal or not', () => {
  const seen = { refusals: 0, ownPlays: 0, collections: 0, laterShoes: 0 };
  const actions = fc.array(action, { minLength: 40, maxLength: 160, size: 'max' });
  fc.assert(
    fc.property(settings, actions, (query, all) => {
      let table = tableOf(String(new URLSearchParams(query)));
      for (const next of all) {
        const acted = act(frozen(table), next);
        if (acted.refusal) expect(acted.table).toBe(table);
        seen.refusals += Number(Boolean(acted.refusal));
        seen.collections += Number(acted.table.collected > table.collected);
        table = acted.table;
        expect(faultsOf(table)).toEqual([]);
      }
      seen.ownPlays += table.accounts.filter(({ system }) => !system).length;
      seen.laterShoes += table.shoe - 1;
      expect(readTable(JSON.parse(JSON.stringify(writeTable(table))))).toEqual(table);
    }),
  );
  for (const times of Object.values(seen)) expect(times).toBeGreaterThan(10);
});
