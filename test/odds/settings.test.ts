import fc from 'fast-check';
import { expect, test } from 'vitest';
import { odds } from '../../src/index.ts';
import { changedCells } from '../../src/rules/cells.ts';
import { PUNTO_BANCO, STOOD } from '../../src/rules/drawing.ts';
import { FINALS } from '../../src/rules/finals.ts';
import { customBetSetting } from '../../src/settings/custom-bet.ts';
import { drawingSetting } from '../../src/settings/drawing.ts';
import { readQuery, writeQuery } from '../../src/settings/link.ts';
import { removeSetting } from '../../src/settings/removal.ts';
import { Refusal } from '../../src/settings/setting.ts';
import { simulateSchema } from '../../src/simulation/schemas.ts';
import { anyDrawingTable } from '../support/cards.ts';
import { anyLines, variant } from './games.ts';

const problemsOf = (query) => readQuery(simulateSchema, query).problems.join('\n');

test('a link to the standard game is written as it always was', () => {
  const { values } = readQuery(simulateSchema, 'seed=7b');
  expect(writeQuery(simulateSchema, values)).toBe(
    'coups=1000000&seed=7b&decks=8&deal=cut&burn=card&cut=14&one-more=off&commission=5&tie-pays=8',
  );
});

test('a changed game reads well in a link', () => {
  const changes =
    'remove=5x12,K,K,7H&drawing=player:0-4,banker5:never,banker6:6/7/stood' +
    '&custom-bet=winner:banker,margin:0/7-9,pays:8.25;winner:tie,push;cards:4,lose&bet-name=Big+win';
  const { values, problems } = readQuery(simulateSchema, changes);
  expect(problems).toEqual([]);
  expect(values.remove).toHaveLength(15);
  expect(changedCells(values.drawing)).toEqual([
    { hand: 'player', total: 5 },
    ...[4, 5, 6, 7, STOOD].map((third) => ({ hand: 'banker', total: 5, third })),
    { hand: 'banker', total: 6, third: STOOD },
  ]);
  expect(writeQuery(simulateSchema, values).split('tie-pays=8&')[1]).toBe(changes);
});

test('any table and any bet survive a link', () => {
  const { values: base } = readQuery(simulateSchema, '');
  fc.assert(
    fc.property(anyDrawingTable, anyLines, (drawing, customBet) => {
      const values = { ...base, drawing, customBet };
      expect(readQuery(simulateSchema, writeQuery(simulateSchema, values)).values).toEqual(values);
    }),
  );
});

test('case, spaces and order do not matter', () => {
  expect(customBetSetting.parse(' Margin: 9 / 7 - 8 , WINNER:Banker pays: 8; ')).toEqual(
    customBetSetting.parse('winner:banker,margin:7-9,pays:8'),
  );
  expect(drawingSetting.parse('Player: 5/0-4')).toBe(PUNTO_BANCO);
  expect(removeSetting.format(removeSetting.parse('5 10d 5X2'))).toBe('5x3,TD');
});

test('a jumble of the right words is refused, or read in a way that can be written back', () => {
  const words =
    'winner margin cards pays push lose tie player banker6 stood never : , ; / - x 0 5 9 . K constructor';
  const jumble = fc.array(fc.constantFrom(...words.split(' '), ' '), { maxLength: 7 });
  const setting = fc.constantFrom(customBetSetting, drawingSetting, removeSetting);
  fc.assert(
    fc.property(setting, jumble, ({ parse, format }, parts) => {
      const value = parse(parts.join(''));
      if (value instanceof Refusal) expect(value.reason).toMatch(/\w/);
      else expect(format(parse(format(value)))).toBe(format(value));
    }),
    { numRuns: 3000 },
  );
});

const ALL_BUT_KINGS = [...'A23456789TJQ'].map((rank) => `${rank}x4`).join();

test.each([
  ['decks=1&remove=5x5', 'remove takes out "5" more often than the shoe holds it'],
  ['remove=5x99999999999', '"5x99999999999" takes out more cards than any shoe holds'],
  [`decks=1&remove=${ALL_BUT_KINGS}`, 'remove must leave at least 6 cards, but leaves 4'],
  [`decks=2&remove=${ALL_BUT_KINGS}&cut=50`, 'at least 62 cards when cut is 50 and deal is cut'],
  ['decks=infinite&remove=5', 'remove cannot be used when decks is infinite'],
  ['drawing=banker8:1', '"banker8" is not player, or banker0 to banker7'],
  ['drawing=player:0-8', 'player takes 0 to 7, and "8" is not among them'],
  ['drawing=banker3:', 'banker3 takes 0 to 9 or stood, and "" is not among them'],
  ['drawing=player:1,player:2', 'player is given twice'],
  ['custom-bet=winner:banker', 'in line 1, it must end with pays:N, push or lose'],
  ['custom-bet=push;colour:red,pays:2', 'in line 2, "colour" is not a condition'],
  ['custom-bet=margin:9-7,pays:2', '"9-7" is not among them'],
  ['custom-bet=cards:4,cards:5,push', 'cards is given twice'],
  ['custom-bet=pays:-1', 'which "-1" is not'],
  ['custom-bet=pays:0.00001', 'at most four decimals'],
  ['custom-bet=pays:2e6', 'to 1,000,000'],
  [`custom-bet=${'push;'.repeat(13)}`, 'it has 13 lines, and the most is 12'],
  [`bet-name=${'x'.repeat(41)}`, 'bet-name must be some text of at most 40 characters'],
  ['bet-name=a%1B[2Jb', 'on one line'],
])('%s is refused by name', (query, words) => {
  expect(problemsOf(query)).toContain(words);
});

test('six cards are enough for fresh shoes and for the odds, wherever the cut card is', () => {
  const remove = `${ALL_BUT_KINGS.replace('Ax4', 'Ax2')}`;
  expect(problemsOf(`decks=1&deal=fresh&remove=${remove}`)).toBe('');
  expect(odds({ decks: 1, remove }).deals).toBe('720');
});

test.each([
  ['dragon-7', 'winner:banker,banker-total:7,banker-cards:3,pays:40'],
  ['panda-8', 'winner:player,high-total:8,player-cards:3,pays:25'],
  ['big', 'cards:4,lose;pays:0.54'],
  ['banker', 'winner:banker,pays:0.95;margin:0,push'],
  [
    'dragon-bonus-player',
    'winner:tie,natural:both,push;winner:banker/tie,lose;natural:player/both,pays:1;' +
      'margin:4,pays:1;margin:5,pays:2;margin:6,pays:4;margin:7,pays:6;margin:8,pays:10;margin:9,pays:30',
  ],
])('%s can be built as a custom bet', (id, text) => {
  const { bet } = variant({ 'custom-bet': text });
  const dealt = FINALS.filter(
    ({ player, banker }) =>
      !(player.natural || banker.natural) || player.cards + banker.cards === 4,
  );
  expect(dealt.map(bet('custom').pay)).toEqual(dealt.map(bet(id).pay));
});

test('a custom bet says what it is', () => {
  const text = 'winner:banker/player,margin:7-9,pays:8;natural:both,cards:4/6,lose;push';
  expect(variant({ 'custom-bet': text }).bet('custom').description).toBe(
    'Pays 8 to 1 if the result is Banker or Player and the margin is 7 to 9. ' +
      'Loses if each hand has a natural and the coup uses 4 or 6 cards. Pushes on every coup left.',
  );
});
