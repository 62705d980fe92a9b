// The JSON of the command and the downloads. Other people's scripts read these fields: add to
// them freely, and never rename or drop one. The first system's fields are also at the top level.

import type { PayRules } from '../rules/bets.ts';
import type { Outcome } from '../rules/coup.ts';
import { CEILING, HUNDREDTHS, MILLIONTHS } from '../rules/points.ts';
import { betChangeSettings } from '../settings/bets.ts';
import { paySettings } from '../settings/pay.ts';
import { pick, schemaOf, writeSettings } from '../settings/schema.ts';
import { shoeSettings, type ShoeValues } from '../settings/shoe.ts';
import type { Ending } from './bettor.ts';
import { bankerShareOfDecided, type Chances } from './chances.ts';
import { type Contest, plansOf } from './contest.ts';
import type { Crowd } from './crowd.ts';
import { type System } from './plan.ts';
import { playResults } from './play.ts';
import { contestOf, type ContestValues, type SystemsValues } from './settings.ts';
import { type AfterStreak, afterStreaks, type StreakCounts } from './streaks.ts';
import { type Summary, summaryOf } from './summary.ts';
import type { ContestTheory, SystemTheory } from './theory.ts';

export interface SystemReport extends System, Summary {
  expectedLossPerHour: { bigTable: number; mini: number };
  /** For a flat bet on every coup: exact chances, and the exact mean. */
  exact: Record<'ahead' | 'ruined' | 'reachedTarget' | 'meanNet' | 'stoppedLoss', number> | null;
  martingale: {
    breakingRun: number;
    /** The bettors who met that run of losses, and the exact chance of it. */
    beaten: number;
    exactBeaten: number | null;
    exactSeriesFailure: number | null;
  } | null;
}

export interface ContestReport extends SystemReport {
  seed: string;
  settings: Omit<SystemsValues & ShoeValues & PayRules, 'seed' | 'side' | 'staking' | 'bettors'> & {
    /** Any changes to the set of bets, spelled as in a link. */
    betSet: Record<string, string>;
  };
  ceiling: number;
  systems: SystemReport[];
}

function theoryReport(
  { flat, martingale }: SystemTheory,
  crowd: Crowd,
): Pick<SystemReport, 'exact' | 'martingale'> {
  return {
    exact: flat && {
      ahead: flat.ahead,
      ruined: flat.ruined,
      reachedTarget: flat.reachedTarget,
      meanNet: flat.meanNet,
      stoppedLoss: flat.stoppedLoss,
    },
    martingale: martingale && {
      breakingRun: martingale.losses,
      beaten: crowd.counts.beaten,
      exactBeaten: martingale.beatenBy?.at(-1) ?? null,
      exactSeriesFailure: martingale.series?.failure ?? null,
    },
  };
}

/** For crowds of one bettor or more. */
export function contestReport(
  values: ContestValues,
  theory: ContestTheory,
  crowds: readonly Crowd[],
  plans = plansOf(contestOf(values)),
): ContestReport {
  const contest = contestOf(values);
  const { seed, ...shoe } = { ...pick(shoeSettings, values), ...pick(paySettings, values) };
  const { unit, bankroll, tableMax, target, stopLoss, coups, bigPace, miniPace } = values;
  const systems = plans.map((plan, index): SystemReport => {
    const summary = summaryOf(crowds[index], plan, theory.systems[index].bets);
    const perCoup = summary.expectedLossPerCoup;
    return {
      ...contest.systems[index],
      ...summary,
      expectedLossPerHour: { bigTable: bigPace * perCoup, mini: miniPace * perCoup },
      ...theoryReport(theory.systems[index], crowds[index]),
    };
  });
  const limits = { unit, bankroll, tableMax, target, coups };
  const betSet = writeSettings(schemaOf(betChangeSettings), values);
  const settings = { ...limits, bigPace, miniPace, ...shoe, stopLoss, betSet };
  return { seed, ...systems[0], settings, ceiling: CEILING, systems };
}

export interface PlayReport extends System {
  /** One of each for every result. A coup sat out, or after the end, has no bet and a stake of 0. */
  stakes: number[];
  bets: (string | null)[];
  nets: number[];
  net: number;
  staked: number;
  /** The coups played, which are fewer than the results if there is an ending. */
  coups: number;
  ending: Ending | null;
}

export type ResultsReport = PlayReport & { ceiling: number; systems: PlayReport[] };

export function resultsReport(contest: Contest, results: readonly Outcome[]): ResultsReport {
  const systems = plansOf(contest).map((plan, index): PlayReport => {
    const { steps, bettor } = playResults(plan, results);
    return {
      ...contest.systems[index],
      stakes: steps.map(({ stake }) => stake),
      bets: steps.map(({ on }) => on),
      nets: steps.map(({ net }) => net),
      net: bettor.net / MILLIONTHS,
      staked: bettor.staked / HUNDREDTHS,
      coups: bettor.coups,
      ending: bettor.ending,
    };
  });
  return { ...systems[0], ceiling: CEILING, systems };
}

export interface StreaksReport {
  seed: string;
  shoes: number;
  exactBankerShare: number;
  streaks: AfterStreak[];
}

export function streaksReport(
  seed: string,
  shoes: number,
  counts: StreakCounts,
  chances: Chances,
): StreaksReport {
  const streaks = [...afterStreaks(counts, 'banker'), ...afterStreaks(counts, 'player')];
  return { seed, shoes, exactBankerShare: bankerShareOfDecided(chances), streaks };
}
