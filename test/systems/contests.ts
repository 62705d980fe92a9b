import { USUAL_PAY } from '../../src/rules/bets.ts';
import { exactCounts } from '../../src/exact/counts.ts';
import { chancesOf, oddsOf } from '../../src/systems/chances.ts';
import { plansOf } from '../../src/systems/contest.ts';
import { crowdBlock } from '../../src/systems/crowd-block.ts';
import { summaryOf } from '../../src/systems/summary.ts';
import { gameWith, kernel } from '../support/engines.ts';

const FRESH = gameWith({ deal: 'fresh' });
const COUNTS = exactCounts(FRESH);
export const CHANCES = chancesOf(FRESH);

/** A contest on fresh shoes: `contestWith('player flat, tie paroli', 100, { bankroll: 20 })`. */
export function contestWith(systems, coups, limits = {}, more = {}) {
  return {
    game: FRESH,
    seed: 'systems',
    pay: USUAL_PAY,
    systems: systems.split(', ').map((words) => {
      const [side, staking] = words.split(' ');
      return { side, staking };
    }),
    limits: { unit: 1, ...limits },
    coups,
    ...more,
  };
}

/** The first system's crowd, and its figures. */
export function playOut(contest, bettors, firstBettor = 1) {
  const [crowd] = crowdBlock(kernel, { contest, firstBettor, bettors, withFans: false }).crowds;
  const [plan] = plansOf(contest);
  const odds = plan.bets.map((bet) => oddsOf(bet, CHANCES, COUNTS));
  return { crowd, ...summaryOf(crowd, plan, odds) };
}
