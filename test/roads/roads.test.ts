import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { derivedRoads } from '../../src/roads/derived.ts';
import { placeStreaks, streakLengths } from '../../src/roads/layout.ts';
import { roadResultOf, roadsOf } from '../../src/roads/roads.ts';
import { cardOf } from '../../src/rules/cards.ts';

const winners = (text) => [...text].map((c) => ({ B: 'banker', P: 'player', T: 'tie' })[c]);
const roads = (text) => roadsOf(winners(text).map((winner) => ({ winner })));
const places = (cells) => cells.map(({ column, row }) => `${column},${row}`).join(' ');
const streaks = (lengths) => lengths.map((length, i) => 'BP'[i % 2].repeat(length)).join('');

test.each([
  ['', '', '', ''],
  ['BBPP', 'r', '', ''],
  ['BPP', 'b', '', ''],
  ['BBPPPBPBB', 'rbbbrb', 'bbb', 'br'],
  ['TBTBPPTTPBPBBT', 'rbbbrb', 'bbb', 'br'],
  ['BPBBPBBBBPBPBBPPPBBB', 'rbbbbrrbbrrbbrbbrr', 'bbrrbrbrbrbbbrbrb', 'rbrrbbrbbbbrbbr'],
])('the derived roads of "%s"', (text, bigEyeBoy, smallRoad, cockroachPig) => {
  const expected = { bigEyeBoy, smallRoad, cockroachPig };
  expect(derivedRoads(winners(text))).toEqual(expected);
  for (const [road, marks] of Object.entries(expected)) {
    const cells = roads(text)[road];
    expect(cells.map(({ mark }) => mark).join('')).toBe(marks);
  }
});

test('the Bead Plate fills each column before the next, ties included', () => {
  expect(places(roads('BPTBBPT').beadPlate)).toBe('0,0 0,1 0,2 0,3 0,4 0,5 1,0');
});

describe('the Big Road', () => {
  test('marks a tie on the cell before it', () => {
    const { bigRoad } = roads('PBTTPBP');
    expect(places(bigRoad)).toBe('0,0 1,0 2,0 3,0 4,0');
    expect(bigRoad.map(({ ties }) => ties)).toEqual([0, 2, 0, 0, 0]);
  });

  test('marks opening ties on the first cell, even before it has a winner', () => {
    expect(roads('TT').bigRoad).toMatchObject([{ winner: 'tie', ties: 2, column: 0, row: 0 }]);
    expect(roads('TTBTB').bigRoad).toMatchObject([
      { winner: 'banker', ties: 3 },
      { winner: 'banker', ties: 0, column: 0, row: 1 },
    ]);
  });

  test('keeps the pairs of a tie', () => {
    const results = [
      { winner: 'player', playerPair: true },
      { winner: 'tie', bankerPair: true },
    ];
    expect(roadsOf(results).bigRoad).toMatchObject([{ playerPair: true, bankerPair: true }]);
  });

  test('turns right at the bottom or at an earlier tail, and stays on that row', () => {
    const { bigRoad } = roads(streaks([7, 8, 1]));
    expect(places(bigRoad.slice(5, 7))).toBe('0,5 1,5');
    expect(places(bigRoad.slice(11))).toBe('1,4 2,4 3,4 4,4 2,0');
  });

  test('starts beyond a tail that runs along the top', () => {
    const { bigRoad } = roads(streaks([12, 12, 12, 12, 12, 3, 1]));
    expect(places(bigRoad.slice(-4))).toBe('5,0 6,0 7,0 8,0');
  });

  test('is laid out as a pen on squared paper would', () => {
    fc.assert(
      fc.property(fc.array(fc.integer({ min: 1, max: 14 }), { maxLength: 40 }), (lengths) => {
        const filled = new Set();
        let start = -1;
        for (const length of lengths) {
          do start++;
          while (filled.has(`${start},0`));
          let column = start;
          let row = 0;
          let turned = false;
          for (let i = 0; i < length; i++) {
            filled.add(`${column},${row}`);
            turned ||= row === 5 || filled.has(`${column},${row + 1}`);
            if (turned) column++;
            else row++;
          }
        }
        const text = [...streaks(lengths)];
        expect(streakLengths(text)).toEqual(lengths);
        expect(places(placeStreaks(text))).toBe([...filled].join(' '));
      }),
    );
  });
});

test('a pair is two first cards of one rank', () => {
  const hand = (ranks) => [...ranks].map((rank, i) => cardOf(rank, 'SHD'[i]));
  expect(roadResultOf({ player: hand('KK5'), banker: hand('233') })).toEqual({
    winner: 'banker',
    playerPair: true,
    bankerPair: false,
  });
  expect(roadResultOf({ player: hand('KQ'), banker: hand('44') })).toMatchObject({
    playerPair: false,
    bankerPair: true,
  });
});
