import '../support/models.ts';
import { expect, test } from 'vitest';
import { deal, simulate } from '../../src/index.ts';
import { readSettings } from '../../src/settings/schema.ts';
import { simulationJobs } from '../../src/simulation/jobs.ts';
import { simulateSchema } from '../../src/simulation/schemas.ts';
import { coupsCsv } from '../../web/kit/coups-csv.ts';
import { gatherCsv } from '../../web/kit/long-csv.ts';
import { localPool, neverAborted } from '../support/engines.ts';

async function fileOf(options, coups) {
  const { values } = readSettings(simulateSchema, options);
  const progress = [];
  const lines = coupsCsv(localPool(simulationJobs), values, coups, neverAborted);
  const file = await gatherCsv(lines, (rows) => progress.push(rows));
  const [head, ...rows] = (await file.text())
    .trim()
    .split('\n')
    .map((line) => line.split(','));
  const named = rows.map((row) => Object.fromEntries(head.map((name, at) => [name, row[at]])));
  return { file, progress, rows: named };
}

test.each([
  [{ seed: 'a', remove: 'K' }, 12_345],
  [{ seed: 'a', deal: 'fresh' }, 10_000],
  [{ seed: 'a', decks: '1' }, 1],
])('the file has exactly the run’s coups: %o', async (options, coups) => {
  const { rows, progress } = await fileOf(options, coups);
  const { outcomes, shoes } = await simulate({ ...options, coups });
  expect([rows.length, progress.at(-1), Number(rows.at(-1).shoe)]).toEqual([coups, coups, shoes]);
  expect(rows.filter(({ winner }) => winner === 'banker')).toHaveLength(outcomes.banker);
  expect(rows[0]).toMatchObject(options);
  const [first] = (await deal(options)).shoes[0].coups;
  expect(rows[0].player_cards).toBe(first.player.join(' '));
});

test('naturals and pairs are flagged', async () => {
  for (const row of (await fileOf({ seed: 'a' }, 300)).rows) {
    const [player, banker] = [row.player_cards, row.banker_cards].map((hand) => hand.split(' '));
    const natural =
      player.length + banker.length === 4 && Math.max(row.player_total, row.banker_total) >= 8;
    const flags = [natural, ...[player, banker].map(([a, b]) => a[0] === b[0])].map(Number);
    expect([row.natural, row.player_pair, row.banker_pair].map(Number)).toEqual(flags);
  }
});

test('a seed beyond ASCII gets one byte order mark', async () => {
  const bytes = Buffer.from(await (await fileOf({ seed: 'é' }, 12_000)).file.arrayBuffer());
  expect(bytes.toString().lastIndexOf('\ufeff')).toBe(0);
});
