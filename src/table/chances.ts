// Exact chances part-way through a coup. The calculator in exact/ knows only whole coups, and its
// tables take longer to build than a page should stall for. This walk needs no tables.

import { pairingWays } from '../exact/pairings.ts';
import { betsFor, MAIN_BETS } from '../rules/bets.ts';
import { type Card, valueOf } from '../rules/cards.ts';
import { sizeOf, valueCounts } from '../rules/composition.ts';
import { isNatural, type Outcome } from '../rules/coup.ts';
import { STOOD } from '../rules/drawing.ts';
import { FINALS } from '../rules/finals.ts';
import type { Game } from '../rules/game.ts';
import { type Counts, outcomeCounts } from '../rules/tally.ts';
import { gameOf } from '../settings/shoe.ts';
import { distributionIn, edgeMeasure } from '../stats/measure.ts';
import type { TableValues } from './settings.ts';
import { type ShoePosition, unseenCards } from './shoe.ts';

type Cards = Pick<Game, 'composition' | 'drawing' | 'deal'>;
type Next = (value: number, chance: number) => void;

/**
 * The chance of each final. `composition` is what was unseen before the coup, and `shown` is what
 * has been turned since: Player's two cards, Banker's two, then third cards. A card that lies face
 * down is as good as still in the shoe, so the order of dealing does not matter.
 */
export function finalChances(
  { composition, drawing, deal }: Cards,
  shown: readonly Card[],
): Float64Array {
  const taken = deal === 'infinite' ? 0 : 1;
  const known = shown.map(valueOf);
  const left = valueCounts(composition);
  for (const value of known) left[value] -= taken;
  const size = sizeOf(composition);
  const finals = new Float64Array(FINALS.length);

  const card = (place: number, chance: number, next: Next, lowest = 0): void => {
    if (place < known.length) return next(known[place], chance);
    const each = chance / (size - taken * place);
    for (let value = lowest; value < left.length; value++) {
      const copies = left[value];
      if (copies === 0) continue;
      left[value] -= taken;
      next(value, each * copies);
      left[value] += taken;
    }
  };
  /** Two unseen cards are tried in rising order only, and stand for both orders. */
  const twoCards = (place: number, chance: number, next: Next): void => {
    const unseen = place >= known.length;
    card(place, chance, (first, afterFirst) => {
      const finish: Next = (second, afterBoth) =>
        next((first + second) % 10, unseen && second > first ? 2 * afterBoth : afterBoth);
      card(place + 1, afterFirst, finish, unseen ? first : 0);
    });
  };
  /** `base` is the index of the final so far, without Banker's part. */
  const bankerPlays = (base: number, total: number, third: number, chance: number): void => {
    const place = third === STOOD ? 4 : 5;
    if (!drawing.banker[total][third]) finals[base + total] += chance;
    else if (place < known.length) finals[base + 100 + ((total + known[place]) % 10)] += chance;
    else {
      // Nearly all the walk's time is spent here, so it makes no call for each card.
      const each = chance / (size - taken * place);
      for (let value = 0; value < left.length; value++) {
        finals[base + 100 + ((total + value) % 10)] += each * left[value];
      }
    }
  };

  twoCards(0, 1, (player, afterPlayer) =>
    twoCards(2, afterPlayer, (banker, chance) => {
      if (isNatural(player) || isNatural(banker)) finals[10 * player + banker] += chance;
      else if (!drawing.player[player]) bankerPlays(10 * player, banker, STOOD, chance);
      else {
        card(4, chance, (third, after) =>
          bankerPlays(200 + 10 * ((player + third) % 10), banker, third, after),
        );
      }
    }),
  );
  return finals;
}

function cardsAt(at: ShoePosition): Cards {
  return { ...gameOf(at.values), composition: unseenCards(at) };
}

/** Weights for every final and every pairing of the coup that starts here. */
export function weightsAt(at: ShoePosition): Counts {
  const cards = cardsAt(at);
  const pairings = pairingWays(cards.composition, cards.deal === 'infinite' ? 0 : 1);
  return { finals: finalChances(cards, []), pairings };
}

/** The house edge of each main bet, off the top of a full shoe. */
export function mainEdges(values: TableValues): { name: string; edge: number }[] {
  const weights = weightsAt({ values: { ...values, deal: 'fresh' }, shoe: 1, dealt: 0 });
  return betsFor(values)
    .slice(0, MAIN_BETS.length)
    .map((bet) => ({ name: bet.name, edge: distributionIn(edgeMeasure(bet), weights).mean }));
}

export type Chances = Record<Outcome, number>;

/** The exact chances in the coup that starts here, once `shown` are turned. Certainty is 1. */
export function chancesAt(at: ShoePosition, shown: readonly Card[]): Chances {
  const finals = finalChances(cardsAt(at), shown);
  const { banker, player, tie } = outcomeCounts({ finals, pairings: new Float64Array() });
  const all = banker + player + tie;
  return { banker: banker / all, player: player / all, tie: tie / all };
}
