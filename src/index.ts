// The library: three functions that take the commands' settings and return the commands' JSON.
// Everything exported here is a promise to users, so it stays small.

import { entriesOf, readSettings, type Schema } from './settings/schema.ts';
import { variantGame } from './settings/variant.ts';
import { kernelBytes } from './simulation/kernel-bytes.ts';
import { loadEngine } from './simulation/load-engine.ts';
import {
  type GameValues,
  type OddsReport,
  oddsReport,
  type ShoeReport,
  shoeReport,
  type SimulationReport,
  simulationReport,
  theoryFor,
} from './simulation/reports.ts';
import { dealSchema, oddsSchema, simulateSchema } from './simulation/schemas.ts';
import { shoesOf } from './simulation/shoes.ts';
import { tallyBlock } from './simulation/tally-block.ts';
import { quote } from './text/quote.ts';

export type { OddsReport, ShoeReport, SimulationReport };

/** The settings of the game. Each has the default of the flag with the same name. */
export type Options = Partial<GameValues> & {
  /** Cards taken out first, such as `['5', '7H']` or `'5x12,K'`. */
  remove?: string | readonly string[];
  /** Changed rows of the drawing table, such as `'player:0-4'`. */
  drawing?: string;
  /** One more bet, reported as `custom`, such as `'winner:tie,high-total:8/9,pays:40'`. */
  customBet?: string;
  betName?: string;
  /** Further bets of your own, reported as `custom-2` on, such as `'Rout=margin:7-9,pays:4'`. */
  moreBets?: string;
  /** Bets added from the catalogue, such as `['big-tiger', 'lucky-7']`. */
  bets?: string | readonly string[];
  /** Changed payouts, such as `'player-pair=12;lucky-6=12/23'`. */
  pays?: string;
  setName?: string;
};

/** Options go through the same checks as flags, and a bad one is a RangeError that names it. */
function read<V>(schema: Schema<V>, options: object): V {
  const settings = new Map(entriesOf(schema).map(([key, { name }]) => [String(key), name]));
  const texts: Record<string, string> = {};
  for (const [key, value] of Object.entries(options)) {
    const name = settings.get(key);
    if (!name) throw new RangeError(`There is no option ${quote(key)}.`);
    if (value !== undefined) texts[name] = String(value);
  }
  const { values, problems } = readSettings(schema, texts);
  const keyOf = ({ name }: { name: string }): string =>
    [...settings].find((entry) => entry[1] === name)?.[0] ?? name;
  if (problems.length > 0) throw new RangeError(problems[0].message(keyOf));
  return values;
}

/** Deals exactly `coups` coups on the calling thread. */
export async function simulate(
  options: Options & { coups?: number } = {},
): Promise<SimulationReport> {
  const values = read(simulateSchema, options);
  const { seed, coups } = values;
  const block = { game: variantGame(values), seed, firstShoe: 1, shoes: Infinity, stops: [coups] };
  const [tally] = tallyBlock(await loadEngine(kernelBytes()), block).atStops;
  return simulationReport(values, theoryFor(values), tally);
}

/** `count` shoes from number `shoe` on, card by card. */
export async function deal(
  options: Options & { shoe?: number; count?: number } = {},
): Promise<{ seed: string; shoes: ShoeReport[] }> {
  const values = read(dealSchema, options);
  const engine = await loadEngine(kernelBytes());
  const shoes = shoesOf(engine, variantGame(values), values.seed, values.shoe, values.count);
  return { seed: values.seed, shoes: Array.from(shoes, (entry) => shoeReport(...entry)) };
}

/** The exact odds of the next coup. */
export function odds(options: Options = {}): OddsReport {
  const values = read(oddsSchema, options);
  return oddsReport(values, theoryFor(values));
}
