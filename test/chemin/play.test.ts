import { deepStrictEqual } from 'node:assert';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { computerAction, play } from '../../src/chemin/play/computer.ts';
import { act } from '../../src/chemin/play/croupier.ts';
import { readTable, writeTable } from '../../src/chemin/play/stored.ts';
import { forcedMove, shownHands, sightOf } from '../../src/chemin/play/sight.ts';
import {
  allPoints,
  coupIsOver,
  handsOf,
  peopleAreOut,
  stakedOn,
} from '../../src/chemin/play/table.ts';
import { eventInWords, refusalInWords } from '../../src/chemin/play/wording.ts';
import { choicesIn } from '../../src/chemin/play/worth.ts';
import { dealShoe } from '../../src/reference/shoe.ts';
import { totalOf, winnerOf } from '../../src/rules/coup.ts';
import { gameWith } from '../support/engines.ts';
import { soundOf, tableOf } from './support.ts';

const M = 1e6;

/** Actions written as "bank 100, stake 20, pass". None may be refused. */
function after(table, script) {
  for (const step of script.split(', ')) {
    const acted = act(table, actionOf(step));
    expect(acted.refusal).toBeUndefined();
    table = acted.table;
  }
  return table;
}

function actionOf(step) {
  const [kind, points] = step.split(' ');
  return points ? { kind, points: Number(points) } : { kind };
}

/** Plays the hands out, drawing wherever that is allowed. */
function finish(table) {
  while (!coupIsOver(table)) {
    table = after(table, forcedMove(table.setup.playRules, sightOf(table, table.stage)) ?? 'draw');
  }
  return table;
}

/** The first seed's game in which the script leads to such a table. */
function find(script, wanted, texts = {}) {
  for (let seed = 0; ; seed++) {
    const table = after(tableOf({ ...texts, seed: String(seed) }), script);
    if (wanted(table)) return table;
  }
}

const STAKED = 'bank 100, stake 20, stake 40, pass';
const endingIn = (winner, texts) =>
  finish(find(STAKED, (table) => winnerOf(handsOf(finish(table))) === winner, texts));
const playerOn = (total) => (table) =>
  table.stage === 'player' && sightOf(table, 'player').total === total;

describe('the bank', () => {
  test('goes to the right when declined, and past a seat with nothing left', () => {
    expect(after(tableOf(), 'decline')).toMatchObject({ stage: 'offer', turn: 1 });
    expect(after(tableOf(), 'decline, decline, decline, decline').turn).toBe(0);
    expect(after({ ...tableOf(), points: [M, M / 2, M, M] }, 'decline').turn).toBe(2);
  });

  test('keeps its winnings less commission, and stays or is withdrawn', () => {
    const won = endingIn('banker');
    expect(won).toMatchObject({ stage: 'won', bank: 157 * M, house: 3 * M });
    expect(won.points).toEqual([900 * M, 980 * M, 960 * M, 1000 * M]);
    expect(after(won, 'keep')).toMatchObject({
      stage: 'stakes',
      banker: 0,
      turn: 1,
      bank: 157 * M,
    });
    const withdrawn = after(won, 'withdraw');
    expect(withdrawn).toMatchObject({ stage: 'offer', banker: 1, bank: 0 });
    expect(withdrawn.points[0]).toBe(1057 * M);
    expect(endingIn('banker', { commission: '2.25' }).house).toBe(1.35 * M);
  });

  test('pays even money when it loses, and passes on', () => {
    const next = after(endingIn('player'), 'next');
    expect(next).toMatchObject({ stage: 'offer', banker: 1, bank: 0, house: 0 });
    expect(next.points).toEqual([940 * M, 1020 * M, 1040 * M, 1000 * M]);
  });

  test('stays after a tie, with the stakes returned', () => {
    const next = after(endingIn('tie'), 'next');
    expect(next).toMatchObject({ stage: 'stakes', banker: 0, bank: 100 * M, house: 0 });
    expect(next.points).toEqual([900 * M, 1000 * M, 1000 * M, 1000 * M]);
  });

  test('passes on if nobody stakes', () => {
    const table = after(tableOf(), 'bank 100, pass, pass, pass');
    expect(table).toMatchObject({ stage: 'offer', banker: 1, points: tableOf().points });
  });

  test('is not offered once only one seat has points', () => {
    const lost = (table) => winnerOf(handsOf(finish(table))) === 'player';
    const table = finish(find('bank 1000, banco', lost, { people: '2' }));
    expect(after(table, 'next')).toMatchObject({ stage: 'over', points: [0, 2000 * M] });
  });
});

test('a person is out when nothing is left in hand, in the bank or at stake', () => {
  const banking = after(tableOf({ people: '1', computers: '2' }), 'bank 1000');
  expect(peopleAreOut(banking)).toBe(false);
  expect(peopleAreOut({ ...banking, bank: M - 1 })).toBe(true);
});

describe('the cards go to', () => {
  const dealt = (script) => find(script, ({ stage }) => stage === 'player');

  test.each([
    ['the largest bettor', STAKED, 2, [0, 20, 40, 0]],
    [
      'the nearest of equals',
      'decline, decline, bank 90, stake 30, stake 30, stake 30',
      3,
      [30, 30, 0, 30],
    ],
    ['the first to call Banco', 'bank 100, pass, banco', 2, [0, 0, 100, 0]],
    [
      'Banco, over stakes that fill the bank',
      'bank 100, stake 70, stake 30, banco',
      3,
      [0, 0, 0, 100],
    ],
    ['a stake of the whole bank, which is Banco', 'bank 100, stake 100', 1, [0, 100, 0, 0]],
  ])('%s', (_, script, holder, stakes) => {
    const table = dealt(script);
    expect(table).toMatchObject({ holder, turn: holder, stakes: stakes.map((each) => each * M) });
    expect(allPoints(table)).toBe(4000 * M);
    expect(finish(table).banco).toBe(stakes.includes(100));
  });
});

describe('a refused action says why and changes nothing', () => {
  const staking = () => after(tableOf(), 'bank 100, stake 70');
  const poor = () => ({ ...staking(), points: [900 * M, 930 * M, 10 * M, M] });
  const bankerOn7 = (table) => playerOn(6)(table) && sightOf(table, 'banker').total === 7;

  test.each([
    [tableOf, 'bank 1000.01', 'more than the points in hand'],
    [tableOf, 'bank 0.5', 'smallest bank or stake is 1'],
    [tableOf, 'bank NaN', 'smallest bank or stake is 1'],
    [tableOf, 'bank 1.005', 'two decimals'],
    [tableOf, 'draw', 'must first be taken'],
    [staking, 'stake 30.01', 'cannot exceed the bank of 100: there is room for 30'],
    [staking, 'stake -5', 'smallest bank or stake is 1'],
    [staking, 'withdraw', 'only after a win'],
    [poor, 'banco', 'only 10 in hand'],
    [poor, 'stake 11', 'more than the points in hand'],
    [() => find(STAKED, playerOn(4)), 'stand', 'Player must draw on 4'],
    [() => find(STAKED, playerOn(6)), 'draw', 'Player must stand on 6'],
    [
      () => after(find(STAKED, bankerOn7), 'stand'),
      'draw',
      'must stand on 7 when Player has stood',
    ],
    [() => endingIn('tie'), 'withdraw', 'only after a win'],
  ])('case %#', (make, step, reason) => {
    const table = make();
    const before = structuredClone(table);
    const acted = act(table, actionOf(step));
    expect(refusalInWords(acted.refusal, table)).toContain(reason);
    expect(acted.table).toEqual(before);
  });
});

test('Player chooses on 5; Banker in two cells under house rules, and in all under free', () => {
  const choices = (rules, side) =>
    [0, 1, 2, 3, 4, 5, 6, 7].flatMap((total) =>
      Array.from({ length: side === 'player' ? 1 : 11 }, (_, third) => [total, third]).filter(
        ([, third]) => !forcedMove(rules, { side, total, third }),
      ),
    );
  expect(choices('free', 'player')).toEqual([[5, 0]]);
  expect(choices('house', 'banker')).toEqual([
    [3, 9],
    [5, 4],
  ]);
  expect(choices('free', 'banker')).toHaveLength(88);
});

test('always drawing deals the coups of punto banco’s six-deck shoes', () => {
  const game = gameWith({ decks: 6, burn: 'none', cut: 7 });
  let table = tableOf({ people: '2' });
  for (const coup of [1, 2].flatMap((shoe) => dealShoe(game, 'test', shoe).coups)) {
    table = finish(after(table, table.stage === 'offer' ? 'bank 1, banco' : 'banco'));
    expect(handsOf(table)).toEqual(coup);
    table = after(table, table.stage === 'won' ? 'withdraw' : 'next');
  }
});

describe('who sees what', () => {
  const down = [undefined, undefined];

  test('Player’s cards show only while the banker looks away, and again at the end', () => {
    const table = find(STAKED, playerOn(5));
    expect(shownHands(table, false)).toEqual({ player: down, banker: down });
    expect(shownHands(table, true)).toEqual({ player: handsOf(table).player, banker: down });
    const drawn = after(table, 'draw');
    const { player, banker } = handsOf(drawn);
    expect(shownHands(drawn, true)).toEqual({ player: [...down, player[2]], banker });
    expect(choicesIn(drawn, soundOf('house'))).toEqual([]);
    expect(shownHands(finish(drawn), false)).toEqual(handsOf(finish(drawn)));
    expect(choicesIn(finish(drawn), soundOf('house'))[0]).toMatchObject({ seat: 2, made: 'draw' });
  });

  test('the log does not tell a choice from a forced move', () => {
    const log = (total) => after(find(STAKED, playerOn(total)), 'draw').log;
    expect(log(5)).toEqual(log(2));
  });

  test('a computer moves the same on the same sight, whatever is face down', () => {
    const start = { ...tableOf({ 'play-rules': 'free' }), moves: 9 };
    const moves = new Map();
    let repeats = 0;
    for (let at = 0; at < 3000; at++) {
      const position = { shoe: 1 + Math.floor(at / 300), dealt: at % 300, playerDrew: at % 2 > 0 };
      for (const stage of ['player', 'banker']) {
        const table = { ...start, ...position, stage };
        const sight = sightOf(table, stage);
        if (totalOf(handsOf(table)[stage].slice(0, 2)) > 7) continue;
        const key = JSON.stringify(sight);
        const { kind } = computerAction(table, soundOf('free'));
        if (moves.has(key)) repeats++;
        expect(moves.get(key) ?? kind).toBe(kind);
        moves.set(key, kind);
      }
    }
    expect(repeats).toBeGreaterThan(3000);
  });
});

test('whatever is tried, points are conserved and the game can be saved', () => {
  const kinds = ['decline', 'banco', 'pass', 'draw', 'stand', 'keep', 'withdraw', 'next'];
  const action = fc.oneof(
    { weight: 3, arbitrary: fc.constantFrom(...kinds).map((kind) => ({ kind })) },
    fc.record({ kind: fc.constantFrom('bank', 'stake'), points: fc.nat(4000).map((n) => n / 100) }),
  );
  const texts = fc.record({
    seed: fc.nat().map(String),
    people: fc.constantFrom('1', '2', '3'),
    computers: fc.constantFrom('1', '2', '5'),
    points: fc.constantFrom('10', '50', '1000000'),
    commission: fc.constantFrom('0', '5', '3.33', '100'),
    'play-rules': fc.constantFrom('house', 'free'),
  });
  let coups = 0;
  const check = (settings, actions) => {
    let table = tableOf(settings);
    const total = table.points.length * table.setup.points * M;
    for (const next of actions) {
      const acted = play(table, next, soundOf(table.setup.playRules));
      if (acted.refusal) {
        expect(acted.table).toBe(table);
        continue;
      }
      table = acted.table;
      const sums = [...table.points, ...table.stakes, table.bank, table.house];
      expect(sums.every((sum) => Number.isSafeInteger(sum) && sum >= 0)).toBe(true);
      expect(sums.reduce((a, b) => a + b)).toBe(total);
      expect(stakedOn(table)).toBeLessThanOrEqual(table.bank);
      deepStrictEqual(readTable(JSON.parse(JSON.stringify(writeTable(table)))), table);
    }
    coups += table.coups;
    for (const event of table.log) expect(eventInWords(event, table)).toMatch(/^[A-Z][^{}]+\.$/);
  };
  fc.assert(fc.property(texts, fc.array(action, { minLength: 600, maxLength: 600 }), check), {
    numRuns: 40,
  });
  expect(coups).toBeGreaterThan(500);
});
