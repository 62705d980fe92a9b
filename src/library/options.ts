// The library's options are the commands' flags, in camel case. Their types come from the schemas,
// so a new setting is an option at once. docs/commands.md explains each.

import type { cheminSchema } from '../chemin/run.ts';
import type { countSchema } from '../counting/settings.ts';
import type { recordsSchema } from '../records/run.ts';
import type { CatalogueId } from '../rules/bets.ts';
import type { samplesSchema } from '../samples/settings.ts';
import type { StatisticId } from '../samples/statistic.ts';
import type { ValuesOf } from '../settings/schema.ts';
import type { dealSchema, oddsSchema, simulateSchema } from '../simulation/schemas.ts';
import type { systemsSchema } from '../systems/run.ts';
import type { NamedSideId } from '../systems/sides.ts';
import type { StakingId } from '../systems/stakings.ts';

/** A bet of the catalogue, or one of your own: `customBet` is `custom`, and `moreBets` follow it. */
export type BetId = CatalogueId | 'custom' | `custom-${2 | 3 | 4 | 5 | 6 | 7 | 8}`;

/** A name, or a ladder of your own such as `'lose:1/2/4'`. */
export type Staking = StakingId | `${'lose' | 'win' | 'line' | 'grind'}:${string}`;

/** A name, a bet, bets in turn such as `'banker/tie'`, or rules such as `'BBB:player;PPP:banker'`. */
export type Side =
  NamedSideId | BetId | `${BetId}/${string}` | `${string}:${'' | ' '}${BetId | 'none'}${'' | ';'}`;

/** A list of names may also be the text of its flag. Then only the first name is checked here. */
type Names<Name extends string> = readonly Name[] | Name | `${Name},${string}`;
type List<T> = string | readonly T[];
/** Such as `0.8`, `'80%'` or `'9/11'`. */
type NumberOrText = number | string;

/** The options that are written otherwise than their settings hold them. */
interface Written {
  bet: BetId;
  bets: Names<BetId> | 'none';
  pays: `${CatalogueId}${'=' | ' =' | ':'}${string}` | 'none';
  remove: List<string>;

  side: Names<Side>;
  staking: Names<Staking>;
  bankroll: number | 'none';
  tableMax: number | 'none';
  target: number | 'none';
  stopLoss: number | 'none';

  tags: List<number>;
  trigger: number | 'auto';

  of: StatisticId | BetId;
  chance: NumberOrText;
  chances: List<NumberOrText>;
  counts: List<number>;
  atLeast: NumberOrText;
  atMost: NumberOrText;

  playerMix: NumberOrText;
  bankerMix: NumberOrText;

  winnerColumn: NumberOrText;
  columns: List<string>;
  codes: List<string>;
  skipRows: List<number>;
  sheet: NumberOrText;
}

/** Numbers, switches and words are given as they are, and anything else as the text of its flag. */
type AsGiven<T> = T extends number | boolean | string ? T : string;

type OptionsOf<Values> = {
  -readonly [Key in keyof Values]?: Key extends keyof Written
    ? Written[Key]
    : AsGiven<NonNullable<Values[Key]>>;
};

export interface Stoppable {
  /** Stops the work, which then fails with the signal's reason. */
  signal?: AbortSignal;
}

/** The settings of the game. Each has the default of the flag with the same name. */
export type Options = OptionsOf<ValuesOf<typeof oddsSchema>>;
export type RunOptions = OptionsOf<ValuesOf<typeof simulateSchema>> & Stoppable;
export type DealOptions = OptionsOf<ValuesOf<typeof dealSchema>> & Stoppable;
export type CountOptions = OptionsOf<ValuesOf<typeof countSchema>> & Stoppable;
export type SamplesOptions = OptionsOf<ValuesOf<typeof samplesSchema>> & Stoppable;
export type SystemsOptions = OptionsOf<ValuesOf<typeof systemsSchema>> & Stoppable;
export type RecordsOptions = OptionsOf<ValuesOf<typeof recordsSchema>> & Stoppable;

type CheminValues = ValuesOf<typeof cheminSchema>;

/** `sees` is the one setting whose flag has another name. */
export type CheminOptions = OptionsOf<
  Omit<CheminValues, 'sees'> & { bankerSees: CheminValues['sees'] }
> &
  Stoppable;
export type SolveOptions = Pick<CheminOptions, 'decks' | 'bankerSees' | 'rules' | 'signal'>;
