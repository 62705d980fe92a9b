import fc from 'fast-check';
import { expect, test } from 'vitest';
import { dealShoe } from '../../src/reference/shoe.ts';
import { shuffle } from '../../src/reference/shuffle.ts';
import { unshuffled } from '../../src/rules/composition.ts';
import { cardsUsed } from '../../src/rules/coup.ts';
import { burnedBy } from '../../src/rules/game.ts';
import { gameWith } from '../support/engines.ts';

test.each([5, 6])('every sequence of indices gives a different order of %i cards', (size) => {
  const deck = Array.from({ length: size }, (_, card) => card);
  const all = deck.reduce((product, card) => product * (card + 1), 1);
  const orders = new Set();
  for (let sequence = 0; sequence < all; sequence++) {
    let rest = sequence;
    const digit = (bound) => {
      const index = rest % bound;
      rest = Math.floor(rest / bound);
      return index;
    };
    orders.add(shuffle(deck, { twoIndices: (low, high) => [digit(low), digit(high)] }).join());
  }
  expect(orders.size).toBe(all);
});

test('a shoe holds every card, and is dealt in order from the burn to the cut card', () => {
  const settings = fc.record({
    decks: fc.integer({ min: 1, max: 12 }),
    burn: fc.constantFrom('card', 'none'),
    cut: fc.integer({ min: 11, max: 40 }),
    oneMore: fc.boolean(),
  });
  fc.assert(
    fc.property(settings, fc.string(), (values, seed) => {
      const game = gameWith(values);
      const { cards, burned, coups } = dealShoe(game, seed, 1);
      expect(cards.toSorted()).toEqual(unshuffled(game.composition).toSorted());
      expect(burned).toBe(game.burn ? burnedBy(cards[0]) : 0);

      const dealt = coups.flatMap(({ player: p, banker: b }) => [
        p[0],
        b[0],
        p[1],
        b[1],
        ...p.slice(2),
        ...b.slice(2),
      ]);
      expect(dealt).toEqual(cards.slice(burned, burned + dealt.length));
      let left = cards.length - burned;
      const startedBehindCut = coups.filter(
        (coup) => (left -= cardsUsed(coup)) + cardsUsed(coup) <= game.cut,
      );
      expect(startedBehindCut).toHaveLength(game.oneMore ? 1 : 0);
      expect(left).toBeLessThanOrEqual(game.cut);
    }),
  );
});

test('a fresh coup never repeats a card of one deck, and an infinite one does', () => {
  const repeats = (changes) =>
    dealShoe(gameWith(changes), '7b', 1).coups.filter(
      (coup) => new Set([...coup.player, ...coup.banker]).size < cardsUsed(coup),
    ).length;
  expect(repeats({ decks: 1, deal: 'fresh' })).toBe(0);
  expect(repeats({ decks: 'infinite' })).toBeGreaterThan(0);
});
