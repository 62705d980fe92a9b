import type { Outcome } from '../rules/coup.ts';

/** What to bet on after each kind of last decided coup. Null sits the coup out. */
export interface Side {
  name: string;
  description: string;
  afterBanker: Outcome | null;
  afterPlayer: Outcome | null;
  /** Until a coup has been decided. */
  atFirst: Outcome | null;
}

function always(name: string, on: Outcome): Side {
  const description = `Bets on ${name} every coup.`;
  return { name, description, afterBanker: on, afterPlayer: on, atFirst: on };
}

export const SIDES = {
  banker: always('Banker', 'banker'),
  player: always('Player', 'player'),
  tie: always('Tie', 'tie'),
  'banker-trend': {
    name: 'Banker trend',
    description: 'Bets on Banker until it loses, then sits out until Banker has won again.',
    afterBanker: 'banker',
    afterPlayer: null,
    atFirst: 'banker',
  },
  'player-trend': {
    name: 'Player trend',
    description: 'Bets on Player until it loses, then sits out until Player has won again.',
    afterBanker: null,
    afterPlayer: 'player',
    atFirst: 'player',
  },
  'follow-last': {
    name: 'Follow the last',
    description: 'Bets on the hand that won last.',
    afterBanker: 'banker',
    afterPlayer: 'player',
    atFirst: null,
  },
  'against-last': {
    name: 'Against the last',
    description: 'Bets on the hand that lost last.',
    afterBanker: 'player',
    afterPlayer: 'banker',
    atFirst: null,
  },
} satisfies Record<string, Side>;

export type SideId = keyof typeof SIDES;
export const SIDE_IDS = Object.keys(SIDES) as SideId[];
