import fc from 'fast-check';
import { expect, test } from 'vitest';
import { binned, evenEdges, latticeOf, quantilesOf } from '../../src/stats/bins.ts';

test('bins cover the range, and each holds equally many values of a lattice', () => {
  const cases = [
    fc.constantFrom(0.01, 0.05, 1, 9),
    fc.integer({ min: -500, max: 500 }),
    fc.integer({ min: 0, max: 900 }),
  ];
  fc.assert(
    fc.property(...cases, (step, start, size) => {
      const values = Array.from({ length: size + 1 }, (_, index) => start + index * step);
      const edges = evenEdges({ low: start, high: values[size] }, 70, step, start);
      expect(edges[0]).toBeLessThan(start);
      expect(edges.at(-1)).toBeGreaterThan(values[size]);
      expect(edges.length).toBeLessThanOrEqual(73);
      const counts = binned(
        values.map((value) => [value, 1]),
        edges,
      );
      expect(new Set(counts.slice(1, -1)).size).toBeLessThanOrEqual(1);
    }),
  );
});

test('a bin holds its upper edge, so that breaking even is not counted as ahead', () => {
  const edges = evenEdges({ low: -2, high: 2 }, 4);
  expect(edges).toEqual([-3, -2, -1, 0, 1, 2]);
  expect(
    binned(
      new Map([
        [0, 5],
        [0.01, 2],
        [-2, 1],
      ]),
      edges,
    ),
  ).toEqual([1, 0, 5, 2, 0]);
});

test('quantiles follow the weights', () => {
  expect(
    quantilesOf(
      new Map([
        [1, 98],
        [-63, 2],
        [7, 0],
      ]),
      [0.01, 0.02, 0.03, 1],
    ),
  ).toEqual([-63, -63, 1, 1]);
});

test('a lattice is found from any of its values', () => {
  expect([latticeOf([-1, 8, 26]), latticeOf([0.95, -1, 1.9]), latticeOf([3])]).toEqual([
    9,
    0.05,
    undefined,
  ]);
});
