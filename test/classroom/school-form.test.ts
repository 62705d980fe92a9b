import { expect, test } from 'vitest';
import { invitationOf, NO_CLASS } from '../../src/classroom/class.ts';
import { formSetting, formWith } from '../../src/classroom/school-form.ts';
import { Refusal } from '../../src/settings/setting.ts';
import { toCsv } from '../../src/text/csv.ts';
import { workbookFile } from '../../web/kit/workbook.ts';
import { sheetOf, take } from './support.ts';

test.each([
  ['https://forms.example/d/e/1F/viewform?usp=pp_url&entry.12=baccarat&entry.13=7b', 'entry.12'],
  [' https://forms.example/Pages/ResponsePage.aspx?id=a_b&r4f=Baccarat%20 ', 'r4f'],
  ['https://forms.example/baccarat?title=baccarat+lab&work=BACCARAT', 'work'],
])('the work takes the word’s place in %s', (link, name) => {
  const work = 'BL2-7[a+b/c$&]';
  const wanted = new URL(link);
  wanted.searchParams.set(name, work);
  const filled = new URL(formWith(formSetting.parse(link), work));
  expect([...filled.searchParams]).toEqual([...wanted.searchParams]);
  expect(filled.pathname).toBe(wanted.pathname);
});

test.each([
  'http://forms.example/?a=baccarat',
  'javascript:alert(1)//?a=baccarat',
  'https://school.example@forms.example/?a=baccarat',
  'https://forms.example/?a=',
  'forms.example/?a=baccarat',
  `https://forms.example/${'a'.repeat(800)}?a=baccarat`,
])('%s is refused', (link) => expect(formSetting.parse(link)).toBeInstanceOf(Refusal));

test('the students’ link names the form only while it is the way', () => {
  const form = 'https://forms.example/?a=baccarat';
  expect(invitationOf({ ...NO_CLASS, form, way: 'form' })).toEqual({ way: 'form', form });
  expect(invitationOf({ ...NO_CLASS, form })).toEqual({});
});

test('what a form exports is collected, as CSV or as a workbook', async () => {
  const rows = [
    ['Timestamp', 'Your work'],
    ['2026/01/05 9:14', sheetOf(1, 'Ana', { why: 'Short.' })],
    ['2026/01/05 9:15', sheetOf(2, 'Bo', { why: 'At length. '.repeat(80) })],
  ];
  const workbook = await workbookFile([{ name: 'Responses', rows }]);
  for (const file of [new File([toCsv(rows)], 'form.csv'), new File([workbook], 'form.xlsx')]) {
    const { items, receipt } = await take([], file);
    expect([items.map(({ name }) => name), receipt.remarks]).toEqual([['Ana', 'Bo'], []]);
  }
});
