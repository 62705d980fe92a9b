// A coup as it is acted out at the table, one card or one call at a time.

import { type Card, cardInWords } from '../rules/cards.ts';
import { type Coup, isNatural, OUTCOME_NAMES, SHORTEST_COUP, totalOf } from '../rules/coup.ts';
import { PUNTO_BANCO } from '../rules/drawing.ts';
import { resultInWords, type Ruling, rulingsOf } from '../rules/explain.ts';
import { ruleFor } from './reasons.ts';

export type HandSide = 'player' | 'banker';

/** Who handles the cards, as they are named in a sentence: "seat 3", "the caller". */
export interface Cast {
  dealer: string;
  playerHand: string;
}

export interface Step {
  /** How many cards are out of the shoe after this step, and how many of those are face up. */
  out: number;
  up: number;
  call: string;
  /** What is said of this step when the whole coup is dealt at once, if anything. */
  brief?: string;
  ruling?: Ruling;
}

export function capital(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** The coup's cards in the order in which they are turned face up. */
export function turningOrder({ player, banker }: Coup): Card[] {
  return [...player.slice(0, 2), ...banker.slice(0, 2), ...player.slice(2), ...banker.slice(2)];
}

/** The hands as they lie after a step. A card that is face down is undefined. */
export function handsAt(
  coup: Coup,
  { out, up }: Pick<Step, 'out' | 'up'>,
): Record<HandSide, (Card | undefined)[]> {
  const lying = (hand: Card[], dealtAs: number[], turnedAs: number[]): (Card | undefined)[] =>
    hand
      .map((card, index) => (turnedAs[index] < up ? card : undefined))
      .filter((_, index) => dealtAs[index] < out);
  const bankerThird = 2 + coup.player.length;
  return {
    player: lying(coup.player, [0, 2, 4], [0, 1, 4]),
    banker: lying(coup.banker, [1, 3, bankerThird], [2, 3, bankerThird]),
  };
}

function dealingSteps({ dealer, playerHand }: Cast): Step[] {
  const passed = playerHand.startsWith('seat')
    ? ` The caller passes it to ${playerHand}, the largest Player bettor.`
    : '';
  return [
    `No more bets. ${capital(dealer)} deals a card for Player, face down.${passed}`,
    'A card for Banker, face down beside the shoe.',
    'A second card for Player. Nobody looks until both hands are dealt.',
    'A second card for Banker. Player’s hand is turned over first.',
  ].map((call, index) => ({ out: index + 1, up: 0, call }));
}

function calledTotal(total: number): string {
  if (!isNatural(total)) return String(total);
  return `${total}, ${total === 9 ? 'le grand' : 'le petit'} natural`;
}

function turningSteps(coup: Coup, side: HandSide, who: string): Step[] {
  const [first, second] = coup[side];
  const name = OUTCOME_NAMES[side];
  const total = calledTotal(totalOf([first, second]));
  const before = side === 'player' ? 0 : 2;
  const turns = `${capital(who)} turns ${name}’s`;
  return [
    { out: SHORTEST_COUP, up: before + 1, call: `${turns} first card: the ${cardInWords(first)}.` },
    {
      out: SHORTEST_COUP,
      up: before + 2,
      call: `${turns} second card: the ${cardInWords(second)}. ${name} has ${total}.`,
      brief: `${name} has ${total}.`,
    },
  ];
}

function rulingStep(coup: Coup, ruling: Ruling): Step {
  const { cell } = ruling;
  const out = coup.player.length + (cell?.hand === 'banker' ? coup.banker.length : 2);
  if (!cell) return { out, up: out, call: ruling.sentence, brief: 'Nobody draws.', ruling };
  const hand = coup[cell.hand];
  const does = hand.length > 2 ? `draws the ${cardInWords(hand[2])} and has` : 'stands on';
  const brief = `${OUTCOME_NAMES[cell.hand]} ${does} ${totalOf(hand)}.`;
  return { out, up: out, call: `${brief} ${ruleFor(PUNTO_BANCO, cell)}`, brief, ruling };
}

/** Every step of a coup. The last one names the winner. */
export function stepsOf(coup: Coup, cast: Cast): Step[] {
  const out = turningOrder(coup).length;
  const result = resultInWords(coup);
  return [
    ...dealingSteps(cast),
    ...turningSteps(coup, 'player', cast.playerHand),
    ...turningSteps(coup, 'banker', cast.dealer),
    ...rulingsOf(coup).map((ruling) => rulingStep(coup, ruling)),
    { out, up: out, call: result, brief: result },
  ];
}
