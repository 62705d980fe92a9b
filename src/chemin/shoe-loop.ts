// The simulation's inner loop: assembly/chemin.ts, and its plain twin.

import { keyOf, randomFor } from '../reference/random.ts';
import { valueOf } from '../rules/cards.ts';
import { cardsUsed, type Coup, LONGEST_COUP, SHORTEST_COUP, totalOf } from '../rules/coup.ts';
import { STOOD } from '../rules/drawing.ts';
import { finalOf, FINALS } from '../rules/finals.ts';
import { cardsPerShoe, type Game, mostCoupsPerShoe } from '../rules/game.ts';
import type { Engine } from '../simulation/engine.ts';
import { type Constant, Kernel, type KernelExports } from '../simulation/kernel.ts';
import { type Strategies, THIRDS } from './choices.ts';
import { type Limits, limitsOf, openingOf } from './limits.ts';

/** A game in which the strategies take the place of the drawing table. Nothing is burnt. */
export interface CheminGame extends Game {
  strategies: Strategies;
}

/** So many shoes take turns at one stream of choices, so seeded results rest on this number. */
export const GROUP = 32;

/** Stands for a final once a shoe has ended. */
export const NO_COUP = FINALS.length;

/** Gives every shoe's first final, then every shoe's second, and so on, until the next call. */
type PlayGroup = (firstTrial: number, firstShoe: number) => Uint16Array;

function playChoices(cards: Uint8Array, at: number, limits: Limits, chance: number): Coup {
  const player = [cards[at], cards[at + 2]];
  const banker = [cards[at + 1], cards[at + 3]];
  let next = at + SHORTEST_COUP;
  const opening = openingOf(banker.map(valueOf), totalOf(player));
  if (chance < limits.player[opening]) player.push(cards[next++]);
  const third = player.length === 3 ? valueOf(player[2]) : STOOD;
  if (chance < limits.banker[THIRDS.length * opening + third]) banker.push(cards[next]);
  return { player, banker };
}

function plainGroups(engine: Engine, game: CheminGame, seed: string): PlayGroup {
  const dealer = engine.dealer(game, seed);
  const key = keyOf(seed);
  const limits = limitsOf(game.strategies);
  const each = cardsPerShoe(game);
  const batch = game.deal !== 'cut';
  return (firstTrial, firstShoe) => {
    const cards = dealer.cards({ firstShoe, shoes: GROUP, firstTrial });
    const random = randomFor(key, firstTrial, firstShoe, 'choices');
    const dealt = Array<number>(GROUP).fill(0);
    return new Uint16Array(GROUP * mostCoupsPerShoe(game)).map((_, slot) => {
      const shoe = slot % GROUP;
      if (each - dealt[shoe] <= (batch ? 0 : game.cut)) return NO_COUP;
      const coup = playChoices(cards, shoe * each + dealt[shoe], limits, random.word() >>> 2);
      dealt[shoe] += batch ? LONGEST_COUP : cardsUsed(coup);
      return finalOf(coup);
    });
  };
}

interface CheminExports extends KernelExports {
  PLAYER_LIMITS: Constant;
  BANKER_LIMITS: Constant;
  playGroup(coups: number): void;
}

/** The limits that each kernel holds now. */
const loaded = new WeakMap<Kernel, Limits>();

function kernelGroups(kernel: Kernel, game: CheminGame, seed: string): PlayGroup {
  const exports = kernel.exports as CheminExports;
  const { buffer } = exports.memory;
  const key = keyOf(seed);
  const limits = limitsOf(game.strategies);
  const coups = mostCoupsPerShoe(game);
  const finals = new Uint16Array(buffer, exports.OUTPUT.value, GROUP * coups);
  return (firstTrial, firstShoe) => {
    if (loaded.get(kernel) !== limits) {
      new Int32Array(buffer, exports.PLAYER_LIMITS.value).set(limits.player);
      new Int32Array(buffer, exports.BANKER_LIMITS.value).set(limits.banker);
      loaded.set(kernel, limits);
    }
    kernel.select(game, key, { firstShoe, shoes: GROUP, firstTrial });
    exports.playGroup(coups);
    return finals;
  };
}

export function groupsOf(engine: Engine, game: CheminGame, seed: string): PlayGroup {
  return engine instanceof Kernel
    ? kernelGroups(engine, game, seed)
    : plainGroups(engine, game, seed);
}
