import { describe, expect, test } from 'vitest';
import { act } from '../../src/chemin/play/croupier.ts';
import { readTable, writeTable } from '../../src/chemin/play/stored.ts';
import { eventInWords } from '../../src/chemin/play/wording.ts';
import { setupSchema } from '../../src/chemin/play/setup.ts';
import { readSettings } from '../../src/settings/schema.ts';

describe('a saved game', () => {
  const VERSION_1 = JSON.parse(`{"setup":{"people":"2","computers":"1","names":"Ana, Ben",
    "points":"500","play-rules":"free","commission":"5","seed":"7b"},"stage":"stakes","turn":1,
    "banker":2,"holder":0,"points":[470000000,500000000,449000000],"stakes":[10000000,0,0],
    "bank":70000000,"house":1000000,"shoe":2,"dealt":15,"playerDrew":false,"bankerDrew":false,
    "coups":66,"moves":400,"log":["Ana staked 10."]}`);

  test('of version 1 opens and goes on', () => {
    const table = readTable(VERSION_1, 1);
    expect(table.setup).toMatchObject({ names: ['Ana', 'Ben'], playRules: 'free', points: 500 });
    const after = readTable(writeTable(act(table, { kind: 'banco' }).table));
    expect(after.log.slice(0, 2).map((event) => eventInWords(event, after))).toEqual([
      'Ana staked 10.',
      'Ben called Banco for 70, and the other stakes went back.',
    ]);
    expect(readTable({ ...writeTable(after), log: [{ kind: 'pass', seat: 3 }] })).toBeUndefined();
  });

  test.each([
    [['Ana called Banco for 70.', 'Ana took Player’s cards.', 'Ana drew as Player.'], true],
    [
      [
        'Ana called Banco for 70.',
        'The stop card came out, and the shoe was shuffled.',
        'Ana took Player’s cards.',
      ],
      true,
    ],
    [
      [
        'Ana called Banco for 70.',
        'Ana took Player’s cards.',
        'Ben staked 5.',
        'Ben took Player’s cards.',
      ],
      false,
    ],
    [[], false],
  ])('of version 1 learns from %j whether Banco was called', (log, banco) => {
    expect(readTable({ ...VERSION_1, log }, 1).banco).toBe(banco);
  });

  test.each([
    { house: 0 },
    { stage: 'lunch' },
    { stage: 'offer' },
    { turn: 2 },
    { holder: 3 },
    { dealt: 400 },
    { shoe: -1 },
    { points: [970000000, 449000000] },
    { stakes: [10000000] },
    { log: [{}] },
    { setup: null },
    { setup: { ...VERSION_1.setup, people: '9' } },
  ])('is refused with %j', (damage) => {
    expect(readTable({ ...VERSION_1, ...damage }, 1)).toBeUndefined();
  });
});

test.each([
  [{ people: '1', computers: '0' }, 'add up to between 2 and 8, not 1.'],
  [{ people: '6' }, 'add up to between 2 and 8'],
  [{ people: '2', names: 'Ana, Ana' }, 'two seats the name "Ana"'],
  [{ names: 'Pascal' }, 'two seats the name "Pascal"'],
  [{ names: 'x'.repeat(21) }, 'at most 20 letters'],
])('the setup %j is refused', (texts, reason) => {
  const [problem] = readSettings(setupSchema, texts).problems;
  expect(problem.message(({ name }) => name)).toContain(reason);
});
