import { playShoe, type Shoe } from '../reference/shoe.ts';
import { cardsPerShoe, type Game } from '../rules/game.ts';
import type { Engine } from './engine.ts';

const SHOES_AT_ONCE = 64;

/** `count` shoes from `first` on, with their numbers, played out on the engine's own cards. */
export function* shoesOf(
  engine: Engine,
  game: Game,
  seed: string,
  first: number,
  count: number,
): Generator<[number, Shoe]> {
  const dealer = engine.dealer(game, seed);
  const each = cardsPerShoe(game);
  for (let done = 0; done < count; done += SHOES_AT_ONCE) {
    const shoes = Math.min(SHOES_AT_ONCE, count - done);
    const cards = dealer.cards({ firstShoe: first + done, shoes });
    for (let shoe = 0; shoe < shoes; shoe++) {
      // Spreading a typed array is many times slower.
      const prepared = Array<number>(each);
      for (let at = 0; at < each; at++) prepared[at] = cards[shoe * each + at];
      yield [first + done + shoe, playShoe(game, prepared)];
    }
  }
}
