import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseCount } from '../../src/settings/kinds.ts';
import { readQuery, splitHash, writeQuery } from '../../src/settings/link.ts';
import { paySettings } from '../../src/settings/pay.ts';
import { entriesOf, readSettings } from '../../src/settings/schema.ts';
import { displayOf, Refusal } from '../../src/settings/setting.ts';
import { oddsSchema, simulateSchema } from '../../src/simulation/schemas.ts';

const messages = (texts, schema = simulateSchema) =>
  readSettings(schema, texts).problems.map((problem) => problem.message(({ name }) => `--${name}`));

test.each([
  '1000000',
  '1,000,000',
  '1 000 000',
  '1_000_000',
  '1e6',
  '1E+6',
  '1M',
  '1m',
  '1000k',
  '0.001B',
  ' １Ｍ ',
])('%j is a million', (text) => expect(parseCount(text)).toBe(1e6));

test.each([
  '',
  ' ',
  '-1',
  '1.5',
  '1.000',
  '1,00',
  '0,500',
  '1,000 000',
  '1.0001k',
  '1e-3',
  '0x10',
  'Infinity',
  '1MM',
  'e6',
])('%j is no count', (text) => expect(parseCount(text)).toBeUndefined());

test('a scaled count is exact', () => {
  fc.assert(
    fc.property(fc.nat(999), fc.nat(999), (whole, part) => {
      expect(parseCount(`${whole}.${String(part).padStart(3, '0')}M`)).toBe(
        1e6 * whole + 1e3 * part,
      );
    }),
  );
});

test('a decimal has two places at most, after a point or a comma', () => {
  const { commission } = paySettings;
  expect(['2.75', '2,75', '.5', '0', '100'].map(commission.parse)).toEqual([
    2.75, 2.75, 0.5, 0, 100,
  ]);
  for (const text of ['2.755', '100.01', '-1', '', '.', 'five'])
    expect(commission.parse(text)).toBeInstanceOf(Refusal);
});

test('the cut card’s limits depend on the other settings, and only when there is one', () => {
  expect(messages({ decks: '1', cut: '40' })).toEqual([]);
  expect(messages({ decks: '1', cut: '41' })).toEqual([
    expect.stringMatching(/--cut .*5 to 40.*--decks/),
  ]);
  expect(messages({ decks: '1', cut: '51', burn: 'none' })).toEqual([]);
  expect(messages({ decks: '1', cut: '52', burn: 'none' })).toHaveLength(1);
  expect(messages({ cut: '11', 'one-more': '' })).toEqual([]);
  expect(messages({ cut: '10', 'one-more': '' })).toEqual([
    expect.stringMatching(/--cut .*11.*--one-more/),
  ]);
  expect(messages({ decks: '1', cut: '100', deal: 'fresh' })).toEqual([]);
  expect(messages({ decks: 'infinite', cut: '5', 'one-more': 'on' })).toEqual([]);
});

const anyText = fc.oneof(
  fc.string({ unit: 'binary' }),
  fc.nat(700).map(String),
  fc.constantFrom('1', 'on', 'fresh', 'none', 'infinite', '5,5,K', '2.5', '1e12', '1e999'),
);

test.each([
  ['simulate', simulateSchema],
  ['odds', oddsSchema],
])('any text for %s gives usable values, which survive a link and a form', (_, schema) => {
  const names = entriesOf(schema).map(([, { name }]) => name);
  fc.assert(
    fc.property(fc.dictionary(fc.constantFrom(...names), anyText), (texts) => {
      const { values } = readSettings(schema, texts);
      for (const message of messages(texts, schema))
        expect(message).toMatch(/^--[a-z-]+ [^\n]{10,900}$/u);
      expect(readQuery(schema, writeQuery(schema, values))).toMatchObject({
        values,
        problems: [],
        strangers: [],
      });
      const shown = Object.fromEntries(
        entriesOf(schema).map(([key, each]) => [each.name, displayOf(each, values[key])]),
      );
      expect(readSettings(schema, shown)).toEqual({ values, problems: [] });
    }),
    { numRuns: 500 },
  );
});

test('a link keeps its good values beside a bad one', () => {
  const { values, problems, strangers } = readQuery(
    simulateSchema,
    'decks=13&seed=7B&one-more&x=%E0%A4%A&__proto__=1',
  );
  expect(values).toMatchObject({ decks: 8, seed: '7b', oneMore: true });
  expect(problems).toEqual([expect.stringMatching(/^decks .*"13"/)]);
  expect(strangers).toHaveLength(2);
});

test('a hash splits into its view and its query', () => {
  expect(['', '#', '#/odds/', '#/simulate?seed=a?b'].map(splitHash)).toEqual([
    { path: '', query: '' },
    { path: '', query: '' },
    { path: 'odds', query: '' },
    { path: 'simulate', query: 'seed=a?b' },
  ]);
});
