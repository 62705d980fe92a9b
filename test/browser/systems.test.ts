import { expect, test } from 'vitest';
import { lockOf } from '../../src/classroom/restrictions.ts';
import { cliJson } from '../support/cli.ts';
import {
  button,
  downloadFrom,
  enter,
  expectAccessible,
  LAPTOP,
  PHONE,
  useSite,
} from '../support/pages.ts';

const open = useSite();

const finished = (page, bettors) =>
  page.locator('run-progress', { hasText: `Finished: ${bettors} of` }).waitFor();
const saved = async (page, label) => (await downloadFrom(page, button(page, label))).text;
const alerts = (page) => page.locator('.notice.error').innerText();

test.each([
  ['on a laptop', LAPTOP],
  ['on a phone in the dark, from the single file', { ...PHONE, colorScheme: 'dark', file: true }],
])('opens on the tip against flat Banker, with the command’s numbers, %s', async (_, options) => {
  const page = await open('#/systems?seed=7b&results=BBP', options);
  await finished(page, '10,000');
  const { y, height } = await button(page, 'Run again').boundingBox();
  expect(y + height).toBeLessThan(options.viewport.height);
  const flags =
    '--side banker-trend,banker --staking half-unit,flat --bankroll 200 --table-max 100';
  expect(JSON.parse(await saved(page, 'JSON'))).toEqual(
    cliJson(`systems --seed 7b ${flags} --coups 1000`),
  );
  await page.getByText('only because it stakes less').waitFor();
  await page.getByText('100,000 of 100,000 shoes counted').waitFor();
  expect(JSON.parse(await saved(page, 'Streaks JSON'))).toEqual(
    cliJson('systems --streaks --seed 7b'),
  );
  await expectAccessible(page);
});

test('a phone opens on a chart, and unfolds the systems and limits', async () => {
  const page = await open('#/systems?seed=7b&bettors=500&shoes=10&coups=100', PHONE);
  await finished(page, '500');
  const { y } = await page.locator('.systems-charts canvas').first().boundingBox();
  expect(y).toBeLessThan(0.75 * PHONE.viewport.height);
  await button(page, 'Change the systems and limits').click();
  await page.getByLabel('System 2 staking').selectOption('paroli');
  expect(page.url()).toContain('staking=half-unit,paroli');
});

test('systems can be added, changed and removed, and the link follows', async () => {
  const page = await open('#/systems?seed=7b&bettors=500&shoes=10&coups=100');
  await button(page, 'Add a system').click();
  await page.getByLabel('System 3 bets on').selectOption('player');
  await button(page, 'Add a system').click();
  await button(page, 'Add a system').waitFor({ state: 'detached' });
  await button(page, 'Remove system 1').click();
  expect(page.url()).toContain('side=banker,player,banker&staking=flat,martingale,paroli');
  expect(await page.getByLabel('System 2 staking').inputValue()).toBe('martingale');
  await finished(page, '500');
  await page.getByText('Player, Martingale cannot double after 7 losses in a row').waitFor();
  await button(page, '10× the bettors').click();
  await finished(page, '5,000');
  const rows = (await saved(page, 'Distribution CSV')).trim().split('\n').slice(1);
  expect(rows.reduce((sum, row) => sum + Number(row.split(',')[3]), 0)).toBe(15_000);
  expect((await saved(page, 'Percentiles CSV')).split('\n')[0]).toBe(
    'side,staking,coups,ruined,p1,p5,p25,p50,p75,p95,p99',
  );
});

test('a run can be paused, and left, without changing its result', async () => {
  const page = await open(
    '#/systems?seed=7b&side=tie&staking=paroli&coups=200&bettors=100M&shoes=10',
  );
  await expect.poll(() => page.locator('.run-count strong').innerText()).not.toBe('0');
  await button(page, 'Pause').click();
  await page.getByRole('link', { name: 'Simulate', exact: true }).click();
  await page.getByRole('link', { name: 'Systems', exact: true }).click();
  const bettors = JSON.parse(await saved(page, 'JSON')).bettors + 1234;
  await enter(page, 'Bettors', String(bettors));
  await finished(page, bettors.toLocaleString('en'));
  const flags = `--side tie --staking paroli --coups 200 --bankroll 200 --table-max 100 --bettors ${bettors}`;
  expect(JSON.parse(await saved(page, 'JSON'))).toEqual(cliJson(`systems --seed 7b ${flags}`));
});

test('the worst bettor can be followed coup by coup', async () => {
  const page = await open(
    '#/systems?seed=7b&side=banker&staking=flat&coups=250&bettors=300&shoes=10',
  );
  await finished(page, '300');
  const { worstNet } = JSON.parse(await saved(page, 'JSON'));
  await button(page, 'Worst under Banker, Flat').click();
  await page.getByText(`finished after 250 coups, on −${-worstNet},`).first().waitFor();
  await button(page, 'Last').click();
  const last = page
    .getByRole('table', { name: 'The bettor’s stakes' })
    .getByRole('row', { name: /^250 / });
  expect(await last.innerText()).toContain(`−${-worstNet}`);
  const lines = (await saved(page, 'Coups CSV')).trim().split('\n');
  expect(lines[0]).toBe(
    'shoe,coup,player_cards,banker_cards,player_total,banker_total,winner,bet_1,stake_1,net_1',
  );
  expect([lines.length, lines[250].split(',').at(-1)]).toEqual([251, String(worstNet)]);
});

test('typed results are played as they are typed', async () => {
  const page = await open('#/systems?unit=50&bankroll=none&table-max=none&bettors=50&shoes=10');
  const field = page.getByLabel('Results (B, P or T)');
  await field.pressSequentially('bbb bbb pp bb');
  await button(page, '+ Banker').click();
  await page.getByText('Half-unit: finished after 11 coups, on +397.5,').waitFor();
  await field.fill('BBX');
  expect(await page.locator('#systems-results-problem').innerText()).toContain('result 3 is "X"');
});

test('a withheld interval and the ceiling are explained', async () => {
  const page = await open(
    '#/systems?seed=7b&side=player,tie&staking=martingale&bankroll=none&table-max=none&coups=100&shoes=10',
  );
  await finished(page, '10,000');
  await page.getByText('Player, Martingale: the mean result may mislead').waitFor();
  expect(await page.locator('.notice', { hasText: 'Tie, Martingale' }).innerText()).toMatch(
    /bettors reached the ceiling/,
  );
});

test('impossible settings are refused by name', async () => {
  const page = await open('#/systems?unit=500&bettors=50&shoes=10');
  expect(await alerts(page)).toContain('unit must not be above bankroll, but "500" is above "200"');
  await enter(page, 'Unit', '150');
  expect(await alerts(page)).toContain('“Unit” must not be above “Table maximum”');
  await enter(page, 'Table maximum', 'none');
  await finished(page, '50');
  expect(page.url()).toContain('unit=150');
});

test('a teacher’s link hides the exact values, on the page and in the files', async () => {
  const page = await open(`#/systems?seed=7b&bettors=200&shoes=10&hide=${lockOf('owl')}`);
  await finished(page, '200');
  const files = [
    await saved(page, 'JSON'),
    await saved(page, 'Results CSV'),
    await saved(page, 'Streaks CSV'),
  ];
  for (const text of files) expect(text).not.toMatch(/exact|expected/i);
  expect(await page.locator('main').innerText()).not.toMatch(
    /1\.06%|1\.0579%|50\.68%|35\.76%|10\.58/,
  );
});

test('four systems on one hand each have a colour of their own', async () => {
  const page = await open('#/systems?seed=7b');
  await button(page, 'Four famous systems').click();
  const pickers = page.locator('.systems-picker');
  await pickers.nth(3).waitFor();
  const colours = await pickers.evaluateAll((all) =>
    all.map((picker) => getComputedStyle(picker).getPropertyValue('--colour')),
  );
  expect(new Set(colours.filter(Boolean)).size).toBe(4);
});
