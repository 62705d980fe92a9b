import fc from 'fast-check';
import { expect, test } from 'vitest';
import { exactCounts, outcomeWays } from '../../src/exact/counts.ts';
import { betsFor, USUAL_PAY } from '../../src/rules/bets.ts';
import { DECK, parseCardPattern } from '../../src/rules/cards.ts';
import { fullDecks, removeCards, unshuffled } from '../../src/rules/composition.ts';
import { playCoup } from '../../src/rules/coup.ts';
import { codeOf, FINALS } from '../../src/rules/finals.ts';
import { countCoups, emptyTally } from '../../src/rules/tally.ts';
import { theoryOf } from '../../src/simulation/theory.ts';
import { anyDrawingTable } from '../support/cards.ts';
import { gameWith } from '../support/engines.ts';

function exact(game, pay = {}) {
  const { edges } = theoryOf(game, betsFor({ ...USUAL_PAY, ...pay }));
  return Object.fromEntries(edges.map((edge) => [edge.id, edge.exact]));
}
const edgeText = ({ mean }) => (100 * mean).toFixed(4);

// Published by Wizard of Odds, except for the infinite shoe.
test.each([
  [1, 6737232640n, 6548674432n, 1372227328n, '1.0117 1.2864 15.7461'],
  [6, 403095751234560n, 392220492728832n, 83552962932288n, '1.0558 1.2374 14.4382'],
  [8, 2292252566437888n, 2230518282592256n, 475627426473216n, '1.0579 1.2351 14.3596'],
  ['infinite', 2212744n, 2153464n, 460601n, '1.0640 1.2281 14.1170'],
])('the main bets with %s decks', (decks, banker, player, tie, edges) => {
  const game = gameWith({ decks });
  expect(outcomeWays(exactCounts(game))).toEqual({ banker, player, tie });
  const bets = exact(game);
  expect([bets.banker, bets.player, bets.tie].map(edgeText).join(' ')).toBe(edges);
});

// Published by Wizard of Odds, and by Eliot Jacobson for Dragon 7 and Panda 8.
test('the other bets with eight decks', () => {
  expect(Object.values(exact(gameWith())).slice(3).map(edgeText).join(' ')).toBe(
    '10.3614 10.3614 13.7099 13.0294 4.3457 5.2829 2.6517 9.3731 1.0183 7.6113 10.1876 1.4581 16.6836',
  );
});

test('other figures for eight decks', () => {
  const game = gameWith();
  const { banker, player, tie } = exact(game);
  expect([banker, player, tie].map(({ sd }) => sd.toFixed(6))).toEqual([
    '0.927372',
    '0.951153',
    '2.640872',
  ]);
  expect(edgeText(exact(game, { commission: 4 }).banker)).toBe('0.5993');
  expect(edgeText(exact(game, { tiePays: 9 }).tie)).toBe('4.8440');
  const { finals } = exactCounts(game);
  const sum = (weight) =>
    FINALS.reduce((total, final, index) => total + weight(final) * finals[index], 0);
  expect(sum((final) => final.player.cards + final.banker.cards) / sum(() => 1)).toBeCloseTo(
    4.938819,
    6,
  );
  expect(
    sum((final) => final.winner === 'banker') / sum((final) => final.winner !== 'tie'),
  ).toBeCloseTo(0.506825, 6);
});

// Published at beatablegames.com: the change in the bettor's expectation, in units of 10^-5.
test.each([
  ['banker', [1.88, 4.4, 5.21, 6.49, 11.57, -8.27, -11.32, -8.27, -5.02, -2.31]],
  ['tie', [51.29, 12.93, -23.93, -21.42, -29.24, -26.44, -115.95, -109.14, 65.43, 42.6]],
])('the effect on %s of removing one card', (bet, effects) => {
  const game = gameWith();
  [...'KA23456789'].forEach((rank, index) => {
    const composition = removeCards(game.composition, [parseCardPattern(rank)]).left;
    const effect = 1e5 * (exact(game)[bet].mean - exact({ ...game, composition })[bet].mean);
    expect(Math.abs(effect - effects[index])).toBeLessThan(0.02);
  });
});

test.each([1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12])(
  'the ways add up exactly with %i decks',
  (decks) => {
    const counts = exactCounts(gameWith({ decks }));
    const { banker, player, tie } = outcomeWays(counts);
    const deals = [0, 1, 2, 3, 4, 5].reduce(
      (product, taken) => product * BigInt(52 * decks - taken),
      1n,
    );
    expect(banker + player + tie).toBe(deals);
    expect([...counts.finals, ...counts.pairings].every(Number.isSafeInteger)).toBe(true);
  },
);

test('a perfect pair is impossible in one deck, and 1 in 52 a hand in an infinite shoe', () => {
  expect(exact(gameWith({ decks: 1 }))['perfect-pair']).toMatchObject({ mean: 1, sd: 0 });
  expect(exact(gameWith({ decks: 'infinite' }))['perfect-pair'].mean).toBeCloseTo(
    1 - 26 * (1 - (51 / 52) ** 2),
    12,
  );
});

test('any small shoe and drawing table agree with dealing out every order', () => {
  const card = fc.oneof(fc.nat(DECK.length - 1), fc.constantFrom(3, 16, 12));
  fc.assert(
    fc.property(
      fc.array(card, { minLength: 6, maxLength: 8 }),
      anyDrawingTable,
      (picks, drawing) => {
        const composition = fullDecks(0).map(
          (_, index) => picks.filter((pick) => pick === index).length,
        );
        const tally = emptyTally();
        const deal = (dealt, left) => {
          if (dealt.length === 6) return countCoups(tally, codeOf(playCoup(dealt, 0, drawing)), 1);
          left.forEach((next, index) => deal([...dealt, next], left.toSpliced(index, 1)));
        };
        deal([], unshuffled(composition));
        const { finals, pairings } = exactCounts({ composition, drawing, deal: 'fresh' });
        const lastTwo = (picks.length - 4) * (picks.length - 5);
        expect([...finals]).toEqual([...tally.finals]);
        expect([...pairings].map((ways) => ways * lastTwo + 0)).toEqual([...tally.pairings]);
      },
    ),
    { numRuns: 25 },
  );
});
