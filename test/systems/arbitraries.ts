import fc from 'fast-check';
import { CATALOGUE_IDS } from '../../src/rules/bets.ts';
import { formatSide, NAMED_SIDES } from '../../src/systems/sides.ts';
import { formatStaking, LADDER_ENDS, STAKING_IDS } from '../../src/systems/stakings.ts';

export const points = (least, most) =>
  fc.integer({ min: Math.round(100 * least), max: 100 * most }).map((n) => n / 100);

const bet = fc.oneof(fc.constantFrom('banker', 'player', 'tie'), fc.constantFrom(...CATALOGUE_IDS));
const pattern = fc.oneof(fc.stringMatching(/^[BP]{1,3}$/), fc.stringMatching(/^[BP]{1,12}$/));

export const ruleSides = fc
  .tuple(
    fc.record({ pattern, bet }),
    fc.array(fc.record({ pattern, bet: fc.option(bet) }), { maxLength: 5 }),
    fc.array(fc.record({ pattern: fc.constant(''), bet: fc.option(bet) }), { maxLength: 1 }),
  )
  .map((rules) => ({ kind: 'rules', rules: rules.flat().map((rule) => ({ ...rule })) }));

export const sides = fc.oneof(
  ruleSides,
  bet.map((id) => ({ kind: 'rules', rules: [{ pattern: '', bet: id }] })),
  fc.array(bet, { minLength: 2, maxLength: 8 }).map((bets) => ({ kind: 'turns', bets })),
);

const ladders = fc
  .record({
    kind: fc.constantFrom('lose', 'win'),
    steps: fc.array(points(1, 9), { minLength: 2, maxLength: 6 }),
    end: fc.constantFrom(...LADDER_ENDS),
    by: points(1.1, 3),
    back: fc.nat(3),
    every: fc.integer({ min: 1, max: 8 }),
  })
  .map((ladder) => ({ ...ladder, by: ['add', 'times'].includes(ladder.end) ? ladder.by : 0 }));
const whole = fc.integer({ min: 1, max: 9 });

export const stakings = fc.oneof(
  { arbitrary: ladders, weight: 3 },
  fc.array(whole, { minLength: 1, maxLength: 6 }).map((steps) => ({ kind: 'line', steps })),
  whole.map((goal) => ({ kind: 'grind', goal })),
);

export const systems = fc.record({
  side: fc.oneof(fc.constantFrom(...NAMED_SIDES.keys()), sides.map(formatSide)),
  staking: fc.oneof(fc.constantFrom(...STAKING_IDS), stakings.map(formatStaking)),
});
