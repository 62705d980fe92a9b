import { deepStrictEqual } from 'node:assert';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { scaleToIndex } from '../../src/reference/random.ts';
import { sizeOf } from '../../src/rules/composition.ts';
import { playCoup } from '../../src/rules/coup.ts';
import { codeOf } from '../../src/rules/finals.ts';
import { tallyOfCodes } from '../../src/rules/tally.ts';
import { checkShoes, stretchesToCheck } from '../../src/simulation/check.ts';
import { loadEngine } from '../../src/simulation/load-engine.ts';
import { referenceEngine } from '../../src/simulation/reference-engine.ts';
import { anyComposition, anyDrawingTable } from '../support/cards.ts';
import { gameWith, kernel } from '../support/engines.ts';

const anyRange = fc.record({
  firstShoe: fc.oneof(
    fc.integer({ min: 1, max: 100 }),
    fc.constantFrom(2 ** 31 - 2, 2 ** 32 - 2, 1e15),
  ),
  shoes: fc.integer({ min: 1, max: 19 }),
  firstTrial: fc.constantFrom(0, 1, 77, 2 ** 31 + 5),
  trials: fc.integer({ min: 1, max: 2 }),
});

/** Gives a game any cut that its settings allow, the extremes included. */
function withAnyCut(game) {
  const min = game.oneMore ? 11 : 5;
  const max = Math.max(min, sizeOf(game.composition) - (game.burn ? 12 : 1));
  return fc.integer({ min, max }).map((cut) => ({ ...game, cut }));
}

function expectSameDeal(game, seed, range) {
  const [fast, plain] = [kernel, referenceEngine].map((engine) => engine.dealer(game, seed));
  const stream = plain.stream(range);
  deepStrictEqual(fast.cards(range), plain.cards(range));
  deepStrictEqual(fast.stream(range).codes, stream.codes);
  expect(fast.stream(range).ends).toEqual(stream.ends);
  deepStrictEqual(fast.tally(range), tallyOfCodes(stream.codes, stream.ends.length));
}

test('the engines agree coup for coup on every kind of shoe', () => {
  const anyGame = fc
    .record({
      decks: fc.constantFrom(1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 'infinite'),
      deal: fc.constantFrom('cut', 'cut', 'fresh'),
      burn: fc.constantFrom('card', 'none'),
      oneMore: fc.boolean(),
    })
    .map(gameWith)
    .chain(withAnyCut);
  fc.assert(fc.property(anyGame, fc.string(), anyRange, expectSameDeal), { numRuns: 300 });
});

test('and on any composition and drawing table', () => {
  const anyGame = fc
    .record({
      composition: fc.oneof(anyComposition(23), anyComposition(23, 1)),
      drawing: anyDrawingTable,
      deal: fc.constantFrom('cut', 'fresh', 'infinite'),
      burn: fc.boolean(),
      oneMore: fc.boolean(),
    })
    .chain(withAnyCut);
  fc.assert(fc.property(anyGame, fc.string(), anyRange, expectSameDeal), { numRuns: 150 });
});

test.each([
  [
    'six cards',
    { composition: Array.from({ length: 52 }, (_, card) => Number(card < 6)), deal: 'fresh' },
  ],
  [
    'the most coups that a shoe can hold',
    {
      composition: gameWith({ decks: 12 }).composition,
      drawing: { player: Array(8).fill(false), banker: Array(8).fill(Array(11).fill(false)) },
      burn: false,
      cut: 5,
    },
  ],
])('and on more shoes than one call holds, with %s', (_, changes) => {
  expectSameDeal({ ...gameWith(), ...changes }, '7b', { firstShoe: 1, shoes: 600 });
});

test('the engines agree on all 10^6 sequences of six card values', () => {
  const game = gameWith({ deal: 'fresh' });
  const { exports } = kernel;
  kernel.dealer(game, '').tally({ firstShoe: 1, shoes: 1 });
  const shoes = new Uint8Array(exports.memory.buffer, exports.SHOES.value, 1600 * 6);
  const slots = new Uint16Array(exports.memory.buffer, exports.SLOTS.value, 1600);
  let agreeing = 0;
  for (let first = 0; first < 1e6; first += 1600) {
    const expected = Array.from(slots, (_, slot) => {
      const values = [1, 10, 100, 1e3, 1e4, 1e5].map(
        (place) => Math.floor((first + slot) / place) % 10,
      );
      values.forEach((value, card) => (shoes[16 * (6 * (slot >> 4) + card) + (slot & 15)] = value));
      return codeOf(playCoup(values, 0, game.drawing));
    });
    exports.playStage(16);
    agreeing += expected.filter((code, slot) => slots[slot] === 4 * code).length;
  }
  expect(agreeing).toBe(1e6);
});

test.each([6, 52, 313, 416, 624])(
  'the kernel accepts equally many inputs for each index below %i',
  (bound) => {
    const composition = Array.from({ length: 52 }, (_, card) => Math.floor((bound + card) / 52));
    kernel
      .dealer({ ...gameWith(), composition, deal: 'infinite' }, '')
      .tally({ firstShoe: 1, shoes: 1 });
    const { exports } = kernel;
    const state = new Uint32Array(exports.memory.buffer, exports.GENERATORS.value, 64);
    const drawn = new Uint16Array(exports.memory.buffer, exports.DRAWN.value, 32);
    // A generator whose state is (w, s, 0, −w) gives w as its first word, and its second depends on
    // s. So w was accepted exactly if its index comes out whatever s is.
    const inputs = Array(bound).fill(0);
    let differences = 0;
    for (let first = 0; first < 0x10000; first += 4) {
      for (let lane = 0; lane < 16; lane++) {
        const word = 0x10001 * (first + (lane >> 2));
        const other = Math.imul(first + lane + 1, 0x9e3779b9);
        [word, other, 0, -word].forEach(
          (value, part) => (state[16 * (lane >> 2) + 4 * part + (lane & 3)] = value),
        );
      }
      exports.drawStage();
      for (let quad = 0; quad < 4; quad++) {
        const indices = new Set(drawn.subarray(8 * quad, 8 * quad + 8));
        const index = indices.size === 1 ? drawn[8 * quad] : -1;
        if (index >= 0) inputs[index]++;
        if (index !== scaleToIndex(first + quad, bound)) differences++;
      }
    }
    expect(differences).toBe(0);
    expect([...new Set(inputs)]).toEqual([Math.floor(0x10000 / bound)]);
  },
);

test('two dealers can take turns on one kernel', () => {
  const dealers = [gameWith({ decks: 1 }), gameWith({ deal: 'fresh' })].map((game) =>
    kernel.dealer(game, '7b'),
  );
  const tallies = () => dealers.map((dealer) => dealer.tally({ firstShoe: 1, shoes: 3 }));
  expect(tallies()).toEqual(tallies());
});

test('bytes that cannot be compiled give the reference engine', async () => {
  expect((await loadEngine(Uint8Array.of(0, 97, 115, 109, 9))).name).toBe('reference');
});

test('the check against the reference engine can fail, on a card or on a result', () => {
  const replay = { game: gameWith({ burn: 'none' }), seed: '7b', stretches: stretchesToCheck(2) };
  const { coups } = checkShoes(kernel, replay);
  expect(checkShoes(kernel, replay)).toEqual({ coups, agreeing: coups });
  const spoil = (output, change) => ({
    dealer: (game, seed) => {
      const dealer = kernel.dealer(game, seed);
      return { ...dealer, [output]: (range) => change(dealer[output](range)) };
    },
  });
  const otherSuit = spoil('cards', (cards) => cards.with(0, cards[0] ^ 0x40));
  const otherResult = spoil('stream', ({ codes }) => ({ codes: codes.with(4, codes[4] ^ 1) }));
  expect(checkShoes(otherSuit, replay)).toEqual({
    coups,
    agreeing: coups - 2,
    firstDifference: { shoe: 1, coup: 1 },
  });
  expect(checkShoes(otherResult, replay).firstDifference).toEqual({ shoe: 1, coup: 5 });
});
