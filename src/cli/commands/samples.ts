import { OUTCOME_NAMES, OUTCOMES } from '../../rules/coup.ts';
import { LEAST_EXPECTED } from '../../samples/fit.ts';
import type { SamplingJobs } from '../../samples/jobs.ts';
import {
  type FitReport,
  sampleRows,
  type SamplesReport,
  samplesReport,
} from '../../samples/report.ts';
import { samplesSchema, type SampleValues, samplingOf } from '../../samples/settings.ts';
import { chanceText, momentText, statisticName } from '../../samples/wording.ts';
import { schemaOf } from '../../settings/schema.ts';
import { variantInWords } from '../../settings/variant.ts';
import type { Pool } from '../../simulation/pool.ts';
import { toCsv } from '../../text/csv.ts';
import { count, decimal, figure } from '../../text/numbers.ts';
import { printable } from '../../text/quote.ts';
import { csvSetting, defineCommand, jsonSetting, oneFormat } from '../command.ts';
import { print, printJson, table, withProgress } from '../output.ts';
import { poolSettings, withPool } from '../threads.ts';

const TOO_LARGE = 'too large to work out';

function samplesText(values: SampleValues, report: SamplesReport): string {
  const { statistic, size } = samplingOf(values);
  const { tail, coverage } = report;
  const value = (each: number | null): string =>
    each === null ? TOO_LARGE : momentText(statistic, size, each);
  const chance = (each: number | null): string => (each === null ? TOO_LARGE : chanceText(each));
  const rows = [
    ['', 'Samples', 'Exact'],
    ['Mean', value(report.mean), value(report.exactMean)],
    ['Standard deviation', value(report.sd), value(report.exactSd)],
  ];
  if (tail) {
    const sides = [
      tail.atMost === undefined ? [] : `at most ${figure(tail.atMost)}`,
      tail.atLeast === undefined ? [] : `at least ${figure(tail.atLeast)}`,
    ].flat();
    rows.push([`Tail: ${sides.join(' or ')}`, chance(tail.observed), chance(tail.exact)]);
    if (tail.standard !== undefined)
      rows.push(['  in an unchanged shoe', '', chance(tail.standard)]);
  }
  if (coverage) {
    const name = `${figure(coverage.confidence)}% intervals that cover`;
    rows.push([name, chance(coverage.observed), chance(coverage.exact)]);
  }
  const name = printable(statisticName(values));
  return `${name}. Samples: ${count(report.samples)}. Coups in each: ${count(size)}.\n\n${table(rows)}`;
}

function fitText(fit: FitReport): string {
  const rows = OUTCOMES.map((outcome) => [
    OUTCOME_NAMES[outcome],
    count(fit.counts[outcome]),
    decimal(fit.expected[outcome], 2),
    decimal(fit.parts[outcome], 4),
  ]);
  const { simulated } = fit;
  return [
    table([['Outcome', 'Observed', 'Expected', 'Part of χ²'], ...rows]),
    `χ² = ${decimal(fit.chiSquare ?? Infinity, 4)}. Degrees of freedom: ${fit.degreesOfFreedom}.`,
    `p-value by the χ² curve: ${chanceText(fit.pValue)}`,
    simulated
      ? `p-value by simulation: ${chanceText(simulated.pValue)} (tallies: ${count(simulated.tallies)})`
      : 'There are too many coups for a simulation.',
    fit.scarce.length > 0
      ? `An expected count is below ${LEAST_EXPECTED}, so trust the simulation and not the curve.\n`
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
    const parts = [
      `Shoe: ${variantInWords({ ...values, deal: 'fresh' })}. Seed: ${printable(values.seed)}\n`,
      !report.fit || flags.has('of') ? samplesText(values, report) : [],
      report.fit ? fitText(report.fit) : [],
    ];
    await print(parts.flat().join('\n'));
  },
});
