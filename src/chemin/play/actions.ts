// What may be done at each stage, and why not.

import { fromPoints, isInHundredths, toPoints } from '../../rules/points.ts';
import { pointsText } from '../../text/points.ts';
import { type Move, situationInWords } from '../choices.ts';
import { forcedMove, type Side, sightOf } from './sight.ts';
import { LEAST_STAKE, roomIn, seatName, type Stage, type Table } from './table.ts';

/** An action of the seat whose turn it is. Amounts are in points. */
export type Action =
  | { kind: 'bank' | 'stake'; points: number }
  | { kind: 'decline' | 'banco' | 'pass' | Move | 'keep' | 'withdraw' | 'next' };

const ALLOWED: Record<Stage, { kinds: readonly Action['kind'][]; otherwise: string }> = {
  offer: { kinds: ['bank', 'decline'], otherwise: 'The bank must first be taken or declined.' },
  stakes: { kinds: ['stake', 'banco', 'pass'], otherwise: 'The stakes are still being placed.' },
  player: { kinds: ['draw', 'stand'], otherwise: 'The cards are dealt, and Player is to move.' },
  banker: { kinds: ['draw', 'stand'], otherwise: 'The cards are dealt, and Banker is to move.' },
  won: {
    kinds: ['keep', 'withdraw'],
    otherwise: 'The bank has won: it must be kept or withdrawn.',
  },
  settled: { kinds: ['next'], otherwise: 'The coup is over, and the next has not begun.' },
  over: { kinds: [], otherwise: 'The game is over.' },
};

/** Rounded down, but to no less than the least stake. */
export function wholePoints(millionths: number): number {
  return Math.floor(toPoints(Math.max(LEAST_STAKE, millionths)));
}

function amountProblem(table: Table, kind: 'bank' | 'stake', points: number): string | undefined {
  const amount = fromPoints(points);
  const inHand = table.points[table.turn];
  if (!(amount >= LEAST_STAKE)) return `A ${kind} is at least ${pointsText(LEAST_STAKE)} point.`;
  if (amount > inHand) {
    const name = seatName(table, table.turn);
    return `A ${kind} cannot be more than the points in hand (${name}: ${pointsText(inHand)}).`;
  }
  if (!isInHundredths(amount)) return `A ${kind} has at most two decimals.`;
  if (kind === 'bank' || amount <= roomIn(table)) return undefined;
  return (
    `The stakes together cannot exceed the bank of ${pointsText(table.bank)}: ` +
    `there is room for ${pointsText(roomIn(table))}.`
  );
}

function bancoProblem({ points, turn, bank }: Table): string | undefined {
  if (points[turn] >= bank) return undefined;
  const [needed, inHand] = [bank, points[turn]].map(pointsText);
  return `Banco stakes the whole bank of ${needed}, and there are only ${inHand} in hand.`;
}

function moveProblem(table: Table, side: Side, move: Move): string | undefined {
  const sight = sightOf(table, side);
  const forced = forcedMove(table.setup.playRules, sight);
  if (!forced || forced === move) return undefined;
  return side === 'player'
    ? `Player must ${forced} on ${sight.total}: the only choice is on 5.`
    : `Under house rules Banker must ${forced} on ${situationInWords(sight)}.`;
}

/** Why an action is refused, if it is. */
export function problemWith(table: Table, action: Action): string | undefined {
  const { kinds, otherwise } = ALLOWED[table.stage];
  if (action.kind === 'withdraw' && table.stage !== 'won') {
    return 'The banker may withdraw only after a win.';
  }
  if (!kinds.includes(action.kind)) return otherwise;
  if ('points' in action) return amountProblem(table, action.kind, action.points);
  if (action.kind === 'banco') return bancoProblem(table);
  if (action.kind !== 'draw' && action.kind !== 'stand') return undefined;
  return moveProblem(table, table.stage === 'player' ? 'player' : 'banker', action.kind);
}

/** An amount to start from, in whole points: a tenth of the starting points, or less for a stake. */
export function suggestedPoints(table: Table): number {
  const bank = fromPoints(table.setup.points) / 10;
  const wanted = table.stage === 'offer' ? bank : Math.min(bank / 2, roomIn(table));
  return wholePoints(Math.min(wanted, table.points[table.turn]));
}
