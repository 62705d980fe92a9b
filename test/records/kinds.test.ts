// Files as players keep them: each is read rightly, asked about, or named for what it is.

import { describe, expect, test } from 'vitest';
import { answerSettings } from '../../src/records/answers.ts';
import { readRecords } from '../../src/records/read/read.ts';
import { understood } from '../../src/records/reading-words.ts';
import { Refusal } from '../../src/settings/setting.ts';
import { brief, recordingOf, sheetXml, xlsx } from './files.ts';

function reads(name, cases) {
  describe(name, () => {
    test.each(cases)('%j is %s', async (text, expected, answers = {}) => {
      expect(await brief(text, answers)).toBe(expected);
    });
  });
}

const ROAD = 'P,B,P,B,P,B,P\nP,B,,,P,B,\n,B,,,P,,\n,B,,,,,\n,B,,,,,\n,B,B,B,,,';
const ON_ROAD = 'PPBBBBBBBBPBPPPBBP';
const PLATE = 'B,P,P,T\nB,B,P,B\nP,B,T,B\nP,P,B,P\nB,P,B,\nT,B,P,';

reads('grids', [
  [ROAD, ON_ROAD],
  [ROAD.replace(/(^|,)(?=,|$)/gm, '$1 ').replaceAll(',', ' '), ON_ROAD],
  [`Friday\n1,2,3,4,5,6,7\n${ROAD}\n\nBanker: 11\nPlayer: 7`, ON_ROAD],
  [`Shoe 1\n${ROAD}\n\nShoe 2\n${ROAD}`, `${ON_ROAD} ${ON_ROAD}`],
  [`${ROAD}\n${ROAD}`, `${ON_ROAD} ${ON_ROAD}`],
  [ROAD.replace('P,B,P', 'P,B(T),PT'), 'PPBTBBBBBBBPTBPPPBBP'],
  [ROAD.replaceAll('B', '庄').replaceAll('P', '闲'), ON_ROAD],
  [ROAD.replaceAll('B', '1').replaceAll('P', '0'), ON_ROAD, { codes: { 0: 'P', 1: 'B' } }],
  ['BB\nP\nBBB\nPP\nB\nPTP\nB\nPPP', 'BBPBBBPPBPTPBPPP'],
  [PLATE, 'layout? bead-plate, one-shoe, rows'],
  [PLATE.replaceAll(',', ''), 'layout? bead-plate, one-shoe, rows'],
  [PLATE, 'BBPPBTPBBPPBPPTBBPTBBP', { layout: 'bead-plate' }],
  [PLATE.replaceAll(',', ''), 'BBPPBTPBBPPBPPTBBPTBBP', { layout: 'bead-plate' }],
  [PLATE, 'BPPT BBPB PBTB PPBP BPB TBP', { layout: 'rows' }],
  [`1,2,3\n${'B,P,P\nP,T,B\n'.repeat(4)}`, 'layout? columns, bead-plate, one-shoe, rows'],
  ['1,2,3\nB,P,P\nP,T,B', 'BP PT PB', { layout: 'columns' }],
  ['Hand,1,2,3\n1,B,P,P\n2,P,T,B\nTotal,2,2,2', 'BP PT PB'],
  ['Ann,Bo,Cy\nB,P,P\nP,T,B', 'winner? Ann, Bo, Cy, columns'],
  ['Shoe,1,2,3,Total\n1,B,P,P,3\n2,P,T,B,3', 'BPP PTB'],
]);

const COUNTS = /^refused: It seems to be a table of counts/;

test.each([
  ['Outcome,Frequency\nPlayer,40\nBanker,45\nTie,9', [45, 40, 9]],
  ['Banker,45\nPlayer,40\nTie,9', [45, 40, 9]],
  ['Banker: 4\nPlayer: 3\nTies: 1', [4, 3, 1]],
  ['Banker,Player,Tie\n451,440,99', [451, 440, 99]],
  ['Group,Banker,Player,Tie\nA,5,4,1\nB,3,6,1\nTotal,8,10,2', [8, 10, 2]],
  ['Shoe,Banker,Player\n1,31,33\n2,40,32', [71, 65, 0]],
  ['Shoe,Player wins,Banker wins\n1,36,35\n2,27,45', [80, 63, 0]],
  ['Shoe,Banker,Player,Tie,Winner\n1,31,33,7,Player\n2,40,32,5,Banker', [71, 65, 12]],
  [
    'Shoe,Result,Count\n1,Banker,30\n1,Player,31\n1,Tie,5\n2,Banker,40\n2,Player,29\n2,Tie,6',
    [70, 60, 11],
  ],
  ['Result,Number,Percent\nBanker,45,47.9%\nPlayer,40,42.6%\nTie,9,9.6%', [45, 40, 9]],
  ['Shoe 1: Banker 37, Player 33, Tie 8\nShoe 2: Banker 30, Player 40, Tie 5', [67, 73, 13]],
  ['{"banker":45,"player":40,"tie":9}', [45, 40, 9]],
  ['靴,庄,闲,和\n1,31,33,7', [31, 33, 7]],
])('%j is a table of counts', async (text, [B, P, T]) => {
  expect(await brief(text)).toMatch(COUNTS);
  expect(readRecords(text).refusal.counts).toEqual({ B, P, T });
});

test.each([
  'day,bet,result\n1,Player,lost\n2,Banker,won\n1,Banker,won',
  'Wager,Stake,Profit\nBanker,10,+9.5\nPlayer,10,-10\nPlayer,20,+20',
  'n,Result\n1,Win\n2,Loss\n3,Win',
  'W L L W W L W',
  'Banker won\nPlayer lost\nBanker lost\nBanker lost\nPlayer won',
])('%j is a log of bets', async (text) => {
  expect(await brief(text)).toMatch(/^refused: It seems to be a log of bets/);
});

reads('totals and marks', [
  ['BPPBT\n\nB: 2  P: 2  T: 1', 'BPPBT'],
  ['B\nP\nB\nTotal: 3\nBanker wins: 2 (67%)\nPlayer wins: 1 (33%)', 'BPB'],
  [
    'BPPB\n2 Banker, 2 Player\nPPT\nBanker 0\nPlayer 2\nTie 1'.replace('PPT\n', 'PPT\n\n'),
    'BPPB PPT',
  ],
  ['n,Winner\n1,B\n2,P\n3,B\n,Banker,2\n,Player,1', 'BPB'],
  ['n,Winner\n1,B\n2,P\n3,B\nBanker,2\nPlayer,1', 'BPB'],
  ['n,Winner\n1,B\n2,P\n3,B\n\nResult,Count\nBanker,2\nPlayer,1', 'BPB'],
  ['n,Winner\n1,B\n2,P\n3,B\nGesamt,Banker,2', 'BPB'],
  ['1,B\n2,P\n3,B\n4,B\nBanker,3\nPlayer,1', 'BPBB'],
  ['Winner,Date,Bet,Stake\nB,x,P,5\nB,x,B,5\n\nT,2031-04-05,B,5', 'BBT'],
  ['Winner,Notes\nB,\nP,total chaos\nB,', 'BPB'],
  ['n,Winner,,,\n1,B,,Banker,3\n2,P,,Player,1\n3,B,,,\n4,B,,,', 'BPBB'],
  ['Winner,Stake\nB,10\nP,20\n\nB,10\nTotal,40', 'BPB'],
  ['Banker 8\nBanker 6\nPlayer 9\nTie 4', 'BBPT'],
  ['B\nP (BP)\nT [PP, BP]\nB+PP\nP BP', 'BPTBP'],
  ['B P(PP) B (BP) T', 'BPBT'],
  ['n,Winner\n1,Banker (Player pair)\n2,P/BP\n3,庄（闲对）', 'BPB'],
]);

reads('shoes and histories', [
  ['Coup,Winner\n1,B\n2,P\n3,P\n1,T\n2,B', 'BPP TB'],
  ['1. B\n2. P\n3. P\n1. T\n2. B', 'BPP TB'],
  ['1,B\n2,P\n3,P\n1,T\n2,B', 'BPP TB'],
  ['n,Winner\n4,B\n3,P\n2,P\n1,T', 'TPPB'],
  ['n,Winner\n1,B\n,New shoe\n1,P', 'B P'],
  ['shoe,event,winner\n1,shuffle,\n1,,B\n1,shoe ended,\n2,,\n2,,P', 'B P'],
  ['last 3,then\nBPB,P\nPBP,P\nBPP,T\nPPT,B', 'PPTB'],
  ['seen,next\nBPB,P\nTTB,P\nPPB,T\nBBB,B', 'winner? seen, next'],
]);

reads('words', [
  ['Ronda,Ganador\n1,Gana la banca\n2,Jugador\n3,Empate', 'BPT'],
  ['banque ponte égalité\nla banque gagne, joueur', 'BPT BP'],
  ['バンカー\nプレイヤー\nタイ', 'BPT'],
  ['n,Result\n1,Player\n2,House\n3,Player\n4,Player\n5,House\n6,Tie', 'codes? house'],
  ['Player House Player Player House Tie', 'codes? house'],
  ['Player House Player Player House Tie', 'PBPPBT', { codes: { house: 'B' } }],
  ['n,Result\n1,B\n2,push\n3,P\n4,push\n5,B', 'BPB', { codes: { push: '' } }],
  ['ตา,ผล\n1,เจ้ามือ\n2,ผู้เล่น\n3,เจ้ามือ\n4,เสมอ\n5,ผู้เล่น\n6,เจ้ามือ', 'codes? เจ้ามือ, ผู้เล่น, เสมอ'],
  ['ตา,ผล\n1,เจ้ามือ\n2,ผู้เล่น\n3,เจ้ามือ', 'BPB', { codes: { เจ้ามือ: 'B', ผู้เล่น: 'P' } }],
  ['ván,ai\n1,nhà cái\n2,nhà con\n3,nhà cái', 'BPB', { codes: { 'nha cai': 'B', 'nha con': 'P' } }],
  ['n,Result\n1,P\n2,P\n3,T\n4,House\n5,P\n6,P', 'codes? house'],
  ['side,net\nB,9.5\nP,-10\nB,-20\nB,19', 'only-bet? side'],
  [`${'Banker Player Tie Player '.repeat(40)}${'House '.repeat(5)}`, 'codes? house'],
  ['ZXXZZHZXZ', 'codes? z, x, h'],
]);

const DEALT = 'KS,2D,9H,3C\n2H,7D,4S,QC\nAS,5D,KD,JH,4C,3S\n6C,2S,KH,2C,5H\n3D,8S,AH,10C';

reads('cards', [
  [DEALT, 'PBBBB'],
  [`Our night\nSaved,2031-04-05\n${DEALT}`, 'PBBBB'],
  [DEALT.replaceAll(',', ' '), 'PBBBB'],
  [`c1,c2,c3,c4,c5,c6\n${DEALT}`, 'PBBBB'],
  [`Cards,Winner\n${DEALT.replaceAll(',', ' ').replace(/$/gm, ',B')}`, 'BBBBB !2'],
  ['KS,9H,2D,3C\n2H,4S,7D,QC\nAS,KD,5D,JH,4C,3S\n6C,KH,2S,2C,,5H\n3D,AH,8S,10C', 'PBBBB'],
  [DEALT.replace(/[,\n]/g, ' '), 'cards? cards'],
  [DEALT.replace(/[,\n]/g, ' '), 'PBBBB', { layout: 'cards' }],
  [`${DEALT.replaceAll(',', '\n')}\n4D`, 'PBBBB !24', { layout: 'cards' }],
  ['P1,P2,P3,B1,B2,B3,Winner\nK,9,x,2,3,X,B\n2,4,x,7,Q,x,B', 'BB !2'],
  ['[{"winner":"B","on_table":{"player":["K","9"],"banker":["2","3"]}}]', 'B !1'],
]);

reads('a reading that the user changed', [
  [
    'A,B,C\nK 9,2 3,x\n2 4,7 Q,y',
    'P B',
    { header: 1, columns: { 1: 'player-cards', 2: 'banker-cards', 3: 'shoe' } },
  ],
  ['Shoe,Winner\n1,B\n2,P', 'BP', { columns: { 1: 'unused' } }],
  ['n,Winner\n1,B\n2,P\n3,T\n4,B', 'BB', { skipRows: [[3, 4]] }],
  ['B,P\nP,T\nB,B', 'TB', { header: 1, winnerColumn: '2' }],
]);

const SHOE = 'BBPBPPPTBPBBBPPBPBBP';
const [SPACED, STACKED] = [' ', '\n'].map((gap) => [...SHOE].join(gap));
const rowsOf = (head, write, letters = SHOE) => [head, ...Array.from(letters, write)].join('\n');

reads('the beads’ letters in Spanish and French', [
  ['B J J B', 'BPPB'],
  ['BJJEBBJ\njjbe', 'BPPTBBP PPBT'],
  ['BPÉPB', 'BPTPB'],
  ['Mano;Ganador\n1;J\n2;B\n3;E', 'PBT'],
  [ROAD.replaceAll('P', 'J'), ON_ROAD],
  ['J1,J2,B1,B2\nJ,9,2,3\n2,4,7,J', 'PB'],
  ['Jugador,Banca,Ganador\nJ 9,2 3,J\n2 4,7 J,B', 'PB'],
  ['Jugador,Banca,Ganador\nK 9,2 3,J\n2 4,7 J,B\nJ 8,Q 3,J', 'codes? j'],
  ['Bet,Winner\nB,P\nP,P', 'PP'],
]);

reads('grids with more on them', [
  [`Shoe 1,${'P,B,'.repeat(6)}\n,P,,P,B,,B,,,P,B,,`, 'PPBPPBBPBBPBPPBBPB'],
  ['P,T,P,B,P,T,B,P,B\nP,,P,B,P,,B,P,B\n,,P,B,,,,,', 'PPTPPPBBBPPTBBPPBB'],
  [ROAD.replace(/^.*/, '$&,,Banker,11'), ON_ROAD],
  [ROAD.replace('P,B,P', 'P,B2,P'), ON_ROAD.replace('B', 'BTT')],
  ['B,B,P,P,B,P,B,B,P\nB,,,P,,,B,,P\nP,,,B,,,P,,B', 'layout? big-road, rows'],
  [PLATE.replace(/\w/g, '$&8'), 'BBPPBTPBBPPBPPTBBPTBBP', { layout: 'bead-plate' }],
  [`${SHOE}B\n`.repeat(2) + `${SHOE}\n`.repeat(4), 'layout? bead-plate, one-shoe, rows'],
  ['Shoe A,Shoe B\nB,P\nP,T', 'BP PT'],
  ['n,Result,n,Result,n,Result\n1,B,1,P,1,P\n2,P,2,T,2,B', 'BP PT PB'],
  ['S1  S2  S3\nB   P   P\nP   T   B\n    B   P', 'BP PTB PBP', { layout: 'columns' }],
  ['n,P,B,T\n1,P,,\n2,,B,\n3,,,T\n4,P,,\n5,,B,\n6,P,,\n7,,B,\n8,,B,\n9,,B,', 'PBTPBPBBB'],
]);

reads('remarks and marks around a shoe', [
  [`${SHOE}\nBanker won 10 times and Player won 9 times.`, SHOE],
  [`${SHOE}\n\nLongest streak: Banker 3\nMost common: Banker`, SHOE],
  [`${SPACED}\n\n10 Banker\n9 Player\n1 Tie`, SHOE],
  [`Mon: ${SHOE}\nTue: BPB`, `${SHOE} BPB`],
  [`1 ${SHOE}\n2 BP`, `${SHOE} BP`],
  [`Shoe 1: ${SHOE} (B10 P9 T1)`, SHOE],
  [`${STACKED}\n\nBanker Player Tie`, SHOE],
  ['Shoe,Hand,Result\n1,1,B\n1,2,P\n1,3,B\nShoe 1 total,2,B\n2,1,T', 'BPB T'],
  ...['-PP', '/bp', ' PP', 'p', '(b)'].map((mark) => [SPACED.replace('T', `T${mark}`), SHOE]),
  [STACKED.replace('T', 'Tb'), SHOE],
  ['BB P B PP T B PP B P B P B', 'BBPBPPTBPPBPBPB'],
  ['1. Banker with player pair\n2. Player', 'BP'],
  ['庄 闲对，闲，和', 'BPT'],
]);

reads('numbers that start again', [
  ['id,hand,result\n1,1,B\n2,2,P\n3,3,P\n4,1,T\n5,2,B', 'BPP TB'],
  ['Hand,Result\n1-1,B\n1-2,P\n1-3,P\n2-1,T\n2-2,B', 'BPP TB'],
  [
    rowsOf('Shoe,Hand,Result', (each, n) => [1, (n % 60) + 1, each], SHOE.repeat(4)),
    `${SHOE.repeat(3)} ${SHOE}`,
  ],
  [
    DEALT.split('\n')
      .map((cards, n) => `${n + 1}: ${cards.replaceAll(',', ' ')}`)
      .join('\n'),
    'PBBBB',
  ],
  [Array(12).fill(DEALT.replaceAll('\n', ',')).join(), 'PBBBB'.repeat(12), { layout: 'cards' }],
]);

test.each([
  'Outcome,Hits\nBanker,458\nPlayer,446\nTie,96\nBanker pair,70',
  'After,B,P,T\nB,210,200,44\nP,199,190,41\nT,40,45,9',
  'Sequence,Seen\nBB,21\nBP,20\nPB,19\nPP,19',
  'Streak length,Banker,Player\n1,9,8\n2,4,5\n3,2,3',
  `Day,Banker %,Player %,Most wins\n${'Mon,44.1,47.0,Player\nTue,50.2,41.3,Banker\n'.repeat(2)}`,
  rowsOf('Side,Run', (each, n) => [each, 1 + ((n * n) % 5)], 'BP'.repeat(10)),
  rowsOf('Group,Banker,Player', (_, n) => [n + 1, 2 + (n % 5), 7 - (n % 5)]),
])('%j holds counts, and no coups', async (text) => {
  expect(await brief(text)).toMatch(COUNTS);
});

describe('sides that may be bets', () => {
  const sides = SHOE.replace('T', 'B').repeat(2);
  test.each([
    [rowsOf('Side,Return', (each, n) => [each, ['$0', '$20'][n % 2]], sides), /^only-bet/],
    [rowsOf('Hand,To,Card', (each, n) => [1 + (n >> 2), each, 'KS'], sides), /^only-bet/],
    [rowsOf('', (each, n) => `${each} ${'+-'[n % 2]}5`), /^[BPT]{20}$/],
    [rowsOf('', (each, n) => `${each} ${'+-'[n % 2]}5`, sides), /log of bets/],
    ['Banco Giocatore Banco Banco Giocatore Pareggio Banco Giocatore', /^codes/],
  ])('%j', async (text, expected) => expect(await brief(text)).toMatch(expected));
});

test('cards that nearly always break the rules are not cards', async () => {
  const rows = '2 A,3 K,Banker\n2 2,K 5,Player\n'.repeat(12);
  const { checked, notes } = await recordingOf(`Player,Banker,Winner\n${rows}`);
  expect([checked, understood(notes)[0]]).toEqual([0, expect.stringContaining('break the rules')]);
  expect(await brief(`Player,Banker\n${rows.replace(/,\w+$/gm, '')}`)).toMatch(/^refused.*break/);
});

test('where much is unexplained there is no verdict', async () => {
  const rows = Array.from({ length: 30 }, (_, n) => `${n + 1},${n % 3 ? 'BP'[n % 2] : `odd${n}`}`);
  expect(await brief(`n,Winner\n${rows.join('\n')}`)).toMatch(/unexplained.*20 coups.*10 rows/);
});

test('a coup both misdealt and miscalled counts as both', async () => {
  const { problemCounts } = await recordingOf('Player,Banker,Winner\nK 5,K 7,P');
  expect(problemCounts).toMatchObject({ rows: 1, misdealt: 1, miscalled: 1 });
});

test('no shoe is lost past column 256', async () => {
  const row = (cell) => Array.from({ length: 300 }, (_, n) => cell(n)).join();
  const text = [row((n) => `Shoe ${n + 1}`), row(() => 'B'), row((n) => 'PT'[n % 2])].join('\n');
  expect(await brief(text)).toBe('BP BT '.repeat(150).trim());
});

test('two digits cannot be given one result', () => {
  expect(answerSettings.codes.parse('0=banker,1=banker,2=tie')).toBeInstanceOf(Refusal);
});

describe('workbooks', () => {
  const sheet = (letters) => [['Winner'], ...Array.from(letters, (letter) => [letter])];
  const edited = (name, edit) => (parts) => ({ ...parts, [name]: edit(parts[name]) });
  const BOOK = 'xl/workbook.xml';
  const LINKS = 'xl/_rels/workbook.xml.rels';
  const FIRST = 'xl/worksheets/sheet1.xml';
  const movedBook = ({ [BOOK]: book, [LINKS]: links, ...parts }) => ({
    ...parts,
    'xl/main.xml': book,
    'xl/_rels/main.xml.rels': links,
    '_rels/.rels':
      '<Relationships><Relationship Type="x/officeDocument" Target="/xl/main.xml"/></Relationships>',
  });

  test('a shoe to a sheet is read whole, without a summary or a hidden sheet', async () => {
    const sheets = {
      One: sheet('BPPB'),
      Two: sheet('TB'),
      Sum: [
        ['Banker', 13],
        ['Player', 12],
      ],
      List: sheet('BBP'),
    };
    const bytes = xlsx(
      sheets,
      '',
      edited(BOOK, (xml) => xml.replace('name="List"', '$& state="hidden"')),
    );
    expect(await brief(bytes)).toBe('BPPB TB');
    expect(await brief(bytes, { sheet: 'List' })).toBe('BBP');
  });

  test('a sheet and its copy are asked about', async () => {
    expect(await brief(xlsx({ A: sheet('BPPB'), B: sheet('BPPB') }))).toBe('sheets? A, B, all');
  });

  test.each([
    ['a > in a name', edited(BOOK, (xml) => xml.replace('Data', 'a>b'))],
    ['a workbook part with another name', movedBook],
    [
      'a target that starts ./',
      edited(LINKS, (xml) => xml.replace('"worksheets', '"./worksheets')),
    ],
    ['a part in UTF-16', edited(FIRST, (xml) => Buffer.from(`\ufeff${xml}`, 'utf16le'))],
    [
      'a row in a comment',
      edited(FIRST, (xml) => xml.replace('</sheetData>', `<!--${sheetXml([['T']])}-->$&`)),
    ],
  ])('%s', async (_, change) => {
    expect(await brief(xlsx({ Data: sheet('BP') }, '', change))).toBe('BP');
  });

  test('a date names its shoe as a date', async () => {
    const dated = (parts) => ({
      ...parts,
      [LINKS]: parts[LINKS].replace('</', '<Relationship Type="x/styles" Target="styles.xml"/></'),
      [FIRST]: parts[FIRST].replace('r="A2"', '$& s="1"'),
      'xl/styles.xml': '<s><cellXfs><xf numFmtId="0"/><xf numFmtId="14"/></cellXfs></s>',
    });
    const { shoes } = await recordingOf(
      xlsx(
        {
          Data: [
            ['Shoe', 'Winner'],
            [46_082, 'B'],
          ],
        },
        '',
        dated,
      ),
    );
    expect(shoes[0].label).toBe('2026-03-01');
  });
});

test.each([
  ['levels of nesting', () => '['.repeat(1e6)],
  ['columns', () => `n,Winner\n1,B\n2,P\n${'3,B\n'.repeat(400)}4,P${','.repeat(20_000)}`],
  ['rows', () => '\n'.repeat(10_000_001)],
  ['records and lists', () => `[${'{},'.repeat(5_000_001)}{}]`],
])('past the limit on %s, a file is refused', async (name, text) => {
  expect(await brief(text())).toMatch(new RegExp(`^refused: It has more than [\\d,]+ ${name}`));
});

test('every problem is counted, and the first 10,000 are listed', async () => {
  const { problems, problemCounts } = await recordingOf(
    `n,Winner\n${'1,B\n1,P\n1,\n'.repeat(10_500)}`,
  );
  expect([problems.length, problemCounts.rows]).toEqual([10_000, 10_500]);
});
