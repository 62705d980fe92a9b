import { expect, test } from 'vitest';
import { cliJson } from '../support/cli.ts';
import {
  button,
  enter,
  expectAccessible,
  finished,
  LAPTOP,
  PHONE,
  saveFrom,
  useSite,
} from '../support/pages.ts';

const open = useSite();
const tab = (page, name) => page.locator('.tabs').getByRole('link', { name, exact: true }).click();
const unfold = (page, name) => page.locator('summary', { hasText: name }).click();

test('opens on doubling, with its chart in sight on a phone', async () => {
  const page = await open('#/systems', PHONE);
  await finished(page);
  await page.getByRole('heading', { name: 'Player, Martingale' }).waitFor();
  const { y, height } = await page.locator('lab-chart canvas').first().boundingBox();
  expect(y + height).toBeLessThan(PHONE.viewport.height);
});

test('sets a tip against flat Banker, with the command’s numbers, in two screens', async () => {
  const page = await open('#/systems?seed=7b&bettors=2000', LAPTOP);
  await finished(page);
  await page.getByText('only because it stakes less').waitFor();
  const flags =
    '--side banker-trend,banker --staking half-unit,flat --bankroll 200 --table-max 100';
  expect(JSON.parse((await saveFrom(page, 'Results (JSON)')).text)).toEqual(
    cliJson(`systems --seed 7b ${flags} --coups 1000 --bettors 2000`),
  );
  const { text } = await saveFrom(page, 'Percentiles (CSV)');
  expect(text).toMatch(/^side,staking,coups,ruined,p1,p5,p25,p50,p75,p95,p99,.*decks/);
  expect((await page.locator('main').boundingBox()).height).toBeLessThan(
    2 * LAPTOP.viewport.height,
  );
  await expectAccessible(page);
});

test('a system is built on a phone, said back as it is typed, and kept in the link', async () => {
  const page = await open('#/systems?seed=7b&bettors=200&coups=100', {
    ...PHONE,
    colorScheme: 'dark',
    file: true,
  });
  await button(page, 'Add a system').click();
  const sentence = page.locator('.builder-sentence');
  const pattern = page.getByLabel('After the results');
  await pattern.fill('pp');
  await sentence.getByText('After 2 Player wins in a row, bet on Player.').waitFor();
  await page.getByLabel('Bet on', { exact: true }).selectOption('dragon-7');
  await page.getByLabel('Steps, in units').pressSequentially('0 ');
  await page.getByLabel('Steps, in units').fill('1 3 9');
  await enter(page, 'Stop-loss', '40');
  await sentence.getByText(/Stake 1 → 3 → 9.*Leave when 40 behind/).waitFor();

  await pattern.fill('PXP');
  await button(page, 'Add a rule').click();
  await page.getByText('"PXP" must be made of B and P').waitFor();
  expect(await pattern.evaluate((field) => field === document.activeElement)).toBe(true);
  await expectAccessible(page);

  await page.reload();
  expect(decodeURIComponent(page.url())).toContain('PP:dragon-7&staking=half-unit,flat,lose:1/3/9');
  expect(await pattern.inputValue()).toBe('PP');
  await tab(page, 'Results');
  await button(page, 'Remove “Banker, Flat”').click();
  await button(page, 'Undo').click();
  await button(page, 'Remove “Banker, Flat”').waitFor();
});

test('every other subject is a tab that works, and fits a phone', async () => {
  const page = await open(
    '#/systems?seed=7b&side=player&staking=martingale,flat&coups=250&bettors=300&shoes=2000',
    PHONE,
  );
  await finished(page);
  await unfold(page, 'Every figure');
  const worst = await page
    .getByRole('row', { name: /^Worst result/ })
    .locator('td')
    .last()
    .innerText();
  await expectAccessible(page);

  await unfold(page, 'What theory says of ruin');
  await page.getByText('“Player, Martingale” cannot double after 7 losses in a row').waitFor();

  await tab(page, 'One bettor');
  await button(page, 'Worst under “Player, Flat”').click();
  await page
    .getByText(`Player, Flat: ${worst.replace('.00', '')} after 250 coups`)
    .first()
    .waitFor();
  await button(page, 'Last').click();
  await page.getByRole('row', { name: /^250 / }).waitFor();
  const { text } = await saveFrom(page.locator('.systems-coups'), 'Coups (CSV)');
  expect(text.trim().split('\n')).toHaveLength(251);
  await expectAccessible(page);

  await tab(page, 'Build your own');
  await unfold(page, 'Make up a shoe');
  await page.getByLabel('Results (B, P or T)').pressSequentially('b t b');
  await button(page, '+ Player').click();
  await page.getByText('Player, Martingale: +1 after 4 coups, having staked 9.').waitFor();

  await tab(page, 'After a streak');
  await page.getByText('no sign of a trend').waitFor();
  await page.goBack();
  expect(await page.getByLabel('Results (B, P or T)').inputValue()).toBe('b t bP');
  await page.getByLabel('Results (B, P or T)').pressSequentially('x');
  await page.locator('[data-setting=results] .refusal', { hasText: 'must be' }).waitFor();
});
