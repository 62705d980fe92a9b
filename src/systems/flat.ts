// The exact fate of a bettor who stakes one unit on every coup: a random walk between barriers.
// It is followed over bets that are won or lost, and pushes are then mixed in by a binomial.

import { CEILING, MILLIONTHS, MILLIONTHS_PER_HUNDREDTH } from '../rules/points.ts';
import type { Counts } from '../rules/tally.ts';
import { binomial } from '../stats/binomial.ts';
import { endingOf } from './bettor.ts';
import { type BetOdds, type Chances, oddsOf } from './chances.ts';
import { addFinal } from './crowd.ts';
import type { Plan } from './plan.ts';
import { steadyBet } from './sides.ts';
import { isStaking } from './stakings.ts';

const NEGLIGIBLE = 1e-17;
/** About a third of a second. It reaches some 60,000 coups without limits, and more with them. */
const MOST_WORK = 1e8;

/** Chances, and results in points. */
export interface FlatOdds {
  /** The chance of each final result, to four significant figures. */
  finals: Map<number, number>;
  ahead: number;
  ruined: number;
  reachedTarget: number;
  stoppedLoss: number;
  meanNet: number;
  /** The gambler's ruin: the chance of it by each stop. */
  ruinedBy: number[];
}

/** The chance of each number of wins, from `fewest`, among those still playing. */
class Walk {
  private chances = new Float64Array(1024).fill(1, 0, 1);
  fewest = 0;
  size = 1;

  at(index: number): number {
    return this.chances[index];
  }

  step(win: number): void {
    if (this.size === this.chances.length) {
      const longer = new Float64Array(2 * this.size);
      longer.set(this.chances);
      this.chances = longer;
    }
    const { chances } = this;
    chances[this.size++] = 0;
    for (let index = this.size - 1; index > 0; index--) {
      chances[index] = (1 - win) * chances[index] + win * chances[index - 1];
    }
    chances[0] *= 1 - win;
  }

  /** Drops entries from both ends for as long as they leave. */
  trim(leaves: (wins: number, chance: number) => boolean): void {
    while (this.size > 0 && leaves(this.fewest + this.size - 1, this.at(this.size - 1)))
      this.size--;
    while (this.size > 0 && leaves(this.fewest, this.at(0))) {
      this.chances.copyWithin(0, 1, this.size--);
      this.fewest++;
    }
  }
}

function walkOut(
  plan: Plan,
  { settled, win, pay }: BetOdds,
  stops: readonly number[],
): FlatOdds | null {
  if (pay === null) return null;
  const odds: FlatOdds = {
    finals: new Map(),
    ahead: 0,
    ruined: 0,
    reachedTarget: 0,
    stoppedLoss: 0,
    meanNet: 0,
    ruinedBy: [],
  };
  const finish = (net: number, chance: number): void => {
    if (chance < NEGLIGIBLE) return;
    addFinal(odds.finals, net, chance);
    if (net > 0) odds.ahead += chance;
    odds.meanNet += (chance * net) / MILLIONTHS;
  };
  const loss = plan.unit * MILLIONTHS_PER_HUNDREDTH;
  const gain = Math.round(loss * pay);
  const { first, chances } = binomial(stops[stops.length - 1], settled);
  const walk = new Walk();
  /** The chance of ruin within each number of settled bets. */
  const ruinWithin: number[] = [];
  let ruin = 0;
  let work = 0;
  let lasts = 1;

  for (let bets = 0; bets < first + chances.length && walk.size > 0; bets++) {
    const netOf = (wins: number): number => wins * gain - (bets - wins) * loss;
    walk.trim((wins, chance) => {
      const ending = endingOf(plan, netOf(wins));
      if (ending) finish(netOf(wins), lasts * chance);
      if (ending === 'ruined') odds.ruined += lasts * chance;
      if (ending === 'target') odds.reachedTarget += lasts * chance;
      if (ending === 'stop-loss') odds.stoppedLoss += lasts * chance;
      if (ending === 'ruined') ruin += chance;
      return ending !== null || chance < NEGLIGIBLE;
    });
    ruinWithin.push(ruin);
    const reach = Math.max(-netOf(walk.fewest - 1), netOf(walk.fewest + walk.size));
    if ((work += walk.size) > MOST_WORK || reach > CEILING * MILLIONTHS) return null;
    // `lasts` is the chance that the stay holds this many settled bets, and `ends` no more.
    const ends = bets < first ? 0 : chances[bets - first];
    for (let index = 0; ends > 0 && index < walk.size; index++) {
      finish(netOf(walk.fewest + index), ends * walk.at(index));
    }
    lasts -= ends;
    if (walk.size > 0) walk.step(win);
  }

  odds.ruinedBy = stops.map((coups) => {
    const within = binomial(coups, settled);
    return within.chances.reduce(
      (sum, chance, index) => sum + chance * (ruinWithin[within.first + index] ?? ruin),
      0,
    );
  });
  return odds;
}

/**
 * For a stay that ends at the last of `stops`. Null unless the plan is a flat bet with one payout
 * on every coup, or if the stay is too long to work out.
 */
export function flatOdds(
  plan: Plan,
  chances: Chances,
  stops: readonly number[],
  counts?: Counts,
): FlatOdds | null {
  const flat = steadyBet(plan.side) && isStaking(plan.staking, 'flat');
  if (!flat || plan.leastStake !== plan.unit) return null;
  return walkOut(plan, oddsOf(plan.bets[0], chances, counts), stops);
}
