// What perfect counting is worth over many shoes: one unit is staked whenever a bet favours the
// bettor, and earns that coup's exact expectation, so the luck of the bet itself adds no noise.

import type { Shoe } from '../reference/shoe.ts';
import { type Bet, payOn } from '../rules/bets.ts';
import { codeOf } from '../rules/finals.ts';
import type { Engine } from '../simulation/engine.ts';
import type { Pool } from '../simulation/pool.ts';
import { shoesOf } from '../simulation/shoes.ts';
import type { Interval } from '../stats/normal.ts';
import { ratioInterval } from '../stats/ratio.ts';
import { type Counter, counterFor } from './counter.ts';
import {
  betsOf,
  type Counting,
  type Earnings,
  earningsOf,
  LEAST_EFFECTIVE_SHOES,
} from './earnings.ts';

/** One bet's sums over shoes. A shoe's gain is the sum of its favourable coups' expectations. */
interface BetSums {
  favourable: number;
  gain: number;
  gainSquared: number;
  gainTimesCoups: number;
  /** The squares of what those bets really paid, which is what the counter's luck depends on. */
  paySquared: number;
  /** The lowest edge met, and the first shoe that had it. */
  best: { edge: number; shoe: number };
}

export interface CountingSums {
  shoes: number;
  coups: number;
  coupsSquared: number;
  bets: BetSums[];
}

/** An edge nearer to zero than this is zero, but for rounding. */
export const NO_EDGE = 1e-12;

export function favours(edge: number): boolean {
  return edge < -NO_EDGE;
}

function sumsOfBet(shoe: number, { coups }: Shoe, bet: Bet, edges: Float64Array): BetSums {
  let favourable = 0;
  let gain = 0;
  let paySquared = 0;
  let edge = Infinity;
  for (let coup = 0; coup < edges.length; coup++) {
    const each = edges[coup];
    edge = Math.min(edge, each);
    if (!favours(each)) continue;
    favourable++;
    gain -= each;
    paySquared += payOn(bet, codeOf(coups[coup])) ** 2;
  }
  return {
    favourable,
    gain,
    gainSquared: gain ** 2,
    gainTimesCoups: gain * edges.length,
    paySquared,
    best: { edge, shoe },
  };
}

function addBetSums(a: BetSums, b: BetSums): BetSums {
  return {
    favourable: a.favourable + b.favourable,
    gain: a.gain + b.gain,
    gainSquared: a.gainSquared + b.gainSquared,
    gainTimesCoups: a.gainTimesCoups + b.gainTimesCoups,
    paySquared: a.paySquared + b.paySquared,
    best: b.best.edge < a.best.edge ? b.best : a.best,
  };
}

function addSums(a: CountingSums, b: CountingSums): CountingSums {
  return {
    shoes: a.shoes + b.shoes,
    coups: a.coups + b.coups,
    coupsSquared: a.coupsSquared + b.coupsSquared,
    bets: a.bets.map((sums, bet) => addBetSums(sums, b.bets[bet])),
  };
}

/** Setting a counter up costs as much as many shoes, so a worker keeps its latest. */
const latest = new WeakMap<Engine, { key: string; counter: Counter; bets: Bet[] }>();

function counterOf(engine: Engine, counting: Counting): { counter: Counter; bets: Bet[] } {
  const key = JSON.stringify([counting.game, counting.bets]);
  const known = latest.get(engine);
  if (known?.key === key) return known;
  const bets = betsOf(counting);
  const made = { key, bets, counter: counterFor(counting.game, bets, engine) };
  latest.set(engine, made);
  return made;
}

export function perfectBlock(
  engine: Engine,
  block: Counting & { firstShoe: number; shoes: number },
): CountingSums[] {
  const { counter, bets: chosen } = counterOf(engine, block);
  const shoes = shoesOf(engine, block.game, block.seed, block.firstShoe, block.shoes);
  return Array.from(shoes, ([number, shoe]): CountingSums => {
    const coups = shoe.coups.length;
    const bets = counter(shoe).map((edges, bet) => sumsOfBet(number, shoe, chosen[bet], edges));
    return { shoes: 1, coups, coupsSquared: coups ** 2, bets };
  });
}

const SHOES_PER_BLOCK = 64;

/**
 * Counts up to shoe `shoes` of the dashboard's run, going on from `sums` if there are any, and
 * yields the sums so far as it goes.
 */
export async function* countShoes(
  pool: Pick<Pool<{ perfectBlock: typeof perfectBlock }>, 'inOrder'>,
  counting: Counting,
  shoes: number,
  signal: AbortSignal,
  sums?: CountingSums,
): AsyncGenerator<CountingSums> {
  const start = sums?.shoes ?? 0;
  function* blocks(): Generator<Parameters<typeof perfectBlock>[1]> {
    for (let done = start; done < shoes; done += SHOES_PER_BLOCK) {
      yield { ...counting, firstShoe: done + 1, shoes: Math.min(SHOES_PER_BLOCK, shoes - done) };
    }
  }
  for await (const block of pool.inOrder('perfectBlock', blocks(), signal)) {
    // Shoe by shoe, so that the rounding is the same wherever the count was stopped or extended.
    sums = (sums ? [sums, ...block] : block).reduce(addSums);
    yield sums;
  }
}

export interface CountingResult extends Earnings {
  best: BetSums['best'];
}

/** Coups of one shoe depend on each other, so the shoe is the sampling unit of this ratio. */
function intervalOf({ shoes, coups, coupsSquared }: CountingSums, sums: BetSums): Interval | null {
  const { gain: top, gainSquared: topSquared, gainTimesCoups: topByBottom } = sums;
  if (!(top ** 2 / topSquared >= LEAST_EFFECTIVE_SHOES)) return null;
  return ratioInterval(
    { top, topSquared, topByBottom, bottom: coups, bottomSquared: coupsSquared },
    shoes,
  );
}

export function countingResults(all: CountingSums): CountingResult[] {
  return all.bets.map((sums) => ({
    ...earningsOf({ ...sums, bets: sums.favourable, coups: all.coups }, intervalOf(all, sums)),
    best: sums.best,
  }));
}
