import { deepStrictEqual } from 'node:assert';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { firstSituation, SITUATIONS } from '../../src/chemin/choices.ts';
import { cheminDealer } from '../../src/chemin/dealer.ts';
import { cheminJobs } from '../../src/chemin/jobs.ts';
import { matchupOf } from '../../src/chemin/matchup.ts';
import { observe, resultsOf } from '../../src/chemin/results.ts';
import { shoeGame } from '../../src/chemin/settings.ts';
import { valueOf } from '../../src/rules/cards.ts';
import { playCoup } from '../../src/rules/coup.ts';
import { PUNTO_BANCO } from '../../src/rules/drawing.ts';
import { finalOf } from '../../src/rules/finals.ts';
import { outcomeCounts } from '../../src/rules/tally.ts';
import { referenceEngine } from '../../src/simulation/reference-engine.ts';
import { Run } from '../../src/simulation/run.ts';
import { kernel, localPool, neverAborted } from '../support/engines.ts';
import { valuesOf } from './support.ts';

function matchOf(texts) {
  const values = valuesOf(texts);
  const matchup = matchupOf(values);
  return { matchup, game: { ...shoeGame(values), strategies: matchup.strategies } };
}

const SHOES = [
  { deal: 'fresh' },
  { deal: 'cut' },
  { deal: 'cut', decks: '1' },
  { decks: 'infinite' },
];

test.each(SHOES)('the punto banco choices deal the kernel’s own coups: %j', (shoe) => {
  const { game } = matchOf({ ...shoe, player: 'punto-banco', banker: 'punto-banco' });
  const range = { firstShoe: 20, shoes: 150, firstTrial: 1, trials: 2 };
  const ours = cheminDealer(kernel, game, 'a');
  const theirs = kernel.dealer(game, 'a');
  const { coups, shoes, finals } = theirs.tally(range);
  expect(ours.tally(range)).toMatchObject({ coups, shoes, finals });
  const { codes, ends } = theirs.stream(range);
  expect(ours.stream(range)).toEqual({ codes: codes.map((code) => code % 400), ends });
});

test('a Banker who goes by the cards is played as the rule book would', () => {
  const texts = { player: 'stand', banker: 'best-reply', 'banker-sees': 'cards', decks: '1' };
  const { game } = matchOf(texts);
  const range = { firstShoe: 1, shoes: 200 };
  const cards = kernel.dealer(game, 'a').cards(range);
  const finals = Array.from({ length: cards.length / 6 }, (_, coup) => {
    const first = firstSituation(
      'cards',
      [1, 3].map((at) => valueOf(cards[6 * coup + at])),
    );
    const row = game.strategies.banker.slice(first, first + 11).map(Boolean);
    const table = { player: PUNTO_BANCO.player.with(5, false), banker: Array(8).fill(row) };
    return finalOf(playCoup(cards, 6 * coup, table));
  });
  expect([...cheminDealer(kernel, game, 'a').stream(range).codes]).toEqual(finals);
});

test.each([
  { 'banker-sees': 'cards' },
  { player: 'mix', 'player-mix': '0.3', banker: 'mix', 'banker-mix': '0.6', decks: '1' },
  { player: 'stand', banker: 'draw', decks: 'infinite' },
])('results converge on the exact values: %j', (texts) => {
  const { game, matchup } = matchOf(texts);
  const tally = cheminDealer(kernel, game, 'a').tally({ firstShoe: 1, shoes: 100_000 });
  for (const result of resultsOf(matchup, 5)) {
    expect(Math.abs(observe(result, tally).distance)).toBeLessThan(3.5);
  }
});

test('the two sides’ mixes are independent, and have the chances asked for', () => {
  const { game } = matchOf({
    player: 'mix',
    'player-mix': '0.3',
    banker: 'mix',
    'banker-mix': '0.6',
  });
  const dealer = cheminDealer(kernel, game, 'a');
  const range = { firstShoe: 1, shoes: 10_000 };
  const cards = dealer.cards(range);
  const { codes } = dealer.stream(range);
  const total = (at) => (valueOf(cards[at]) + valueOf(cards[at + 2])) % 10;
  const onFive = codes.filter((_, coup) => total(6 * coup) === 5 && total(6 * coup + 1) < 8);
  [0.7 * 0.4, 0.7 * 0.6, 0.3 * 0.4, 0.3 * 0.6].forEach((share, draws) => {
    const seen = onFive.filter((code) => Math.floor(code / 100) === draws).length;
    expect(seen / onFive.length).toBeCloseTo(share, 2);
  });
});

test('what Player, Banker and the house gain adds up to nothing', () => {
  const [player, banker, afterCut, house] = resultsOf(matchOf({}).matchup, 2.5).map(
    ({ exact }) => exact.mean,
  );
  expect(player + banker).toBeCloseTo(0, 15);
  expect(player + afterCut + house).toBeCloseTo(0, 15);
  expect(house).toBeGreaterThan(0);
});

test.each(['fresh', 'cut'])('a %s run ignores workers, stops and engine', async (deal) => {
  const { game } = matchOf({ deal, player: 'mix', banker: 'mix' });
  const runTo = async (targets, options) => {
    const run = new Run(localPool(cheminJobs, options), { game, seed: 'a', keepPath: true });
    for (const target of targets) await run.advanceTo(target, neverAborted);
    return run;
  };
  const direct = await runTo([2_500_001], { size: 1 });
  const halting = await runTo([1, 2, 3333, 900_000, 2_500_001], { size: 3 });
  expect(halting.tally).toEqual(direct.tally);
  deepStrictEqual(halting.checkpoints, direct.checkpoints);
  const range = { firstShoe: 30, shoes: 5 };
  expect(cheminDealer(referenceEngine, game, 'a').stream(range)).toEqual(
    cheminDealer(kernel, game, 'a').stream(range),
  );
});

test('the kernel and its plain twin agree on any strategies and shoe', () => {
  const chance = fc.oneof(
    fc.constantFrom(0, 1),
    fc.double({ min: 0, max: 1, noNaN: true }).map(Math.abs),
    fc.nat(99).map((n) => n / 99),
  );
  const anyStrategies = fc.constantFrom('total', 'cards').chain((sees) => {
    const { length } = SITUATIONS[sees];
    const banker = fc.array(chance, { minLength: length, maxLength: length });
    return fc.record({ sees: fc.constant(sees), player: chance, banker });
  });
  const anyShoe = fc.record({
    decks: fc.constantFrom(1, 6, 12, 'infinite'),
    deal: fc.constantFrom('cut', 'fresh'),
  });
  const anyRange = fc.record({
    firstShoe: fc.constantFrom(1, 30, 2 ** 32 - 2),
    shoes: fc.integer({ min: 1, max: 40 }),
    firstTrial: fc.nat(3),
  });
  fc.assert(
    fc.property(anyStrategies, anyShoe, fc.string(), anyRange, (strategies, shoe, seed, range) => {
      const [fast, plain] = [kernel, referenceEngine].map((engine) =>
        cheminDealer(engine, { ...shoeGame(shoe), strategies }, seed).stream(range),
      );
      expect(fast.codes.join()).toBe(plain.codes.join());
      expect(fast.ends).toEqual(plain.ends);
    }),
    { numRuns: 30 },
  );
});

test('seeded choices are fixed for good', () => {
  const { game } = matchOf({ player: 'mix', banker: 'mix' });
  const tally = cheminDealer(kernel, game, '7b').tally({ firstShoe: 1, shoes: 100 });
  expect(outcomeCounts(tally)).toMatchInlineSnapshot(`
    {
      "banker": 3957,
      "player": 5154,
      "tie": 889,
    }
  `);
});
