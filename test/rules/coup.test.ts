import { describe, expect, test } from 'vitest';
import { cardName, DECK, parseCardPattern, valueOf } from '../../src/rules/cards.ts';
import { fullDecks, removeCards, sizeOf } from '../../src/rules/composition.ts';
import { playCoup, totalOf, winnerOf } from '../../src/rules/coup.ts';
import { PUNTO_BANCO } from '../../src/rules/drawing.ts';
import { resultInWords, rulingsOf } from '../../src/rules/explain.ts';
import { codeOf, finalOfCode, FINALS, pairingOfCode, PAIRINGS } from '../../src/rules/finals.ts';
import { burnedBy } from '../../src/rules/game.ts';
import { cards, coupOf } from '../support/cards.ts';

test('a deck has 52 different cards, each with its name and value', () => {
  expect(new Set(DECK).size).toBe(52);
  expect(DECK.slice(13, 26).map(cardName).join(' ')).toBe('AH 2H 3H 4H 5H 6H 7H 8H 9H TH JH QH KH');
  expect(DECK.slice(39).map(valueOf)).toEqual([1, 2, 3, 4, 5, 6, 7, 8, 9, 0, 0, 0, 0]);
  expect(['', '1', '11', 'KX', 'KSS'].map(parseCardPattern)).toEqual(Array(5).fill(undefined));
});

describe('the drawing table matches the written rules', () => {
  const digits = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9];
  const sizes = (player, banker, third) => {
    const coup = playCoup([player, banker, 0, 0, third, 0], 0, PUNTO_BANCO);
    return [coup.player.length, coup.banker.length];
  };
  const bankerDraws = (total, third) =>
    total <= 2 ||
    (total === 3 && third !== 8) ||
    (total === 4 && third >= 2 && third <= 7) ||
    (total === 5 && third >= 4 && third <= 7) ||
    (total === 6 && (third === 6 || third === 7));

  test.each(digits)('with Banker on %i', (banker) => {
    for (const player of digits) {
      for (const third of digits) {
        let expected = [3, bankerDraws(banker, third) ? 3 : 2];
        if (player >= 6) expected = [2, banker <= 5 ? 3 : 2];
        if (player >= 8 || banker >= 8) expected = [2, 2];
        expect(sizes(player, banker, third), `Player ${player}, third card ${third}`).toEqual(
          expected,
        );
      }
    }
  });
});

test.each([
  ['a court card as third card is worth 0', '2 2 3 2 K', 2, 5, 4, 'player'],
  ['Banker looks at Player’s third card, not its own', '2 A 3 2 8', 2, 3, 3, 'tie'],
  ['Banker looks at the third card, not the total', 'K K 2 6 4', 2, 6, 6, 'tie'],
  ['Banker may draw when Player has stood', 'K K 6 K 9', 3, 6, 9, 'banker'],
  ['a natural 9 beats a natural 8', '8 9 K K', 2, 8, 9, 'banker'],
])('%s', (_, text, bankerCards, player, banker, winner) => {
  const coup = coupOf(text);
  expect([coup.banker.length, totalOf(coup.player), totalOf(coup.banker), winnerOf(coup)]).toEqual([
    bankerCards,
    player,
    banker,
    winner,
  ]);
});

test('a burn is the turned card and as many as it shows', () => {
  expect(cards('A 5 9 T K').map(burnedBy)).toEqual([2, 6, 10, 11, 11]);
});

test.each([
  ['KS 2S KH 2S 3 3', 'rank', 'perfect'],
  ['K 9 Q 9H', 'none', 'rank'],
  ['2 K 3 7 3', 'none', 'none'],
])('pairs go by the rank of the first two cards: %s', (text, player, banker) => {
  expect(PAIRINGS[pairingOfCode(codeOf(coupOf(text)))]).toEqual({ player, banker });
});

test('a coup’s code gives back its final', () => {
  expect(FINALS[finalOfCode(codeOf(coupOf('K 3 2 3H 6 7')))]).toEqual({
    player: { total: 8, cards: 3, natural: false },
    banker: { total: 3, cards: 3, natural: false },
    winner: 'player',
  });
});

test('rulings name the cell that applied', () => {
  expect(rulingsOf(coupOf('K K 6 K 9')).map(({ cell }) => cell)).toEqual([
    { hand: 'player', total: 6 },
    { hand: 'banker', total: 0, third: 10 },
  ]);
  expect(rulingsOf(coupOf('2 9 K K'))).toEqual([
    { sentence: expect.stringContaining('Banker has a natural 9') },
  ]);
  expect(resultInWords(coupOf('K K 6 K 9'))).toBe('Banker wins, 9 to 6.');
});

test('cards with a suit are removed first, and a bare rank comes from the fullest suit', () => {
  const remove = (text) => removeCards(fullDecks(1), text.split(',').map(parseCardPattern));
  const { left, missing } = remove('5,5,5S');
  expect([missing, sizeOf(left)]).toEqual([undefined, 49]);
  expect(DECK.filter((_, index) => left[index] === 0).map(cardName)).toEqual(['5S', '5H', '5D']);
  expect(remove('7H,7H').missing).toEqual({ rank: '7', suit: 'H' });
  expect(remove('K,K,K,K,K').missing).toEqual({ rank: 'K' });
});
