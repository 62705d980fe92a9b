import { describe, expect, test } from 'vitest';
import { exactCounts } from '../../src/exact/counts.ts';
import { outcomeCounts } from '../../src/rules/tally.ts';
import { dealPaths } from '../../src/samples/draw.ts';
import {
  EVENTS,
  naturalFrequencies,
  totalOfTable,
  twoWayChances,
  twoWayOf,
} from '../../src/samples/events.ts';
import { exactPaths, pathAt, twoCardTotals } from '../../src/samples/paths.ts';
import { chancesAt, treeOf } from '../../src/samples/tree.ts';
import { kernel } from '../support/engines.ts';
import { benchWith, gameOf } from './support.ts';

const paths = exactPaths(gameOf());
const tree = treeOf(paths);
const near = (value) => expect.closeTo(value, 6);

describe('the tree', () => {
  test.each([
    ['natural', 0.343049, 0.473953, 0.473953, 0.052094],
    ['player-stands', 0.153537, 0.205781, 0.618936, 0.175284],
    ['player-draws', 0.503414, 0.525241, 0.374698, 0.100062],
  ])('the branch %s', (key, given, banker, player, tie) => {
    expect(chancesAt(tree, key)).toMatchObject({
      given: near(given),
      then: { banker: near(banker), player: near(player), tie: near(tie) },
    });
  });

  test('it reaches the cells of the drawing table, in order', () => {
    expect(tree.get('').branches.map(({ key }) => key)).toEqual([
      'natural',
      'player-stands',
      'player-draws',
    ]);
    const cells = tree.get('player-draws/0/3').branches;
    expect(cells.filter(({ step }) => !step.draws).map(({ key }) => key)).toEqual([
      'player-draws/0/3/8',
    ]);
    const along = ['player-draws', 'player-draws/0', 'player-draws/0/3', 'player-draws/0/3/8'];
    const product = along.reduce((chance, key) => chance * chancesAt(tree, key).given, 1);
    expect(chancesAt(tree, along[3]).overall).toBeCloseTo(product, 14);
  });

  test.each([{ decks: '1' }, { decks: '2', remove: '5x8,K,7H', drawing: 'player:0-4' }])(
    'its paths add up to the exact finals: %o',
    (texts) => {
      const finals = new Float64Array(400);
      for (const [index, ways] of exactPaths(gameOf(texts)).weights) {
        const { player, banker } = pathAt(index);
        const draws = 200 * Number(player.third < 10) + 100 * Number(banker.third < 10);
        finals[draws + 10 * player.total + banker.total] += ways;
      }
      expect(finals).toEqual(exactCounts(gameOf(texts)).finals);
    },
  );

  test('dealt coups are the tally’s, and follow the exact branches', async () => {
    const dealt = await dealPaths(benchWith(), gameOf(), 250_000);
    const tally = kernel.dealer(gameOf(), 'test').tally({ firstShoe: 1, shoes: 2500 });
    const grown = treeOf(dealt);
    expect(grown.get('').outcomes).toEqual(outcomeCounts(tally));
    for (const key of tree.keys()) {
      const expected = 250_000 * chancesAt(tree, key).overall;
      expect(Math.abs(grown.get(key).weight - expected)).toBeLessThan(4.5 * Math.sqrt(expected));
    }
    expect(twoCardTotals(dealt.ranks)[0] / 250_000).toBeCloseTo(25 / 169, 2);
  });

  test('of 169 pairs of ranks, 25 make a total of 0 and 16 each other total', () => {
    expect(twoCardTotals(Array(169).fill(1))).toEqual([25, ...Array(9).fill(16)]);
    expect(paths.ranks.slice(0, 2)).toEqual([32 * 31, 32 * 32]);
  });
});

describe('two-way tables', () => {
  test('a tie given a natural is not a natural given a tie', () => {
    expect(twoWayChances(twoWayOf(paths, 'natural', 'tie'))).toMatchObject({
      firstGivenSecond: near(0.187806),
      secondGivenFirst: near(0.052094),
      independent: false,
    });
  });

  test('the hands are independent only if cards are put back', () => {
    const infinite = exactPaths(gameOf({ decks: 'infinite' }));
    for (const events of [
      ['player-pair', 'banker-pair'],
      ['player-natural', 'banker-natural'],
    ]) {
      expect(twoWayChances(twoWayOf(infinite, ...events)).independent).toBe(true);
      expect(twoWayChances(twoWayOf(paths, ...events)).independent).toBe(false);
    }
    expect(twoWayChances(twoWayOf(paths, 'player-pair', 'tie')).first).toBeCloseTo(31 / 415, 12);
  });

  test('natural frequencies are whole, and add up', () => {
    for (const event of Object.keys(EVENTS)) {
      const whole = naturalFrequencies(twoWayOf(paths, event, 'tie'), 1000);
      expect(totalOfTable(whole)).toBe(1000);
      expect(Object.values(whole).every(Number.isInteger)).toBe(true);
    }
  });
});
