import { expect, test } from 'vitest';
import { button, enter, PHONE, useSite } from '../support/pages.ts';

const open = useSite();

const finished = (page) => page.locator('.run-speed', { hasText: 'Finished' }).waitFor();
const RUN = '#/simulate?seed=7b&coups=1000&pace=max';

test('a changed payout is named, without moving the controls, and can be undone', async () => {
  const page = await open(RUN);
  await finished(page);
  await page.getByText('More settings').click();
  const top = () => button(page, 'Reset').evaluate((el) => el.getBoundingClientRect().y + scrollY);
  const before = await top();
  await enter(page, 'Tie pays (to 1)', '9');
  expect(await page.locator('.changed-game').innerText()).toContain('Tie pays 9 to 1');
  expect(await top()).toBe(before);
  await button(page, 'Back to the standard game').click();
  await expect.poll(() => page.url()).toContain('tie-pays=8');
  await enter(page, 'Tie pays (to 1)', '9');
  await button(page, 'Run 1 deck, freshly shuffled').click();
  await expect.poll(() => page.url()).toMatch(/decks=1&.*tie-pays=8/);
});

test('a refused field can always be mended, and costs no run', async () => {
  const page = await open(RUN);
  await finished(page);
  await page.getByText('More settings').click();
  await enter(page, 'Cards behind the cut card', 'lots');
  await button(page, 'Run 1 deck, freshly shuffled').click();
  expect(await page.locator('.run-count strong').innerText()).toBe('1,000');
  await page.getByLabel('Dealing', { exact: true }).selectOption('fresh');
  expect(await page.getByLabel('Cards behind the cut card').isEnabled()).toBe(true);
});

test('going back to the kernel does not blame the browser', async () => {
  const page = await open(`${RUN}&engine=reference`);
  await finished(page);
  await page.getByText('More settings').click();
  await page.getByLabel('Engine', { exact: true }).selectOption('wasm');
  expect(await page.locator('main').innerText()).not.toContain('reference engine is dealing');
});

test('naming a bet costs no count, and editing it keeps a refused name', async () => {
  const page = await open('#/odds?seed=7b&shoes=3&custom-bet=winner:tie,pays:9');
  await button(page, 'Count').click();
  await finished(page);
  await enter(page, 'Name of your bet', 'Level');
  expect(await page.getByRole('table', { name: 'What counting earns' }).innerText()).toContain(
    'Level',
  );
  await enter(page, 'Name of your bet', 'x'.repeat(41));
  await enter(page, 'Payout of line 1', '10');
  expect(await page.getByLabel('Name of your bet').inputValue()).toHaveLength(41);
  expect(await page.getByRole('table', { name: 'What counting earns' }).count()).toBe(0);
});

test('the parts that wait for a slider catch up with it', async () => {
  const parts = async (page) => [
    await page.locator('odds-rules').innerText(),
    await page.locator('.odds-count canvas').getAttribute('aria-label'),
  ];
  const page = await open('#/odds?seed=7b');
  for (const left of ['20', '8']) await page.getByLabel('Cards of rank 8').fill(left);
  const expected = await parts(await open('#/odds?seed=7b&remove=8x24'));
  await expect.poll(() => parts(page)).toEqual(expected);
});

test.each(['simulate?bets=custom', 'odds?bet=custom&follow=custom'])(
  'a long bet name fits the charts of #/%s on a phone',
  async (link) => {
    const prepare = (page) =>
      page.addInitScript(() => {
        const { fillText } = CanvasRenderingContext2D.prototype;
        window.fits = [];
        CanvasRenderingContext2D.prototype.fillText = function (text, x, ...rest) {
          const room = this.textAlign === 'right' ? x : this.canvas.clientWidth - x;
          if (text.startsWith('WW')) window.fits.push(this.measureText(text).width <= room);
          fillText.call(this, text, x, ...rest);
        };
      });
    const bet = `custom-bet=winner:tie,pays:9&bet-name=${'W'.repeat(40)}`;
    const page = await open(`#/${link}&${bet}`, { ...PHONE, prepare });
    await expect.poll(() => page.evaluate(() => window.fits.length)).toBeGreaterThan(0);
    expect(await page.evaluate(() => window.fits)).not.toContain(false);
  },
);

test('a bet that cannot vary is not described as a matter of luck', async () => {
  const page = await open('#/odds?decks=1&bet=perfect-pair');
  expect(await page.locator('.odds-breakdown').innerText()).toContain('always ends the same way');
});
