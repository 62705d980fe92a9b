// The words for a result, in every language and spelling that is read.

import { type Letter, MOST_COUPS, tooMany } from './recording.ts';

/** What other marks stand for, such as `{ 0: 'P' }`. The keys are plain, and override any word. */
export type Codes = Readonly<Record<string, Letter>>;

const WORDS: Record<Letter, string> = {
  B: 'b banker bank banco banca banque banquier 庄 莊 庄家 莊家',
  P: 'p player punto ponte joueur jugador 闲 閒 閑 闲家 閒家 閑家',
  T: 't tie tied draw egalite empate 和 和局 平局 打和',
};
const WINS = 'wins|win|won|gagne|赢|贏|胜|勝';

/** Lower case, without accents, full-width forms, invisible characters or outer spaces. */
export function plain(text: string): string {
  if (/^[ -~]*$/.test(text)) return text.trim().toLowerCase();
  return text
    .normalize('NFKD')
    .replace(/[\p{M}\p{Cf}]/gu, '')
    .toLowerCase()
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

const MOST_REMEMBERED = 2 ** 18;

/** Cells repeat a great deal, so each different one is read once. */
export function remembering<T>(read: (text: string) => T): (text: string) => T {
  const known = new Map<string, T>();
  return (text) => {
    let value = known.get(text);
    if (value === undefined) {
      if (known.size >= MOST_REMEMBERED) known.clear();
      known.set(text, (value = read(text)));
    }
    return value;
  };
}

export interface Phrase {
  /** The results in it, in order. */
  letters: string;
  /** What else it holds, punctuation apart. */
  strays: string[];
}

/** A question mark or a picture may stand for a result, so neither passes for a separator. */
const TOKEN = /[\p{L}\p{N}]+|[?\ufffd\p{Extended_Pictographic}]/gu;
/** Results run together are read past a slip if they are this many, and most of the word. */
const LEAST_AROUND_A_SLIP = 3;

export class Vocabulary {
  private readonly letters = new Map<string, Letter>();
  private readonly pattern: RegExp;
  private readonly wins = new RegExp(`^(?:${WINS})`);

  constructor(readonly codes: Codes = {}) {
    for (const [letter, words] of Object.entries(WORDS)) {
      for (const word of words.split(' ')) this.letters.set(word, letter as Letter);
    }
    for (const [code, letter] of Object.entries(codes)) this.letters.set(code, letter);
    const longestFirst = [...this.letters.keys()]
      .sort((a, b) => b.length - a.length)
      .map((word) => word.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&'));
    this.pattern = new RegExp(`(${longestFirst.join('|')})(?:${WINS})?`, 'g');
  }

  /** Reads a cell. */
  readonly cell = remembering((text): Phrase => {
    const value = plainValue(text);
    const letters = this.letters.get(value);
    return letters ? { letters, strays: [] } : this.phrase(value);
  });

  /** Whether a cell is one result and nothing else. */
  isResult(text: string): boolean {
    const { letters, strays } = this.cell(text);
    return letters.length === 1 && strays.length === 0;
  }

  /** Reads plain text: results with any separator, or none. */
  phrase(text: string): Phrase {
    const found: string[] = [];
    const strays: string[] = [];
    // A minus sign is a separator unless a code such as −1 needs it.
    const signed = Object.keys(this.codes).some((code) => code.startsWith('-'));
    const tokens = signed ? new RegExp(`-\\d+|${TOKEN.source}`, TOKEN.flags) : TOKEN;
    for (const [token] of text.matchAll(tokens)) {
      const letter = this.letters.get(token);
      if (letter) found.push(letter);
      else
        this.split(
          token,
          found.length > 0 ? (this.wins.exec(token)?.[0].length ?? 0) : 0,
          found,
          strays,
        );
      if (found.length + strays.length > MOST_COUPS) throw tooMany('coups');
    }
    return { letters: found.join(''), strays };
  }

  /** Reads results run together, from `start` on, which is past any "wins" of the last result. */
  private split(token: string, start: number, found: string[], strays: string[]): void {
    const before = found.length;
    const slips: string[] = [];
    let end = start;
    this.pattern.lastIndex = start;
    for (const match of token.matchAll(this.pattern)) {
      if (match.index > end) slips.push(token.slice(end, match.index));
      end = match.index + match[0].length;
      if (found.push(this.letters.get(match[1]) ?? '') > MOST_COUPS) throw tooMany('coups');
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

/** The words alone, with no codes. */
export const USUAL_WORDS = new Vocabulary();
