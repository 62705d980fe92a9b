import fc from 'fast-check';
import { expect, test } from 'vitest';
import { firstSituation } from '../../src/chemin/choices.ts';
import { FULL_SHOE } from '../../src/chemin/play/table.ts';
import { worthOf } from '../../src/chemin/play/worth.ts';
import { valueOf } from '../../src/rules/cards.ts';
import { totalOf } from '../../src/rules/coup.ts';
import { STOOD } from '../../src/rules/drawing.ts';
import { soundOf } from './support.ts';

function* arrangements(cards, length) {
  if (length === 0) return yield [];
  for (const [index, card] of cards.entries()) {
    for (const rest of arrangements(cards.toSpliced(index, 1), length - 1)) yield [card, ...rest];
  }
}

const sightOf = (side, values, third = STOOD) => ({ side, values, total: totalOf(values), third });
const unseenCards = fc.array(fc.nat(9), { minLength: 6, maxLength: 8 });

/** The mean of the gains, each with its weight. */
function mean(weighted) {
  const weight = weighted.reduce((sum, [each]) => sum + each, 0);
  return weight > 0
    ? weighted.reduce((sum, [each, gain]) => sum + each * gain, 0) / weight
    : undefined;
}

function expectWorth(worth, byDealing) {
  const [draw, stand] = [true, false].map((draws) => mean(byDealing(draws)));
  if (draw === undefined) return expect(worth).toBeUndefined();
  expect(worth).toEqual({ draw: expect.closeTo(draw, 12), stand: expect.closeTo(stand, 12) });
}

test('Player’s values agree with dealing out every order of a short shoe', () => {
  const sound = soundOf('free');
  const check = (unseen) =>
    expectWorth(worthOf(sightOf('player', [2, 3]), [2, 3, ...unseen], sound, 5), (draws) =>
      [...arrangements(unseen, 4)].flatMap(([a, b, third, last]) => {
        if (totalOf([a, b]) > 7) return [];
        const player = totalOf(draws ? [5, third] : [5]);
        const chance = sound.banker[firstSituation('cards', [a, b]) + (draws ? third : STOOD)];
        return [
          [chance, Math.sign(player - totalOf([a, b, last]))],
          [1 - chance, Math.sign(player - totalOf([a, b]))],
        ];
      }),
    );
  fc.assert(fc.property(unseenCards, check), { numRuns: 25 });
});

test('so do Banker’s, after the cut and given what Player’s move tells', () => {
  const sound = soundOf('free');
  const check = (unseen, own, third) => {
    const seen = third === STOOD ? [own, 0] : [own, 0, third];
    const worth = worthOf(sightOf('banker', [own, 0], third), [...seen, ...unseen], sound, 5);
    expectWorth(worth, (draws) =>
      [...arrangements(unseen, 3)].flatMap(([a, b, last]) => {
        const total = totalOf([a, b]);
        if (total > 7) return [];
        const drew = total === 5 ? sound.player : Number(total < 5);
        const player = totalOf(third === STOOD ? [total] : [total, third]);
        const gain = Math.sign(totalOf(draws ? [own, last] : [own]) - player);
        return [[third === STOOD ? 1 - drew : drew, gain > 0 ? 0.95 : gain]];
      }),
    );
  };
  const examples = [[[0, 0, 0, 0, 0, 0], 6, STOOD]];
  fc.assert(fc.property(unseenCards, fc.nat(7), fc.nat(STOOD), check), { examples });
});

test('where the equilibrium mixes, Banker’s two moves are worth the same', () => {
  const sight = sightOf('banker', [0, 6]);
  const { draw, stand } = worthOf(sight, FULL_SHOE.map(valueOf), soundOf('free'), 0);
  expect(draw).toBeCloseTo(stand, 13);
});
