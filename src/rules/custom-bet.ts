// A bet that somebody has designed: lines of conditions on a coup's final, each with its pay.

import type { Bet } from './bets.ts';
import { OUTCOME_NAMES } from './coup.ts';
import type { Final } from './finals.ts';

/** One thing about a final that a bet can ask for. */
export interface Feature {
  label: string;
  /** A clause, with # where the chosen values go. */
  clause: string;
  /** Every value, as it is written in a link. */
  values: readonly string[];
  /** The values' names, where they are not numbers. */
  names?: Readonly<Record<string, string>>;
  of: (final: Final) => string;
}

function numbers(
  label: string,
  clause: string,
  [least, most]: [number, number],
  of: (final: Final) => number,
): Feature {
  const values = Array.from({ length: most - least + 1 }, (_, index) => String(least + index));
  return { label, clause, values, of: (final) => String(of(final)) };
}

function words(
  label: string,
  clause: string,
  names: Record<string, string>,
  of: (final: Final) => string,
): Feature {
  return { label, clause, values: Object.keys(names), names, of };
}

const NATURALS = {
  neither: 'neither hand',
  player: 'only Player',
  banker: 'only Banker',
  both: 'each hand',
};

// prettier-ignore
export const FEATURES = {
  winner: words('Winner', 'the result is #', OUTCOME_NAMES, ({ winner }) => winner),
  natural: words('Natural', '# has a natural', NATURALS, ({ player, banker }) => {
    if (player.natural) return banker.natural ? 'both' : 'player';
    return banker.natural ? 'banker' : 'neither';
  }),
  margin: numbers('Margin', 'the margin is #', [0, 9],
    ({ player, banker }) => Math.abs(player.total - banker.total)),
  'high-total': numbers('Higher total', 'the higher total is #', [0, 9],
    ({ player, banker }) => Math.max(player.total, banker.total)),
  'player-total': numbers('Player’s total', 'Player’s total is #', [0, 9], ({ player }) => player.total),
  'banker-total': numbers('Banker’s total', 'Banker’s total is #', [0, 9], ({ banker }) => banker.total),
  'player-cards': numbers('Player’s cards', 'Player has # cards', [2, 3], ({ player }) => player.cards),
  'banker-cards': numbers('Banker’s cards', 'Banker has # cards', [2, 3], ({ banker }) => banker.cards),
  cards: numbers('Cards in all', 'the coup uses # cards', [4, 6],
    ({ player, banker }) => player.cards + banker.cards),
};
export type FeatureId = keyof typeof FEATURES;
export const FEATURE_IDS = Object.keys(FEATURES) as FeatureId[];

/** The values allowed for some features. A final must meet all of them. */
export type Conditions = Partial<Record<FeatureId, readonly string[]>>;

export interface BetLine {
  when: Conditions;
  /** The bettor's gain for each unit staked: 0 is a push and −1 a loss. */
  pay: number;
}

export const CUSTOM_BET_ID = 'custom';
export const MOST_BET_LINES = 12;

export function meets(final: Final, when: Conditions): boolean {
  return FEATURE_IDS.every((id) => when[id]?.includes(FEATURES[id].of(final)) ?? true);
}

/** The first line that a final meets settles the bet. −1 if there is none. */
export function lineFor(lines: readonly BetLine[], final: Final): number {
  return lines.findIndex(({ when }) => meets(final, when));
}

function valuesInWords(values: readonly string[]): string {
  const [first, last] = [values[0], values[values.length - 1]];
  const unbroken = values.length > 2 && Number(last) - Number(first) === values.length - 1;
  return unbroken ? `${first} to ${last}` : values.join(', ').replace(/, (?!.*,)/, ' or ');
}

/** Such as "the result is Banker and the margin is 8 or 9". */
export function conditionsInWords(when: Conditions): string {
  const clauses = FEATURE_IDS.flatMap((id) => {
    const { clause, names } = FEATURES[id];
    const chosen = when[id]?.map((value) => names?.[value] ?? value);
    return chosen ? clause.replace('#', valuesInWords(chosen)) : [];
  });
  return clauses.join(' and ');
}

function lineInWords({ when, pay }: BetLine): string {
  const conditions = conditionsInWords(when);
  const result = pay > 0 ? `Pays ${pay} to 1` : pay === 0 ? 'Pushes' : 'Loses';
  return `${result} ${conditions ? `if ${conditions}` : 'on every coup left'}.`;
}

/** A coup that meets no line loses. */
export function customBet(name: string, lines: readonly BetLine[]): Bet {
  return {
    id: CUSTOM_BET_ID,
    name,
    description: lines.map(lineInWords).join(' '),
    on: 'finals',
    pay: (final) => lines[lineFor(lines, final)]?.pay ?? -1,
  };
}
