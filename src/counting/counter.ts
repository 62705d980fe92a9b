// A perfect counter: somebody who knows each bet's exact edge before every coup.

import { pairingWays } from '../exact/pairings.ts';
import { finalMeans } from '../exact/polynomials.ts';
import type { Shoe } from '../reference/shoe.ts';
import type { Bet } from '../rules/bets.ts';
import { type Card, DECK, valueOf } from '../rules/cards.ts';
import { valueCounts } from '../rules/composition.ts';
import { cardsUsed } from '../rules/coup.ts';
import type { Game } from '../rules/game.ts';
import type { Engine } from '../simulation/engine.ts';
import { lossesOf } from '../stats/measure.ts';
import { evaluatorOf } from './evaluator.ts';

/** Each bet's edge before each coup of a shoe, at `[bet][coup]`. */
export type Counter = (shoe: Shoe) => Float64Array[];

const PLACE_IN_DECK = new Uint8Array(256);
DECK.forEach((card, place) => (PLACE_IN_DECK[card] = place));

/**
 * Counts of the cards unseen before each coup, each card at `placeOf` it. The counter sees every
 * card dealt, and the one turned for the burn. The other burnt cards go face down, so they are as
 * unknown as those still in the shoe, and count among them.
 */
function unseenBeforeCoups(
  { cards, burned, coups }: Shoe,
  whole: readonly number[],
  placeOf: (card: Card) => number,
): number[][] {
  const unseen = whole.slice();
  if (burned > 0) unseen[placeOf(cards[0])]--;
  let next = burned;
  return coups.map((coup) => {
    const before = unseen.slice();
    for (let left = cardsUsed(coup); left > 0; left--) unseen[placeOf(cards[next++])]--;
    return before;
  });
}

function meanOver(ways: Float64Array, losses: readonly number[]): number {
  let sum = 0;
  let deals = 0;
  for (let index = 0; index < ways.length; index++) {
    sum += ways[index] * losses[index];
    deals += ways[index];
  }
  return sum / deals;
}

/** For more than a few shoes, give it an engine. The edges are the same either way. */
export function counterFor(
  { composition, drawing }: Pick<Game, 'composition' | 'drawing'>,
  bets: readonly Bet[],
  engine?: Engine,
): Counter {
  const values = valueCounts(composition);
  const onFinals = bets.filter((bet) => bet.on === 'finals');
  const meansOf = finalMeans(drawing, onFinals.map(lossesOf), (polynomials) =>
    evaluatorOf(engine, polynomials),
  );
  const losses = bets.map(lossesOf);

  return (shoe) => {
    const means = meansOf(unseenBeforeCoups(shoe, values, valueOf));
    let pairings: Float64Array[] | undefined;
    return bets.map((bet, index) => {
      if (bet.on === 'finals') return means[onFinals.indexOf(bet)];
      pairings ??= unseenBeforeCoups(shoe, composition, (card) => PLACE_IN_DECK[card]).map(
        (unseen) => pairingWays(unseen, 1),
      );
      return Float64Array.from(pairings, (ways) => meanOver(ways, losses[index]));
    });
  };
}
