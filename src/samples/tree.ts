// A coup as a tree, in the order of the rules. Exact ways and dealt coups make the same tree.

import { isNatural, type Outcome } from '../rules/coup.ts';
import { STOOD } from '../rules/drawing.ts';
import { type Path, pathAt, type Paths } from './paths.ts';

/** What has just become known. `draws` is there when the step reaches a cell of the drawing table. */
export type Turn =
  | { kind: 'coup' | 'natural' | 'player-stands' | 'player-draws' }
  | { kind: 'natural-of'; hand: 'player' | 'banker' | 'both' }
  | { kind: 'player-total' | 'banker-total' | 'third-card'; value: number; draws?: boolean };

export interface Branch {
  /** Names it in any tree, such as `player-draws/3/5/4`. The root's is empty. */
  key: string;
  step: Turn;
  /** The ways, or the coups, that come this way. */
  weight: number;
  /** How many of those end in each outcome. */
  outcomes: Record<Outcome, number>;
  branches: Branch[];
}

function stepsOf({ player, banker, natural }: Path): Turn[] {
  if (natural) {
    const one = isNatural(player.start) ? 'player' : 'banker';
    const hand = isNatural(player.start) && isNatural(banker.start) ? 'both' : one;
    return [{ kind: 'natural' }, { kind: 'natural-of', hand }];
  }
  const draws = banker.third !== STOOD;
  if (player.third === STOOD) {
    return [
      { kind: 'player-stands' },
      { kind: 'player-total', value: player.start, draws: false },
      { kind: 'banker-total', value: banker.start, draws },
    ];
  }
  return [
    { kind: 'player-draws' },
    { kind: 'player-total', value: player.start, draws: true },
    { kind: 'banker-total', value: banker.start },
    { kind: 'third-card', value: player.third, draws },
  ];
}

function nameOf(step: Turn): string {
  if ('value' in step) return String(step.value);
  return 'hand' in step ? step.hand : step.kind;
}

const ORDER = ['natural', 'player-stands', 'player-draws', 'player', 'banker', 'both'];

function placeOf({ step }: Branch): number {
  return 'value' in step ? step.value : ORDER.indexOf(nameOf(step));
}

/** Every branch by its key. The root is at `''`. */
export type Tree = ReadonlyMap<string, Branch>;

export function treeOf({ weights }: Pick<Paths, 'weights'>): Tree {
  const tree = new Map<string, Branch>();
  const grow = (key: string, step: Turn, parent?: Branch): Branch => {
    const outcomes = { banker: 0, player: 0, tie: 0 };
    const branch: Branch = { key, step, weight: 0, outcomes, branches: [] };
    parent?.branches.push(branch);
    parent?.branches.sort((a, b) => placeOf(a) - placeOf(b));
    tree.set(key, branch);
    return branch;
  };
  const root = grow('', { kind: 'coup' });
  for (const [index, weight] of weights) {
    const path = pathAt(index);
    const along = [root];
    for (const step of stepsOf(path)) {
      const parent = along[along.length - 1];
      const key = parent === root ? nameOf(step) : `${parent.key}/${nameOf(step)}`;
      along.push(tree.get(key) ?? grow(key, step, parent));
    }
    for (const branch of along) {
      branch.weight += weight;
      branch.outcomes[path.winner] += weight;
    }
  }
  return tree;
}

/** A branch's chances, or its shares of the coups dealt. Each is NaN if nothing reached its start. */
export interface BranchChances {
  /** Given the branch before it. */
  given: number;
  /** Among all coups: the product along the way. */
  overall: number;
  /** Of each outcome, given this branch. */
  then: Record<Outcome, number>;
  /** Of this branch and each outcome, among all coups. */
  joint: Record<Outcome, number>;
}

export function chancesAt(tree: Tree, key: string): BranchChances {
  const weightAt = (at: string): number => tree.get(at)?.weight ?? 0;
  const { banker = 0, player = 0, tie = 0 } = tree.get(key)?.outcomes ?? {};
  const among = (all: number): Record<Outcome, number> => ({
    banker: banker / all,
    player: player / all,
    tie: tie / all,
  });
  return {
    given: weightAt(key) / weightAt(key.replace(/\/?[^/]*$/, '')),
    overall: weightAt(key) / weightAt(''),
    then: among(weightAt(key)),
    joint: among(weightAt('')),
  };
}
