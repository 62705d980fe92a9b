import { getEventListeners } from 'node:events';
import { expect, test } from 'vitest';
import { cheminSchema } from '../../src/chemin/run.ts';
import { countSchema } from '../../src/counting/settings.ts';
import * as lab from '../../src/index.ts';
import { asOption } from '../../src/library/read.ts';
import { recordsSchema } from '../../src/records/run.ts';
import { samplesSchema } from '../../src/samples/settings.ts';
import { dealSchema, simulateSchema } from '../../src/simulation/schemas.ts';
import { systemsSchema } from '../../src/systems/run.ts';

async function all(coups) {
  const list = [];
  for await (const coup of coups) list.push(coup);
  return list;
}

const hands = (player, banker) => ({ player: player.split(' '), banker: banker.split(' ') });

test.each([
  {},
  { deal: 'fresh', remove: '5x9' },
  { decks: 1, oneMore: true, drawing: 'player:0-4' },
])('settling a run’s coups one by one gives every edge that simulate reports: %j', async (game) => {
  const options = {
    ...game,
    seed: '7b',
    coups: 1234,
    bets: ['lucky-7'],
    pays: 'player-pair=12',
    customBet: 'cards:6,pays:2',
  };
  const coups = await all(lab.coups(options));
  const report = await lab.simulate(options);
  expect(coups).toHaveLength(1234);
  expect(coups.at(-1).shoe).toBe(report.shoes);
  expect(Object.keys(report.bets)).toEqual(expect.arrayContaining(['lucky-7', 'custom']));
  for (const [id, { edge }] of Object.entries(report.bets)) {
    const gain = coups.reduce((sum, coup) => sum + lab.settle(id, coup, options), 0);
    expect(-gain / 1234).toBeCloseTo(edge, 12);
  }
});

test('a coup has its cards, totals, winner and place', async () => {
  expect(await all(lab.coups({ seed: '7b', coups: 1 }))).toEqual([
    {
      ...hands('2C 2S TS', '2C 2D'),
      playerTotal: 4,
      bankerTotal: 4,
      winner: 'tie',
      shoe: 1,
      coup: 1,
    },
  ]);
});

test('a coup may be written by hand, without suits unless the bet needs them', () => {
  const coup = hands('K K 2', '3 3');
  const pays = ['banker', 'player', 'small-tiger', 'player-pair'].map((id) => lab.settle(id, coup));
  expect(pays).toEqual([0.95, -1, 22, 11]);
  expect(lab.settle('banker', coup, { commission: 4 })).toBe(0.96);
  expect(() => lab.settle('perfect-pair', coup)).toThrow('depends on suits');
  expect(() => lab.settle('perfect-pair', hands('KS K 2', '3 4'))).toThrow('depends on suits');
  expect(lab.settle('perfect-pair', hands('K Q 2', '3 4'))).toBe(-1);
});

test.each([
  ['no bet "dragon"', () => lab.settle('dragon', hands('2 3', '4 5'))],
  ['"1X"', () => lab.settle('tie', hands('2 1X', '4 5'))],
  ['banker must be a list', () => lab.settle('tie', hands('2 3', '4'))],
  ['player must be a list', () => lab.settle('tie', undefined)],
  ['tiePays must be', () => lab.simulate({ tiePays: 0 })],
  ['no option "deck"', () => lab.odds({ deck: 6 })],
  ['must be an object', () => lab.simulate(1000)],
  ['signal must be', () => lab.count({ signal: new AbortController() })],
  ['that is 2 tags', () => lab.count({ tags: [1, 2] })],
  ['coups must be', () => all(lab.coups({ coups: 0 }))],
  ['playerMix needs player mix', () => lab.chemin({ playerMix: 0.5 })],
  ['results cannot be used with bettors', () => lab.systems({ results: 'BP', bettors: 2 })],
  ['must be text', () => lab.records(5)],
  ['size must be', () => lab.samples({ size: 0 })],
])('a RangeError says %s', async (words, call) => {
  const error = await Promise.resolve()
    .then(call)
    .catch((thrown) => thrown);
  expect(error).toBeInstanceOf(RangeError);
  expect(error.message).toContain(words);
});

/** Each would take hours, so only the signal can end it. */
const ENDLESS = {
  simulate: (signal) => lab.simulate({ coups: 1e12, signal }),
  deal: (signal) => lab.deal({ count: 1e6, signal }),
  systems: (signal) => lab.systems({ bettors: 1e8, signal }),
  samples: (signal) => lab.samples({ samples: 1e6, size: 10_000, signal }),
  count: (signal) => lab.count({ shoes: 1e10, signal }),
  perfect: (signal) => lab.count({ tags: 'perfect', shoes: 1e10, signal }),
  chemin: (signal) => lab.chemin({ coups: 1e12, signal }),
  coups: async (signal) => {
    for await (const coup of lab.coups({ coups: 1e12, signal })) void coup;
  },
};

test.each(Object.keys(ENDLESS))(
  'a signal stops %s, before it starts or from a timer',
  async (name) => {
    await expect(ENDLESS[name](AbortSignal.abort('early'))).rejects.toBe('early');
    const stopper = new AbortController();
    setTimeout(() => stopper.abort('later'), 50);
    await expect(ENDLESS[name](stopper.signal)).rejects.toBe('later');
    expect(getEventListeners(stopper.signal, 'abort')).toEqual([]);
  },
);

test('a setting’s key, which its option’s type is named by, is its flag in camel case', () => {
  const schemas = [
    cheminSchema,
    countSchema,
    dealSchema,
    recordsSchema,
    samplesSchema,
    simulateSchema,
    systemsSchema,
  ];
  const renamed = schemas
    .flatMap(({ settings }) => Object.entries(settings))
    .filter(([key, setting]) => key !== asOption(setting));
  expect(renamed.map(([key]) => key)).toEqual(['sees']);
});
