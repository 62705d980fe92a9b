// Quick, seeded versions of `npm run validate`, and proof that its tests can fail.

import { describe, expect, test } from 'vitest';
import { keyOf, randomFor } from '../../src/reference/random.ts';
import { shuffle } from '../../src/reference/shuffle.ts';
import { unshuffled } from '../../src/rules/composition.ts';
import { simulationJobs } from '../../src/simulation/jobs.ts';
import { gameWith, kernel, localPool } from '../support/engines.ts';
import { coverage, cutCardEffect, fitToExact, pooledFit } from './convergence.ts';
import { testShuffle } from './fairness.ts';

const game = gameWith();
const deck = unshuffled(game.composition);
const SHOES = 10_000;
const kernelCards = (seed, range) => kernel.dealer(game, seed).cards(range);

function failures(deal, shoes = SHOES) {
  return Object.entries(testShuffle(deal, deck.length, shoes))
    .filter(([, { p }]) => !(p > 1e-3 && p < 1 - 1e-3))
    .map(([name]) => name);
}

/** Deals with another shuffle, on the real generators. */
const dealtBy =
  (mix) =>
  (seed, { firstShoe, shoes, firstTrial = 0 }) => {
    const key = keyOf(seed);
    const cards = new Uint8Array(shoes * deck.length);
    for (let shoe = 0; shoe < shoes; shoe++)
      cards.set(mix(randomFor(key, firstTrial, firstShoe + shoe)), shoe * deck.length);
    return cards;
  };

describe('the shuffle tests', () => {
  test('pass the kernel', () => {
    expect(failures(kernelCards)).toEqual([]);
    expect(failures(kernelCards, 10 * SHOES)).toEqual([]);
  });

  test('catch a swap with any card', () => {
    const swapWithAny = (random) => {
      const cards = [...deck];
      cards.forEach((card, at) => {
        const [other] = random.twoIndices(cards.length, 1);
        cards[at] = cards[other];
        cards[other] = card;
      });
      return cards;
    };
    expect(failures(dealtBy(swapWithAny))).toContain('card by position');
  });

  test('catch a bound that is off by one', () => {
    const neverItsOwnPlace = (random) =>
      shuffle(deck, {
        twoIndices: (low, high) => random.twoIndices(Math.max(1, low - 1), high - 1),
      });
    expect(failures(dealtBy(neverItsOwnPlace))).toContain('card by position');
  });

  test('catch a shoe that is only cut', () => {
    const cutOnly = (random) => {
      const [at] = random.twoIndices(deck.length, 1);
      return [...deck.slice(at), ...deck.slice(0, at)];
    };
    expect(failures(dealtBy(cutOnly), 2000)).toContain('card by next card');
  });

  test('catch shoes, seeds and trials that share one card', () => {
    const sameTopCard = (seed, range) => {
      const cards = kernelCards(seed, range);
      for (let top = 0; top < cards.length; top += deck.length) {
        cards[cards.indexOf(deck[0], top)] = cards[top];
        cards[top] = deck[0];
      }
      return cards;
    };
    expect(failures(sameTopCard)).toEqual(
      expect.arrayContaining(['shoe by next shoe', 'seed 7b/1 by seed 7b/2', 'trial 0 by trial 1']),
    );
  });
});

test.each([{ deal: 'fresh' }, { deal: 'fresh', decks: 1 }, { decks: 'infinite' }])(
  '%j fits the exact distribution',
  async (changes) => {
    const { finals, pairings, distances } = await fitToExact(
      localPool(simulationJobs),
      gameWith(changes),
      5e7,
    );
    expect(Math.min(finals.p, pairings.p)).toBeGreaterThan(1e-3);
    expect(Math.max(...Object.values(distances).map(Math.abs))).toBeLessThan(4);
  },
);

test('a one-deck shoe dealt to the cut card does not, and Small and Big move apart', async () => {
  const pool = localPool(simulationJobs);
  const oneDeck = gameWith({ decks: 1 });
  expect((await fitToExact(pool, oneDeck, 2e8)).finals.p).toBeLessThan(1e-9);
  const { Small, Big } = await cutCardEffect(pool, oneDeck, 2e7);
  expect(Small.shift).toBeGreaterThan(Small.half);
  expect(Big.shift).toBeLessThan(-Big.half);
});

test('95% intervals hold the exact edge about that often', () => {
  const covered = coverage(kernel, gameWith({ deal: 'fresh' }), 1000, [20, 10_000]);
  expect(covered.Banker[0]).toBeNull();
  expect(Math.min(covered.Tie[0], covered['Dragon 7'][0])).toBeGreaterThan(0.9);
  for (const [, atTenThousand] of Object.values(covered))
    expect(Math.abs(atTenThousand - 0.95)).toBeLessThan(0.025);
});

test('pooling adds the runs’ counts, so that a bias in each of them grows', async () => {
  const pool = localPool(simulationJobs);
  const game = gameWith({ deal: 'fresh' });
  const one = await pooledFit(pool, game, 1e6, ['a']);
  expect((await pooledFit(pool, game, 1e6, ['a', 'a'])).statistic).toBeCloseTo(
    2 * one.statistic,
    6,
  );
  expect((await pooledFit(pool, game, 1e6, ['a', 'b', 'c'])).p).toBeGreaterThan(0.001);
});
