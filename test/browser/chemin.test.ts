import { describe, expect, test } from 'vitest';
import { lockOf } from '../../src/classroom/restrictions.ts';
import {
  button,
  enter,
  expectAccessible,
  finished,
  PHONE,
  saveFrom,
  useSite,
} from '../support/pages.ts';

const open = useSite();

const text = (page, selector = 'main') => page.locator(selector).innerText();
const cards = (page, side) =>
  page
    .locator(`.hand.${side} .playing-card`)
    .evaluateAll((all) => all.map((card) => card.ariaLabel));
const tab = (page, name) => page.locator('.tabs').getByRole('link', { name }).click();
const DOWN = ['a card, face down', 'a card, face down'];

describe('play', () => {
  /** This seed's first coup gives Player a 5, and Banker no natural. */
  const TWO_PEOPLE = '#/chemin?seed=s10&people=2&computers=0&names=Ana,Ben&play-rules=free';

  test('two people keep their cards from each other, through a reload', async () => {
    const page = await open(TWO_PEOPLE, PHONE);
    await expectAccessible(page);
    await button(page, 'Take the bank').dblclick();
    await enter(page, 'Points', '100.01');
    await button(page, 'Stake this').click();
    expect(await text(page, '.chemin-prompt')).toContain('cannot exceed the bank of 100');
    await button(page, 'Banco').click();
    expect([await cards(page, 'player'), await cards(page, 'banker')]).toEqual([DOWN, DOWN]);

    await button(page, 'Look at the cards').dblclick();
    await page.getByText('Ben You have 5. Draw or stand?').waitFor();
    expect(await cards(page, 'banker')).toEqual(DOWN);
    await page.reload();
    await button(page, 'Look at the cards').waitFor();
    expect(await cards(page, 'player')).toEqual(DOWN);
    await button(page, 'Look at the cards').click();
    await button(page, 'Stand').click();
    expect(await cards(page, 'player')).toEqual(DOWN);
    expect(await cards(page, 'banker')).not.toContain(DOWN[0]);
    expect(await text(page)).not.toContain('chose to');

    await button(page, 'Draw').click();
    expect(await cards(page, 'player')).not.toContain(DOWN[0]);
    expect(await text(page, '.chemin-choice.player')).toMatch(
      /Ben chose to stand on 5[^]*Draw\s+\+0\.0139[^]*Stand \(chosen\)\s+\+0\.0120/,
    );
    await expectAccessible(page);
  });

  test('goes on against computers by keyboard alone, and a link does not end it', async () => {
    const page = await open('#/chemin?seed=7b', { file: true });
    await button(page, 'Take the bank').focus();
    while (!(await text(page, '.chemin-facts')).includes('4 coups'))
      await page.keyboard.press('Enter');
    const seats = await text(page, '.chemin-seats');
    await page.goto(page.url().replace(/#.*/, '#/chemin'));
    await page.reload();
    expect(await text(page, '.chemin-seats')).toBe(seats);
    expect(await text(page)).not.toContain('keeps the settings');

    await page.goto(page.url().replace(/#.*/, '#/chemin?computers=1'));
    await page.getByText('keeps the settings').waitFor();
    expect(await text(page, '.chemin-seats')).toBe(seats);
    await button(page, 'Start one with the new settings').click();
    expect(await text(page)).toContain('2,000 in all');
    await button(page, 'Undo').click();
    expect(await text(page, '.chemin-seats')).toBe(seats);
  });

  test('on a phone, a refused setting and a new game are both in sight', async () => {
    const page = await open(TWO_PEOPLE, PHONE);
    const inSight = async (selector) => {
      const { y } = await page.locator(selector).boundingBox();
      return y > -1 && y < PHONE.viewport.height;
    };
    await page.getByText('Players, rules and a new game').click();
    await page.getByLabel('People at this screen').fill('1');
    await button(page, 'New game').click();
    expect(await text(page, '[data-setting=people]')).toContain('not 1.');
    expect(await inSight('[data-setting=people] .refusal')).toBe(true);
    await page.getByLabel('People at this screen').fill('3');
    await button(page, 'New game').click();
    await page.getByText('3,000 in all').waitFor();
    expect(await inSight('.chemin-cloth')).toBe(true);
  });

  test('a person with nothing left is told so, and can start again', async () => {
    const page = await open('#/chemin?seed=7b&computers=2');
    await button(page, 'Decline').click();
    await page.getByText('Fermat called Banco, playing alone').waitFor();
    await page.evaluate(() => {
      const saved = JSON.parse(localStorage.getItem('baccarat-lab:chemin@2'));
      saved.data.house += saved.data.points[0];
      saved.data.points[0] = 0;
      localStorage.setItem('baccarat-lab:chemin@2', JSON.stringify(saved));
    });
    await page.reload();
    await page.getByText('Only computers have a point left').waitFor();
    await button(page, 'Play again').click();
    await button(page, 'Take the bank').waitFor();
    expect(await text(page, '.chemin-seats')).toMatch(/You\s+1,000/);
  });

  test('a second tab follows the game, form and all, and plays on from there', async () => {
    const page = await open(TWO_PEOPLE);
    const other = await page.context().newPage();
    await other.goto(page.url().replace(/#.*/, '#/chemin'));
    await other.locator('.hand.player .playing-card').first().waitFor();
    await button(page, 'Take the bank').click();
    await button(other, 'Banco').click();
    expect(await text(other)).not.toContain('keeps the settings');
    await button(page, 'Look at the cards').click();
    expect(await cards(other, 'player')).toEqual(DOWN);
  });
});

test('solves, names the textbook’s game, and shows Banker’s reply to a habit', async () => {
  const page = await open('#/chemin?tab=solve', { ...PHONE, file: true });
  await page.getByText('Textbooks give 9/11').waitFor();
  await button(page, 'Solve that game').click();
  await page.getByText('exactly 9/11').waitFor();
  expect(await text(page, '.chemin-strategy')).toContain('859/2288');
  await expectAccessible(page);
  await page.getByLabel('Always draw', { exact: true }).check();
  expect(await text(page, '.chemin-strategy')).toContain('Draws on 6 when Player has stood.');
  expect((await saveFrom(page, 'Both strategies (CSV)')).text).toContain(
    ',9,11,infinite,total,free',
  );
});

test('simulates, and saves the results with their settings', async () => {
  const page = await open(
    '#/chemin?tab=simulate&seed=7b&player=mix&coups=20k&pace=max&at=0',
    PHONE,
  );
  await page.getByLabel('Player’s chance of drawing').fill('3/2');
  await button(page, 'Deal').click();
  expect(await text(page, '[data-setting=player-mix]')).toContain('a chance from 0 to 1');
  await page.getByLabel('Player’s chance of drawing').fill('0.25');
  await button(page, 'Deal').click();
  await finished(page);
  const [head, row] = (await saveFrom(page, 'Results (CSV)')).text
    .split('\n')
    .map((line) => line.split(','));
  expect(Object.fromEntries(head.map((name, at) => [name, row[at]]))).toMatchObject({
    player_mix: '0.25',
    seed: '7b',
    coups: '20000',
  });
  await expectAccessible(page);
});

test('a class’s link hides the exact values until the word is typed', async () => {
  const page = await open(
    `#/chemin?tab=simulate&decks=infinite&coups=1k&pace=max&hide=${lockOf('owl')}`,
  );
  await finished(page);
  expect(await page.locator('main').textContent()).not.toMatch(/1\.2799|859|679568/);
  await tab(page, 'Solve');
  expect(await text(page)).not.toContain('9/11');
  await enter(page, 'Teacher’s word', 'owl');
  await page.getByText('exactly 9/11').waitFor();
});
