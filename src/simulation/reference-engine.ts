import { keyOf, randomFor } from '../reference/random.ts';
import { playShoe } from '../reference/shoe.ts';
import { prepareCards } from '../reference/shuffle.ts';
import type { Card } from '../rules/cards.ts';
import { unshuffled } from '../rules/composition.ts';
import { codeOf } from '../rules/finals.ts';
import { cardsPerShoe, type Game } from '../rules/game.ts';
import { tallyOfCodes } from '../rules/tally.ts';
import { type Dealer, type Engine, type ShoeRange, shoesIn } from './engine.ts';

function referenceDealer(game: Game, seed: string): Dealer {
  const key = keyOf(seed);
  const deck = unshuffled(game.composition);

  function* prepared(range: ShoeRange): Generator<Card[]> {
    const { firstShoe, shoes, firstTrial = 0, trials = 1 } = range;
    for (let trial = firstTrial; trial < firstTrial + trials; trial++) {
      for (let shoe = firstShoe; shoe < firstShoe + shoes; shoe++) {
        yield prepareCards(deck, game.deal, randomFor(key, trial, shoe));
      }
    }
  }

  const stream: Dealer['stream'] = (range) => {
    const codes: number[] = [];
    const ends: number[] = [];
    for (const cards of prepared(range)) {
      for (const coup of playShoe(game, cards).coups) codes.push(codeOf(coup));
      ends.push(codes.length);
    }
    return { codes: new Uint16Array(codes), ends: new Uint32Array(ends) };
  };

  return {
    stream,
    tally: (range) => tallyOfCodes(stream(range).codes, shoesIn(range)),
    cards: (range) => {
      const all = new Uint8Array(shoesIn(range) * cardsPerShoe(game));
      let start = 0;
      for (const cards of prepared(range)) {
        all.set(cards, start);
        start += cards.length;
      }
      return all;
    },
  };
}

/** The reference engine, with the same three outputs as the kernel. */
export const referenceEngine: Engine = { name: 'reference', dealer: referenceDealer };
