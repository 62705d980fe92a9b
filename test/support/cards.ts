import fc from 'fast-check';
import { cardOf, parseCardPattern } from '../../src/rules/cards.ts';
import { playCoup } from '../../src/rules/coup.ts';
import { PUNTO_BANCO } from '../../src/rules/drawing.ts';

/** Cards from text such as "2 K 7H". A bare rank is a spade. */
export function cards(text) {
  return text.split(' ').map((name) => {
    const { rank, suit = 'S' } = parseCardPattern(name);
    return cardOf(rank, suit);
  });
}

/** The coup that these cards make, in dealing order. */
export const coupOf = (text) => playCoup(cards(text), 0, PUNTO_BANCO);

const row = (length) => fc.array(fc.boolean(), { minLength: length, maxLength: length });

export const anyDrawingTable = fc.record({
  player: row(8),
  banker: fc.array(row(11), { minLength: 8, maxLength: 8 }),
});

/** Any shoe of up to twelve decks, with at least so many cards. */
export const anyComposition = (least, mostCopies = 12) =>
  fc
    .array(fc.nat(mostCopies), { minLength: 52, maxLength: 52 })
    .filter((copies) => copies.reduce((a, b) => a + b) >= least);
