// Payouts written as odds: 9:1, 9/1 and "9 to 1" are 9, and 3:2 is 1.5.

import { i18n } from '../text/i18n.ts';
import { LONGEST_NUMBER } from '../text/typed-numbers.ts';
import { parseCount } from './kinds.ts';
import { Refusal, type Setting } from './setting.ts';

const ENGLISH_SEPARATORS = [':', '/', 'to'];
/** Chinese puts the stake first: 1 赔 9. */
const STAKE_FIRST = '赔';
/** More than any payout has, so that 1:3, which no payout can be, is refused and not rounded. */
const QUOTIENT_DECIMALS = 9;

/** The text on either side of the first of these separators that it holds just once. */
function sidesOf(text: string, separators: readonly string[]): string[] | undefined {
  if (text.length > LONGEST_NUMBER) return undefined;
  const tidy = text.normalize('NFKC').toLowerCase();
  return separators.map((mark) => tidy.split(mark)).find((sides) => sides.length === 2);
}

/** What is won and what is staked, from odds in the page's language: "3 a 2", "9 contre 1". */
function typedOdds(text: string): { won: string; staked: string } | undefined {
  const reversed = sidesOf(text, [STAKE_FIRST]);
  if (reversed) return { won: reversed[1], staked: reversed[0] };
  const ownWord = i18n._('to 1').replace('1', '').trim();
  const sides = sidesOf(text, [...ENGLISH_SEPARATORS, ownWord]);
  if (!sides) return undefined;
  // A language whose "to 1" has no 1 in it, as in 9 倍, leaves the stake unsaid.
  const unsaid = sides[1].trim() === '' && text.trim().endsWith(i18n._('to 1'));
  return { won: sides[0], staked: unsaid ? '1' : sides[1] };
}

/** The same payout setting, which also reads odds. */
export function takingOdds(setting: Setting<number>): Setting<number> {
  const parse = (text: string): number | Refusal => {
    const sides = sidesOf(text, ENGLISH_SEPARATORS);
    if (!sides) return setting.parse(text);
    const won = setting.parse(sides[0]);
    const staked = parseCount(sides[1]);
    if (won instanceof Refusal || !staked) return new Refusal();
    return setting.parse((won / staked).toFixed(QUOTIENT_DECIMALS));
  };
  const inEnglish = (text: string): string | Refusal => setting.fromField?.(text) ?? text;
  const fromField = (text: string): string | Refusal => {
    const odds = typedOdds(text);
    if (!odds) return inEnglish(text);
    const won = inEnglish(odds.won);
    const staked = inEnglish(odds.staked);
    if (won instanceof Refusal) return won;
    return staked instanceof Refusal ? staked : `${won}:${staked}`;
  };
  return { ...setting, parse, fromField };
}
