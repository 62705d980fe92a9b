import fc from 'fast-check';
import { afterEach, describe, expect, test } from 'vitest';
import { sampleSettings } from '../../src/samples/settings.ts';
import { readTallyTable } from '../../src/classroom/tally-table.ts';
import { answerInWords } from '../../src/questions/kinds.ts';
import { paySettings } from '../../src/settings/pay.ts';
import { coupsSetting } from '../../src/settings/run.ts';
import { schemaOf } from '../../src/settings/schema.ts';
import { optional } from '../../src/settings/setting.ts';
import { limitSettings } from '../../src/systems/settings.ts';
import { keyOf } from '../../src/text/i18n.ts';
import { compact, count, figure } from '../../src/text/numbers.ts';
import { quote } from '../../src/text/quote.ts';
import { speak } from '../../src/text/speech.ts';
import { Form } from '../../web/kit/form.ts';

afterEach(() => speak({ language: 'en' }));

/** What a field makes of some text: its value, or its message. */
function typed(language, key, text) {
  speak({ language });
  const form = new Form(
    { requestUpdate() {} },
    'test',
    schemaOf({ coups: coupsSetting, confidence: sampleSettings.confidence, ...paySettings }),
  );
  form.edit(key, text);
  return form.problemOf(key) ?? form.values[key];
}

describe.each(['en', 'es', 'fr', 'zh', 'de'])('in %s, a field takes back', (language) => {
  const printed = (print, value) => (speak({ language }), print(value));

  test('any count that the page printed, in full or shortened', () => {
    fc.assert(
      fc.property(fc.integer({ min: 1, max: 1e12 }), fc.nat(9), (value, shift) => {
        const round = Number(Math.ceil(value / 10 ** shift).toPrecision(3));
        expect(typed(language, 'coups', printed(count, value))).toBe(value);
        expect(typed(language, 'coups', printed(compact, round))).toBe(round);
      }),
    );
  });

  test('any payout that the page printed', () => {
    fc.assert(
      fc.property(fc.integer({ min: 100, max: 100_000 }), (hundredths) => {
        expect(typed(language, 'tiePays', printed(figure, hundredths / 100))).toBe(
          hundredths / 100,
        );
      }),
    );
  });
});

test.each([
  ['es', 'coups', '10.000', 1e4],
  ['es', 'coups', '2 mil millones', 2e9],
  ['es', 'coups', '2,5M', 2.5e6],
  ['es', 'coups', '1,000,000', 1e6],
  ['fr', 'coups', '1 milliard', 1e9],
  ['fr', 'commission', '2,5 %', 2.5],
  ['fr', 'commission', '2.5', 2.5],
  ['fr', 'confidence', '99,5 %', 99.5],
  ['en', 'confidence', '90%', 90],
  ['zh', 'coups', '10亿', 1e9],
  ['zh', 'coups', '１万', 1e4],
  ['zh', 'coups', '1.5千万', 1.5e7],
  ['zh', 'commission', '2。5', 2.5],
  ['zh', 'tiePays', '1 赔 8.5', 8.5],
])('in %s, %s takes %s', (language, key, text, value) => {
  expect(typed(language, key, text)).toBe(value);
});

test.each([
  ['es', '1,000'],
  ['es', '1B'],
  ['fr', '1.000'],
  ['fr', '1,000'],
])('in %s, %s could mean two things, and gets a message', (language, text) => {
  expect(typed(language, 'coups', text)).toContain(
    `not ${quote(text)}: it could mean two different numbers`,
  );
});

test('a field shows and takes back the language’s own words, and a link keeps the English', () => {
  const catalogue = { [keyOf('none')]: 'sans', [keyOf('to 1')]: 'contre 1' };
  speak({ language: 'fr', catalogue });
  const form = new Form(
    { requestUpdate() {} },
    'test',
    schemaOf({ coups: optional(coupsSetting, 'none'), ...paySettings }),
  );
  form.edit('coups', '1 000');
  expect(form.values.coups).toBe(1000);
  form.edit('coups', 'Sans');
  form.edit('tiePays', '8,5 contre 1');
  expect(form.values).toMatchObject({ coups: null, tiePays: 8.5 });
  expect(form.textOf('coups')).toBe('sans');
  expect(form.schema.settings.coups.format(null)).toBe('none');

  form.edit('tiePays', 'x');
  expect(form.problemOf('tiePays', 'Gain')).toMatch(/^“Gain” must .* not «\sx\s»/);
});

test.each([
  ['en', 'to 1', '9/1', 9],
  ['en', 'to 1', '3 to 2', 1.5],
  ['es', 'a 1', '3 a 2', 1.5],
  ['es', 'a 1', '8,5 a 1', 8.5],
  ['es', 'a 1', '1.000:1', 1000],
  ['fr', 'contre 1', '19 contre 2', 9.5],
  ['zh', '倍', '9 倍', 9],
  ['zh', '倍', '2 赔 3', 1.5],
])('in %s, where odds end in %s, a payout of %s is %d', (language, toOne, text, value) => {
  speak({ language, catalogue: { [keyOf('to 1')]: toOne } });
  const { tiePays } = paySettings;
  expect(tiePays.parse(tiePays.fromField(text))).toBe(value);
});

test('odds that no payout equals are refused, and a stop-loss may be typed as it is printed', () => {
  for (const text of ['4/3', '9/0', '9:', '9/1/1']) {
    expect(typed('en', 'tiePays', text)).toMatch(/must be/);
  }
  expect(['-10', '−10', '10'].map(limitSettings.stopLoss.parse)).toEqual([10, 10, 10]);
});

test('a pasted tally, a percentage and a short number follow the language too', () => {
  speak({ language: 'es' });
  const table = readTallyTable('Nombre;Banca;Jugador;Empate\nA;1.200;1.100;250\nB;12,5;3;1');
  expect(table).toMatchObject({ rows: [{ banker: 1200, player: 1100, tie: 250 }], badRows: [3] });
  const question = { kind: 'number', min: 0, max: 100, unit: '%' };
  expect(answerInWords(question, '45,5')).toBe('45,5\u00a0%');
  expect([1250, 1e6].map(compact)).toEqual(['1250', '1\u00a0M']);
});
