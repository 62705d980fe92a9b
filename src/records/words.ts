// Results as people write them.

import { remembering } from '../text/remembering.ts';
import { anyOf, wordsFor } from './languages.ts';
import { within } from './limits.ts';
import { ALL_LETTERS, type Letter } from './letters.ts';

/**
 * What other marks stand for, such as `{ 0: 'P' }`; an empty meaning leaves a mark out. The keys
 * are plain, and override any word.
 */
export type Codes = Readonly<Record<string, Letter | ''>>;

/**
 * Lower case, without full-width forms, invisible characters or outer spaces. Only Latin letters
 * lose their accents: in Japanese and Thai, a mark makes another word.
 */
export function plain(text: string): string {
  if (/^[ -~]*$/.test(text)) return text.trim().toLowerCase();
  return text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/([a-z])\p{M}+|\p{Cf}|\p{VS}/gu, '$1')
    .normalize('NFC')
    .trim();
}

/** A plain cell, with `1.0`, `1,0` and `1e0` all as `1`. */
export function plainValue(text: string): string {
  const value = plain(text);
  return /^\d{1,12}([.,]0+|(\.\d+)?e[+-]?\d{1,2})$/.test(value) && !/^\d+,000$/.test(value)
    ? String(Number(value.replace(',', '.')))
    : value;
}

/** The ways in which spreadsheets, R and people say that a cell has nothing in it. */
export function isMissing(plainText: string): boolean {
  return /^(|na|n\/a|#n\/a|<na>|nan|null|none|nil|[-–—_./]+)$/.test(plainText);
}

export interface Phrase {
  /** The results in it, in order. */
  letters: string;
  /** What else it holds, punctuation apart. */
  strays: string[];
}

/** A question mark or a picture may stand for a result, so neither passes for a separator. */
export const TOKEN = /[\p{L}\p{N}\p{M}]+|[?\ufffd\p{Extended_Pictographic}]/gu;
/** Results run together are read past a slip if they are this many, and most of the word. */
const LEAST_AROUND_A_SLIP = 3;

const WINS = wordsFor('wins').join('|');
const STARTS_WITH_WINS = new RegExp(`^(?:${WINS})`);
const BEFORE = anyOf(['before']);

const [SIDE, PAIR] = [wordsFor('B', 'P'), wordsFor('pair')].map((words) => words.join('|'));
const NAMED_PAIR = `(?:${SIDE})[ -]?(?:${PAIR})`;
const MARK = `(?:pp|bp|${NAMED_PAIR}|(?:both )?(?:${PAIR}))(?![\\p{L}\\p{N}])`;
const MARKS = `${MARK}(?:[ ,+&/]{1,3}${MARK}){0,2}`;
/** "B (PP)" and "B+BP" anywhere; "B PP" only where it is all that there is. */
const PAIR_MARKS = new RegExp(
  `(\\p{L}) ?(?:(?:[([{](?:${MARKS}|[pbn])[)\\]}] ?){1,3}|(?:\\+| with) ?${MARKS}|(?: ${NAMED_PAIR}){1,2}(?=[,;、]))|` +
    `^(${SIDE}|${wordsFor('T').join('|')})(?: (?:${WINS}))?[ ,;/*-]{1,3}${MARKS}[ ,;]*$`,
  'gu',
);
const MAY_HAVE_MARKS = new RegExp(`[([{+]|^.{0,60}$|${PAIR}`);

/** Whether each result stands alone, even in a streak, so that "PP" among them is a pair. */
function isSingly(text: string): boolean {
  const start = text.slice(0, 1000);
  const [alone, runs] = [/\b[bpt]\b/g, /\b[bp]p\b/g].map((each) => start.match(each)?.length ?? 0);
  return (
    alone >= 8 &&
    alone > 2 * runs &&
    /\b([bp])\W+\1\b/.test(start) &&
    !/\b(bb|pb|[bpt]{3})/.test(start)
  );
}

export class Vocabulary {
  private readonly letters = new Map<string, Letter | ''>();
  private readonly pattern: RegExp;
  private readonly tokens: RegExp;
  /** Whether B, P and T mean what they usually do, so that a run of them needs no working out. */
  private readonly keepsLetters: boolean;

  constructor(readonly codes: Codes = {}) {
    for (const letter of ALL_LETTERS) {
      for (const word of wordsFor(letter)) this.letters.set(word, letter);
    }
    for (const [code, letter] of Object.entries(codes)) this.letters.set(code, letter);
    this.keepsLetters = !Object.keys(codes).some((code) => /^[bpt]+$/.test(code));
    const escaped = (words: Iterable<string>): string[] =>
      [...words]
        .sort((a, b) => b.length - a.length)
        .map((word) => word.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&'));
    this.pattern = new RegExp(`(${escaped(this.letters.keys()).join('|')})(?:${WINS})?`, 'g');
    // A minus sign or a space is a separator, unless a code such as −1 needs it.
    const unusual = Object.keys(codes).filter((code) => code.match(TOKEN)?.[0] !== code);
    this.tokens = new RegExp([...escaped(unusual), TOKEN.source].join('|'), TOKEN.flags);
  }

  /** Reads a cell. */
  readonly cell = remembering((text): Phrase => {
    const value = plainValue(text);
    const letters = this.letters.get(value);
    return letters === undefined ? this.phrase(value) : { letters, strays: [] };
  });

  /** Whether a cell is one result and nothing else. */
  isResult(text: string): boolean {
    const { letters, strays } = this.cell(text);
    return letters.length === 1 && strays.length === 0;
  }

  /** Reads plain text: results with any separator, or none. Marks for pairs are passed over. */
  phrase(text: string): Phrase {
    const found: string[] = [];
    const strays: string[] = [];
    const bare = MAY_HAVE_MARKS.test(text) ? text.replace(PAIR_MARKS, '$1$2 ') : text;
    const singly = /\W[bp]p\b/.test(bare) && isSingly(bare);
    let leading = 0;
    for (const [token] of bare.matchAll(this.tokens)) {
      if (singly && (token === 'pp' || token === 'bp')) continue;
      const letter = this.letters.get(token);
      const before = strays.length;
      if (letter === undefined) this.split(token, found, strays);
      else {
        if (letter) found.push(letter);
        strays.length -= leading;
      }
      leading = strays.length > before && BEFORE.test(token) ? leading + 1 : 0;
      within('coups', found.length + strays.length);
    }
    return { letters: found.join(''), strays };
  }

  /** Reads results run together, past any "wins" that belongs to the result before. */
  private split(token: string, found: string[], strays: string[]): void {
    if (this.keepsLetters && /^[bpt]+$/.test(token)) {
      found.push(token.toUpperCase());
      return;
    }
    const before = found.length;
    const slips: string[] = [];
    let end = before > 0 ? (STARTS_WITH_WINS.exec(token)?.[0].length ?? 0) : 0;
    this.pattern.lastIndex = end;
    for (const match of token.matchAll(this.pattern)) {
      if (match.index > end) slips.push(token.slice(end, match.index));
      end = match.index + match[0].length;
      found.push(this.letters.get(match[1]) ?? '');
      within('coups', found.length);
    }
    if (end < token.length) slips.push(token.slice(end));
    if (slips.length === 0) return;
    const rest = slips.join('');
    const mostlyResults =
      found.length - before >= LEAST_AROUND_A_SLIP && 3 * rest.length <= token.length;
    if (mostlyResults || (found.length > before && /^\d+$/.test(rest) && /\D/.test(token))) {
      for (const slip of slips) strays.push(slip);
    } else {
      found.length = before;
      strays.push(token);
    }
  }
}

/**
 * The beads' letters in Spanish and French, and D for a draw. They are not among the words, or
 * "bet" would be three coups.
 */
export const INITIALS: Codes = { j: 'P', e: 'T', d: 'T' };

/** Those that a text uses in place of P and T. Beside a queen or a king, J may be a jack. */
export function initialsIn(plainText: string): Codes {
  const tokens: string[] = plainText.match(TOKEN) ?? [];
  const letters = tokens.filter((token) => /^(?![bjd]e$|bed$)[bptjed]+$/.test(token)).join('');
  const [b, p, t, j, e, d] = Array.from('bptjed', (letter) => letters.split(letter).length - 1);
  if (b === 0 || tokens.includes('q') || tokens.includes('k')) return {};
  const lacksTies = t === 0 && p + j > 0;
  // A D that is as common as a hand may be the dealer, and one beside a C is just a letter.
  const isDraw = d > 0 && e === 0 && 2 * d <= b + p && !tokens.includes('c');
  return {
    ...(j > 4 * p && j < 9 * b && { j: INITIALS.j }),
    ...(lacksTies && e > 0 && { e: INITIALS.e }),
    ...(lacksTies && isDraw && !tokens.some(namesTie) && { d: INITIALS.d }),
  };
}

function namesTie(word: string): boolean {
  return word !== 'draw' && USUAL_WORDS.isResult(word) && USUAL_WORDS.cell(word).letters === 'T';
}

/** The words alone, with no codes. */
export const USUAL_WORDS = new Vocabulary();

const BET_RESULT = anyOf(['won', 'lost'], '[+-]\\d.*');

/** How a bet went, which says nothing about the hands. */
export function isBetResult(plainText: string): boolean {
  return BET_RESULT.test(plainText);
}

/** Whether it is what may stand beside one result, as in "Banker, natural 8 to 5". */
export function isScore(plainWord: string): boolean {
  return /^(\d|to|with|natural|hand|the|a|is|it|s|game)$/.test(plainWord);
}

/** A column's own heading is a tick in it, as B is under B. */
export function isTick(plainText: string, heading = ''): boolean {
  return (
    /^([1x*✓✔√●ov]|y|yes|true|wins?|won)$/.test(plainText) ||
    (heading !== '' && plainText === plain(heading))
  );
}
