// Why a file is not read yet, in words: what has to be asked, or why it is refused.

import { flawText } from '../files/flaw-words.ts';
import { FILE_LIMITS } from '../files/flaws.ts';
import { i18n } from '../text/i18n.ts';
import { count } from '../text/numbers.ts';
import { printable } from '../text/quote.ts';
import type { Option, Query, Rejection } from './findings.ts';
import { type Limit, LIMITS } from './limits.ts';
import { ALL, type Role } from './read/reading.ts';
import { columnName, LAYOUT_NAMES, listOf, ORDER_NAMES, quoted, resultName } from './phrases.ts';
import type { Codes } from './words.ts';

export function meaningsText(codes: Codes): string {
  const meanings = Object.entries(codes).map(([code, letter]) =>
    letter
      ? i18n._('{code} is {result}', { code: quoted(code), result: resultName(letter) })
      : i18n._('{code} is left out', { code: quoted(code) }),
  );
  return listOf(meanings);
}

function roleText(role: Role, column: string): string {
  return i18n._(
    '{role, select, table {Keep the coups of each {column} together} shoe {Start a new shoe whenever {column} changes} unused {Do not use {column}} other {Player’s hand is in {column}}}',
    { role, column },
  );
}

export function optionText({ answers, column }: Option): string {
  const { layout, sheet, order, codes, columns, skipRows } = answers;
  if (column)
    return columns ? roleText(columns[column.index + 1], columnName(column)) : columnName(column);
  if (sheet) return sheet === ALL ? i18n._('All of them') : quoted(sheet);
  if (codes) return meaningsText(codes);
  if (!skipRows) return order ? ORDER_NAMES[order] : LAYOUT_NAMES[layout ?? 'rows'];
  const [first, last] = skipRows[skipRows.length - 1];
  return last === FILE_LIMITS.rows
    ? i18n._('Leave out the rows from {first} on', { first })
    : i18n._('Leave out rows {first} to {last}', { first, last });
}

/** What is unclear, and then what is asked. */
export function questionText(question: Query): string {
  const columns = listOf(
    question.options.flatMap(({ column }) => (column ? columnName(column) : [])),
  );
  switch (question.about) {
    case 'codes': {
      const values = { n: question.words.length, words: listOf(question.words.map(quoted)) };
      return question.column
        ? i18n._(
            '{column} holds {words}. {n, plural, one {Which result is that?} other {Which result is each?}}',
            { ...values, column: columnName(question.column) },
          )
        : i18n._(
            'It holds {words}. {n, plural, one {Which result is that?} other {Which result is each?}}',
            values,
          );
    }
    case 'winner':
      return i18n._('The winner could equally be in {columns}. Which is it?', { columns });
    case 'only-bet':
      return i18n._(
        'Only {columns} holds results, and it seems to record a bet. Does it give the winner of each coup?',
        { columns },
      );
    case 'no-column':
      return i18n._('No column is headed {name}. Which has the winner?', {
        name: quoted(question.name),
      });
    case 'empty-column':
      return i18n._('The column {name} holds no results. Which has the winner?', {
        name: quoted(question.name),
      });
    case 'layout':
      return i18n._('It is a grid of results. Which way does it run?');
    case 'tails':
      return i18n._(
        'It is a Big Road in which a long streak touches a later one, so one mark could belong to either. Count it in the first?',
      );
    case 'cards':
      return i18n._(
        'It holds cards, and does not say whose they are. Are they in the order of dealing, with no burnt cards among them?',
      );
    case 'hands':
      return i18n._(
        'Each row holds two hands, and does not say whose they are. Which is Player’s?',
      );
    case 'short-shoes':
      return i18n._(
        'As it stands, it has {shoes, number} shoes of about {length, plural, one {# coup} other {# coups}} each. A real shoe has about 80. Which way does it run?',
        { shoes: question.shoes, length: question.length },
      );
    case 'order':
      return i18n._(
        'Its times or coup numbers go backwards at row {row}, and do not settle the order. Which coup comes first? If it mixes several tables, say which column names the table.',
        { row: question.row },
      );
    case 'titled-order':
      return i18n._('Row {row} suggests that the newest coup comes first. Does it?', {
        row: question.row,
      });
    case 'shoe-returns':
      return i18n._(
        'At row {row}, a shoe comes back after another has begun. Is it the same shoe, or a new one with the same name?',
        { row: question.row },
      );
    case 'tables':
      return i18n._(
        'Its coups come too close together for one table, but not within each {column}. Does that column name the table?',
        { column: columnName(question.column) },
      );
    case 'table-lengths':
      return i18n._(
        'It has too many coups for one shoe, and each {column} has about a shoe of them. Does that column name the table?',
        { column: columnName(question.column) },
      );
    case 'left-over':
      return i18n._(
        'Row {row} is full of results, but stands above the rest and is laid out differently. Which part is the record?',
        { row: question.row },
      );
    case 'sheets':
      return i18n._('Several sheets hold results. Which should be read?');
    case 'lists':
      return i18n._('Several lists hold results. Which should be read?');
    case 'members':
      return i18n._('Several files in the zip hold results. Which should be read?');
    case 'no-sheet':
      return i18n._('No sheet is named {name}. Which should be read?', {
        name: quoted(question.name),
      });
  }
}

function limitText(limit: Limit): string {
  return i18n._(
    'It has more than {n} {limit, select, coups {coups} unexplained {rows or words that give no result} blocks {blocks} blockCells {cells in separate blocks} records {records and lists} values {values} other {different fields}}, which is the limit.',
    { n: count(LIMITS[limit]), limit },
  );
}

export function refusalText(refusal: Rejection): string {
  switch (refusal.code) {
    case 'empty':
      return i18n._('It is empty.');
    case 'unopened':
      return i18n._('It could not be opened. It may be a folder, or have changed.');
    case 'file':
      return flawText(refusal.flaw);
    case 'bets':
      return i18n._(
        'It seems to be a log of bets won and lost. It does not say who won each coup.',
      );
    case 'counts':
      return i18n._(
        'It seems to be a table of counts: totals of wins, and not the result of each coup in order.',
      );
    case 'not-cards':
      return i18n._(
        'Its columns look like cards, but nearly always break the rules, and no column gives the winner.',
      );
    case 'limit':
      return limitText(refusal.limit);
    case 'bad-json':
      return i18n._('It is not valid JSON: {cause}.', { cause: printable(refusal.text) });
    case 'no-shoe':
      return i18n._('The order of the shoes names shoe {shoe}, but it has only {shoes, number}.', {
        shoe: refusal.shoe,
        shoes: refusal.shoes,
      });
    case 'nothing':
      return i18n._(
        'No results were found in it; row {row} is {text}. Write results as B, P and T or in words, and put cards under the headings Player and Banker.',
        { row: refusal.row, text: quoted(refusal.text) },
      );
    case 'unexplained':
      return i18n._(
        'Too much of it is unexplained for a verdict: {n, plural, one {# coup was} other {# coups were}} read, and {unexplained, number} rows or words were not, starting in row {row}.',
        { n: refusal.coups, unexplained: refusal.unexplained, row: refusal.row },
      );
  }
}
