import { expect, test } from 'vitest';
import { exactCounts } from '../../src/exact/counts.ts';
import { cardOf, DECK, RANKS, valueOf } from '../../src/rules/cards.ts';
import { sizeOf, valueCounts } from '../../src/rules/composition.ts';
import { cardsUsed, playCoup, winnerOf } from '../../src/rules/coup.ts';
import { PUNTO_BANCO } from '../../src/rules/drawing.ts';
import { finalOf } from '../../src/rules/finals.ts';
import { gameOf } from '../../src/settings/shoe.ts';
import { chancesAt, finalChances, mainEdges } from '../../src/table/chances.ts';
import { shoeAt, unseenCards } from '../../src/table/shoe.ts';
import { turningOrder } from '../../src/table/steps.ts';
import { tableOf } from './support.ts';

const shares = (counts) => {
  const all = counts.reduce((a, b) => a + b);
  return [...counts].map((count) => expect.closeTo(count / all, 13));
};

test.each(['decks=8', 'decks=1&cut=5', 'decks=infinite', 'deal=fresh'])(
  'before each coup they are the exact calculator’s: %s',
  (query) => {
    const table = tableOf(query);
    for (const dealt of [0, 3, shoeAt(table).coups.length - 1]) {
      const cards = { ...gameOf(table.values), composition: unseenCards({ ...table, dealt }) };
      expect([...finalChances(cards, [])]).toEqual(shares(exactCounts(cards).finals));
    }
  },
);

test.each([
  [0, 0.278792, 0.066581],
  [3, 0.303386, 0.081075],
  [5, 0.358488, 0.103663],
  [7, 0.572657, 0.142297],
  [9, 0.905475, 0.094525],
])('given Player’s %i they are the published ones', (total, player, tie) => {
  const table = tableOf('burn=none');
  const counts = valueCounts(unseenCards(table));
  const card = (value) => cardOf(RANKS[(value + 9) % 10], 'S');
  const sums = { player: 0, tie: 0, ways: 0 };
  for (let first = 0; first < 10; first++) {
    const second = (total + 10 - first) % 10;
    const ways = counts[first] * (counts[second] - Number(first === second));
    const chances = chancesAt(table, [card(first), card(second)]);
    sums.player += ways * chances.player;
    sums.tie += ways * chances.tie;
    sums.ways += ways;
  }
  expect(sums.player / sums.ways).toBeCloseTo(player, 5);
  expect(sums.tie / sums.ways).toBeCloseTo(tie, 5);
});

test('after every card they match a count of all orders of a small shoe', () => {
  const cards = ['2S', '3S', '2H', 'KS', '7S', 'AS', '8S'].map(([rank, suit]) =>
    cardOf(rank, suit),
  );
  const orders = (rest) =>
    rest.length === 0
      ? [[]]
      : rest.flatMap((card) => orders(rest.filter((c) => c !== card)).map((o) => [card, ...o]));
  const coups = orders(cards).map((order) => playCoup(order, 0, PUNTO_BANCO));
  const composition = DECK.map((card) => Number(cards.includes(card)));
  for (const coup of coups.filter((_, index) => index % 397 === 0)) {
    for (let up = 0; up <= cardsUsed(coup); up++) {
      const shown = turningOrder(coup).slice(0, up);
      const counts = Array(400).fill(0);
      for (const other of coups) {
        if (shown.every((card, i) => turningOrder(other)[i] === card)) counts[finalOf(other)]++;
      }
      const chances = finalChances({ composition, drawing: PUNTO_BANCO, deal: 'cut' }, shown);
      expect([...chances]).toEqual(shares(counts));
    }
  }
});

test('cards burned face down are unseen, and the turned one is not', () => {
  const table = tableOf();
  const { cards, coups } = shoeAt(table);
  expect(sizeOf(unseenCards(table))).toBe(415);
  expect(valueCounts(unseenCards(table))[valueOf(cards[0])] % 32).toBe(31);
  expect(sizeOf(unseenCards({ ...table, dealt: 1 }))).toBe(415 - cardsUsed(coups[0]));
});

test.each([
  ['decks=8', [1.2351, 1.0579, 14.3596]],
  ['decks=1', [1.2864, 1.0117, 15.7461]],
  ['decks=infinite', [1.2281, 1.064, 14.117]],
])('the edges of %s are the published ones', (query, percents) => {
  const edges = mainEdges(tableOf(query).values).map(({ edge }) => 100 * edge);
  expect(edges).toEqual(percents.map((value) => expect.closeTo(value, 4)));
});

test('a finished coup is certain', () => {
  const table = tableOf();
  shoeAt(table).coups.forEach((coup, dealt) => {
    expect(chancesAt({ ...table, dealt }, turningOrder(coup))[winnerOf(coup)]).toBe(1);
  });
});
