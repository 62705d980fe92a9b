import { describe, expect, test } from 'vitest';
import { lockOf } from '../../src/classroom/restrictions.ts';
import { cliJson } from '../support/cli.ts';
import { button, downloadFrom, enter, expectAccessible, PHONE, useSite } from '../support/pages.ts';

const open = useSite();

const text = (page, selector = 'main') => page.locator(selector).innerText();
const cards = (page, side) =>
  page
    .locator(`.hand.${side} .playing-card`)
    .evaluateAll((all) => all.map((card) => card.ariaLabel));
const finished = (page) => page.locator('.run-speed', { hasText: 'Finished' }).waitFor();
const savedJson = async (page) => JSON.parse((await downloadFrom(page, button(page, 'JSON'))).text);
const DOWN = ['a card, face down', 'a card, face down'];

describe('play', () => {
  /** This seed's first coup gives Player a 5, and Banker no natural. */
  const TWO_PEOPLE = '#/chemin?seed=s10&people=2&computers=0&names=Ana,Ben&play-rules=free';

  test('two people keep their cards from each other, through a reload', async () => {
    const page = await open(TWO_PEOPLE, PHONE);
    await expectAccessible(page);
    await button(page, 'Take the bank').tap();
    await enter(page, 'Points', '100.01');
    expect(await text(page, '.notice.error')).toContain('cannot exceed the bank of 100');
    await enter(page, 'Points', 'lots');
    expect(await text(page, '.notice.error')).toContain('"lots"');
    await button(page, 'Banco').tap();
    expect([await cards(page, 'player'), await cards(page, 'banker')]).toEqual([DOWN, DOWN]);

    await button(page, 'Look at the cards').tap();
    await page.getByText('Ben: you have 5. Draw or stand?').waitFor();
    expect(await cards(page, 'banker')).toEqual(DOWN);
    await page.reload();
    await button(page, 'Look at the cards').waitFor();
    expect(await cards(page, 'player')).toEqual(DOWN);
    await button(page, 'Look at the cards').tap();
    await button(page, 'Stand').tap();
    expect(await cards(page, 'player')).toEqual(DOWN);
    expect(await cards(page, 'banker')).not.toContain(DOWN[0]);
    expect(await text(page)).not.toContain('chose to');

    await button(page, 'Draw').tap();
    expect(await cards(page, 'player')).not.toContain(DOWN[0]);
    expect(await text(page, '.chemin-choice.player')).toMatch(
      /Ben chose to stand on 5[^]*Draw\s+\+0\.0139[^]*Stand \(chosen\)\s+\+0\.0120/,
    );
    await expectAccessible(page);
  });

  test('goes on against computers by keyboard alone, and a link does not end it', async () => {
    const page = await open('#/chemin?seed=7b', { file: true });
    await button(page, 'Take the bank').focus();
    while (!(await text(page, '.chemin-facts')).includes('8 coups'))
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
  });

  test('sets a damaged game aside, and says so', async () => {
    const damage = () => localStorage.setItem('baccarat-lab:chemin', '{"version":1,"data":{}}');
    const page = await open('#/chemin', { prepare: (each) => each.addInitScript(damage) });
    expect(await text(page)).toContain('is damaged');
    await button(page, 'Take the bank').click();
    await page.getByText('You put up a bank of 100.').waitFor();
    expect(page.workers().length).toBeGreaterThan(0);
  });

  test('a person with nothing left is told so, and can start again', async () => {
    const page = await open('#/chemin?seed=7b&computers=2');
    await button(page, 'Decline').click();
    await page.getByText('Fermat called Banco, playing alone').waitFor();
    await page.evaluate(() => {
      const saved = JSON.parse(localStorage.getItem('baccarat-lab:chemin'));
      saved.data.house += saved.data.points[0];
      saved.data.points[0] = 0;
      localStorage.setItem('baccarat-lab:chemin', JSON.stringify(saved));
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
    await button(other, 'Take the bank').waitFor();
    await button(page, 'Take the bank').click();
    await button(other, 'Banco').click();
    expect(await text(other)).not.toContain('keeps the settings');
    await button(page, 'Look at the cards').click();
    expect(await cards(other, 'player')).toEqual(DOWN);
  });
});

test('solves as the command does, and shows Banker’s reply to a habit', async () => {
  const page = await open('#/chemin?decks=infinite', { ...PHONE, file: true });
  await page.getByText('exactly 9/11').waitFor();
  expect(await text(page, '.chemin-strategy')).toContain('859/2288');
  await expectAccessible(page);
  await page.getByLabel('Always draw', { exact: true }).check();
  expect(await text(page, '.chemin-strategy')).toContain('Draws on 6 when Player has stood.');

  await page.getByLabel('Decks').selectOption('6');
  await page.getByLabel('Banker sees').selectOption('cards');
  await page.getByText('exactly 477191/592524').waitFor();
  expect(await savedJson(page)).toEqual(cliJson('chemin --banker-sees cards'));
  await expectAccessible(page);
});

test('simulates as the command does, whatever the pace, and a new cut needs no rerun', async () => {
  const page = await open('#/chemin?seed=7b&player=mix&player-mix=1/3&coups=2M&pace=step', PHONE);
  await page.locator('.run-count strong', { hasText: /^1$/ }).waitFor();
  await page.getByLabel('Banker’s strategy').selectOption('best-reply');
  await page.getByLabel('Max').check();
  await button(page, 'Run').click();
  await finished(page);
  await page.getByText('Shoe, rules, house cut and seed').click();
  await enter(page, 'House cut (%)', '2');
  const flags = '--seed 7b --player mix --player-mix 1/3 --banker best-reply --coups 2M';
  expect(await savedJson(page)).toEqual(cliJson(`chemin ${flags} --commission 2`));
  await expectAccessible(page);

  await enter(page, 'Player’s chance of drawing', '3/2');
  expect(await text(page, '.notice.error')).toContain('a chance from 0 to 1');
  expect(await text(page, '.run-count')).toContain('2,000,000 of');
});

test('a class’s link hides the exact values until the word is typed', async () => {
  const page = await open(`#/chemin?decks=infinite&coups=1k&pace=max&hide=${lockOf('owl')}`);
  await finished(page);
  expect(await page.locator('main').textContent()).not.toMatch(/1\.2799|859|679568/);
  await page.getByLabel('Solve', { exact: true }).check();
  expect(await text(page)).not.toContain('9/11');
  await enter(page, 'Teacher’s word', 'owl');
  await page.getByText('exactly 9/11').waitFor();
});
