// Single bettors. Each depends only on the contest and a number, so any can be played again.

import { dealShoe } from '../reference/shoe.ts';
import { type Coup, winnerOf } from '../rules/coup.ts';
import { MILLIONTHS } from '../rules/points.ts';
import type { Engine } from '../simulation/engine.ts';
import { COUP_COLUMNS, coupRow } from '../text/coup-rows.ts';
import { type Cell, toCsv } from '../text/csv.ts';
import { type Bettor, newBettor, settleAll } from './bettor.ts';
import { type Contest, plansOf, stopsOf } from './contest.ts';
import { type Plan } from './plan.ts';
import { playStep, type Step } from './play.ts';
import { stepColumns } from './rows.ts';
import { dealResults, playTrials, type Trials } from './stream.ts';

const PATH_STOPS = 1000;
const SHOES_PER_DEAL = 64;

export interface BettorPaths {
  stops: number[];
  /** For each bettor and system: the result in points at each stop, and the state at the end. */
  bettors: { nets: number[]; end: Bettor }[][];
}

export function bettorPaths(engine: Engine, trials: Trials): BettorPaths {
  const stops = stopsOf(trials.contest.coups, PATH_STOPS);
  const bettors: BettorPaths['bettors'] = [];
  playTrials(engine, trials, plansOf(trials.contest), stops, (states, stop) => {
    if (stop === 0) bettors.push(states.map((end) => ({ nets: [], end })));
    for (const { nets, end } of bettors[bettors.length - 1]) nets.push(end.net / MILLIONTHS);
  });
  return { stops, bettors };
}

export interface FollowedCoup {
  shoe: number;
  /** Its number in the shoe, and in the bettor's stay. */
  inShoe: number;
  inStay: number;
  coup: Coup;
  /** One for each system: null once that system has stopped. */
  steps: (Step | null)[];
}

export interface Following {
  contest: Contest;
  bettor: number;
  /** Coups of the stay, counted from 1. There are fewer if it ends first. */
  firstCoup: number;
  coups: number;
}

/** Plays the whole shoes that come before a coup, at the kernel's speed. */
function skipShoes(
  engine: Engine,
  { contest, bettor, firstCoup }: Following,
  plans: readonly Plan[],
  states: readonly Bettor[],
): { shoes: number; coups: number } {
  const dealer = engine.dealer(contest.game, contest.seed);
  for (let [shoes, coups] = [0, 0]; ;) {
    const range = { firstTrial: bettor, firstShoe: shoes + 1, shoes: SHOES_PER_DEAL };
    const { results, ends } = dealResults(dealer, range);
    const whole = ends.filter((end) => coups + end < firstCoup);
    const played = whole.at(-1) ?? 0;
    plans.forEach((plan, system) => settleAll(plan, states[system], results, 0, played));
    [shoes, coups] = [shoes + whole.length, coups + played];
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
  for (let [shoe, inStay] = [skipped.shoes + 1, skipped.coups]; ; shoe++) {
    for (const [index, coup] of dealShoe(
      contest.game,
      contest.seed,
      shoe,
      bettor,
    ).coups.entries()) {
      if (++inStay > lastCoup || states.every(({ ending }) => ending)) return followed;
      const steps = states.map((state, system) => {
        const step = playStep(plans[system], state, winnerOf(coup));
        return state.coups === inStay ? step : null;
      });
      if (inStay >= firstCoup) followed.push({ shoe, inShoe: index + 1, inStay, coup, steps });
    }
  }
}

/** The same as CSV, with a bet, a stake and a result so far for each system. */
export function bettorCsv(engine: Engine, following: Following): string {
  const columns = stepColumns(following.contest.systems.length);
  const cells = (step: Step | null): Cell[] =>
    step ? [step.on, step.stake, step.net] : [null, null, null];
  const rows = followBettor(engine, following).map(({ shoe, inShoe, coup, steps }) => [
    ...coupRow(shoe, inShoe, coup),
    ...steps.flatMap(cells),
  ]);
  return toCsv([[...COUP_COLUMNS, ...columns], ...rows]);
}
