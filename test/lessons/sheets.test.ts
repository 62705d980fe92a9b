import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseFormula, plainFormula } from '../../src/questions/formula.ts';
import { readSheets, sheetOf, withWork, workOn } from '../../src/lessons/sheets.ts';

const work = (seed, chance) => ({
  seed,
  lesson: 'due',
  answers: { chance },
  locked: ['chance'],
  dealt: true,
  found: { chance: 'About half.' },
});
const EMPTY = { ownSeed: 'own', sheets: [] };

test('version 1 opens whole, with each seat’s work in its own sheet', () => {
  const all = [work('own', '1'), work('7b/2', '2'), work('shared', '3'), work('7b/3', '4')];
  const sheets = readSheets({ ownSeed: 'own', name: 'Ada', work: all }, 1);
  expect([
    workOn(sheets, null, 'due'),
    workOn(sheets, '7b/2', 'due'),
    workOn(sheets, null, 'due', 'shared'),
    workOn(sheets, '7b/3', 'due'),
  ]).toEqual(all);
  expect([null, '7b/2', '7b/3'].map((seat) => sheetOf(sheets, seat).name)).toEqual([
    'Ada',
    '',
    'Ada',
  ]);
  expect(readSheets(JSON.parse(JSON.stringify(sheets)), 2)).toEqual(sheets);
});

test('a seat’s name is not left for whoever comes next', () => {
  const sheets = readSheets({ ownSeed: 'own', name: 'Ada', work: [work('7b/2', '2')] }, 1);
  expect([null, '7b/2'].map((seat) => sheetOf(sheets, seat).name)).toEqual(['', 'Ada']);
});

test.each([1, 2])('damaged data of version %i is refused, and never throws', (version) => {
  expect(
    readSheets({ ownSeed: 'a', name: '', work: [null], sheets: [{}] }, version),
  ).toBeUndefined();
  fc.assert(
    fc.property(fc.jsonValue(), (data) => readSheets(data, version) === undefined),
    { seed: 1 },
  );
});

test('a seat keeps one set of answers and the cards that it dealt, whatever seed a link names', () => {
  const sheets = withWork(EMPTY, '7b/2', work('shared', '35'));
  expect(workOn(sheets, '7b/2', 'due', 'other')).toEqual(work('shared', '35'));
  expect(workOn(sheets, '7b/2', 'fake').seed).toBe('7b/2');
  expect(workOn(sheets, '7b/2', 'fake', 'other').seed).toBe('other');
});

test('nobody ever sees another’s answers', () => {
  const visit = fc.tuple(
    fc.constantFrom(null, '7b/1', '7b/2', '8c/1'),
    fc.constantFrom(null, 'shared', '7b/1'),
  );
  fc.assert(
    fc.property(fc.array(visit), (visits) => {
      let sheets = EMPTY;
      for (const [seat, named] of visits) {
        const before = workOn(sheets, seat, 'due', named);
        expect([undefined, String(seat)]).toContain(before.answers.by);
        sheets = withWork(sheets, seat, { ...before, answers: { by: String(seat) }, dealt: true });
      }
    }),
    { seed: 1 },
  );
});

test('a formula reads as fractions, powers and roots, and as one plain line', () => {
  const shape = (term) => term.text ?? `${term.kind}[${term.parts.map(shape).join(' ')}]`;
  expect(shape(parseFormula('p^5/√{nq} = 1,000.5'))).toBe(
    'group[fraction[power[p 5] root[group[n q]]] = 1,000.5]',
  );
  expect(() => parseFormula('√{n')).toThrow('left open');
  expect(plainFormula('a_{n − 1} + {x^2}/√{np} + e^{−χ/2}')).toBe('aₙ₋₁ + (x²)/√(np) + e^(−χ/2)');
});
