import { OUTCOME_NAMES } from '../../rules/coup.ts';
import { switchSetting } from '../../settings/kinds.ts';
import { schemaOf, type ValuesOf } from '../../settings/schema.ts';
import { gameOf, shoeInWords } from '../../settings/shoe.ts';
import type { Pool } from '../../simulation/pool.ts';
import { gameSettings } from '../../simulation/schemas.ts';
import { chancesOf } from '../../systems/chances.ts';
import { CrowdRun } from '../../systems/crowd-run.ts';
import type { SystemsJobs } from '../../systems/jobs.ts';
import { systemName } from '../../systems/plan.ts';
import { contestReport, resultsReport, streaksReport } from '../../systems/reports.ts';
import { playRows, streakRows, summaryRows } from '../../systems/rows.ts';
import {
  contestChecks,
  contestOf,
  resultsSetting,
  streakShoesSetting,
  systemsSettings,
} from '../../systems/settings.ts';
import { countStreaks } from '../../systems/streaks.ts';
import {
  averageText,
  cautionsOf,
  figuresFor,
  limitsInWords,
  netText,
  playInWords,
  STREAK_HEAD,
  streakCells,
} from '../../systems/wording.ts';
import { type Cell, toCsv } from '../../text/csv.ts';
import { counted, figure, percent } from '../../text/numbers.ts';
import { printable } from '../../text/quote.ts';
import { csvSetting, defineCommand, jsonSetting, oneFormat, UsageError } from '../command.ts';
import { print, printJson, table, withProgress } from '../output.ts';
import { poolSettings, withPool } from '../threads.ts';

const schema = schemaOf(
  {
    ...systemsSettings,
    results: resultsSetting,
    streaks: switchSetting({
      name: 'streaks',
      label: 'Streaks',
      help: 'Count what follows a streak, instead of playing.',
      initial: false,
    }),
    shoes: streakShoesSetting,
    ...gameSettings,
    ...poolSettings,
    json: jsonSetting,
    csv: csvSetting,
  },
  [oneFormat, ...contestChecks],
);
type Values = ValuesOf<typeof schema>;

/** Each flag, and those that would mean nothing beside it. */
const EXCLUDES = {
  results: ['streaks', 'bettors', 'coups'],
  streaks: ['side', 'staking', 'unit', 'bankroll', 'table-max', 'target', 'bettors', 'coups'],
};

interface Output {
  json: unknown;
  rows: Cell[][];
  paragraphs: string[];
}

async function playCrowds(values: Values): Promise<Output> {
  const contest = contestOf(values);
  const report = await withProgress(values.bettors, 'bettors', (progress) =>
    withPool('systems', values, async (pool: Pool<SystemsJobs>, signal) => {
      const run: CrowdRun = new CrowdRun(pool, contest, {
        onProgress: () => progress(run.bettors),
      });
      const [theory] = await Promise.all([
        pool.run('contestTheory', contest, signal),
        run.playTo(values.bettors, signal),
      ]);
      return contestReport(values, theory, run.crowds);
    }),
  );
  const { systems } = report;
  const hourly = (pace: number, key: 'bigTable' | 'mini'): string[] => [
    `Expected loss an hour, at ${counted(pace, 'coup')}`,
    ...systems.map(({ expectedLossPerHour }) => averageText(expectedLossPerHour[key])),
  ];
  const paragraphs = [
    `${counted(values.bettors, 'bettor')}, up to ${counted(values.coups, 'coup')} each: ` +
      `${shoeInWords(values)}. Seed: ${printable(values.seed)}\nIn points: ${limitsInWords(values)}.\n`,
    table([
      ['', ...systems.map(systemName)],
      ...figuresFor(systems).map((each) => [
        each.name,
        ...systems.map((system) => each.text(system)),
      ]),
      hourly(values.bigPace, 'bigTable'),
      hourly(values.miniPace, 'mini'),
    ]),
    ...systems.flatMap(cautionsOf).map((caution) => `${caution}\n`),
    'An edge is the expected loss per unit staked, with a tie counted as a bet made.\n' +
      'A drawdown is a fall from a high point. Exact figures take coups to be independent.\n',
  ];
  return { json: report, rows: summaryRows(report), paragraphs };
}

function playTyped(values: Values): Output {
  const { results } = values;
  if (results.length === 0)
    throw new UsageError(`--results needs a value: ${resultsSetting.accepts}.`);
  const report = resultsReport(contestOf(values), results);
  const paragraphs = report.systems.flatMap((play) => {
    const rows = results.slice(0, play.coups).map((result, coup) => {
      const on = play.bets[coup];
      const cells = [OUTCOME_NAMES[result], on ? OUTCOME_NAMES[on] : 'sits out'];
      return [String(coup + 1), ...cells, figure(play.stakes[coup]), netText(play.nets[coup])];
    });
    return [
      table([['Coup', 'Result', 'Bet', 'Stake', 'Net'], ...rows], 3),
      `${playInWords(play)}\n`,
    ];
  });
  return { json: report, rows: playRows(results, report.systems), paragraphs };
}

async function playStreaks(values: Values): Promise<Output> {
  const { seed, shoes } = values;
  const game = gameOf(values);
  const counts = await withProgress(shoes, 'shoes', (progress) =>
    withPool('systems', values, (pool: Pool<SystemsJobs>, signal) =>
      countStreaks(pool, { game, seed, shoes }, signal, (_, done) => progress(done)),
    ),
  );
  const report = streaksReport(seed, shoes, counts, chancesOf(game));
  const paragraphs = [
    `Streaks in ${counted(shoes, 'shoe')}: ${shoeInWords(values)}. Seed: ${printable(seed)}\n`,
    table([STREAK_HEAD, ...report.streaks.map(streakCells)]),
    `Shares leave ties out. Banker’s exact share is ${percent(report.exactBankerShare, 4)}.\n`,
  ];
  return { json: report, rows: streakRows(report), paragraphs };
}

export const command = defineCommand({
  description: 'Put betting systems to the test, on many bettors or on results that you give.',
  schema,
  async run(values, { flags }) {
    for (const [flag, others] of Object.entries(EXCLUDES)) {
      const other = flags.has(flag) && others.find((name) => flags.has(name));
      if (other) throw new UsageError(`--${flag} cannot be used with --${other}.`);
    }
    if (flags.has('shoes') && !values.streaks) throw new UsageError('--shoes needs --streaks.');
    const play = flags.has('results') ? playTyped : values.streaks ? playStreaks : playCrowds;
    const { json, rows, paragraphs } = await play(values);
    if (values.json) return printJson(json);
    return print(values.csv ? toCsv(rows) : paragraphs.join('\n'));
  },
});
