// How a file was read, in words.

import { encodingText } from '../files/flaw-words.ts';
import { i18n } from '../text/i18n.ts';
import { count } from '../text/numbers.ts';
import type { Note, Skip } from './findings.ts';
import { KEYS_ROW, type Separator } from './read/grid/grid.ts';
import type { Reading, Role } from './read/reading.ts';
import { INITIALS } from './words.ts';
import { columnName, listOf, quoted } from './phrases.ts';
import { meaningsText } from './question-words.ts';

function separatorText(separator: Separator): string {
  return i18n._(
    'A table, separated by {separator, select, tabs {tabs} semicolons {semicolons} commas {commas} bars {bars} brackets {brackets} other {spaces}}.',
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
  const table = named('table');
  const time = named('time');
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
    time && i18n._('The time is in {columns}.', { columns: time }),
    table && i18n._('The table is named in {column}.', { column: table }),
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
  const layouts = {
    table: () => tableTexts(reading, named),
    cards: () => tableTexts(reading, named),
    rows: () => [
      rowHolds === 'coup' && i18n._('One result to a line.'),
      rowHolds === 'streak' && i18n._('Each line is a streak, and together they are one shoe.'),
      !!reading.between && i18n._('A line holds several shoes, one after another.'),
    ],
    'one-shoe': () => [],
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
    told.length > 0 &&
      i18n._('As you said, {meanings}.', { meanings: meaningsText(Object.fromEntries(told)) }),
    codes?.d === INITIALS.d &&
      !told.some(([code]) => code === 'd') &&
      i18n._('D is taken as a draw, which is a tie.'),
  ].filter((text): text is string => !!text);
}

function skippedText(why: Skip, rows: string): string {
  return {
    above: () => i18n._('Taken as a title, above the results: {rows}.', { rows }),
    title: () => i18n._('Taken as a title or a remark: {rows}.', { rows }),
    header: () => i18n._('The header again: {rows}.', { rows }),
    total: () => i18n._('Taken as totals, and not as coups: {rows}.', { rows }),
    marker: () => i18n._('Taken as the start or end of a shoe: {rows}.', { rows }),
    aside: () => i18n._('Taken as totals or notes, apart from the results: {rows}.', { rows }),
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
      return [i18n._('It records no ties, so it is compared with the chances without ties.')];
    case 'plain-quotes':
      return [
        i18n._('Its quotation marks do not pair up, so they are read as ordinary characters.'),
      ];
    case 'sheets': {
      const [read, left] = [note.read, note.left].map((names) => listOf(names.map(quoted)));
      const sheets = i18n._(
        '{n, plural, one {The sheet} other {The sheets}} {read} of a workbook.',
        { n: note.read.length, read },
      );
      return left ? [sheets, i18n._('Sheets not read: {left}.', { left })] : [sheets];
    }
    case 'lists':
    case 'members': {
      const [read, left] = [note.read, note.left].map((names) => listOf(names.map(quoted)));
      const taken = i18n._('Read from {read}.', { read });
      return left ? [taken, i18n._('Not read: {left}.', { left })] : [taken];
    }
    case 'pairs':
      return [i18n._('A log of names and values, with a row for each line.')];
    case 'reversed':
      return [
        i18n._(
          '{by, select, time {Its times fall, so the newest coup comes first.} number {Its coup numbers fall, so the newest coup comes first.} other {As you said, the newest coup comes first.}} It is read from the end.',
          { by: note.by },
        ),
      ];
    case 'sorted':
      return [
        i18n._(
          'Its rows are out of order, so they are sorted by {by, select, time {their times} other {the coups’ numbers}}.',
          { by: note.by },
        ),
      ];
    case 'stumbles':
      return [
        i18n._(
          'The time or the coup’s number goes backwards {n, plural, one {once} other {# times}}. The rows are taken as they stand.',
          { n: note.count },
        ),
      ];
    case 'shoes-reversed':
      return [
        i18n._('Its newest shoe comes first, so the shoes are put in the order of their times.'),
      ];
    case 'shoes-moved':
      return [i18n._('The shoes are in the order that you gave.')];
    case 'tables':
      return [
        i18n._('It holds {n, number} tables, whose shoes are kept apart.', { n: note.count }),
      ];
    case 'interleaved':
      return [
        i18n._('The rows of different shoes are mixed, so each shoe’s coups are put together.'),
      ];
    case 'blocks':
      return [
        i18n._(
          '{n, plural, one {One block of the sheet holds the results.} other {It has # blocks of results, and each is read alone.}}',
          { n: note.count },
        ),
      ];
    case 'copies':
      return [
        i18n._(
          '{n, plural, one {One more block shows} other {# more blocks show}} the same coups again, and nothing is counted twice.',
          { n: note.count },
        ),
      ];
    case 'snapshots':
      return [
        i18n._(
          'It lists a shoe again each time that it grows. Only the last list of each shoe is counted.',
        ),
      ];
    case 'gaps':
      return [
        i18n._('It is too long for one shoe, so a new shoe starts at each break in the rows.'),
      ];
    case 'wrapped':
      return [
        i18n._('The lines are joined into {n, plural, one {one shoe} other {# shoes}}.', {
          n: note.count,
        }),
      ];
    case 'strokes':
      return [
        i18n._(
          'Strokes or numbers beside the marks are read as {n, plural, one {# tie} other {# ties}}.',
          { n: note.count },
        ),
      ];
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

const MENDS =
  /^(reversed|sorted|stumbles|shoes-.*|tables|interleaved|blocks|copies|snapshots|gaps|wrapped|strokes|merged|tieless|not-cards)$/;

/** The part of that which a reader of the file might not expect. */
export function mended(notes: readonly Note[]): string[] {
  const leavesOut = (note: Note): boolean => 'left' in note && note.left.length > 0;
  return [...new Set(understood(notes.filter((note) => MENDS.test(note.code) || leavesOut(note))))];
}

/** A shoe's place, its length, and what the file calls it if that is something else. */
export function shoeText(shoe: number, label: string, n: number): string {
  return label === '' || label === String(shoe)
    ? i18n._('Shoe {shoe, number}: {n, plural, one {# coup} other {# coups}}', { shoe, n })
    : i18n._('Shoe {shoe, number} ({label}): {n, plural, one {# coup} other {# coups}}', {
        shoe,
        n,
        label: quoted(label),
      });
}
