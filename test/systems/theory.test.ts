import { describe, expect, test } from 'vitest';
import { contestTheory } from '../../src/systems/theory.ts';
import { CHANCES, contestWith, playOut } from './contests.ts';

const theoryOf = (...args) => contestTheory(contestWith(...args)).systems[0];

/** A count of bettors is within four standard errors of an exact chance. */
function expectShare(count, bettors, chance) {
  const error = Math.sqrt((chance * (1 - chance)) / bettors);
  expect(Math.abs(count / bettors - chance)).toBeLessThanOrEqual(4 * error + 1e-12);
}

describe('flat bets', () => {
  test.each([
    ['banker', 100, 0.4474],
    ['banker', 1000, 0.3576],
    ['banker', 10_000, 0.1269],
    ['player', 100, 0.4276],
    ['player', 1000, 0.3346],
    ['player', 10_000, 0.0962],
  ])('%s for %d coups finishes ahead with chance %d', (side, coups, ahead) => {
    const { flat } = theoryOf(`${side} flat`, coups);
    expect(flat.ahead).toBeCloseTo(ahead, 4);
    expect([...flat.finals.values()].reduce((a, b) => a + b)).toBeCloseTo(1, 9);
    expect(-flat.meanNet / coups).toBeCloseTo(side === 'banker' ? 0.010579 : 0.012351, 6);
  });

  test('a long stay gives the classic gambler’s ruin', () => {
    const { flat } = theoryOf('player flat', 1e7, { bankroll: 20, target: 20 });
    const classic = 1 / (1 + (CHANCES.banker / CHANCES.player) ** 20);
    expect(flat.reachedTarget).toBeCloseTo(0.3668, 4);
    expect(flat.reachedTarget).toBeCloseTo(classic, 10);
    expect(flat.ruinedBy.at(-1)).toBeCloseTo(1 - classic, 10);
  });

  test.each(['banker', 'player', 'tie'])('%s bettors between barriers match the theory', (side) => {
    const setting = [`${side} flat`, 150, { unit: 2.5, bankroll: 26, target: 30 }];
    const { flat } = theoryOf(...setting);
    const played = playOut(contestWith(...setting), 20_000);
    for (const key of ['ahead', 'ruined', 'reachedTarget'])
      expectShare(played[key], 20_000, flat[key]);
    expect(flat.ruinedBy.at(-1)).toBeCloseTo(flat.ruined, 10);
    expect([...played.crowd.finals.keys()].filter((net) => !flat.finals.has(net))).toEqual([]);
  });

  test('a side bet with a stop-loss matches the theory, and its edge is the catalogue’s', () => {
    const setting = ['dragon-7 flat', 150, { stopLoss: 30, target: 60 }];
    const { flat, bets } = theoryOf(...setting);
    const played = playOut(contestWith(...setting), 20_000);
    for (const key of ['ahead', 'stoppedLoss', 'reachedTarget'])
      expectShare(played[key], 20_000, flat[key]);
    expect(bets[0].edge).toBeCloseTo(0.076113, 6);
    expect(theoryOf('lucky-7 flat', 10).bets[0].edge).toBeCloseTo(0.182961, 6);
    expect(theoryOf('player-pair flat', 10).bets[0].edge).toBeCloseTo(0.103614, 6);
  });

  test('there is none for a side that sits out, or for a stay beyond reach', () => {
    expect(theoryOf('banker-trend flat', 100)).toMatchObject({ flat: null, martingale: null });
    expect(theoryOf('banker flat', 1e7).flat).toBe(null);
  });
});

describe('Martingale', () => {
  test('63 units, leaving at +1', () => {
    const { martingale } = theoryOf('player martingale', 100, { bankroll: 63, target: 1 });
    expect(martingale).toMatchObject({ losses: 6, cost: 63 });
    expect(1 - martingale.series.failure).toBeCloseTo(0.98305, 5);
    expect(martingale.series.meanNet).toBeCloseTo(-0.0847, 4);
    expect(martingale.beatenBy.at(-1)).toBeCloseTo(martingale.series.failure, 10);
  });

  test.each([
    [{ bankroll: 62 }, 5],
    [{ tableMax: 64 }, 7],
    [{ tableMax: 63 }, 6],
    [{ unit: 10, bankroll: 10 }, 1],
    [{}, 29],
  ])('under %j it is broken by %d losses', (limits, losses) => {
    expect(theoryOf('player martingale', 1, limits).martingale.losses).toBe(losses);
  });

  test.each([
    ['banker', { bankroll: 200, tableMax: 100 }],
    ['banker-trend', { bankroll: 63 }],
    ['follow-last', { tableMax: 40, target: 10 }],
    ['tie', { tableMax: 1e6 }],
    ['BB:player;PBP:banker', { tableMax: 8 }],
    ['alternate', { tableMax: 16, stopLoss: 20 }],
  ])('on %s under %j, bettors are beaten as often as it says', (side, limits) => {
    const setting = [`${side} martingale`, 100, limits];
    const { crowd } = playOut(contestWith(...setting), 20_000);
    expectShare(crowd.counts.beaten, 20_000, theoryOf(...setting).martingale.beatenBy.at(-1));
  });
});
