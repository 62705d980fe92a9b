import readXlsxFile from 'read-excel-file/node';
import { expect, test } from 'vitest';
import { cli } from '../support/cli.ts';
import { button, expectAccessible, finished, PHONE, saveFrom, useSite } from '../support/pages.ts';
import { translations } from '../../scripts/catalogues.ts';

const open = useSite();
const RUN = '#/simulate?seed=7b&coups=12345&pace=max';

test('the single file saves results as a workbook, with its settings on a sheet', async () => {
  const page = await open(RUN.replace('7b', '3e2'), { ...PHONE, file: true });
  await finished(page);
  const { name, bytes } = await saveFrom(page, 'Results (Excel)');
  const [results, settings] = await readXlsxFile(bytes);
  expect(name).toBe('baccarat-simulate-3e2.xlsx');
  expect(results.data[0].slice(3, 6)).toEqual(['Count', 'Observed', 'Interval low']);
  expect(results.data.slice(1, 4).reduce((sum, row) => sum + row[3], 0)).toBe(12_345);
  expect(Object.fromEntries(settings.data)).toMatchObject({ seed: '3e2', decks: 8 });
  await button(page, 'Download').click();
  await expectAccessible(page);
});

test('the commands’ CSV is the page’s', async () => {
  const page = await open(`${RUN}&pays=big=2`);
  await finished(page);
  expect((await saveFrom(page, 'Results (CSV)')).text).toBe(
    cli('simulate --seed 7b --coups 12345 --pays big=2 --csv').stdout,
  );
  const odds = await open('#/odds?decks=6&remove=5,K&tie-pays=9');
  expect((await saveFrom(odds, 'Odds (CSV)')).text).toBe(
    cli('odds --decks 6 --remove 5,K --tie-pays 9 --csv').stdout,
  );
});

test.each([
  ['es-MX', '20,000', '12,345'],
  ['es-ES', '20.000', '12.345'],
])('a browser in %s shows %s and takes %s', async (locale, shown, typed) => {
  const page = await open('#/simulate?seed=7b&coups=20000&at=0&lang=es', { locale });
  await page.locator('main summary', { hasText: 'Ajustes' }).click();
  const field = page.getByLabel(new Map(await translations('es')).get('Coups to deal'));
  expect(await field.inputValue()).toBe(shown);
  await field.fill(typed);
  await field.press('Enter');
  await expect.poll(() => page.url()).toContain('coups=12345');
});
