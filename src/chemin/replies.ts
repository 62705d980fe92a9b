// What a pair of strategies is worth, and each side's best reply to the other, in exact fractions.

import Fraction from 'fraction.js';
import type { Outcome } from '../rules/coup.ts';
import { bankerChooses, type Move, SITUATIONS, type Strategies, tableDraws } from './choices.ts';
import type { Cell, Payoffs } from './payoffs.ts';
import type { Endings } from './unseen.ts';

export const NEVER = new Fraction(0);
export const ALWAYS = new Fraction(1);

export type Mixes = Pick<Strategies<Fraction>, 'player' | 'banker'>;

export function surely(draws: boolean): Fraction {
  return draws ? ALWAYS : NEVER;
}

function blend(ifStands: Fraction, ifDraws: Fraction, chance: Fraction): Fraction {
  return ifStands.add(ifDraws.sub(ifStands).mul(chance));
}

/** The deals that end so, when Player keeps to one habit. */
function waysOf(
  { naturals, cells }: Payoffs,
  banker: Mixes['banker'],
  habit: Move,
  outcome: Outcome,
): Fraction {
  // Situations that share a chance are added as integers: reducing fractions is the slow part.
  const gains = new Map<Fraction, bigint>();
  let standing = naturals[outcome];
  cells.forEach(({ [habit]: { stand, draw } }, index) => {
    standing += BigInt(stand[outcome]);
    const gain = BigInt(draw[outcome] - stand[outcome]);
    gains.set(banker[index], (gains.get(banker[index]) ?? 0n) + gain);
  });
  return [...gains].reduce(
    (sum, [chance, gain]) => sum.add(chance.mul(gain)),
    new Fraction(standing),
  );
}

export function probabilitiesOf(payoffs: Payoffs, { player, banker }: Mixes): Endings<Fraction> {
  const of = (outcome: Outcome): Fraction => {
    const ways = (habit: Move): Fraction => waysOf(payoffs, banker, habit, outcome);
    return blend(ways('stand'), ways('draw'), player).div(payoffs.deals);
  };
  return { banker: of('banker'), player: of('player'), tie: of('tie') };
}

/** Player's expected gain on one point, with no house cut. Banker's is its opposite. */
export function playerValue(payoffs: Payoffs, mixes: Mixes): Fraction {
  const { player, banker } = probabilitiesOf(payoffs, mixes);
  return player.sub(banker);
}

/** What Player gains, against this Banker, by always drawing on 5 rather than always standing. */
export function gainFromDrawing(payoffs: Payoffs, banker: Mixes['banker']): Fraction {
  const value = (player: Fraction): Fraction => playerValue(payoffs, { player, banker });
  return value(ALWAYS).sub(value(NEVER));
}

/** Where the moves are worth the same, Player draws, as in punto banco. */
export function playersBestReply(payoffs: Payoffs, banker: Mixes['banker']): Fraction {
  return surely(gainFromDrawing(payoffs, banker).gte(0));
}

/** What Banker gains in one situation by drawing rather than standing, against one habit. */
function bankersGain({ stand, draw }: Cell[Move]): bigint {
  return BigInt(draw.banker - draw.player) - BigInt(stand.banker - stand.player);
}

/** Where the moves are worth the same, or there is no choice, Banker follows the table. */
export function bankersBestReply(payoffs: Payoffs, { n, d }: Fraction): Fraction[] {
  return SITUATIONS[payoffs.sees].map((situation, index) => {
    const { stand, draw } = payoffs.cells[index];
    const gain = (d - n) * bankersGain(stand) + n * bankersGain(draw);
    const decides = gain !== 0n && bankerChooses(payoffs.rules, situation);
    return surely(decides ? gain > 0n : tableDraws(situation));
  });
}

/** The chances of drawing on 5, in rising order, at which Banker's best reply changes. */
export function turningPoints({ sees, rules, cells }: Payoffs): Fraction[] {
  const points = cells.flatMap((cell, index) => {
    const atNever = bankersGain(cell.stand);
    const atAlways = bankersGain(cell.draw);
    const turns = atNever * atAlways < 0n && bankerChooses(rules, SITUATIONS[sees][index]);
    return turns ? [new Fraction(atNever, atNever - atAlways)] : [];
  });
  return points
    .sort((a, b) => a.compare(b))
    .filter((point, index) => index === 0 || !point.equals(points[index - 1]));
}
