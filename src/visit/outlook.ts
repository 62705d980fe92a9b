// What a visit is likely to bring: worked out where that is quick, and otherwise simulated.

import { exactCounts } from '../exact/counts.ts';
import type { Pool } from '../simulation/pool.ts';
import { chancesOf, oddsOf } from '../systems/chances.ts';
import { type Contest, plansOf } from '../systems/contest.ts';
import { CrowdRun } from '../systems/crowd-run.ts';
import type { System } from '../systems/plan.ts';
import { summaryOf } from '../systems/summary.ts';
import type { VisitJobs } from './jobs.ts';

export interface Outlook {
  /** The weight of each final result, in points. */
  finals: Map<number, number>;
  /** The chances of finishing ahead, and of running out. */
  ahead: number;
  ruined: number;
  /** The mean loss, in points. */
  cost: number;
  /** How many visits were simulated, or null if the figures are exact. */
  simulated: number | null;
}

export interface Planner {
  pool: Pick<Pool<VisitJobs>, 'run' | 'inOrder'>;
  signal: AbortSignal;
  /** False while a class hides exact values. Every figure is then counted from dealt cards. */
  mayUseTheory: boolean;
}

/** About a second of dealing. */
const COUPS_TO_SIMULATE = 5e7;
const FEWEST_VISITS = 2500;
const MOST_VISITS = 100_000;

function visitsFor({ coups, systems }: Contest): number {
  const affordable = COUPS_TO_SIMULATE / (coups * systems.length);
  const visits = Math.max(FEWEST_VISITS, Math.min(MOST_VISITS, affordable));
  return Number(visits.toPrecision(2));
}

/** An outlook for each of the contest's systems, all on the same cards. */
async function simulate(planner: Planner, contest: Contest): Promise<Outlook[]> {
  const visits = visitsFor(contest);
  const run = new CrowdRun(planner.pool, contest);
  await run.playTo(visits, planner.signal);
  const chances = chancesOf(contest.game);
  const counts = exactCounts(contest.game);
  return plansOf(contest).map((plan, system) => {
    const crowd = run.crowds[system];
    const odds = plan.bets.map((bet) => oddsOf(bet, chances, counts));
    const { ahead, ruined, expectedLoss, meanNet } = summaryOf(crowd, plan, odds);
    return {
      finals: crowd.finals,
      ahead: ahead / visits,
      ruined: ruined / visits,
      // The stakes times the edge has the same mean as the loss, and far less luck in it.
      cost: planner.mayUseTheory ? expectedLoss : -meanNet,
      simulated: visits,
    };
  });
}

export async function outlookOf(planner: Planner, visit: Contest): Promise<Outlook> {
  const { pool, signal, mayUseTheory } = planner;
  const odds = mayUseTheory ? await pool.run('exactVisit', visit, signal) : null;
  if (!odds) return (await simulate(planner, visit))[0];
  const { finals, ahead, ruined, meanNet } = odds;
  return { finals, ahead, ruined, cost: -meanNet, simulated: null };
}

export interface Length extends Outlook {
  coups: number;
  /** Whether it is the visit that was asked about. */
  own: boolean;
}

const USUAL_LENGTHS = [100, 300, 1000, 3000, 10_000];
/** A usual length within this factor of the visit's own gives way to it. */
const NEAR = 1.5;

/** The same visit at other lengths, and at its own, from the shortest. */
export async function lengthsOf(planner: Planner, visit: Contest, own: Outlook): Promise<Length[]> {
  const isFar = (coups: number): boolean =>
    coups > NEAR * visit.coups || NEAR * coups < visit.coups;
  const others = await Promise.all(
    USUAL_LENGTHS.filter(isFar).map(async (coups) => ({
      ...(await outlookOf(planner, { ...visit, coups })),
      coups,
      own: false,
    })),
  );
  return [...others, { ...own, coups: visit.coups, own: true }].sort((a, b) => a.coups - b.coups);
}

export type WayId = 'steady' | 'follow' | 'against' | 'doubling';

export interface Way extends Outlook {
  id: WayId;
}

/** The scoreboard only chooses between the hands, so for any other bet Banker stands in. */
export function handFor(bet: string): 'banker' | 'player' {
  return bet === 'player' ? 'player' : 'banker';
}

/** The same stake, pocket and coups, played in four ways. */
export async function waysOf(planner: Planner, visit: Contest, own: Outlook): Promise<Way[]> {
  const [{ side: bet }] = visit.systems;
  const hand = handFor(bet);
  const others: { id: WayId; system: System }[] = [
    { id: 'follow', system: { side: 'follow-last', staking: 'flat' } },
    { id: 'against', system: { side: 'against-last', staking: 'flat' } },
    { id: 'doubling', system: { side: hand, staking: 'martingale' } },
  ];
  const onHand = { ...visit, systems: [{ side: hand, staking: 'flat' }] };
  const steady = hand === bet ? own : await outlookOf(planner, onHand);
  const played = await simulate(planner, { ...visit, systems: others.map(({ system }) => system) });
  return [{ ...steady, id: 'steady' }, ...others.map(({ id }, at) => ({ ...played[at], id }))];
}
