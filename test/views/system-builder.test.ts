import fc from 'fast-check';
import { expect, onTestFinished, test } from 'vitest';
import { USUAL_PAY } from '../../src/rules/bets.ts';
import { exampleOf } from '../../src/systems/example.ts';
import { systemInWords } from '../../src/systems/names.ts';
import { planOf } from '../../src/systems/plan.ts';
import { speech } from '../../src/text/speech.ts';
import { BuilderModel } from '../../web/kit/system-builder/model.ts';
import { systems } from '../systems/arbitraries.ts';

function build(system = { side: 'banker', staking: 'flat' }) {
  const told = [];
  const model = new BuilderModel(
    { requestUpdate() {} },
    () => USUAL_PAY,
    (each) => told.push(each),
  );
  model.show(system);
  return { model, told };
}

test('“Player after three Bankers, staking 1-2-4” takes two choices, and can be changed', () => {
  const { model, told } = build();
  model.start.edit('side', 'rules');
  model.start.edit('staking', 'lose');
  expect(told.at(-1)).toEqual({ side: 'BBB:player', staking: 'lose:1/2/4' });
  model.add();
  model.rows[1].edit('bet', 'banker');
  model.otherwise.edit('bet', 'dragon-7');
  model.stakes.edit('steps', '1, 3-7');
  model.stakes.edit('end', 'stop');
  expect(told.at(-1)).toEqual({
    side: 'BBB:player;PPP:banker;else:dragon-7',
    staking: 'lose:1/3/7/stop',
  });
});

test('steps are read and shown with the page’s decimal mark', () => {
  speech.language = 'es';
  onTestFinished(() => void (speech.language = 'en'));
  const { model } = build({ side: 'banker', staking: 'lose:1/1.5' });
  expect(model.stakes.textOf('steps')).toBe('1 1,5');
  model.stakes.edit('steps', '1, 2,25 3,4,5');
  expect(model.system.staking).toBe('lose:1/2.25/3/4/5');
});

test('a system that has a name gets it', () => {
  const { model } = build({ side: 'B:banker', staking: 'lose:1' });
  model.stakes.edit('end', 'times');
  model.add();
  model.rows[1].edit('bet', 'player');
  expect(model.system).toEqual({ side: 'follow-last', staking: 'martingale' });
  expect(model.start.values).toEqual(model.system);
});

test.each([
  [({ rows }) => rows[0], 'pattern', 'BXB', '"BXB" must be made of B and P'],
  [({ rows }) => rows[0], 'bet', 'none', 'no rule makes a bet'],
  [({ stakes }) => stakes, 'steps', '1 two', '"two" is not a step'],
  [({ stakes }) => stakes, 'steps', '1 0', '"0" needs a number from 1'],
  [({ stakes }) => stakes, 'end', 'sum', 'needs 2 steps'],
])('refused text changes nothing, and is named (%#)', (formOf, key, text, reason) => {
  const { model, told } = build({ side: 'BB:player', staking: 'flat' });
  formOf(model).edit(key, text);
  expect(formOf(model).problemOf(key)).toContain(reason);
  expect(told).toEqual([]);
});

test('any system comes back from its forms meaning the same, and has an example', () => {
  const unit = { unit: 1 };
  const meaning = (system) => [
    systemInWords(system, unit).replace(' Otherwise, sit out.', ''),
    exampleOf(planOf(system, unit, USUAL_PAY)).steps,
  ];
  fc.assert(
    fc.property(systems, (system) => {
      const { model } = build(system);
      model.stakes.set({});
      expect(meaning(model.system)).toEqual(meaning(system));
    }),
    { numRuns: 40 },
  );
});

test.each(['banker', 'BPBBP:dragon-7', 'banker-trend', 'cockroach-pig', 'P:none;else:tie'])(
  'the example of %s wins and loses',
  (side) => {
    const { steps } = exampleOf(planOf({ side, staking: 'martingale' }, { unit: 1 }, USUAL_PAY));
    expect(steps.map(({ gain }) => Math.sign(gain))).toEqual(expect.arrayContaining([1, -1]));
  },
);
