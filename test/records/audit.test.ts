import fc from 'fast-check';
import { expect, test } from 'vitest';
import { enteredRecording } from '../../src/records/entered.ts';
import { problemText } from '../../src/records/fault-words.ts';
import { DECK } from '../../src/rules/cards.ts';
import { playCoup } from '../../src/rules/coup.ts';
import { PUNTO_BANCO } from '../../src/rules/drawing.ts';
import { handText } from '../../src/text/coup-rows.ts';
import { brief } from './files.ts';

test.each([
  ['2 2 K|2 2|', 'T', undefined],
  ['2 3 K|2 2 5|', 'B', 'Banker drew on 4 against a ten or court card; the rules say stand'],
  ['2 3 8|A 2 5|', 'B', 'Banker drew on 3 against an 8; the rules say stand'],
  ['2 3 9|A 2|', 'P', 'Banker stood on 3 against a 9; the rules say draw'],
  ['K 6|K K|', 'P', 'Banker stood on 0 after Player stood; the rules say draw'],
  ['K 5|K 7|', 'B', 'Player stood on 5; the rules say draw'],
  ['K 6 A|K 7|', 'T', 'Player drew on 6; the rules say stand'],
  [
    'K 8 A|K 7|',
    'P',
    'Player drew on a natural 8; the rules say that nobody draws after a natural',
  ],
  [
    'K 2 A|K 9|',
    'B',
    'Player drew against Banker’s natural 9; the rules say that nobody draws after a natural',
  ],
  [
    'K 8|K 9|T',
    'T',
    'Recorded as a tie, but the cards give Player 8 and Banker 9, which is a Banker win',
  ],
])('%s counts as %s: %s', (typed, result, message) => {
  const { shoes, problems } = enteredRecording([typed]);
  expect([shoes[0].results, problems.map(problemText)[0]]).toEqual([result, message]);
});

test('a coup passes exactly when its cards would have been dealt so', () => {
  const hand = fc.array(fc.constantFrom(...DECK), { minLength: 2, maxLength: 3 });
  const agrees = (player, banker) => {
    const thirds = [...player.slice(2), ...banker.slice(2), DECK[0], DECK[0]];
    const dealt = playCoup([player[0], banker[0], player[1], banker[1], ...thirds], 0, PUNTO_BANCO);
    const right = dealt.player.length === player.length && dealt.banker.length === banker.length;
    const { problems } = enteredRecording([`${handText(player)}|${handText(banker)}|`]);
    expect(problems.length).toBe(right ? 0 : 1);
  };
  fc.assert(fc.property(hand, hand, agrees), { numRuns: 2000 });
});

test('chemin de fer leaves Player a choice on 5 alone, and Banker one on every total', async () => {
  const text = 'Player,Banker\nK 5,K 7 A\nK 4,K 7\nK 8,K 2 A';
  expect(await brief(text)).toBe('BBP !2,3,4');
  expect(await brief(text, { rules: 'chemin' })).toBe('BBP !3,4');
});

test('a coup entered by hand is named by its shoe and its place there', () => {
  const { problems } = enteredRecording(['B', 'P', '/', 'T', 'K 5|K 7|']);
  expect(problems[0].place).toEqual({ shoe: 2, coup: 2 });
});
