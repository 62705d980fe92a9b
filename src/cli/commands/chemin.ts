import { type Sees, SITUATIONS, THIRDS } from '../../chemin/choices.ts';
import { type Exact, isMixed } from '../../chemin/exact.ts';
import type { CheminJobs } from '../../chemin/jobs.ts';
import { type Matchup, matchupOf } from '../../chemin/matchup.ts';
import { matchReport, solutionReport } from '../../chemin/reports.ts';
import { observe, resultsOf } from '../../chemin/results.ts';
import { cheminSchema, idleMix, playMatch, wantsSolution } from '../../chemin/run.ts';
import { type MatchValues, shoeGame } from '../../chemin/settings.ts';
import {
  chanceInCell,
  departuresOf,
  guaranteedValue,
  type Solution,
  solve,
} from '../../chemin/solution.ts';
import {
  departureInWords,
  PARTY_NAMES,
  plansInWords,
  variantInWords,
} from '../../chemin/wording.ts';
import { STOOD } from '../../rules/drawing.ts';
import type { Tally } from '../../rules/tally.ts';
import { schemaOf } from '../../settings/schema.ts';
import { shoeInWords } from '../../settings/shoe.ts';
import type { Pool } from '../../simulation/pool.ts';
import { estimateCells } from '../../text/estimates.ts';
import { counted, percent } from '../../text/numbers.ts';
import { printable } from '../../text/quote.ts';
import { asFlag, defineCommand, jsonSetting, UsageError } from '../command.ts';
import { print, printJson, table, withProgress } from '../output.ts';
import { poolSettings, type PoolValues, withPool } from '../threads.ts';

function chanceInWords(chance: Exact): string {
  if (isMixed(chance)) return `with chance ${chance.fraction} (${percent(chance.value)})`;
  return chance.value === 1 ? 'always' : 'never';
}

function letterOf(chance: Exact | undefined): string {
  if (!chance) return '*';
  if (isMixed(chance)) return 'M';
  return chance.value === 1 ? 'D' : 'S';
}

function bankerText(sees: Sees, banker: readonly Exact[]): string {
  const letters = SITUATIONS.total.map((cell) => letterOf(chanceInCell(sees, banker, cell)));
  const rows = SITUATIONS.total.flatMap(({ total, third }, index) =>
    third === 0 ? [[String(total), ...letters.slice(index, index + THIRDS.length)]] : [],
  );
  const head = ['', ...THIRDS.map((third) => (third === STOOD ? 'none' : String(third)))];
  const departures = departuresOf(sees, banker).map((each) => `  ${departureInWords(each)}\n`);
  return [
    'Banker, by total (down) and Player’s third card (across).\n' +
      `D draws, S stands, M mixes${sees === 'cards' ? ', * depends on the two cards' : ''}.\n`,
    table([head, ...rows]),
    departures.length > 0
      ? `Unlike punto banco, Banker:\n${departures.join('')}`
      : 'That is the punto banco table.\n',
  ].join('\n');
}

function solutionText(solution: Solution): string {
  const { player, playerValue } = solution;
  const row = (name: string, chance: number): string[] => [
    name,
    percent(guaranteedValue(solution, chance), 4),
  ];
  return [
    `The equilibrium for ${variantInWords(solution)}, with no commission.\n`,
    `Player draws on 5 ${chanceInWords(player)}.\n` +
      `Value to Player: ${playerValue.fraction} (${percent(playerValue.value, 4)} of the stake).\n`,
    table([
      ['On 5, Player', 'Value against Banker’s best reply'],
      row('always stands', 0),
      row('plays the equilibrium', player.value),
      row('always draws', 1),
    ]),
    bankerText(solution.sees, solution.banker),
  ].join('\n');
}

const CUT_CARD_NOTE =
  'The cut card moves long-run values slightly off the exact ones; --deal fresh does not.\n';

function matchText(values: MatchValues, matchup: Matchup, tally?: Tally): string {
  const rows = resultsOf(matchup, values.commission).map((result) => {
    const name = PARTY_NAMES[result.party];
    if (!tally) return [name, percent(result.exact.mean, 4)];
    const cells = estimateCells(observe(result, tally), result.exact.mean);
    return [name, cells.observed, cells.interval, cells.exact, cells.distance];
  });
  const head = tally ? ['Observed', '95% interval', 'Exact', 'Distance'] : ['Exact'];
  const run = tally
    ? `${counted(tally.coups, 'coup')}: ${shoeInWords(values)}. Seed: ${printable(values.seed)}\n`
    : '';
  const parts = [
    `${plansInWords(values)} With ${variantInWords(values)}; commission ${values.commission}%.\n` +
      `Player draws on 5 ${chanceInWords(matchup.player)}.\n${run}`,
    table([['Gain on each point staked', ...head], ...rows]),
  ];
  if (tally) parts.push('Distance is observed minus exact, in standard errors.\n');
  if (tally && shoeGame(values).deal === 'cut') parts.push(CUT_CARD_NOTE);
  return [...parts, bankerText(values.sees, matchup.banker)].join('\n');
}

function deal(values: MatchValues & PoolValues, matchup: Matchup, coups: number): Promise<Tally> {
  return withProgress(coups, 'coups', (report) =>
    withPool('chemin', values, (pool: Pool<CheminJobs>, signal) =>
      playMatch(pool, { ...values, coups }, matchup, signal, report),
    ),
  );
}

export const command = defineCommand({
  description: 'Solve chemin de fer in exact fractions, or set two strategies against each other.',
  schema: schemaOf({
    ...cheminSchema.settings,
    ...poolSettings,
    json: jsonSetting,
  }),
  async run(values, given) {
    const problem = idleMix(values, given.flags, asFlag);
    if (problem) throw new UsageError(problem);
    const { coups, json } = values;
    if (wantsSolution(values, given.flags)) {
      const solution = solve(values);
      return json ? printJson(solutionReport(solution)) : print(solutionText(solution));
    }
    const matchup = matchupOf(values);
    const tally = coups === null ? undefined : await deal(values, matchup, coups);
    if (!json) return print(matchText(values, matchup, tally));
    return printJson(matchReport(values, matchup, tally));
  },
});
