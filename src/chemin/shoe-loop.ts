// The simulation's inner loop. A coup allocates nothing, and takes no branch on its cards.

import type { Random } from '../reference/random.ts';
import { LONGEST_COUP, SHORTEST_COUP } from '../rules/coup.ts';
import { FINALS } from '../rules/finals.ts';
import { cardsPerShoe, type Game } from '../rules/game.ts';
import type { Strategies } from './choices.ts';
import { blankTables, fillTables } from './coup-tables.ts';

/** A game in which the strategies take the place of the drawing table. Nothing is burnt. */
export interface CheminGame extends Game {
  strategies: Strategies;
}

/**
 * So many shoes are played side by side, which lets the processor look up one coup while it waits
 * for another. They share one stream of choices, so seeded results rest on this number.
 */
export const GROUP = 32;

/** Stands for a final once a shoe has ended. */
export const NO_COUP = FINALS.length;

/** `written` gets every shoe's first final, then every shoe's second, and so on. */
type PlayGroup = (
  game: CheminGame,
  bytes: Uint8Array,
  random: Random,
  written: Uint16Array,
) => void;

/**
 * The tables are constants of one closure, and are refilled for each game. The JavaScript engine
 * then builds their addresses into the loop, where it would check arguments at every look-up.
 */
function makeLoop(): PlayGroup {
  const tables = blankTables();
  const { openings, playerLimits, bankerLimits, standing, finals } = tables;
  const dealt = new Int32Array(GROUP);
  let filled: Strategies | undefined;

  return (game, bytes, random, written) => {
    if (filled !== game.strategies) fillTables(tables, (filled = game.strategies));
    const cards = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
    const each = cardsPerShoe(game) | 0;
    // In a batch every coup has six cards, whether it uses them or not.
    const batch = game.deal !== 'cut';
    const least = batch ? LONGEST_COUP : SHORTEST_COUP;
    const thirdCards = batch ? 0 : -1;
    const end = batch ? each : (each - game.cut) | 0;
    dealt.fill(0);
    for (let slot = 0; slot < written.length; slot++) {
      const shoe = slot & (dealt.length - 1);
      const used = dealt[shoe];
      if (used >= end) {
        written[slot] = NO_COUP;
        continue;
      }
      // A card's value is its low four bits. Folding the halves brings each hand's two together.
      const at = Math.imul(shoe, each) + used;
      const four = cards.getInt32(at, true) & 0x0f0f0f0f;
      const spare = cards.getUint16(at + 4, true);
      const opening = openings[(four | (four >>> 12)) & 0xffff];
      const chance = random.word() >>> 2;
      // The sign of a difference is 1 to draw and 0 to stand.
      const playerDraws = (chance - playerLimits[opening]) >>> 31;
      const position = (opening << 5) | (playerDraws << 4) | (spare & 0x0f);
      const bankerDraws = (chance - bankerLimits[position]) >>> 31;
      const bankersCard = (spare >>> (playerDraws << 3)) & 0x0f;
      written[slot] = finals[(standing[position] << 4) | ((bankersCard + 1) & (0 - bankerDraws))];
      dealt[shoe] = used + least + ((playerDraws + bankerDraws) & thirdCards);
    }
  };
}

export const playGroup = makeLoop();
