import { betChangeSettings } from '../../../src/settings/bets.ts';
import { countSetting } from '../../../src/settings/kinds.ts';
import { engineSetting, workersSetting } from '../../../src/settings/run.ts';
import { schemaOf, type ValuesOf } from '../../../src/settings/schema.ts';
import { optional, withDefault } from '../../../src/settings/setting.ts';
import { gameSettings } from '../../../src/simulation/schemas.ts';
import {
  contestChecks,
  MOST_BETTORS,
  resultsSetting,
  streakShoesSetting,
  systemsSettings,
  type SystemsValues,
} from '../../../src/systems/settings.ts';

type Setup = Pick<
  SystemsValues,
  'side' | 'staking' | 'unit' | 'bankroll' | 'tableMax' | 'target' | 'coups' | 'bettors'
>;

const TIP: Setup = {
  side: ['banker-trend', 'banker'],
  staking: ['half-unit', 'flat'],
  unit: 1,
  bankroll: 200,
  tableMax: 100,
  target: null,
  coups: 1000,
  bettors: 10_000,
};

/** Comparisons worth making, by the tip that each tests. */
export const EXAMPLES: Record<string, Setup> = {
  'Follow the trend': TIP,
  'Never bet the tie': { ...TIP, side: ['banker', 'player', 'tie'], staking: ['flat'] },
  'Sit some out': { ...TIP, side: ['banker-trend', 'banker'], staking: ['flat'] },
  'Double after a loss': { ...TIP, side: ['player'], staking: ['martingale', 'flat'], coups: 100 },
  'Quit while ahead': {
    ...TIP,
    side: ['player'],
    staking: ['martingale'],
    bankroll: 63,
    target: 1,
    coups: 20,
    bettors: 200_000,
  },
  'Gambler’s ruin': {
    ...TIP,
    side: ['player'],
    staking: ['flat'],
    bankroll: 20,
    target: 20,
    coups: 2500,
  },
  'Four famous systems': {
    ...TIP,
    side: ['banker'],
    staking: ['fibonacci', 'dalembert', 'labouchere', 'paroli'],
    coups: 200,
  },
};

const bettor = countSetting({
  name: 'bettor',
  label: 'Bettor number',
  help: 'The bettor to follow coup by coup.',
  min: 1,
  max: MOST_BETTORS,
  initial: 1,
});

const { side, staking, bankroll, tableMax, coups } = systemsSettings;

export const systemsSchema = schemaOf(
  {
    ...systemsSettings,
    side: withDefault(side, TIP.side),
    staking: withDefault(staking, TIP.staking),
    bankroll: withDefault(bankroll, TIP.bankroll),
    tableMax: withDefault(tableMax, TIP.tableMax),
    coups: withDefault(coups, TIP.coups),
    ...gameSettings,
    ...betChangeSettings,
    shoes: streakShoesSetting,
    bettor: { ...bettor, quiet: true },
    results: { ...resultsSetting, quiet: true },
    workers: { ...optional(workersSetting, 'auto'), quiet: true },
    engine: { ...engineSetting, quiet: true },
  },
  contestChecks,
);

export type ViewValues = ValuesOf<typeof systemsSchema>;
