// What may be done at each stage, and why not.

import { fromPoints, isInHundredths, toPoints } from '../../rules/points.ts';
import type { Move } from '../choices.ts';
import { forcedMove, type Side, type Sight, sightOf } from './sight.ts';
import { LEAST_STAKE, roomIn, type Stage, type CheminTable } from './table.ts';

/** An action of the seat whose turn it is. Amounts are in points. */
export type Action =
  | { kind: 'bank' | 'stake'; points: number }
  | { kind: 'decline' | 'banco' | 'pass' | Move | 'keep' | 'withdraw' | 'next' };

/** Why an action is not allowed. `limit` is the amount that it falls short of, or goes past. */
export type Objection =
  | { code: 'out-of-turn'; stage: Stage }
  | { code: 'no-win-to-withdraw' | 'decimals' }
  | { code: 'too-little' | 'more-than-held' | 'no-room' | 'cannot-cover'; limit: number }
  | { code: 'forced'; move: Move; sight: Sight };

const ALLOWED: Record<Stage, readonly Action['kind'][]> = {
  offer: ['bank', 'decline'],
  stakes: ['stake', 'banco', 'pass'],
  player: ['draw', 'stand'],
  banker: ['draw', 'stand'],
  won: ['keep', 'withdraw'],
  settled: ['next'],
  over: [],
};

/** Rounded down, but to no less than the least stake. */
export function wholePoints(millionths: number): number {
  return Math.floor(toPoints(Math.max(LEAST_STAKE, millionths)));
}

function amountProblem(
  table: CheminTable,
  kind: 'bank' | 'stake',
  points: number,
): Objection | undefined {
  const amount = fromPoints(points);
  const inHand = table.points[table.turn];
  if (!(amount >= LEAST_STAKE)) return { code: 'too-little', limit: LEAST_STAKE };
  if (amount > inHand) return { code: 'more-than-held', limit: inHand };
  if (!isInHundredths(amount)) return { code: 'decimals' };
  if (kind === 'stake' && amount > roomIn(table)) return { code: 'no-room', limit: roomIn(table) };
  return undefined;
}

function moveProblem(table: CheminTable, side: Side, move: Move): Objection | undefined {
  const sight = sightOf(table, side);
  const forced = forcedMove(table.setup.playRules, sight);
  return forced && forced !== move ? { code: 'forced', move: forced, sight } : undefined;
}

/** Why an action is refused, if it is. */
export function problemWith(table: CheminTable, action: Action): Objection | undefined {
  const { stage, points, turn, bank } = table;
  if (action.kind === 'withdraw' && stage !== 'won') return { code: 'no-win-to-withdraw' };
  if (!ALLOWED[stage].includes(action.kind)) return { code: 'out-of-turn', stage };
  if ('points' in action) return amountProblem(table, action.kind, action.points);
  if (action.kind === 'banco' && points[turn] < bank)
    return { code: 'cannot-cover', limit: points[turn] };
  if (action.kind !== 'draw' && action.kind !== 'stand') return undefined;
  return moveProblem(table, stage === 'player' ? 'player' : 'banker', action.kind);
}

/** An amount to start from, in whole points: a tenth of the starting points, or less for a stake. */
export function suggestedPoints(table: CheminTable): number {
  const bank = fromPoints(table.setup.points) / 10;
  const wanted = table.stage === 'offer' ? bank : Math.min(bank / 2, roomIn(table));
  return wholePoints(Math.min(wanted, table.points[table.turn]));
}
