// The JSON of the commands, the library and the downloads. Other people's scripts read these
// fields: add to them freely, and never rename or drop one.

import { outcomeWays } from '../exact/counts.ts';
import type { Shoe } from '../reference/shoe.ts';
import { englishName, type PayRules } from '../rules/bets.ts';
import { cardName } from '../rules/cards.ts';
import { type Outcome, winnerOf } from '../rules/coup.ts';
import { outcomeCounts, type Tally } from '../rules/tally.ts';
import { pick } from '../settings/schema.ts';
import type { ShoeValues } from '../settings/shoe.ts';
import {
  NO_VARIANT,
  type Variant,
  variantBets,
  variantGame,
  variantTexts,
} from '../settings/variant.ts';
import type { Interval } from '../stats/normal.ts';
import { gameSettings } from './schemas.ts';
import { observe, type Quantity, type Theory, theoryOf } from './theory.ts';

export type GameValues = ShoeValues & PayRules;

interface Uncertainty {
  standardError: number;
  /** The 95% interval around the estimate; null while there are too few coups. */
  interval: Interval | null;
  /** Observed minus exact, in standard errors; null where the result cannot vary. */
  distance: number | null;
}

export interface SimulationReport {
  seed: string;
  coups: number;
  shoes: number;
  /** A changed shoe, drawing table or bet is here as the text of its flag. */
  settings: Omit<GameValues, 'seed'> & Partial<Record<keyof Variant, string>>;
  outcomes: Record<Outcome, number>;
  shares: Record<Outcome, { share: number; exactShare: number } & Uncertainty>;
  bets: Record<string, { edge: number; exactEdge: number } & Uncertainty>;
}

function byId<Id extends string, T>(
  quantities: readonly Quantity<Id>[],
  entry: (quantity: Quantity<Id>) => T,
): Record<Id, T> {
  return Object.fromEntries(quantities.map((each) => [each.id, entry(each)])) as Record<Id, T>;
}

export function theoryFor(values: GameValues & Partial<Variant>): Theory {
  const all = { ...NO_VARIANT, ...values };
  return theoryOf(variantGame(all), variantBets(all));
}

export function settingsReport(
  values: GameValues & Partial<Variant>,
): SimulationReport['settings'] {
  const settings: Partial<GameValues> = pick<GameValues>(gameSettings, values);
  delete settings.seed;
  return { ...(settings as GameValues), ...variantTexts({ ...NO_VARIANT, ...values }) };
}

export function simulationReport(
  values: GameValues & Partial<Variant>,
  theory: Theory,
  tally: Tally,
): SimulationReport {
  return {
    seed: values.seed,
    coups: tally.coups,
    shoes: tally.shoes,
    settings: settingsReport(values),
    outcomes: outcomeCounts(tally),
    shares: byId(theory.shares, (quantity) => {
      const { mean, ...uncertainty } = observe(quantity, tally);
      return { share: mean, exactShare: quantity.exact.mean, ...uncertainty };
    }),
    bets: byId(theory.edges, (quantity) => {
      const { mean, ...uncertainty } = observe(quantity, tally);
      return { edge: mean, exactEdge: quantity.exact.mean, ...uncertainty };
    }),
  };
}

export interface ShoeReport {
  number: number;
  cards: string[];
  burned: number;
  coups: { player: string[]; banker: string[]; winner: Outcome }[];
}

export function shoeReport(number: number, { cards, burned, coups }: Shoe): ShoeReport {
  return {
    number,
    cards: cards.map(cardName),
    burned,
    coups: coups.map((coup) => ({
      player: coup.player.map(cardName),
      banker: coup.banker.map(cardName),
      winner: winnerOf(coup),
    })),
  };
}

export interface OddsReport {
  /** All that the odds depend on. What is changed is here as the text of its flag. */
  settings: Pick<GameValues, 'decks' | keyof PayRules> & Partial<Record<keyof Variant, string>>;
  /** Ordered six-card deals, as decimal strings: they can pass 2^53. */
  deals: string;
  ways: Record<Outcome, string>;
  shares: Record<Outcome, number>;
  bets: Record<string, { name: string; edge: number; sd: number }>;
}

export function oddsReport(
  values: Pick<GameValues, 'decks' | keyof PayRules> & Variant,
  theory: Theory,
): OddsReport {
  const { decks, commission, tiePays } = values;
  const ways = outcomeWays(theory.counts);
  return {
    settings: { decks, commission, tiePays, ...variantTexts(values) },
    deals: String(ways.banker + ways.player + ways.tie),
    ways: byId(theory.shares, ({ id }) => String(ways[id])),
    shares: byId(theory.shares, ({ exact }) => exact.mean),
    bets: byId(theory.edges, (bet) => ({
      name: englishName(bet),
      edge: bet.exact.mean,
      sd: bet.exact.sd,
    })),
  };
}
