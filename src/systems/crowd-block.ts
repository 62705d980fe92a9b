import type { Engine } from '../simulation/engine.ts';
import { plansOf, stopsOf } from './contest.ts';
import { type Crowd, CrowdCount } from './crowd.ts';
import { emptyFan, type Fan, FAN_STOPS, markFan, trimFan } from './fan.ts';
import { breakingRun } from './martingale.ts';
import { playTrials, type Trials, type Visitor } from './stream.ts';

export interface CrowdBlock extends Trials {
  /** Whether to count where the bettors stand along the way, and not only at the end. */
  withFans: boolean;
}

/** The last block's counts. New memory for each would cost a tenth of the speed, as it is touched. */
const spares: Uint32Array[] = [];

/** Plays a block of bettors, and returns a crowd, and perhaps a fan, for each system. */
export function crowdBlock(engine: Engine, block: CrowdBlock): { crowds: Crowd[]; fans: Fan[] } {
  const plans = plansOf(block.contest);
  const breaking = plans.map(breakingRun);
  const stops = stopsOf(block.contest.coups, block.withFans ? FAN_STOPS : 1);
  const counted = plans.map(() => new CrowdCount());
  const fans = block.withFans ? plans.map((_, system) => emptyFan(spares[system])) : [];

  const visit: Visitor = (positions, stop) => {
    for (let system = 0; system < fans.length; system++) {
      const position = positions[system];
      markFan(fans[system], plans[system], position, stop, position.mostLosses >= breaking[system]);
    }
  };
  playTrials(engine, block, plans, stops, visit, (stays, trial) =>
    stays.forEach((stay, system) =>
      counted[system].add(stay, trial, stay.mostLosses >= breaking[system]),
    ),
  );

  const crowds = counted.map((count) => count.total());
  const trimmed = fans.map((fan, system) => {
    spares[system] = fan.counts;
    // Nobody was ever lower than the worst fall from zero, or higher than that above the best end.
    const { drawdown, gain } = crowds[system].extremes;
    return trimFan(fan, plans[system], -drawdown.value, gain.value + drawdown.value);
  });
  return { crowds, fans: trimmed };
}
