// The loss per unit staked is total loss over total staked. An average of each bettor's own ratio
// would be badly biased, since those who lose are often those who stake most.

import { MILLIONTHS_PER_HUNDREDTH } from '../rules/points.ts';
import type { Interval } from '../stats/normal.ts';
import { ratioInterval, studentPoint } from '../stats/ratio.ts';
import type { Crowd } from './crowd.ts';

export type Withheld = 'too-few' | 'dominated';

export interface LossRate {
  /** Null if nothing was staked. */
  lossPerUnit: number | null;
  /** The 95% interval, with the bettor as the sampling unit, or else why it is withheld. */
  interval: Interval | null;
  withheld: Withheld | null;
}

const LEAST_BETTORS = 30;
const LEAST_EXPECTED_WINS = 30;
/** Where a minority carries the risk, it must be this large for its rare losses to be sampled. */
const LEAST_MINORITY = 200;
const MINORITY = 0.25;

/**
 * The bettors that the sample is worth. A bettor adds variance in proportion to the squares of
 * the stakes, won or lost, so this sees a ruin that nearly happened as well as one that did.
 */
function effectiveBettors({ sums }: Crowd): number {
  return Number(sums.exposure) ** 2 / Number(sums.exposureSquared);
}

function reasonToWithhold(crowd: Crowd, winChance: number): Withheld | null {
  const { bettors, bets } = crowd.counts;
  if (bettors < LEAST_BETTORS || bets * winChance < LEAST_EXPECTED_WINS) return 'too-few';
  const needed = Math.max(LEAST_BETTORS / 2, Math.min(LEAST_MINORITY, MINORITY * bettors));
  return effectiveBettors(crowd) < needed ? 'dominated' : null;
}

/** `winChance` is the chance that one of the system's bets wins. */
export function lossRateOf(crowd: Crowd, winChance: number): LossRate {
  const { net, staked, netSquared, stakedSquared, netByStaked } = crowd.sums;
  if (staked === 0n) return { lossPerUnit: null, interval: null, withheld: 'too-few' };
  const lossPerUnit = Number(-net) / Number(staked) / MILLIONTHS_PER_HUNDREDTH;
  const withheld = reasonToWithhold(crowd, winChance);
  if (withheld) return { lossPerUnit, interval: null, withheld };

  const { bettors } = crowd.counts;
  const sums = {
    top: -net,
    bottom: staked,
    topSquared: netSquared,
    bottomSquared: stakedSquared,
    topByBottom: -netByStaked,
  };
  const options = { point: studentPoint(bettors - 1), per: MILLIONTHS_PER_HUNDREDTH };
  return { lossPerUnit, interval: ratioInterval(sums, bettors, options), withheld };
}
