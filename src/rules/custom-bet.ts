// What every bet is made of, built in or a user's own: lines of conditions, each with its pay.

import { i18n } from '../text/i18n.ts';
import { formatValueList } from '../text/lists.ts';
import { figure } from '../text/numbers.ts';
import { commaList, paragraph } from '../text/punctuation.ts';
import { OUTCOME_NAMES } from './coup.ts';
import { type Final, FINALS, type Pairing, PAIRINGS } from './finals.ts';

/** Finals and pairings are counted apart, so a bet looks at one or the other. */
export const ENDINGS = { finals: FINALS, pairings: PAIRINGS };
export type Basis = keyof typeof ENDINGS;
export type Ending = Final | Pairing;

/** One thing about a coup that a bet can ask for. */
export interface Feature {
  on: Basis;
  label: string;
  clause: (values: string) => string;
  /** Every value, as it is written in a link. */
  values: readonly string[];
  /** The values' names, where they are not numbers. */
  names?: Readonly<Record<string, string>>;
  of(ending: Ending): string;
}

type Words = Pick<Feature, 'label' | 'clause'>;

function numbers(least: number, most: number, of: (final: Final) => number, words: Words): Feature {
  const values = Array.from({ length: most - least + 1 }, (_, index) => String(least + index));
  return { on: 'finals', values, of: (final: Final) => String(of(final)), ...words };
}

function named(names: Record<string, string>, of: (final: Final) => string, words: Words): Feature {
  return { on: 'finals', values: Object.keys(names), names, of, ...words };
}

function pair(hand: keyof Pairing, words: Words): Feature {
  const names = {
    none: i18n._('no pair'),
    rank: i18n._('a pair of two suits'),
    suited: i18n._('a pair of one suit'),
  };
  const of = (pairing: Pairing): string => (pairing[hand] === 'perfect' ? 'suited' : pairing[hand]);
  return { on: 'pairings', values: Object.keys(names), names, of, ...words };
}

const NATURALS = {
  neither: i18n._('neither hand'),
  player: i18n._('only Player'),
  banker: i18n._('only Banker'),
  both: i18n._('each hand'),
};

function naturalIn({ player, banker }: Final): keyof typeof NATURALS {
  if (player.natural) return banker.natural ? 'both' : 'player';
  return banker.natural ? 'banker' : 'neither';
}

export const FEATURES = {
  winner: named(OUTCOME_NAMES, ({ winner }) => winner, {
    label: i18n._('Winner'),
    clause: (values) => i18n._('the result is {values}', { values }),
  }),
  natural: named(NATURALS, naturalIn, {
    label: i18n._('Natural'),
    clause: (values) => i18n._('{values} has a natural', { values }),
  }),
  margin: numbers(0, 9, ({ player, banker }) => Math.abs(player.total - banker.total), {
    label: i18n._('Margin'),
    clause: (values) => i18n._('the margin is {values}', { values }),
  }),
  'high-total': numbers(0, 9, ({ player, banker }) => Math.max(player.total, banker.total), {
    label: i18n._('Higher total'),
    clause: (values) => i18n._('the higher total is {values}', { values }),
  }),
  'player-total': numbers(0, 9, ({ player }) => player.total, {
    label: i18n._('Player’s total'),
    clause: (values) => i18n._('Player’s total is {values}', { values }),
  }),
  'banker-total': numbers(0, 9, ({ banker }) => banker.total, {
    label: i18n._('Banker’s total'),
    clause: (values) => i18n._('Banker’s total is {values}', { values }),
  }),
  'player-cards': numbers(2, 3, ({ player }) => player.cards, {
    label: i18n._('Player’s cards'),
    clause: (values) => i18n._('Player has {values} cards', { values }),
  }),
  'banker-cards': numbers(2, 3, ({ banker }) => banker.cards, {
    label: i18n._('Banker’s cards'),
    clause: (values) => i18n._('Banker has {values} cards', { values }),
  }),
  cards: numbers(4, 6, ({ player, banker }) => player.cards + banker.cards, {
    label: i18n._('Cards in all'),
    clause: (values) => i18n._('the coup uses {values} cards', { values }),
  }),
  'player-pair': pair('player', {
    label: i18n._('Player’s first two cards'),
    clause: (values) => i18n._('Player starts with {values}', { values }),
  }),
  'banker-pair': pair('banker', {
    label: i18n._('Banker’s first two cards'),
    clause: (values) => i18n._('Banker starts with {values}', { values }),
  }),
};
export type FeatureId = keyof typeof FEATURES;
export const FEATURE_IDS = Object.keys(FEATURES) as FeatureId[];

export function featuresOn(basis: Basis): FeatureId[] {
  return FEATURE_IDS.filter((id) => FEATURES[id].on === basis);
}

/** The values allowed for some features. A coup must meet all of them. */
export type Conditions = Partial<Record<FeatureId, readonly string[]>>;

export interface BetLine {
  when: Conditions;
  /** The bettor's gain for each unit staked: 0 is a push and −1 a loss. */
  pay: number;
}

/** A bet's pay is the bettor's gain for each unit staked: −1 for a loss and 0 for a push. */
export type Bet = {
  id: string;
  name: string;
  readonly description: string;
  /** Plain data, which a worker can be sent. */
  lines: readonly BetLine[];
} & (
  | { on: 'finals'; pay: (final: Final) => number }
  | { on: 'pairings'; pay: (pairing: Pairing) => number }
);

export const CUSTOM_BET_ID = 'custom';
export const MOST_BET_LINES = 12;

export function featuresIn(lines: readonly BetLine[]): FeatureId[] {
  return FEATURE_IDS.filter((id) => lines.some(({ when }) => when[id]));
}

export function basisOf(lines: readonly BetLine[]): Basis {
  return featuresIn(lines).some((id) => FEATURES[id].on === 'pairings') ? 'pairings' : 'finals';
}

export function meets(ending: Ending, when: Conditions): boolean {
  let id: FeatureId;
  for (id in when) if (when[id]?.includes(FEATURES[id].of(ending)) === false) return false;
  return true;
}

/** The first line that a coup meets settles the bet. −1 if there is none. */
export function lineFor(lines: readonly BetLine[], ending: Ending): number {
  return lines.findIndex(({ when }) => meets(ending, when));
}

/** A coup that meets no line loses. */
export function payOf(lines: readonly BetLine[], ending: Ending): number {
  return lines.find(({ when }) => meets(ending, when))?.pay ?? -1;
}

/** Such as "0, 2 or 7 to 9". */
export function valuesInWords(values: readonly string[], names?: Feature['names']): string {
  const words = formatValueList(values)
    .split('/')
    .map((value) => {
      const [, first, last] = /^(\d)-(\d)$/.exec(value) ?? [];
      return last ? i18n._('{first} to {last}', { first, last }) : (names?.[value] ?? value);
    });
  const others = commaList(words.slice(0, -1));
  const last = words[words.length - 1];
  return others ? i18n._('{others} or {last}', { others, last }) : last;
}

/** Such as "the result is Banker and the margin is 8 or 9". */
export function conditionsInWords(when: Conditions): string {
  const [first = '', ...rest] = FEATURE_IDS.flatMap((id) => {
    const { clause, names } = FEATURES[id];
    return when[id] ? clause(valuesInWords(when[id], names)) : [];
  });
  return rest.reduce((others, last) => i18n._('{others} and {last}', { others, last }), first);
}

export function lineInWords({ when, pay }: BetLine): string {
  const words = { conditions: conditionsInWords(when), payout: figure(pay) };
  if (words.conditions === '') {
    if (pay > 0) return i18n._('Pays {payout} to 1 on every coup left.', words);
    return pay === 0 ? i18n._('Pushes on every coup left.') : i18n._('Loses on every coup left.');
  }
  if (pay > 0) return i18n._('Pays {payout} to 1 if {conditions}.', words);
  return pay === 0
    ? i18n._('Pushes if {conditions}.', words)
    : i18n._('Loses if {conditions}.', words);
}

/** The one way to make a bet. Without words of its own, it is described line by line. */
export function betOf(
  id: string,
  name: string,
  lines: readonly BetLine[],
  describe = (): string => paragraph(...lines.map(lineInWords)),
): Bet {
  return {
    id,
    name,
    get description() {
      return describe();
    },
    lines,
    on: basisOf(lines),
    pay: (ending: Ending) => payOf(lines, ending),
  };
}

export function customBet(name: string, lines: readonly BetLine[]): Bet {
  return betOf(CUSTOM_BET_ID, name, lines);
}
