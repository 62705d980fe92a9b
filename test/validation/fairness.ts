// Chi-square tests of a shuffle. `cards` is whole shoes of `size` cards, one after another. They
// are fed in parts, so that a long run needs no more memory than a short one.

import { DECK } from '../../src/rules/cards.ts';
import { chiSquareTest } from '../support/chi-square.ts';

const KINDS = DECK.length;
const kindOf = new Uint8Array(256);
DECK.forEach((card, kind) => (kindOf[card] = kind));

/**
 * A table of counts whose row and column sums are fixed by the shoe. Drawing without replacement
 * widens Pearson's statistic by size / (size − 1), which is taken out again.
 */
function contingency(rows, size, count, weight = () => 1) {
  const counts = new Float64Array(rows * KINDS);
  return {
    add: (...shoes) => count(counts, ...shoes),
    result() {
      const weights = counts.map((_, cell) => weight(Math.floor(cell / KINDS), cell % KINDS));
      const scale = counts.reduce((a, b) => a + b) / weights.reduce((a, b) => a + b);
      const pearson = counts.reduce(
        (sum, seen, cell) => sum + (seen - scale * weights[cell]) ** 2 / (scale * weights[cell]),
        0,
      );
      return chiSquareTest((pearson * (size - 1)) / size, (rows - 1) * (KINDS - 1));
    },
  };
}

/** Is every card equally likely at every position? */
export function cardByPosition(size) {
  return contingency(size, size, (counts, cards) => {
    for (let start = 0; start < cards.length; start += size) {
      for (let at = 0; at < size; at++) counts[KINDS * at + kindOf[cards[start + at]]]++;
    }
  });
}

/** Does a card say anything about the next, beyond being gone? The last is followed by the first. */
export function cardByNextCard(size) {
  const count = (counts, cards) => {
    for (let start = 0; start < cards.length; start += size) {
      let previous = kindOf[cards[start + size - 1]];
      for (let at = start; at < start + size; at++)
        counts[KINDS * previous + (previous = kindOf[cards[at]])]++;
    }
  };
  return contingency(KINDS, size, count, (card, next) => size / KINDS - Number(card === next));
}

/** Does a card in one shoe say anything about the card at that position in another? */
export function shoeByShoe(size) {
  return contingency(KINDS, size, (counts, cards, others) => {
    for (let at = 0; at < cards.length; at++)
      counts[KINDS * kindOf[cards[at]] + kindOf[others[at]]]++;
  });
}

const SHOES_AT_ONCE = 2000;

/** Shoes 1, 3, 5… and shoes 2, 4, 6… */
function oddAndEven(cards, size) {
  const halves = [0, 1].map(() => new Uint8Array(cards.length / 2));
  for (let shoe = 0; shoe < cards.length / size; shoe++) {
    halves[shoe % 2].set(cards.subarray(shoe * size, (shoe + 1) * size), (shoe >> 1) * size);
  }
  return halves;
}

/** Every test, on so many shoes from `deal(seed, range)`, which returns their cards. */
export function testShuffle(deal, size, shoes) {
  const tests = {
    'card by position': cardByPosition(size),
    'card by next card': cardByNextCard(size),
    'shoe by next shoe': shoeByShoe(size),
    'seed 7b/1 by seed 7b/2': shoeByShoe(size),
    'trial 0 by trial 1': shoeByShoe(size),
  };
  for (let firstShoe = 1; firstShoe <= shoes; firstShoe += SHOES_AT_ONCE) {
    const range = { firstShoe, shoes: SHOES_AT_ONCE };
    const cards = deal('7b/1', range);
    tests['card by position'].add(cards);
    tests['card by next card'].add(cards);
    tests['shoe by next shoe'].add(...oddAndEven(cards, size));
    tests['seed 7b/1 by seed 7b/2'].add(cards, deal('7b/2', range));
    tests['trial 0 by trial 1'].add(cards, deal('7b/1', { ...range, firstTrial: 1 }));
  }
  return Object.fromEntries(Object.entries(tests).map(([name, test]) => [name, test.result()]));
}
