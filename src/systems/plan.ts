import { betsFor, type PayRules } from '../rules/bets.ts';
import { type Outcome, OUTCOMES } from '../rules/coup.ts';
import { FINALS } from '../rules/finals.ts';
import { CEILING, HUNDREDTHS, MILLIONTHS, MILLIONTHS_PER_HUNDREDTH } from '../rules/points.ts';
import { type SideId, SIDES } from './sides.ts';
import { type Staking, type StakingId, STAKINGS } from './stakings.ts';

export { CEILING, HUNDREDTHS, MILLIONTHS };

/** A betting system: what to bet on, and how much. */
export interface System {
  side: SideId;
  staking: StakingId;
}

/** In points, with two decimals at most. A limit that is null or left out does not apply. */
export interface Limits {
  unit: number;
  bankroll?: number | null;
  tableMin?: number | null;
  tableMax?: number | null;
  /** The bettor leaves once this far ahead. */
  target?: number | null;
}

/** A result or a bet is an index in `OUTCOMES`. Literals are compiled into the inner loop. */
export const BANKER = 0;
export const PLAYER = 1;
export const TIE = 2;
export const SIT_OUT = -1;

/** A system under its limits, as tables and whole numbers. Make it again rather than store it. */
export interface Plan {
  staking: Staking;
  /** The bet after each last decided result. `TIE` stands for none yet. */
  bets: Int8Array;
  /** Millionths gained for each hundredth staked, at 3 × bet + result. */
  pays: Int32Array;
  /** These three are in hundredths. */
  unit: number;
  leastStake: number;
  mostStake: number;
  /** Until this many hundredths have been staked, no result can be near the ceiling. */
  safeStaked: number;
  /** These two are in millionths. */
  bankroll: number;
  target: number;
}

export function systemName({ side, staking }: System): string {
  return `${SIDES[side].name}, ${STAKINGS[staking].name}`;
}

function paysOf(rules: PayRules): Int32Array {
  const bets = betsFor(rules);
  const payOf = (on: Outcome, result: Outcome): number => {
    const bet = bets.find(({ id }) => id === on);
    const final = FINALS.find(({ winner }) => winner === result);
    return bet?.on === 'finals' && final ? bet.pay(final) : 0;
  };
  return Int32Array.from(
    OUTCOMES.flatMap((on) => OUTCOMES.map((result) => payOf(on, result))),
    (pay) => Math.round(MILLIONTHS_PER_HUNDREDTH * pay),
  );
}

export function planOf(system: System, limits: Limits, pay: PayRules): Plan {
  const { afterBanker, afterPlayer, atFirst } = SIDES[system.side];
  const whole = (points: number | null | undefined, parts: number): number =>
    Math.round(HUNDREDTHS * (points ?? Infinity)) * (parts / HUNDREDTHS);
  const unit = whole(limits.unit, HUNDREDTHS);
  const pays = paysOf(pay);
  return {
    staking: STAKINGS[system.staking],
    bets: Int8Array.from([afterBanker, afterPlayer, atFirst], (on) =>
      on ? OUTCOMES.indexOf(on) : SIT_OUT,
    ),
    pays,
    unit,
    leastStake: Math.max(unit, whole(limits.tableMin ?? 0, HUNDREDTHS)),
    mostStake: whole(limits.tableMax, HUNDREDTHS),
    safeStaked: (CEILING * MILLIONTHS) / Math.max(...pays),
    bankroll: whole(limits.bankroll, MILLIONTHS),
    target: whole(limits.target, MILLIONTHS),
  };
}
