import type { Engine } from '../simulation/engine.ts';
import { Kernel } from '../simulation/kernel.ts';
import { newBettor, settleCoup, type Stay, type Watcher } from './bettor.ts';
import { startShoe } from './choices.ts';
import { KernelSeats } from './kernel-seats.ts';
import type { Plan } from './plan.ts';

/** One person who plays the same coups under each of some plans. */
export interface Seats {
  /** One for each plan. They go on changing: keep a `stayOf`. */
  readonly stays: readonly Stay[];
  /** The next person sits down. */
  start(): void;
  startShoe(): void;
  /** Plays some codes, which must not change afterwards, and says whether any plan plays on. */
  play(codes: Uint16Array, from: number, to: number, watcher?: Watcher): boolean;
}

export function plainSeats(plans: readonly Plan[]): Seats {
  const stays = plans.map(newBettor);
  let played = 0;
  return {
    stays,
    start() {
      played = 0;
      plans.forEach((plan, seat) => (stays[seat] = newBettor(plan)));
    },
    startShoe: () => stays.forEach(startShoe),
    play(codes, from, to, watcher) {
      for (let at = from; at < to; at++) {
        stays.forEach((bettor, seat) => settleCoup(plans[seat], bettor, codes[at]));
        if (++played === watcher?.next) watcher.see(stays);
      }
      return stays.some(({ ending }) => !ending);
    },
  };
}

/** For up to four plans. The kernel has one set of seats, so these take the place of the last. */
export function seatsFor(engine: Engine, plans: readonly Plan[]): Seats {
  return engine instanceof Kernel ? new KernelSeats(engine, plans) : plainSeats(plans);
}
