import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { serveSite } from './site.ts';

/** Gzipped, in English. They are there to catch accidents. */
export const BUDGETS_KB = { firstLoad: 170, offline: 730 };

const WAIT_MS = 100_000;

/** In kB, by the server's own count, which has the workers' and the service worker's requests too. */
export async function downloadSizes(browser) {
  const site = await serveSite();
  const sizeOf = (path) => gzipSync(readFileSync(`dist/site${path}`)).length / 1000;
  const sizeSoFar = () => [...site.served].reduce((sum, path) => sum + sizeOf(path), 0);
  const visit = async (hash, serviceWorkers, isReady) => {
    const page = await browser.newPage({ locale: 'en-US', serviceWorkers });
    page.setDefaultTimeout(WAIT_MS);
    await page.goto(site.url + hash);
    await isReady(page);
    await page.close();
    return sizeSoFar();
  };
  try {
    const firstLoad = await visit(
      '#/simulate?seed=7b&coups=1000&pace=max',
      'block',
      async (page) => {
        await page.locator('run-controls[data-state="done"]').first().waitFor();
        await page.waitForLoadState('networkidle');
      },
    );
    const offline = await visit('', 'allow', (page) =>
      page.getByText('Ready to work offline').waitFor(),
    );
    return { firstLoad, offline };
  } finally {
    site.close();
  }
}
