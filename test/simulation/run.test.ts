import { deepStrictEqual } from 'node:assert';
import fc from 'fast-check';
import { expect, onTestFinished, test, vi } from 'vitest';
import { addTallies, outcomeCounts, tallyOfCodes } from '../../src/rules/tally.ts';
import { checkpointsBetween } from '../../src/simulation/checkpoints.ts';
import { simulationJobs } from '../../src/simulation/jobs.ts';
import { advanceAtPace, secondsLeft, watchTarget } from '../../src/simulation/pace.ts';
import { Run, shoesPerBlock } from '../../src/simulation/run.ts';
import { Speedometer } from '../../src/simulation/speedometer.ts';
import { gameWith, kernel, localPool, neverAborted } from '../support/engines.ts';

/** The tally of a run's first so many coups, read straight off the stream. */
function firstCoups(game, shoes) {
  const { codes, ends } = kernel.dealer(game, '7b').stream({ firstShoe: 1, shoes });
  const at = (coups) =>
    tallyOfCodes(codes.subarray(0, coups), ends.findIndex((end) => end >= coups) + 1);
  return { at, ends };
}

test.each([{}, { decks: 1, cut: 40 }, { deal: 'fresh' }])(
  'a run stops exactly on and beside the ends of shoes and blocks: %j',
  async (changes) => {
    const game = gameWith(changes);
    const block = shoesPerBlock(game);
    const { at, ends } = firstCoups(game, 2 * block + 9);
    const targets = [ends[4], ends[block - 1], ends[2 * block - 1]].flatMap((end) => [
      end - 1,
      end,
      end + 1,
    ]);
    const pool = localPool(simulationJobs);
    const stepped = new Run(pool, { game, seed: '7b' });
    for (const target of [1, ...targets]) {
      const direct = new Run(pool, { game, seed: '7b' });
      await Promise.all([direct, stepped].map((run) => run.advanceTo(target, neverAborted)));
      const expected = at(target);
      expect(direct.tally).toEqual(expected);
      expect(stepped.tally).toEqual(expected);
      const start = ends[expected.shoes - 2] ?? 0;
      const indices = [target - start - 1, ...(ends.includes(target) ? [-1] : [])];
      expect(indices).toContain(direct.coupIndexAt(direct.tally));
    }
  },
);

test('the path and the result do not depend on workers, targets or pauses', async () => {
  const game = gameWith();
  const coups = 6e6;
  const plain = new Run(localPool(simulationJobs, { size: 1 }), {
    game,
    seed: '7b',
    keepPath: true,
  });
  await plain.advanceTo(coups, neverAborted);
  expect(plain.checkpoints.map((tally) => tally.coups)).toEqual(checkpointsBetween(0, coups));
  const { at } = firstCoups(game, 76_000);
  for (const tally of [plain.checkpoints[30], plain.checkpoints.at(-1), plain.tally])
    expect(tally).toEqual(at(tally.coups));

  const legs = fc.array(
    fc.record({
      target: fc.integer({ min: 1, max: coups }),
      pauseAfter: fc.integer({ min: 1, max: 4 }),
    }),
    { maxLength: 5 },
  );
  await fc.assert(
    fc.asyncProperty(fc.integer({ min: 1, max: 5 }), legs, async (size, legs) => {
      let onProgress = () => {};
      const run = new Run(localPool(simulationJobs, { size }), {
        game,
        seed: '7b',
        keepPath: true,
        onProgress: () => onProgress(),
      });
      for (const leg of legs) {
        const stopper = new AbortController();
        let reports = 0;
        onProgress = () => ++reports === leg.pauseAfter && stopper.abort();
        await run
          .advanceTo(leg.target, stopper.signal)
          .catch((error) => expect(error.name).toBe('AbortError'));
        expect(reports).toBeLessThanOrEqual(leg.pauseAfter);
      }
      await run.advanceTo(coups, neverAborted);
      expect(run.tally).toEqual(plain.tally);
      deepStrictEqual(run.checkpoints, plain.checkpoints);
    }),
    { numRuns: 12 },
  );
});

test.each([
  ['step', 1],
  ['watch', 3],
  ['max', 3],
])('at pace %s, a run towards 3 coups deals %i', async (pace, coups) => {
  const run = new Run(localPool(simulationJobs), { game: gameWith(), seed: '7b' });
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'performance'] });
  onTestFinished(() => void vi.useRealTimers());
  // The clock moves only between deals, so that no worker seems to have stopped answering.
  const hurried = {
    get tally() {
      return run.tally;
    },
    async advanceTo(...goal) {
      await run.advanceTo(...goal);
      vi.advanceTimersByTime(500);
    },
  };
  await advanceAtPace(hurried, 3, pace, neverAborted);
  expect(run.tally).toEqual(firstCoups(gameWith(), 1).at(coups));
});

test('totals stay exact past 2^32, up to the limit of 10^12 coups', async () => {
  // Dealing that many takes an hour, so every batch here repeats the first.
  const game = gameWith({ deal: 'fresh' });
  const dealer = kernel.dealer(game, '7b');
  const first = { firstShoe: 1, shoes: 1 };
  const batch = dealer.tally(first);
  const times = (n) => ({
    coups: 100 * n,
    shoes: n,
    finals: batch.finals.map((c) => c * n),
    pairings: batch.pairings.map((c) => c * n),
  });
  const repeating = {
    dealer: () => ({ tally: ({ shoes }) => times(shoes), stream: () => dealer.stream(first) }),
  };
  const deal = (block) => simulationJobs.tallyBlock(repeating, block);
  const bySize = {};
  const pool = {
    run: async (_, block) => deal(block),
    inOrder: async function* (_, blocks) {
      for (const block of blocks) yield (bySize[block.shoes] ??= deal(block));
    },
  };
  const run = new Run(pool, { game, seed: '7b', keepPath: true });
  await run.advanceTo(1e12 - 1, neverAborted);
  expect(run.tally).toEqual(
    addTallies(times(1e10 - 1), tallyOfCodes(dealer.stream(first).codes.subarray(0, 99), 1)),
  );
  expect(outcomeCounts(run.tally).tie).toBeGreaterThan(2 ** 32);
  expect(run.checkpoints.length).toBeLessThan(300);
});

test('checkpoints include the powers of ten, however the range is split', () => {
  const all = checkpointsBetween(0, 1e12);
  expect(all).toEqual(
    expect.arrayContaining(Array.from({ length: 13 }, (_, power) => 10 ** power)),
  );
  fc.assert(
    fc.property(fc.oneof(fc.nat(), fc.constantFrom(...all)), (split) => {
      expect([...checkpointsBetween(0, split), ...checkpointsBetween(split, 1e12)]).toEqual(all);
    }),
  );
});

test('a watched run starts slowly, and then takes a second for each tenfold, until the machine is the limit', () => {
  expect([0, 2500, 5000, 7000].map((time) => watchTarget(0, time))).toEqual([1, 3, 10, 1000]);
  expect(watchTarget(50, 1000)).toBe(500);
  expect(secondsLeft(10, 1e6, 'watch', 1e8)).toBeCloseTo(5);
  expect(secondsLeft(1e9, 2e9, 'watch', 1e8)).toBeCloseTo(10);
  expect(secondsLeft(0, 1e9, 'max', 1e8)).toBeCloseTo(10);
});

test('the speedometer forgets all but the last seconds', () => {
  const speed = new Speedometer();
  speed.restart(0, 0);
  for (let second = 1; second <= 10; second++)
    speed.record(second < 5 ? 0 : 300 * second, 1000 * second);
  expect([speed.rate, speed.secondsFor(600)]).toEqual([300, 2]);
});

test('keeping the path deals few shoes twice', async () => {
  const pool = localPool(simulationJobs);
  let again = 0;
  const counting = {
    inOrder: (...tasks) => pool.inOrder(...tasks),
    async run(...task) {
      const result = await pool.run(...task);
      again += result.whole.coups;
      return result;
    },
  };
  const run = new Run(counting, { game: gameWith(), seed: '7b', keepPath: true });
  await run.advanceTo(1e7, neverAborted);
  again = 0;
  await run.advanceTo(4e7, neverAborted);
  expect(run.checkpoints.map((tally) => tally.coups)).toEqual(checkpointsBetween(0, 4e7));
  expect(again / 3e7).toBeLessThan(0.15);
});
