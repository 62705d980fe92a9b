import type { PayRules } from '../rules/bets.ts';
import { type Outcome, OUTCOMES } from '../rules/coup.ts';
import { CEILING } from '../rules/points.ts';
import { countSetting, decimalSetting, eitherOf } from '../settings/kinds.ts';
import type { Check, Settings } from '../settings/schema.ts';
import { optional, Refusal, type Setting } from '../settings/setting.ts';
import { gameOf, shoeChecks, type ShoeValues } from '../settings/shoe.ts';
import { count } from '../text/numbers.ts';
import { quote } from '../text/quote.ts';
import type { Contest } from './contest.ts';
import { type System } from './plan.ts';
import { SIDE_IDS, type SideId } from './sides.ts';
import { STAKING_IDS, type StakingId } from './stakings.ts';

export const MOST_SYSTEMS = 4;
export const MOST_BETTORS = 1e8;
const MOST_RESULTS = 10_000;

export interface SystemsValues {
  /** One for each system. A list of one serves them all. */
  side: readonly SideId[];
  staking: readonly StakingId[];
  unit: number;
  bankroll: number | null;
  tableMax: number | null;
  target: number | null;
  bettors: number;
  coups: number;
  bigPace: number;
  miniPace: number;
}

export type ContestValues = SystemsValues & ShoeValues & PayRules;

function listSetting<T extends string>(
  basics: Pick<Setting<T>, 'name' | 'label' | 'help'>,
  words: readonly T[],
): Setting<readonly T[]> {
  return {
    ...basics,
    placeholder: 'S',
    accepts: `${eitherOf(words)} (or up to ${MOST_SYSTEMS} with commas between)`,
    initial: () => [words[0]],
    parse: (text) => {
      const given = text.toLowerCase().split(',');
      const known = given.flatMap((part) => words.filter((word) => word === part.trim()));
      return known.length === given.length && known.length <= MOST_SYSTEMS ? known : new Refusal();
    },
    format: (list) => list.join(','),
  };
}

function limitSetting(name: string, label: string, help: string): Setting<number | null> {
  return optional(
    decimalSetting({ name, label, help, min: 0.01, max: CEILING, initial: 1 }),
    'none',
  );
}

function paceSetting(name: string, label: string, where: string, initial: number): Setting<number> {
  const help = `Coups an hour at ${where}, for the expected loss per hour.`;
  return countSetting({ name, label, help, min: 1, max: 10_000, initial });
}

export const systemsSettings: Settings<SystemsValues> = {
  side: listSetting(
    {
      name: 'side',
      label: 'Bets on',
      help: 'What to bet on. A list compares systems on the same cards.',
    },
    SIDE_IDS,
  ),
  staking: listSetting(
    {
      name: 'staking',
      label: 'Staking',
      help: 'How the stake changes. A list compares systems on the same cards.',
    },
    STAKING_IDS,
  ),
  unit: decimalSetting({
    name: 'unit',
    label: 'Unit',
    help: 'The basic stake, in points.',
    min: 0.01,
    max: 1e6,
    initial: 1,
  }),
  bankroll: limitSetting('bankroll', 'Bankroll', 'The points that each bettor starts with.'),
  tableMax: limitSetting('table-max', 'Table maximum', 'The largest stake allowed, in points.'),
  target: limitSetting('target', 'Target', 'A bettor leaves once this many points ahead.'),
  bettors: countSetting({
    name: 'bettors',
    label: 'Bettors',
    help: 'How many people play, each on shoes of their own.',
    min: 1,
    max: MOST_BETTORS,
    initial: 10_000,
  }),
  coups: countSetting({
    name: 'coups',
    label: 'Coups each',
    help: 'The most coups that a bettor stays for, sat out or not.',
    min: 1,
    max: 1e7,
    initial: 100,
  }),
  bigPace: paceSetting('big-pace', 'Big table, coups an hour', 'the big table', 50),
  miniPace: paceSetting('mini-pace', 'Mini-baccarat, coups an hour', 'mini-baccarat', 150),
};

export const streakShoesSetting: Setting<number> = countSetting({
  name: 'shoes',
  label: 'Shoes to count',
  help: 'How many shoes to count streaks in.',
  min: 1,
  max: 1e9,
  initial: 100_000,
});

const RESULT_LETTERS = OUTCOMES.map((outcome) => outcome[0].toUpperCase());

export const resultsSetting: Setting<readonly Outcome[]> = {
  name: 'results',
  label: 'Results',
  help: 'Results to play once: B for Banker, P for Player and T for a tie.',
  accepts: `up to ${count(MOST_RESULTS)} of the letters B, P and T, such as BBPT`,
  placeholder: 'BBPT',
  initial: () => [],
  initialText: 'none',
  parse: (text) => {
    const letters = Array.from(text.normalize('NFKC').replace(/[\s,;-]/g, ''));
    if (letters.length > MOST_RESULTS) return new Refusal(`there are ${count(letters.length)}`);
    const places = letters.map((letter) => RESULT_LETTERS.indexOf(letter.toUpperCase()));
    const bad = places.indexOf(-1);
    if (bad >= 0) return new Refusal(`result ${bad + 1} is ${quote(letters[bad])}`);
    return places.map((place) => OUTCOMES[place]);
  },
  format: (results) => results.map((result) => RESULT_LETTERS[OUTCOMES.indexOf(result)]).join(''),
};

const { side, staking, unit } = systemsSettings;

const listsPairUp: Check<SystemsValues> = ({ side: sides, staking: stakings }) => {
  if ([1, sides.length].includes(stakings.length) || sides.length === 1) return undefined;
  return {
    setting: staking,
    message: (nameOf) =>
      `${nameOf(staking)} must list 1 or ${sides.length} when ${nameOf(side)} lists ` +
      `${sides.length}, not ${quote(staking.format(stakings))}.`,
  };
};

function unitFits(key: 'bankroll' | 'tableMax'): Check<SystemsValues> {
  return ({ unit: points, [key]: limit }) => {
    if (limit === null || points <= limit) return undefined;
    return {
      setting: unit,
      message: (nameOf) =>
        `${nameOf(unit)} must not be above ${nameOf(systemsSettings[key])}, ` +
        `but "${points}" is above "${limit}".`,
    };
  };
}

export const contestChecks: readonly Check<ContestValues>[] = [
  listsPairUp,
  unitFits('bankroll'),
  unitFits('tableMax'),
  ...shoeChecks,
];

function systemsOf({ side, staking }: Pick<SystemsValues, 'side' | 'staking'>): System[] {
  return Array.from({ length: Math.max(side.length, staking.length) }, (_, index) => ({
    side: side[index] ?? side[0],
    staking: staking[index] ?? staking[0],
  }));
}

export function contestOf(values: ContestValues): Contest {
  const { seed, coups, commission, tiePays, unit, bankroll, tableMax, target } = values;
  return {
    game: gameOf(values),
    seed,
    pay: { commission, tiePays },
    systems: systemsOf(values),
    limits: { unit, bankroll, tableMax, target },
    coups,
  };
}
