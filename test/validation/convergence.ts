import { betsFor, USUAL_PAY } from '../../src/rules/bets.ts';
import { addTallies, emptyTally } from '../../src/rules/tally.ts';
import { Run } from '../../src/simulation/run.ts';
import { tallyBlock } from '../../src/simulation/tally-block.ts';
import { observe, theoryOf } from '../../src/simulation/theory.ts';
import { goodnessOfFit } from '../support/chi-square.ts';
import { distributionOf } from '../../src/stats/distribution.ts';

const theoryFor = (game) => theoryOf(game, betsFor(USUAL_PAY));
const signal = new AbortController().signal;

/** A run against the exact distributions of finals and pairings, and each bet's distance. */
export async function fitToExact(pool, game, coups, seed = 'validate') {
  const run = new Run(pool, { game, seed });
  await run.advanceTo(coups, signal);
  const { counts, edges } = theoryFor(game);
  return {
    finals: goodnessOfFit(run.tally.finals, counts.finals),
    pairings: goodnessOfFit(run.tally.pairings, counts.pairings),
    distances: Object.fromEntries(
      edges.map((edge) => [edge.name, observe(edge, run.tally).distance]),
    ),
  };
}

/** The counts of several runs, added up, against the exact distribution of finals. */
export async function pooledFit(pool, game, coups, seeds) {
  let pooled = emptyTally();
  for (const seed of seeds) {
    const run = new Run(pool, { game, seed });
    await run.advanceTo(coups, signal);
    pooled = addTallies(pooled, run.tally);
  }
  return goodnessOfFit(pooled.finals, theoryFor(game).counts.finals);
}

/** For each bet and size, the share of seeds whose interval holds the exact edge; null if withheld. */
export function coverage(engine, game, seeds, sizes) {
  const runs = Array.from(
    { length: seeds },
    (_, seed) =>
      tallyBlock(engine, {
        game,
        seed: `coverage/${seed + 1}`,
        firstShoe: 1,
        shoes: Infinity,
        stops: sizes,
      }).atStops,
  );
  const covered = (edge, size) => {
    const intervals = runs.map((tallies) => observe(edge, tallies[size]).interval);
    if (intervals.includes(null)) return null;
    return (
      intervals.filter(({ low, high }) => low <= edge.exact.mean && edge.exact.mean <= high)
        .length / seeds
    );
  };
  return Object.fromEntries(
    theoryFor(game).edges.map((edge) => [edge.name, sizes.map((_, size) => covered(edge, size))]),
  );
}

const PARTS = 200;
/** Student's t for 95%, with one degree of freedom fewer than the parts. */
const T95 = 1.972;

/**
 * Each bet's long-run edge minus its exact edge, with half its 95% interval. Coups in a shoe are
 * not independent, so the interval comes from the spread between equal parts of the run.
 */
export async function cutCardEffect(pool, game, coups) {
  const run = new Run(pool, { game, seed: 'validate' });
  const { edges } = theoryFor(game);
  const sums = edges.map(() => [0]);
  for (let part = 1; part <= PARTS; part++) {
    await run.advanceTo((part * coups) / PARTS, signal);
    edges.forEach((edge, index) => sums[index].push(part * observe(edge, run.tally).mean));
  }
  const effect = (edge, index) => {
    const parts = sums[index].slice(1).map((sum, part) => sum - sums[index][part]);
    const { mean, sd } = distributionOf(parts, Array(PARTS).fill(1));
    return [edge.name, { shift: mean - edge.exact.mean, half: (T95 * sd) / Math.sqrt(PARTS - 1) }];
  };
  return Object.fromEntries(edges.map(effect));
}
