import fc from 'fast-check';
import { expect, test } from 'vitest';
import { stackOnGrid } from '../../src/stats/stacks.ts';

test('every dot has a place of its own, near its value, on a stack with no gaps', () => {
  const values = fc.array(fc.integer({ min: -1000, max: 1000 }).map((each) => each / 10));
  fc.assert(
    fc.property(values, fc.constantFrom(0.03, 1, 3, 70), (all, least) => {
      const dots = stackOnGrid(all, least);
      const places = new Set(dots.map(({ x, y }) => `${x} ${y}`));
      expect(places.size).toBe(all.length);
      dots.forEach(({ x, y }, index) => {
        expect(Math.abs(x - all[index])).toBeLessThanOrEqual(1.25 * least);
        expect(y === 1 || places.has(`${x} ${y - 1}`)).toBe(true);
      });
    }),
  );
});
