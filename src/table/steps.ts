// A coup as it is acted out at the table, one card or one call at a time.

import type { Card } from '../rules/cards.ts';
import { cardsUsed, type Coup, SHORTEST_COUP } from '../rules/coup.ts';
import { cellsOf, type DrawingCell } from '../rules/explain.ts';
import type { Call, Handler, HandSide } from './calls.ts';

/** Who deals and turns Banker's hand, and who turns Player's. */
export interface Handlers {
  banker: Handler;
  player: Handler;
}

export interface DealingStep {
  /** How many cards are out of the shoe after this step, and how many of those are face up. */
  out: number;
  up: number;
  call: Call;
  /** What is said of this step when the whole coup is dealt at once, if anything. */
  brief?: Call;
}

/** The coup's cards in the order in which they are turned face up. */
export function turningOrder({ player, banker }: Coup): Card[] {
  return [...player.slice(0, 2), ...banker.slice(0, 2), ...player.slice(2), ...banker.slice(2)];
}

/** The hands as they lie after a step. A card that is face down is undefined. */
export function handsAt(
  coup: Coup,
  { out, up }: Pick<DealingStep, 'out' | 'up'>,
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

function dealingSteps({ banker, player }: Handlers): DealingStep[] {
  return [
    { out: 1, up: 0, call: { kind: 'first-card', by: banker, to: player } },
    ...([2, 3, 4] as const).map((card): DealingStep => ({
      out: card,
      up: 0,
      call: { kind: 'face-down', card },
    })),
  ];
}

function turningSteps(coup: Coup, side: HandSide, by: Handler): DealingStep[] {
  return [1, 2].map((turned): DealingStep => {
    const cards = coup[side].slice(0, turned);
    return {
      out: SHORTEST_COUP,
      up: turned + (side === 'player' ? 0 : 2),
      call: { kind: 'turned', by, side, cards },
      brief: turned === 2 ? { kind: 'total', side, cards } : undefined,
    };
  });
}

function drawingStep(coup: Coup, cell: DrawingCell): DealingStep {
  const out = coup.player.length + (cell.hand === 'banker' ? coup.banker.length : 2);
  const brief: Call = { kind: 'moved', side: cell.hand, cards: coup[cell.hand] };
  return { out, up: out, call: { ...brief, cell }, brief };
}

/** Every step of a coup. The last one names the winner. */
export function stepsOf(coup: Coup, handlers: Handlers): DealingStep[] {
  const out = cardsUsed(coup);
  const draws = cellsOf(coup).map((cell) => drawingStep(coup, cell));
  const natural: DealingStep = {
    out,
    up: out,
    call: { kind: 'natural', coup },
    brief: { kind: 'no-draws' },
  };
  const result: Call = { kind: 'result', coup };
  return [
    ...dealingSteps(handlers),
    ...turningSteps(coup, 'player', handlers.player),
    ...turningSteps(coup, 'banker', handlers.banker),
    ...(draws.length > 0 ? draws : [natural]),
    { out, up: out, call: result, brief: result },
  ];
}
