// Describes a system to one of the kernel's seats. assembly/bettors/setup.ts is the other side.

import { OUTCOMES } from '../rules/coup.ts';
import { COUP_CODES } from '../rules/finals.ts';
import type { Constant } from '../simulation/kernel.ts';
import { SIT_OUT } from './choices.ts';
import { fateOf, payOf, type Plan, stakeFor } from './plan.ts';
import { moveOf, unitsAt } from './progress.ts';
import { CODE_OF_RESULT } from './results.ts';

type Figure = 'NET' | 'MOST_LOSSES' | 'DRAWDOWN' | 'STAKED' | 'BETS' | 'EXPOSURE' | 'LARGEST_STAKE';
type Offset = `BETTOR_${Figure | 'COUPS' | 'ENDING'}` | 'PAYOUT_STAKED' | 'SEAT_TRAIL';
type Size = 'SEATS' | 'SEAT_SIZE' | 'WINDOW_COUPS' | 'LADDER_STEPS';
type Address = 'FIRST_SEAT' | 'WINDOW' | 'RESULTS';

export interface BettorExports extends Record<Offset | Size | Address, Constant> {
  memory: WebAssembly.Memory;
  setLimits(
    seat: number,
    unit: number,
    leastStake: number,
    mostStake: number,
    bankroll: number,
    target: number,
    stopLoss: number,
  ): void;
  addPayout(
    seat: number,
    placed: boolean,
    pay: number,
    fate: number,
    bestPay: number,
    move: number,
  ): number;
  tableOfBet(seat: number, bet: number): number;
  setSide(seat: number, looksBack: number, firstState: number): void;
  setRoadPayout(seat: number, bet: number, result: number, payout: number): void;
  setState(seat: number, state: number, bet: number, ...afterEachResult: number[]): void;
  setLadder(
    seat: number,
    origin: number,
    slope: number,
    every: number,
    againAt: number,
    stopAt: number,
  ): void;
  setLadderStep(seat: number, step: number, stake: number): void;
  setLineNumber(seat: number, place: number, stake: number): void;
  setGrind(seat: number, goal: number): void;
  seatBettor(seat: number): void;
  startRoad(seat: number): void;
  playBettor(seat: number, first: number, end: number): number;
}

/** One way in which a bet can end, and where among the seat's doubles its stakes are added up. */
export interface SeatPayout {
  bet: number;
  stakedAt: number;
}

function describePayouts(exports: BettorExports, seat: number, plan: Plan): SeatPayout[] {
  const { progression } = plan;
  const tableOf = (bet: number): Uint16Array =>
    new Uint16Array(exports.memory.buffer, exports.tableOfBet(seat, bet), COUP_CODES);
  tableOf(SIT_OUT).fill(exports.addPayout(seat, false, 0, 0, 0, 0));
  return plan.bets.flatMap((terms, bet) => {
    const table = tableOf(bet);
    const offsets = new Map<number, number>();
    for (let code = 0; code < COUP_CODES; code++) {
      const pay = payOf(terms, code);
      const fate = fateOf(terms, code);
      // The sum tells a win that pays nothing from a push.
      let offset = offsets.get(pay + fate);
      if (offset === undefined) {
        const move = fate !== 0 && 'rungs' in progression ? moveOf(progression, fate > 0) : 0;
        offset = exports.addPayout(seat, true, pay, Math.sign(fate), terms.bestPay, move);
        offsets.set(pay + fate, offset);
      }
      table[code] = offset;
    }
    if (plan.choices.looksBack > 0) {
      CODE_OF_RESULT.forEach((code, result) =>
        exports.setRoadPayout(seat, bet, result, table[code]),
      );
    }
    return [...offsets.values()].map((offset) => ({
      bet,
      stakedAt: (offset + exports.PAYOUT_STAKED.value) / Float64Array.BYTES_PER_ELEMENT,
    }));
  });
}

function describeSide(exports: BettorExports, seat: number, { choices }: Plan): void {
  exports.setSide(seat, choices.looksBack, choices.first);
  choices.bets.forEach((bet, state) => {
    const next = OUTCOMES.map((_, result) => choices.next[OUTCOMES.length * state + result]);
    exports.setState(seat, state, bet, ...next);
  });
}

function describeStaking(exports: BettorExports, seat: number, plan: Plan): void {
  const { progression, unit } = plan;
  if (progression.kind === 'grind') return exports.setGrind(seat, progression.goal);
  if (progression.kind === 'line') {
    progression.steps.forEach((units, place) => exports.setLineNumber(seat, place, units * unit));
    return;
  }
  const { rungs, slope, every, againAt, stopAt } = progression;
  const top = rungs.length - 1;
  exports.setLadder(seat, rungs[top] - slope * top, slope, every, againAt, stopAt);
  const reached = Math.max(againAt, stopAt, 0) || exports.LADDER_STEPS.value;
  for (let step = 0; step < reached; step++) {
    exports.setLadderStep(seat, step, stakeFor(plan, unitsAt(progression, step)));
  }
}

/** Returns the ways in which its bets can end. */
export function describeSystem(exports: BettorExports, seat: number, plan: Plan): SeatPayout[] {
  const { unit, leastStake, mostStake, bankroll, target, stopLoss } = plan;
  exports.setLimits(seat, unit, leastStake, mostStake, bankroll, target, stopLoss);
  describeSide(exports, seat, plan);
  describeStaking(exports, seat, plan);
  return describePayouts(exports, seat, plan);
}
