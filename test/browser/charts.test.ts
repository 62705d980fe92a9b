import { createHash } from 'node:crypto';
import { describe, expect, test } from 'vitest';
import { finished, useSite } from '../support/pages.ts';
import { rest } from '../support/screens.ts';

const open = useSite();

describe('the charts’ worker', () => {
  /** A page and a worker may choose different fonts, so text is given one width, and no ink. */
  function withoutFonts({ prototype }) {
    prototype.fillText = prototype.strokeText = () => {};
    prototype.measureText = (text) => ({ width: 6 * text.length });
  }

  /** Runs the dashboard. `fault` is code for the charts' worker to run once it has loaded. */
  async function drawn({ fault = '', before = undefined } = {}) {
    const prepare = async (page) => {
      await before?.(page);
      await page.addInitScript(`(${withoutFonts})(CanvasRenderingContext2D)`);
      await page.addInitScript((code) => {
        const RealWorker = Worker;
        window.Worker = function (url, options) {
          if (options?.name !== 'charts') return new RealWorker(url, options);
          const script = `import '${new URL(url, location.href)}'; ${code}`;
          const blob = new Blob([script], { type: 'text/javascript' });
          return new RealWorker(URL.createObjectURL(blob), options);
        };
      }, `(${withoutFonts})(OffscreenCanvasRenderingContext2D); ${fault}`);
    };
    const page = await open('#/simulate?seed=7b&coups=5000&pace=max', { prepare });
    await finished(page);
    await rest(page);
    const pictures = await page.$$eval('canvas', (all) => all.map((each) => each.toDataURL()));
    const digests = pictures.map((url) => createHash('sha1').update(url).digest('hex'));
    const names = await Promise.all(
      page.workers().map((each) => each.evaluate('name').catch(String)),
    );
    return { digests, aside: names.includes('charts') };
  }

  test('draws running charts, which look the same where there is none, or it fails', async () => {
    const { digests, aside } = await drawn();
    expect(new Set(digests).size).toBeGreaterThan(1);
    expect(aside).toBe(true);
    const before = (page) => page.addInitScript(() => delete window.OffscreenCanvas);
    expect(await drawn({ before })).toEqual({ digests, aside: false });
    expect((await drawn({ fault: 'throw new Error("no")' })).digests).toEqual(digests);
  });
});
