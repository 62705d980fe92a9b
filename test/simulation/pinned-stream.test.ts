// A seed deals the same cards for good: links and printed answer keys rest on it. If this test
// fails, the change is wrong. These values are never to be updated.

import { expect, test } from 'vitest';
import { keyOf, randomFor } from '../../src/reference/random.ts';
import { dealShoe } from '../../src/reference/shoe.ts';
import { outcomeCounts } from '../../src/rules/tally.ts';
import { tallyBlock } from '../../src/simulation/tally-block.ts';
import { handText } from '../../src/text/coup-rows.ts';
import { gameWith, kernel } from '../support/engines.ts';

// Settings; seed; the first cards of shoes 1 and 2^32 + 1; and after a million coups, the shoes
// begun and the wins of Banker, Player and Tie.
// prettier-ignore
const PINNED = [
  [{}, '7b', 'JS QH AS 8S 8S KC 7C 9H', 'AS TD 9D KS 9S 4H QC 5C', [12461, 458173, 446440, 95387]],
  [{}, '7b/1', '9C KC KH 8S AD TS KD 7H', '2D JH AD 3C 9D 6H 6C TH', [12456, 458865, 445766, 95369]],
  [{}, 'égalité 和🎴', 'AS KC AD 9H 6D AS AD 8C', 'AC AC AS 4C 8C 4S JH 9C', [12458, 458121, 446223, 95656]],
  [{decks: 1, burn: 'none', cut: 5}, '7b', 'KD 3S 2S 7D 9H JS AC 2D', '3S 9C 4S KS 3D AD 7C JS', [100650, 458655, 447287, 94058]],
  [{decks: 1, burn: 'none', cut: 5}, '7b/1', '4H 6H 4C QH QC 3D 8H AD', '5S AC AD KC QC JC AH KD', [100635, 459757, 446719, 93524]],
  [{decks: 1, burn: 'none', cut: 5}, 'égalité 和🎴', '3S 4H 5D 4D 5C 7S 3H 2C', '3D 5C 8S TH 5S 5D AH JD', [100629, 459431, 447151, 93418]],
  [{decks: 12, cut: 26, oneMore: true}, '7b', '9D 4H TC 6S 5S AC 5D 2H', '4C JH 3C TD 6S 6C 8D 4D', [8271, 458930, 445527, 95543]],
  [{decks: 12, cut: 26, oneMore: true}, '7b/1', 'TC KD 4H 6S 5H 7S KH AH', '6H 3H 9D 6C JH KS 4D 3H', [8269, 459373, 445275, 95352]],
  [{decks: 12, cut: 26, oneMore: true}, 'égalité 和🎴', 'AS 9D 5H 2H QD KC 5H 6C', '6C 6C QC KD 4C 3S 3H 6D', [8266, 458233, 446704, 95063]],
  [{deal: 'fresh'}, '7b', 'AH 2D AC 8D AD 9D AD 6C', '8H 8S 7D 7D 7C 8D QH QD', [10000, 458073, 446530, 95397]],
  [{deal: 'fresh'}, '7b/1', '6H 3H 3D 9H TH AC 6H AS', '8H 5S TS KC 7H QS 9D 2D', [10000, 458971, 446044, 94985]],
  [{deal: 'fresh'}, 'égalité 和🎴', '9D 2S QC 3C 2H 3H 4H 6H', '8H 9S TC TH QD AD JC AH', [10000, 458793, 446160, 95047]],
  [{decks: 'infinite'}, '7b', 'AH 2D AC 8D 2D KH AD 6C', '8H 8S 7D 7D 7C 8D QH QD', [10000, 458830, 445846, 95324]],
  [{decks: 'infinite'}, '7b/1', '6H 3H 3D 9H TH AC 7H AS', '8H 5S TS KC 7H QS 9D 2D', [10000, 458362, 446538, 95100]],
  [{decks: 'infinite'}, 'égalité 和🎴', '9D 2S QC 3C 2H 3H 4H 6H', '8H 9S TC TH QD AD JC AH', [10000, 457831, 446136, 96033]],
];

test.each(PINNED)('%j with seed %s', (changes, seed, firstCards, farCards, counts) => {
  const game = gameWith(changes);
  const top = (shoe) => handText(dealShoe(game, seed, shoe).cards.slice(0, 8));
  expect([top(1), top(2 ** 32 + 1)]).toEqual([firstCards, farCards]);
  const [tally] = tallyBlock(kernel, {
    game,
    seed,
    firstShoe: 1,
    shoes: Infinity,
    stops: [1e6],
  }).atStops;
  expect([tally.shoes, ...Object.values(outcomeCounts(tally))]).toEqual(counts);
});

test('the key, other trials and the stream of choices', () => {
  const key = keyOf('7b');
  expect(key.map((word) => word.toString(16))).toMatchInlineSnapshot(`
    [
      "84f980bb",
      "91ce12ba",
    ]
  `);
  expect(handText(dealShoe(gameWith(), '7b', 2, 3).cards.slice(0, 8))).toMatchInlineSnapshot(
    `"2S TS QD JH 9H 8S 4H TD"`,
  );
  expect(randomFor(key, 3, 2, 'choices').word()).toMatchInlineSnapshot(`2080923059`);
});
