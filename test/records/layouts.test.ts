// Fair shoes in any layout, order and arrangement come back as the same shoes or as a question, and never as other shoes.

import fc from 'fast-check';
import { expect, test } from 'vitest';
import { withAnswer } from '../../src/records/choices.ts';
import { readRecords } from '../../src/records/read/read.ts';
import { dealShoe } from '../../src/reference/shoe.ts';
import { placeStreaks } from '../../src/roads/layout.ts';
import { winnerOf } from '../../src/rules/coup.ts';
import { handText } from '../../src/text/coup-rows.ts';
import { gameWith } from '../support/engines.ts';
import { xlsx } from './files.ts';

const game = gameWith();
const lettersOf = (coups) => coups.map((coup) => winnerOf(coup)[0].toUpperCase());
const upTo = (length) => Array.from({ length }, (_, index) => index + 1);

function placed(cells) {
  const rows = [];
  for (const [{ row, column }, text] of cells) (rows[row] ??= [])[column] = text;
  return Array.from(rows, (cells = []) => Array.from(cells, (text = '') => text));
}

/** Blocks in bands of `abreast`, with empty rows and columns between them. */
function tiled(blocks, abreast) {
  const cells = [];
  let top = 0;
  for (let first = 0; first < blocks.length; first += abreast) {
    const band = blocks.slice(first, first + abreast);
    let left = 0;
    for (const rows of band) {
      rows.forEach((texts, row) =>
        texts.forEach((text, column) =>
          cells.push([{ row: top + row, column: left + column }, text]),
        ),
      );
      left += Math.max(...rows.map(({ length }) => length)) + 1;
    }
    top += Math.max(...band.map(({ length }) => length)) + 1;
  }
  return placed(cells);
}

/** A block for each shoe, which `draw` gives as rows of letters. */
const inBlocks =
  (draw) =>
  (shoes, word, headed, { abreast, width }) =>
    tiled(
      shoes.map((shoe, index) => [
        ...(headed ? [[`Shoe ${index + 1}`]] : []),
        ...draw(lettersOf(shoe), width).map((row) =>
          row.map((cell) => (/^[BPT]$/.test(cell) ? word(cell) : cell)),
        ),
      ]),
      abreast,
    );

const drawn = (place) => inBlocks((letters, width) => placed(place(letters, width)));
const numbered = (letters, first = 0) => [
  ['Hand', 'Winner'],
  ...letters.map((each, n) => [first + n + 1, each]),
];

/** Tables are dealt at once, each at its own pace. A log has a time, a coup's number or both. */
function log(shoes, word, headed, { tables, clock, newestFirst }) {
  const next = upTo(tables).map((table) => Date.UTC(2031, 3, 5, 23, table));
  const coups = shoes.flatMap((shoe, s) =>
    lettersOf(shoe).map((each, n) => {
      const table = s % tables;
      next[table] += n === 0 ? 0 : 1000 * (40 + table);
      const coup = { time: next[table], table, shoe: Math.floor(s / tables) + 1, n: n + 1, each };
      if (n === shoe.length - 1)
        next[table] = Date.UTC(2031, 3, 6, coup.shoe, 10 * coup.shoe + table);
      return coup;
    }),
  );
  coups.sort((a, b) => (newestFirst ? b.time - a.time : a.time - b.time));
  const columns = [
    ...(clock === 'number' ? [] : [['Time', ({ time }) => new Date(time).toISOString()]]),
    [
      headed || clock === 'time' ? 'Table' : 'Where',
      ({ table }) => ['Lotus', 'Jade', 'Ruby'][table],
    ],
    ...(headed || clock === 'time' ? [['Shoe', ({ shoe }) => shoe]] : []),
    ...(clock === 'time' ? [] : [['Round', ({ n }) => n]]),
    ['Result', ({ each }) => word(each)],
  ];
  return [
    columns.map(([name]) => name),
    ...coups.map((coup) => columns.map(([, fill]) => fill(coup))),
  ];
}

const WRITERS = {
  log,
  'a table to a block': inBlocks((letters) => numbered(letters)),
  'a scorecard in blocks': (shoes, word, headed, { width }) =>
    tiled(
      shoes.map((shoe) => {
        const words = lettersOf(shoe).map(word);
        const height = 4 * width;
        const blocks = upTo(Math.ceil(words.length / height)).map((n) =>
          numbered(words.slice((n - 1) * height, n * height), (n - 1) * height),
        );
        return tiled(blocks, blocks.length);
      }),
      1,
    ),
  'one-shoe': drawn((letters, width) =>
    letters.map((each, n) => [{ row: Math.floor(n / width), column: n % width }, each]),
  ),
  table: (shoes, word, headed) => [
    ['Hand', 'Winner', ...(headed ? ['Shoe'] : [])],
    ...shoes.flatMap((shoe, s) =>
      lettersOf(shoe).map((each, n) => [n + 1, word(each), ...(headed ? [s + 1] : [])]),
    ),
  ],
  rows: (shoes, word, headed) =>
    shoes.map((shoe, s) => [...(headed ? [`Shoe ${s + 1}`] : []), ...lettersOf(shoe).map(word)]),
  columns: (shoes, word, headed) => [
    ...(headed ? [upTo(shoes.length)] : []),
    ...placed(
      shoes.flatMap((shoe, column) =>
        lettersOf(shoe).map((each, row) => [{ row, column }, word(each)]),
      ),
    ),
  ],
  'bead-plate': drawn((letters) =>
    letters.map((each, n) => [{ row: n % 6, column: Math.floor(n / 6) }, each]),
  ),
  'big-road': drawn((letters) => {
    const decided = letters.filter((letter) => letter !== 'T');
    return placeStreaks(decided).map((place, n) => [place, decided[n]]);
  }),
  cards: (shoes) =>
    shoes.flatMap((shoe, s) => [
      ...(s > 0 ? [['New shoe']] : []),
      ...shoe.map(({ player: p, banker: b }) =>
        [p[0], b[0], p[1], b[1], ...p.slice(2), ...b.slice(2)].map((card) => handText([card])),
      ),
    ]),
};

const style = fc.record({
  seed: fc.nat(),
  shoes: fc.constantFrom(1, 2, 3, 6),
  words: fc.constantFrom('B P T', 'Banker Player Tie', '庄 闲 和', 'banca jugador empate'),
  headed: fc.boolean(),
  title: fc.constantFrom([], [['Card night']], [['Results', 'week 3'], []]),
  totals: fc.constantFrom(
    [],
    [[], ['Banker', 31], ['Player', 29], ['Tie', 6]],
    [
      ['Total', 'Banker', 31],
      ['Total', 'Player', 29],
    ],
    [[], ['Banker: 31 Player: 29']],
  ),
  format: fc.constantFrom(',', ';', '\t', 'xlsx'),
  padded: fc.boolean(),
  arrangement: fc.record({
    abreast: fc.constantFrom(1, 2, 3),
    width: fc.constantFrom(6, 10, 12, 20),
    tables: fc.constantFrom(1, 2, 3),
    clock: fc.constantFrom('time', 'number', 'both'),
    newestFirst: fc.boolean(),
  }),
});

test.each(Object.keys(WRITERS))('%s', (layout) => {
  const comesBack = ({
    seed,
    shoes,
    words,
    headed,
    title,
    totals,
    format,
    padded,
    arrangement,
  }) => {
    const dealt = upTo(shoes).map((number) => dealShoe(game, `layouts ${seed}`, number).coups);
    const word = (letter) => words.split(' ')['BPT'.indexOf(letter)];
    const rows = [...title, ...WRITERS[layout](dealt, word, headed, arrangement), ...totals];
    const width = Math.max(...rows.map(({ length }) => length));
    const line = (cells) =>
      (padded ? upTo(width).map((n) => cells[n - 1] ?? '') : cells).join(format);
    const file = format === 'xlsx' ? xlsx({ Sheet1: rows }) : rows.map(line).join('\n');
    const expected = dealt.map((shoe) =>
      lettersOf(shoe)
        .join('')
        .replaceAll(layout === 'big-road' ? 'T' : ' ', ''),
    );

    const resultsOf = (reading) => reading.recording?.shoes.map(({ results }) => results);
    const reading = readRecords(file);
    if (reading.kind !== 'question') {
      expect(resultsOf(reading) ?? reading.refusal).toEqual(expected);
      return;
    }
    const { about, options } = reading.question;
    expect(options.length).toBeLessThanOrEqual(4);
    if (about === 'tails') return;
    const offered = options.map(({ answers }) =>
      resultsOf(readRecords(file, withAnswer({}, answers))),
    );
    expect(offered).toContainEqual(expected);
  };
  fc.assert(fc.property(style, comesBack), {
    seed: 14,
    numRuns: Number(process.env.RUNS ?? 12),
    endOnFailure: true,
  });
});
