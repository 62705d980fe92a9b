import { type Outcome, OUTCOMES } from '../rules/coup.ts';
import type { Game } from '../rules/game.ts';
import type { Pool } from '../simulation/pool.ts';
import type { ClassJobs, SeatBlock } from './jobs.ts';
import { seedsOf } from './seat.ts';

/** A block holds about this many coups: some milliseconds of the kernel's time. */
const COUPS_PER_BLOCK = 1e6;

export interface ClassPlan {
  game: Game;
  code: string;
  seats: number;
  /** Rising numbers of coups at which every seat's outcomes are counted. */
  stops: readonly number[];
}

/** Every seat's run, dealt again from the class code alone. */
export class ClassDeal {
  /** For each seat so far, from seat 1: its three outcomes' counts at each stop in turn. */
  private readonly counts: Uint32Array[] = [];

  constructor(readonly plan: ClassPlan) {}

  get seatsDealt(): number {
    return this.counts.length;
  }

  get finished(): boolean {
    return this.seatsDealt === this.plan.seats;
  }

  /** Deals the seats that are left. After an abort or a failure it can be called again. */
  async finish(
    pool: Pick<Pool<ClassJobs>, 'inOrder'>,
    signal: AbortSignal,
    onProgress?: () => void,
  ): Promise<void> {
    for await (const seats of pool.inOrder('countSeats', this.blocksLeft(), signal)) {
      this.counts.push(...seats);
      onProgress?.();
    }
  }

  private *blocksLeft(): Generator<SeatBlock> {
    const { game, code, seats, stops } = this.plan;
    const seeds = seedsOf(code, seats);
    const size = Math.ceil(COUPS_PER_BLOCK / Math.max(...stops));
    for (let dealt = this.seatsDealt; dealt < seats; dealt += size) {
      yield { game, stops, seeds: seeds.slice(dealt, dealt + size) };
    }
  }

  /** A seat's outcomes at the stop with this index. */
  outcomes(seat: number, stop: number): Record<Outcome, number> {
    const outcomes = { banker: 0, player: 0, tie: 0 };
    const counts = this.counts[seat - 1];
    OUTCOMES.forEach((id, index) => (outcomes[id] = counts[OUTCOMES.length * stop + index]));
    return outcomes;
  }
}
