import { type Game, mostCoupsPerShoe } from '../rules/game.ts';
import { addTallies, emptyTally, type Tally, tallyOfCodes } from '../rules/tally.ts';
import type { Engine } from './engine.ts';

export interface Block {
  game: Game;
  seed: string;
  /** 0 unless given: the run of Simulate. */
  trial?: number;
  firstShoe: number;
  shoes: number;
  /** Rising numbers of coups, from the block's start, at which a tally is wanted. */
  stops?: readonly number[];
}

export interface BlockResult {
  /** The shoes that were dealt to their end. Dealing ends at the last stop, if there are any. */
  whole: Tally;
  /** The tally at each stop that the block reached. */
  atStops: Tally[];
  /** For each of those, the index of its last coup in that coup's shoe. */
  coupIndices: number[];
}

export function tallyBlock(engine: Engine, block: Block): BlockResult {
  const { game, firstShoe, shoes, stops, trial: firstTrial } = block;
  const dealer = engine.dealer(game, block.seed);
  if (!stops)
    return { whole: dealer.tally({ firstShoe, shoes, firstTrial }), atStops: [], coupIndices: [] };

  const mostCoups = mostCoupsPerShoe(game);
  const atStops: Tally[] = [];
  const coupIndices: number[] = [];
  let whole = emptyTally();
  while (atStops.length < stops.length && whole.shoes < shoes) {
    const next = { firstShoe: firstShoe + whole.shoes, firstTrial };
    const wanted = stops[atStops.length] - whole.coups;
    // Shoes that cannot reach the stop are tallied whole; the last few are read coup by coup.
    const safe = Math.min(Math.floor((wanted - 1) / mostCoups), shoes - whole.shoes);
    if (safe > 0) {
      whole = addTallies(whole, dealer.tally({ ...next, shoes: safe }));
      continue;
    }
    const { codes } = dealer.stream({ ...next, shoes: 1 });
    const withShoe = addTallies(whole, tallyOfCodes(codes.subarray(0, wanted), 1));
    if (wanted <= codes.length) {
      atStops.push(withShoe);
      coupIndices.push(wanted - 1);
    }
    if (wanted >= codes.length) whole = withShoe;
  }
  return { whole, atStops, coupIndices };
}
