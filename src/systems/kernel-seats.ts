// The wrapper of the kernel's bettors. assembly/bettors/layout.ts has the map of their memory.

import type { Kernel } from '../simulation/kernel.ts';
import { type Ending, ENDINGS, type Position, type Stay, type Watcher } from './bettor.ts';
import { type BettorExports, describeSystem, type SeatPayout } from './kernel-system.ts';
import type { Plan } from './plan.ts';
import { RESULT_OF_CODE } from './results.ts';

const DOUBLE = Float64Array.BYTES_PER_ELEMENT;

/** The places of a bettor's figures among a seat's doubles. */
function placesOf(exports: BettorExports): Record<Exclude<keyof Stay, 'stakedOn'>, number> {
  return {
    net: exports.BETTOR_NET.value / DOUBLE,
    mostLosses: exports.BETTOR_MOST_LOSSES.value / DOUBLE,
    drawdown: exports.BETTOR_DRAWDOWN.value / DOUBLE,
    staked: exports.BETTOR_STAKED.value / DOUBLE,
    bets: exports.BETTOR_BETS.value / DOUBLE,
    exposure: exports.BETTOR_EXPOSURE.value / DOUBLE,
    largestStake: exports.BETTOR_LARGEST_STAKE.value / DOUBLE,
    coups: exports.BETTOR_COUPS.value / DOUBLE,
    ending: exports.BETTOR_ENDING.value / DOUBLE,
  };
}

/** A seat's bettor, read from the kernel's memory as it is asked for. */
// prettier-ignore
class SeatedStay implements Stay {
  private readonly figures: Float64Array;
  private readonly places: ReturnType<typeof placesOf>;
  private readonly payouts: SeatPayout[];
  /** After each coup of the kernel's latest call, the result so far and the most losses in a row. */
  private readonly trail: Float64Array;

  constructor(exports: BettorExports, readonly seat: number, readonly plan: Plan) {
    const { buffer } = exports.memory;
    this.figures = new Float64Array(buffer, seat);
    this.places = placesOf(exports);
    this.trail = new Float64Array(buffer, seat + exports.SEAT_TRAIL.value);
    this.payouts = describeSystem(exports, seat, plan);
  }

  get net(): number { return this.figures[this.places.net]; }
  get mostLosses(): number { return this.figures[this.places.mostLosses]; }
  get drawdown(): number { return this.figures[this.places.drawdown]; }
  get staked(): number { return this.figures[this.places.staked]; }
  get bets(): number { return this.figures[this.places.bets]; }
  get exposure(): number { return this.figures[this.places.exposure]; }
  get largestStake(): number { return this.figures[this.places.largestStake]; }
  get coups(): number { return this.figures[this.places.coups]; }

  get ending(): Ending | null {
    const number = this.figures[this.places.ending];
    return number === 0 ? null : ENDINGS[number - 1];
  }

  get stakedOn(): number[] {
    const sums = this.plan.bets.map(() => 0);
    for (const { bet, stakedAt } of this.payouts) sums[bet] += this.figures[stakedAt];
    return sums;
  }

  /** Looks back to so many coups of the stay, the last of which was at this place in the trail. */
  lookBack(coups: number, place: number, to: Position): void {
    const past = coups < this.coups;
    to.net = past ? this.trail[2 * place] : this.net;
    to.mostLosses = past ? this.trail[2 * place + 1] : this.mostLosses;
    to.ending = past ? null : this.ending;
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
    const exports = kernel.exports as unknown as BettorExports;
    this.exports = exports;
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
      const playedBefore = this.played;
      this.played += end - at;
      at = end;
      // A call to the kernel costs as much as ten coups, so it plays past the stops, and leaves a trail.
      while (watcher && watcher.next <= this.played) {
        const place = watcher.next - playedBefore - 1;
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
