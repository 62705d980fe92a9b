// What was read, what is wrong with a row, and what has to be asked, in words.

import { OUTCOME_NAMES, outcomeOf } from '../rules/coup.ts';
import { STOOD } from '../rules/drawing.ts';
import { i18n } from '../text/i18n.ts';
import { count } from '../text/numbers.ts';
import { printable, quote } from '../text/quote.ts';
import { speech } from '../text/speech.ts';
import type { ColumnName, Note, Option, Question, Refusal, Skip } from './findings.ts';
import { type Limit, LIMITS } from './limits.ts';
import { KEYS_ROW, type Separator } from './read/grid/grid.ts';
import { ALL, type Layout, type Reading, type Role } from './read/reading.ts';
import { type Letter, OUTCOME_OF } from './letters.ts';
import type { Fault, Problem } from './recording.ts';
import { INITIALS } from './words.ts';

const MOST_LISTED = 8;

/** "a, b and c", cut short if it is long. */
export function listOf(items: readonly string[], total = items.length): string {
  const listed = items.slice(0, MOST_LISTED);
  if (total > listed.length) listed.push(i18n._('{n, number} more', { n: total - listed.length }));
  return new Intl.ListFormat(speech.language.replace(/^en$/, 'en-GB')).format(listed);
}

/** A cell's text, on one line even where the cell wraps. */
export function quoted(text: string): string {
  return quote(text.replace(/\s*[\n\t]\s*/g, ' '));
}

export function resultName(letter: Letter): string {
  return OUTCOME_NAMES[OUTCOME_OF[letter]];
}

export function columnName({ index, name }: ColumnName): string {
  return name ? quoted(name) : i18n._('column {n}', { n: count(index + 1) });
}

export const LAYOUT_NAMES: Record<Layout, string> = {
  table: i18n._('A table, with a coup in each row'),
  rows: i18n._('A shoe in each row'),
  columns: i18n._('A shoe in each column'),
  'bead-plate': i18n._('A bead plate: down each column in turn'),
  'big-road': i18n._('A Big Road: a streak in each column'),
  cards: i18n._('Cards, in the order of dealing'),
};

export const ROLE_NAMES: Record<Role, string> = {
  winner: i18n._('Winner'),
  shoe: i18n._('Shoe'),
  coup: i18n._('Coup’s number'),
  seat: i18n._('Seat'),
  'player-cards': i18n._('Player’s cards'),
  'banker-cards': i18n._('Banker’s cards'),
  dealt: i18n._('Cards as dealt'),
  'player-total': i18n._('Player’s total'),
  'banker-total': i18n._('Banker’s total'),
  'player-mark': i18n._('Tick for Player'),
  'banker-mark': i18n._('Tick for Banker'),
  'tie-mark': i18n._('Tick for Tie'),
  unused: i18n._('Not used'),
};

function drawText({ side, drew, total, third }: Extract<Fault, { code: 'wrong-draw' }>): string {
  const values = { total, third, did: drew ? 'drew' : 'stood' };
  if (side === 'player') {
    return i18n._(
      '{did, select, drew {Player drew on {total}; the rules say stand} other {Player stood on {total}; the rules say draw}}',
      values,
    );
  }
  if (third === STOOD) {
    return i18n._(
      '{did, select, drew {Banker drew on {total} after Player stood; the rules say stand} other {Banker stood on {total} after Player stood; the rules say draw}}',
      values,
    );
  }
  return drew
    ? i18n._(
        'Banker drew on {total} against {third, plural, =0 {a ten or court card} =1 {an ace} =8 {an 8} other {a #}}; the rules say stand',
        values,
      )
    : i18n._(
        'Banker stood on {total} against {third, plural, =0 {a ten or court card} =1 {an ace} =8 {an 8} other {a #}}; the rules say draw',
        values,
      );
}

export function faultText(fault: Fault): string {
  const hand = 'side' in fault && fault.side ? OUTCOME_NAMES[fault.side] : '';
  const text = 'text' in fault ? quoted(fault.text) : '';
  switch (fault.code) {
    case 'said':
      return fault.text;
    case 'no-result':
      return i18n._('The row has no result');
    case 'several-marks':
      return i18n._('Several results are marked');
    case 'open-quote':
      return i18n._('A quotation mark in this row is not closed, so check how it was read');
    case 'cards-left':
      return i18n._('The last cards do not make a whole coup');
    case 'strays':
    case 'not-result': {
      const [words, n] =
        fault.code === 'strays'
          ? [listOf(fault.words.map(quoted), fault.total), fault.total]
          : [text, 1];
      return i18n._('{n, plural, one {{words} is} other {{words} are}} not Banker, Player or Tie', {
        n,
        words,
      });
    }
    case 'more-than-result':
      return i18n._('{text} holds more than a result', { text });
    case 'bad-total':
      return i18n._('{text} is not a total from 0 to 9', { text });
    case 'bad-shoe':
      return i18n._('{text} is not the number of a shoe', { text });
    case 'bad-cards':
      return hand
        ? i18n._('{hand}’s cards cannot be read from {text}', { hand, text })
        : i18n._('{text} is not a card', { text });
    case 'off-the-road':
      return i18n._('The mark in column {n} of the road belongs to no streak', { n: fault.column });
    case 'either-streak':
      return i18n._(
        'The mark in column {n} of the road could end either of two streaks; it is counted in the first',
        { n: fault.column },
      );
    case 'card-count':
      return i18n._(
        '{hand} has {n, plural, one {# card} other {# cards}}; the rules give a hand two or three',
        { hand, n: fault.cards },
      );
    case 'after-natural': {
      const values = { hand, other: OUTCOME_NAMES[fault.natural], total: fault.total };
      return fault.natural === fault.side
        ? i18n._(
            '{hand} drew on a natural {total}; the rules say that nobody draws after a natural',
            values,
          )
        : i18n._(
            '{hand} drew against {other}’s natural {total}; the rules say that nobody draws after a natural',
            values,
          );
    }
    case 'wrong-draw':
      return drawText(fault);
    case 'wrong-total':
      return i18n._('{hand}’s total is recorded as {written}, but the cards make {made}', {
        hand,
        written: fault.written,
        made: fault.made,
      });
    case 'wrong-call': {
      const { winner, player, banker, from } = fault;
      return i18n._(
        'Recorded as {winner, select, B {a Banker win} P {a Player win} other {a tie}}, but the {from, select, cards {cards} other {totals}} give Player {player} and Banker {banker}, which is {due, select, banker {a Banker win} player {a Player win} other {a tie}}',
        { winner, player, banker, from, due: outcomeOf(player, banker) },
      );
    }
  }
}

export function problemText({ faults }: Problem): string {
  return faults.map(faultText).join('. ');
}

function separatorText(separator: Separator): string {
  return i18n._(
    'A table, separated by {separator, select, tabs {tabs} semicolons {semicolons} commas {commas} bars {bars} other {spaces}}.',
    { separator },
  );
}

function tableTexts(reading: Reading, named: (...roles: Role[]) => string): (string | false)[] {
  const { separator, header, cardStyle, rowHolds } = reading;
  const [winner, ticks] = [named('winner'), named('player-mark', 'banker-mark', 'tie-mark')];
  const [player, banker, dealt] = [named('player-cards'), named('banker-cards'), named('dealt')];
  const [totals, shoe] = [named('player-total', 'banker-total'), named('shoe')];
  const untold = (): string =>
    i18n._(
      'No column gives the winner, so it is worked out from the {from, select, cards {cards} other {totals}}.',
      { from: cardStyle ? 'cards' : 'totals' },
    );
  return [
    !!separator && separatorText(separator),
    header !== KEYS_ROW &&
      (header
        ? i18n._('The header is row {row}.', { row: header })
        : i18n._('There is no header.')),
    winner && i18n._('The winner is read from {columns}.', { columns: winner }),
    !winner &&
      (ticks ? i18n._('The winner is the one marked of {columns}.', { columns: ticks }) : untold()),
    player && i18n._('Player’s cards are in {player}; Banker’s in {banker}.', { player, banker }),
    dealt && i18n._('The cards are in {columns}, in the order of dealing.', { columns: dealt }),
    rowHolds === 'cards' && i18n._('They are dealt out by the rules, so no misdeal can be seen.'),
    !!cardStyle?.values && i18n._('Each digit of a hand is the value of one card.'),
    !!cardStyle?.numbered && i18n._('Cards 11, 12 and 13 are the jack, queen and king.'),
    !!reading.zeroForNone &&
      i18n._(
        'No third card is left blank, so a 0 there is taken as no card wherever the rules say stand.',
      ),
    totals && i18n._('The totals are in {columns}.', { columns: totals }),
    shoe && i18n._('A new shoe starts wherever {column} changes.', { column: shoe }),
    !shoe &&
      (rowHolds === 'shoe' ? i18n._('Each row is a shoe.') : i18n._('There is no shoe column.')),
  ];
}

function readingTexts(reading: Reading): string[] {
  const { layout, roles, names, rowHolds, codes } = reading;
  const named = (...some: Role[]): string =>
    listOf(
      some
        .flatMap((role) => roles[role] ?? [])
        .map((index) => columnName({ index, name: names[index] ?? '' })),
    );
  const told = Object.entries(codes ?? {}).filter(([code, letter]) => INITIALS[code] !== letter);
  const meanings = told.map(([code, letter]) =>
    letter
      ? i18n._('{code} is {result}', { code: quoted(code), result: resultName(letter) })
      : i18n._('{code} is left out', { code: quoted(code) }),
  );
  const layouts = {
    table: () => tableTexts(reading, named),
    cards: () => tableTexts(reading, named),
    rows: () => [
      rowHolds === 'coup' && i18n._('One result to a line.'),
      rowHolds === 'streak' && i18n._('Each line is a streak, and together they are one shoe.'),
    ],
    columns: () => [i18n._('Each column is a shoe, read downwards.')],
    'bead-plate': () => [i18n._('A bead plate, read down each column in turn.')],
    'big-road': () => [
      i18n._('A Big Road, read streak by streak. A tie counts only if it is written in.'),
    ],
  };
  const unused = reading.separator === 'characters' ? '' : named('unused');
  return [
    ...layouts[layout](),
    unused && i18n._('Not used: {columns}.', { columns: unused }),
    meanings.length > 0 && i18n._('As you said, {meanings}.', { meanings: listOf(meanings) }),
  ].filter((text): text is string => !!text);
}

function skippedText(why: Skip, rows: string): string {
  return {
    above: () => i18n._('Taken as a title, above the results: {rows}.', { rows }),
    title: () => i18n._('Taken as a title or a remark: {rows}.', { rows }),
    header: () => i18n._('The header again: {rows}.', { rows }),
    total: () => i18n._('Taken as totals, and not as coups: {rows}.', { rows }),
    marker: () => i18n._('Taken as the start or end of a shoe: {rows}.', { rows }),
    told: () => i18n._('Left out, as you said: {rows}.', { rows }),
  }[why]();
}

export function encodingName(label: string): string {
  const { encoding } = new TextDecoder(label);
  return encoding
    .toUpperCase()
    .replace('WINDOWS', 'Windows')
    .replace('SHIFT', 'Shift')
    .replace('BIG', 'Big');
}

function noteTexts(note: Note): string[] {
  switch (note.code) {
    case 'said':
      return [note.text];
    case 'encoding':
      return [i18n._('Text in {encoding}.', { encoding: encodingName(note.name) })];
    case 'json':
      return [i18n._('JSON, with a row for each record.')];
    case 'not-cards':
      return [
        i18n._(
          'Some columns look like cards, but nearly always break the rules, so they are not used.',
        ),
      ];
    case 'tieless':
      return [i18n._('It records no ties, so they are left out of the fair records too.')];
    case 'plain-quotes':
      return [
        i18n._('Its quotation marks do not pair up, so they are read as ordinary characters.'),
      ];
    case 'sheets': {
      const [read, left] = [note.read, note.left].map((names) => listOf(names.map(quoted)));
      const sheets = i18n._(
        '{n, plural, one {The sheet} other {The sheets}} {read} of an xlsx workbook.',
        { n: note.read.length, read },
      );
      return left ? [sheets, i18n._('Sheets not read: {left}.', { left })] : [sheets];
    }
    case 'reading':
      return readingTexts(note.reading);
    case 'skipped': {
      const rows = note.rows.map(({ number, text }) =>
        i18n._('row {row} ({text})', { row: number, text: quoted(text) }),
      );
      return [skippedText(note.why, listOf(rows, note.total))];
    }
    case 'merged':
      return [
        i18n._('{n, plural, one {# row} other {# rows}} repeated a coup for another seat or bet.', {
          n: note.count,
        }),
      ];
    case 'bare':
      return [i18n._('Coups with no cards to check: {n}.', { n: count(note.count) })];
    case 'restarts':
      return [i18n._('A new shoe starts wherever the coup’s number starts again.')];
    case 'several':
      return [i18n._('Each line of several results is a shoe.')];
    case 'headed':
      return [i18n._('A new shoe starts at each line that names one.')];
    case 'labels':
      return [i18n._('A number or name in front of a line is a label, not a result.')];
  }
}

/** How the input was understood, a sentence at a time. */
export function understood(notes: readonly Note[]): string[] {
  return notes.flatMap(noteTexts);
}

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
  const n = count(LIMITS[limit]);
  if (limit === 'bytes' || limit === 'unpacked') {
    const values = { n: LIMITS[limit] / 1e6 };
    return limit === 'bytes'
      ? i18n._('It is over the limit of {n} MB. Split it into smaller files.', values)
      : i18n._(
          'Unpacked, the workbook is over the limit of {n} MB. Split it into smaller files.',
          values,
        );
  }
  return i18n._(
    'It has more than {n} {limit, select, coups {coups} rows {rows} columns {columns} cells {cells} unexplained {rows or words that give no result} sheets {sheets} nesting {levels of nesting} records {records and lists} values {values} other {different fields}}, which is the limit.',
    { n, limit },
  );
}

export function refusalText(refusal: Refusal): string {
  switch (refusal.code) {
    case 'empty':
      return i18n._('It is empty.');
    case 'unopened':
      return i18n._('It could not be opened. It may be a folder, or have changed.');
    case 'not-text':
      return i18n._('It is not plain text, CSV, TSV, JSON or xlsx.');
    case 'old-office':
      return i18n._('It is an old or locked Office file. Save it as plain xlsx or as CSV.');
    case 'damaged':
      return i18n._('It is damaged, or is not an xlsx workbook. Save it as xlsx or as CSV.');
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
    case 'encoding':
      return i18n._('It seems to be in {encoding}, which cannot be read here. Save it as UTF-8.', {
        encoding: refusal.text,
      });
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

export function assumedText(encoding: string): string {
  return i18n._('The text was taken to be in {encoding}.', { encoding: encodingName(encoding) });
}
