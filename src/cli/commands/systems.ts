import { betChangesInWords } from '../../settings/bets.ts';
import { schemaOf, type ValuesOf } from '../../settings/schema.ts';
import { shoeInWords } from '../../settings/shoe.ts';
import type { Pool } from '../../simulation/pool.ts';
import type { SystemsJobs } from '../../systems/jobs.ts';
import { betName, systemInWords, systemName } from '../../systems/names.ts';
import type { ContestReport, ResultsReport, StreaksReport } from '../../systems/reports.ts';
import { playRows, streakRows, summaryRows } from '../../systems/rows.ts';
import { idleSetting, runSystems, systemsSchema } from '../../systems/run.ts';
import {
  averageText,
  cautionsOf,
  decimalsIn,
  figureRows,
  limitsInWords,
  playInWords,
  STREAK_HEAD,
  streakCells,
} from '../../systems/wording.ts';
import { toCsv } from '../../text/csv.ts';
import { count, decimal, percent, signed } from '../../text/numbers.ts';
import { printable } from '../../text/quote.ts';
import {
  asFlag,
  csvSetting,
  defineCommand,
  jsonSetting,
  oneFormat,
  UsageError,
} from '../command.ts';
import { print, printJson, table, withProgress } from '../output.ts';
import { poolSettings, withPool } from '../threads.ts';

const schema = schemaOf(
  { ...systemsSchema.settings, ...poolSettings, json: jsonSetting, csv: csvSetting },
  [oneFormat, ...(systemsSchema.checks ?? [])],
);
type Values = ValuesOf<typeof schema>;

function many(n: number, noun: string): string {
  return `${count(n)} ${noun}${n === 1 ? '' : 's'}`;
}

function crowdsInWords(values: Values, { systems }: ContestReport): string[] {
  const hourly = (pace: number, key: 'bigTable' | 'mini'): string[] => [
    `Expected loss an hour, at ${many(pace, 'coup')}`,
    ...systems.map(({ expectedLossPerHour }) => averageText(expectedLossPerHour[key])),
  ];
  const names = systems.map((system) => systemName(system, values));
  const game = [shoeInWords(values), ...betChangesInWords(values)].join(', ');
  return [
    `${many(values.bettors, 'bettor')}, up to ${many(values.coups, 'coup')} each: ` +
      `${game}. Seed: ${printable(values.seed)}\nIn points: ${limitsInWords(values)}.\n`,
    systems
      .map((each, index) => `${names[index]}: ${systemInWords(each, values, values)}\n`)
      .join(''),
    table([
      ['', ...names],
      ...figureRows(systems),
      hourly(values.bigPace, 'bigTable'),
      hourly(values.miniPace, 'mini'),
    ]),
    ...systems.flatMap((system) => cautionsOf(system, values)).map((caution) => `${caution}\n`),
    'An edge is the expected loss per unit staked, with a tie counted as a bet made.\n' +
      'A drawdown is a fall from a high point. Exact figures take coups to be independent.\n',
  ];
}

function resultsInWords(values: Values, { systems }: ResultsReport): string[] {
  return systems.flatMap((play) => {
    const { bets, stakes, nets } = play;
    const stakeDecimals = decimalsIn(stakes);
    const netDecimals = decimalsIn(nets);
    const rows = values.results
      .slice(0, play.coups)
      .map((result, coup) => [
        String(coup + 1),
        betName(result),
        bets[coup] ? betName(bets[coup], values) : 'sits out',
        decimal(stakes[coup], stakeDecimals),
        signed(nets[coup], netDecimals),
      ]);
    const head = ['Coup', 'Result', 'Bet', 'Stake', 'Net'];
    return [table([head, ...rows], 3), `${playInWords(play, values)}\n`];
  });
}

function streaksInWords(values: Values, report: StreaksReport): string[] {
  const { shoes, seed, streaks, exactBankerShare } = report;
  return [
    `Streaks in ${many(shoes, 'shoe')}: ${shoeInWords(values)}. Seed: ${printable(seed)}\n`,
    table([STREAK_HEAD, ...streaks.map(streakCells)]),
    `Shares leave ties out. Banker’s exact share is ${percent(exactBankerShare, 4)}.\n`,
  ];
}

export const command = defineCommand({
  description: 'Put betting systems to the test, on many bettors or on results that you give.',
  schema,
  async run(values, { flags }) {
    const problem = idleSetting(values, flags, asFlag);
    if (problem) throw new UsageError(problem);
    const noun = values.streaks ? 'shoes' : 'bettors';
    const report = await withProgress(values[noun], noun, (progress) =>
      withPool('systems', values, (pool: Pool<SystemsJobs>, signal) =>
        runSystems(pool, values, signal, progress),
      ),
    );
    if (values.json) return printJson(report);
    const [rows, paragraphs] =
      'streaks' in report
        ? [streakRows(report), streaksInWords(values, report)]
        : 'stakes' in report
          ? [playRows(values.results, report.systems), resultsInWords(values, report)]
          : [summaryRows(report), crowdsInWords(values, report)];
    return print(values.csv ? toCsv(rows) : paragraphs.join('\n'));
  },
});
