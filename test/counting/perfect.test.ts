import fc from 'fast-check';
import { expect, test } from 'vitest';
import { exactCounts } from '../../src/exact/counts.ts';
import { counterFor } from '../../src/counting/counter.ts';
import { countingJobs } from '../../src/counting/jobs.ts';
import { countingResults, countShoes } from '../../src/counting/perfect.ts';
import { dealShoe } from '../../src/reference/shoe.ts';
import { betsFor, USUAL_PAY } from '../../src/rules/bets.ts';
import { DECK } from '../../src/rules/cards.ts';
import { sizeOf } from '../../src/rules/composition.ts';
import { customBet } from '../../src/rules/custom-bet.ts';
import { distributionIn, edgeMeasure } from '../../src/stats/measure.ts';
import { anyComposition, anyDrawingTable } from '../support/cards.ts';
import { kernel, localPool, neverAborted } from '../support/engines.ts';
import { anyLines, variant } from '../odds/games.ts';

const sum = (values) => values.reduce((a, b) => a + b, 0);

async function count(texts, bets, shoes, { from = undefined, ...poolOptions } = {}) {
  const { game, values, bet } = variant(texts);
  const counting = { game, seed: values.seed, bets: bets.map((id) => bet(id).lines) };
  const pool = localPool(countingJobs, poolOptions);
  let last;
  for await (const sums of countShoes(pool, counting, shoes, neverAborted, from)) last = sums;
  return last;
}

test('before every coup, the kernel and its twin have the exact calculator’s edge for the unseen cards', () => {
  const anyGame = fc.record({
    composition: fc.oneof(anyComposition(23), anyComposition(23, 1)),
    drawing: anyDrawingTable,
    burn: fc.boolean(),
  });
  fc.assert(
    fc.property(anyGame, anyLines, fc.subarray(betsFor(USUAL_PAY)), (changes, lines, some) => {
      const game = { ...variant().game, ...changes, cut: 5 };
      const bets = [...some, customBet('', lines)];
      const measures = bets.map(edgeMeasure);
      const shoe = dealShoe(game, 'count', 1);
      const edges = counterFor(game, bets)(shoe);
      expect(counterFor(game, bets, kernel)(shoe)).toEqual(edges);
      const composition = [...game.composition];
      const see = (cards) => cards.forEach((card) => composition[DECK.indexOf(card)]--);
      see(shoe.cards.slice(0, Number(game.burn)));
      shoe.coups.forEach(({ player, banker }, coup) => {
        const counts = exactCounts({ ...game, composition });
        measures.forEach((measure, bet) => {
          const scale = Math.max(1, ...measure.values.map(Math.abs));
          const error = edges[bet][coup] - distributionIn(measure, counts).mean;
          expect(Math.abs(error) / scale).toBeLessThan(1e-13);
        });
        see([...player, ...banker]);
      });
      expect(sizeOf(composition)).toBeLessThan(6 + shoe.burned);
    }),
    { numRuns: 25 },
  );
});

test('the sums are those of following the dashboard’s shoes one by one', async () => {
  const texts = { decks: '2', 'custom-bet': 'cards:4,pays:1.6' };
  const { game, values, bet } = variant(texts);
  const counter = counterFor(game, [bet('custom')]);
  const shoes = Array.from({ length: 150 }, (_, index) => [
    ...counter(dealShoe(game, values.seed, index + 1))[0],
  ]);
  const all = shoes.flat();
  const good = shoes.flat().filter((edge) => edge < 0);
  const ratio = -sum(good) / all.length;
  const residuals = shoes.map(
    (edges) => -sum(edges.filter((edge) => edge < 0)) - ratio * edges.length,
  );
  const standardError =
    Math.sqrt(sum(residuals.map((each) => each ** 2)) / 149 / 150) / (all.length / 150);

  const [result] = countingResults(await count(texts, ['custom'], 150));
  expect(result.frequency).toBe(good.length / all.length);
  expect(result.gainPerBet).toBeCloseTo(-sum(good) / good.length, 12);
  expect(result.gainPer100).toBeCloseTo(100 * ratio, 10);
  expect((result.interval.high - result.gainPer100) / 100 / standardError).toBeCloseTo(1.96, 3);
  const edge = Math.min(...all);
  expect(result.best).toEqual({ edge, shoe: shoes.findIndex((edges) => edges.includes(edge)) + 1 });
});

test('the workers, the engine and a pause change nothing', async () => {
  const run = (shoes, options) => count({ decks: '1' }, ['tie', 'either-pair'], shoes, options);
  const from = await run(45, { size: 3, kernel: null });
  expect(await run(100, { from })).toEqual(await run(100, { size: 1 }));
});

test('the main bets give almost nothing, and Dragon 7 does not', async () => {
  const [banker, player, dragon] = countingResults(
    await count({}, ['banker', 'player', 'dragon-7'], 600),
  );
  for (const { gainPer100, interval } of [banker, player]) {
    expect(gainPer100).toBeLessThan(0.002);
    expect(interval).toBeNull();
  }
  expect(dragon.interval.low).toBeGreaterThan(0.5);
  expect(dragon.frequency).toBeCloseTo(0.1, 1);
});

test('a bet that is always exactly fair never favours the bettor', async () => {
  const drawing =
    [0, 1, 2, 3, 4, 5].map((total) => `banker${total}:0-9/stood`).join() + ',banker6:never';
  const [result] = countingResults(await count({ decks: '1', cut: '5', drawing }, ['player'], 60));
  expect(result).toMatchObject({ frequency: 0, gainPerBet: null, gainPer100: 0, interval: null });
});
