import { type Bet, payOn, type PayRules } from '../rules/bets.ts';
import { finalOfCode, FINALS, pairingOfCode, PAIRINGS } from '../rules/finals.ts';
import { HUNDREDTHS, MILLIONTHS, MILLIONTHS_PER_HUNDREDTH } from '../rules/points.ts';
import { type BetChanges, findBet, NO_BET_CHANGES } from '../settings/bets.ts';
import { type Choices, choicesOf } from './choices.ts';
import { type Progression, progressionOf } from './progress.ts';
import { CODE_OF_RESULT, RESULT_OF_CODE } from './results.ts';
import { betIdsOf, type Side, sideOf } from './sides.ts';
import { type Staking, stakingOf } from './stakings.ts';

/** A betting system: what to bet on, and how much, each by name or in its language. */
export interface System {
  side: string;
  staking: string;
}

/** The payouts, and any changes to the set of bets. */
export type Bets = PayRules & Partial<BetChanges>;

/** In points, with two decimals at most. A limit that is null or left out does not apply. */
export interface Limits {
  unit: number;
  bankroll?: number | null;
  tableMin?: number | null;
  tableMax?: number | null;
  /** The bettor leaves once this far ahead, or this far behind. */
  target?: number | null;
  stopLoss?: number | null;
}

export interface PlannedBet {
  id: string;
  on: Bet['on'];
  /** Millionths gained for each hundredth staked: on each final or pairing, and at best. */
  pays: Float64Array;
  bestPay: number;
  /** Whether it can tell apart two coups with the same winner. */
  needsCards: boolean;
}

/** A system under its limits, as tables and whole numbers. Make it again rather than store it. */
export interface Plan {
  side: Side;
  choices: Choices;
  bets: PlannedBet[];
  staking: Staking;
  progression: Progression;
  /** These three are in hundredths. */
  unit: number;
  leastStake: number;
  mostStake: number;
  /** These three are in millionths. */
  bankroll: number;
  target: number;
  stopLoss: number;
}

function tabulated(bet: Bet): PlannedBet {
  const each = bet.on === 'finals' ? FINALS.map(bet.pay) : PAIRINGS.map(bet.pay);
  const pays = new Float64Array(each.map((pay) => Math.round(MILLIONTHS_PER_HUNDREDTH * pay)));
  const byResult = CODE_OF_RESULT.map((code) => payOn(bet, code));
  const needsCards =
    bet.on === 'pairings' || each.some((pay, final) => pay !== byResult[RESULT_OF_CODE[final]]);
  return { id: bet.id, on: bet.on, pays, bestPay: Math.max(0, ...pays), needsCards };
}

/** The latest tables of each bet. A table plans anew for every seat and coup. */
const latest = new Map<string, { lines: string; tables: PlannedBet }>();

export function planned(bet: Bet): PlannedBet {
  const lines = JSON.stringify(bet.lines);
  const known = latest.get(bet.id);
  if (known?.lines === lines) return known.tables;
  const tables = tabulated(bet);
  latest.set(bet.id, { lines, tables });
  return tables;
}

export function payOf({ on, pays }: PlannedBet, code: number): number {
  return pays[on === 'finals' ? finalOfCode(code) : pairingOfCode(code)];
}

/** 1 for a win, −1 for a loss and 0 for a push. At 100% commission a win pays nothing. */
export function fateOf(bet: PlannedBet, code: number): number {
  return Math.sign(payOf(bet, code)) || Number(FINALS[finalOfCode(code)].winner === bet.id);
}

/** For a system that has been accepted, with these bets. */
export function planOf(system: System, limits: Limits, pay: Bets): Plan {
  const side = sideOf(system.side);
  const staking = stakingOf(system.staking);
  const bets = betIdsOf(side).map((id) => {
    const bet = findBet({ ...NO_BET_CHANGES, ...pay }, id);
    if (!bet) throw new RangeError(`There is no bet called ${id}.`);
    return planned(bet);
  });
  const whole = (points: number | null | undefined, parts: number): number =>
    Math.round(HUNDREDTHS * (points ?? Infinity)) * (parts / HUNDREDTHS);
  const unit = whole(limits.unit, HUNDREDTHS);
  return {
    side,
    choices: choicesOf(side),
    bets,
    staking,
    progression: progressionOf(staking),
    unit,
    leastStake: Math.max(unit, whole(limits.tableMin ?? 0, HUNDREDTHS)),
    mostStake: whole(limits.tableMax, HUNDREDTHS),
    bankroll: whole(limits.bankroll, MILLIONTHS),
    target: whole(limits.target, MILLIONTHS),
    stopLoss: whole(limits.stopLoss, MILLIONTHS),
  };
}

/** What the staking asks for, in hundredths, within the table's limits. */
export function stakeFor(plan: Plan, units: number): number {
  const wanted = Math.floor((Math.round(HUNDREDTHS * units) * plan.unit) / HUNDREDTHS);
  return Math.min(Math.max(wanted, plan.leastStake), plan.mostStake);
}
