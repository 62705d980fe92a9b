import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { answerKeyRows } from '../../src/classroom/answer-key.ts';
import { ClassDeal } from '../../src/classroom/deal.ts';
import {
  estimateFrom,
  figuresOf,
  outsideBand,
  pathOf,
  snapshotOf,
  standing,
} from '../../src/classroom/figures.ts';
import { classJobs } from '../../src/classroom/jobs.ts';
import { betsFor, USUAL_PAY } from '../../src/rules/bets.ts';
import { outcomeCounts } from '../../src/rules/tally.ts';
import { checkpointsBetween } from '../../src/simulation/checkpoints.ts';
import { simulationJobs } from '../../src/simulation/jobs.ts';
import { Run } from '../../src/simulation/run.ts';
import { tallyBlock } from '../../src/simulation/tally-block.ts';
import { observe, theoryOf } from '../../src/simulation/theory.ts';
import { gameWith, kernel, localPool, neverAborted } from '../support/engines.ts';

const game = gameWith();
const figures = figuresOf(theoryOf(game, betsFor(USUAL_PAY)));

async function dealt(plan, options = {}) {
  const deal = new ClassDeal({ game, code: '7b', ...plan });
  await deal.finish(localPool(classJobs, options), neverAborted);
  return deal;
}

const tallyAt = (seed, coups, of = game) =>
  tallyBlock(kernel, { game: of, seed, firstShoe: 1, shoes: 1e6, stops: [coups] }).atStops[0];

describe('a seat’s counts', () => {
  test('are the dashboard’s run of its seed, at every checkpoint up to a million', async () => {
    const deal = await dealt({ seats: 3, stops: checkpointsBetween(0, 1e6) });
    const run = new Run(localPool(simulationJobs), { game, seed: '7B/3', keepPath: true });
    await run.advanceTo(1e6, neverAborted);
    expect(deal.plan.stops.map((_, stop) => deal.outcomes(3, stop))).toEqual(
      run.checkpoints.map(outcomeCounts),
    );
  });

  test('agree at any stops, for any shoe', () => {
    const shoes = [
      {},
      { decks: 1 },
      { deal: 'fresh' },
      { decks: 'infinite' },
      { decks: 1, cut: 40 },
    ];
    const someStops = fc.uniqueArray(fc.integer({ min: 1, max: 3000 }), { minLength: 1 });
    const seats = fc.integer({ min: 1, max: 500 });
    fc.assert(
      fc.property(fc.constantFrom(...shoes), someStops, seats, (shoe, stops, seat) => {
        stops.sort((a, b) => a - b);
        const of = gameWith(shoe);
        const block = { game: of, seeds: [`x/${seat}`], stops };
        const expected = stops.flatMap((coups) => {
          const { banker, player, tie } = outcomeCounts(tallyAt(`x/${seat}`, coups, of));
          return [banker, player, tie];
        });
        expect([...classJobs.countSeats(kernel, block)[0]]).toEqual(expected);
      }),
      { numRuns: 40 },
    );
  });

  test('depend neither on the engine and workers nor on an interruption', async () => {
    const plan = { seats: 500, stops: [10, 5000] };
    const whole = await dealt(plan, { size: 3 });
    const broken = new ClassDeal(whole.plan);
    const pool = localPool(classJobs, { size: 1 });
    const stopper = new AbortController();
    await expect(broken.finish(pool, stopper.signal, () => stopper.abort())).rejects.toThrow();
    expect(snapshotOf(broken, 5000)).toBeUndefined();
    await broken.finish(pool, neverAborted);
    expect(snapshotOf(broken, 5000)).toEqual(snapshotOf(whole, 5000));
    const slow = await dealt({ ...plan, seats: 2 }, { kernel: null });
    expect(snapshotOf(slow, 5000).seats).toEqual(snapshotOf(whole, 5000).seats.slice(0, 2));
  });
});

test.each([USUAL_PAY, { commission: 0, tiePays: 1 }, { commission: 100, tiePays: 9 }])(
  'a seat’s figures are the dashboard’s to the last bit, paying %j',
  async (pay) => {
    const deal = await dealt({ seats: 2, stops: [7, 1234] });
    const all = figuresOf(theoryOf(game, betsFor(pay)));
    expect(all).toHaveLength(6);
    for (const figure of all) {
      const expected = observe(figure.quantity, tallyAt('7b/2', 1234));
      expect(estimateFrom(figure, deal.outcomes(2, 1))).toEqual(expected);
      expect(pathOf(deal, 2, figure)[1].y).toBeCloseTo(expected.mean, 12);
    }
  },
);

test('about one seat in twenty is outside the band, and one on its edge is inside', async () => {
  const { seats } = snapshotOf(await dealt({ seats: 500, stops: [2000] }), 2000);
  const means = seats.map((outcomes) => estimateFrom(figures[0], outcomes).mean);
  const outside = outsideBand(figures[0], 2000, means).filter(Boolean).length;
  expect(Math.abs(outside - 25)).toBeLessThan(15);
  // Banker wins 2 to 8 of ten coups in at least 95% of runs.
  expect(outsideBand(figures[0], 10, [0.1, 0.2, 1 - 0.2, 0.9])).toEqual([true, false, false, true]);
});

test('equal seats are neither below nor above each other', () => {
  expect(standing(0.3, [0.1, 0.1 + 0.2, 0.3, 0.5, 0.6])).toEqual({ below: 1, above: 2 });
});

test('the key has a row for each seat, and no exact value when they are hidden', async () => {
  const snapshot = snapshotOf(await dealt({ seats: 4, stops: [500] }), 500);
  const [head, ...rows] = answerKeyRows(snapshot, figures, true);
  const { banker, player, tie } = outcomeCounts(tallyAt('7b/4', 500));
  const last = Object.fromEntries(head.map((name, index) => [name, rows[3][index]]));
  expect(rows).toHaveLength(4);
  expect(last).toMatchObject({ seat: 4, seed: '7b/4', coups: 500, banker, player, tie });
  expect(last.player_edge).toBeCloseTo((banker - player) / 500, 12);
  expect(last.tie_edge_exact).toBeCloseTo(0.143596, 6);
  const hidden = answerKeyRows(snapshot, figures, false);
  expect(hidden[0]).toEqual(head.filter((name) => !/exact|distance/.test(name)));
  expect(hidden[4]).toEqual(hidden[0].map((name) => last[name]));
});
