// The exact outcome of a visit.

import { exactCounts } from '../exact/counts.ts';
import { MILLIONTHS, MILLIONTHS_PER_HUNDREDTH } from '../rules/points.ts';
import type { Counts } from '../rules/tally.ts';
import { latticeOf } from '../stats/bins.ts';
import { chancesOf, oddsOf } from '../systems/chances.ts';
import { type Contest, plansOf } from '../systems/contest.ts';
import { type FlatOdds, flatOdds } from '../systems/flat.ts';
import type { Plan } from '../systems/plan.ts';

export type VisitOdds = Pick<FlatOdds, 'finals' | 'ahead' | 'ruined' | 'meanNet'>;

const NEGLIGIBLE = 1e-15;
/** About a second of multiplications. */
const MOST_WORK = 2.5e8;
/** The most results that are followed at once: 8 MB. */
const WIDEST = 2 ** 20;

/** The chance of each result of one coup, in millionths of a point. */
function movesOf({ bets: [bet], unit }: Plan, counts: Counts): Map<number, number> {
  const ways = counts[bet.on];
  const all = ways.reduce((a, b) => a + b);
  const moves = new Map<number, number>();
  bet.pays.forEach((pay, end) => {
    if (ways[end] > 0) moves.set(unit * pay, (moves.get(unit * pay) ?? 0) + ways[end] / all);
  });
  return moves;
}

/** For a bet with several payouts: the chance of every result, followed coup by coup. */
function followResults(plan: Plan, counts: Counts, coups: number): VisitOdds | null {
  const moves = movesOf(plan, counts);
  const stake = plan.unit * MILLIONTHS_PER_HUNDREDTH;
  const inStakes = Array.from(moves.keys(), (move) => move / stake);
  // Every result is a whole number of grains, and no coup loses more than `fall` of them.
  const grain = Math.round(stake * (latticeOf([0, 1, ...inStakes]) ?? 1));
  const fall = stake / grain;
  const span = fall + Math.max(0, ...moves.keys()) / grain;
  const odds: VisitOdds = { finals: new Map(), ahead: 0, ruined: 0, meanNet: 0 };
  const finish = (net: number, chance: number): void => {
    if (chance < NEGLIGIBLE) return;
    const points = net / MILLIONTHS;
    odds.finals.set(points, (odds.finals.get(points) ?? 0) + chance);
    odds.meanNet += chance * points;
    if (net > 0) odds.ahead += chance;
  };

  // Among those still playing, `playing[index]` is the chance of `lowest + index` grains.
  let playing = Float64Array.of(1);
  let lowest = 0;
  let work = 0;
  for (let coup = 0; coup < coups && playing.length > 0; coup++) {
    const workPerCoup = moves.size * playing.length + span;
    work += workPerCoup;
    // Results mostly spread further, so a visit that is too long is given up early.
    const likelyWork = work + workPerCoup * (coups - coup - 1);
    if (likelyWork > MOST_WORK || playing.length + span > WIDEST) return null;
    const next = new Float64Array(playing.length + span);
    for (const [move, chance] of moves) addShifted(next, playing, fall + move / grain, chance);
    lowest -= fall;
    let start = 0;
    let end = next.length;
    for (; start < end && plan.bankroll + (lowest + start) * grain < stake; start++) {
      odds.ruined += next[start];
      finish((lowest + start) * grain, next[start]);
    }
    while (start < end && next[start] < NEGLIGIBLE) start++;
    while (start < end && next[end - 1] < NEGLIGIBLE) end--;
    playing = next.subarray(start, end);
    lowest += start;
  }
  playing.forEach((chance, index) => finish((lowest + index) * grain, chance));
  return odds;
}

function addShifted(to: Float64Array, from: Float64Array, shift: number, weight: number): void {
  const target = to.subarray(shift);
  for (let index = 0; index < from.length; index++) target[index] += weight * from[index];
}

/** For a contest of one flat system. Null where it would take too long. */
export function exactVisit(contest: Contest): VisitOdds | null {
  const [plan] = plansOf(contest);
  const chances = chancesOf(contest.game);
  const counts = exactCounts(contest.game);
  const onePayout = oddsOf(plan.bets[0], chances, counts).pay !== null;
  return onePayout
    ? flatOdds(plan, chances, [contest.coups], counts)
    : followResults(plan, counts, contest.coups);
}
