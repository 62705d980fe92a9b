// What perfect counting is worth over many shoes: one unit is staked whenever a bet favours the
// bettor, and earns that coup's exact expectation, so the luck of the bet itself adds no noise.

import type { PayRules } from '../rules/bets.ts';
import type { Game } from '../rules/game.ts';
import { type Variant, variantBets } from '../settings/variant.ts';
import type { Engine } from '../simulation/engine.ts';
import type { Pool } from '../simulation/pool.ts';
import { shoesOf } from '../simulation/shoes.ts';
import type { Interval } from '../stats/normal.ts';
import { ratioInterval } from '../stats/ratio.ts';
import { NO_EDGE } from './breakdown.ts';
import { type Counter, counterFor } from './counter.ts';

export interface Counting {
  game: Game;
  seed: string;
  /** The bets are named by id, since a function cannot be sent to a worker. */
  rules: PayRules & Variant;
  bets: readonly string[];
}

/** One bet's sums over shoes. A shoe's gain is the sum of its favourable coups' expectations. */
interface BetSums {
  favourable: number;
  gain: number;
  gainSquared: number;
  gainTimesCoups: number;
  /** The lowest edge met, and the first shoe that had it. */
  best: { edge: number; shoe: number };
}

export interface CountingSums {
  shoes: number;
  coups: number;
  coupsSquared: number;
  bets: BetSums[];
}

export function favours(edge: number): boolean {
  return edge < -NO_EDGE;
}

function sumsOfBet(shoe: number, edges: Float64Array): BetSums {
  let [favourable, gain, edge] = [0, 0, Infinity];
  for (const each of edges) {
    edge = Math.min(edge, each);
    if (!favours(each)) continue;
    favourable++;
    gain -= each;
  }
  return {
    favourable,
    gain,
    gainSquared: gain ** 2,
    gainTimesCoups: gain * edges.length,
    best: { edge, shoe },
  };
}

function addBetSums(a: BetSums, b: BetSums): BetSums {
  return {
    favourable: a.favourable + b.favourable,
    gain: a.gain + b.gain,
    gainSquared: a.gainSquared + b.gainSquared,
    gainTimesCoups: a.gainTimesCoups + b.gainTimesCoups,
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

/** Setting a counter up costs as much as several shoes, so a worker keeps its latest. */
let latest: { key: string; counter: Counter } | undefined;

function counterOf({ game, rules, bets }: Counting): Counter {
  const key = JSON.stringify([game, rules, bets]);
  if (latest?.key === key) return latest.counter;
  const all = variantBets(rules);
  const chosen = bets.flatMap((id) => all.filter((bet) => bet.id === id));
  latest = { key, counter: counterFor(game, chosen) };
  return latest.counter;
}

function countBlock(
  engine: Engine,
  block: Counting & { firstShoe: number; shoes: number },
): CountingSums[] {
  const counter = counterOf(block);
  const shoes = shoesOf(engine, block.game, block.seed, block.firstShoe, block.shoes);
  return Array.from(shoes, ([number, shoe]): CountingSums => {
    const coups = shoe.coups.length;
    const bets = counter(shoe).map((edges) => sumsOfBet(number, edges));
    return { shoes: 1, coups, coupsSquared: coups ** 2, bets };
  });
}

export const countingJobs = { countBlock };
export type CountingJobs = typeof countingJobs;

const SHOES_PER_BLOCK = 32;

/**
 * Counts up to shoe `shoes` of the dashboard's run, going on from `sums` if there are any, and
 * yields the sums so far as it goes.
 */
export async function* countShoes(
  pool: Pick<Pool<CountingJobs>, 'inOrder'>,
  counting: Counting,
  shoes: number,
  signal: AbortSignal,
  sums?: CountingSums,
): AsyncGenerator<CountingSums> {
  const start = sums?.shoes ?? 0;
  function* blocks(): Generator<Parameters<typeof countBlock>[1]> {
    for (let done = start; done < shoes; done += SHOES_PER_BLOCK) {
      yield { ...counting, firstShoe: done + 1, shoes: Math.min(SHOES_PER_BLOCK, shoes - done) };
    }
  }
  for await (const block of pool.inOrder('countBlock', blocks(), signal)) {
    // Shoe by shoe, so that the rounding is the same wherever the count was stopped or extended.
    yield (sums = (sums ? [sums, ...block] : block).reduce(addSums));
  }
}

export interface CountingResult {
  /** The share of coups before which the bet favoured the bettor. */
  favourable: number;
  /** The bettor's mean advantage on those coups, if there were any. */
  advantage: number | null;
  /** Units earned for every 100 coups watched. */
  per100: number;
  /** The 95% interval around that; null while a few shoes have given most of it. */
  interval: Interval | null;
  best: BetSums['best'];
}

/** The normal interval is trusted once the gain is spread as widely as over this many equal shoes. */
const LEAST_EFFECTIVE_SHOES = 30;

/** Coups of one shoe depend on each other, so the shoe is the sampling unit of this ratio. */
function intervalOf({ shoes, coups, coupsSquared }: CountingSums, sums: BetSums): Interval | null {
  if (!(sums.gain ** 2 / sums.gainSquared >= LEAST_EFFECTIVE_SHOES)) return null;
  const { gain: top, gainSquared: topSquared, gainTimesCoups: topByBottom } = sums;
  const ratio = { top, topSquared, topByBottom, bottom: coups, bottomSquared: coupsSquared };
  return ratioInterval(ratio, shoes, { per: 1 / 100 });
}

export function countingResults(all: CountingSums): CountingResult[] {
  return all.bets.map((sums) => ({
    favourable: sums.favourable / all.coups,
    advantage: sums.favourable > 0 ? sums.gain / sums.favourable : null,
    per100: (100 * sums.gain) / all.coups,
    interval: intervalOf(all, sums),
    best: sums.best,
  }));
}
