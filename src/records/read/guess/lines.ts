// Proposes how to read plain lines of results.

import { askCodes, refuse } from '../../findings.ts';
import { namesTable, SHOE_IN_FRONT, tallyOf } from '../../headings.ts';
import { ALL_LETTERS } from '../../letters.ts';
import { isShoeLength, MOST_IN_A_SHOE } from '../../recording.ts';
import { isMonthFirst } from '../../times.ts';
import { isBetResult, TOKEN, USUAL_WORDS, type Vocabulary } from '../../words.ts';
import { lineOf, numberIn, piecesOf, POINT_ZERO, REMARK, textOf } from '../apply/lines.ts';
import { type Grid, inCells, mostly, type Source } from '../grid/grid.ts';
import { type Answers, type Between, type Proposal, proposal } from '../reading.ts';
import { columnsOf, counts } from './columns.ts';
import { fewValues, requireKnown } from './winner.ts';

/** Whether the lines start 1, 2, 3…: past any code, or set apart from digits run together. */
function areLabelled(texts: readonly string[]): boolean {
  const numbers = texts.flatMap((text) => /^\W{0,4}(\d+)\W+\d/.exec(text)?.[1] ?? []).map(Number);
  const rising =
    numbers.length > 0 && numbers.every((number, index) => number === numbers[0] + index);
  const standApart = texts.filter((text) => /^\d+\W+\d{3,}$/.test(text)).length === numbers.length;
  return rising && (standApart || (numbers.length > 1 && numbers[numbers.length - 1] > 2));
}

/** Asks if the lines hold a few digits where the results should be. */
function requireCodes(texts: readonly string[], words: Vocabulary, labelled: boolean): void {
  const digits = texts.flatMap((text) => {
    const front = SHOE_IN_FRONT.exec(text) ?? /^[^:]{1,40}:(?=[^:]*$)|^\d+(\)|\. )/.exec(text);
    const rest = text.slice((front ?? (labelled ? /^\W*\d+/.exec(text) : null))?.[0].length);
    const unsigned = rest.replace(POINT_ZERO, '$1').replace(/(\d ?)-/g, '$1,');
    return /\p{L}/u.test(rest) ? [] : (unsigned.match(/-1(?!\d)|\d/g) ?? []);
  });
  const results = texts.reduce((sum, text) => sum + USUAL_WORDS.phrase(text).letters.length, 0);
  if (digits.length <= 2 * results || mostly(digits, (digit) => digit in words.codes)) return;
  const codes = fewValues(digits);
  if (codes) throw askCodes(codes.sort(), ALL_LETTERS);
}

/** Fewer results than this in brackets may be marks for pairs. */
const FEWEST_IN_A_LIST = 5;

/** What cuts the longest line into shoes: brackets or names, or any sign that leaves believable ones. */
function betweenShoes(texts: readonly string[], words: Vocabulary): Between | undefined {
  const line = texts.reduce((longest, text) => (text.length > longest.length ? text : longest), '');
  return (['names', 'brackets', '|', '/', ';', ' '] as const).find((between) => {
    const pieces = piecesOf(line, between);
    if (pieces.length < 2 || pieces.length > line.length / FEWEST_IN_A_LIST) return false;
    const lengths = pieces
      .map(
        (piece) =>
          words.phrase(between === 'brackets' ? piece.replace(/^.*[[({]/, '') : piece).letters
            .length,
      )
      .filter(Boolean);
    const whole = lengths.slice(0, -1);
    if (between === 'names' || between === 'brackets')
      return (
        lengths.length > 1 && lengths.every((length, at) => length >= FEWEST_IN_A_LIST || at > 1)
      );
    const areGroups =
      new Set(whole).size === 1 && lengths[whole.length] < whole[0] && whole.length > 1;
    return (
      !areGroups &&
      mostly(whole, isShoeLength, 1) &&
      lengths.reduce((a, b) => a + b) > MOST_IN_A_SHOE
    );
  });
}

export function proposeLines(
  grid: Grid,
  answers: Answers,
  words: Vocabulary,
  unused: number[] = [],
): Proposal {
  const whole = grid.sample.map((row) => textOf(row, unused)).filter((text) => !REMARK.test(text));
  const between = betweenShoes(whole, words);
  const texts = between ? whole.flatMap((text) => piecesOf(text, between)) : whole;
  const labelled = areLabelled(texts);
  requireCodes(texts, words, labelled);
  // "B +5" and "P -5", with never a tie, are bets and what they gained.
  const gains = (sign: RegExp): boolean => mostly(texts, (text) => sign.test(text), 0.2);
  if (
    gains(/\p{L}\W{1,2}\+\d/u) &&
    gains(/\p{L}\W{1,2}-\d/u) &&
    !texts.some((text) => words.phrase(text).letters.includes('T'))
  )
    throw refuse({ code: 'bets' });
  const tallied = texts.map(
    (text) => Object.keys(tallyOf(text, words)?.counts ?? {}).join('') || '-',
  );
  const scores = /(^|,)([BPT]),\2(,|$)/.test(tallied.join());
  const lines = texts
    .filter((_, at) => scores || tallied[at] === '-')
    .map((text) => lineOf(text, words, labelled))
    .filter(({ letters }) => letters);
  const sides = lines.map(({ letters }) => letters.replaceAll('T', '')).filter(Boolean);
  const several = mostly(lines, ({ letters }) => letters.length > 1, 0.51);
  // A Big Road on its side: each line is one hand's streak, and the next is the other's.
  const streaks =
    !answers.layout &&
    sides.length >= 8 &&
    sides.some((side) => side[1]) &&
    mostly(sides, (side, at) => /^(B+|P+)$/.test(side) && side[0] !== sides[at - 1]?.[0], 0.95);
  const rowHolds = streaks ? 'streak' : several ? 'shoe' : 'coup';
  return proposal(grid, answers, {
    layout: 'rows',
    rowHolds,
    roles: { unused },
    labelled,
    scores,
    counting: counts(lines.filter(({ label }) => !namesTable(label)).map(numberIn)),
    monthFirst: isMonthFirst(lines.map(({ label }) => label)),
    between,
    namesShoes: lines.some(({ namesShoe }) => namesShoe),
  });
}

/** Whether one of three words is about as rare as a tie. */
function hasRareWord(values: readonly string[]): boolean {
  const rarest = fewValues(values)?.[2];
  return rarest !== undefined && !mostly(values, (value) => value === rarest, 0.2);
}

/** Where no result is known, asks about any two or three words that come and go as results do. */
export function askAboutWords(source: Source, words: Vocabulary): void {
  const tokens = source.lines.sample
    .flatMap((row) => textOf(row).match(TOKEN) ?? [])
    .filter((token) => !/\d/.test(token));
  const columns = inCells(source).flatMap(({ sample }) => columnsOf([], sample.slice(1), words));
  for (const values of [
    ...columns
      .map((column) => column.values)
      .sort((a, b) => Number(hasRareWord(b)) - Number(hasRareWord(a))),
    tokens,
    tokens.flatMap((token) => [...token]),
  ]) {
    if (values.length > 1 && mostly(values, isBetResult, 0.7)) throw refuse({ code: 'bets' });
    const few =
      values.length >= 5 && mostly(values, (value, at) => value !== values[at - 1], 0.3)
        ? fewValues(values)
        : undefined;
    if (few && few.length > 1 && few.every((word) => /^\D{1,24}$/.test(word)))
      requireKnown(few, words);
  }
}
