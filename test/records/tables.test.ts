import { describe, expect, test } from 'vitest';
import { understood } from '../../src/records/reading-words.ts';
import { brief, recordingOf } from './files.ts';

function reads(name, cases) {
  describe(name, () => {
    test.each(cases)('%j is %s', async (text, expected, answers = {}) => {
      expect(await brief(text, answers)).toBe(expected);
    });
  });
}

reads('the winner’s column', [
  ['n,Winner\n1,B\n2,P', 'BP'],
  ['n,Winner\n1,B', 'B'],
  ['When;Zork\nMon;banco\nTue;punto', 'BP'],
  ['n,Side\n1,B\n2,P', 'BP'],
  ['n,Hand\n1,B\n2,P', 'BP'],
  ['n\tWho won?\n1\tBanker wins\n2\tTie', 'BT'],
  ['Round Winner\n1 Banker wins\n2 Tie', 'BT'],
  ['Round  My bet  Winner\n1      Player  Banker\n2      Banker  Tie', 'BT'],
  ['| n | Result |\n|---|---|\n| 1 | B |\n| 2 | T |', 'BT'],
  ['局,结果\n1,庄\n2,閒', 'BP'],
  ['靴，局，結果\n1，1，莊\n2，1，和', 'B T'],
  ['Bet,Outcome\nPlayer,Banker\nPlayer,Tie', 'BT'],
  ['Winner,My bet\nPlayer,Banker\nPlayer,Tie', 'PP'],
  ['Guess,Zork\nP,B\nP,T', 'BT'],
  ['Zork,Result\nP,B\nP,T', 'BT'],
  ['Predicted winner,Actual winner\nP,B\nP,T', 'BT'],
  ['Bet,Result,Winner\nP,Win,P\nP,Lose,B\nB,Tie,T', 'PBT'],
  ['Bet,Result,Zork\nP,Win,P\nP,Lose,B\nB,Win,B', 'PBB'],
  ['Bet,Won,Side\nB,yes,B\nB,no,P', 'BP'],
  ['Winner (B/P/T),Pair\nB,Player\nP,Banker', 'BP'],
  ['Winner,Result\nB,Banker\nP,Player', 'BP'],
  ['n,Result\n1,Banker wins 7-5\n2,Player (natural 9)', 'BP'],
  ['n,Player,Banker,Tie\n1,x,,\n2,,x,\n3,,,x', 'PBT'],
  ['Banker,Player,Tie\n1,0,0\n0,0,1\n0,1,0', 'BTP'],
  ['19:00,Banker,calm\n19:01,Player,\n19:02,Tie,loud\n19:03,Tie,calm', 'BPTT'],
]);

reads('an ambiguous table', [
  ['First,Second\nB,P\nP,P', 'winner? First, Second, columns'],
  ['First,Second\nB,P\nP,T', 'PT', { winnerColumn: 'second' }],
  ['Winner,Result\nB,P\nP,P', 'winner? Winner, Result'],
  ['Winner,Winner\nB,P\nP,P', 'winner? 1, 2'],
  ['Winner,Winner\nB,P\nP,T', 'PT', { winnerColumn: '2' }],
  ['n,A,B\n1,B,P\n2,P,T', 'winner? A, B'],
  ['n,A,B\n1,B,P\n2,P,T', 'PT', { winnerColumn: 'B' }],
  ['A,B\nBanker,Player\nPlayer,Tie', 'winner? A, B'],
  ['n,Bet\n1,B\n2,P', 'only-bet? Bet'],
  ['n,Bet\n1,B\n2,P', 'BP', { winnerColumn: 'Bet' }],
  [
    'Side,Result\nB,Win\nP,Loss\nP,Tie',
    'refused: It seems to be a log of bets won and lost. It does not say who won each coup.',
  ],
  ['1,B,P\n2,P,P\n3,T,B\n4,B,B', 'winner? 2, 3, columns, all'],
  ['1,B,P\n2,P,P\n3,T,B\n4,B,B', 'PPBB', { winnerColumn: '3' }],
  ['1,B,P\n2,P,P\n3,T,B\n4,B,B', 'BP PP TB BB', { winnerColumn: 'all' }],
  ['n,Winner\n1,B\n2,P', 'no-column? Winner', { winnerColumn: 'Victor' }],
  ['Winner\nB\nP', 'BP', { winnerColumn: 'Winner' }],
  [`Winner,Result\n${'B,B\n'.repeat(500)}B,P`, 'winner? Winner, Result'],
]);

reads('shoes', [
  ['Shoe,Winner\n1,B\n1,P\n2,T', 'BP T'],
  ['Winner,Shoe no.\nB,A\nP,B\nT,B', 'B PT'],
  ['shoe_id,Winner\n1,B\n,P\n2,T\n,T', 'BP TT'],
  ['shoeNumber,Winner\n1,B\n1.0,P\n2,T', 'BP T'],
  ['Shoe,Winner\n1,B\n2,P\n1,T', 'shoe-returns? table, shoe'],
  ['Shoe,Winner\n1,B\n2,P\n1,T', 'B P T', { columns: { 1: 'shoe' } }],
  ['Shoe,Winner\n1,B\n2,P\n1,T', 'BT P', { columns: { 1: 'table' } }],
  ['Shoe,Winner\n1,B\n#DIV/0!,P\n1,T\n1.0E+00,B', 'BPTB !3'],
  ['Shoe size,Winner\n416,B\n411,P', 'BP'],
  ['n,Winner\nShoe 1,\n1,B\n2,P\nShoe 2,\n1,T', 'BP T'],
  ['Shoe,Results\n1,BPB\n2,"P, T"', 'BPB PT'],
  ['Day,Results\nMon,BPB\nTue,P T', 'BPB PT'],
  ['Shoe 1,Shoe 2\nB,P\nP,T\nB,', 'BPB PT'],
  ['Shoe,Coup,Seat,Winner\n1,1,1,B\n1,1,2,B\n1,2,1,B\n1,2,2,B', 'BB'],
]);

reads('clutter', [
  ['Results\n\nSaved,today\nn,Winner\n1,B\n\n,\n2,P', 'BP'],
  ['Banker or Player?,\nn,Winner\n1,B\n2,P', 'BP'],
  ['Results,week 3\nn,Winner\n1,B\n2,P', 'BP'],
  ['Our data,,\n,,\nWhen,Zork,Notes\nMon,B,\nTue,P,ok', 'BP'],
  ['Shoe,1\nGame,baccarat\nn,Zork\n1,B\n2,P\n3,P', 'BPP'],
  ['sep=;\nn;Winner\n1;B', 'B'],
  ['n,Winner\n1,B\nn,Winner\n2,P', 'BP'],
  ['Notes,Winner\n"two\nlines, B",B\nok,oops\n,P', 'BP !4'],
  ['Notes;Winner\nslow, then fast;B\na, b, c;P', 'BP'],
  ['Notes, Winner\n"a, b", B\nc, "P"', 'BP'],
  ['n,Notes,Winner\n1,Player sneezed,B\n2,Banker left,P', 'BP'],
  ['n,Winner\n1,Bnaker\n2,P\n3,T', 'PT !2'],
  ['When,Zork\n1,Bnaker\n2,P\n3,T', 'PT !2'],
  ['n,Winner\n1,B\n2,\n3,T\nTotal,2', 'BT !3'],
  ['n,Winner\n1,B\n2,not Banker\n3,Banker?\n4,B P\n5,T\n6,T', 'BBTT !3,4,5'],
  ['Winner,Notes\nB,"never closed\nP,\nT,', 'BPT !2'],
  ['Winner,Notes\nB,"big" win\nP,\nT,"fine"\nB,', 'BPTB'],
]);

reads('cards', [
  ['Player,Banker\nK 9,2 3\n2 4,7 Q', 'PB'],
  ['Player,Banker,Winner\nK 9,2 3,Player', 'P'],
  ['Banker,Player\n2 3,K 9', 'P'],
  ['punto;banco\nK,9;2,3\n10,6;7,10', 'PB'],
  ['Player hand,Banker hand\nKs 9h,2d 3c\n10H 6S,7C TD', 'PB'],
  ['playerCards,bankerCards\nK♠ 9♥️,2♦ 3♣\n♠10 ♥6,♦7 ♣Q', 'PB'],
  ['P,B\nK9,23\n106,7Q', 'PB'],
  ['Player,Banker\nKs9h,2d3c', 'P'],
  ['Player,Banker\n09,23\n105,70\n10 ,90', 'PBB'],
  ['Player,Banker\n0-9,2-3\n1-0-5,7-0', 'PB'],
  ["Player,Banker\n\"['K', '9']\",\"['2', '3']\"", 'P'],
  ['Player,Banker\nking of spades and nine of hearts,two + three', 'P'],
  ['Player,Banker\nK 9 (9),2 3 (5)', 'P'],
  ['闲家,庄家\nK 9,2 3', 'P'],
  ['P1,P2,P3,B1,B2,B3\nK,9,,2,3,\nA,10,5,7,Q,-', 'PB'],
  ['P1,B1,P2,B2,P3,B3\n0,2,9,3,NA,NA\n1,7,0,0,5.0,NA', 'PB'],
  ['b3,b2,b1,p3,p2,p1\n,3,2,,9,K\n,Q,7,5,10,A', 'PB'],
  ['P1,P2,P3,B1,B2,B3\n1,2,3,1,2,3\n0,9,,2,3,', 'TP'],
  ['Player1,Player2,Banker1,Banker2\nK,9,2,3', 'P'],
  ['p1,p2,p3,b1,b2,b3\n13,9,,2,3,\n1,11,5,7,12,', 'PB'],
  [
    'Player 1st card,Player second card,Player third,Banker 1st card,Banker second card,Banker third\nA,K,5,7,K,',
    'B',
  ],
  ['Player cards,Player draw,Banker cards,Banker draw\nA K,5,7 K,\nK 9,,2 3,', 'BP'],
  ['Player,,,Banker,,,Winner\nA,K,5,7,K,,B\nK,9,,2,3,,B', 'BB !3'],
  ['Player,,,Banker,,,\n1,2,3,1,2,3,Winner\nA,K,5,7,K,,B\nK,9,,2,3,,B', 'BB !4'],
  ['Player,,,Banker,,\nCard 1,Card 2,Card 3,Card 1,Card 2,Card 3\nA,K,5,7,K,', 'B'],
  [`p1,p2,p3,b1,b2,b3\n${'0,9,0,2,3,0\n1,0,0,7,0,0\n'.repeat(3)}`, 'PBPBPB'],
  ['Player,Banker,Bet\nK 9,2 3,Banker', 'P'],
  ['Player,Banker,Zork\nK 9,2 3,Banker', 'B !2'],
  ['Player,Banker,Winner\nK 9,2 3,\nK 9,2 3,P\n,,T', 'PPT'],
  ['Player,Banker,Winner\nK 9,2 3,Plyer\nK 9,2 3,P\nK 9,2 3,P', 'PPP !2'],
  ['Player,Banker,Winner\nK Z,2 3,B\nK 9,2 3,P\nK 14,2 3,P\nK 9,2 3,P', 'BPPP !2,4'],
  ['Player,Banker\nK Z,2 3\nK 9,2 3\nK,2 3\nK 9,2 3\nA A A A,2 3', 'PP !2,4,6'],
  ['Player,Banker,Winner\nAnn,Bo,P\nBo,Ann,B', 'PB'],
  ['Player,Banker\n7,5\n3,3\n0,9', 'PTB'],
  ['Player score,Banker score,Winner\n7,5,P\n3,3,B', 'PB !3'],
  ['Player,Banker,Player total,Banker total\nK 9,2 3,9,5\nK 9,2 3,8,5', 'PP !3'],
]);

reads('JSON', [
  ['["B","P","tie"]', 'BPT'],
  ['["BPB","PT"]', 'BPB PT'],
  ['[["B","P"],["T","B","B"]]', 'BP TBB'],
  ['["B",null,"P"]', 'BP !2'],
  ['"BPB"', 'BPB'],
  ['{"results":"BPB"}', 'BPB'],
  ['{"title":"ours","results":["B","P"]}', 'BP'],
  ['{"shoes":["BPB","PT"]}', 'BPB PT'],
  ['{"shoe 1":"BPB","shoe 2":["P","T"]}', 'BPB PT'],
  ['{"round":[1,2],"winner":["B","P"]}', 'BP'],
  ['[["n","Winner"],[1,"B"],[2,"P"]]', 'BP'],
  ['[{"winner":"B"},{},{"winner":"oops"},{"winner":"P"}]', 'BP !2,3'],
  ['[{"zork":"B"},{"zork":"P"}]', 'BP'],
  ['[{"bet":"B","result":"P","shoe":1},{"shoe":2,"result":"T"}]', 'P T'],
  ['[{"a":"B","z":"P"},{"a":"P","z":"P"}]', 'winner? a, z, columns'],
  ['{"winner":"B"}\n{"winner":"P"}\n', 'BP'],
  ['```json\n// ours\n[{"winner":"B"},{"winner":"P"},]\n```', 'BP'],
  ['[{"winner":"B","stake":NaN}]', 'B'],
  ['{"winner":{"0":"B","1":"P"},"n":{"0":1,"1":2}}', 'BP'],
  ['{"data":{"rounds":[{"winner":"B"},{"winner":"T"}]}}', 'BT'],
  ['{"player":["K","9"],"banker":["2","3"],"winner":"player"}', 'P'],
  ['[{"player":[0,9],"banker":[2,3]},{"player":[1,0,5],"banker":[7,0]}]', 'PB'],
  ['[{"player":{"cards":["K","9"],"total":9},"banker":{"cards":["2","3"],"total":4}}]', 'P !1'],
  [
    '[{"player":[{"rank":"K","suit":"spades"},{"rank":9,"suit":"H"}],"banker":[{"rank":2},{"rank":3}]}]',
    'P',
  ],
  [
    '{"shoes":[{"cards":["AS"],"coups":[{"winner":"B"},{"winner":"P"}]},{"coups":[{"winner":"x"},{"winner":"T"}]}]}',
    'BP T !3',
  ],
  ['{"shoes":[{"results":"BPB"},{"results":["P","T"]}],"problems":[{"row":1}]}', 'BPB PT'],
]);

test('cards that name no hand are not guessed at', async () => {
  expect(await brief('card1,card2,card3,card4\nK,2,9,3')).toMatch(/headings Player and Banker/);
});

test('broken JSON says so', async () => {
  expect(await brief('[{"winner":"B"},{"winner":')).toMatch(/^refused: It is not valid JSON/);
});

test('says how a table was understood', async () => {
  const text = 'Club night\nShoe;Bet;Player;Banker;Result\n1;B;K 9;2 3;P\n1;B;;;T';
  expect(understood((await recordingOf(Buffer.from(text))).notes)).toEqual([
    'Text in UTF-8.',
    'A table, separated by semicolons.',
    'The header is row 2.',
    'The winner is read from "Result".',
    'Player’s cards are in "Player"; Banker’s in "Banker".',
    'A new shoe starts wherever "Shoe" changes.',
    'Not used: "Bet".',
    'Taken as a title, above the results: row 1 ("Club night").',
    'Coups with no cards to check: 1.',
  ]);
});
