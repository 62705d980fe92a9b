import { afterEach, expect, test, vi } from 'vitest';
import { LOAD_TIMEOUT_MS, REPLY_TIMEOUT_MS } from '../../src/simulation/pool.ts';
import { localPool, localThread, neverAborted } from '../support/engines.ts';

const jobs = { square: (_, n) => n * n, engine: (engine) => engine.name };
const NUMBERS = Array.from({ length: 30 }, (_, n) => n);

async function squares(pool) {
  const results = [];
  for await (const result of pool.inOrder('square', NUMBERS, neverAborted)) results.push(result);
  return results;
}
const SQUARES = NUMBERS.map((n) => n * n);

/** A pool whose first workers come from `broken`, with the faults that it reported. */
function poolWith(broken, { times = 1, size = 1 } = {}) {
  const state = { times, faults: [] };
  const spawn = (fail) => (state.times-- > 0 ? broken(fail) : localThread(jobs));
  return Object.assign(state, {
    pool: localPool(jobs, { size, spawn, onFault: (cause) => state.faults.push(cause) }),
  });
}

afterEach(() => vi.useRealTimers());

test('results come in order, even when the first is the last to finish', async () => {
  let release;
  const held = new Promise((resolve) => (release = resolve));
  const square = async (_, n) => {
    if (n === 0) await held;
    if (n === 7) release();
    return n * n;
  };
  expect(await squares(localPool({ square }))).toEqual(SQUARES);
});

test('the look-ahead is bounded, and workers start only as needed', async () => {
  let taken = 0;
  let spawned = 0;
  function* endless() {
    for (;;) yield taken++;
  }
  const pool = localPool(jobs, { size: 3, spawn: () => (spawned++, localThread(jobs)) });
  await pool.run('square', 2, neverAborted);
  expect(spawned).toBe(1);
  await pool.inOrder('square', endless(), neverAborted).next();
  expect([taken, spawned]).toEqual([12, 3]);
});

test('without the kernel, workers run the reference engine', async () => {
  expect(await localPool(jobs).run('engine', null, neverAborted)).toBe('wasm');
  expect(await localPool(jobs, { kernel: null }).run('engine', null, neverAborted)).toBe(
    'reference',
  );
});

test.each([
  [
    'cannot be started',
    () => {
      throw new Error('broken');
    },
  ],
  ['crashes while loading', (fail) => (queueMicrotask(() => fail('broken')), localThread())],
  [
    'crashes in a job',
    (fail) => localThread({ square: (_, n) => (n === 5 ? fail('broken') : n * n) }),
  ],
  [
    'throws in a job',
    () =>
      localThread({
        square: () => {
          throw new Error('broken');
        },
      }),
  ],
])('a worker that %s is reported and replaced', async (_, broken) => {
  const { pool, faults } = poolWith(broken, { times: 2, size: 2 });
  expect(await squares(pool)).toEqual(SQUARES);
  expect([...new Set(faults)]).toEqual(['broken']);
});

test.each([
  ['never loads', LOAD_TIMEOUT_MS, 'it did not load', (stall) => (stall(), localThread())],
  [
    'never answers',
    REPLY_TIMEOUT_MS,
    'it stopped answering',
    (stall) => localThread({ square: () => new Promise(stall) }),
  ],
])('a worker that %s is given up on', async (_, limit, cause, broken) => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  let stall;
  const stalled = new Promise((resolve) => (stall = () => resolve()));
  const { pool, faults } = poolWith(() => broken(stall));
  const results = squares(pool);
  await stalled;
  vi.advanceTimersByTime(limit);
  expect(await results).toEqual(SQUARES);
  expect(faults).toEqual([cause]);
});

test('a job that is given longer is not given up on at the usual time', async () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  let begin;
  const begun = new Promise((resolve) => (begin = resolve));
  const { pool, faults } = poolWith(() => localThread({ square: () => new Promise(begin) }));
  const result = pool.run('square', 3, neverAborted, 10 * REPLY_TIMEOUT_MS);
  await begun;
  vi.advanceTimersByTime(9 * REPLY_TIMEOUT_MS);
  expect(faults).toEqual([]);
  vi.advanceTimersByTime(REPLY_TIMEOUT_MS);
  expect(await result).toBe(9);
  expect(faults).toEqual(['it stopped answering']);
});

test.each([
  [
    'start',
    () => {
      throw new Error('broken');
    },
  ],
  [
    'finish a job',
    () =>
      localThread({
        square: () => {
          throw new Error('broken');
        },
      }),
  ],
])(
  'when no worker can %s, the work fails with the cause and can be tried again',
  async (_, broken) => {
    const state = poolWith(broken, { times: Infinity, size: 2 });
    await expect(state.pool.run('square', 3, neverAborted)).rejects.toThrow(
      'The workers keep failing: broken',
    );
    state.times = 0;
    expect(await squares(state.pool)).toEqual(SQUARES);
  },
);

test('an abort or a close answers without waiting for the worker', async () => {
  const pool = localPool({ hang: () => new Promise(() => {}) });
  const stopper = new AbortController();
  const [aborted, closed] = [stopper.signal, neverAborted].map((signal) =>
    pool.run('hang', null, signal),
  );
  stopper.abort();
  await expect(aborted).rejects.toMatchObject({ name: 'AbortError' });
  pool.close();
  await expect(closed).rejects.toMatchObject({ name: 'AbortError' });
});
