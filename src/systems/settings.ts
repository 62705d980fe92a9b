import { inCatalogue } from '../rules/bets.ts';
import { type Outcome, OUTCOMES } from '../rules/coup.ts';
import { CEILING } from '../rules/points.ts';
import { betChecks, betSettings, type BetValues, findBet, missingBet } from '../settings/bets.ts';
import { OWN_BET_IDS } from '../settings/custom-bet.ts';
import { asLoss, countSetting, decimalSetting } from '../settings/kinds.ts';
import { type Check, pick, type Problem, type Settings } from '../settings/schema.ts';
import { optional, Refusal, type Setting } from '../settings/setting.ts';
import { gameOf, shoeChecks, type ShoeValues } from '../settings/shoe.ts';
import { i18n } from '../text/i18n.ts';
import { count, figure } from '../text/numbers.ts';
import { commaList, paragraph } from '../text/punctuation.ts';
import { quote } from '../text/quote.ts';
import type { Contest } from './contest.ts';
import { planned, type System } from './plan.ts';
import { betIdsOf, formatSide, NAMED_SIDES, parseSide, sideOf, tidied } from './sides.ts';
import { formatStaking, NAMED_STAKINGS, parseStaking } from './stakings.ts';

export const MOST_SYSTEMS = 4;
export const MOST_BETTORS = 1e8;
const MOST_RESULTS = 10_000;
const LONGEST_TEXT = 2000;

/** A side's name, or the side in its tidiest spelling. */
function readSide(text: string): string | Refusal {
  const word = tidied(text).toLowerCase();
  if (NAMED_SIDES.has(word)) return word;
  const side = parseSide(text);
  if (side instanceof Refusal) return side;
  const unknown = betIdsOf(side).find((id) => !inCatalogue(id) && !OWN_BET_IDS.includes(id));
  if (unknown === undefined) return formatSide(side);
  return new Refusal(i18n._('{part} is not a bet’s id', { part: quote(unknown) }));
}

function readStaking(text: string): string | Refusal {
  const word = tidied(text).toLowerCase();
  if (NAMED_STAKINGS.has(word)) return word;
  const staking = parseStaking(text);
  return staking instanceof Refusal ? staking : formatStaking(staking);
}

function languageSetting(
  basics: Pick<Setting<string>, 'name' | 'label' | 'help' | 'accepts'>,
  initial: string,
  read: Setting<string>['parse'],
): Setting<string> {
  return {
    ...basics,
    placeholder: 'S',
    initial: () => initial,
    parse: (text) => {
      if (text.length <= LONGEST_TEXT) return read(text);
      return new Refusal(
        i18n._('it has more than {most} characters', { most: count(LONGEST_TEXT) }),
      );
    },
    format: String,
  };
}

export const sideSetting = languageSetting(
  {
    name: 'side',
    label: i18n._('Bets on'),
    help: i18n._('When to bet, and on what.'),
    accepts: i18n._('{names}, a bet’s id, or rules such as {example}', {
      names: commaList([...NAMED_SIDES.keys()]),
      example: 'BBB:player;else:tie',
    }),
  },
  'banker',
  readSide,
);

export const stakingSetting = languageSetting(
  {
    name: 'staking',
    label: i18n._('Staking'),
    help: i18n._('How the stake changes.'),
    accepts: i18n._('{names}, or a ladder such as {example}', {
      names: commaList([...NAMED_STAKINGS.keys()]),
      example: 'lose:1/2/4',
    }),
  },
  'flat',
  readStaking,
);

function listOf(one: Setting<string>): Setting<readonly string[]> {
  return {
    name: one.name,
    label: one.label,
    placeholder: one.placeholder,
    help: paragraph(one.help, i18n._('A list compares systems on the same cards.')),
    accepts: i18n._('{one} (or up to {most} with commas between)', {
      one: one.accepts,
      most: MOST_SYSTEMS,
    }),
    initial: () => [one.initial()],
    parse: (text) => {
      const parts = text.split(',', MOST_SYSTEMS + 1);
      if (parts.length > MOST_SYSTEMS) {
        return new Refusal(i18n._('it lists more than {most}', { most: MOST_SYSTEMS }));
      }
      const read = parts.map((part) => one.parse(part));
      return read.find((each) => each instanceof Refusal) ?? (read as string[]);
    },
    format: (list) => list.join(','),
  };
}

export interface LimitValues {
  unit: number;
  bankroll: number | null;
  tableMax: number | null;
  target: number | null;
  stopLoss: number | null;
}

export interface SystemsValues extends LimitValues {
  /** One for each system. A list of one serves them all. */
  side: readonly string[];
  staking: readonly string[];
  bettors: number;
  coups: number;
  bigPace: number;
  miniPace: number;
}

export type ContestValues = SystemsValues & ShoeValues & BetValues;

function limitSetting(name: string, label: string, help: string): Setting<number | null> {
  return optional(
    decimalSetting({ name, label, help, min: 0.01, max: CEILING, initial: 1 }),
    'none',
  );
}

export const limitSettings: Settings<LimitValues> = {
  unit: decimalSetting({
    name: 'unit',
    label: i18n._('Unit'),
    help: i18n._('The basic stake, in points.'),
    min: 0.01,
    max: 1e6,
    initial: 1,
  }),
  bankroll: limitSetting(
    'bankroll',
    i18n._('Bankroll'),
    i18n._('The points that each bettor starts with.'),
  ),
  tableMax: limitSetting(
    'table-max',
    i18n._('Table maximum'),
    i18n._('The largest stake allowed, in points.'),
  ),
  target: limitSetting(
    'target',
    i18n._('Target'),
    i18n._('A bettor leaves once this many points ahead.'),
  ),
  stopLoss: {
    ...asLoss(
      limitSetting(
        'stop-loss',
        i18n._('Stop-loss'),
        i18n._('A bettor leaves once this many points behind.'),
      ),
    ),
    quiet: true,
  },
};

function paceSetting(name: string, label: string, initial: number): Setting<number> {
  const help = i18n._('Coups an hour, for the expected loss in an hour.');
  return countSetting({ name, label, help, min: 1, max: 10_000, initial });
}

export const systemsSettings: Settings<SystemsValues> = {
  side: listOf(sideSetting),
  staking: listOf(stakingSetting),
  ...limitSettings,
  bettors: countSetting({
    name: 'bettors',
    label: i18n._('Bettors'),
    help: i18n._('How many people play, each on shoes of their own.'),
    min: 1,
    max: MOST_BETTORS,
    initial: 10_000,
  }),
  coups: countSetting({
    name: 'coups',
    label: i18n._('Coups each'),
    help: i18n._('The most coups that a bettor stays for, sat out or not.'),
    min: 1,
    max: 1e7,
    initial: 100,
  }),
  bigPace: paceSetting('big-pace', i18n._('Big table, coups an hour'), 50),
  miniPace: paceSetting('mini-pace', i18n._('Mini-baccarat, coups an hour'), 150),
};

export const streakShoesSetting: Setting<number> = countSetting({
  name: 'shoes',
  label: i18n._('Shoes to count'),
  help: i18n._('How many shoes to count streaks in.'),
  min: 1,
  max: 1e9,
  initial: 100_000,
});

const RESULT_LETTERS = OUTCOMES.map((outcome) => outcome[0].toUpperCase());

export const resultsSetting: Setting<readonly Outcome[]> = {
  name: 'results',
  label: i18n._('Results (B, P or T)'),
  help: i18n._('Results to play once: B for Banker, P for Player and T for a tie.'),
  accepts: i18n._('up to {most} of the letters B, P and T, such as BBPT', {
    most: count(MOST_RESULTS),
  }),
  placeholder: 'BBPT',
  initial: () => [],
  initialText: 'none',
  parse: (text) => {
    const letters = Array.from(text.normalize('NFKC').replace(/[\s,;-]/g, ''));
    if (letters.length > MOST_RESULTS) {
      return new Refusal(i18n._('there are {n}', { n: count(letters.length) }));
    }
    const places = letters.map((letter) => RESULT_LETTERS.indexOf(letter.toUpperCase()));
    const bad = places.indexOf(-1);
    if (bad < 0) return places.map((place) => OUTCOMES[place]);
    return new Refusal(
      i18n._('result {n} is {part}', { n: count(bad + 1), part: quote(letters[bad]) }),
    );
  },
  format: (results) => results.map((result) => RESULT_LETTERS[OUTCOMES.indexOf(result)]).join(''),
};

const { side, staking, unit } = systemsSettings;

const listsPairUp: Check<SystemsValues> = ({ side: sides, staking: stakings }) => {
  if ([1, sides.length].includes(stakings.length) || sides.length === 1) return undefined;
  return {
    setting: staking,
    message: (nameOf) =>
      i18n._('{staking} must list 1 or {n} when {side} lists {n}, not {given}.', {
        staking: nameOf(staking),
        side: nameOf(side),
        n: sides.length,
        given: quote(staking.format(stakings)),
      }),
  };
};

function unitFits(key: 'bankroll' | 'tableMax'): Check<LimitValues> {
  return ({ unit: points, [key]: limit }) => {
    if (limit === null || points <= limit) return undefined;
    return {
      setting: unit,
      message: (nameOf) =>
        i18n._('{unit} must not be above {limit}, but {points} is above {most}.', {
          unit: nameOf(unit),
          limit: nameOf(limitSettings[key]),
          points: quote(figure(points)),
          most: quote(figure(limit)),
        }),
    };
  };
}

export const limitChecks: readonly Check<LimitValues>[] = [
  unitFits('bankroll'),
  unitFits('tableMax'),
];

function betIdsIn(sides: readonly string[]): string[] {
  return sides.flatMap((each) => betIdsOf(sideOf(each)));
}

/** For a check: a side names a bet of the user's own that is not there. */
export function missingSideBet(sides: readonly string[], values: BetValues): Problem | undefined {
  return betIdsIn(sides)
    .map((id) => missingBet(side, id, values))
    .find(Boolean);
}

/** The name of the first of these sides' bets that results alone cannot settle. */
export function betNeedingCards(sides: readonly string[], values: BetValues): string | undefined {
  const bets = betIdsIn(sides).flatMap((id) => findBet(values, id) ?? []);
  return bets.find((bet) => planned(bet).needsCards)?.name;
}

export const contestChecks: readonly Check<ContestValues>[] = [
  listsPairUp,
  ...limitChecks,
  ...shoeChecks,
  ...betChecks,
  (values) => missingSideBet(values.side, values),
];

export function systemsOf({ side, staking }: Pick<SystemsValues, 'side' | 'staking'>): System[] {
  return Array.from({ length: Math.max(side.length, staking.length) }, (_, index) => ({
    side: side[index] ?? side[0],
    staking: staking[index] ?? staking[0],
  }));
}

export function contestOf(values: ContestValues): Contest {
  return {
    game: gameOf(values),
    seed: values.seed,
    pay: pick(betSettings, values),
    systems: systemsOf(values),
    limits: pick(limitSettings, values),
    coups: values.coups,
  };
}
