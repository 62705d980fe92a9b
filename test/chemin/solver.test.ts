import fc from 'fast-check';
import Fraction from 'fraction.js';
import { describe, expect, test } from 'vitest';
import { bankerChooses, SITUATIONS } from '../../src/chemin/choices.ts';
import { equilibriumOf } from '../../src/chemin/equilibrium.ts';
import { matchupOf } from '../../src/chemin/matchup.ts';
import { payoffsOf } from '../../src/chemin/payoffs.ts';
import { ALWAYS, NEVER, playerValue } from '../../src/chemin/replies.ts';
import { matchSettings } from '../../src/chemin/settings.ts';
import { departuresOf, guaranteedValue, solve } from '../../src/chemin/solution.ts';
import { exactCounts, outcomeWays } from '../../src/exact/counts.ts';
import { STOOD } from '../../src/rules/drawing.ts';
import { Refusal } from '../../src/settings/setting.ts';
import { gameWith } from '../support/engines.ts';
import { valuesOf } from './support.ts';

const DECKS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 'infinite'];

test.each([
  ['infinite', 'total', '9/11', '-679568/53094899'],
  ['infinite', 'cards', '9/11', '-679568/53094899'],
  [6, 'total', '7631761/9407656', '-23174205422119131/1794292354051081885'],
  [6, 'cards', '477191/592524', '-974653793197999/75340147272374985'],
])('the known solution for %s decks, seeing the %s', (decks, sees, draws, value) => {
  const solution = solve({ decks, sees, rules: 'free' });
  expect([solution.player.fraction, solution.playerValue.fraction]).toEqual([draws, value]);
});

test.each(['total', 'cards'])(
  'Kemeny and Snell’s Banker, seeing the %s, mixes only on 6',
  (sees) => {
    const { banker } = solve({ decks: 'infinite', sees, rules: 'free' });
    expect(departuresOf(sees, banker)).toMatchObject([
      { total: 6, third: STOOD, draws: { fraction: '859/2288' } },
    ]);
  },
);

test('under house rules the equilibrium is punto banco', () => {
  const { player, banker } = solve({ decks: 6, sees: 'total', rules: 'house' });
  expect([player.fraction, departuresOf('total', banker)]).toEqual(['1', []]);
});

describe.each(DECKS)('with %s decks', (decks) => {
  const variants = ['total', 'cards'].flatMap((sees) =>
    ['free', 'house'].map((rules) => [sees, rules]),
  );

  // A value is linear in each chance, so no gain from any one sure move means none from any mix.
  test.each(variants)('nobody gains by leaving the equilibrium (%s, %s)', (sees, rules) => {
    const payoffs = payoffsOf({ decks, sees, rules });
    const equilibrium = equilibriumOf(payoffs);
    const value = playerValue(payoffs, equilibrium);
    const gains = [];
    for (const sure of [NEVER, ALWAYS]) {
      if (playerValue(payoffs, { ...equilibrium, player: sure }).gt(value)) gains.push('Player');
      SITUATIONS[sees].forEach((situation, index) => {
        if (!bankerChooses(rules, situation) || sure.equals(equilibrium.banker[index])) return;
        // Situations add up, so each can be valued alone.
        const alone = { ...payoffs, cells: [payoffs.cells[index]] };
        const worth = (chance) => playerValue(alone, { ...equilibrium, banker: [chance] });
        if (worth(sure).lt(worth(equilibrium.banker[index]))) gains.push(situation);
      });
    }
    expect(gains).toEqual([]);
  });

  test.each(['total', 'cards'])('the punto banco choices give its exact odds (%s)', (sees) => {
    const plans = { player: 'punto-banco', banker: 'punto-banco', decks, sees };
    const { probabilities } = matchupOf({ ...valuesOf(), ...plans });
    const ways = outcomeWays(exactCounts(gameWith({ decks })));
    const deals = ways.banker + ways.player + ways.tie;
    for (const outcome of ['banker', 'player', 'tie']) {
      expect(probabilities[outcome].fraction).toBe(new Fraction(ways[outcome], deals).toFraction());
    }
  });
});

test('the curve is Player’s value against the best reply, and peaks at the equilibrium', () => {
  const solution = solve({ decks: 6, sees: 'cards', rules: 'free' });
  const check = (hundredths) => {
    const texts = { player: 'mix', 'player-mix': `${hundredths}%`, banker: 'best-reply' };
    const { value } = matchupOf(valuesOf({ ...texts, 'banker-sees': 'cards' })).playerValue;
    expect(guaranteedValue(solution, hundredths / 100)).toBeCloseTo(value, 14);
    expect(value).toBeLessThan(solution.playerValue.value);
  };
  fc.assert(fc.property(fc.nat(100), check), { numRuns: 12, examples: [[0], [100]] });
});

describe('named strategies', () => {
  const matchup = (texts) => matchupOf(valuesOf({ decks: 'infinite', ...texts }));

  test.each([
    { player: 'best-reply', banker: 'best-reply' },
    { player: 'stand', banker: 'equilibrium' },
    { player: 'best-reply', banker: 'equilibrium' },
    { player: 'equilibrium', banker: 'best-reply' },
    { player: 'mix', 'player-mix': '9/11', banker: 'punto-banco' },
    { player: 'draw', banker: 'mix-on-6', 'banker-mix': '859/2288' },
  ])('%j has the value of the game', (texts) => {
    expect(matchup(texts).playerValue.fraction).toBe('-679568/53094899');
  });

  test('Player’s best reply draws against the table, and stands once Banker draws on 6', () => {
    const reply = (mix) => matchup({ player: 'best-reply', banker: 'mix-on-6', 'banker-mix': mix });
    expect([reply('0').player.value, reply('1').player.value]).toEqual([1, 0]);
  });

  test('Banker’s habits apply only where there is a choice', () => {
    const departures = (texts) => departuresOf('total', matchup(texts).banker);
    expect(departures({ banker: 'stand', rules: 'house' })).toMatchObject([
      { total: 3, third: 9 },
      { total: 5, third: 4 },
    ]);
    expect(matchup({ banker: 'draw' }).banker.every(({ value }) => value === 1)).toBe(true);
    expect(departures({ banker: 'mix' })).toHaveLength(88);
  });
});

describe('a chance', () => {
  const { parse } = matchSettings.playerMix;

  test.each([
    ['18/22', '9/11'],
    [' 9 / 11 ', '9/11'],
    ['80%', '0.8'],
    ['0,125', '0.125'],
    ['.5', '0.5'],
    ['1', '1'],
    ['0', '0'],
    ['0.1 %', '0.001'],
    ['1e-3', '0.001'],
  ])('%j is read as %s', (text, value) => expect(parse(text)).toBe(value));

  test.each(['', '.', '%', '1.01', '80', '101%', '-0.5', '1/0', '3/2', 'half', '0.(3)'])(
    '%j is refused',
    (text) => expect(parse(text)).toBeInstanceOf(Refusal),
  );

  test('whatever is accepted lies from 0 to 1, and reads back the same', () => {
    const texts = fc.stringMatching(/^[01]?[.,/]?\d{0,30}%?$/);
    const check = (text) => {
      const value = parse(text);
      if (value instanceof Refusal) return;
      expect(parse(value)).toBe(value);
      expect(new Fraction(value).lte(1)).toBe(true);
    };
    fc.assert(fc.property(texts, check), { numRuns: 1000 });
  });
});
