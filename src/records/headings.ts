// The words around the results: a column's heading, a shoe's name, a line of totals.

import { remembering } from '../text/remembering.ts';
import type { Side, Letter } from './letters.ts';
import type { Counts } from './findings.ts';
import { anyOf, wordsFor } from './languages.ts';
import { plain, type Vocabulary } from './words.ts';

/** `place` is the card's number in the hand. `loose` has unknown words before the hand's name. */
export interface HandHeading {
  role: 'cards';
  side: Side;
  place?: number;
  says: 'cards' | 'total' | 'count' | 'either';
  loose: boolean;
}

/** What a heading says about its column. The cells must agree before it is believed. */
export type Heading =
  | {
      role:
        'winner' | 'bet' | 'shoe' | 'coup' | 'table' | 'seat' | 'tie' | 'count' | 'dealt' | 'other';
    }
  | HandHeading;

const PLAYER = anyOf(['P'], 'players|pl|pc|j');
const BANKER = anyOf(['B'], 'bankers|bk|bc|dealers?');
const TIE = anyOf(['T'], 'ties|empates|egalites');
const [CARDS, POINTS, WINNER, SHOE, COUP, COUNT, WINS] = (
  ['cards', 'points', 'winner', 'shoe', 'coup', 'count', 'wins'] as const
).map((kind) => anyOf([kind]));
const TABLE = anyOf(['table']);
const NAME = /^(name|code|label|nombre|nom|[名称稱编編])$/;
const TIME = anyOf(['time']);
const BET = anyOf(['bet', 'pair']);
const FILLER = anyOf(
  ['wins'],
  'hands?|main|mano|s|no|nr|num|number|id|index|of|the',
  'de|del|du|la|st|nd|rd|第|[张張号號]',
);
const ORDINALS = [/^(first|一)$/, /^(second|二)$/, /^(third|三)$/];

const CHINESE = wordsFor(
  'B',
  'P',
  'T',
  'winner',
  'shoe',
  'coup',
  'cards',
  'points',
  'bet',
  'count',
  'table',
  'time',
)
  .filter((word) => /\p{sc=Han}/u.test(word))
  .join('|');
const WORD = new RegExp(`${CHINESE}|\\p{sc=Han}|(?:[^\\P{L}\\p{sc=Han}]\\p{M}*)+|\\d+`, 'gu');
const LONGEST_HEADING = 80;

export function wordsOf(heading: string): string[] {
  const spaced = heading.slice(0, LONGEST_HEADING).replace(/([a-z])([A-Z])/g, '$1 $2');
  const joined = /\b(player|banker|shoe|[pb](?=card|hand|total))(?=[a-z]{2})/g;
  return plain(spaced).replace(joined, '$1 ').match(WORD) ?? [];
}

function placeOf(word: string): number {
  return /^\d$/.test(word) ? Number(word) : ORDINALS.findIndex((name) => name.test(word)) + 1 || -1;
}

function handHeading(words: string[]): HandHeading | undefined {
  const at = words.findIndex((word) => PLAYER.test(word) || BANKER.test(word));
  if (at < 0 || words.some((word) => BET.test(word))) return undefined;
  const isKnown = (word: string): boolean =>
    [CARDS, POINTS, COUNT, FILLER].some((kind) => kind.test(word)) || placeOf(word) >= 0;
  const loose = !words.slice(0, at).every(isKnown);
  if (!words.slice(at + 1).every(isKnown)) return undefined;
  if (loose && words.some((word) => WINNER.test(word))) return undefined;
  const rest = words.slice(loose ? at : 0);
  const has = (kind: RegExp): boolean => rest.some((word) => kind.test(word));
  const place =
    rest.map(placeOf).find((number) => number >= 0) ?? (has(/^(draw|extra)/) ? 3 : undefined);
  let says: HandHeading['says'] = has(COUNT) || has(WINS) ? 'count' : 'either';
  if (has(POINTS)) says = 'total';
  if (place !== undefined || has(CARDS)) says = 'cards';
  return { role: 'cards', side: PLAYER.test(words[at]) ? 'player' : 'banker', place, says, loose };
}

export const headingOf = remembering((text): Heading => {
  // A remark in brackets, as in "Winner (B/P/T)", is no part of the name.
  const words = wordsOf(text.replace(/(\S) ?\([^()]{2,40}\)/, '$1'));
  const hand = handHeading(words);
  if (hand) return hand;
  const core = words.filter((word) => !FILLER.test(word));
  const named = core.filter((word) => !COUNT.test(word));
  const is = (name: RegExp): boolean => core.length === 1 && name.test(core[0]);
  if (is(SHOE)) return { role: 'shoe' };
  if (is(COUP)) return { role: 'coup' };
  if (
    core.some((word) => TABLE.test(word)) &&
    core.every((word) => TABLE.test(word) || NAME.test(word))
  )
    return { role: 'table' };
  if (named.length === 1 && TIE.test(named[0])) return { role: 'tie' };
  if (is(/^seat$/)) return { role: 'seat' };
  if (words.some((word) => BET.test(word))) return { role: 'bet' };
  if (words.some((word) => WINNER.test(word))) return { role: 'winner' };
  if (named.length < core.length) return { role: 'count' };
  if (words.some((word) => CARDS.test(word))) return { role: 'dealt' };
  return { role: core.length === 0 && text.trim() !== '' ? 'coup' : 'other' };
});

/** Whether a label is such as "table 3". */
export function namesTable(plainLabel: string): boolean {
  return TABLE.test(/^(\p{L}+)(?: \p{L}+\d*| ?\d+)$/u.exec(plainLabel)?.[1] ?? '');
}

export function namesTime(heading: string): boolean {
  return wordsOf(heading).some((word) => TIME.test(word));
}

const SHOE_WORD = `(?:${wordsFor('shoe').join('|')})`;
const NUMBERED_SHOE = `${SHOE_WORD}(?:\\W{0,3}(?:no|number))?[\\W_]{0,3}(\\d+)|第 ?(\\S{1,6}?) ?靴`;
const SHOE_EVENT =
  '(?:new|next|end of|start of|nouveau|nuevo)[ _](?:shoe|sabot|zapato)|(?:re)?shuffled?|[新换換]靴|洗牌|' +
  'shoe[ _](?:open|clos|start|end|chang|begin)\\w*';
const MARKER = new RegExp(
  `^\\W{0,20}(?:${NUMBERED_SHOE}|${SHOE_WORD} [a-z]|${SHOE_EVENT})[^\\p{L}\\p{N}]*$`,
  'u',
);

/** "Shoe 3" in front of a line, with the number as its first or second group. */
export const SHOE_IN_FRONT = new RegExp(`^\\W{0,4}(?:${NUMBERED_SHOE})(?: results?)?`, 'u');

/** "Shoe 3" anywhere in a line. */
export const SHOE_NAMED = new RegExp(NUMBERED_SHOE, 'giu');

/** The number, if any, in words such as "Shoe 3" or "New shoe". Undefined for other words. */
export function shoeMarker(plainText: string): string | undefined {
  const match = MARKER.exec(plainText);
  return match ? (match[1] ?? match[2] ?? '') : undefined;
}

export interface Tally {
  counts: Partial<Counts>;
  /** False for "Banker 8", which may be a result with its score. */
  certain: boolean;
  /** Whether it starts with a word such as "Total". */
  titled: boolean;
}

const LONGEST_TALLY = 20_000;

/** Reads a line of totals, such as "Banker: 7", "Total, 30" or "37 Banker, 33 Player". */
export function tallyOf(plainText: string, words: Vocabulary): Tally | undefined {
  if (plainText.length > LONGEST_TALLY) return undefined;
  const text = plainText.replace(SHOE_IN_FRONT, '').replace(/\b(\d{1,3}),(\d{3})\b(?!,)/g, '$1$2');
  const tokens = text.match(/[\p{L}\p{M}]+|\d+(\.\d+)?( ?%)?/gu) ?? [];
  const titled = tokens.slice(0, 2).some((token) => COUNT.test(token));
  const isFiller = (token: string): boolean =>
    [COUNT, COUP, FILLER, /^[次个]$/].some((kind) => kind.test(token));
  const kept = tokens.filter((token) => !isFiller(token));
  const shape = kept.map((token) => {
    if (/^\d/.test(token)) return 'n';
    const word = token.replace(/(..)s$/, '$1');
    return words.isResult(word) ? words.cell(word).letters : '?';
  });
  const results = shape.filter((mark) => /[BPT]/.test(mark)) as Letter[];
  if (new Set(results).size < results.length) return undefined;
  const after = /^([BPT]n+)+$/.test(shape.join(''));
  const before = /^(n[BPT]){2,}$/.test(shape.join('')) && Number(kept[2]) !== Number(kept[0]) + 1;
  // "Banker, Player, Tie" may head a row of totals.
  const heads = results.length === 3 && shape.length === 3 && !/\d/.test(plainText);
  if (!after && !before)
    return titled || heads ? { counts: {}, certain: titled, titled } : undefined;
  const numbers = results.map((letter) => Number(kept[shape.indexOf(letter) + (after ? 1 : -1)]));
  return {
    counts: Object.fromEntries(results.map((letter, index) => [letter, numbers[index]])),
    titled,
    certain: titled || results.length > 1 || numbers[0] > 9 || /[=%]|\D ?:/.test(text),
  };
}
