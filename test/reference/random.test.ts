import fc from 'fast-check';
import { expect, test } from 'vitest';
import { philox } from '../../src/reference/philox.ts';
import { keyOf, Random, randomFor, scaleToIndex } from '../../src/reference/random.ts';
import { normalSeed } from '../../src/rules/seed.ts';

const words = (text) => text.split(' ').map((word) => parseInt(word, 16));

test('xoshiro128++ gives its authors’ vector', () => {
  const random = new Random([1, 2, 3, 4]);
  expect(Array.from({ length: 6 }, () => random.word())).toEqual([
    641, 1573767, 3222811527, 3517856514, 836907274, 4247214768,
  ]);
});

test.each([
  ['0 0 0 0', '0 0', '6627e8d5 e169c58d bc57ac4c 9b00dbd8'],
  [
    'ffffffff ffffffff ffffffff ffffffff',
    'ffffffff ffffffff',
    '408f276d 41c83b0e a20bc7c6 6d5451fd',
  ],
  [
    '243f6a88 85a308d3 13198a2e 03707344',
    'a4093822 299f31d0',
    'd16cfe09 94fdcceb 5001e420 24126ea1',
  ],
])('Philox4x32-10 gives its authors’ vector for %s', (counter, key, expected) => {
  expect(philox(words(counter), words(key))).toEqual(words(expected));
});

test('every index below every bound has equally many accepted inputs', () => {
  for (let bound = 1; bound <= 12 * 52; bound++) {
    const inputs = new Int32Array(bound + 1);
    for (let bits = 0; bits < 0x10000; bits++) inputs[scaleToIndex(bits, bound) + 1]++;
    expect(inputs[0]).toBe(0x10000 % bound);
    expect([...new Set(inputs.subarray(1))]).toEqual([Math.floor(0x10000 / bound)]);
  }
});

test.each([
  ['7b', ' 7B\t'],
  ['7b', '７ｂ'],
  ['caf\u00e9', 'CAFE\u0301'],
  ['straße', 'STRASSE'],
  ['οδος', 'ΟΔΟΣ'],
])('%j and %j are one seed', (a, b) => {
  expect(keyOf(a)).toEqual(keyOf(b));
});

test('a reported seed is its own normal form', () => {
  const text = fc.string({
    unit: fc.oneof(
      fc.constantFrom(...'ßẞςΣİıǰΐ´ͅ ﬁ™'),
      fc.string({ unit: 'grapheme', maxLength: 1 }),
    ),
  });
  fc.assert(
    fc.property(text, (seed) => void expect(normalSeed(normalSeed(seed))).toBe(normalSeed(seed))),
    { numRuns: 3000 },
  );
});

test('neighbouring seeds, trials, shoes and streams all differ', () => {
  const seeds = [
    'a',
    'a\0',
    'ab',
    'ba',
    ...Array.from({ length: 5000 }, (_, seat) => `7b/${seat}`),
  ];
  expect(new Set(seeds.map((seed) => String(keyOf(seed)))).size).toBe(seeds.length);
  const places = [
    [0, 1],
    [1, 1],
    [0, 2],
    [0, 2 ** 32 + 1],
    [0, 1, 'choices'],
  ];
  expect(new Set(places.map((place) => randomFor(keyOf('7b'), ...place).word())).size).toBe(
    places.length,
  );
});
