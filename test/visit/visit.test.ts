import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readSettings } from '../../src/settings/schema.ts';
import { exactOf } from '../../src/samples/exact.ts';
import { shareWhere } from '../../src/samples/shape.ts';
import { exactVisit } from '../../src/visit/exact.ts';
import { fatesOf, hundredVisits } from '../../src/visit/hundred.ts';
import { visitJobs } from '../../src/visit/jobs.ts';
import { lengthsOf, outlookOf, waysOf } from '../../src/visit/outlook.ts';
import { contestOfVisit, visitSchema } from '../../web/views/visit/settings.ts';
import { sampling } from '../samples/support.ts';
import { localPool, neverAborted } from '../support/engines.ts';

const read = (query) => readSettings(visitSchema, Object.fromEntries(new URLSearchParams(query)));
const visit = (query) => contestOfVisit(read(query).values);
const planner = (mayUseTheory = true) => ({
  pool: localPool(visitJobs),
  signal: neverAborted,
  mayUseTheory,
});

describe('a visit', () => {
  test.each([
    ['bet=banker&stake=25&coups=300&pocket=1000', 0.421762, 0.022192, 78.995],
    ['bet=player&stake=50&coups=200&pocket=500', 0.354951, 0.521065, 86.948],
  ])('%s is exact', async (query, ahead, ruined, cost) => {
    expect(await outlookOf(planner(), visit(query))).toMatchObject({
      ahead: expect.closeTo(ahead, 6),
      ruined: expect.closeTo(ruined, 6),
      cost: expect.closeTo(cost, 3),
      simulated: null,
    });
  });

  test.each(['dragon-bonus-player', 'banker-no-commission', 'lucky-6'])(
    'with a deep pocket, %s is a plain sum',
    (bet) => {
      const { chances, mean } = exactOf(sampling(bet, 120));
      expect(exactVisit(visit(`bet=${bet}&stake=0.25&coups=120&pocket=1000`))).toMatchObject({
        ahead: expect.closeTo(
          shareWhere(chances, (gain) => gain > 0),
          9,
        ),
        ruined: 0,
        meanNet: expect.closeTo(0.25 * 120 * mean, 9),
      });
    },
  );

  test.each(['banker-no-commission', 'dragon-bonus-banker'])(
    'with a small pocket, dealt visits on %s agree with the exact ones',
    async (bet) => {
      const contest = visit(`bet=${bet}&stake=10&coups=60&pocket=75`);
      const exact = exactVisit(contest);
      const dealt = await outlookOf(planner(false), contest);
      expect(dealt.simulated).toBe(100_000);
      expect(dealt.ahead).toBeCloseTo(exact.ahead, 2);
      expect(dealt.ruined).toBeCloseTo(exact.ruined, 2);
      expect(Math.abs(dealt.cost + exact.meanNet)).toBeLessThan(2);
    },
  );

  test('is simulated where the exact answer is too much work', async () => {
    const query = 'bet=lucky-6&pays=lucky-6=12.0001/20.0003&coups=20';
    expect(await outlookOf(planner(), visit(query))).toMatchObject({
      simulated: 100_000,
      cost: expect.closeTo(20 * 25 * 0.166836, 1),
    });
  });

  test('a stake above the pocket is refused by name', () => {
    const [problem] = read('stake=200&pocket=100').problems;
    expect(problem.message(({ name }) => name)).toBe(
      'stake must not be above pocket, but 200 is above 100.',
    );
  });

  test('the hundred are a hundred, and each result suits its fate', () => {
    const bets = fc.constantFrom('banker', 'player', 'tie', 'dragon-bonus-player');
    const upTo = (max) => fc.integer({ min: 1, max });
    fc.assert(
      fc.property(bets, upTo(80), upTo(20), (bet, coups, pocket) => {
        const odds = exactVisit(visit(`bet=${bet}&stake=1&coups=${coups}&pocket=${pocket}`));
        const visits = hundredVisits(odds);
        expect(visits).toHaveLength(100);
        expect(visits.filter(({ result }) => result > 0)).toHaveLength(fatesOf(odds).ahead);
        for (const { fate, result } of visits) expect(fate === 'ran-out').toBe(pocket + result < 1);
      }),
      { seed: 29, numRuns: 40 },
    );
  });

  test('a longer one is ahead less often, and doubling runs out more and costs more', async () => {
    const contest = visit('coups=250');
    const own = await outlookOf(planner(), contest);
    const lengths = await lengthsOf(planner(), contest, own);
    expect(lengths.map(({ coups }) => coups)).toEqual([100, 250, 1000, 3000, 10_000]);
    const aheads = lengths.map(({ ahead }) => ahead);
    expect(aheads).toEqual(aheads.toSorted((a, b) => b - a));
    const [steady, follow, , doubling] = await waysOf(planner(), contest, own);
    expect(follow.cost / steady.cost).toBeCloseTo(1.08, 1);
    expect(doubling.ruined).toBeGreaterThan(10 * steady.ruined);
    expect(doubling.cost).toBeGreaterThan(steady.cost);
  });
});
