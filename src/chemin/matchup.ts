// A named strategy for each side, and the exact odds when the two meet.

import Fraction from 'fraction.js';
import { STOOD } from '../rules/drawing.ts';
import {
  bankerChooses,
  type Situation,
  SITUATIONS,
  type Strategies,
  tableDraws,
} from './choices.ts';
import { equilibriumOf, strategiesOf } from './equilibrium.ts';
import { type Exact, exactOf } from './exact.ts';
import { type Payoffs, payoffsOf, type Variant } from './payoffs.ts';
import {
  ALWAYS,
  bankersBestReply,
  type Mixes,
  NEVER,
  playersBestReply,
  playerValue,
  probabilitiesOf,
  surely,
} from './replies.ts';
import type { Endings } from './unseen.ts';

export type PlayerPlan = 'draw' | 'stand' | 'mix' | 'punto-banco' | 'best-reply' | 'equilibrium';
export type BankerPlan = PlayerPlan | 'mix-on-6';

export interface Plans extends Variant {
  player: PlayerPlan;
  banker: BankerPlan;
  /** Chances of drawing, for the plans that mix: a fraction or a decimal, as text. */
  playerMix: string;
  bankerMix: string;
}

export interface Matchup {
  strategies: Strategies;
  player: Exact;
  banker: readonly Exact[];
  probabilities: Endings<Exact>;
  playerValue: Exact;
}

function playersChance(payoffs: Payoffs, { player, playerMix }: Plans): Fraction {
  if (player === 'equilibrium') return equilibriumOf(payoffs).player;
  return player === 'mix' ? new Fraction(playerMix) : surely(player !== 'stand');
}

function bankersChances(payoffs: Payoffs, { banker, bankerMix }: Plans): Mixes['banker'] {
  if (banker === 'equilibrium') return equilibriumOf(payoffs).banker;
  const mix = new Fraction(bankerMix);
  const wanted = ({ total, third }: Situation): Fraction | undefined => {
    if (banker === 'draw') return ALWAYS;
    if (banker === 'stand') return NEVER;
    const onSix = banker === 'mix-on-6' && total === 6 && third === STOOD;
    return banker === 'mix' || onSix ? mix : undefined;
  };
  return SITUATIONS[payoffs.sees].map((situation) => {
    const chosen = bankerChooses(payoffs.rules, situation) ? wanted(situation) : undefined;
    return chosen ?? surely(tableDraws(situation));
  });
}

function mixesOf(payoffs: Payoffs, plans: Plans): Mixes {
  if (plans.player === 'best-reply') {
    // Two strategies that are best replies to each other are an equilibrium.
    if (plans.banker === 'best-reply') return equilibriumOf(payoffs);
    const banker = bankersChances(payoffs, plans);
    return { player: playersBestReply(payoffs, banker), banker };
  }
  const player = playersChance(payoffs, plans);
  const replies = plans.banker === 'best-reply';
  return {
    player,
    banker: replies ? bankersBestReply(payoffs, player) : bankersChances(payoffs, plans),
  };
}

export function matchupOf(plans: Plans): Matchup {
  const payoffs = payoffsOf(plans);
  const mixes = mixesOf(payoffs, plans);
  const { banker, player, tie } = probabilitiesOf(payoffs, mixes);
  return {
    strategies: strategiesOf(payoffs, mixes),
    player: exactOf(mixes.player),
    banker: mixes.banker.map(exactOf),
    probabilities: { banker: exactOf(banker), player: exactOf(player), tie: exactOf(tie) },
    playerValue: exactOf(playerValue(payoffs, mixes)),
  };
}
