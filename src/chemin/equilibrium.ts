// Player has one number to choose. Against a fixed Banker, Player's value is a straight line in
// that number, and Banker picks the lowest line. The equilibrium is the peak of what is left.

import type Fraction from 'fraction.js';
import type { Strategies } from './choices.ts';
import type { Payoffs } from './payoffs.ts';
import {
  ALWAYS,
  bankersBestReply,
  gainFromDrawing,
  type Mixes,
  NEVER,
  turningPoints,
} from './replies.ts';

/** A range of Player's chances over which one fixed strategy is Banker's best reply. */
export interface ReplyRange {
  from: Fraction;
  to: Fraction;
  banker: readonly Fraction[];
}

export function replyRangesOf(payoffs: Payoffs): ReplyRange[] {
  const ends = [NEVER, ...turningPoints(payoffs), ALWAYS];
  return ends.slice(1).map((to, index) => {
    const from = ends[index];
    return { from, to, banker: bankersBestReply(payoffs, from.add(to).div(2)) };
  });
}

export function equilibriumOf(payoffs: Payoffs, ranges = replyRangesOf(payoffs)): Mixes {
  const slope = ({ banker }: ReplyRange): Fraction => gainFromDrawing(payoffs, banker);
  const peak = ranges.findIndex((range) => slope(range).lte(0));
  if (peak === 0) return { player: NEVER, banker: ranges[0].banker };
  if (peak < 0) return { player: ALWAYS, banker: ranges[ranges.length - 1].banker };

  // Banker mixes the replies on either side of the peak so that their slopes cancel, which leaves
  // Player nothing to gain either way. They differ only where Banker's moves are worth the same.
  const rising = ranges[peak - 1];
  const falling = ranges[peak];
  const toFalling = slope(rising).div(slope(rising).sub(slope(falling)));
  const toRising = ALWAYS.sub(toFalling);
  const banker = rising.banker.map((chance, index) => {
    if (chance.equals(falling.banker[index])) return chance;
    return chance.equals(NEVER) ? toFalling : toRising;
  });
  return { player: falling.from, banker };
}

/** Exact strategies as the nearest doubles, for dealing. */
export function strategiesOf({ sees }: Payoffs, { player, banker }: Mixes): Strategies {
  return { sees, player: player.valueOf(), banker: banker.map((chance) => chance.valueOf()) };
}
