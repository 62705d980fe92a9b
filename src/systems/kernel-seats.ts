// The wrapper of the kernel's bettors. assembly/bettors/layout.ts has the map of their memory.

import { COUP_CODES } from '../rules/finals.ts';
import { MILLIONTHS_PER_HUNDREDTH } from '../rules/points.ts';
import type { Kernel } from '../simulation/kernel.ts';
import { type Ending, ENDINGS, type Position, type Stay, type Watcher } from './bettor.ts';
import { fateOf, payOf, type Plan, stakeFor } from './plan.ts';
import { moveOf, unitsAt } from './progress.ts';
import { RESULT_OF_CODE } from './results.ts';

type Constant = { value: number };
type Area = `SEAT_${'BETTOR' | 'PAYOUTS' | 'BETS' | 'STATES' | 'STEPS' | 'TRAIL' | 'SIZE'}`;
type Size = 'SEATS' | 'WINDOW_COUPS' | 'LADDER_STEPS';

type BettorExports = Record<Area | Size | 'FIRST_SEAT' | 'WINDOW' | 'RESULTS', Constant> & {
  memory: WebAssembly.Memory;
  seatBettor(seat: number): void;
  startRoad(seat: number): void;
  playBettor(seat: number, first: number, end: number): number;
};

/** In bytes. */
const PAYOUT_SIZE = 80;
const STATE_SIZE = 8;
const RULES_WHOLES = 104;
const BET_SIZE = 2 * COUP_CODES;
/** The place of `staked` among a payout's doubles. */
const PAYOUT_STAKED = 8;

/** Writes a payout for each way in which each bet can end, and returns the bet of each. */
function writePayouts(exports: BettorExports, seat: number, plan: Plan): number[] {
  const { buffer } = exports.memory;
  const offsets = new Uint16Array(buffer, seat + exports.SEAT_BETS.value);
  const owners: number[] = [];
  const write = (on: number, pay: number, fate: number): number => {
    const offset = PAYOUT_SIZE * (owners.push(on) - 1);
    const at = seat + exports.SEAT_PAYOUTS.value + offset;
    const won = Number(fate > 0);
    const lost = Number(fate < 0);
    const { progression, bets } = plan;
    const move = fate !== 0 && 'rungs' in progression ? moveOf(progression, fate > 0) : 0;
    const placed = Number(on >= 0);
    const swing = [MILLIONTHS_PER_HUNDREDTH, bets[on]?.bestPay ?? 0];
    new Float64Array(buffer, at).set([pay, lost, 0, 0, placed, placed, ...swing]);
    new Int32Array(buffer, at + 16).set([-1, -1, won - 1, won - 1]);
    new Int32Array(buffer, at + 72).set([move, won + ((lost - won) << 16)]);
    return offset;
  };
  offsets.fill(write(-1, 0, 0), 0, COUP_CODES);
  plan.bets.forEach((bet, on) => {
    const written = new Map<number, number>();
    for (let code = 0; code < COUP_CODES; code++) {
      const pay = payOf(bet, code);
      const fate = fateOf(bet, code);
      // The sum tells a win that pays nothing from a push.
      const offset = written.get(pay + fate) ?? write(on, pay, fate);
      written.set(pay + fate, offset);
      offsets[(on + 1) * COUP_CODES + code] = offset;
    }
  });
  return owners;
}

function writeStates(exports: BettorExports, seat: number, { choices }: Plan): void {
  const states = new Uint16Array(exports.memory.buffer, seat + exports.SEAT_STATES.value);
  choices.next.forEach(
    (next, index) => (states[index + Math.floor(index / 3)] = STATE_SIZE * next),
  );
  choices.bets.forEach((on, state) => (states[4 * state + 3] = BET_SIZE * (on + 1)));
}

function writeRules(exports: BettorExports, seat: number, plan: Plan, payouts: number): void {
  const { choices, progression, unit, leastStake, mostStake, bankroll, target, stopLoss } = plan;
  const { buffer } = exports.memory;
  const steps = seat + exports.SEAT_STEPS.value;
  const ruin = leastStake * MILLIONTHS_PER_HUNDREDTH - bankroll;
  const doubles = [leastStake, 1, mostStake, 1, unit, bankroll, ruin, target, stopLoss];
  doubles.push(Math.max(MILLIONTHS_PER_HUNDREDTH, ...plan.bets.map(({ bestPay }) => bestPay)));
  let staking: number[];
  if (progression.kind === 'grind') staking = [4, progression.goal, 0, 0];
  else if (progression.kind === 'line') {
    new Float64Array(buffer, steps).set(progression.steps.map((units) => units * unit));
    staking = [2, progression.steps.length, 0, 0];
  } else {
    const { rungs, slope, every, againAt, stopAt } = progression;
    const reached = Math.max(againAt, stopAt, 0) || exports.LADDER_STEPS.value;
    const stakes = new Float64Array(buffer, steps, 2 * reached).fill(1);
    for (let step = 0; step < reached; step++) {
      stakes[2 * step] = stakeFor(plan, unitsAt(progression, step));
    }
    const top = rungs.length - 1;
    doubles.push(rungs[top] - slope * top, slope, every);
    staking = [1, 0, againAt, stopAt];
  }
  new Float64Array(buffer, seat).set(doubles);
  const side = [choices.looksBack, STATE_SIZE * choices.first];
  new Int32Array(buffer, seat + RULES_WHOLES).set([...staking, ...side, payouts]);
}

/** A seat's bettor, read from the kernel's memory as it is asked for. */
// prettier-ignore
class SeatedStay implements Stay {
  private readonly figures: Float64Array;
  private readonly payouts: Float64Array;
  private readonly owners: number[];
  private readonly trail: Float64Array;

  constructor(exports: BettorExports, readonly seat: number, readonly plan: Plan) {
    const { buffer } = exports.memory;
    this.figures = new Float64Array(buffer, seat + exports.SEAT_BETTOR.value);
    this.payouts = new Float64Array(buffer, seat + exports.SEAT_PAYOUTS.value);
    this.trail = new Float64Array(buffer, seat + exports.SEAT_TRAIL.value);
    this.owners = writePayouts(exports, seat, plan);
    writeStates(exports, seat, plan);
    writeRules(exports, seat, plan, this.owners.length);
  }

  get net(): number { return this.figures[0]; }
  get mostLosses(): number { return this.figures[3]; }
  get drawdown(): number { return this.figures[4]; }
  get staked(): number { return this.figures[6]; }
  get bets(): number { return this.figures[7]; }
  get exposure(): number { return this.figures[8]; }
  get largestStake(): number { return this.figures[10]; }
  get coups(): number { return this.figures[14]; }
  get ending(): Ending | null { return this.figures[15] ? ENDINGS[this.figures[15] - 1] : null; }

  /** Looks back to so many coups of the stay, the last of which was at this place in the window. */
  lookBack(coups: number, place: number, to: Position): void {
    const past = coups < this.coups;
    to.net = past ? this.trail[2 * place] : this.net;
    to.mostLosses = past ? this.trail[2 * place + 1] : this.mostLosses;
    to.ending = past ? null : this.ending;
  }

  get stakedOn(): number[] {
    const sums = this.plan.bets.map(() => 0);
    for (let payout = 1; payout < this.owners.length; payout++) {
      sums[this.owners[payout]] += this.payouts[(payout * PAYOUT_SIZE) / 8 + PAYOUT_STAKED];
    }
    return sums;
  }
}

export class KernelSeats {
  readonly stays: readonly SeatedStay[];
  private readonly exports: BettorExports;
  /** The kernel's window holds `held` from one place to another. */
  private readonly window: Uint16Array;
  private held?: Uint16Array;
  private heldFrom = 0;
  private heldTo = 0;
  private played = 0;
  private readonly positions: Position[];

  constructor(kernel: Kernel, plans: readonly Plan[]) {
    const exports = (this.exports = kernel.exports as unknown as BettorExports);
    if (plans.length > exports.SEATS.value) throw new RangeError('There are too many systems.');
    const { buffer } = exports.memory;
    new Uint8Array(buffer, exports.RESULTS.value).set(RESULT_OF_CODE);
    this.window = new Uint16Array(buffer, exports.WINDOW.value, exports.WINDOW_COUPS.value);
    const first = exports.FIRST_SEAT.value;
    const size = exports.SEAT_SIZE.value;
    this.stays = plans.map((plan, index) => new SeatedStay(exports, first + index * size, plan));
    this.positions = plans.map(() => ({ net: NaN, mostLosses: NaN, ending: null }));
    this.start();
  }

  start(): void {
    this.played = 0;
    for (const { seat } of this.stays) this.exports.seatBettor(seat);
  }

  startShoe(): void {
    for (const { seat, plan } of this.stays) {
      if (plan.choices.looksBack > 0) this.exports.startRoad(seat);
    }
  }

  play(codes: Uint16Array, from: number, to: number, watcher?: Watcher): boolean {
    let playing = 1;
    for (let at = from; at < to && playing;) {
      if (codes !== this.held || at < this.heldFrom || at >= this.heldTo) this.hold(codes, at);
      const end = Math.min(to, this.heldTo);
      playing = 0;
      for (let index = 0; index < this.stays.length; index++) {
        playing |= this.exports.playBettor(
          this.stays[index].seat,
          at - this.heldFrom,
          end - this.heldFrom,
        );
      }
      this.played += end - at;
      at = end;
      // A call to the kernel costs as much as ten coups, so it plays past the stops, and leaves a trail.
      while (watcher && watcher.next <= this.played) {
        const place = end - this.heldFrom - 1 - (this.played - watcher.next);
        for (let seat = 0; seat < this.stays.length; seat++) {
          this.stays[seat].lookBack(watcher.next, place, this.positions[seat]);
        }
        watcher.see(this.positions);
      }
    }
    return playing > 0;
  }

  private hold(codes: Uint16Array, from: number): void {
    this.held = codes;
    this.heldFrom = from;
    this.heldTo = Math.min(codes.length, from + this.window.length);
    this.window.set(codes.subarray(from, this.heldTo));
  }
}
