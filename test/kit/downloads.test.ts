import { strFromU8, unzipSync } from 'fflate';
import readXlsxFile from 'read-excel-file/node';
import { expect, test } from 'vitest';
import { recipeOf } from '../../src/settings/recipe.ts';
import { readSettings } from '../../src/settings/schema.ts';
import { simulateSchema } from '../../src/simulation/schemas.ts';
import { workbookFile } from '../../web/kit/workbook.ts';

const bytesOf = async (sheets) => Buffer.from(await (await workbookFile(sheets)).arrayBuffer());

test('a workbook keeps text as text and numbers as numbers, under readable headings', async () => {
  const texts = ['=1+1', '3-5', '3e2', '007', 'a;=1+1;b', '- one\n- two', '<b>&庄'];
  const rows = [['written_answer', 'share'], ...texts.map((text) => [text, -0.25]), ['x', NaN]];
  const bytes = await bytesOf([{ name: 'Marks', rows, formats: { share: '0.0%' } }]);
  const [{ data }] = await readXlsxFile(bytes);
  expect(data).toEqual([['Written answer', 'Share'], ...rows.slice(1, -1), ['x', null]]);
  const files = unzipSync(bytes);
  expect(strFromU8(files['xl/worksheets/sheet1.xml'])).not.toContain('<f>');
  expect(strFromU8(files['xl/styles.xml'])).toContain('0.0%');
});

test('any names become sheet names that Excel takes', async () => {
  const names = ['7/1: [a]', 'Key', 'key', '', 'x'.repeat(40)];
  const bytes = await bytesOf(names.map((name) => ({ name, rows: [['seat'], [1]] })));
  const read = (await readXlsxFile(bytes)).map(({ sheet }) => sheet);
  expect(read).toEqual(['7 1   a', 'Key', '3 key', '4', 'x'.repeat(31)]);
});

test('a recipe names the settings that shaped a result, and no others', () => {
  const named = (texts) =>
    Object.keys(recipeOf(simulateSchema.settings, readSettings(simulateSchema, texts).values));
  expect(named({}).join(' ')).toBe('coups seed decks deal burn cut one-more commission tie-pays');
  expect(named({ decks: 'infinite', pays: 'big=2' }).join(' ')).toBe(
    'coups seed decks commission tie-pays pays',
  );
});
