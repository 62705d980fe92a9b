// A side says what to bet on. It is written in a small language, in which the named sides are too:
//
//   dragon-7                     that bet, every coup
//   BBB:player;P:none;else:tie   the bet of the first rule whose pattern ends the decided results
//   banker/player                these bets in turn, moving on after each decided coup
//   big-eye-boy                  the hand that would repeat that road's last mark

import type { DerivedRoad } from '../roads/derived.ts';
import { Refusal } from '../settings/setting.ts';
import { i18n } from '../text/i18n.ts';
import { quote } from '../text/quote.ts';

export const LONGEST_PATTERN = 12;
export const MOST_RULES = 32;
export const MOST_TURNS = 12;
/** Different bets in one side. */
export const MOST_SIDE_BETS = 8;

export interface Rule {
  /** The latest decided results, oldest first, as B and P. An empty pattern always fits. */
  pattern: string;
  /** A bet's id, or null to sit out. */
  bet: string | null;
}

export type Side =
  | { kind: 'rules'; rules: readonly Rule[] }
  | { kind: 'turns'; bets: readonly string[] }
  | { kind: 'road'; road: DerivedRoad };

export interface Named {
  name: string;
  description: string;
  /** The same, in the language. */
  written: string;
}

function always(written: string, name: string): Named {
  return { written, name, description: i18n._('Bets on {bet} every coup.', { bet: name }) };
}

function trend(written: string, name: string, hand: string): Named {
  const description = i18n._(
    'Bets on {hand} until it loses, then sits out until {hand} has won again.',
    { hand },
  );
  return { written, name, description };
}

function road(written: string, name: string): Named {
  const description = i18n._(
    'Bets on the hand that would repeat the last mark of {road} in this shoe.',
    { road: name },
  );
  return { written, name, description };
}

const simpleSides = {
  banker: always('banker', i18n._('Banker')),
  player: always('player', i18n._('Player')),
  tie: always('tie', i18n._('Tie')),
  'banker-trend': trend('P:none;else:banker', i18n._('Banker trend'), i18n._('Banker')),
  'player-trend': trend('B:none;else:player', i18n._('Player trend'), i18n._('Player')),
  'follow-last': {
    written: 'B:banker;P:player',
    name: i18n._('Follow the last'),
    description: i18n._('Bets on the hand that won last.'),
  },
  'against-last': {
    written: 'B:player;P:banker',
    name: i18n._('Against the last'),
    description: i18n._('Bets on the hand that lost last.'),
  },
} satisfies Record<string, Named>;

export type SideId = keyof typeof simpleSides;
/** The sides that remember one result at most. A table's computer players follow these. */
export const SIDES: Readonly<Record<string, Named>> = simpleSides;
export const SIDE_IDS = Object.keys(SIDES) as SideId[];

const namedSides = {
  ...simpleSides,
  alternate: {
    written: 'banker/player',
    name: i18n._('Alternate'),
    description: i18n._('Bets on Banker and Player in turn. After a tie, the bet stays.'),
  },
  'big-eye-boy': road('big-eye-boy', i18n._('Big Eye Boy')),
  'small-road': road('small-road', i18n._('Small Road')),
  'cockroach-pig': road('cockroach-pig', i18n._('Cockroach Pig')),
};

export type NamedSideId = keyof typeof namedSides;
export const NAMED_SIDES: ReadonlyMap<string, Named> = new Map(Object.entries(namedSides));

export const ROAD_SIDES: Readonly<Record<DerivedRoad, string>> = {
  bigEyeBoy: 'big-eye-boy',
  smallRoad: 'small-road',
  cockroachPig: 'cockroach-pig',
};

const SIT_OUT = 'none';
const OTHERWISE = 'else';

/** Why a pattern, in capitals, cannot be one. */
export function patternFault(pattern: string): string | undefined {
  const part = quote(pattern);
  if (!/^[BP]+$/.test(pattern)) {
    return i18n._('the pattern {part} must be made of B and P, as ties are left out', { part });
  }
  if (pattern.length <= LONGEST_PATTERN) return undefined;
  return i18n._('the pattern {part} is longer than {most}', { part, most: LONGEST_PATTERN });
}

function parseRules(text: string): Side | Refusal {
  const parts = text.replace(/;$/, '').split(';');
  if (parts.length > MOST_RULES) {
    return new Refusal(i18n._('it has more than {most} rules', { most: MOST_RULES }));
  }
  const rules: Rule[] = [];
  for (const written of parts) {
    const part = quote(written);
    const [when, bet, ...rest] = written.split(':');
    if (!when || !bet || rest.length > 0) {
      return new Refusal(
        i18n._('the rule {part} needs a pattern, a colon and a bet, as in BBB:player', { part }),
      );
    }
    if (rules.at(-1)?.pattern === '') {
      return new Refusal(i18n._('the rule {part} comes after else, which must be last', { part }));
    }
    const pattern = when.toLowerCase() === OTHERWISE ? '' : when.toUpperCase();
    const fault = pattern && patternFault(pattern);
    if (fault) return new Refusal(fault);
    rules.push({ pattern, bet: bet.toLowerCase() === SIT_OUT ? null : bet.toLowerCase() });
  }
  return { kind: 'rules', rules };
}

function parseForm(text: string): Side | Refusal {
  if (/[:;]/.test(text)) return parseRules(text);
  const word = text.toLowerCase();
  const road = Object.entries(ROAD_SIDES).find(([, id]) => id === word);
  if (road) return { kind: 'road', road: road[0] as DerivedRoad };
  const bets = word.split('/');
  if (bets.includes('')) return new Refusal(i18n._('a bet is missing'));
  if (bets.length > MOST_TURNS) {
    return new Refusal(i18n._('it has more than {most} turns', { most: MOST_TURNS }));
  }
  if (bets.length > 1) return { kind: 'turns', bets };
  return { kind: 'rules', rules: [{ pattern: '', bet: word }] };
}

/** Without the spaces that people put around its punctuation. */
export function tidied(text: string): string {
  const parts = text.normalize('NFKC').split(/([:;/])/);
  return parts.map((part) => part.trim()).join('');
}

/** Whether its bets exist depends on the table, and is checked apart. */
export function parseSide(text: string): Side | Refusal {
  const tidy = tidied(text);
  const side = parseForm(NAMED_SIDES.get(tidy.toLowerCase())?.written ?? tidy);
  if (side instanceof Refusal) return side;
  const { length } = betIdsOf(side);
  if (length === 0) return new Refusal(i18n._('no rule makes a bet'));
  if (length <= MOST_SIDE_BETS) return side;
  return new Refusal(i18n._('it has more than {most} different bets', { most: MOST_SIDE_BETS }));
}

export function formatSide(side: Side): string {
  if (side.kind === 'road') return ROAD_SIDES[side.road];
  if (side.kind === 'turns') return side.bets.join('/');
  const rules = side.rules.map(({ pattern, bet }) => `${pattern || OTHERWISE}:${bet ?? SIT_OUT}`);
  return steadyBet(side) ?? rules.join(';');
}

/** For text that has been accepted already. */
export function sideOf(text: string): Side {
  const side = parseSide(text);
  if (side instanceof Refusal) throw new RangeError(`${quote(text)}: ${side.reason}`);
  return side;
}

/** The different bets that a side names, in order. */
export function betIdsOf(side: Side): string[] {
  if (side.kind === 'road') return ['banker', 'player'];
  const named = side.kind === 'turns' ? side.bets : side.rules.flatMap(({ bet }) => bet ?? []);
  return [...new Set(named)];
}

/** The bet, if the side makes the same one on every coup. */
export function steadyBet(side: Side): string | null {
  return side.kind === 'rules' && side.rules[0].pattern === '' ? side.rules[0].bet : null;
}
