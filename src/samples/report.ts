// The JSON and CSV of the command, the library and the workbench. Other people's scripts read
// these fields: add to them freely, and never rename or drop one.

import { isStandard } from '../settings/drawing.ts';
import { writeSettings } from '../settings/schema.ts';
import type { Cell } from '../text/csv.ts';
import { type Bench, drawSamples, sampleBlocks } from './draw.ts';
import { exactOf, outcomeChances } from './exact.ts';
import { type ByOutcome, drawChiSquares, type Fit, fitOf } from './fit.ts';
import { coverageOf, type IntervalRule } from './intervals.ts';
import {
  MAX_SIZE,
  sampledGame,
  type SampledShoe,
  sampledShoeSettings,
  type SampleValues,
  samplingOf,
  standardGame,
} from './settings.ts';
import { momentsOf, type Tails, tailShare, tailsOf } from './shape.ts';

export interface FitReport extends Omit<Fit, 'chiSquare'> {
  counts: ByOutcome;
  /** Null if an outcome came that the shoe cannot give. */
  chiSquare: number | null;
  /** The share of dealt tallies with a χ² at least as large; null for too many coups to deal. */
  simulated: { tallies: number; pValue: number } | null;
}

export interface SamplesReport {
  seed: string;
  of: string;
  samples: number;
  size: number;
  /** The shoe and the pays, each as the text of its flag. */
  settings: Record<string, string>;
  mean: number;
  sd: number;
  exactMean: number | null;
  exactSd: number | null;
  /** `standard` is the exact chance in an unchanged shoe, where this one is changed. */
  tail: (Tails & { observed: number; exact: number | null; standard?: number | null }) | null;
  /** Null for the longest streak, which estimates nothing. */
  coverage: { confidence: number; method: string; observed: number; exact: number | null } | null;
  fit?: FitReport;
}

export function isChanged({ remove, drawing }: SampledShoe): boolean {
  return remove.length > 0 || !isStandard(drawing);
}

/** What decides the cards and the pays, by the name of its flag. */
function shoeTexts(values: SampledShoe): Record<string, string> {
  return writeSettings<Omit<SampledShoe, 'seed'>>({ settings: sampledShoeSettings }, values);
}

/** A test deals about a second's worth of tallies, unless it is asked for fewer. */
const COUPS_FOR_A_FIT = 2e8;

/** How many tallies of so many coups are dealt for a test: none, if they are too large. */
export function talliesFor(coups: number, wanted: number): number {
  return coups > MAX_SIZE
    ? 0
    : Math.min(wanted, Math.floor(COUPS_FOR_A_FIT / Math.max(100, coups)));
}

async function fitReport(
  bench: Bench,
  values: SampleValues,
  counts: ByOutcome,
): Promise<FitReport> {
  const game = sampledGame(values);
  const chances = outcomeChances(game);
  const fit = fitOf(counts, chances);
  const tallies = talliesFor(fit.coups, values.samples);
  const dealt = await drawChiSquares(bench, { game, size: fit.coups, chances }, tallies);
  const pValue = tailShare(dealt.counts, { atLeast: fit.chiSquare });
  return {
    counts,
    ...fit,
    chiSquare: Number.isFinite(fit.chiSquare) ? fit.chiSquare : null,
    simulated: tallies > 0 ? { tallies, pValue } : null,
  };
}

export async function samplesReport(
  where: Omit<Bench, 'seed'>,
  values: SampleValues,
): Promise<SamplesReport> {
  const { seed, of, size, confidence, method } = values;
  const bench = { ...where, seed };
  const sampling = samplingOf(values);
  const { statistic } = sampling;
  const { counts } = await drawSamples(bench, sampling, values.samples);
  const observed = momentsOf(counts);
  const exact = exactOf(sampling);
  const standard = isChanged(values) ? exactOf({ ...sampling, game: standardGame(values) }) : exact;

  const tails = tailsOf(values, standard.mean ?? observed.mean);
  const tail = tails && {
    ...tails,
    observed: tailShare(counts, tails),
    exact: exact.chances && tailShare(exact.chances, tails),
    ...(standard !== exact && { standard: standard.chances && tailShare(standard.chances, tails) }),
  };

  let coverage: SamplesReport['coverage'] = null;
  if (statistic.kind !== 'streak' && exact.mean !== null && exact.sd !== null) {
    const rule: IntervalRule = { statistic, size, confidence, method, sd: exact.sd };
    coverage = {
      confidence,
      method,
      observed: coverageOf(counts, rule, exact.mean),
      exact: exact.chances && coverageOf(exact.chances, rule, exact.mean),
    };
  }

  return {
    seed,
    of,
    samples: values.samples,
    size,
    settings: shoeTexts(values),
    ...observed,
    exactMean: exact.mean,
    exactSd: exact.sd,
    tail: tail ?? null,
    coverage,
    ...(values.counts && {
      fit: await fitReport({ ...bench, dealt: undefined }, values, values.counts),
    }),
  };
}

/** The headings, and then a row for each sample, a block at a time. */
export async function* sampleRows(
  where: Omit<Bench, 'seed'>,
  values: SampleValues,
): AsyncGenerator<Cell[][]> {
  const { seed, of, size, samples: last } = values;
  const settings = shoeTexts(values);
  const names = Object.keys(settings).map((name) => name.replaceAll('-', '_'));
  yield [['sample', 'value', 'of', 'size', 'seed', ...names]];
  const same = [of, size, seed, ...Object.values(settings)];
  let sample = 1;
  const blocks = sampleBlocks({ ...where, seed }, samplingOf(values), { last, lastListed: last });
  for await (const block of blocks) yield block.values.map((value) => [sample++, value, ...same]);
}
