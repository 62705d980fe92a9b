import fc from 'fast-check';
import { expect, test } from 'vitest';
import { runsOf } from '../../src/stats/runs.ts';

test.each([
  ['', 0, 0],
  ['B', 1, 1],
  ['BBPB', 3, 2],
  ['PBPBBBB', 4, 4],
])('"%s" has %i runs, the longest of %i', (sequence, runs, longest) => {
  expect(runsOf(sequence)).toEqual({ runs, longest });
});

test('agrees with a regular expression', () => {
  const agrees = (sides) => {
    const lengths = (sides.join('').match(/B+|P+/g) ?? []).map((run) => run.length);
    expect(runsOf(sides)).toEqual({ runs: lengths.length, longest: Math.max(0, ...lengths) });
  };
  fc.assert(fc.property(fc.array(fc.constantFrom('B', 'P')), agrees), { seed: 1 });
});
