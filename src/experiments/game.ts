import { exactCounts } from '../exact/counts.ts';
import { dealShoe } from '../reference/shoe.ts';
import { betsFor, MAIN_BETS, USUAL_PAY } from '../rules/bets.ts';
import type { Rank } from '../rules/cards.ts';
import { type Coup, type Outcome, winnerOf } from '../rules/coup.ts';
import { type Final, FINALS } from '../rules/finals.ts';
import { BATCH_COUPS, type Game } from '../rules/game.ts';
import { compositionOf } from '../settings/removal.ts';
import { readSettings } from '../settings/schema.ts';
import { gameOf, shoeSettings } from '../settings/shoe.ts';
import { type Quantity, theoryOf } from '../simulation/theory.ts';
import { bankerShareOfDecided, chancesOf } from '../systems/chances.ts';

export const DECKS = 8;
const usualShoe = readSettings({ settings: shoeSettings }, {}).values;

/** A shoe shuffled for every coup, so that coups are independent, perhaps with whole ranks missing. */
export function freshGame(decks: number, without: readonly Rank[] = []): Game {
  const remove = without.flatMap((rank) => Array.from({ length: 4 * decks }, () => ({ rank })));
  return {
    ...gameOf({ ...usualShoe, decks, deal: 'fresh' }),
    composition: compositionOf({ decks, remove }),
  };
}

/** What every experiment deals, unless it says otherwise. */
export const FAIR = freshGame(DECKS);
/** The casino's way: the same cards, dealt down to the cut card. */
export const CUT = gameOf({ ...usualShoe, decks: DECKS, deal: 'cut' });

export function edgeIn(game: Game, bet: (typeof MAIN_BETS)[number] | 'small'): Quantity {
  const bets = betsFor(USUAL_PAY).filter(({ id }) => id === bet);
  return theoryOf(game, bets).edges[0];
}

/** The exact chance of each outcome in the fair game. */
export const CHANCE = chancesOf(FAIR);

const { finals: WAYS } = exactCounts(FAIR);

/** The exact chance that a coup of the fair game ends in some way. */
export function chanceThat(holds: (final: Final) => boolean): number {
  const waysOf = (test: typeof holds): number =>
    FINALS.reduce((sum, final, index) => (test(final) ? sum + WAYS[index] : sum), 0);
  return waysOf(holds) / waysOf(() => true);
}

/** Banker's exact chance when ties are left out. */
export const BANKER_IF_DECIDED = bankerShareOfDecided(CHANCE);

/** One trial's coups without end, dealt by the reference engine: the very ones the kernel counts. */
export function* coupsOf(seed: string, trial: number, game = FAIR): Generator<Coup, never> {
  for (let shoe = 1; ; shoe++) yield* dealShoe(game, seed, shoe, trial).coups;
}

/** The start of one trial, for a closer look at a dot on a chart. */
export function resultsOf(
  seed: string,
  trial: number,
  count = BATCH_COUPS,
  game = FAIR,
): Outcome[] {
  const coups = coupsOf(seed, trial, game);
  return Array.from({ length: count }, () => winnerOf(coups.next().value));
}

/** Keeps each answer of a calculation that takes millions of steps. */
export function once<K, V>(work: (key: K) => V): (key: K) => V {
  const known = new Map<K, V>();
  return (key) => {
    const value = known.get(key) ?? work(key);
    known.set(key, value);
    return value;
  };
}
