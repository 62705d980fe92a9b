// The JSON and CSV of the command, the library and the workbench. Other people's scripts read
// these fields: add to them freely, and never rename or drop one.

import { isStandard } from '../settings/drawing.ts';
import { writeSettings } from '../settings/schema.ts';
import type { Cell } from '../text/csv.ts';
import { type Bench, drawSamples, sampleBlocks } from './draw.ts';
import { exactOf, outcomeChances } from './exact.ts';
import { type ByOutcome, drawChiSquares, type Fit, fitOf, talliesFor } from './fit.ts';
import { type CoverageReading, readCoverage, readTail, type TailReading } from './reading.ts';
import {
  PLAIN_STATISTICS,
  sampledGame,
  type SampledShoe,
  sampledShoeSettings,
  type SampleValues,
  samplingOf,
  standardGame,
} from './settings.ts';
import { momentsOf, tailShare } from './shape.ts';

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
  tail: TailReading | null;
  /** Null for the longest streak, which estimates nothing. */
  coverage: CoverageReading | null;
  fit?: FitReport;
}

export function isChanged({ remove, drawing }: SampledShoe): boolean {
  return remove.length > 0 || !isStandard(drawing);
}

/** What decides the cards, and the pays if a bet is measured, by the name of its flag. */
function shoeTexts(values: SampleValues): Record<string, string> {
  const { decks, remove, drawing } = sampledShoeSettings;
  return PLAIN_STATISTICS.includes(values.of)
    ? writeSettings<Pick<SampledShoe, 'decks' | 'remove' | 'drawing'>>(
        { settings: { decks, remove, drawing } },
        values,
      )
    : writeSettings<Omit<SampledShoe, 'seed'>>({ settings: sampledShoeSettings }, values);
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
  const { seed, of, size } = values;
  const bench = { ...where, seed };
  const sampling = samplingOf(values);
  const samples = await drawSamples(bench, sampling, values.samples);
  const exact = exactOf(sampling);
  const standard = isChanged(values)
    ? exactOf({ ...sampling, game: standardGame(values) })
    : undefined;
  return {
    seed,
    of,
    samples: values.samples,
    size,
    settings: shoeTexts(values),
    ...momentsOf(samples.counts),
    exactMean: exact.mean,
    exactSd: exact.sd,
    tail: readTail(values, samples, { exact, standard }),
    coverage: readCoverage(values, sampling, samples, exact),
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
  const blocks = sampleBlocks({ ...where, seed }, samplingOf(values), {
    first: 1,
    last,
    lastListed: last,
  });
  for await (const block of blocks) yield block.values.map((value) => [sample++, value, ...same]);
}
