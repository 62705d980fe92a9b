// Any ordinary way of writing a record reads as that record, and no input at all breaks the reader.

import fc from 'fast-check';
import { expect, test } from 'vitest';
import { outcomeOf } from '../../src/records/preview.ts';
import { readRecords } from '../../src/records/read/read.ts';
import { refusalText } from '../../src/records/question-words.ts';
import { coupRowsOf } from '../../src/records/coup-rows.ts';
import { DECK, rankOf, suitOf, valueOf } from '../../src/rules/cards.ts';
import { playCoup, winnerOf } from '../../src/rules/coup.ts';
import { PUNTO_BANCO } from '../../src/rules/drawing.ts';
import { toCsv } from '../../src/text/csv.ts';
import { brief, ENCODINGS, recordingOf, xlsx } from './files.ts';

const RUNS = { numRuns: Number(process.env.RUNS ?? 60), seed: Number(process.env.SEED ?? 1) };
const oneOf = fc.constantFrom;
const coup = fc
  .array(oneOf(...DECK), { minLength: 6, maxLength: 6 })
  .map((cards) => playCoup(cards, 0, PUNTO_BANCO));
const shoes = fc.array(fc.array(coup, { minLength: 3, maxLength: 9 }), {
  minLength: 1,
  maxLength: 3,
});
const letterOf = (each) => winnerOf(each)[0].toUpperCase();
const expected = (all) => all.map((shoe) => shoe.map(letterOf).join('')).join(' ');

const spelling = fc
  .tuple(
    oneOf(
      'B P T',
      'Banker Player Tie',
      'Banker_wins Player_win Tie',
      'banco punto égalité',
      '庄 闲 和',
      '莊 閒 和',
    ),
    oneOf('toString', 'toUpperCase', 'toLowerCase'),
  )
  .map(([words, casing]) =>
    words[casing]()
      .split(' ')
      .map((word) => word.replace('_', ' ')),
  );
const wordFor = (words, each) => words['BPT'.indexOf(letterOf(each))];
const saving = fc.record({
  end: oneOf('\n', '\r\n', '\r'),
  encoding: oneOf(...Object.keys(ENCODINGS).slice(0, 4)),
});
const saved = (lines, { end, encoding }) => ENCODINGS[encoding](lines.join(end) + end);

test('lines of results', async () => {
  const style = fc.record({
    words: spelling,
    gap: oneOf('', ' ', ',', ', ', ';', '\t', '-', ' | ', '/', '，', '、', '.'),
    front: oneOf('', '# ', '#: ', '#. ', '#,', '#\t', 'Shoe #: ', 'shoe # ', 'Shoe #,'),
    title: oneOf([], ['Friday night', ''], ['Results'], ['Our results, week 3']),
  });
  const reads = async (all, { words, gap, front, title }, how) => {
    const lines = all.map(
      (shoe, index) =>
        front.replace('#', index + 1) + shoe.map((each) => wordFor(words, each)).join(gap),
    );
    expect(await brief(saved([...title, ...lines], how))).toBe(expected(all));
  };
  await fc.assert(fc.asyncProperty(shoes, style, saving, reads), RUNS);
});

const CARD_WRITERS = {
  rank: (card) => rankOf(card).replace('T', '10'),
  value: (card) => String(valueOf(card)),
  suited: (card) => rankOf(card) + suitOf(card).toLowerCase(),
  symbols: (card) => rankOf(card).replace('T', '10') + '♠♥♦♣'['SHDC'.indexOf(suitOf(card))],
};

/** Columns, each as its heading and a way to fill it. */
function columnsFor({ words, winner, cards, writer, gap, extras }) {
  const write = CARD_WRITERS[writer];
  const ofHand = (side) =>
    cards === 'cell'
      ? [[`${side} hand`, (each) => each[side].map(write).join(gap)]]
      : [0, 1, 2].map((n) => [
          `${side}_${n + 1}`,
          (each) => (n in each[side] ? write(each[side][n]) : ''),
        ]);
  const others = {
    Round: (_, n) => String(n + 1),
    'My bet': (_, n) => words[n % 2],
    Notes: (_, n) => ['', 'Banker; "slow",\nthen fast', 'ok'][n % 3],
    Stake: (_, n) => String(5 * (n % 2) + 5),
    Date: () => '2031-04-05',
  };
  return [
    ['Shoe', (_, __, shoe) => String(shoe + 1)],
    ...(winner || !cards ? [[winner || 'Winner', (each) => wordFor(words, each)]] : []),
    ...(cards ? [...ofHand('player'), ...ofHand('banker')] : []),
    ...extras.map((name) => [name, others[name]]),
  ];
}

const table = fc
  .record({
    words: spelling,
    winner: oneOf('', 'Winner', 'RESULT', 'outcome', 'Who won', 'Zork'),
    cards: oneOf('', 'cell', 'columns'),
    writer: oneOf(...Object.keys(CARD_WRITERS)),
    gap: oneOf(' ', '-', ',', ', ', '+', '/'),
    extras: fc.subarray(['Round', 'My bet', 'Notes', 'Stake', 'Date']),
  })
  .map(columnsFor)
  .chain((columns) => fc.shuffledSubarray(columns, { minLength: columns.length }));

function rowsOf(all, columns) {
  const rows = all.flatMap((shoe, s) =>
    shoe.map((each, n) => columns.map(([, fill]) => fill(each, n, s))),
  );
  return [columns.map(([name]) => name), ...rows];
}

test('tables, as text, JSON and xlsx', async () => {
  const format = oneOf(',', ';', '\t', 'json', 'xlsx');
  const title = oneOf(
    [],
    [['Card night results'], []],
    [
      ['Saved', '2031-04-05'],
      ['By', 'Ann'],
    ],
  );
  const reads = async (all, columns, kind, above, how) => {
    const [head, ...body] = rowsOf(all, columns);
    const rows = [...above, head, body[0], head.map(() => ''), ...body.slice(1)];
    const quoted = (cell) => (/[",;\n]/.test(cell) ? `"${cell.replaceAll('"', '""')}"` : cell);
    const records = body.map((cells) =>
      Object.fromEntries(cells.map((cell, n) => [head[n], cell])),
    );
    let file;
    if (kind === 'xlsx') file = xlsx({ Sheet1: rows });
    else if (kind === 'json') file = saved([JSON.stringify(records)], how);
    else
      file = saved(
        rows.map((cells) => cells.map(quoted).join(kind)),
        how,
      );
    expect(await brief(file)).toBe(expected(all));
  };
  await fc.assert(fc.asyncProperty(shoes, table, format, title, saving, reads), RUNS);
});

test('what is exported reads back the same', async () => {
  const readsBack = async (all, columns, name) => {
    const recording = await recordingOf(toCsv(rowsOf(all, columns)));
    const again = await recordingOf(toCsv([...coupRowsOf([{ name, recording }])].flat()));
    expect([again.shoes, again.problems]).toEqual([recording.shoes, []]);
  };
  await fc.assert(fc.asyncProperty(shoes, table, oneOf('=1+1', 'B', 'a "b",\nc'), readsBack), RUNS);
});

test('a spoilt winner in any row is reported with that row', async () => {
  const reports = async (all, at, junk) => {
    const letters = all.flat().map(letterOf);
    const spoilt = at % letters.length;
    const rows = letters.map((letter, n) => `${n + 1},${n === spoilt ? junk : letter}`);
    const rest = letters.filter((_, n) => n !== spoilt).join('');
    expect(await brief(['n,Winner', ...rows].join('\n'))).toBe(`${rest} !${spoilt + 2}`);
  };
  await fc.assert(
    fc.asyncProperty(shoes, fc.nat(), oneOf('', '?', 'x', '7', 'void', '-'), reports),
    RUNS,
  );
});

const PIECES = [
  ...'B P tie 庄 0 1 10 K 7H Winner Shoe Bet Player Banker p1 b1 p2 b2 seat coup __proto__'.split(
    ' ',
  ),
  ...[...',;\t\n\n\n\r "[]{}:=#?-', '\ufeff', '\0', 'Shoe 1', 'Shoe 2'],
];

test('any input gives a result, a question or a message', async () => {
  const workbook = xlsx({
    Data: [
      ['n', 'Winner'],
      [1, 'B'],
    ],
  });
  const input = fc.oneof(
    fc.uint8Array({ maxLength: 200 }),
    fc.string({ unit: 'binary' }),
    fc.json(),
    fc.array(oneOf(...PIECES), { maxLength: 60, size: 'max' }).map((pieces) => pieces.join('')),
    fc
      .array(fc.array(oneOf(...PIECES), { maxLength: 5 }), { maxLength: 6 })
      .map((rows) => rows.join('\n')),
    fc
      .array(fc.dictionary(oneOf(...PIECES), fc.oneof(oneOf(...PIECES), fc.jsonValue())))
      .map((list) => JSON.stringify(list)),
    fc.tuple(fc.nat(workbook.length - 1), fc.nat(255)).map(([at, byte]) => workbook.with(at, byte)),
  );
  const answers = fc.record(
    {
      codes: oneOf({ 0: 'P', 1: 'B' }, { '(': 'T' }),
      winnerColumn: oneOf('1', 'all', 'Bet', '9'),
      layout: oneOf('table', 'rows', 'columns', 'bead-plate', 'big-road', 'cards'),
      columns: oneOf({ 1: 'dealt' }, { 2: 'player-cards' }, { 1: 'shoe', 9: 'winner' }),
      header: oneOf(0, 1, 2),
      sheet: oneOf('1', 'x'),
    },
    { requiredKeys: [] },
  );
  const answered = async (bytes, given) => {
    const reading = outcomeOf(readRecords(bytes, given));
    if (reading.kind === 'read') {
      expect(reading.recording.shoes.map(({ results }) => results).join()).toMatch(
        /^[BPT]+(,[BPT]+)*$/,
      );
    } else if (reading.kind === 'question')
      expect(reading.question.options ?? reading.question.words).not.toEqual([]);
    else expect(refusalText(reading.refusal)).toMatch(/^[A-Z][^\n]+\.$/);
  };
  await fc.assert(fc.asyncProperty(input, answers, answered), {
    ...RUNS,
    numRuns: 10 * RUNS.numRuns,
  });
});
