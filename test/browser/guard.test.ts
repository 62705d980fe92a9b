import { expect, test } from 'vitest';
import { button, enter, expectAccessible, finished, PHONE, useSite } from '../support/pages.ts';

const open = useSite();
const tab = (page, name) => page.locator('.tabs').getByRole('link', { name, exact: true }).click();
const focusedId = (page) => page.evaluate(() => document.activeElement.id);

async function expectInSight(page, text) {
  const { y, height } = await page.getByText(text).first().boundingBox();
  expect(y).toBeGreaterThan(0);
  expect(y + height).toBeLessThan(page.viewportSize().height);
}

test('a refusal behind a closed fold on another tab fades the results and stops an action', async () => {
  const page = await open('#/systems?seed=7b&bettors=20&coups=20', PHONE);
  await finished(page);
  const fold = page.locator('summary', { hasText: 'Every figure' });
  await fold.click();
  await page.locator('#systems-big-pace').fill('fast');
  await fold.click();
  await tab(page, 'One bettor');
  await button(page, 'Discard it').waitFor();
  const filter = () =>
    page
      .locator('lab-chart')
      .first()
      .evaluate((chart) => getComputedStyle(chart).filter);
  expect(await filter()).toContain('grayscale');
  await expectAccessible(page);

  await button(page, '10× the bettors').click();
  await expect.poll(() => focusedId(page)).toBe('systems-big-pace');
  await expectInSight(page, 'not "fast"');
  expect(page.url()).toContain('bettors=20&');
  await button(page, 'Discard it').waitFor({ state: 'hidden' });

  await fold.click();
  await button(page, 'Discard it').click();
  await expect.poll(filter).toBe('none');
});

test('a refused stake stops the deal from another tab, and its reason is by its field', async () => {
  const page = await open('#/table?seed=7b&side-bets', PHONE);
  await enter(page, 'Points on Lucky 6', '20');
  await tab(page, 'Results');
  await button(page, 'Deal coup').click();
  await expect.poll(() => focusedId(page)).toBe('table-stake-lucky-6');
  await expectInSight(page, 'below the table minimum');
  expect(await page.locator('.caller h2').textContent()).not.toContain('coup');
});

test('Enter in one field does not act past the refusal of another', async () => {
  const page = await open('#/odds?tab=bets');
  await enter(page, 'Small Tiger pays (to 1)', 'lots');
  await enter(page, 'Name of this set of bets', 'Macau');
  await expect.poll(() => focusedId(page)).toMatch(/^small-tiger/);
  await page.getByText('only in the link, until you keep them').waitFor();
});

test('a refusal in Simulate’s closed settings stops the deal', async () => {
  const page = await open('#/simulate?seed=7b');
  const fold = page.locator('summary', { hasText: 'Settings' });
  await fold.click();
  await enter(page, 'Tie pays (to 1)', 'nine');
  await fold.click();
  await button(page, 'Deal').click();
  await expect.poll(() => focusedId(page)).toBe('simulate-tie-pays');
  expect(await page.locator('run-controls').first().getAttribute('data-state')).toBe('idle');
});

test.each(['d', 'Enter'])('holding %s deals one coup', async (key) => {
  const page = await open('#/table?seed=7b');
  await button(page, 'Deal coup').focus();
  for (let repeat = 0; repeat < 5; repeat++) await page.keyboard.down(key);
  await page.keyboard.up(key);
  expect(await page.locator('.caller h2').textContent()).toContain('coup 1');
});

test('a new run is no longer spoken of as finished', async () => {
  const page = await open('#/systems?seed=7b&bettors=20&coups=20');
  await finished(page);
  await enter(page, 'Bettors', '100M');
  await expect.poll(() => page.locator('run-controls [role=status]').textContent()).toBe('Running');
  await button(page, 'Pause').click();
});

test('the tree breaks no word at 360 px', async () => {
  const page = await open('#/odds?tab=tree&lang=es', { viewport: { width: 360, height: 800 } });
  const lines = await page.locator('coup-tree .leaves .coloured').evaluateAll((names) =>
    names.map((name) => {
      const range = document.createRange();
      range.selectNodeContents(name);
      return new Set([...range.getClientRects()].map(({ top }) => top)).size;
    }),
  );
  expect(new Set(lines)).toEqual(new Set([1]));
});
