// The JSON and CSV of the command, the library and the page. Other people's scripts read them.

import { writeSettings } from '../settings/schema.ts';
import type { Cell } from '../text/csv.ts';
import { type Bench, drawSamples, sampleBlocks } from './draw.ts';
import { exactOf } from './exact.ts';
import { fitTestOf } from './fit-settings.ts';
import { type ByCategory, type Fit, fitOf, type FitTest, simulateFit, talliesFor } from './fit.ts';
import { type CoverageReading, readCoverage, readTail, type TailReading } from './reading.ts';
import {
  isChanged,
  offerOf,
  sampledGame,
  type SampledShoe,
  sampledShoeSettings,
  type SampleValues,
  samplingOf,
  standardGame,
} from './settings.ts';
import { momentsOf, tailShare } from './shape.ts';

/** Its categories are `banker`, `player` and `tie`, or with `chances` they are `1`, `2`, `3`… */
export interface FitReport extends Omit<Fit<string>, 'chiSquare'> {
  counts: ByCategory;
  /** Null if an outcome came that the shoe cannot give. */
  chiSquare: number | null;
  /** The share of drawn tallies with a χ² at least as large; null for counts too large to draw. */
  simulated: { tallies: number; pValue: number } | null;
}

export interface SamplesReport {
  seed: string;
  of: string;
  samples: number;
  size: number;
  /** The shoe and the pays, or the chance, each as the text of its flag. */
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

/** What shapes the samples beside the seed and the size, by the name of its flag. */
function sourceTexts(values: SampleValues): Record<string, string> {
  const { decks, remove, drawing } = sampledShoeSettings;
  switch (offerOf(values).needs) {
    case 'chance':
      return values.chance ? { chance: values.chance.plain } : {};
    case 'shoe':
      return writeSettings<Pick<SampledShoe, 'decks' | 'remove' | 'drawing'>>(
        { settings: { decks, remove, drawing } },
        values,
      );
    case 'bets':
      return writeSettings<Omit<SampledShoe, 'seed'>>({ settings: sampledShoeSettings }, values);
  }
}

async function fitReport(bench: Bench, test: FitTest, wanted: number): Promise<FitReport> {
  const { counts } = test;
  const fit = fitOf<string>(counts, test.chances);
  const tallies = talliesFor(test, wanted);
  const drawn = await simulateFit(bench, test, tallies);
  const pValue = tailShare(drawn.counts, { atLeast: fit.chiSquare });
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
  const test = values.counts && fitTestOf(values.counts, values.chances, sampledGame(values));
  return {
    seed,
    of,
    samples: values.samples,
    size,
    settings: sourceTexts(values),
    ...momentsOf(samples.counts),
    exactMean: exact.mean,
    exactSd: exact.sd,
    tail: readTail(values, sampling, samples, { exact, standard }),
    coverage: readCoverage(values, sampling, samples, exact),
    ...(test && { fit: await fitReport({ ...bench, dealt: undefined }, test, values.samples) }),
  };
}

/** The headings, and then a row for each sample, a block at a time. */
export async function* sampleRows(
  where: Omit<Bench, 'seed'>,
  values: SampleValues,
): AsyncGenerator<Cell[][]> {
  const { seed, of, size, samples: last } = values;
  const settings = sourceTexts(values);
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
