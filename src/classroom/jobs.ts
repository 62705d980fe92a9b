import { OUTCOMES } from '../rules/coup.ts';
import { COUP_CODES, finalOfCode, FINALS } from '../rules/finals.ts';
import { type Game, mostCoupsPerShoe } from '../rules/game.ts';
import type { Dealer, Engine } from '../simulation/engine.ts';
import { readHandIns, type Reading } from './reading.ts';

export interface SeatBlock {
  game: Game;
  seeds: readonly string[];
  /** Rising numbers of coups at which each seat's outcomes are counted. */
  stops: readonly number[];
}

/** Small enough for the stream to stay in the processor's cache. */
const MOST_SHOES_AT_ONCE = 512;
const FEWEST_SHOES_AT_ONCE = 2;

const OUTCOME_OF_CODE = Uint8Array.from({ length: COUP_CODES }, (_, code) =>
  OUTCOMES.indexOf(FINALS[finalOfCode(code)].winner),
);

/** Adds `codes[from]` up to `codes[to - 1]` to the counts, which are in the order of OUTCOMES. */
function addOutcomes(counts: Uint32Array, codes: Uint16Array, from: number, to: number): void {
  // An outcome's index is 0, 1 or 2, so its two bits count the second and third without a branch.
  let second = 0;
  let third = 0;
  for (let coup = from; coup < to; coup++) {
    const outcome = OUTCOME_OF_CODE[codes[coup]];
    second += outcome & 1;
    third += outcome >> 1;
  }
  counts[0] += to - from - second - third;
  counts[1] += second;
  counts[2] += third;
}

/**
 * Simulate's run of one seed, as the three outcomes' counts at each stop. Whole tallies at
 * every stop would take 200 MB for the largest class.
 */
function countSeat(dealer: Dealer, game: Game, stops: readonly number[]): Uint32Array {
  const atStops = new Uint32Array(OUTCOMES.length * stops.length);
  const counts = new Uint32Array(OUTCOMES.length);
  const last = stops[stops.length - 1];
  for (let firstShoe = 1, dealt = 0, stop = 0; stop < stops.length;) {
    const needed = Math.ceil((last - dealt) / mostCoupsPerShoe(game));
    const shoes = Math.max(FEWEST_SHOES_AT_ONCE, Math.min(MOST_SHOES_AT_ONCE, needed));
    const { codes } = dealer.stream({ firstShoe, shoes });
    let read = 0;
    for (; stop < stops.length && stops[stop] - dealt <= codes.length; stop++) {
      addOutcomes(counts, codes, read, stops[stop] - dealt);
      read = stops[stop] - dealt;
      atStops.set(counts, OUTCOMES.length * stop);
    }
    addOutcomes(counts, codes, read, codes.length);
    firstShoe += shoes;
    dealt += codes.length;
  }
  return atStops;
}

function countSeats(engine: Engine, { game, seeds, stops }: SeatBlock): Uint32Array[] {
  return seeds.map((seed) => countSeat(engine.dealer(game, seed), game, stops));
}

interface ToRead {
  input: File | string;
  code: string;
  /** The name of a BroadcastChannel, which hears the share that has been read. */
  channel: string;
}

async function readAndReport(_: Engine, { input, code, channel }: ToRead): Promise<Reading[]> {
  const page = new BroadcastChannel(channel);
  try {
    return await readHandIns(input, code, (share) => page.postMessage(share));
  } finally {
    page.close();
  }
}

/** What the teacher's page asks of its workers. Import only the type outside a worker's entry. */
export const classJobs = {
  countSeats,
  readHandIns: readAndReport,
};
export type ClassJobs = typeof classJobs;
