import fc from 'fast-check';
import { expect, test } from 'vitest';
import { USUAL_PAY } from '../../src/rules/bets.ts';
import { OUTCOMES } from '../../src/rules/coup.ts';
import { readSettings } from '../../src/settings/schema.ts';
import { Refusal } from '../../src/settings/setting.ts';
import { systemInWords, systemName } from '../../src/systems/names.ts';
import { planOf } from '../../src/systems/plan.ts';
import { playResults } from '../../src/systems/play.ts';
import { systemsSchema } from '../../src/systems/run.ts';
import { sideSetting, stakingSetting } from '../../src/systems/settings.ts';
import { formatSide, NAMED_SIDES, parseSide } from '../../src/systems/sides.ts';
import { formatStaking, NAMED_STAKINGS, parseStaking } from '../../src/systems/stakings.ts';
import { ruleSides, sides, stakings, systems } from './arbitraries.ts';

const loosely = (text) => ` ${text.replace(/[:;/]/g, ' $& ').toUpperCase()} `;

test.each([
  ['side', sides, formatSide, parseSide, NAMED_SIDES],
  ['staking', stakings, formatStaking, parseStaking, NAMED_STAKINGS],
])(
  'a %s is read back as it was written, in any case and spacing',
  (_, all, format, parse, named) => {
    fc.assert(fc.property(all, (each) => void expect(parse(loosely(format(each)))).toEqual(each)));
    for (const [id, { written }] of named) expect(format(parse(id))).toBe(written);
  },
);

test('any text is refused with a reason, or else can be played, named and said back', () => {
  const words = 'B P T else none banker tie lose win line grind stop sum add times back every';
  const token = fc.constantFrom(...words.split(' '), ...':;/:/ 012.-{\u001b', '1e9', '__proto__');
  const damaged = fc
    .tuple(systems, fc.nat(30), fc.nat(3), fc.array(token, { maxLength: 2 }))
    .map(([system, at, cut, more]) =>
      Object.values(system).map((text) => text.slice(0, at) + more.join('') + text.slice(at + cut)),
    );
  fc.assert(
    fc.property(damaged, (texts) => {
      const [side, staking] = [sideSetting, stakingSetting].map((setting, index) => {
        const value = setting.parse(texts[index]);
        if (value instanceof Refusal) expect(value.reason).toMatch(/^\P{Cc}+$/u);
        else expect(setting.parse(value)).toBe(value);
        return value instanceof Refusal ? setting.initial() : value;
      });
      const system = { side, staking };
      expect(planOf(system, { unit: 1 }, USUAL_PAY).bets).not.toEqual([]);
      expect(systemName(system) + systemInWords(system, { unit: 1 })).not.toMatch(/NaN|undefined/);
    }),
    { numRuns: 400 },
  );
});

test('the first rule that ends the decided results names the bet', () => {
  const results = fc.array(fc.constantFrom(...OUTCOMES), { maxLength: 40, size: 'max' });
  fc.assert(
    fc.property(ruleSides, results, (side, list) => {
      const plan = planOf({ side: formatSide(side), staking: 'flat' }, { unit: 1 }, USUAL_PAY);
      let decided = '';
      playResults(plan, list).steps.forEach(({ on, result }) => {
        expect(on).toBe(side.rules.find(({ pattern }) => decided.endsWith(pattern))?.bet ?? null);
        if (result !== 'tie') decided += result[0].toUpperCase();
      });
    }),
  );
});

test.each([
  [{ side: 'bankr' }, '"bankr" is not a bet’s id'],
  [{ side: 'BTB:player' }, 'the pattern "BTB" must be made of B and P'],
  [{ side: `${'B'.repeat(13)}:player` }, 'is longer than 12'],
  [{ side: 'BB:player;PP' }, 'the rule "PP" needs'],
  [{ side: 'else:tie;B:player' }, '"B:player" comes after else'],
  [{ side: 'B:none' }, 'no rule makes a bet'],
  [{ side: 'banker,' }, 'a bet is missing'],
  [{ side: 'B:custom-2' }, 'names custom-2'],
  [{ side: 'BB:dragon-7', results: 'BBB' }, 'Dragon 7 depends on the cards'],
  [{ staking: 'lose:1/x/4' }, '"x" needs a number from 1'],
  [{ staking: 'lose:1/0' }, '"0" needs a number from 1'],
  [{ staking: 'lose:1//4' }, 'a step is missing'],
  [{ staking: 'win:1/stop/2' }, '"stop" must be the last step'],
  [{ staking: 'win:stop' }, '"stop" needs 1 step before it'],
  [{ staking: 'lose:1/sum' }, '"sum" needs 2 steps before it'],
  [{ staking: 'draw:1/2' }, '"draw" is not a staking’s name'],
  [{ staking: 'lose:1;forth:2' }, 'not "forth:2"'],
  [{ staking: `lose:${Array(51).fill(1).join('/')}` }, 'more than 50 steps'],
  [{ staking: 'flat,flat,flat,flat,flat' }, 'it lists more than 4'],
])('%j is refused by the part at fault', (texts, reason) => {
  const { problems } = readSettings(systemsSchema, texts);
  expect(problems.map(({ message }) => message(({ name }) => name))).toEqual([
    expect.stringContaining(reason),
  ]);
});

test('a system is named, and said back in points', () => {
  const system = { side: 'BBB:player', staking: 'lose:1/2/4/stop' };
  expect(systemName(system)).toBe('Player after BBB, 1-2-4 on losses, then stop');
  expect(systemInWords(system, { unit: 10, stopLoss: 50 })).toBe(
    'After 3 Banker wins in a row, bet on Player. Otherwise, sit out. ' +
      'Stake 10 → 20 → 40, one step on after each loss. After a win, start again. ' +
      'After the last step, leave. Leave when 50 behind.',
  );
});
