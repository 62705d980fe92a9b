import { betSettings } from '../../../src/settings/bets.ts';
import { choiceSetting, countSetting, tabSetting } from '../../../src/settings/kinds.ts';
import { machineSettings, pausedAtSetting } from '../../../src/settings/run.ts';
import { schemaOf, type ValuesOf } from '../../../src/settings/schema.ts';
import { Refusal, type Setting, withDefault } from '../../../src/settings/setting.ts';
import { shoeSettings } from '../../../src/settings/shoe.ts';
import {
  contestChecks,
  MOST_BETTORS,
  MOST_SYSTEMS,
  resultsSetting,
  streakShoesSetting,
  systemsSettings,
  type SystemsValues,
} from '../../../src/systems/settings.ts';
import { i18n } from '../../../src/text/i18n.ts';
import { plainLetters } from '../../kit/letters.ts';

export type Setup = Omit<SystemsValues, 'bigPace' | 'miniPace'>;

/** A link that names some settings takes the rest from here. */
const TREND: Setup = {
  side: ['banker-trend', 'banker'],
  staking: ['half-unit', 'flat'],
  unit: 1,
  bankroll: 200,
  tableMax: 100,
  target: null,
  stopLoss: null,
  coups: 1000,
  bettors: 10_000,
};

/** What the view opens on from the menu. */
export const DOUBLING: Setup = {
  ...TREND,
  side: ['player'],
  staking: ['flat', 'martingale'],
  coups: 100,
};

function tip(label: string, side: string, staking: string, more: Partial<Setup> = {}): Tip {
  return {
    label,
    setup: { ...TREND, side: side.split(','), staking: staking.split(','), ...more },
  };
}

export interface Tip {
  label: string;
  setup: Setup;
}

/** Comparisons worth making, by the tip that each tests. */
// prettier-ignore
export const TIPS: readonly Tip[] = [
  { label: i18n._('Double after a loss'), setup: DOUBLING },
  { label: i18n._('Follow the trend'), setup: TREND },
  tip(i18n._('Never bet on Tie'), 'banker,player,tie', 'flat'),
  tip(i18n._('Sit some out'), 'banker-trend,banker', 'flat'),
  tip(i18n._('Bet against a streak'), 'BBB:player;PPP:banker', 'lose:1/2/4,flat'),
  tip(i18n._('Read the roads'), 'big-eye-boy,alternate', 'flat'),
  tip(i18n._('Quit while ahead'), 'player', 'martingale', { bankroll: 63, target: 1, coups: 20, bettors: 200_000 }),
  tip(i18n._('Gambler’s ruin'), 'player', 'flat', { bankroll: 20, target: 20, coups: 2500 }),
  tip(i18n._('Famous systems'), 'banker', 'fibonacci,dalembert,labouchere,paroli', { coups: 200 }),
];

const bettor = countSetting({
  name: 'bettor',
  label: i18n._('Bettor number'),
  help: i18n._('The bettor to follow coup by coup.'),
  min: 1,
  max: MOST_BETTORS,
  initial: 1,
});

const system = countSetting({
  name: 'system',
  label: i18n._('System to change'),
  help: i18n._('The system that is open in the builder.'),
  min: 1,
  max: MOST_SYSTEMS,
  initial: 1,
});

const heights = choiceSetting({
  name: 'heights',
  label: i18n._('Heights of the bars'),
  help: i18n._('Whether rare results are magnified.'),
  placeholder: 'HOW',
  labels: { plain: i18n._('In proportion'), magnified: i18n._('Rare ones magnified') },
  initial: 'plain',
});

const tab = tabSetting({
  results: i18n._('Results'),
  build: i18n._('Build your own'),
  bettor: i18n._('One bettor'),
  streaks: i18n._('After a streak'),
});

/** A link may also name a section, and opens the tab that it is on. */
const TABS_OF_SECTIONS = new Map([
  ['figures', 'results'],
  ['ruin', 'results'],
  ['typed', 'build'],
]);

const { side, staking, bankroll, tableMax, coups } = systemsSettings;
const shown = { quiet: true, incidental: true };

export const systemsViewSchema = schemaOf(
  {
    ...systemsSettings,
    side: withDefault(side, TREND.side),
    staking: withDefault(staking, TREND.staking),
    bankroll: withDefault(bankroll, TREND.bankroll),
    tableMax: withDefault(tableMax, TREND.tableMax),
    coups: withDefault(coups, TREND.coups),
    ...shoeSettings,
    ...betSettings,
    shoes: { ...streakShoesSetting, incidental: true },
    at: { ...pausedAtSetting, help: i18n._('Plays so many bettors, and waits there.') },
    tab: { ...tab, parse: (text) => tab.parse(TABS_OF_SECTIONS.get(text) ?? text) },
    system: { ...system, ...shown },
    heights: { ...heights, ...shown },
    bettor: { ...bettor, ...shown },
    results: { ...resultsSetting, ...shown },
    ...machineSettings,
  },
  contestChecks,
);

export type SystemsViewValues = ValuesOf<typeof systemsViewSchema>;

/** The results as they were typed, spaces and all. */
export const typedSetting: Setting<string> = {
  ...resultsSetting,
  initial: () => '',
  parse: (text) => {
    const results = resultsSetting.parse(text);
    return results instanceof Refusal ? results : text;
  },
  format: String,
  display: String,
  fromField: plainLetters,
};
