import { expect, test } from 'vitest';
import { customBetSetting } from '../../src/settings/custom-bet.ts';
import { drawingSetting } from '../../src/settings/drawing.ts';
import { removeSetting } from '../../src/settings/removal.ts';
import { changesInWords, NO_VARIANT } from '../../src/settings/variant.ts';

test('the default that help gives for removed cards can be typed', () => {
  expect(removeSetting.parse(removeSetting.initialText)).toEqual([]);
});

test.each([
  ['1,000', 1000],
  ['1,000,000', 1e6],
  ['0,95', 0.95],
])('a bet can pay %s, as in the form', (text, pay) => {
  expect(customBetSetting.parse(`winner:tie,pays:${text};push`)).toEqual([
    { when: { winner: ['tie'] }, pay },
    { when: {}, pay: 0 },
  ]);
});

test.each([
  ['margin:7,8,pays:2', customBetSetting, /"8" stands alone; put slashes/],
  ['winner:banker,tie,push', customBetSetting, /"tie" stands alone; put slashes/],
  ['winner:banker,pays:1,winner:tie,push', customBetSetting, /pays must end its line.*semicolon/],
  ['banker6:6,7', drawingSetting, /"7" stands alone; put slashes/],
])('a comma out of place in %s is explained', (text, setting, reason) => {
  expect(setting.parse(text)).toMatchObject({ reason: expect.stringMatching(reason) });
});

test('changed payouts are among a game’s changes', () => {
  expect(changesInWords({ ...NO_VARIANT, commission: 5, tiePays: 8 })).toEqual([]);
  expect(changesInWords({ ...NO_VARIANT, commission: 4, tiePays: 9 })).toEqual([
    '4% commission',
    'Tie pays 9 to 1',
  ]);
});
