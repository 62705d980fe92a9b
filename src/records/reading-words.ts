// How a file was read, in words.

import { encodingText } from '../files/flaw-words.ts';
import { i18n } from '../text/i18n.ts';
import { count } from '../text/numbers.ts';
import type { Note, Skip } from './findings.ts';
import { KEYS_ROW, type Separator } from './read/grid/grid.ts';
import type { Reading, Role } from './read/reading.ts';
import { INITIALS } from './words.ts';
import { columnName, listOf, quoted, resultName } from './phrases.ts';

function separatorText(separator: Separator): string {
  return i18n._(
    'A table, separated by {separator, select, tabs {tabs} semicolons {semicolons} commas {commas} bars {bars} other {spaces}}.',
    { separator },
  );
}

function tableTexts(reading: Reading, named: (...roles: Role[]) => string): (string | false)[] {
  const { separator, header, cardStyle, rowHolds } = reading;
  const winner = named('winner');
  const ticks = named('player-mark', 'banker-mark', 'tie-mark');
  const player = named('player-cards');
  const banker = named('banker-cards');
  const dealt = named('dealt');
  const totals = named('player-total', 'banker-total');
  const shoe = named('shoe');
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

function noteTexts(note: Note): string[] {
  switch (note.code) {
    case 'said':
      return [note.text];
    case 'encoding':
      return [encodingText(note.name)];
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
