import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ExactSum } from '../../src/stats/exact-sum.ts';

test('a sum of products is what big integers give', () => {
  const whole = fc.oneof(fc.integer({ min: -(2 ** 44), max: 2 ** 44 }), fc.maxSafeInteger());
  fc.assert(
    fc.property(whole, whole, fc.nat(700), (a, b, times) => {
      const sum = new ExactSum();
      for (let time = 0; time < times; time++) sum.add(a, b);
      expect(sum.total()).toBe(BigInt(a) * BigInt(b) * BigInt(times));
    }),
  );
});
