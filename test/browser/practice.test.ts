import { expect, test } from 'vitest';
import { kindsOf } from '../../src/practice/bank.ts';
import { problemIn } from '../../src/practice/rounds.ts';
import { planOfTest, testFor } from '../../src/practice/test.ts';
import { button, downloadFrom, expectAccessible, PHONE, useSite } from '../support/pages.ts';

const open = useSite();

const main = (page) => page.locator('main').innerText();
const go = (page, hash) => page.evaluate((to) => (location.hash = to), hash);
const textToCopy = (page) =>
  page.locator('copy-button[label="Copy as text"]').evaluate(({ text }) => text);
const problemAt = (lesson, place, seed, round) =>
  problemIn(kindsOf(lesson)[place], { lesson, seed }, round);

async function answer(page, text) {
  await page.locator('task-panel input').fill(text);
  await page.locator('task-panel input').press('Enter');
}

test('a weak student gets a reply, tries it, is shown how, and puts it right', async () => {
  const page = await open('#/lessons?lesson=totals&page=practice&seed=7b', PHONE);
  await answer(page, 'no idea');
  await page.locator('.refusal').getByText('not a number').waitFor();
  expect(await main(page)).not.toMatch(/Hint:|Play it/);
  await answer(page, '1/3');
  await page.getByText('Count balls, not colours.').waitFor();
  for (const name of [
    'Play it once',
    'Play it 10 times',
    'Play it 100 times',
    'Play it 10,000 times',
  ])
    await button(page, name).click();
  await page
    .getByText(/It happened in [\d,]+ of 10,000 plays/)
    .first()
    .waitFor();
  await button(page, 'Show me how').click();
  await page.getByText('The problem as a picture').waitFor();
  await expectAccessible(page);

  await button(page, 'Another like this').click();
  await page.reload();
  const again = problemAt('totals', 0, '7b', 1);
  await page.getByText(again.story).waitFor();
  await answer(page, again.key);
  await page.getByRole('link', { name: 'Problem 1: Right after help' }).waitFor();
  await page.getByRole('link', { name: 'Next problem' }).click();
  await page.getByText(problemAt('totals', 1, '7b').ask).waitFor();
  await expectAccessible(page);
  await go(page, '#/lessons?seed=7b');
  await page.getByRole('link', { name: 'Practice: 1 of 5 done' }).waitFor();
  await go(page, '#/lessons?seed=7b&page=answers');
  await page.getByText('Of 5 problems: 0 right at first, and 1 right after help.').waitFor();
  expect(await textToCopy(page)).toMatch(/Practice\nOf 5 problems.*\n .*: Right after help\n/);
});

test('a seat sits the test, sees marks only after handing in, and the teacher gets the same marks', async () => {
  const page = await open('#/class?role=student&code=7b&seats=4&lessons=due&test=on');
  await page.getByLabel('Seat number').fill('3');
  await button(page, 'Join').click();
  await page.getByRole('link', { name: 'Unit test' }).click();
  const problems = testFor(planOfTest(['due']), '7b/3');
  for (const { id, key } of problems.slice(0, 3)) await page.locator(`#answer-${id}`).fill(key);
  await page.locator('#answer-q4').fill('many');
  expect(await main(page)).not.toMatch(/hint\b|That is right/i);
  await button(page, 'Finish the test').click();
  await page.getByText('no answer that can be read: 4, 5, 6.').waitFor();
  await expectAccessible(page);
  await button(page, 'Yes, finish now').click();
  await page.getByText('Hand in your test to see your marks').waitFor();
  const sheet = await downloadFrom(
    page,
    page.locator('hand-in-sheet').getByRole('button', { name: /file/ }),
  );
  await page.getByText('You got 3 of 5 right.').waitFor();
  await expectAccessible(page);
  await go(page, '#/lessons?page=answers');
  await page.getByRole('heading', { name: /Unit test/, level: 2 }).waitFor();
  expect(await textToCopy(page)).toContain('You got 3 of 5 right.\n  Question 1: ');

  const teacher = await open('#/class?role=teacher&code=7b&seats=4&lessons=due&tab=answers');
  await teacher.locator('#class-inbox').evaluate((box, text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', text);
    box.dispatchEvent(new ClipboardEvent('paste', { clipboardData }));
  }, sheet.text);
  await teacher.getByText('1 of 4 seats handed in').waitFor();
  await teacher.getByRole('link', { name: 'Marks' }).click();
  await expect.poll(() => teacher.locator('.marks-grid tbody').innerText()).toMatch(/3\D+5/);
});

test('a worksheet has its grid, and each seat’s paper and key starts a page', async () => {
  const page = await open('#/lessons?lesson=totals&page=worksheet', PHONE);
  await page.locator('.paper-figure .diagram-grid').waitFor();
  expect(await main(page)).not.toContain('Answer:');
  await expectAccessible(page);
  await go(
    page,
    '#/lessons?page=printed-test&test-on=totals&copies=each-seat&key-seats=3&print=both&version=x',
  );
  await page.getByText('type the version x.').first().waitFor({ state: 'attached' });
  const papers = await page.locator('.paper').allTextContents();
  for (const seat of [1, 2, 3]) {
    for (const { story } of testFor(planOfTest(['totals']), `x/${seat}`, 'printed test'))
      expect(papers[seat - 1]).toContain(story);
    expect(papers[seat + 2]).toMatch(new RegExp(`Key: Unit test\\s+Seat ${seat}`));
  }
  await page.emulateMedia({ media: 'print' });
  const breaks = await page
    .locator('.paper')
    .evaluateAll((all) => all.map((paper) => getComputedStyle(paper).breakBefore));
  expect(breaks).toEqual(['auto', ...Array(5).fill('page')]);
  await go(
    page,
    '#/lessons?page=printed-test&test-on=totals&copies=each-seat&key-seats=102&batch=5',
  );
  await expect
    .poll(() => page.locator('.paper > header b').allTextContents())
    .toEqual([expect.stringContaining('Seat 101'), expect.stringContaining('Seat 102')]);
});

test('with blank pages, one more seat takes whole sheets', async () => {
  const page = await open('#/lessons?page=printed-test');
  const pagesFor = async (seats) => {
    await go(
      page,
      `#/lessons?page=printed-test&copies=each-seat&key-seats=${seats}&version=x&blank-page=on`,
    );
    await expect.poll(() => page.locator('.with-blank-pages .paper').count()).toBe(seats);
    const margin = { top: '1cm', bottom: '1cm', left: '1cm', right: '1cm' };
    return String(await page.pdf({ format: 'Letter', margin })).match(/\/Type \/Page\b/g).length;
  };
  const forTwo = await pagesFor(2);
  expect(((await pagesFor(3)) - forTwo) % 2).toBe(0);
});

test('a lesson loads no problem', async () => {
  const scripts = [];
  const prepare = (page) =>
    page.on(
      'response',
      (response) => response.url().endsWith('.js') && scripts.push(response.text()),
    );
  const page = await open('#/lessons?lesson=totals', { prepare });
  const hasProblems = async () =>
    (await Promise.all(scripts)).some((text) => text.includes('Count balls, not colours.'));
  await page.locator('.lesson-picture figure').waitFor();
  expect(await hasProblems()).toBe(false);
  await page.getByRole('link', { name: 'Practice', exact: true }).click();
  await page.locator('task-panel').waitFor();
  expect(await hasProblems()).toBe(true);
});
