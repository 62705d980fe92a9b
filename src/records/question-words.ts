// Why a file is not read yet, in words: what has to be asked, or why it is refused.

import { flawText } from '../files/flaw-words.ts';
import { i18n } from '../text/i18n.ts';
import { count } from '../text/numbers.ts';
import { printable } from '../text/quote.ts';
import type { Option, Question, Refusal } from './findings.ts';
import { type Limit, LIMITS } from './limits.ts';
import { ALL } from './read/reading.ts';
import { columnName, LAYOUT_NAMES, listOf, quoted } from './phrases.ts';

export function optionText({ answers: { layout, sheet }, column, starts }: Option): string {
  if (column) return columnName(column);
  if (sheet) return sheet === ALL ? i18n._('All of them') : quoted(sheet);
  const name = LAYOUT_NAMES[layout ?? 'rows'];
  return starts ? i18n._('{layout} (it starts {starts})', { layout: name, starts }) : name;
}

export function questionText(question: Question): string {
  if (question.about === 'codes') {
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
  const columns = listOf(
    question.options.flatMap(({ column }) => (column ? columnName(column) : [])),
  );
  const name = 'name' in question ? quoted(question.name) : '';
  return {
    winner: () => i18n._('The winner could equally be in {columns}. Which is it?', { columns }),
    'only-bet': () =>
      i18n._(
        'Only {columns} holds results, and it seems to record a bet. Does it give the winner of each coup?',
        { columns },
      ),
    'no-column': () => i18n._('No column is headed {name}. Which has the winner?', { name }),
    'empty-column': () =>
      i18n._('The column {name} holds no results. Which has the winner?', { name }),
    layout: () => i18n._('It is a grid of results. Which way does it run?'),
    tails: () =>
      i18n._(
        'It is a Big Road in which a long streak touches a later one, so one mark could belong to either. Count it in the first?',
      ),
    cards: () =>
      i18n._(
        'It holds cards, and does not say whose they are. Are they in the order of dealing, with no burnt cards among them?',
      ),
    sheets: () => i18n._('Several sheets hold results. Which should be read?'),
    'no-sheet': () => i18n._('No sheet is named {name}. Which should be read?', { name }),
  }[question.about]();
}

function limitText(limit: Limit): string {
  return i18n._(
    'It has more than {n} {limit, select, coups {coups} unexplained {rows or words that give no result} records {records and lists} values {values} other {different fields}}, which is the limit.',
    { n: count(LIMITS[limit]), limit },
  );
}

export function refusalText(refusal: Refusal): string {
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
    case 'several-lists':
      return i18n._('It has several lists of records: {names}. Save one of them alone.', {
        names: listOf(refusal.names.map(quoted)),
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
