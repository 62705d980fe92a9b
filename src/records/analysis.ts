// Sets a record against theory, and against fair records of the same length.

import { type Outcome, OUTCOMES } from '../rules/coup.ts';
import { FINALS } from '../rules/finals.ts';
import { BATCH_COUPS } from '../rules/game.ts';
import { findBet } from '../settings/bets.ts';
import { gameOf } from '../settings/shoe.ts';
import type { Pool } from '../simulation/pool.ts';
import { type Quantity, theoryOf } from '../simulation/theory.ts';
import { type Distribution, shareDistribution } from '../stats/distribution.ts';
import { distributionIn } from '../stats/measure.ts';
import { planOf, type System } from '../systems/plan.ts';
import { SIDE_IDS } from '../systems/sides.ts';
import { STAKING_IDS } from '../systems/stakings.ts';
import type { AnalysisJobs } from './jobs.ts';
import { type CheckId, CHECKS, type FairBlock, type Measures } from './measures.ts';
import { coupsIn, type RecordedShoe } from './recording.ts';
import { type AnalysisValues, USUAL_SHOE } from './settings.ts';
import {
  type Detectable,
  detectableShares,
  overallChance,
  type Standing,
  standingOf,
} from './standing.ts';
import type { Summary } from './summary.ts';

/** Every simple side with every named staking, in the order of `Summary.others`. */
export const ALL_SYSTEMS: readonly System[] = STAKING_IDS.flatMap((staking) =>
  SIDE_IDS.map((side) => ({ side, staking })),
);

/** What the record shows by itself. It gives away no exact value. */
export interface Observed extends Summary {
  values: AnalysisValues;
  coups: number;
  /** The share of the coups that are in shoes whose ties were left out. */
  tieless: number;
}

/** The results that a record can hold. */
export function outcomesIn({ tieless }: Observed): readonly Outcome[] {
  return OUTCOMES.filter((id) => id !== 'tie' || tieless < 1);
}

/** What a fair shoe would give. */
export interface Comparison {
  shares: Record<Outcome, { exact: Distribution; detectable: Detectable }>;
  /** How many fair records were dealt. */
  fairRecords: number;
  checks: Record<CheckId, Standing>;
  /** The share of fair records with some check at least as unusual as the most unusual here. */
  overall: number;
  /** The chosen system's result, among its results on the fair records. */
  net: Standing;
  /** The points that it staked on each bet, times that bet's edge. */
  expectedLoss: number;
}

export interface Analysis {
  observed: Observed;
  theory: Comparison;
}

const MOST_RECORDS = 10_000;
const FEWEST_RECORDS = 200;
const COUPS_TO_DEAL = 4e7;
const COUPS_PER_BLOCK = 2e6;

/** Long records get fewer rivals, so that the wait stays short. */
export function fairRecordsFor(coups: number): number {
  const affordable = Number((COUPS_TO_DEAL / coups).toPrecision(1));
  return Math.max(FEWEST_RECORDS, Math.min(MOST_RECORDS, affordable));
}

function* blocksOf(
  common: Omit<FairBlock, 'firstTrial' | 'trials'>,
  coups: number,
): Generator<FairBlock> {
  const records = fairRecordsFor(coups);
  const each = Math.ceil(COUPS_PER_BLOCK / Math.max(coups, BATCH_COUPS));
  for (let done = 0; done < records; done += each) {
    yield { ...common, firstTrial: done + 1, trials: Math.min(each, records - done) };
  }
}

/**
 * The shoes must hold a coup at least, and the cards that the system needs: see `unsettled`.
 * `progress` hears how many fair records have been dealt.
 */
export async function analyse(
  pool: Pick<Pool<AnalysisJobs>, 'run' | 'inOrder'>,
  shoes: readonly RecordedShoe[],
  values: AnalysisValues,
  signal: AbortSignal,
  progress: (records: number) => void = () => undefined,
): Promise<Analysis> {
  const { seed, perShoe } = values;
  const coups = coupsIn(shoes);
  const lengths = Uint32Array.from(shoes, ({ results }) => results.length);
  const tieless = shoes.some((shoe) => shoe.tieless)
    ? shoes.map((shoe) => !!shoe.tieless)
    : undefined;
  const game = gameOf({ ...USUAL_SHOE, decks: values.decks, deal: 'fresh' });
  const [plan, ...others] = [values, ...ALL_SYSTEMS].map((system) =>
    planOf(system, values, values),
  );

  const summary = await pool.run('summarise', { shoes, perShoe, plan, others }, signal);
  const fair: Measures[] = [];
  for await (const block of pool.inOrder(
    'measureFair',
    blocksOf({ game, seed, lengths, perShoe, plan, tieless }, coups),
    signal,
  )) {
    progress(fair.push(...block));
  }

  const standing = (id: keyof Measures): Standing =>
    standingOf(
      summary.measures[id],
      fair.map((record) => record[id]),
    );
  const { counts, shares, edges } = theoryOf(
    game,
    plan.bets.flatMap(({ id }) => findBet(values, id) ?? []),
  );
  const withoutTies = coupsIn(shoes.filter((shoe) => shoe.tieless)) / coups;
  const decided = {
    ...counts,
    finals: counts.finals.map((times, at) => (FINALS[at].winner === 'tie' ? 0 : times)),
  };
  const meanOf = ({ exact, measure }: Quantity): number =>
    (1 - withoutTies) * exact.mean + withoutTies * distributionIn(measure, decided).mean;
  const exactShares = shares.map((share) => {
    const mean = meanOf(share);
    const exact = withoutTies > 0 ? shareDistribution(mean) : share.exact;
    return [share.id, { exact, detectable: detectableShares(coups, mean) }];
  });
  return {
    observed: { ...summary, values, coups, tieless: withoutTies },
    theory: {
      shares: Object.fromEntries(exactShares) as Comparison['shares'],
      fairRecords: fair.length,
      checks: Object.fromEntries(CHECKS.map((id) => [id, standing(id)])) as Comparison['checks'],
      overall: overallChance(summary.measures, fair),
      net: standing('net'),
      expectedLoss: edges.reduce((sum, edge, bet) => sum + meanOf(edge) * summary.stakedOn[bet], 0),
    },
  };
}
