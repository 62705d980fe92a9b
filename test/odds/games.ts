import fc from 'fast-check';
import { FEATURES, featuresOn } from '../../src/rules/custom-bet.ts';
import { readSettings } from '../../src/settings/schema.ts';
import { variantBets, variantGame } from '../../src/settings/variant.ts';
import { oddsSchema } from '../../src/simulation/schemas.ts';
import { anyComposition, anyDrawingTable } from '../support/cards.ts';

/** The values, game and bets that some flags give: `variant({ remove: '5x3' })`. */
export function variant(texts = {}) {
  const { values, problems } = readSettings(oddsSchema, { seed: 'odds', ...texts });
  if (problems.length > 0) throw new Error(problems[0].message(({ name }) => name));
  const bets = variantBets(values);
  return {
    values,
    game: variantGame(values),
    bets,
    bet: (id) => bets.find((bet) => bet.id === id),
  };
}

const anyValues = (id) => fc.subarray([...FEATURES[id].values], { minLength: 1 });

export const anyLinesOn = (on) =>
  fc.array(
    fc.record({
      when: fc
        .subarray(featuresOn(on), { maxLength: on === 'finals' ? 3 : 2 })
        .chain((ids) => fc.record(Object.fromEntries(ids.map((id) => [id, anyValues(id)])))),
      pay: fc.oneof(
        fc.constantFrom(0, -1, 0.0001, 1e6),
        fc.integer({ min: 1, max: 500_000 }).map((units) => units / 10_000),
      ),
    }),
    { minLength: 1, maxLength: 5 },
  );

export const anyLines = fc.oneof(
  { arbitrary: anyLinesOn('finals'), weight: 3 },
  anyLinesOn('pairings'),
);

/** Shoes from six cards up, many of them with whole values missing. */
export const anyNextCoup = fc.record({
  composition: fc.oneof(anyComposition(6), anyComposition(6, 1)),
  drawing: anyDrawingTable,
  deal: fc.constantFrom('fresh', 'infinite'),
});
