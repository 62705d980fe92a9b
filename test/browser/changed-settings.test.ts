import { expect, test } from 'vitest';
import { button, enter, finished, PHONE, useSite } from '../support/pages.ts';
import { rest } from '../support/screens.ts';

const open = useSite();

const RUN = '#/simulate?seed=7b&coups=1000&pace=max&tab=why';

test('a changed payout is named, without moving the controls, and can be undone', async () => {
  const page = await open(RUN);
  await finished(page);
  await page.getByText('Settings:').click();
  const top = () => button(page, 'Reset').evaluate((el) => el.getBoundingClientRect().y + scrollY);
  const before = await top();
  await enter(page, 'Tie pays (to 1)', '9');
  expect(await page.locator('.notice').innerText()).toContain('Tie pays 9 to 1');
  expect(await top()).toBe(before);
  await button(page, 'Back to the standard game').click();
  await expect.poll(() => page.url()).toContain('tie-pays=8');
  await enter(page, 'Tie pays (to 1)', '9');
  await button(page, 'Run 1 deck').click();
  await expect.poll(() => page.url()).toMatch(/decks=1&.*tie-pays=8/);
});

test('a refused field can always be mended, and costs no run', async () => {
  const page = await open(RUN);
  await finished(page);
  await page.getByText('Settings:').click();
  await enter(page, 'Cards behind the cut card', 'lots');
  await button(page, 'Run 1 deck').click();
  expect(await page.locator('.run-count b').innerText()).toBe('1,000');
  await page.getByLabel('Dealing', { exact: true }).selectOption('fresh');
  expect(await page.getByLabel('Cards behind the cut card').isEnabled()).toBe(true);
});

test('going back to the kernel does not blame the browser', async () => {
  const page = await open(`${RUN}&engine=reference`);
  await finished(page);
  await page.getByText('Settings:').click();
  await page.getByLabel('Engine', { exact: true }).selectOption('wasm');
  expect(await page.locator('main').innerText()).not.toContain('reference engine is dealing');
});

test('editing a bet keeps its refused name', async () => {
  const page = await open('#/odds?tab=bets&custom-bet=winner:tie,pays:9');
  await enter(page, 'Name of your bet', 'x'.repeat(41));
  await enter(page, 'Payout of line 1', '10');
  expect(await page.getByLabel('Name of your bet').inputValue()).toHaveLength(41);
});

test('the parts that wait for a slider catch up with it', async () => {
  const summaries = (page) =>
    page.locator('canvas').evaluateAll((all) => all.map(({ ariaLabel }) => ariaLabel));
  const page = await open('#/odds?seed=7b');
  for (const left of ['20', '8']) await page.getByRole('slider', { name: /rank 8/ }).fill(left);
  const other = await open('#/odds?seed=7b&remove=8x24');
  await other.locator('canvas').nth(1).waitFor();
  await rest(other);
  await expect.poll(() => summaries(page)).toEqual(await summaries(other));
});

test.each(['simulate?bets=custom&tab=bets', 'odds?tab=shoe&bet=custom'])(
  'a long bet name fits the charts of #/%s on a phone',
  async (link) => {
    const prepare = (page) =>
      page.addInitScript(() => {
        const { fillText } = CanvasRenderingContext2D.prototype;
        window.fits = [];
        CanvasRenderingContext2D.prototype.fillText = function (text, x, y, most = Infinity) {
          const left = x + this.getTransform().e / devicePixelRatio;
          const room = this.textAlign === 'right' ? left : this.canvas.clientWidth - left;
          const { width } = this.measureText(text);
          // Text may be squeezed a little, and still be read.
          if (text.startsWith('WW'))
            window.fits.push(Math.min(width, most) <= room + 1 && width <= 1.5 * most);
          fillText.call(this, text, x, y, Math.min(most, 1e4));
        };
      });
    const bet = `custom-bet=winner:tie,pays:9&bet-name=${'W'.repeat(40)}`;
    const page = await open(`#/${link}&${bet}`, { ...PHONE, prepare });
    await expect.poll(() => page.evaluate(() => window.fits.length)).toBeGreaterThan(0);
    expect(await page.evaluate(() => window.fits)).not.toContain(false);
  },
);

test('a bet that cannot vary is not described as a matter of luck', async () => {
  const page = await open('#/odds?tab=edge&decks=1&bet=perfect-pair');
  expect(await page.locator('main').innerText()).toContain('always ends the same way');
});
