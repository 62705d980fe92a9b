import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { handlersOf, feltOf } from '../../src/table/dealing.ts';
import { historyName, historyRows } from '../../src/table/history.ts';
import { act } from '../../src/table/machine.ts';
import { seatAt } from '../../src/table/state.ts';
import { readTable, writeTable } from '../../src/table/stored.ts';
import { COUP, finish, play, POINT, said, tableOf } from './support.ts';

const text = readFileSync(new URL('saved-v1.json', import.meta.url), 'utf8');
const saved = () => JSON.parse(text).data;

test('a table saved in version 1 goes on from the middle of its coup', () => {
  const table = readTable(saved(), 1);
  expect(feltOf(table).steps.at(-1)).toMatchObject({ out: 4, up: 1 });
  expect(handlersOf(table).banker).toBe(1);
  expect({ ...writeTable(table), calls: [] }).toEqual({ ...saved(), calls: [] });
  expect(said(readTable(writeTable(table)))).toBe(saved().calls.join(' '));
  const after = play(table, COUP);
  expect(said(after)).toContain('Player wins, 5 to 4.');
  expect(seatAt(after, 8)).toMatchObject({ rack: 1975 * POINT, owed: 3.75 * POINT });
  expect(after.history).toHaveLength(3);
});

test.each([
  ['points from nowhere', (data) => (data.seats[1].rack += 1)],
  ['a seat 13', (data) => (data.seats[1].seat = 13)],
  ['two in a seat', (data) => (data.seats[1].seat = 1)],
  ['a shoe held by nobody', (data) => (data.shoeSeat = 2)],
  ['a holder who backs Player', (data) => (data.seats[0].stakes = { player: 50 * POINT })],
  ['a coup past the end', (data) => (data.dealt = 200)],
  ['a step past the end', (data) => (data.step = 11)],
  ['a card that is none', (data) => (data.history[0].coup.player[0] = 255)],
  ['a bet that is none', (data) => (data.seats[1].lastStakes = { red: POINT })],
  ['a bad setting', (data) => (data.values.decks = '99')],
  ['no seed', (data) => delete data.values.seed],
])('a table with %s is damaged', (_, damage) => {
  const data = saved();
  damage(data);
  expect(readTable(data, 1)).toBeUndefined();
});

test('the history’s file says in its name when the earliest coups are gone', () => {
  let table = finish(tableOf('shoe=3'));
  expect(historyName(table)).toBe('coups');
  while (table.shoe < 9) table = finish(play(table, { type: 'next-shoe' }));
  expect(historyName(table)).toBe('last-500-coups');
  expect(historyRows(table, true)).toHaveLength(501);
});

test('whatever one value is changed to, the table is either refused or playable', () => {
  const paths = (value, path = []) =>
    value && typeof value === 'object'
      ? [path, ...Object.entries(value).flatMap(([key, item]) => paths(item, [...path, key]))]
      : [path];
  const unplayable = [];
  const current = JSON.stringify(writeTable(play(readTable(saved(), 1), COUP)));
  for (const path of paths(JSON.parse(current), ['data'])) {
    for (const junk of [undefined, null, -1, 0.5, 1e300, 'x', [], {}]) {
      const root = { data: JSON.parse(current) };
      path.slice(0, -1).reduce((value, key) => value[key], root)[path.at(-1)] = junk;
      const table = readTable(root.data);
      if (!table) continue;
      expect(said(table)).not.toMatch(/undefined|NaN/);
      const acted = act(table, COUP, COUP);
      const good = !acted.refusal && readTable(writeTable(acted.table));
      if (!good || historyRows(good, true).flat().includes(NaN)) unplayable.push([path, junk]);
    }
  }
  expect(unplayable).toEqual([]);
});
