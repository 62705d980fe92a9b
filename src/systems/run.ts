// What the `systems` command and the library's function do.

import type { Outcome } from '../rules/coup.ts';
import { betSettings } from '../settings/bets.ts';
import { switchSetting } from '../settings/kinds.ts';
import { type Check, type Naming, schemaOf, type ValuesOf } from '../settings/schema.ts';
import { gameOf, shoeSettings } from '../settings/shoe.ts';
import type { Pool } from '../simulation/pool.ts';
import { chancesOf } from './chances.ts';
import { CrowdRun } from './crowd-run.ts';
import type { SystemsJobs } from './jobs.ts';
import {
  type ContestReport,
  contestReport,
  type ResultsReport,
  resultsReport,
  type StreaksReport,
  streaksReport,
} from './reports.ts';
import {
  betNeedingCards,
  contestChecks,
  contestOf,
  type ContestValues,
  resultsSetting,
  streakShoesSetting,
  systemsSettings,
} from './settings.ts';
import { countStreaks } from './streaks.ts';
import { needsCardsText } from './wording.ts';

const resultsSuffice: Check<ContestValues & { results: readonly Outcome[] }> = (values) => {
  const bet = values.results.length > 0 && betNeedingCards(values.side, values);
  return bet ? { setting: resultsSetting, message: () => needsCardsText(bet) } : undefined;
};

export const systemsSchema = schemaOf(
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
    ...shoeSettings,
    ...betSettings,
  },
  [...contestChecks, resultsSuffice],
);

/** Each setting, and those that would mean nothing beside it. */
const EXCLUDES = {
  results: ['streaks', 'bettors', 'coups'],
  streaks: [
    'side',
    'staking',
    'unit',
    'bankroll',
    'table-max',
    'target',
    'stop-loss',
    'bettors',
    'coups',
  ],
};

/** What is wrong, if one of the settings that the user gave, by name, would have no effect. */
export function idleSetting(
  values: ValuesOf<typeof systemsSchema>,
  given: ReadonlySet<string>,
  nameOf: Naming,
): string | undefined {
  const called = (name: string): string => nameOf({ name, label: name });
  for (const [name, others] of Object.entries(EXCLUDES)) {
    const other = given.has(name) && others.find((each) => given.has(each));
    if (other) return `${called(name)} cannot be used with ${called(other)}.`;
  }
  if (given.has('shoes') && !values.streaks)
    return `${called('shoes')} needs ${called('streaks')}.`;
  if (!given.has('results') || values.results.length > 0) return undefined;
  return `${called('results')} needs a value: ${resultsSetting.accepts}.`;
}

export type SystemsReport = ContestReport | ResultsReport | StreaksReport;

/** Plays the given results, or counts streaks, or else plays the bettors. */
export async function runSystems(
  pool: Pool<SystemsJobs>,
  values: ValuesOf<typeof systemsSchema>,
  signal: AbortSignal,
  onProgress?: (done: number) => void,
): Promise<SystemsReport> {
  const contest = contestOf(values);
  if (values.results.length > 0) return resultsReport(contest, values.results);
  if (values.streaks) {
    const game = gameOf(values);
    const { seed, shoes } = values;
    const counts = await countStreaks(pool, { game, seed, shoes }, signal, (_, done) =>
      onProgress?.(done),
    );
    return streaksReport(seed, shoes, counts, chancesOf(game));
  }
  const run = new CrowdRun(pool, contest);
  const [theory] = await Promise.all([
    pool.run('contestTheory', contest, signal),
    run.playTo(values.bettors, signal, () => onProgress?.(run.bettors)),
  ]);
  return contestReport(values, theory, run.crowds);
}
