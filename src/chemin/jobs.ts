import type { Engine } from '../simulation/engine.ts';
import { type Block, type BlockResult, tallyBlock } from '../simulation/tally-block.ts';
import { cheminDealer } from './dealer.ts';
import { type Matchup, matchupOf, type Plans } from './matchup.ts';
import type { Variant } from './payoffs.ts';
import type { CheminGame } from './shoe-loop.ts';
import { type Solution, solve } from './solution.ts';

/** Import only the type outside a worker's entry. */
export const cheminJobs = {
  solve: (_: Engine, variant: Variant): Solution => solve(variant),
  matchup: (_: Engine, plans: Plans): Matchup => matchupOf(plans),
  /** The dashboard's job on another dealer, so that a `Run` can drive it: give it a `CheminGame`. */
  tallyBlock: (engine: Engine, block: Block): BlockResult => {
    const dealer = cheminDealer(engine, block.game as CheminGame, block.seed);
    return tallyBlock({ name: engine.name, dealer: () => dealer }, block);
  },
};
export type CheminJobs = typeof cheminJobs;
