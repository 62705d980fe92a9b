import { expect, test } from 'vitest';
import { enter, expectAccessible, PHONE, useSite } from '../support/pages.ts';
import { rest } from '../support/screens.ts';

const open = useSite();
const shows = (page, text) => page.locator('main').getByText(text).first().waitFor();

test('on a phone, the answer and its hundred visits are on the first screen', async () => {
  const page = await open('#/visit?bet=banker&stake=25&coups=300&pocket=1000', PHONE);
  await shows(page, 'In about 42 visits out of 100 you finish ahead.');
  await shows(page, 'In 2 you run out. On average it costs you 79.');
  const dots = (fate) => page.locator(`.visit-hundred .${fate}`).count();
  expect([await dots('ahead'), await dots('behind'), await dots('ran-out')]).toEqual([42, 56, 2]);
  const { y, height } = await page.locator('.visit-hundred').boundingBox();
  expect(y + height).toBeLessThan(page.viewportSize().height);
  await shows(page, 'The longer you play, the less often you finish ahead');
  await shows(page, 'Banker, doubling the stake after each loss');
  await rest(page);
  await expectAccessible(page);
  expect(await page.locator('main').innerText()).not.toMatch(
    /probabilit|expected|deviation|interval|sample|\bmean\b|\bedge\b|%/i,
  );

  await page.getByLabel('Your bet').selectOption('player');
  await enter(page, 'Stake on each coup', '5000');
  await shows(page, '“Stake on each coup” must not be above “In your pocket”');
  await enter(page, 'Stake on each coup', '50');
  await enter(page, 'In your pocket', '500');
  await enter(page, 'Coups you play', '200');
  await page.reload();
  await shows(page, 'In 52 you run out. On average it costs you 87.');
});
