import { LEAST_EXPECTED } from '../../samples/fit.ts';
import type { SamplingJobs } from '../../samples/jobs.ts';
import {
  type FitReport,
  sampleRows,
  type SamplesReport,
  samplesReport,
} from '../../samples/report.ts';
import { offerOf, samplesSchema, type SampleValues, samplingOf } from '../../samples/settings.ts';
import { kindOf } from '../../samples/statistic.ts';
import {
  categoryName,
  chanceText,
  momentText,
  observedTailText,
  tailsInWords,
} from '../../samples/wording.ts';
import { schemaOf } from '../../settings/schema.ts';
import { variantInWords } from '../../settings/variant.ts';
import type { Pool } from '../../simulation/pool.ts';
import { pValueText } from '../../text/chances.ts';
import { toCsv } from '../../text/csv.ts';
import { count, decimal, figure } from '../../text/numbers.ts';
import { printable } from '../../text/quote.ts';
import { csvSetting, defineCommand, jsonSetting, oneFormat } from '../command.ts';
import { print, printJson, table, withProgress } from '../output.ts';
import { poolSettings, withPool } from '../threads.ts';

const TOO_LARGE = 'too large to work out';

function samplesText(values: SampleValues, report: SamplesReport): string {
  const sampling = samplingOf(values);
  const { statistic, size } = sampling;
  const { tail, coverage } = report;
  const value = (each: number | null): string =>
    each === null ? TOO_LARGE : momentText(statistic, size, each);
  const chance = (each: number | null): string => (each === null ? TOO_LARGE : chanceText(each));
  const pValue = (each: number | null): string => (each === null ? TOO_LARGE : pValueText(each));
  const rows = [
    ['', 'Samples', 'Exact'],
    ['Mean', value(report.mean), value(report.exactMean)],
    ['Standard deviation', report.samples > 1 ? value(report.sd) : '–', value(report.exactSd)],
  ];
  if (tail) {
    const sides = [
      tail.atMost === undefined ? [] : `at most ${figure(tail.atMost)}`,
      tail.atLeast === undefined ? [] : `at least ${figure(tail.atLeast)}`,
    ].flat();
    const counts = kindOf(statistic).scale === 'share' ? ` (${tailsInWords(sampling, tail)})` : '';
    const observed = observedTailText(tail.observed, report.samples);
    rows.push([`Tail: ${sides.join(' or ')}${counts}`, observed, pValue(tail.exact)]);
    if (tail.standard !== undefined)
      rows.push(['  in an unchanged shoe', '', pValue(tail.standard)]);
  }
  if (coverage) {
    const name = `${figure(coverage.confidence)}% intervals that cover`;
    rows.push([name, chance(coverage.observed), chance(coverage.exact)]);
  }
  const { name, needs } = offerOf(values);
  const units = needs === 'chance' ? 'Trials' : 'Coups';
  const typed = values.chance ? `, with a chance of ${values.chance.plain}` : '';
  return `${printable(name)}${typed}. Samples: ${count(report.samples)}. ${units} in each: ${count(size)}.\n\n${table(rows)}`;
}

function fitText(fit: FitReport): string {
  const rows = Object.keys(fit.counts).map((outcome) => [
    categoryName(outcome),
    count(fit.counts[outcome]),
    decimal(fit.expected[outcome], 2),
    decimal(fit.parts[outcome], 4),
  ]);
  const { simulated } = fit;
  return [
    table([['Outcome', 'Observed', 'Expected', 'Part of χ²'], ...rows]),
    `χ² = ${decimal(fit.chiSquare ?? Infinity, 4)}. Degrees of freedom: ${fit.degreesOfFreedom}.`,
    `p-value by the χ² curve: ${pValueText(fit.pValue)}`,
    simulated
      ? `p-value by simulation: ${observedTailText(simulated.pValue, simulated.tallies)} (tallies: ${count(simulated.tallies)})`
      : 'The counts are too large for a simulation.',
    fit.scarce.length > 0
      ? `An expected count is below ${LEAST_EXPECTED}, so the curve may be wrong.${simulated ? ' Trust the simulation.' : ''}\n`
      : '',
  ].join('\n');
}

export const command = defineCommand({
  description: 'Draw many samples, and set them beside their exact distribution.',
  schema: schemaOf(
    { ...samplesSchema.settings, ...poolSettings, json: jsonSetting, csv: csvSetting },
    [oneFormat, ...(samplesSchema.checks ?? [])],
  ),
  async run(values, { flags }) {
    const report = await withProgress(values.samples * values.size, 'coups', (progress) =>
      withPool('samples', values, async (pool: Pool<SamplingJobs>, signal) => {
        let done = 0;
        // On a terminal the rows themselves show the progress.
        const quiet = values.csv && process.stdout.isTTY;
        const dealt = (coups: number): void => (quiet ? undefined : progress((done += coups)));
        if (!values.csv) return samplesReport({ pool, signal, dealt }, values);
        for await (const rows of sampleRows({ pool, signal, dealt }, values)) {
          await print(toCsv(rows));
        }
        return undefined;
      }),
    );
    if (!report) return;
    if (values.json) return printJson(report);
    const showsSamples = !report.fit || flags.has('of');
    const usesShoe =
      (showsSamples && offerOf(values).needs !== 'chance') || (report.fit && !values.chances);
    const shoe = usesShoe ? `Shoe: ${variantInWords({ ...values, deal: 'fresh' })}. ` : '';
    const parts = [
      `${shoe}Seed: ${printable(values.seed)}\n`,
      showsSamples ? samplesText(values, report) : [],
      report.fit ? fitText(report.fit) : [],
    ];
    await print(parts.flat().join('\n'));
  },
});
