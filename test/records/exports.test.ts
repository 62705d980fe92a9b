// The product's own coup-by-coup files read back whole.

import { expect, test } from 'vitest';
import { winnerOf } from '../../src/rules/coup.ts';
import { bettorRows, followBettor } from '../../src/systems/follow.ts';
import { historyRows } from '../../src/table/history.ts';
import { toCsv } from '../../src/text/csv.ts';
import { gameWith, kernel } from '../support/engines.ts';
import { COUP, play, tableOf } from '../table/support.ts';
import { recordingOf } from './files.ts';

async function expectWhole(csv, coups) {
  const shoes = {};
  for (const { shoe, coup } of coups)
    shoes[shoe] = (shoes[shoe] ?? '') + winnerOf(coup)[0].toUpperCase();
  const recording = await recordingOf(csv);
  expect(recording.shoes.map(({ results }) => results)).toEqual(Object.values(shoes));
  expect([recording.problems, recording.checked]).toEqual([[], coups.length]);
}

test('the table’s history, with columns for each seat', async () => {
  const table = play(tableOf('computers=9'), ...Array(61).fill(COUP));
  expect(table.history.length).toBeGreaterThan(60);
  await expectWhole(toCsv(historyRows(table, true)), table.history);
});

test.each([1, 200])('%i coups of a bettor, with each system’s bet', async (coups) => {
  const contest = {
    ...{ game: gameWith(), seed: 'bettor', coups },
    pay: { commission: 5, tiePays: 8 },
    limits: { unit: 1 },
    systems: ['banker', 'follow-last'].map((side) => ({ side, staking: 'flat' })),
  };
  const following = { contest, bettor: 1, firstCoup: 1, coups };
  await expectWhole(toCsv(bettorRows(kernel, following)), followBettor(kernel, following));
});
