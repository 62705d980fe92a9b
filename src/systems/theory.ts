import { exactCounts } from '../exact/counts.ts';
import { type BetOdds, type Chances, chancesOf, oddsOf } from './chances.ts';
import { type Contest, plansOf, stopsOf } from './contest.ts';
import { FAN_STOPS } from './fan.ts';
import { type FlatOdds, flatOdds } from './flat.ts';
import { type MartingaleOdds, martingaleOdds } from './martingale.ts';

export interface SystemTheory {
  /** For each of the plan's bets. */
  bets: BetOdds[];
  flat: FlatOdds | null;
  martingale: MartingaleOdds | null;
}

/** What is known of a contest before a card is dealt. Curves are at the stops of its fans. */
export interface ContestTheory {
  chances: Chances;
  systems: SystemTheory[];
}

export function contestTheory(contest: Contest): ContestTheory {
  const chances = chancesOf(contest.game);
  const counts = exactCounts(contest.game);
  const stops = stopsOf(contest.coups, FAN_STOPS);
  const systems = plansOf(contest).map((plan) => ({
    bets: plan.bets.map((bet) => oddsOf(bet, chances, counts)),
    flat: flatOdds(plan, chances, stops, counts),
    martingale: martingaleOdds(plan, chances, stops, counts),
  }));
  return { chances, systems };
}
