// The library's options are the commands' flags, in camel case. docs/commands.md explains each.

import type { Dealing } from '../settings/shoe.ts';

/** A list may also be given as the text of its flag. */
type List<T> = string | readonly T[];

export interface BetOptions {
  /** Percent taken from Banker wins. */
  commission?: number;
  tiePays?: number;
  /** Bets to add from the catalogue, such as `['big-tiger', 'lucky-7']`. */
  bets?: List<string>;
  /** Changed payouts, such as `'player-pair=12;lucky-6=12/23'`. */
  pays?: string;
  /** One more bet, reported as `custom`, such as `'winner:tie,high-total:8/9,pays:40'`. */
  customBet?: string;
  betName?: string;
  moreBets?: string;
  setName?: string;
}

export interface ShoeOptions extends Partial<Dealing> {
  seed?: string;
  decks?: number | 'infinite';
  deal?: 'cut' | 'fresh';
}

export interface Stoppable {
  /** Stops the work, which then fails with the signal's reason. */
  signal?: AbortSignal;
}

/** The settings of the game. Each has the default of the flag with the same name. */
export interface Options extends ShoeOptions, BetOptions {
  /** Cards taken out first, such as `['5', '7H']` or `'5x12,K'`. */
  remove?: List<string>;
  /** Changed rows of the drawing table, such as `'player:0-4'`. */
  drawing?: string;
}

export interface RunOptions extends Options, Stoppable {
  coups?: number;
}

export interface DealOptions extends Options, Stoppable {
  shoe?: number;
  count?: number;
}

export interface CountOptions extends Options, Stoppable {
  bet?: string;
  /** For A, 2 … 9 and tens; or `'effects'` to round the effects of removal; or `'perfect'`. */
  tags?: List<number>;
  largestTag?: number;
  trigger?: number;
  shoes?: number;
}

export interface SamplesOptions extends Omit<Options, 'deal' | keyof Dealing>, Stoppable {
  /** `'banker-share'`, `'player-share'`, `'tie-share'`, `'longest-streak'` or a bet's id. */
  of?: string;
  size?: number;
  samples?: number;
  atLeast?: number;
  atMost?: number;
  twoTails?: boolean;
  /** In percent. */
  confidence?: number;
  method?: 'wilson' | 'textbook';
  /** Banker, Player and Tie counts to test. */
  counts?: List<number>;
}

/** How a betting system stakes, in points, and when it leaves. */
export interface SystemOptions {
  /** A bet's id, a named way of choosing, or rules such as `'BBB:player;PPP:banker'`. */
  side?: List<string>;
  /** A name, or a ladder such as `'lose:1/2/4'`. */
  staking?: List<string>;
  unit?: number;
  bankroll?: number | 'none';
  tableMax?: number | 'none';
  target?: number | 'none';
  stopLoss?: number | 'none';
}

export interface SystemsOptions extends SystemOptions, ShoeOptions, BetOptions, Stoppable {
  bettors?: number;
  coups?: number;
  /** Coups an hour, at a big and at a mini table. */
  bigPace?: number;
  miniPace?: number;
  /** Plays these results, such as `'BBPTB'`, instead of dealing. */
  results?: string;
  /** Counts what follows a streak in so many `shoes`, instead of playing. */
  streaks?: boolean;
  shoes?: number;
}

type Strategy = 'equilibrium' | 'best-reply' | 'punto-banco' | 'draw' | 'stand' | 'mix';

export interface SolveOptions extends Pick<ShoeOptions, 'decks'>, Stoppable {
  bankerSees?: 'total' | 'cards';
  rules?: 'free' | 'house';
}

export interface CheminOptions extends SolveOptions, Pick<ShoeOptions, 'seed' | 'deal'> {
  player?: Strategy;
  banker?: Strategy | 'mix-on-6';
  /** A chance, such as `0.8` or `'9/11'`. */
  playerMix?: number | string;
  bankerMix?: number | string;
  commission?: number;
  coups?: number;
}

export interface RecordsOptions
  extends SystemOptions, BetOptions, Pick<ShoeOptions, 'seed' | 'decks'>, Stoppable {
  layout?: 'table' | 'rows' | 'columns' | 'bead-plate' | 'big-road' | 'cards';
  winnerColumn?: string | number;
  /** Such as `'1=shoe,4=winner'`. */
  columns?: List<string>;
  /** Such as `'0=player,1=banker,2=tie'`. */
  codes?: List<string>;
  header?: number;
  skipRows?: List<number>;
  sheet?: string | number;
  encoding?: string;
  rules?: 'punto-banco' | 'chemin';
  perShoe?: boolean;
}
