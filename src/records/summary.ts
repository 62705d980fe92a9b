// What the user's own record shows, before any is simulated.

import { type Outcome, OUTCOMES } from '../rules/coup.ts';
import { HUNDREDTHS, MILLIONTHS } from '../rules/points.ts';
import { checkpointsBetween } from '../simulation/checkpoints.ts';
import type { Engine } from '../simulation/engine.ts';
import { newBettor, settleCoup, type Stay, stayOf } from '../systems/bettor.ts';
import { startShoe } from '../systems/choices.ts';
import type { Plan } from '../systems/plan.ts';
import { RESULT_OF_CODE } from '../systems/results.ts';
import { seatsFor } from '../systems/seats.ts';
import { measure, type Measures } from './measures.ts';
import { cardCodes, type Coups, type Played, playedOf, playShoes, resultCodes } from './play.ts';
import type { RecordedShoe } from './recording.ts';

export type Point = { x: number; y: number };

export interface Summary {
  measures: Measures;
  /** Each share as the record goes on. */
  shares: Record<Outcome, Point[]>;
  /** The chosen system's result: as the record goes on, in all, and in each shoe if they are apart. */
  nets: Point[];
  played: Played;
  shoes?: Played[];
  /** The points that it staked on each of its bets. */
  stakedOn: number[];
  /** What each of the other plans did. */
  others: Played[];
}

function sharePaths({ codes }: Coups): Summary['shares'] {
  const paths: Summary['shares'] = { banker: [], player: [], tie: [] };
  const counts = new Uint32Array(OUTCOMES.length);
  let done = 0;
  for (const x of [...checkpointsBetween(0, codes.length - 1), codes.length]) {
    for (; done < x; done++) counts[RESULT_OF_CODE[codes[done]]]++;
    OUTCOMES.forEach((id, index) => paths[id].push({ x, y: counts[index] / x }));
  }
  return paths;
}

const MOST_STRETCHES = 500;

/** A long record keeps each stretch's lowest point as well as its last, so no plunge is lost. */
function netPath(plan: Plan, { codes, lengths, perShoe }: Coups): Point[] {
  const stretch = Math.ceil(codes.length / MOST_STRETCHES);
  const path = [{ x: 0, y: 0 }];
  let bettor = newBettor(plan);
  let banked = 0;
  let x = 0;
  let lowest = { x: 0, y: Infinity };
  for (const length of lengths) {
    if (perShoe) [banked, bettor] = [banked + bettor.net, newBettor(plan)];
    startShoe(bettor);
    for (const end = x + length; x < end;) {
      settleCoup(plan, bettor, codes[x++]);
      const y = (banked + bettor.net) / MILLIONTHS;
      if (y < lowest.y) lowest = { x, y };
      if (x % stretch !== 0 && x < codes.length) continue;
      path.push(...(lowest.x < x ? [lowest] : []), { x, y });
      lowest = { x, y: Infinity };
    }
  }
  return path;
}

export interface Summarising {
  shoes: readonly RecordedShoe[];
  perShoe: boolean;
  plan: Plan;
  /** These need no cards. */
  others: readonly Plan[];
}

export function summarise(engine: Engine, { shoes, perShoe, plan, others }: Summarising): Summary {
  const lengths = Uint32Array.from(shoes, ({ results }) => results.length);
  const codes = resultCodes(shoes.map(({ results }) => results).join(''));
  const coups = { codes, start: 0, lengths, perShoe };
  const staysOf = (each: Plan, on: Coups): Stay[] => {
    const stays: Stay[] = [];
    playShoes(seatsFor(engine, [each]), on, (stay) => stays.push(stayOf(stay)));
    return stays;
  };
  const settled = plan.bets.some(({ needsCards }) => needsCards)
    ? { ...coups, codes: cardCodes(shoes) }
    : coups;
  const stays = staysOf(plan, settled);
  const played = playedOf(stays);
  return {
    measures: measure(coups, played.net),
    shares: sharePaths(coups),
    nets: netPath(plan, settled),
    played,
    shoes: perShoe ? stays.map((stay) => playedOf([stay])) : undefined,
    stakedOn: plan.bets.map(
      (_, bet) => stays.reduce((sum, stay) => sum + stay.stakedOn[bet], 0) / HUNDREDTHS,
    ),
    others: others.map((other) => playedOf(staysOf(other, coups))),
  };
}
