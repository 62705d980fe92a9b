import { describe, expect, test } from 'vitest';
import { dealShoe } from '../../src/reference/shoe.ts';
import { winnerOf } from '../../src/rules/coup.ts';
import { gameOf } from '../../src/settings/shoe.ts';
import { planOf } from '../../src/systems/plan.ts';
import { playResults } from '../../src/systems/play.ts';
import { handlersOf } from '../../src/table/dealing.ts';
import { historyRows } from '../../src/table/history.ts';
import { act } from '../../src/table/machine.ts';
import { HISTORY_COUPS } from '../../src/table/settling.ts';
import { isShoeOver } from '../../src/table/shoe.ts';
import { holderOf, seatAt, totalStaked } from '../../src/table/state.ts';
import {
  bet,
  CARD,
  COUP,
  finish,
  pass,
  play,
  POINT,
  said,
  sit,
  tableDealing,
  tableOf,
  whyNot,
} from './support.ts';

const holder = (table) => holderOf(table)?.seat;

describe('seats', () => {
  test.each([
    ['big', [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 14, 15], 2000],
    ['twelve', [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12], 2000],
    ['mini', [1, 2, 3, 4, 5, 6, 7], 200],
  ])('of the %s table', (kind, numbers, points) => {
    const { seats } = tableOf(`table=${kind}&computers=13`);
    expect(seats.map(({ seat }) => seat)).toEqual(numbers);
    expect(seats.filter(({ system }) => !system)).toHaveLength(1);
    for (const { rack, stakes } of seats) expect(rack + totalStaked(stakes)).toBe(points * POINT);
  });

  test('buying more points keeps the shoe and the history', () => {
    const broke = play(tableDealing('P'), bet(8, 'banker', 2000), COUP);
    const table = play(broke, { type: 'buy', seat: 8 });
    expect(table).toMatchObject({ dealt: 1, history: broke.history, drop: 4000 * POINT });
  });
});

test.each([
  ['', [], bet(8, 'banker', 49.99), '49.99 on Banker is below the table minimum of 50'],
  ['', [], bet(8, 'banker', 5001), 'above the table maximum of 5,000'],
  ['table=mini', [], bet(4, 'tie', 4), 'minimum of 5'],
  ['table=mini', [], bet(4, 'tie', 501), 'maximum of 500'],
  ['', [], bet(8, 'banker', 2001), 'Seat 8 has 2,000 points. These bets need 2,001.'],
  ['', [], bet(8, 'banker', 50.001), 'at most two decimals'],
  ['', [], bet(8, 'banker', NaN), 'at most two decimals'],
  ['', [], bet(8, 'player', 50), 'holds the shoe'],
  ['', [], bet(8, 'tie', 50), 'holds the shoe'],
  ['', [pass(8)], bet(8, 'panda-8', 50), 'side bets are turned off'],
  ['', [CARD], bet(8, 'banker', 50), 'The cards are out'],
  ['', [CARD], { type: 'leave', seat: 8 }, 'The cards are out'],
  ['', [], bet(9, 'banker', 50), 'Nobody is in seat 9'],
  ['computers=1', [], bet(1, 'banker', 50), 'computer player'],
  ['', [], sit(13), 'no seat 13'],
  ['', [], sit(8), 'taken'],
  ['', [pass(8)], pass(8), 'does not hold'],
  ['', [], { type: 'repeat', seat: 8 }, 'no bets to repeat'],
  ['', [], { type: 'buy', seat: 8 }, 'can still'],
  ['', [], { type: 'next-shoe' }, 'still has coups'],
])('a refusal says why and changes nothing: %s %j %j', (query, before, action, why) => {
  const table = play(tableOf(query), ...before);
  expect(whyNot(table, action)).toContain(why);
  expect(act(table, action).table).toBe(table);
});

describe('payment', () => {
  test('Banker is paid even money, and its commission waits in the box', () => {
    const table = play(tableDealing('B'), bet(8, 'banker', 50), COUP);
    expect(seatAt(table, 8)).toMatchObject({ rack: 2050 * POINT, owed: 2.5 * POINT, stakes: {} });
    expect(whyNot(table, bet(8, 'banker', 2047.51))).toContain('owes 2.50');
    expect(whyNot(table, bet(8, 'banker', 2047.5))).toBeUndefined();
    const left = play(table, { type: 'leave', seat: 8 });
    expect(left).toMatchObject({ collected: 2.5 * POINT, cashedOut: 2047.5 * POINT, held: false });
  });

  test('Player is paid even money', () => {
    const table = play(tableDealing('P'), pass(8), bet(8, 'player', 70), bet(8, 'tie', 50), COUP);
    expect(seatAt(table, 8)).toMatchObject({ rack: 2020 * POINT, owed: 0 });
  });

  test('a tie pays 8 to 1, and leaves the other bets to keep, change or take back', () => {
    const bets = [bet(8, 'player', 60), bet(8, 'banker', 70), bet(8, 'tie', 50)];
    const table = play(tableDealing('T'), pass(8), ...bets, COUP);
    expect(seatAt(table, 8).stakes).toEqual({ player: 60 * POINT, banker: 70 * POINT });
    expect(seatAt(play(table, { type: 'take-back', seat: 8 }), 8).rack).toBe(2400 * POINT);
  });

  test('a Banker win at 100% commission is not taken for a push', () => {
    const table = play(tableDealing('B', 'commission=100'), bet(8, 'banker', 50), COUP);
    expect(seatAt(table, 8)).toMatchObject({ rack: 2050 * POINT, owed: 50 * POINT });
  });

  test('commission is collected at the end of the shoe', () => {
    const table = finish(play(tableOf(), bet(8, 'banker', 50)));
    const wins = table.history.filter(({ coup }) => winnerOf(coup) === 'banker').length;
    expect(table.collected).toBe(2.5 * wins * POINT);
    expect(seatAt(table, 8).owed).toBe(0);
    expect(said(table)).toContain('Commission is collected');
  });

  test('a table stops before its sums can lose a millionth', () => {
    expect(whyNot({ ...tableOf(), house: -1.1e15 }, COUP)).toContain('1,000,000,000');
  });
});

describe('the shoe', () => {
  test('stays through Banker wins and ties, and moves on when Player wins', () => {
    let table = play(tableDealing('BTPP'), sit(2), sit(14));
    const holders = [1, 2, 3, 4].map(() => holder((table = play(table, COUP))));
    expect(holders).toEqual([8, 8, 14, 2]);
  });

  test('is declined by a seat that backs Player, and then the caller deals', () => {
    const table = play(tableOf(), sit(9), bet(9, 'player', 50), pass(8));
    expect(handlersOf(table)).toEqual({ banker: 'caller', player: 9 });
  });

  test('the largest Player bettor gets that hand, or else the caller', () => {
    const table = play(tableOf(), sit(2), sit(3), sit(4));
    expect(handlersOf(table)).toEqual({ banker: 8, player: 'caller' });
    const backed = play(table, bet(2, 'player', 50), bet(3, 'player', 90), bet(4, 'player', 90));
    expect(handlersOf(backed).player).toBe(3);
  });

  test('only the dealer touches the cards at mini-baccarat', () => {
    const table = play(tableDealing('P', 'table=mini'), COUP, bet(4, 'player', 5));
    expect(handlersOf(table)).toEqual({ banker: 'dealer', player: 'dealer' });
  });

  test.each(['decks=8', 'decks=1&one-more', 'deal=fresh', 'decks=infinite', 'burn=none&cut=5'])(
    'is the simulator’s own: %s',
    (query) => {
      const first = finish(tableOf(`${query}&shoe=7`));
      const { history, values } = finish(play(first, { type: 'next-shoe' }));
      const coups = [7, 8].flatMap((shoe) => dealShoe(gameOf(values), 'table', shoe).coups);
      expect(history.map(({ coup }) => coup)).toEqual(coups);
    },
  );

  test.each([
    ['', 0, 'this is the last coup'],
    ['one-more', 1, 'one more coup follows'],
  ])('shows its cut card once %s', (query, more, words) => {
    for (let shoe = 1; shoe <= 20; shoe++) {
      let table = tableOf(`decks=1&shoe=${shoe}&${query}`);
      const shown = [];
      while (!isShoeOver(table)) {
        if (said((table = play(table, COUP))).includes(words)) shown.push(table.dealt);
      }
      expect(shown).toEqual([table.dealt - more]);
    }
  });

  test('card by card ends as coup by coup does', () => {
    const start = play(tableOf('computers=6'), bet(8, 'banker', 50));
    let table = play(start, CARD);
    while (table.step > 0) table = play(table, CARD);
    expect({ ...table, calls: [] }).toEqual({ ...play(start, COUP), calls: [] });
  });

  test('dealt to its end repeats the bets, passing the shoe where it must', () => {
    const seated = play(tableOf('table-min=1'), sit(9), pass(8), bet(8, 'player', 1), pass(9));
    const start = play(seated, bet(9, 'player', 1));
    for (const { plays } of finish(start).history) {
      expect(plays.map(({ stakes }) => stakes)).toEqual([{ player: POINT }, { player: POINT }]);
    }
  });
});

test('computer players stake what their systems do', () => {
  const table = finish(tableOf('computers=13'));
  const results = table.history.map(({ coup }) => winnerOf(coup));
  for (const { seat, system } of table.seats.filter(({ system }) => system)) {
    const plan = planOf(system, { unit: 50, tableMax: 5000, bankroll: 2000 }, table.values);
    const stakes = table.history.map(({ plays }) => plays.find((p) => p.seat === seat)?.stakes);
    expect(stakes).toEqual(
      playResults(plan, results).steps.map(({ on, stake }) =>
        on ? { [on]: stake * POINT } : undefined,
      ),
    );
  }
});

describe('the history', () => {
  test('has each seat’s result beside its expected result', () => {
    const table = play(tableDealing('B', 'burn=none'), bet(8, 'banker', 100), COUP);
    const [head, row] = historyRows(table, true);
    expect(head.slice(0, 3)).toEqual(['shoe', 'coup', 'player_cards']);
    expect(Object.fromEntries(head.map((name, i) => [name, row[i]]))).toMatchObject({
      winner: 'banker',
      seat_8_who: 'you',
      seat_8_bets: 'banker=100',
      seat_8_result: 95,
      seat_8_commission: 5,
      seat_8_expected: expect.closeTo(-1.0579, 4),
    });
    expect(Math.sqrt(table.accounts[0].variance)).toBeCloseTo(92.7372, 4);
    expect(historyRows(table, false)[0]).not.toContain('seat_8_expected');
  });

  test('expects the published edge of a side bet', () => {
    const start = play(tableOf('burn=none&side-bets'), pass(8));
    const expected = (id) => play(start, bet(8, id, 100), COUP).accounts[0].expected / POINT;
    expect(expected('player-pair')).toBeCloseTo(-10.3614, 4);
    expect(expected('dragon-7')).toBeCloseTo(-7.6113, 4);
  });

  test('keeps its latest coups', () => {
    let table = finish(tableOf());
    while (table.shoe < 7) table = finish(play(table, { type: 'next-shoe' }));
    expect(table.history).toHaveLength(HISTORY_COUPS);
    expect(table.history.at(-1)).toMatchObject({ shoe: 7, number: table.dealt });
  });
});

test('the caller says when a seat could not bet through the rest of the shoe', () => {
  const table = finish(play(tableDealing('P'), bet(8, 'banker', 2000)));
  expect(said(table)).toContain(`Seat 8 could not repeat its bets in ${table.dealt - 1} coups.`);
  expect(said(finish(play(tableOf(), bet(8, 'banker', 50))))).not.toContain('could not');
});

test('a seat that has lost everything is told how to play on', () => {
  const broke = play(tableDealing('P'), bet(8, 'banker', 2000), COUP);
  expect(whyNot(broke, bet(8, 'banker', 50))).toBe(
    'Seat 8 has too few points for any bet. Buy points to play on.',
  );
});

test('the caller gives the result of each bet, with its odds and its commission', () => {
  const bets = [bet(8, 'banker', 50), bet(8, 'player', 60), bet(8, 'tie', 70)];
  const after = (result) => said(play(tableDealing(result), pass(8), ...bets, COUP));
  expect(after('B')).toContain(
    'Seat 8 wins 50 on Banker, and owes 5% of that, 2.50, as commission. It gains 47.50. ' +
      'Seat 8 loses its 60 on Player. Seat 8 loses its 70 on Tie.',
  );
  expect(after('T')).toContain(
    'on Player: its 60 stays on the table. Seat 8 wins 560 on Tie: 70 at 8 to 1.',
  );
});

test('the rest of the shoe repeats the bets of the coup just dealt, unless the seat sat it out', () => {
  const paid = play(tableDealing('BB'), bet(8, 'banker', 50), COUP);
  const table = finish(paid);
  expect(table.accounts[0].coups).toBe(table.dealt);
  expect(said(table)).toContain(`staked ${(50 * (table.dealt - 1)).toLocaleString('en')} in all`);
  expect(finish(play(paid, COUP)).accounts[0].coups).toBe(1);
});

test('with side bets turned off since, the main bet is still repeated', () => {
  const bets = [bet(8, 'player', 50), bet(8, 'lucky-6', 50)];
  const paid = play(tableDealing('B', 'side-bets'), pass(8), ...bets, COUP);
  const off = { ...paid, values: { ...paid.values, sideBets: false } };
  expect(seatAt(play(off, { type: 'repeat', seat: 8 }), 8).stakes).toEqual({ player: 50 * POINT });
});
