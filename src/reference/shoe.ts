import type { Card } from '../rules/cards.ts';
import { unshuffled } from '../rules/composition.ts';
import { cardsUsed, type Coup, LONGEST_COUP, playCoup } from '../rules/coup.ts';
import { burnedBy, type Game } from '../rules/game.ts';
import { keyOf, randomFor } from './random.ts';
import { prepareCards } from './shuffle.ts';

export interface Shoe {
  /** The whole shoe in dealing order; for a batch, the cards that were dealt. */
  cards: Card[];
  /** Cards discarded before the first coup, the turned card included. */
  burned: number;
  coups: Coup[];
}

function playToCutCard(game: Game, cards: Card[]): Shoe {
  const burned = game.burn ? burnedBy(cards[0]) : 0;
  const coups: Coup[] = [];
  let dealt = burned;
  const deal = (): void => {
    const coup = playCoup(cards, dealt, game.drawing);
    coups.push(coup);
    dealt += cardsUsed(coup);
  };
  while (cards.length - dealt > game.cut) deal();
  if (game.oneMore) deal();
  return { cards, burned, coups };
}

/** Every coup of a batch has six cards of its own, and leaves those it does not need. */
function playBatch(game: Game, prepared: Card[]): Shoe {
  const shoe: Shoe = { cards: [], burned: 0, coups: [] };
  for (let start = 0; start < prepared.length; start += LONGEST_COUP) {
    const coup = playCoup(prepared, start, game.drawing);
    shoe.coups.push(coup);
    for (let card = 0; card < cardsUsed(coup); card++) shoe.cards.push(prepared[start + card]);
  }
  return shoe;
}

/** Plays out cards that either engine has prepared. */
export function playShoe(game: Game, prepared: Card[]): Shoe {
  return game.deal === 'cut' ? playToCutCard(game, prepared) : playBatch(game, prepared);
}

/** Shuffles and plays one shoe. Shoes count from 1, and trial 0 is the dashboard's run. */
export function dealShoe(game: Game, seed: string, shoe: number, trial = 0): Shoe {
  const random = randomFor(keyOf(seed), trial, shoe);
  return playShoe(game, prepareCards(unshuffled(game.composition), game.deal, random));
}
