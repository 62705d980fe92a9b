// The long run behind docs/fairness.md. It prints that page's tables, and fails if a test does.

import { availableParallelism } from 'node:os';
import { withPool } from '../../src/cli/threads.ts';
import { countReport } from '../../src/counting/report.ts';
import { countSchema } from '../../src/counting/settings.ts';
import { readSettings } from '../../src/settings/schema.ts';
import { gameOf } from '../../src/settings/shoe.ts';
import { count, decimal, percent, signed } from '../../src/text/numbers.ts';
import { defaults, loadKernel } from '../bench/yardstick.ts';
import { PUBLISHED } from '../counting/published.ts';
import { coverage, cutCardEffect, fitToExact, pooledFit } from './convergence.ts';
import { testShuffle } from './fairness.ts';

const SHOES = 1e7;
const POOLED_RUNS = 12;
const SIZES = [20, 1000, 100_000];
/** A fit this poor, or this good, fails. */
const LEAST_P = 1e-4;
const MOST_DISTANCE = 4.5;
const LEAST_COVERAGE = 0.9;

function table(title, head, rows) {
  const lines = [head, head.map((_, column) => (column > 0 ? '--:' : '--')), ...rows];
  console.log(`\n${title}\n\n${lines.map((cells) => `| ${cells.join(' | ')} |`).join('\n')}`);
}

function check(passed, what) {
  if (passed) return;
  console.error(`FAILED: ${what}`);
  process.exitCode = 1;
}

function chiSquareTable(title, tests) {
  const rows = Object.entries(tests).map(([name, { statistic, degreesOfFreedom, p }]) => {
    check(p > LEAST_P && p < 1 - LEAST_P, name);
    return [name, decimal(statistic, 1), count(degreesOfFreedom), decimal(p, p < 0.001 ? 4 : 3)];
  });
  table(title, ['Test', 'χ²', 'Degrees of freedom', 'p'], rows);
}

const gameWith = (changes) => gameOf({ ...defaults, ...changes });
const kernel = await loadKernel();
const eightDecks = gameWith({});
const fresh = gameWith({ deal: 'fresh' });

const deal = (seed, range) => kernel.dealer(eightDecks, seed).cards(range);
chiSquareTable(`The shuffle: ${count(SHOES)} eight-deck shoes`, testShuffle(deal, 8 * 52, SHOES));

const poolValues = { workers: availableParallelism(), engine: 'wasm' };
await withPool('../../dist/node/simulate', poolValues, async (pool) => {
  const { finals, pairings, distances } = await fitToExact(pool, fresh, 1e10);
  const seeds = Array.from({ length: POOLED_RUNS }, (_, run) => `audit/${run + 1}`);
  chiSquareTable('Runs of 10^10 fresh-shoe coups', {
    [`finals, ${POOLED_RUNS} runs pooled`]: await pooledFit(pool, fresh, 1e10, seeds),
    'finals, seed validate': finals,
    'pairings, seed validate': pairings,
  });

  const covered = coverage(kernel, fresh, 1000, SIZES);
  const coverageCell = (share) => (share === null ? 'withheld' : percent(share, 1));
  table(
    'Each bet’s distance at 10^10 coups, and its interval’s coverage over 1,000 seeds',
    ['Bet', 'Distance', ...SIZES.map((size) => `Coverage at ${count(size)}`)],
    Object.entries(distances).map(([bet, distance]) => {
      check(Math.abs(distance) < MOST_DISTANCE, `${bet}’s distance`);
      check(
        covered[bet].every((share) => share === null || share > LEAST_COVERAGE),
        `${bet}’s coverage`,
      );
      return [bet, signed(distance, 2), ...covered[bet].map(coverageCell)];
    }),
  );

  const eight = await cutCardEffect(pool, eightDecks, 2e10);
  const one = await cutCardEffect(pool, gameWith({ decks: 1 }), 2e9);
  const effectCell = ({ shift, half }) => `${signed(100 * shift, 4)} ± ${decimal(100 * half, 4)}`;
  table(
    'The cut card’s effect on each edge, in percentage points',
    ['Bet', '8 decks, 2 × 10^10 coups', '1 deck, 2 × 10^9 coups'],
    Object.keys(eight).map((bet) => [bet, effectCell(eight[bet]), effectCell(one[bet])]),
  );
});

await withPool('../../dist/node/count', poolValues, async (pool, signal) => {
  const rows = [];
  for (const { flags, frequency, gainPerBet, gainPer100 } of PUBLISHED) {
    const texts = { ...flags, seed: 'validate', shoes: String(SHOES) };
    const found = await countReport(pool, readSettings(countSchema, texts).values, signal);
    const half = found.interval.high - found.gainPer100;
    check(
      Math.abs(found.gainPer100 - gainPer100) < (MOST_DISTANCE * half) / 1.96,
      `${flags.bet}’s gain`,
    );
    check(Math.abs(found.frequency / frequency - 1) < 0.005, `${flags.bet}’s frequency`);
    rows.push([
      flags.bet,
      `${percent(found.frequency, 3)} (${percent(frequency, 3)})`,
      `${percent(found.gainPerBet, 2)} (${percent(gainPerBet, 2)})`,
      `${decimal(found.gainPer100, 3)} ± ${decimal(half, 3)} (${gainPer100})`,
    ]);
  }
  table(
    `Counts with tags over ${count(SHOES)} shoes, with the known figures in brackets`,
    ['Bet', 'Coups bet on', 'Gain per bet', 'Units per 100 coups'],
    rows,
  );
});
