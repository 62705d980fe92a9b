// Fair shoes in any layout come back as the same shoes or as a question, and never as other shoes.

import fc from 'fast-check';
import { expect, test } from 'vitest';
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

const stacked = (draw) => (shoes, word, headed) =>
  shoes.flatMap((shoe, index) => [
    ...(index > 0 ? [[]] : []),
    ...(headed ? [[`Shoe ${index + 1}`]] : []),
    ...placed(draw(lettersOf(shoe)).map(([place, letter]) => [place, word(letter)])),
  ]);

const WRITERS = {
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
  'bead-plate': stacked((letters) =>
    letters.map((each, n) => [{ row: n % 6, column: Math.floor(n / 6) }, each]),
  ),
  'big-road': stacked((letters) => {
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
});

test.each(Object.keys(WRITERS))('%s', (layout) => {
  const comesBack = ({ seed, shoes, words, headed, title, totals, format, padded }) => {
    const dealt = upTo(shoes).map((number) => dealShoe(game, `layouts ${seed}`, number).coups);
    const word = (letter) => words.split(' ')['BPT'.indexOf(letter)];
    const rows = [...title, ...WRITERS[layout](dealt, word, headed), ...totals];
    const width = Math.max(...rows.map(({ length }) => length));
    const line = (cells) =>
      (padded ? upTo(width).map((n) => cells[n - 1] ?? '') : cells).join(format);
    const file = format === 'xlsx' ? xlsx({ Sheet1: rows }) : rows.map(line).join('\n');
    const expected = dealt.map((shoe) =>
      lettersOf(shoe)
        .join('')
        .replaceAll(layout === 'big-road' ? 'T' : ' ', ''),
    );

    let reading = readRecords(file);
    if (reading.kind === 'question') {
      if (reading.question.about === 'tails') return;
      expect(reading.question.options.map(({ answers }) => answers.layout)).toContain(layout);
      reading = readRecords(file, { layout });
    }
    expect(reading.refusal ?? reading.recording.shoes.map(({ results }) => results)).toEqual(
      expected,
    );
  };
  fc.assert(fc.property(style, comesBack), {
    seed: 14,
    numRuns: Number(process.env.RUNS ?? 12),
    endOnFailure: true,
  });
});
