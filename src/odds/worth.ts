// What each cell of the drawing table is worth. Changing each of the 96 in turn and counting again
// would take seconds; one walk over the deals, trying both choices in every cell, is enough.

import { VALUES } from '../exact/multisets.ts';
import { sizeOf, valueCounts } from '../rules/composition.ts';
import { isNatural, totalOf } from '../rules/coup.ts';
import { STOOD } from '../rules/drawing.ts';
import type { DrawingCell } from '../rules/explain.ts';
import type { Game } from '../rules/game.ts';

interface CellWorth {
  /** The probability that a coup comes to this cell. */
  reached: number;
  /**
   * From there, the hand's chance of winning less its chance of losing, when every other cell is
   * left as it is. Both are 0 in a cell that is never reached.
   */
  draw: number;
  stand: number;
}

export type TableWorth = (cell: DrawingCell) => CellWorth;

/** Draws cards by value, with their probabilities, and puts them back afterwards. */
class ValueShoe {
  private readonly counts: number[];
  private size: number;
  private readonly taken: number;

  constructor({ composition, deal }: Pick<Game, 'composition' | 'deal'>) {
    this.counts = valueCounts(composition);
    this.size = sizeOf(composition);
    this.taken = deal === 'infinite' ? 0 : 1;
  }

  forEachCard(before: number, visit: (value: number, chance: number) => void): void {
    for (let value = 0; value < VALUES; value++) {
      const chance = (before * this.counts[value]) / this.size;
      if (chance === 0) continue;
      this.counts[value] -= this.taken;
      this.size -= this.taken;
      visit(value, chance);
      this.counts[value] += this.taken;
      this.size += this.taken;
    }
  }

  /** Two-card totals that are no natural. A hand and its reverse are visited as one. */
  forEachHand(before: number, visit: (total: number, chance: number) => void): void {
    this.forEachCard(before, (first, half) =>
      this.forEachCard(half, (second, chance) => {
        const total = totalOf([first, second]);
        if (first > second || isNatural(total)) return;
        visit(total, first === second ? chance : 2 * chance);
      }),
    );
  }

  /** Banker's chance of winning less its chance of losing, if it draws now. */
  leadAfterDraw(player: number, banker: number): number {
    let lead = 0;
    for (let value = 0; value < VALUES; value++) {
      lead += this.counts[value] * Math.sign(((banker + value) % VALUES) - player);
    }
    return lead / this.size;
  }
}

function add(sums: CellWorth, chance: number, draw: number, stand: number): void {
  sums.reached += chance;
  sums.draw += chance * draw;
  sums.stand += chance * stand;
}

export function tableWorth(game: Pick<Game, 'composition' | 'drawing' | 'deal'>): TableWorth {
  const { drawing } = game;
  const shoe = new ValueShoe(game);
  const empty = (): CellWorth => ({ reached: 0, draw: 0, stand: 0 });
  const playerSums = drawing.player.map(empty);
  const bankerSums = drawing.banker.map((row) => row.map(empty));

  /** Returns Banker's lead as the table plays it. `chance` is 0 where Player would not come here. */
  const bankerActs = (player: number, banker: number, third: number, chance: number): number => {
    const draw = shoe.leadAfterDraw(player, banker);
    const stand = Math.sign(banker - player);
    add(bankerSums[banker][third], chance, draw, stand);
    return drawing.banker[banker][third] ? draw : stand;
  };

  shoe.forEachHand(1, (player, half) =>
    shoe.forEachHand(half, (banker, chance) => {
      const drawn = drawing.player[player] ? chance : 0;
      let draw = 0;
      shoe.forEachCard(1, (third, share) => {
        draw -= share * bankerActs((player + third) % VALUES, banker, third, drawn * share);
      });
      add(playerSums[player], chance, draw, -bankerActs(player, banker, STOOD, chance - drawn));
    }),
  );

  return (cell) => {
    const sums =
      cell.hand === 'player' ? playerSums[cell.total] : bankerSums[cell.total][cell.third];
    const { reached, draw, stand } = sums;
    return reached > 0 ? { reached, draw: draw / reached, stand: stand / reached } : empty();
  };
}
