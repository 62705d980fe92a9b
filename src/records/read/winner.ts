// Which column records the winner, or what has to be asked to know.

import { quote } from '../../text/quote.ts';
import { plain, USUAL_WORDS, type Vocabulary } from '../words.ts';
import type { Column } from './columns.ts';
import { shoeMarker, wordsOf } from './headings.ts';
import { Ambiguous, askForCodes, fewValues, listOf, mostly, type Option } from './source.ts';

/** How a bet went, which says nothing about the hands. */
const BET_RESULT = /^(w|l|wins?|won|loss|lose|lost|yes|no|true|false|[+-]\d.*|[赢贏输輸])$/;

export function holdsResults(column: Column): boolean {
  const { values, rows, heading } = column;
  if (heading.role === 'shoe') return false;
  if (heading.role === 'winner') {
    const hasOne = (value: string): boolean => USUAL_WORDS.cell(value).letters.length === 1;
    return mostly(values, hasOne) && !holdsBetResults(column);
  }
  return 2 * values.length >= rows.length && mostly(values, (value) => USUAL_WORDS.isResult(value));
}

/** Whether each cell is a whole shoe. */
export function holdsShoes({ values }: Column, words = USUAL_WORDS): boolean {
  return mostly(values, (value) => {
    const { letters, strays } = words.cell(value);
    return letters.length > 1 && letters.length > 2 * strays.length;
  });
}

function holdsBetResults({ values }: Column): boolean {
  return mostly(values, (value) => BET_RESULT.test(value), 0.25);
}

/** The few marks, such as digits, that a column uses where results might be. */
function codesIn(column: Column): string[] | undefined {
  const { values, heading } = column;
  const digits = mostly(values, (value) => /^-?\d$/.test(value));
  if (digits) return fewValues(values);
  if (heading.role !== 'winner') return undefined;
  if (mostly(values, (value) => /^\d+(\W+\d)*$/.test(value))) {
    return fewValues(values.flatMap((value) => value.match(/\d/g) ?? []));
  }
  return holdsBetResults(column) ? undefined : fewValues(values);
}

/** A column's claim to be the winner's. Equal claims are put to the user. */
export const CLAIMS = { none: 0, bet: 1, digits: 2, results: 3, headed: 4 };

export function claimOf(column: Column): number {
  const { role } = column.heading;
  if (role === 'shoe' || role === 'seat') return CLAIMS.none;
  if (holdsResults(column) || holdsShoes(column)) {
    if (role === 'bet') return CLAIMS.bet;
    return role === 'winner' ? CLAIMS.headed : CLAIMS.results;
  }
  const { values, rows, index } = column;
  const countsRows = values.every((value, row) => (shoeMarker(value) ?? value) === String(row + 1));
  // The first word of a title stands over the numbers of the rows.
  if (role === 'winner' && !(countsRows && index === 0)) {
    return codesIn(column) ? CLAIMS.results : CLAIMS.none;
  }
  const mayBeCodes =
    role === 'other' &&
    !/card/i.test(column.name) &&
    !countsRows &&
    2 * values.length >= rows.length;
  return mayBeCodes && codesIn(column) ? CLAIMS.digits : CLAIMS.none;
}

function askForColumn(text: string, columns: readonly Column[], ...more: Option[]): Ambiguous {
  const options = columns.map(({ index, name, label, values }) => {
    const unique = name !== '' && columns.filter((other) => other.name === name).length === 1;
    return {
      answer: unique ? name : String(index + 1),
      label: `${label}, which starts ${quote(values.slice(0, 4).join(', '))}`,
    };
  });
  return new Ambiguous({ about: 'winnerColumn', text, options: [...options, ...more] });
}

export function askBetween(columns: readonly Column[], ...more: Option[]): Ambiguous {
  const names = listOf(columns.map(({ label }) => label));
  return askForColumn(`The winner could equally be in ${names}. Which is it?`, columns, ...more);
}

/** By its heading, as typed or in any spelling of the same words, or else by its number. */
function columnNamed(columns: readonly Column[], name: string): Column | undefined {
  const words = wordsOf(name).join(' ');
  return (
    columns.find((column) => column.name === name) ??
    columns.find((column) => plain(column.name) === plain(name)) ??
    columns.find((column) => words !== '' && wordsOf(column.name).join(' ') === words) ??
    columns.find(({ index }) => String(index + 1) === name)
  );
}

/** The column that the user named. It is asked for again if it is not there, or holds no results. */
export function namedWinner(columns: readonly Column[], name: string, words: Vocabulary): Column {
  const named = columnNamed(columns, name);
  const hasResults = named?.values.some((value) => words.cell(value).letters !== '');
  if (named && (hasResults || claimOf(named) > CLAIMS.none || fewValues(named.values)))
    return named;
  const likely = columns.filter((column) => claimOf(column) > CLAIMS.none);
  const fault = named ? `${named.label} holds no results` : `No column is headed ${quote(name)}`;
  throw askForColumn(`${fault}. Which has the winner?`, likely.length > 0 ? likely : columns);
}

/** Throws a question if the column's cells cannot be read with these words. */
export function requireReadable(column: Column, words: Vocabulary): void {
  if (mostly(column.values, (value) => words.cell(value).letters !== '')) return;
  const codes = codesIn(column) ?? fewValues(column.values);
  if (codes) throw askForCodes(codes, `The results in ${column.label} are`);
}

/**
 * The columns with the best claim. There are several only if they agree so far, and none only if
 * the cards, totals or ticks can tell the winner instead (`otherwiseTold`) or nothing can.
 */
export function findWinners(columns: readonly Column[], otherwiseTold: boolean): Column[] {
  const claims = columns.map(claimOf);
  const best = Math.max(CLAIMS.none, ...claims);
  if (best === CLAIMS.none || (otherwiseTold && best < CLAIMS.results)) return [];
  const found = columns.filter((_, index) => claims[index] === best);
  const bets = columns.filter((_, index) => claims[index] === CLAIMS.bet);
  if (best === CLAIMS.digits && bets.length > 0) throw askBetween([...found, ...bets]);

  // Beside a column of wins and losses, the only column of sides is likely to be the bet.
  const besideWinsAndLosses =
    best === CLAIMS.results &&
    bets.length === 0 &&
    found[0].heading.role !== 'winner' &&
    columns.some((column) => column.heading.role === 'winner' && holdsBetResults(column));
  if (besideWinsAndLosses && otherwiseTold) return [];
  if (found.length === 1 && (best === CLAIMS.bet || besideWinsAndLosses)) {
    const text = `Only ${found[0].label} holds results, and it seems to record a bet.`;
    throw askForColumn(`${text} Does it give the winner of each coup?`, found);
  }
  const lettersOf = ({ values }: Column): string =>
    values.map((value) => USUAL_WORDS.cell(value).letters || value).join();
  if (found.some((column) => lettersOf(column) !== lettersOf(found[0]))) throw askBetween(found);
  return found;
}
