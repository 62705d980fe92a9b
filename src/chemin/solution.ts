// The solved game as plain data, and the ways in which the page and the command read it.

import { type Sees, type Situation, SITUATIONS, tableDraws } from './choices.ts';
import { equilibriumOf, replyRangesOf } from './equilibrium.ts';
import { type Exact, exactOf, isMixed } from './exact.ts';
import { payoffsOf, type Variant } from './payoffs.ts';
import { ALWAYS, NEVER, playerValue } from './replies.ts';

/** One of Banker's best replies: the chances on 5 that it answers, and Player's value against it. */
interface Reply {
  from: Exact;
  to: Exact;
  banker: readonly Exact[];
  ifStands: Exact;
  ifDraws: Exact;
}

export interface Solution extends Variant {
  player: Exact;
  /** The chance of drawing in each of `SITUATIONS[sees]`. */
  banker: readonly Exact[];
  playerValue: Exact;
  /** In the order of the chances that they answer. */
  replies: readonly Reply[];
}

export function solve({ decks, sees, rules }: Variant): Solution {
  const payoffs = payoffsOf({ decks, sees, rules });
  const ranges = replyRangesOf(payoffs);
  const equilibrium = equilibriumOf(payoffs, ranges);
  return {
    decks,
    sees,
    rules,
    player: exactOf(equilibrium.player),
    banker: equilibrium.banker.map(exactOf),
    playerValue: exactOf(playerValue(payoffs, equilibrium)),
    replies: ranges.map(({ from, to, banker }) => ({
      from: exactOf(from),
      to: exactOf(to),
      banker: banker.map(exactOf),
      ifStands: exactOf(playerValue(payoffs, { player: NEVER, banker })),
      ifDraws: exactOf(playerValue(payoffs, { player: ALWAYS, banker })),
    })),
  };
}

export function replyTo({ replies }: Solution, chance: number): Reply {
  return replies.find(({ to }) => chance <= to.value) ?? replies[replies.length - 1];
}

/** Player's value against one reply, when drawing on 5 with this chance. */
export function valueAgainst({ ifStands, ifDraws }: Reply, chance: number): number {
  return ifStands.value + chance * (ifDraws.value - ifStands.value);
}

/** Player's value when Banker knows the chance, and makes the best reply. */
export function guaranteedValue(solution: Solution, chance: number): number {
  return valueAgainst(replyTo(solution, chance), chance);
}

/** Banker's chance in one cell of the drawing table, or nothing if it depends on the cards. */
export function chanceInCell(
  sees: Sees,
  banker: readonly Exact[],
  { total, third }: Situation,
): Exact | undefined {
  const chances = banker.filter((_, index) => {
    const situation = SITUATIONS[sees][index];
    return situation.total === total && situation.third === third;
  });
  return chances.every(({ fraction }) => fraction === chances[0].fraction) ? chances[0] : undefined;
}

export interface Departure extends Situation {
  draws: Exact;
}

/** Where Banker leaves the punto banco table. A cell is listed once if the cards do not matter. */
export function departuresOf(sees: Sees, banker: readonly Exact[]): Departure[] {
  const all = SITUATIONS[sees].map((situation, index) => ({ ...situation, draws: banker[index] }));
  return SITUATIONS.total
    .flatMap((cell) => {
      const draws = chanceInCell(sees, banker, cell);
      if (draws) return [{ ...cell, draws }];
      return all.filter(({ total, third }) => total === cell.total && third === cell.third);
    })
    .filter((situation) => situation.draws.value !== Number(tableDraws(situation)));
}

/**
 * The two-by-two game at the peak: the choice that Banker mixes, and the replies that stand and
 * draw there. There is none where neither side mixes.
 */
export function guessingGame(
  solution: Solution,
): { situation: Situation; replies: Reply[] } | undefined {
  const { replies, player, sees, banker } = solution;
  const peak = replies.findIndex(({ from }) => from.fraction === player.fraction);
  const situation = departuresOf(sees, banker).find(({ draws }) => isMixed(draws));
  if (!situation || peak < 1) return undefined;
  const draws = (reply: Reply): number => reply.banker[banker.findIndex(isMixed)].value;
  return {
    situation,
    replies: replies.slice(peak - 1, peak + 1).sort((a, b) => draws(a) - draws(b)),
  };
}
