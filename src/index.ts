// The library: functions that take the commands' settings and return the commands' JSON. Everything
// exported here is a promise to users, so it stays small. Each subject loads when it is first used.

import type { MatchReport, SolutionReport } from './chemin/reports.ts';
import type { CountReport } from './counting/report.ts';
import { withLocalPool } from './library/local-pool.ts';
import type {
  CheminOptions,
  CountOptions,
  Options,
  RecordsOptions,
  RunOptions,
  SamplesOptions,
  SolveOptions,
  SystemsOptions,
} from './library/options.ts';
import { asOption, checkGiven, readOptions } from './library/read.ts';
import type { RecordsReport } from './records/report.ts';
import type { SamplesReport } from './samples/report.ts';
import { variantGame } from './settings/variant.ts';
import { simulationJobs } from './simulation/jobs.ts';
import {
  type OddsReport,
  oddsReport,
  type ShoeReport,
  type SimulationReport,
  simulationReport,
  theoryFor,
} from './simulation/reports.ts';
import { Run } from './simulation/run.ts';
import { oddsSchema, simulateSchema } from './simulation/schemas.ts';
import type { ContestReport, ResultsReport, StreaksReport } from './systems/reports.ts';

export { type Coup, coups, deal, settle } from './library/coups.ts';
export type { BetId, DealOptions, Side, Staking } from './library/options.ts';
export type { RecordsOptions, RecordsReport };
export type { CheminOptions, CountOptions, Options, RunOptions, SamplesOptions, SystemsOptions };
export type {
  CountReport,
  MatchReport,
  OddsReport,
  SamplesReport,
  ShoeReport,
  SimulationReport,
  SolutionReport,
  ContestReport,
  ResultsReport,
  StreaksReport,
};

/** Deals exactly `coups` coups. */
export async function simulate(options: RunOptions = {}): Promise<SimulationReport> {
  const values = readOptions(simulateSchema, options);
  return withLocalPool(simulationJobs, options, async (pool, signal) => {
    const run = new Run(pool, { game: variantGame(values), seed: values.seed });
    await run.advanceTo(values.coups, signal);
    return simulationReport(values, theoryFor(values), run.tally);
  });
}

/** The exact odds of the next coup. */
export function odds(options: Options = {}): OddsReport {
  const values = readOptions(oddsSchema, options);
  return oddsReport(values, theoryFor(values));
}

/** Plays betting systems on many bettors, or on given `results`; or counts what follows `streaks`. */
export function systems(options: SystemsOptions & { results: string }): Promise<ResultsReport>;
export function systems(options: SystemsOptions & { streaks: true }): Promise<StreaksReport>;
export function systems(options?: SystemsOptions): Promise<ContestReport>;
export async function systems(
  options: SystemsOptions = {},
): Promise<ContestReport | ResultsReport | StreaksReport> {
  const { idleSetting, runSystems, systemsSchema } = await import('./systems/run.ts');
  const { systemsJobs } = await import('./systems/jobs.ts');
  const values = readOptions(systemsSchema, options);
  checkGiven(systemsSchema, options, (...names) => idleSetting(values, ...names));
  return withLocalPool(systemsJobs, options, (pool, signal) => runSystems(pool, values, signal));
}

/** Counts cards with tags, or perfectly, and reports what betting on the count earns. */
export async function count(options: CountOptions = {}): Promise<CountReport> {
  const { countSchema } = await import('./counting/settings.ts');
  const { countingJobs } = await import('./counting/jobs.ts');
  const { countReport } = await import('./counting/report.ts');
  const values = readOptions(countSchema, options);
  return withLocalPool(countingJobs, options, (pool, signal) => countReport(pool, values, signal));
}

/** Draws many samples, and sets their distribution beside the exact one. */
export async function samples(options: SamplesOptions = {}): Promise<SamplesReport> {
  const { samplesSchema } = await import('./samples/settings.ts');
  const { samplingJobs } = await import('./samples/jobs.ts');
  const { samplesReport } = await import('./samples/report.ts');
  const values = readOptions(samplesSchema, options);
  return withLocalPool(samplingJobs, options, (pool, signal) =>
    samplesReport({ pool, signal }, values),
  );
}

/** Solves chemin de fer; or, given a strategy or `coups`, sets two strategies against each other. */
export function chemin(
  options?: SolveOptions & { player?: never; banker?: never; coups?: never },
): Promise<SolutionReport>;
export function chemin(options: CheminOptions): Promise<MatchReport>;
export async function chemin(options: CheminOptions = {}): Promise<SolutionReport | MatchReport> {
  return (await import('./library/chemin.ts')).cheminReport(options);
}

/** Reads somebody's results from text or a file's bytes, and sets them beside fair records. */
export async function records(
  input: string | Uint8Array | ArrayBuffer,
  options: RecordsOptions = {},
): Promise<RecordsReport> {
  const { recordsSchema, runRecords } = await import('./records/run.ts');
  const { analysisJobs } = await import('./records/jobs.ts');
  const values = readOptions(recordsSchema, options);
  const whole = input instanceof ArrayBuffer ? new Uint8Array(input) : input;
  if (typeof whole !== 'string' && !ArrayBuffer.isView(whole)) {
    throw new RangeError('The records must be text, or a file’s bytes.');
  }
  return withLocalPool(analysisJobs, options, (pool, signal) =>
    runRecords(pool, whole, values, signal, asOption),
  );
}
