import { dealShoe, playShoe } from '../reference/shoe.ts';
import { codeOf } from '../rules/finals.ts';
import type { Game } from '../rules/game.ts';
import type { Engine } from './engine.ts';

export interface Stretch {
  first: number;
  last: number;
}

export interface Replay {
  game: Game;
  seed: string;
  stretches: readonly Stretch[];
}

export interface Agreement {
  coups: number;
  agreeing: number;
  /** The first coup on which the engines differ, if there is one. */
  firstDifference?: { shoe: number; coup: number };
}

const SHOES_AT_EACH_PLACE = 100;

/** Stretches of shoes from the start, middle and end of a run, with none twice. */
export function stretchesToCheck(shoes: number): Stretch[] {
  if (shoes <= 3 * SHOES_AT_EACH_PLACE) return [{ first: 1, last: shoes }];
  const lastStart = shoes - SHOES_AT_EACH_PLACE + 1;
  return [1, Math.ceil(lastStart / 2), lastStart].map((first) => ({
    first,
    last: first + SHOES_AT_EACH_PLACE - 1,
  }));
}

/** A coup agrees if the engine has the reference engine's cards for it, and the same result. */
export function checkShoes(engine: Engine, { game, seed, stretches }: Replay): Agreement {
  const dealer = engine.dealer(game, seed);
  const agreement: Agreement = { coups: 0, agreeing: 0 };
  const shoes = stretches.flatMap(({ first, last }) =>
    Array.from({ length: last - first + 1 }, (_, index) => first + index),
  );
  for (const shoe of shoes) {
    const range = { firstShoe: shoe, shoes: 1 };
    const expected = dealShoe(game, seed, shoe).coups;
    const dealt = playShoe(game, [...dealer.cards(range)]).coups;
    const { codes } = dealer.stream(range);
    for (let index = 0; index < Math.max(expected.length, codes.length); index++) {
      const coup = expected.at(index);
      const sameCards = JSON.stringify(dealt.at(index)) === JSON.stringify(coup);
      agreement.coups++;
      if (coup && sameCards && codes[index] === codeOf(coup)) agreement.agreeing++;
      else agreement.firstDifference ??= { shoe, coup: index + 1 };
    }
  }
  return agreement;
}
