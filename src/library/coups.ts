import type { Shoe } from '../reference/shoe.ts';
import { type Bet, payOn } from '../rules/bets.ts';
import { type Card, cardName, cardOf, parseCardPattern, type Suit, SUITS } from '../rules/cards.ts';
import { type Outcome, totalOf, winnerOf } from '../rules/coup.ts';
import { codeOf } from '../rules/finals.ts';
import { allBetsOf } from '../settings/bets.ts';
import { variantGame } from '../settings/variant.ts';
import { kernelBytes } from '../simulation/kernel-bytes.ts';
import { loadEngine } from '../simulation/load-engine.ts';
import { type ShoeReport, shoeReport } from '../simulation/reports.ts';
import { dealSchema, oddsSchema, simulateSchema } from '../simulation/schemas.ts';
import { shoesOf } from '../simulation/shoes.ts';
import { quote } from '../text/quote.ts';
import type { BetId, DealOptions, RunOptions } from './options.ts';
import { readOptions } from './read.ts';

/** Each card is its rank and suit, such as `AS` or `TD`. */
export interface Hands {
  player: readonly string[];
  banker: readonly string[];
}

export interface Coup extends Hands {
  player: string[];
  banker: string[];
  playerTotal: number;
  bankerTotal: number;
  winner: Outcome;
  /** The shoe's number, and the coup's within it, both from 1. */
  shoe: number;
  coup: number;
}

const SHOES_PER_PAUSE = 256;

/** A loop of promises alone would keep the caller's timers, and so an abort, waiting for ever. */
async function* pausing(
  shoes: Iterable<[number, Shoe]>,
  signal?: AbortSignal,
): AsyncGenerator<[number, Shoe]> {
  for (const [number, shoe] of shoes) {
    if (number % SHOES_PER_PAUSE === 0) await new Promise((resolve) => setTimeout(resolve));
    signal?.throwIfAborted();
    yield [number, shoe];
  }
}

/** `count` shoes from number `shoe` on, card by card. */
export async function deal(
  options: DealOptions = {},
): Promise<{ seed: string; shoes: ShoeReport[] }> {
  const values = readOptions(dealSchema, options);
  const engine = await loadEngine(kernelBytes());
  const dealt = shoesOf(engine, variantGame(values), values.seed, values.shoe, values.count);
  const shoes: ShoeReport[] = [];
  for await (const entry of pausing(dealt, options.signal)) shoes.push(shoeReport(...entry));
  return { seed: values.seed, shoes };
}

/** The coups that `simulate` deals with the same options, one by one, in constant memory. */
export async function* coups(options: RunOptions = {}): AsyncGenerator<Coup, void> {
  const values = readOptions(simulateSchema, options);
  const engine = await loadEngine(kernelBytes());
  const shoes = shoesOf(engine, variantGame(values), values.seed, 1, Infinity);
  let left = values.coups;
  for await (const [shoe, dealt] of pausing(shoes, options.signal)) {
    for (const [index, coup] of dealt.coups.entries()) {
      options.signal?.throwIfAborted();
      yield {
        player: coup.player.map(cardName),
        banker: coup.banker.map(cardName),
        playerTotal: totalOf(coup.player),
        bankerTotal: totalOf(coup.banker),
        winner: winnerOf(coup),
        shoe,
        coup: index + 1,
      };
      left--;
      if (left === 0) return;
    }
  }
}

/** `settle` is called for every coup, and reading its options takes far longer than settling. */
const tables = new Map<string, Bet[]>();
const TABLES_KEPT = 64;

function betAt(id: string, options: RunOptions): Bet {
  const key = JSON.stringify(options);
  let bets = tables.get(key);
  if (!bets) {
    const schema = { ...oddsSchema, settings: simulateSchema.settings };
    bets = allBetsOf(readOptions(schema, { ...options, signal: undefined }));
    if (tables.size >= TABLES_KEPT) tables.clear();
    tables.set(key, bets);
  }
  const bet = bets.find((each) => each.id === id);
  if (bet) return bet;
  const ids = bets.map((each) => each.id).join(', ');
  throw new RangeError(`There is no bet ${quote(String(id))}. There are: ${ids}.`);
}

/** A card with no suit gets the one that is given for its place. */
function handOf(coup: Hands, side: keyof Hands, suits: readonly Suit[]): Card[] {
  const names: unknown = coup?.[side];
  if (!Array.isArray(names) || names.length < 2 || names.length > 3) {
    throw new RangeError(`The coup's ${side} must be a list of two or three cards.`);
  }
  return names.map((name, place) => {
    const card = parseCardPattern(String(name));
    if (card) return cardOf(card.rank, card.suit ?? suits[place % 2]);
    throw new RangeError(
      `The coup's ${side} has ${quote(String(name))}, which is not a card such as 7H.`,
    );
  });
}

/** Suits for a hand's first two cards: each suit twice, and each with a different one. */
const ANY_SUITS = SUITS.flatMap((suit): Suit[][] => [
  [suit, suit],
  [suit, suit === 'S' ? 'H' : 'S'],
]);

/** The gain on one unit: the payout, 0 for a push or −1. It takes the options of `coups` too. */
export function settle(betId: BetId, coup: Hands, options: RunOptions = {}): number {
  const bet = betAt(betId, options);
  const payWith = (suits: readonly Suit[]): number =>
    payOn(
      bet,
      codeOf({ player: handOf(coup, 'player', suits), banker: handOf(coup, 'banker', suits) }),
    );
  const pay = payWith(ANY_SUITS[0]);
  const suitless = (name: string): boolean => !parseCardPattern(String(name))?.suit;
  const mayDiffer =
    bet.on === 'pairings' && (coup.player.some(suitless) || coup.banker.some(suitless));
  if (mayDiffer && ANY_SUITS.some((suits) => payWith(suits) !== pay)) {
    throw new RangeError(`The bet ${betId} depends on suits that the coup does not give.`);
  }
  return pay;
}
