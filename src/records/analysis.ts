// Sets a record against theory, and against fair records of the same length.

import type { Outcome } from '../rules/coup.ts';
import { BATCH_COUPS } from '../rules/game.ts';
import { gameOf } from '../settings/shoe.ts';
import type { Pool } from '../simulation/pool.ts';
import { theoryOf } from '../simulation/theory.ts';
import type { Distribution } from '../stats/distribution.ts';
import type { Interval } from '../stats/normal.ts';
import { wilson } from '../stats/wilson.ts';
import type { AnalysisJobs } from './jobs.ts';
import { type CheckId, CHECKS, type FairBlock, type Measures } from './measures.ts';
import type { RecordedShoe } from './recording.ts';
import { type AnalysisValues, USUAL } from './settings.ts';
import {
  type Detectable,
  detectableShares,
  overallChance,
  type Standing,
  standingOf,
} from './standing.ts';
import type { Summary } from './summary.ts';

export interface Share {
  id: Outcome;
  name: string;
  count: number;
  share: number;
  interval: Interval;
  exact: Distribution;
  detectable: Detectable;
}

export interface Analysis {
  values: AnalysisValues;
  coups: number;
  shares: Share[];
  summary: Summary;
  /** How many fair records were dealt. */
  fairRecords: number;
  checks: Record<CheckId, Standing>;
  /** The share of fair records with some check at least as unusual as the most unusual here. */
  overall: number;
  /** The chosen system's result, among its results on the fair records. */
  net: Standing;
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

/** The shoes must hold a coup at least. `progress` hears how many fair records have been dealt. */
export async function analyse(
  pool: Pick<Pool<AnalysisJobs>, 'run' | 'inOrder'>,
  shoes: readonly RecordedShoe[],
  values: AnalysisValues,
  signal: AbortSignal,
  progress: (records: number) => void,
): Promise<Analysis> {
  const letters = shoes.map(({ results }) => results).join('');
  const coups = letters.length;
  const lengths = Uint32Array.from(shoes, ({ results }) => results.length);
  const game = gameOf({ ...USUAL, decks: values.decks, deal: 'fresh' });

  const summary = await pool.run('summarise', { letters, lengths, betting: values }, signal);
  const blocks = blocksOf({ game, seed: values.seed, lengths, betting: values }, coups);
  const fair: Measures[] = [];
  for await (const block of pool.inOrder('measureFair', blocks, signal)) {
    progress(fair.push(...block));
  }

  const own = summary.measures;
  const standing = (id: keyof Measures): Standing =>
    standingOf(
      own[id],
      fair.map((record) => record[id]),
    );
  const shares = theoryOf(game, []).shares.map(({ id, name, exact }): Share => {
    const [count, detectable] = [own[id], detectableShares(coups, exact.mean)];
    return {
      id,
      name,
      count,
      share: count / coups,
      interval: wilson(count, coups),
      exact,
      detectable,
    };
  });
  const checks = Object.fromEntries(CHECKS.map((id) => [id, standing(id)])) as Analysis['checks'];
  const overall = overallChance(own, fair);
  return {
    values,
    coups,
    shares,
    summary,
    fairRecords: fair.length,
    checks,
    overall,
    net: standing('net'),
  };
}
