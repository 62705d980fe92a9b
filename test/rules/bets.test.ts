import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { odds } from '../../src/index.ts';
import { BET_IDS, betsFor, CATALOGUE_IDS, payOn, USUAL_PAY } from '../../src/rules/bets.ts';
import { codeOf } from '../../src/rules/finals.ts';
import { coupOf } from '../support/cards.ts';

const bets = betsFor(USUAL_PAY);

test('there is a bet for every id', () => {
  expect(bets.map(({ id }) => id)).toEqual(BET_IDS);
});

test.each([
  [
    'a tie of naturals',
    '8 8H K Q',
    { player: 0, banker: 0, tie: 8, 'dragon-bonus-player': 0, small: 1.5, big: -1 },
  ],
  [
    'another tie',
    '7 7H K Q',
    { 'dragon-bonus-banker': -1, 'banker-ez': 0, 'banker-no-commission': 0 },
  ],
  ['a three-card 7', 'K 2 6 K 5', { banker: 0.95, 'banker-ez': 0, 'dragon-7': 40, big: 0.54 }],
  ['a three-card 8', '2 7 K K 6', { player: 1, 'panda-8': 25, 'dragon-bonus-player': -1 }],
  ['a win by nine', '2 K K Q 7 J', { 'dragon-bonus-player': 30 }],
  ['a two-card 6', 'K 6 2 K A', { 'lucky-6': 12, 'banker-no-commission': 0.5 }],
  ['a three-card 6', 'K A 2 K A 5', { 'lucky-6': 20 }],
  [
    'a suited pair',
    '4 9 4 K',
    { 'player-pair': 11, 'banker-pair': -1, 'either-pair': 5, 'perfect-pair': 25 },
  ],
])('pays on %s', (_, text, expected) => {
  const code = codeOf(coupOf(text));
  expect(Object.fromEntries(bets.map((bet) => [bet.id, payOn(bet, code)]))).toMatchObject(expected);
});

test('the manual lists every bet of the catalogue, with its edge', () => {
  const rows = readFileSync('docs/game.md', 'utf8').matchAll(/^\| `([\w-]+)` .* (\S+%) \|$/gm);
  const edges = Object.entries(odds({ bets: CATALOGUE_IDS }).bets);
  expect(Array.from(rows, ([, id, edge]) => [id, edge])).toEqual(
    edges.map(([id, { edge }]) => [id, `${(100 * edge).toFixed(4)}%`]),
  );
});
