// Which column records the winner, or what has to be asked to know.

import {
  ask,
  askBetween,
  askCodes,
  type ColumnName,
  columnOptions,
  layoutOptions,
  refuse,
} from '../../findings.ts';
import { shoeMarker, wordsOf } from '../../headings.ts';
import { ALL_LETTERS } from '../../letters.ts';
import { isBetResult, plain, type Vocabulary } from '../../words.ts';
import { mostly } from '../grid/grid.ts';
import { type Column, headed, timesOfEach } from './columns.ts';

function holdsBetResults({ values }: Column): boolean {
  return mostly(values, isBetResult, 0.25);
}

export function holdsResults(column: Column): boolean {
  const { values, heading, words } = column;
  if (heading.role !== 'winner')
    return (
      heading.role !== 'shoe' && column.full && mostly(values, (value) => words.isResult(value))
    );
  return (
    mostly(values, (value) => words.cell(value).letters.length === 1) && !holdsBetResults(column)
  );
}

/** Whether each cell is a whole shoe. */
export function holdsShoes({ values, words }: Column): boolean {
  return mostly(
    values.map(words.cell),
    ({ letters, strays }) => letters.length > Math.max(1, 2 * strays.length),
  );
}

/** The values that nearly all of these are, if they are few enough to stand for three results. */
export function fewValues(values: readonly string[]): string[] | undefined {
  const few = [...timesOfEach(values)]
    .sort((a, b) => b[1] - a[1])
    .slice(0, 3)
    .map(([value]) => value);
  return mostly(values, (value) => few.includes(value), 0.9) ? few : undefined;
}

/** Asks what the unknown ones among these words stand for, of the results that the others leave. */
export function requireKnown(few: string[], words: Vocabulary, column?: ColumnName): void {
  const unknown = few.filter((word) => words.cell(word).strays.length > 0);
  const meanings = ALL_LETTERS.filter(
    (letter) => !few.some((word) => words.cell(word).letters === letter),
  );
  if (unknown.length > 0) throw askCodes(unknown, meanings, column);
}

/** The few marks, such as digits, that a column uses where results might be. */
export function codesIn(column: Column): string[] | undefined {
  const { values, heading } = column;
  if (mostly(values, (value) => /^-?\d$/.test(value))) return fewValues(values);
  if (heading.role !== 'winner' || holdsBetResults(column)) return undefined;
  const digits = mostly(values, (value) => /^\d+(\W+\d)*$/.test(value));
  return fewValues(digits ? values.flatMap((value) => value.match(/\d/g) ?? []) : values);
}

/** A column's claim to be the winner's. Equal claims are put to the user. */
export const CLAIMS = { none: 0, bet: 1, digits: 2, results: 3, headed: 4 };

export function claimOf(column: Column): number {
  const { values, index } = column;
  const { role } = column.heading;
  if (role === 'shoe' || role === 'seat') return CLAIMS.none;
  if (holdsResults(column) || holdsShoes(column))
    return { bet: CLAIMS.bet, winner: CLAIMS.headed }[role as string] ?? CLAIMS.results;
  const countsRows = values.every((value, row) => (shoeMarker(value) ?? value) === String(row + 1));
  // The first word of a title stands over the numbers of the rows.
  if (role === 'winner' && !(countsRows && index === 0))
    return codesIn(column) ? CLAIMS.results : CLAIMS.none;
  return role === 'other' && !countsRows && column.full && codesIn(column)
    ? CLAIMS.digits
    : CLAIMS.none;
}

/** The column that the user named: by its heading, in any spelling of its words, or its number. */
export function namedWinner(columns: readonly Column[], name: string): Column {
  const spellings = [String, plain, (text: string) => wordsOf(text).join(' ') || text];
  const matches = spellings.flatMap((spell) =>
    columns.filter((each) => spell(each.name) === spell(name)),
  );
  const named = matches.at(0) ?? columns.find(({ index }) => String(index + 1) === name);
  if (
    named &&
    (named.values.some((value) => named.words.cell(value).letters) ||
      claimOf(named) ||
      fewValues(named.values))
  )
    return named;
  const likely = columns.filter(claimOf);
  throw ask({
    about: named ? 'empty-column' : 'no-column',
    name,
    options: columnOptions(likely.length > 0 ? likely : columns),
  });
}

/** Whether each cell of `history` ends with the result in the row above. */
function trails(history: Column, { values, words }: Column): boolean {
  return mostly(
    history.values.slice(1),
    (value, row) => words.cell(value).letters.endsWith(words.cell(values[row] ?? '').letters),
    0.9,
  );
}

/** So many coups go by without a tie one time in twenty. */
const LONG_WITHOUT_A_TIE = 30;
/** A coup has a bet from two to six seats, in a log of at least ten coups. */
const BETS_A_COUP = { least: 2, most: 7, coups: 10 };

function changesIn({ values }: Column): number {
  return values.filter((value, row) => value !== values[row - 1]).length;
}

/** Bets stand beside gains. They are never on a tie for long, and a coup may have several. */
function seemsBet({ values: sides, words }: Column, columns: readonly Column[]): boolean {
  const neverTies =
    sides.length >= LONG_WITHOUT_A_TIE && !sides.some((side) => words.cell(side).letters === 'T');
  const holdsLosses = ({ values }: Column): boolean =>
    mostly(values, (value) => /^-\d/.test(value), 0.25);
  const holdsOutcomes = (column: Column): boolean =>
    column.values !== sides &&
    (column.heading.role === 'bet' ||
      (new Set(column.values).size <= 3 && changesIn(column) > sides.length / 3));
  const repeatsCoups = (column: Column): boolean => {
    const coups = changesIn(column);
    const rows = sides.length / coups;
    return (
      column.heading.role === 'coup' &&
      coups >= BETS_A_COUP.coups &&
      rows >= BETS_A_COUP.least &&
      rows < BETS_A_COUP.most
    );
  };
  return (
    columns.some(holdsLosses) ||
    (neverTies && columns.some(holdsOutcomes)) ||
    (columns.some(repeatsCoups) && !headed(columns, 'seat'))
  );
}

/**
 * The columns with the best claim. There are several only if they agree so far, and none only if
 * the cards, totals or ticks can tell the winner instead (`otherwiseTold`) or nothing can.
 */
export function findWinners(columns: readonly Column[], otherwiseTold: boolean): Column[] {
  const histories = columns.filter((column) => holdsShoes(column) && column.values.length > 3);
  const next = columns.find(
    (column) => holdsResults(column) && histories.some((each) => trails(each, column)),
  );
  if (next) return [next];
  const claims = columns.map(claimOf);
  const best = Math.max(CLAIMS.none, ...claims);
  const [found, bets] = [best, CLAIMS.bet].map((claim) =>
    columns.filter((_, at) => claims[at] === claim),
  );
  // Beside a column of wins and losses, the only column of sides is the bet.
  const outcomes = columns.some(
    (column) =>
      holdsBetResults(column) &&
      (bets.length > 0 || column.heading.role === 'winner' || column.values.includes('lost')),
  );
  const isLog =
    outcomes &&
    (best < (bets.length > 0 ? CLAIMS.results : CLAIMS.digits) ||
      (bets.length === 0 && best < CLAIMS.headed && found[0].heading.role !== 'winner'));
  if (otherwiseTold && (best < CLAIMS.results || isLog)) return [];
  if (isLog) throw refuse({ code: 'bets' });
  if (best === CLAIMS.none) return [];
  const doubted =
    best === CLAIMS.digits || (best === CLAIMS.results && histories.includes(found[0]));
  if (doubted && bets.length > 0) throw askBetween([...found, ...bets]);
  const { words } = found[0];
  const unheaded =
    best === CLAIMS.results &&
    bets.length === 0 &&
    !histories[0] &&
    found[0].heading.role === 'other';
  if (found.length === 1 && (best === CLAIMS.bet || (unheaded && seemsBet(found[0], columns))))
    throw ask({ about: 'only-bet', options: columnOptions(found) });
  const letters = found.map(({ values }) =>
    values.map((value) => words.cell(value).letters || value).join(),
  );
  const asShoes = found.every(
    ({ heading, name }) => heading.role === 'other' || (found[2] && name === found[0].name),
  )
    ? layoutOptions(found.every(({ name }) => /\d ?[-–] ?\d/.test(name)) ? 'bead-plate' : 'columns')
    : [];
  if (new Set(letters).size > 1) throw askBetween(found, ...asShoes);
  return found;
}
