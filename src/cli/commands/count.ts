import type { CountingJobs } from '../../counting/jobs.ts';
import { type CountReport, countReport, shoesToCount } from '../../counting/report.ts';
import { triggerRows } from '../../counting/rows.ts';
import { countSchema, type CountValues } from '../../counting/settings.ts';
import {
  earningsInWords,
  gainDecimals,
  gainText,
  intervalText,
  noEffectsInWords,
} from '../../counting/wording.ts';
import { findBet } from '../../settings/bets.ts';
import { schemaOf, writeSettings } from '../../settings/schema.ts';
import { variantInWords } from '../../settings/variant.ts';
import type { Pool } from '../../simulation/pool.ts';
import { toCsv } from '../../text/csv.ts';
import { count, decimal, figure, percent } from '../../text/numbers.ts';
import { printable } from '../../text/quote.ts';
import { csvSetting, defineCommand, jsonSetting, oneFormat } from '../command.ts';
import { print, printJson, table, withProgress } from '../output.ts';
import { poolSettings, withPool } from '../threads.ts';

/** The table shows the triggers this near to the chosen one; JSON and CSV have them all. */
const NEARBY = 5;

function countText(values: CountValues, report: CountReport): string {
  const { tags, trigger, correlation } = report;
  const name = printable(findBet(values, values.bet)?.name ?? values.bet);
  const fit =
    correlation === null
      ? ''
      : ` Correlation with the effects of removal: ${decimal(correlation, 3)}.`;
  const method =
    tags === 'perfect'
      ? 'The perfect counter stakes one unit whenever the exact edge is below zero.'
      : `Tags for A, 2 … 9 and tens: ${tags.join(',')}.${fit}\nOne unit is staked from a true count of ${figure(trigger ?? 0)}.`;
  const nearby = report.triggers.filter((row) => Math.abs(row.trigger - (trigger ?? 0)) <= NEARBY);
  const decimals = Math.max(3, gainDecimals(report.gainPer100));
  const rows = (nearby.length > 0 ? nearby : [report]).map((row) => [
    row.trigger === null ? '–' : `${row.trigger === trigger ? '> ' : ''}${figure(row.trigger)}`,
    percent(row.frequency, 3),
    row.gainPerBet === null ? '–' : percent(row.gainPerBet, 2),
    gainText(row, decimals),
    intervalText(row, decimals),
  ]);
  const blind = values.tags === 'effects' && correlation === null ? [noEffectsInWords()] : [];
  return [
    `${name}: ${variantInWords(values)}. Shoes: ${count(report.shoes)}. Coups: ${count(report.coups)}. Seed: ${printable(values.seed)}\n${method}\n`,
    table(
      [['Trigger', 'Coups bet on', 'Gain per bet', 'Units per 100 coups', '95% interval'], ...rows],
      0,
    ),
    `${[...blind, ...earningsInWords(report, tags === 'perfect')].join('\n')}\n`,
  ].join('\n');
}

function countCsv(values: CountValues, report: CountReport): string {
  const [head, ...rows] = triggerRows(report.tags === 'perfect' ? [report] : report.triggers);
  const settings = {
    ...writeSettings(countSchema, values),
    tags: String(report.tags),
    shoes: report.shoes,
    coups: report.coups,
  };
  const about = Object.entries(settings).filter(
    ([name]) => !['trigger', 'largest-tag'].includes(name),
  );
  return toCsv([
    [...head, ...about.map(([name]) => name.replaceAll('-', '_'))],
    ...rows.map((row) => [...row, ...about.map(([, value]) => value)]),
  ]);
}

export const command = defineCommand({
  description: 'Count cards with tags, or perfectly, and see what betting on the count earns.',
  schema: schemaOf(
    { ...countSchema.settings, ...poolSettings, json: jsonSetting, csv: csvSetting },
    [oneFormat, ...(countSchema.checks ?? [])],
  ),
  async run(values) {
    const report = await withProgress(shoesToCount(values), 'shoes', (onProgress) =>
      withPool('count', values, (pool: Pool<CountingJobs>, signal) =>
        countReport(pool, values, signal, onProgress),
      ),
    );
    if (values.json) return printJson(report);
    await print(values.csv ? countCsv(values, report) : countText(values, report));
  },
});
