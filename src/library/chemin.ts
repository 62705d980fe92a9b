import { cheminJobs } from '../chemin/jobs.ts';
import { matchupOf } from '../chemin/matchup.ts';
import {
  type MatchReport,
  matchReport,
  type SolutionReport,
  solutionReport,
} from '../chemin/reports.ts';
import { cheminSchema, idleMix, playMatch, wantsSolution } from '../chemin/run.ts';
import { solve } from '../chemin/solution.ts';
import { withLocalPool } from './local-pool.ts';
import type { CheminOptions } from './options.ts';
import { checkGiven, readOptions } from './read.ts';

export async function cheminReport(options: CheminOptions): Promise<SolutionReport | MatchReport> {
  const values = readOptions(cheminSchema, options);
  const given = checkGiven(cheminSchema, options, (...names) => idleMix(values, ...names));
  if (wantsSolution(values, given)) return solutionReport(solve(values));
  const matchup = matchupOf(values);
  const { coups } = values;
  if (coups === null) return matchReport(values, matchup);
  const tally = await withLocalPool(cheminJobs, options, (pool, signal) =>
    playMatch(pool, { ...values, coups }, matchup, signal),
  );
  return matchReport(values, matchup, tally);
}
