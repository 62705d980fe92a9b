// A short made-up stay that shows a system at work: it meets its pattern, wins and loses.

import { FINALS } from '../rules/finals.ts';
import { type Bettor, newBettor } from './bettor.ts';
import { nextBet, SIT_OUT } from './choices.ts';
import { fateOf, type Plan } from './plan.ts';
import { playStep, type PlayedCoup } from './play.ts';
import { BANKER, CODE_OF_RESULT, PLAYER, RESULT_OF_CODE } from './results.ts';

/** How the bets go: 1 is the result that moves a ladder on, which for most stakings is a loss. */
const FATES = [1, 1, -1, 1, 1, 1, -1, -1];
const LEAST_BETS = 3;
const COUPS = { least: 8, most: 18 };
/** Streaks enough for every road to have a mark. */
const ROAD_LEAD = 'BPBPP';

/** The result that brings the side nearest to its first pattern with a bet. */
function towardsBet({ side }: Plan, decided: string): number {
  const rule = side.kind === 'rules' ? side.rules.find(({ bet }) => bet) : undefined;
  const pattern = rule ? rule.pattern : ROAD_LEAD;
  let met = Math.max(0, pattern.length - 1);
  while (!decided.endsWith(pattern.slice(0, met))) met--;
  // With no pattern to meet, a change of hand gets away from those that sit out.
  return (pattern[met] ?? (decided.endsWith('B') ? 'P' : 'B')) === 'B' ? BANKER : PLAYER;
}

function nextCode(plan: Plan, bettor: Bettor, decided: string): number {
  const wanted = towardsBet(plan, decided);
  const on = nextBet(plan.choices, bettor);
  if (on === SIT_OUT) return CODE_OF_RESULT[wanted];
  const fate = FATES[bettor.bets % FATES.length] * (plan.staking.kind === 'win' ? 1 : -1);
  const fitting = [...RESULT_OF_CODE.keys()].filter((code) => {
    const { player, banker } = FINALS[code % FINALS.length];
    const dealt = !(player.natural || banker.natural) || player.cards + banker.cards === 4;
    return dealt && fateOf(plan.bets[on], code) === fate;
  });
  return (
    fitting.find((code) => RESULT_OF_CODE[code] === wanted) ?? fitting[0] ?? CODE_OF_RESULT[wanted]
  );
}

export function exampleOf(plan: Plan): { steps: PlayedCoup[]; bettor: Bettor } {
  const bettor = newBettor(plan);
  const steps: PlayedCoup[] = [];
  let decided = '';
  while (!bettor.ending && steps.length < (bettor.bets < LEAST_BETS ? COUPS.most : COUPS.least)) {
    const step = playStep(plan, bettor, nextCode(plan, bettor, decided));
    if (bettor.coups > steps.length) steps.push(step);
    if (step.result !== 'tie') decided += step.result[0].toUpperCase();
  }
  return { steps, bettor };
}
