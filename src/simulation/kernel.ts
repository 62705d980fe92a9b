// The kernel's wrapper for dealing; assembly/layout.ts has the map. The kernel's other loops each
// have a wrapper beside their subject, so that a worker carries only those that it uses.

import type { Key } from '../reference/philox.ts';
import { keyOf } from '../reference/random.ts';
import { unshuffled } from '../rules/composition.ts';
import { STOOD } from '../rules/drawing.ts';
import { COUP_CODES } from '../rules/finals.ts';
import { cardsPerShoe, DEALS, type Game, mostCoupsPerShoe } from '../rules/game.ts';
import { countCoups, emptyTally } from '../rules/tally.ts';
import { type Dealer, type Engine, type ShoeRange, shoesIn } from './engine.ts';

/** An address or a size that the kernel exports. */
export type Constant = { value: number };

export interface KernelExports {
  memory: WebAssembly.Memory;
  /** In: a byte for each unshuffled card. */
  DECK: Constant;
  /** In: a byte for each Player total, 0xff to draw. */
  PLAYER_DRAWS: Constant;
  /** In: a byte for each third card, with a bit for each Banker total. */
  BANKER_DRAWS: Constant;
  /** Out: a 32-bit count for each coup code. */
  COUNTS: Constant;
  /** Out: 16-bit codes or card bytes, for at most OUTPUT_SHOES shoes, and 32-bit ends. */
  OUTPUT: Constant;
  ENDS: Constant;
  OUTPUT_SHOES: Constant;
  configure(cards: number, deal: number, burn: boolean, cut: number, oneMore: boolean): void;
  select(key0: number, key1: number, trial: number, firstShoe: number, shoes: number): void;
  tally(shoes: number): void;
  stream(shoes: number): number;
  cards(shoes: number): number;
}

/** The counters are drained this often, which is thousands of times before one could wrap. */
const SHOES_PER_DRAIN = 8192;

export class Kernel implements Engine {
  readonly name = 'wasm';
  /** The memory never grows, so views of it stay good. */
  private readonly buffer: ArrayBuffer;
  private configured?: Game;

  constructor(readonly exports: KernelExports) {
    this.buffer = exports.memory.buffer;
  }

  static async load(bytes: Uint8Array<ArrayBuffer>): Promise<Kernel> {
    const { instance } = await WebAssembly.instantiate(bytes);
    return new Kernel(instance.exports as unknown as KernelExports);
  }

  private configure(game: Game): void {
    const { exports } = this;
    const memory = new Uint8Array(this.buffer);
    const deck = unshuffled(game.composition);
    memory.set(deck, exports.DECK.value);
    game.drawing.player.forEach((draws, total) => {
      memory[exports.PLAYER_DRAWS.value + total] = draws ? 0xff : 0;
    });
    for (let third = 0; third <= STOOD; third++) {
      memory[exports.BANKER_DRAWS.value + third] = game.drawing.banker.reduce(
        (bits, row, total) => bits | (Number(row[third]) << total),
        0,
      );
    }
    exports.configure(deck.length, DEALS.indexOf(game.deal), game.burn, game.cut, game.oneMore);
    this.configured = game;
  }

  /** Chooses the shoes that the kernel's loops deal next. */
  select(game: Game, key: Key, range: ShoeRange): void {
    if (this.configured !== game) this.configure(game);
    this.exports.select(key[0], key[1], range.firstTrial ?? 0, range.firstShoe, range.shoes);
  }

  dealer(game: Game, seed: string): Dealer {
    const { exports, buffer } = this;
    const key = keyOf(seed);
    const outputShoes = exports.OUTPUT_SHOES.value;
    // Every stream is written here: new memory for each would cost up to a third of the speed.
    let codes = new Uint16Array();

    /** Selects a range, and visits it in parts of at most `size` shoes. */
    const inParts = (
      range: ShoeRange,
      size: number,
      visit: (shoes: number, done: number) => void,
    ): void => {
      this.select(game, key, range);
      const total = shoesIn(range);
      for (let done = 0; done < total; done += size) visit(Math.min(size, total - done), done);
    };

    return {
      tally: (range) => {
        const tally = { ...emptyTally(), shoes: shoesIn(range) };
        const counts = new Uint32Array(buffer, exports.COUNTS.value, COUP_CODES);
        inParts(range, SHOES_PER_DRAIN, (shoes) => {
          counts.fill(0);
          exports.tally(shoes);
          for (let code = 0; code < COUP_CODES; code++) {
            if (counts[code] > 0) countCoups(tally, code, counts[code]);
          }
        });
        return tally;
      },
      stream: (range) => {
        const room = shoesIn(range) * mostCoupsPerShoe(game);
        if (codes.length < room) codes = new Uint16Array(room);
        const ends = new Uint32Array(shoesIn(range));
        let written = 0;
        inParts(range, outputShoes, (shoes, done) => {
          const coups = exports.stream(shoes);
          codes.set(new Uint16Array(buffer, exports.OUTPUT.value, coups), written);
          const partEnds = new Uint32Array(buffer, exports.ENDS.value, shoes);
          for (let shoe = 0; shoe < shoes; shoe++) ends[done + shoe] = written + partEnds[shoe];
          written += coups;
        });
        return { codes: codes.subarray(0, written), ends };
      },
      cards: (range) => {
        const each = cardsPerShoe(game);
        const cards = new Uint8Array(shoesIn(range) * each);
        inParts(range, outputShoes, (shoes, done) => {
          cards.set(
            new Uint8Array(buffer, exports.OUTPUT.value, exports.cards(shoes)),
            done * each,
          );
        });
        return cards;
      },
    };
  }
}
