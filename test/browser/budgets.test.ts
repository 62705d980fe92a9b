import { expect, onTestFinished, test } from 'vitest';
import { launchBrowser } from '../support/chromium.ts';
import { BUDGETS_KB, downloadSizes } from '../support/sizes.ts';

test('the first load and the offline copy are within their budgets', async () => {
  const browser = await launchBrowser();
  onTestFinished(() => browser.close());
  const { firstLoad, offline } = await downloadSizes(browser);
  expect.soft(firstLoad, 'the first load').toBeLessThanOrEqual(BUDGETS_KB.firstLoad);
  expect.soft(offline, 'the offline copy').toBeLessThanOrEqual(BUDGETS_KB.offline);
  expect(firstLoad).toBeGreaterThan(0);
  expect(offline).toBeGreaterThan(firstLoad);
});
