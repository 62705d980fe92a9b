import fc from 'fast-check';
import { expect, test } from 'vitest';
import { stackDots } from '../../web/views/class/dot-stacks.ts';

test('every dot fits the height and stays near its value, however the seats bunch', () => {
  const places = fc.array(fc.nat(1000), { minLength: 1, maxLength: 500, size: 'max' });
  fc.assert(
    fc.property(places, fc.integer({ min: 1, max: 300 }), (raw, values) => {
      const xs = raw.map((x) => (300 * (x % values)) / values);
      const { diameter, dots } = stackDots(xs, 220, 25);
      expect(new Set(dots.map(({ x, height }) => `${x} ${height}`)).size).toBe(xs.length);
      expect(Math.max(...dots.map(({ height }) => height)) + diameter / 2).toBeLessThan(220.001);
      const drift = Math.max(...dots.map(({ x }, index) => Math.abs(x - xs[index])));
      expect(drift).toBeLessThan(6 * diameter);
    }),
  );
});
