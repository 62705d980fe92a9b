// Single bettors. Each depends only on the contest and a number, so any can be played again.

import { dealShoe } from '../reference/shoe.ts';
import type { Coup } from '../rules/coup.ts';
import { codeOf } from '../rules/finals.ts';
import { MILLIONTHS } from '../rules/points.ts';
import type { Engine } from '../simulation/engine.ts';
import { COUP_COLUMNS, coupRow } from '../text/coup-rows.ts';
import type { Cell } from '../text/csv.ts';
import { type Bettor, newBettor, settleCoup, type Stay, stayOf } from './bettor.ts';
import { startShoe } from './choices.ts';
import { type Contest, plansOf, stopsOf } from './contest.ts';
import { type Plan } from './plan.ts';
import { playStep, type PlayedCoup } from './play.ts';
import { stepColumns, systemColumns } from './rows.ts';
import { playTrials, type Trials, type Visitor } from './stream.ts';

const PATH_STOPS = 1000;
const SHOES_PER_DEAL = 64;

export interface BettorPaths {
  stops: number[];
  /** For each bettor and system: the result in points at each stop, and the state at the end. */
  bettors: { nets: number[]; end: Stay }[][];
}

export function bettorPaths(engine: Engine, trials: Trials): BettorPaths {
  const stops = stopsOf(trials.contest.coups, PATH_STOPS);
  const bettors: BettorPaths['bettors'] = [];
  const plans = plansOf(trials.contest);
  let nets: number[][] = [];
  const visit: Visitor = (positions, stop) => {
    if (stop === 0) nets = plans.map(() => []);
    positions.forEach(({ net }, system) => nets[system].push(net / MILLIONTHS));
  };
  playTrials(engine, trials, plans, stops, visit, (stays) =>
    bettors.push(stays.map((stay, system) => ({ nets: nets[system], end: stayOf(stay) }))),
  );
  return { stops, bettors };
}

export interface FollowedCoup {
  shoe: number;
  /** Its number in the shoe, and in the bettor's stay. */
  inShoe: number;
  inStay: number;
  coup: Coup;
  /** One for each system: null once that system has stopped. */
  steps: (PlayedCoup | null)[];
}

export interface Following {
  contest: Contest;
  bettor: number;
  /** Coups of the stay, counted from 1. There are fewer if it ends first. */
  firstCoup: number;
  coups: number;
}

/** Plays the whole shoes that come before a coup, without their cards. */
function skipShoes(
  engine: Engine,
  { contest, bettor, firstCoup }: Following,
  plans: readonly Plan[],
  states: readonly Bettor[],
): { shoes: number; coups: number } {
  const dealer = engine.dealer(contest.game, contest.seed);
  let shoes = 0;
  let coups = 0;
  for (;;) {
    const range = { firstTrial: bettor, firstShoe: shoes + 1, shoes: SHOES_PER_DEAL };
    const { codes, ends } = dealer.stream(range);
    const whole = ends.filter((end) => coups + end < firstCoup);
    const played = whole.at(-1) ?? 0;
    states.forEach((bettor, system) => {
      let at = 0;
      for (const end of whole) {
        startShoe(bettor);
        for (; at < end; at++) settleCoup(plans[system], bettor, codes[at]);
      }
    });
    shoes += whole.length;
    coups += played;
    if (whole.length < SHOES_PER_DEAL) return { shoes, coups };
  }
}

/** Part of one bettor's stay, with the cards and what every system did. */
export function followBettor(engine: Engine, following: Following): FollowedCoup[] {
  const { contest, bettor, firstCoup } = following;
  const plans = plansOf(contest);
  const states = plans.map(newBettor);
  const skipped = skipShoes(engine, following, plans, states);
  const lastCoup = Math.min(contest.coups, firstCoup + following.coups - 1);
  const followed: FollowedCoup[] = [];
  let inStay = skipped.coups;
  for (let shoe = skipped.shoes + 1; ; shoe++) {
    const { coups } = dealShoe(contest.game, contest.seed, shoe, bettor);
    states.forEach(startShoe);
    for (const [index, coup] of coups.entries()) {
      if (++inStay > lastCoup || states.every(({ ending }) => ending)) return followed;
      const steps = states.map((state, system) => {
        const step = playStep(plans[system], state, codeOf(coup));
        return state.coups === inStay ? step : null;
      });
      if (inStay >= firstCoup) followed.push({ shoe, inShoe: index + 1, inStay, coup, steps });
    }
  }
}

/** The same for a spreadsheet, with a bet, a stake and a result so far for each system. */
export function bettorRows(engine: Engine, following: Following): Cell[][] {
  const { systems } = following.contest;
  const named = systemColumns(systems);
  const cells = (step: PlayedCoup | null): Cell[] =>
    step ? [step.on, step.stake, step.net] : [null, null, null];
  const rows = followBettor(engine, following).map(({ shoe, inShoe, coup, steps }) => [
    ...coupRow(shoe, inShoe, coup),
    ...steps.flatMap(cells),
    ...Object.values(named),
  ]);
  return [[...COUP_COLUMNS, ...stepColumns(systems.length), ...Object.keys(named)], ...rows];
}
