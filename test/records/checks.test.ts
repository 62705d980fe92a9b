// Logs, dumps and sheets whose order or blocks could mislead: each is read rightly, or is asked about
// with the right reading among the choices.

import { strToU8, zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { withAnswer } from '../../src/records/choices.ts';
import { coupRowsOf } from '../../src/records/coup-rows.ts';
import { questionText } from '../../src/records/question-words.ts';
import { readRecords } from '../../src/records/read/read.ts';
import { mended } from '../../src/records/reading-words.ts';
import { dealShoe } from '../../src/reference/shoe.ts';
import { placeStreaks } from '../../src/roads/layout.ts';
import { totalOf, winnerOf } from '../../src/rules/coup.ts';
import { handText } from '../../src/text/coup-rows.ts';
import { toCsv } from '../../src/text/csv.ts';
import { gameWith } from '../support/engines.ts';
import { brief, recordingOf, xlsx } from './files.ts';

const DEALT = [1, 2, 3, 4].map((number) => dealShoe(gameWith(), 'inv1', number).coups);
const SHOES = DEALT.map((coups) => coups.map((coup) => winnerOf(coup)[0].toUpperCase()).join(''));
const [FIRST, SECOND] = SHOES;
const first = (shoes) => SHOES.slice(0, shoes).join(' ');
const WORD = { B: 'Banker', P: 'Player', T: 'Tie' };
const json = JSON.stringify;

const iso = (time) => new Date(time).toISOString();
const clock = (time) => iso(time).slice(11, 19);
const START = Date.UTC(2031, 2, 8, 23, 20);

/** Coups in the order of their times: shoe after shoe, or at a table each. */
function coups(shoes, { atOnce = false } = {}) {
  const all = SHOES.slice(0, shoes).flatMap((results, s) =>
    Array.from(results, (letter, at) => ({
      ...{ letter, word: WORD[letter], shoe: s + 1, n: at + 1, cards: DEALT[s][at] },
      room: ['Lotus', 'Jade', 'Ruby', 'Onyx'][s],
      time: START + 1000 * (atOnce ? 7 * s + at * (35 + 3 * s) : 3600 * s + 41 * at),
    })),
  );
  return all.sort((a, b) => a.time - b.time);
}
const mixed = (shoes) => coups(shoes, { atOnce: true });
const newest = (shoes) => coups(shoes).reverse();
const lines = (head, some, write) => [head, ...some.map(write)].join('\n');

function placed(cells) {
  const rows = [];
  for (const [row, column, text] of cells) (rows[row] ??= [])[column] = text;
  return Array.from(rows, (texts = []) => Array.from(texts, (text = '') => text));
}
const plate = (shoe, height = 6) =>
  placed(Array.from(shoe, (each, n) => [n % height, Math.floor(n / height), each]));
const wrapped = (shoe, width) =>
  placed(Array.from(shoe, (each, n) => [Math.floor(n / width), n % width, each]));
function road(shoe, tied = (ties) => 'T'.repeat(ties)) {
  const marks = shoe.match(/[BP]T*/g);
  const textOf = (mark) => mark[0] + (mark[1] ? tied(mark.length - 1) : '');
  return placed(
    placeStreaks(marks.map(([side]) => side)).map(({ row, column }, n) => [
      row,
      column,
      textOf(marks[n]),
    ]),
  );
}
function beside(blocks, gap = 1) {
  let next = 0;
  return placed(
    blocks.flatMap((rows) => {
      const left = next;
      next += Math.max(...rows.map(({ length }) => length)) + gap;
      return rows.flatMap((texts, row) => texts.map((text, column) => [row, left + column, text]));
    }),
  );
}
const csv = (rows, separator = ',') => rows.map((cells) => cells.join(separator)).join('\n');
const below = (...blocks) => blocks.map((rows) => csv(rows)).join('\n\n');
const totals = (shoe) =>
  Object.entries(WORD).map(([letter, word]) => [word, shoe.split(letter).length - 1]);
const table = (shoe, from = 0, head = ['Hand', 'Winner']) => [
  head,
  ...Array.from(shoe, (each, n) => [from + n + 1, WORD[each]]),
];
const ticks = (shoe, order, from = 0) => [
  ['#', ...order],
  ...Array.from(shoe, (each, n) => [
    from + n + 1,
    ...Array.from(order, (letter) => (letter === each ? 'x' : '')),
  ]),
];
const hand = (cards) => `${totalOf(cards)}(${handText(cards)})`;

/** Each case is a name, a file, its shoes, and what is asked first, if anything. */
function cases(name, all) {
  describe(name, () => {
    test.each(all)('%s', async (_, file, shoes, about = undefined) => {
      const { question } = readRecords(file);
      expect(question?.about).toBe(about);
      if (!question) return expect(await brief(file)).toBe(shoes);
      expect(questionText(question)).toMatch(/\?/);
      expect(question.options.length).toBeLessThanOrEqual(4);
      const results = await Promise.all(
        question.options.map(({ answers }) => brief(file, withAnswer({}, answers))),
      );
      const { picture } = question.options[results.indexOf(shoes)];
      expect(picture.shoes.map(({ length }) => length)).toEqual(
        shoes.split(' ', 3).map(({ length }) => length),
      );
    });
  });
}

const byWinner = coups(2).sort((a, b) => a.letter.localeCompare(b.letter));
const dayFirst = (time) => iso(time).slice(0, 10).split('-').reverse().join('/');

cases('order', [
  ['falling times', lines('at,result', newest(1), (c) => [iso(c.time), c.word]), FIRST],
  [
    'a clock that passes midnight',
    lines('Hora,Ganador', coups(1), (c) => [clock(c.time), c.word]),
    FIRST,
  ],
  ['and falls past it', lines('Hora,Ganador', newest(1), (c) => [clock(c.time), c.word]), FIRST],
  [
    'a date beside the minute',
    lines('Date,Heure,Sabot,Résultat', newest(3), (c) => [
      dayFirst(c.time),
      clock(c.time).slice(0, 5),
      c.shoe,
      c.word,
    ]),
    first(3),
  ],
  [
    'numbered rows over falling times',
    lines('#,When,Outcome', newest(1), (c, at) => [at + 1, iso(c.time), c.word]),
    FIRST,
  ],
  ['milliseconds', json(newest(1).map((c) => ({ ts: c.time, winner: c.letter }))), FIRST],
  ['falling ids', lines('Game ID,Winner', newest(1), (c) => [9000 + 17 * c.n, c.word]), FIRST],
  ['falling numbers in lines', lines('', newest(2), (c) => `Round ${c.n}: ${c.word}`), first(2)],
  ['falling times in lines', lines('', newest(1), (c) => `${clock(c.time)} ${c.word}`), FIRST],
  [
    'rows sorted by winner',
    lines('Shoe,Hand,Winner', byWinner, (c) => [c.shoe, c.n, c.word]),
    first(2),
  ],
  [
    'and with only their times',
    lines('Shoe,Time,Winner', byWinner, (c) => [c.shoe, iso(c.time), c.word]),
    first(2),
    'order',
  ],
  [
    'pages that overlap',
    lines('round,winner', [...coups(1).slice(0, 50), ...coups(1).slice(40)], (c) => [c.n, c.word]),
    FIRST,
  ],
  [
    'a row for each bet',
    lines(
      'round,stake,winner',
      coups(1).flatMap((c) => Array(1 + (c.n % 3)).fill(c)),
      (c) => [c.n, 10, c.word],
    ),
    FIRST,
  ],
  [
    'the newest shoe first',
    lines(
      'time,shoe,hand,winner',
      coups(3).sort((a, b) => b.shoe - a.shoe),
      (c) => [iso(c.time), c.shoe, c.n, c.word],
    ),
    first(3),
  ],
  [
    'only the shoes fall',
    lines('shoe,winner', newest(3), (c) => [c.shoe, c.word]),
    first(3),
    'order',
  ],
  [
    'only the dates fall',
    lines('date,winner', newest(2), (c) => [`2031-03-0${c.shoe}`, c.word]),
    FIRST + SECOND,
    'order',
  ],
  [
    'a duration is no clock',
    lines('Winner,Took,Cards left', coups(1), (c) => [
      c.word,
      `00:${20 + ((c.n * c.n) % 37)}`,
      416 - 5 * c.n,
    ]),
    FIRST,
  ],
  [
    'a hand’s total is no number',
    lines('Hand,Winner', coups(1), (c) => [totalOf(c.cards.banker), c.word]),
    FIRST,
  ],
]);

cases('order, told in other ways', [
  ['a title', `Latest results first\n${[...FIRST].reverse().join(' ')}`, FIRST, 'titled-order'],
  ['minutes ago', lines('When,Result', newest(1), (c, at) => [`${at + 1} min ago`, c.word]), FIRST],
  [
    'a shoe to a row, with its date',
    lines('Date,Results', [3, 2, 1], (n) => [`2031-03-0${n}`, SHOES[n - 1]]),
    first(3),
  ],
  [
    'a mistyped date is let pass',
    lines('Time,Winner', coups(1), (c) => [iso(c.time - (c.n === 17) * 864e5), c.word]),
    FIRST,
  ],
  [
    'so is a mistyped number',
    lines('Hand,Winner', coups(1), (c) => [c.n === 17 ? 71 : c.n, c.word]),
    FIRST,
  ],
  [
    'a system’s steps number no coups',
    lines('Winner,Step', coups(1), (c) => [c.word, 1 + (c.n % 3)]),
    FIRST,
  ],
]);

cases('tables and shoes', [
  [
    'wrapped, with only the first shoe ending short',
    below(wrapped(FIRST, 20), wrapped(SECOND.slice(0, 80), 20)),
    `${FIRST} ${SECOND.slice(0, 80)}`,
    'short-shoes',
  ],
  [
    'with some shoe cells empty',
    lines('table,shoe,winner', mixed(3), (c) => [
      c.room,
      c.n % 9 === 1 ? '' : 500 + c.shoe,
      c.word,
    ]),
    first(3),
  ],
  [
    'numbers with exponents',
    lines('Round,Result', newest(2), (c) => [c.n.toExponential(2), c.word]),
    first(2),
  ],
  [
    'named in front of each line',
    lines('', mixed(3), (c) => `Table ${c.shoe}: ${c.word}`),
    first(3),
  ],
  [
    'named in the coup’s number',
    lines('Round,Result', mixed(3), (c) => [`T${c.shoe}-${c.n}`, c.word]),
    first(3),
  ],
  [
    'three short shoes',
    SHOES.slice(0, 3)
      .map((shoe) => shoe.slice(0, 20))
      .join('\n'),
    first(3).replace(/(\w{20})\w*/g, '$1'),
  ],
  [
    'mixed, and newest first',
    lines('时间,桌号,靴,局,结果', mixed(3).reverse(), (c) => [iso(c.time), c.room, 1, c.n, c.word]),
    first(3),
  ],
  [
    'under unknown headings',
    lines('Tisch,Runde,Sieger', mixed(3), (c) => [c.room, c.n, c.word]),
    first(3),
  ],
  [
    'told apart by their shoes',
    lines('shoe,round,winner', mixed(4), (c) => [500 + c.shoe, c.n, c.word]),
    first(4),
  ],
  [
    'with no numbers to tell',
    lines('shoe,winner', mixed(3), (c) => [500 + c.shoe, c.word]),
    first(3),
    'shoe-returns',
  ],
  [
    'told apart by their pace',
    lines('time,host,winner', mixed(4), (c) => [iso(c.time), c.room, c.word]),
    first(4),
    'tables',
  ],
  ['with no header', lines('', mixed(3), (c) => [c.shoe, c.n, c.letter]), first(3)],
  [
    'as names and values',
    lines('', mixed(3), (c) => `${iso(c.time)} INFO table=${c.room} round=${c.n} winner=${c.word}`),
    first(3),
  ],
  ['a “game” that is a shoe', lines('Game,Result', coups(3), (c) => [c.shoe, c.word]), first(3)],
  [
    'shoes numbered afresh each day',
    lines('Shoe,Winner', coups(4), (c) => [2 - (c.shoe % 2), c.word]),
    first(4),
  ],
  ['an empty line after each shoe', below(...SHOES.map((shoe) => wrapped(shoe, 1))), first(4)],
  ['lists run together', SHOES.map((shoe, at) => at + 1 + json([...shoe])).join(''), first(4)],
  ['names run together', SHOES.map((shoe, at) => `Shoe ${at + 1}: ${shoe}`).join(' '), first(4)],
  ['bars between shoes', SHOES.map((shoe) => [...shoe].join()).join(' | '), first(4)],
  ['wrapped at six', csv(wrapped(FIRST.slice(0, 28), 6)), FIRST.slice(0, 28), 'short-shoes'],
  ['wrapped at thirty', csv(wrapped(FIRST, 30), ''), FIRST, 'short-shoes'],
  [
    'wrapped in paragraphs',
    below(wrapped(FIRST, 12), wrapped(SECOND, 12)),
    first(2),
    'short-shoes',
  ],
  ['a plate of five rows', csv(plate(FIRST, 5)), FIRST, 'short-shoes'],
]);

const SHORT = [9, 21, 14, 8, 25, 12, 17, 11, 23, 10].map((length, at) =>
  SHOES[at % 4].slice(at, at + length),
);
const FULL = [FIRST, SECOND].map((shoe) => shoe.repeat(2).slice(0, 80));
const RANGES = ['1-20', '21-40', '41-60', '61-80'];

cases('what only looks like a sign of order or wrapping', [
  ['many short shoes with no margin', SHORT.join('\n'), SHORT.join(' ')],
  [
    'a balance that falls by one',
    lines('Result,Balance', coups(1), (c) => [c.word, 500 - c.n]),
    FIRST,
  ],
  [
    'a “game” of small numbers',
    lines('game,winner', coups(1), (c) => [1 + ((c.n ** 3 % 101) % 12), c.word]),
    FIRST,
  ],
  [
    'dealers who take turns in one shoe',
    lines('Who,Result', coups(1), (c) => [['Ann', 'Kim'][c.n % 2], c.word]),
    FIRST,
  ],
]);

cases('signs that are easily missed', [
  ['results above the header', `${FIRST}\n${csv(table(SECOND))}`, SECOND, 'left-over'],
  [
    'other results in a column with no heading',
    lines('Hand,Winner,', coups(1), (c) => [c.n, c.word, WORD[FULL[1][c.n % 80]]]),
    FIRST,
    'winner',
  ],
  [
    'shuffled rows with their times',
    lines(
      'Time,Winner',
      coups(1).sort((a, b) => ((37 * a.n) % 101) - ((37 * b.n) % 101)),
      (c) => [iso(c.time), c.word],
    ),
    FIRST,
  ],
  ...['Where,Result', ''].map((head) => [
    `mixed tables with no times or numbers, under “${head}”`,
    lines(head, mixed(3), (c) => [c.room, c.word]),
    first(3),
    'table-lengths',
  ]),
  [
    'a time in brackets before the number',
    lines('', newest(1), (c) => `[${clock(c.time)}] #${c.n} ${c.word} wins`),
    FIRST,
  ],
  ['columns headed by ranges', csv([RANGES, ...plate(FIRST.slice(0, 66), 20)]), FIRST.slice(0, 66)],
  ...[
    ['side by side', csv(beside(FULL.map((shoe) => wrapped(shoe, 20))))],
    ['below each other', below(...FULL.map((shoe) => wrapped(shoe, 20)))],
  ].map(([how, file]) => [`full wrapped blocks, ${how}`, file, FULL.join(' '), 'short-shoes']),
]);

cases('blocks', [
  [
    'a table that runs across, in strips',
    csv(
      wrapped(FIRST, 20).flatMap((cells, strip) => [
        ['Hand', ...cells.map((_, at) => 20 * strip + at + 1)],
        ['Result', ...cells],
      ]),
    ),
    FIRST,
  ],
  [
    'a scorecard lined up with spaces',
    csv(beside([table(FIRST.slice(0, 40)), table(FIRST.slice(40), 40)]), '   '),
    FIRST,
  ],
  [
    'a road above its small road',
    below(
      road(FIRST),
      road(SECOND.replaceAll('T', '')).map((cells) => cells.map((cell) => cell.replace('P', 'R'))),
    ),
    FIRST,
  ],
  [
    'a scorecard in blocks',
    csv(beside([ticks(FIRST.slice(0, 40), 'PBT'), ticks(FIRST.slice(40), 'PBT', 40)], 0)),
    FIRST,
  ],
  [
    'with no header',
    csv(
      beside(
        [0, 30, 60].map((from) => table(FIRST.slice(from, from + 30), from).slice(1)),
        0,
      ),
    ),
    FIRST,
  ],
  ['columns in another order', below(ticks(FIRST, 'PBT'), ticks(SECOND, 'BPT')), first(2)],
  [
    'tables with titles and totals',
    csv(beside(SHOES.map((shoe, at) => [[`Shoe ${at + 1}`], ...table(shoe), [], ...totals(shoe)]))),
    first(4),
  ],
  [
    'under other headings',
    xlsx({ A: beside([table(FIRST), table(SECOND, 0, ['Round', 'Result'])]) }),
    first(2),
  ],
  ['a table and its summary', csv(beside([table(FIRST), [['Summary'], ...totals(FIRST)]])), FIRST],
  ['a table and its plate', csv(beside([table(FIRST), plate(FIRST)])), FIRST],
  [
    'a plate above its road',
    below([['Beads'], ...plate(FIRST)], [['Big Road'], ...road(FIRST)]),
    FIRST,
  ],
  ['and touching it', csv([...plate(FIRST), ...road(FIRST)]), FIRST],
  ['plates side by side', csv(beside(SHOES.map((shoe) => plate(shoe)))), first(4), 'layout'],
  [
    'and touching, under titles',
    csv(
      beside(
        [FIRST, SECOND].map((shoe, at) => [[`Shoe ${at + 1}`], ...plate(shoe)]),
        0,
      ),
    ),
    first(2),
    'layout',
  ],
  ['a plate and its totals', csv(beside([plate(FIRST), totals(FIRST)], 0)), FIRST, 'layout'],
  ['a plate and its key', csv(beside([plate(FIRST), Object.entries(WORD)])), FIRST, 'layout'],
  ['roads side by side', csv(beside([road(FIRST), road(SECOND)])), first(2)],
  [
    'spacing is no block',
    csv(SHOES.map((shoe) => wrapped(shoe, 10).flatMap((cells) => [...cells, '']))),
    first(4),
  ],
]);

const records = (shoe) => Array.from(shoe, (winner) => ({ winner }));

cases('lists in JSON, and files in a zip', [
  [
    'in an envelope',
    json({ data: { edges: coups(1).map((c) => ({ node: { outcome: c.word } })) }, errors: [] }),
    FIRST,
  ],
  [
    'by id',
    json({
      log: Object.fromEntries(coups(1).map((c) => [`k${c.n.toString(36)}`, { winner: c.word }])),
    }),
    FIRST,
  ],
  ['by table', json({ lotus: { history: [...FIRST] }, jade: { history: [...SECOND] } }), first(2)],
  [
    'beside bets',
    json({ bets: Array.from(SECOND, (side) => ({ side, result: 'won' })), spins: records(FIRST) }),
    FIRST,
  ],
  [
    'in shoes that have a winner',
    json({ all: SHOES.map((shoe) => ({ winner: 'B', plays: records(shoe) })) }),
    first(4),
  ],
  [
    'in pages',
    json([0, 30, 60].map((from) => ({ page: from, items: records(FIRST.slice(from, from + 30)) }))),
    FIRST,
  ],
  [
    'sent again after each coup',
    lines('', coups(1), (c) => json({ args: { past: records(FIRST.slice(0, c.n)) } })),
    FIRST,
  ],
  [
    'beside its last few',
    json({ beads: [...FIRST], recent: [...FIRST.slice(-5)] }),
    FIRST,
    'lists',
  ],
  [
    'a zip',
    zipSync({
      'a.csv': strToU8(csv(table(FIRST))),
      'b.csv': strToU8(csv(table(SECOND))),
      'c.png': strToU8('x'),
    }),
    first(2),
  ],
]);

cases('ties and hands', [
  ['strokes on a road', csv(road(FIRST, (ties) => '/'.repeat(ties))), FIRST],
  ['counts on a road', csv(road(FIRST, (ties) => `(${ties})`)), FIRST],
  ['other signs on a road', csv(road(FIRST, (ties) => '*'.repeat(ties))), FIRST, 'codes'],
  ['D for a draw', FIRST.replaceAll('T', 'D'), FIRST],
  ...['=', '0', '-', '\u0192galit\u017d', 'Stand-off 8:1'].map((word) => [
    `${word} in every lost row`,
    lines('n,result', coups(1), (c) => [c.n, c.letter.replace('T', word)]),
    FIRST,
    'codes',
  ]),
  [
    'totals with their cards',
    lines('', coups(1), (c) => `#N${c.n}. ${hand(c.cards.player)} - ${hand(c.cards.banker)}`),
    FIRST,
  ],
  [
    'with Banker’s first',
    lines('', coups(1), (c) => `${hand(c.cards.banker)} v ${hand(c.cards.player)}`),
    FIRST,
  ],
  ['too few to tell whose', '9(K 9) - 5(2 3)\n7(3 4) - 8(Q 8)\n8(A 7) - 6(J 6)', 'PBP', 'hands'],
]);

test('lists nested to the limit are searched once', async () => {
  expect(await brief(`${'[{"a":'.repeat(30)}[{"winner":"B"}]${'}]'.repeat(30)}`)).toBe('B');
});

test('a total in front of its cards is checked', async () => {
  expect(await brief('Player,Banker\n9(K 9),5(2 3)\n8(K 9),5(2 3)')).toBe('PP !3');
});

test('a log that is turned round keeps each coup’s cards', async () => {
  const write = (c) => [c.n, handText(c.cards.player), handText(c.cards.banker)];
  const [forwards, backwards] = await Promise.all(
    [coups(2), newest(2)].map((some) => recordingOf(lines('Round,Player,Banker', some, write))),
  );
  expect(backwards.shoes).toEqual(forwards.shoes);
  expect(backwards.checked).toBe(FIRST.length + SECOND.length);
});

test('a mend is said, and a flag overrules it', async () => {
  const log = lines('at,result', newest(1), (c) => [iso(c.time), c.word]);
  expect(mended((await recordingOf(log)).notes).join()).toContain('Its times fall');
  expect(await brief(log, { order: 'oldest-first' })).toBe([...FIRST].reverse().join(''));
});

test('the coups and the shoes can be put in another order, with their cards', async () => {
  expect(await brief('BPP\nTBB\nPB', { order: 'newest-first' })).toBe('BP BBT PPB');
  expect(await brief('BPP\nTBB\nPB', { shoeOrder: [3] })).toBe('PB BPP TBB');
  expect(await brief('BPP\nTBB\nPB', { shoeOrder: 'reversed' })).toBe('PB TBB BPP');
  expect(await brief('BPP', { shoeOrder: [2] })).toMatch(/names shoe 2/);
  const { shoes } = await recordingOf('Player,Banker\nK 9,2 3\n2 4,7 Q', { order: 'newest-first' });
  expect(shoes).toEqual([{ label: '', results: 'BP', hands: '2 4|7 Q,K 9|2 3' }]);
});

test('shoes without ties stay so through a download, and others do not become so', async () => {
  const tieless = async (...args) =>
    (await recordingOf(...args)).shoes.map((shoe) => !!shoe.tieless);
  const named = async (name, text) => ({ name, recording: await recordingOf(text) });
  const both = [await named('a', 'BPP'), await named('b', csv(road(FIRST.slice(0, 30), () => '')))];
  const rows = [...coupRowsOf(both)].flat();
  expect(await tieless(toCsv(rows))).toEqual([false, true]);
  expect(await tieless(xlsx({ Coups: rows }))).toEqual([false, true]);
  const long = FIRST.replaceAll('T', '');
  expect([await tieless(long), await tieless(long, { ties: 'recorded' })]).toEqual([
    [true],
    [false],
  ]);
});
