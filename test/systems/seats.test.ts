import fc from 'fast-check';
import { expect, test } from 'vitest';
import { USUAL_PAY } from '../../src/rules/bets.ts';
import { ENDINGS, stayOf } from '../../src/systems/bettor.ts';
import { planOf } from '../../src/systems/plan.ts';
import { LINE_PLACES } from '../../src/systems/progress.ts';
import { plainSeats, seatsFor } from '../../src/systems/seats.ts';
import { gameWith, kernel } from '../support/engines.ts';
import { points, systems } from './arbitraries.ts';

const { codes, ends } = kernel.dealer(gameWith(), 'seats').stream({ firstShoe: 1, shoes: 4000 });

/** Plays some shoes on the kernel and on its twin, and returns the stays that they agree on. */
function playBoth(plans, firstShoe, shoes) {
  const [fast, plain] = [seatsFor(kernel, plans), plainSeats(plans)].map((seats) => {
    // Somebody else has had the seats before.
    seats.play(codes, 0, 200);
    seats.start();
    for (let shoe = firstShoe; shoe < firstShoe + shoes; shoe++) {
      seats.startShoe();
      seats.play(codes, ends[shoe - 1], ends[shoe] - 7);
      seats.play(codes, ends[shoe] - 7, ends[shoe]);
    }
    return seats.stays.map(stayOf);
  });
  expect(fast).toEqual(plain);
  return plain;
}

test('the kernel and its twin agree on any systems under any limits', () => {
  const limit = (most) => fc.option(points(0.01, most), { freq: 2 });
  const limits = fc.record({
    unit: fc.oneof(points(0.01, 5), fc.constant(1e6)),
    bankroll: limit(500),
    tableMin: limit(2),
    tableMax: limit(50).map((most) => most && most + 5),
    target: limit(300),
    stopLoss: limit(300),
  });
  const pay = fc.record({ commission: fc.constantFrom(0, 4.55, 5, 100), tiePays: points(1, 20) });
  const plans = fc.array(
    fc.tuple(systems, limits, pay).map((parts) => planOf(...parts)),
    { minLength: 1, maxLength: 4 },
  );
  const endings = new Set();
  fc.assert(
    fc.property(plans, fc.integer({ min: 1, max: 3000 }), (each, firstShoe) => {
      for (const { ending } of playBoth(each, firstShoe, 8)) endings.add(ending);
    }),
    { numRuns: 250 },
  );
  expect(endings).toEqual(new Set([null, ...ENDINGS]));
});

test('they agree past the end of a ladder’s table, and of a line', () => {
  const plans = [
    ['tie', 'dalembert', 1e6],
    ['tie', 'lose:1/2/add0.25;back:1;every:3', 1e6],
    ['tie', 'fibonacci', 50],
    ['super-lucky-7', 'labouchere', 1e6],
  ].map(([side, staking, tableMax]) =>
    planOf({ side, staking }, { unit: 0.01, tableMax: tableMax / 1000 }, USUAL_PAY),
  );
  for (const { coups } of playBoth(plans, 1, 2000)) expect(coups).toBeGreaterThan(LINE_PLACES);
});
