import { expect, test } from 'vitest';
import { understood } from '../../src/records/reading-words.ts';
import { brief, recordingOf } from './files.ts';

test.each([
  ['B', 'B'],
  ['bpTb', 'BPTB'],
  ['B-P/T|b.p_t;B:P', 'BPTBPTBP'],
  ['B:P:B', 'BPB'],
  ['[B, P, T]', 'BPT'],
  ["['B', 'P']", 'BP'],
  ['"B","P","T"', 'BPT'],
  ['Banker wins, PLAYER WIN, tie.', 'BPT'],
  ['BankerPlayerTieBanker', 'BPTB'],
  ['BankerWinsPlayerWinTie', 'BPT'],
  ['Player, Banker, Tie', 'PBT'],
  ['Player,Banker,Tie\nBanker,Banker,Player', 'PBT BBP'],
  ['Player Banker\nTie Banker Player', 'PB TBP'],
  ['punto banco égalité EGALITE Égalité', 'PBTTT'],
  ['puntobancoégalitépunto', 'PBTP'],
  ['庄闲和、莊閒和', 'BPTBPT'],
  ['庄家赢 闲家胜 和局 莊贏 閑', 'BPTBP'],
  ['Ｂ　Ｐ　Ｔ', 'BPT'],
  ['B\nP\n\nT\nB', 'BPTB'],
  ['Banker wins\nPlayer wins\nTie\nPlayer wins\nBanker wins', 'BPTPB'],
  ['B,\nP,\nT,', 'BPT'],
  ['1. B\n2. P\n3. T', 'BPT'],
  ['1,Banker\n2,Player\n3,Tie', 'BPT'],
  ['Round 1: Banker\nRound 2: Player', 'BP'],
  ['Hand 1 - Banker wins\nHand 2 - Tie', 'BT'],
  ['Winner\nB\nP', 'BP'],
  ['"Result"\n"Banker"\n"Tie"', 'BT'],
  ['BPB\nTPP', 'BPB TPP'],
  ['BPB\nT\nPP\nPB\nB\nBB', 'BPB T PP PB B BB'],
  ['1 BPB\n2 TPP', 'BPB TPP'],
  ['1\tBPB\n2\tTPP', 'BPB TPP'],
  ['1BPB\n2TPP', 'BPB TPP'],
  ['1,B,P,B\n2,T,P,P,B', 'BPB TPPB'],
  ['1;B;P;B;;\n2;T;P;P;B;B', 'BPB TPPBB'],
  ['#7) B P\n#8) T P', 'BP TP'],
  ['Shoe 1: B P B\nShoe 2: T P', 'BPB TP'],
  ['Shoe 1 results: B P B\nShoe 2 results: P P', 'BPB PP'],
  ['1.B 2.P 3.T', 'BPT'],
  ['Shoe 1,B,P,B\nShoe 2,T,P,P', 'BPB TPP'],
  ['shoe #12 - banker, player\nshoe #13 - tie, tie', 'BP TT'],
  ['Shoe 1: B\nShoe 1: P\nShoe 2: T', 'BP T'],
  ['Shoe 1\nB\nP\nShoe 2\nT', 'BP T'],
  ['Shoe 1:\nBPB\nPP\nShoe 2:\nTT', 'BPBPP TT'],
  ['第1靴：庄闲庄\n第二靴：闲和', 'BPB PT'],
  ['Monday: BPB\nTable B: PPT', 'BPB PPT'],
  ['2031-04-05 19:30 BPB\n2031-04-05 21:00 PPT', 'BPB PPT'],
  ['Results\nB P B\nP P T', 'BPB PPT'],
  ['My baccarat results\nB P B\nP P T', 'BPB PPT'],
  ['Results, Friday\nB,P,B,B\nP,P,T,B', 'BPBB PPTB'],
  ['Our results, week 3\n1: B | P | B', 'BPB'],
  ['Player vs Banker\nBPBB', 'BPBB'],
  ['Class 10 B\nBPBB', 'BPBB'],
  ['B = Banker, P = Player, T = Tie\nBPBB', 'BPBB'],
  ['# from the club\nBPB\n# after tea\nPP', 'BPB PP'],
  ['```\nBPB\n```', 'BPB'],
  ['Shoe,Results\n1,B,P,B\n2,P,P,T', 'BPB PPT'],
  ['shoe,1,2,3\n1,B,P,B\n2,P,P,T', 'BPB PPT'],
  ['Shoe,Round 1,Round 2,Round 3\n1,B,P,B\n2,P,P,T', 'BPB PPT'],
])('%j is %s', async (text, expected) => {
  expect(await brief(text)).toBe(expected);
});

test.each([
  ['B P X B', 'BPB !1'],
  ['BPBXPB\nPP', 'BPBPB PP !1'],
  ['B P B lucky\nP P', 'BPB PP !1'],
  ['B P ? B', 'BPB !1'],
  ['B P 7 B', 'BPB !1'],
  ['B\nP\noops\nT', 'BPT !3'],
  ['B\nP\n7\nT', 'BPT !3'],
  ['Bnaker\nPlayer\nTie', 'PT !1'],
  ['X\nP\nT', 'PT !1'],
  ['1,Bnaker\n2,Player\n3,Tie', 'PT !1'],
  ['1,B\n2,\n3,T', 'BT !2'],
  ['Banker (I think)\nPlayer\nTie', 'BPT !1'],
  ['庄闲对庄庄', 'BPBB !1'],
])('%j is reported: %s', async (text, expected) => {
  expect(await brief(text)).toBe(expected);
});

const codes = { 0: 'P', 1: 'B', 2: 'T' };

test.each([
  ['0,1,1,2', 'PBBT'],
  ['0112', 'PBBT'],
  ['0\n1\n1\n2', 'PBBT'],
  ['0.0\n1.0\n2.0', 'PBT'],
  ['1 0 2\n2 0 1', 'BPT TPB'],
  ['1,0,2,2\n2,0,1,1\n0,0,1,1\n1,1,1,0', 'BPTT TPBB PPBB BBBP'],
  ['1 0120\n2 1102', 'PBTP BBPT'],
  ['1: 0 1 2\n2: 1 1', 'PBT BB'],
  ['Shoe 1: 012\nShoe 2: 11', 'PBT BB'],
  ['1,0,1,2\n2,1,1,0\n3,0,0,1', 'PBT BBP PPB'],
  ['1,0\n2,1\n3,1\n4,2', 'PBBT'],
  ['winner\n0\n1\n2', 'PBT'],
  ['My results\n0 1 2', 'PBT'],
  ['[0, 1, 2]', 'PBT'],
  ['[[0, 1, 2], [1, 1, 0]]', 'PBT BBP'],
  ['round,winner\n1,0\n2,1\n3,2\n4,1', 'PBTB'],
  ['shoe,round,result\n1,1,0\n1,2,1\n2,1,2', 'PB T'],
  ['round,mark\n1,0\n2,1\n3,2', 'PBT'],
  ['shoe,results\n1,0120\n2,1102', 'PBTP BBPT'],
  ['bet,winner\nBanker,0\nBanker,1\nPlayer,2', 'PBT'],
  ['[{"winner":0},{"winner":1},{"winner":2}]', 'PBT'],
])('%j needs codes, and is then %s', async (text, expected) => {
  expect(await brief(text)).toBe('codes? 0, 1, 2');
  expect(await brief(text, { codes })).toBe(expected);
});

test('codes may be signed or words, and override the usual letters', async () => {
  expect(await brief('1,-1,0,1')).toBe('codes? -1, 0, 1');
  expect(await brief('1,-1,0,1', { codes: { 1: 'B', '-1': 'P', 0: 'T' } })).toBe('BPTB');
  expect(await brief('n,winner\n1,red\n2,blue\n3,red')).toBe('codes? blue, red');
  expect(await brief('RBBG', { codes: { r: 'B', b: 'P', g: 'T' } })).toBe('BPPT');
});

test('a digit that the codes leave out is reported', async () => {
  expect(await brief('0\n1\n3\n1', { codes })).toBe('PBB !3');
});

test('a title is named, not dropped silently', async () => {
  const { notes } = await recordingOf('Friday club\nBPB');
  expect(understood(notes)).toContain('Taken as a title or a remark: row 1 ("Friday club").');
});

test.each([
  '',
  ' \n\n',
  'Dear diary, plan b was to go to the shops today.',
  'a,b\n3.5,7.25\n8.1,9.9',
])('%j is refused', async (text) => {
  expect(await brief(text)).toMatch(/^refused: (It is empty|No results were found)/);
});
