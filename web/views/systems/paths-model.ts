import type { BettorPaths } from '../../../src/systems/follow.ts';
import { SubModel } from '../../kit/sub-model.ts';
import type { SystemsViewValues } from './settings.ts';
import type { SystemsState } from './state-model.ts';

const SINGLE_PATHS = 3;

/** The first few bettors, who are drawn one by one over the spread of them all. */
export class PathsModel extends SubModel<SystemsViewValues, SystemsState> {
  readonly following = this.job<BettorPaths>();

  override update(): void {
    const { contest, workers } = this.view;
    const few = { contest, firstBettor: 1, bettors: Math.min(SINGLE_PATHS, this.values.bettors) };
    this.following.need(few, ({ signal }) => workers.run('bettorPaths', few, signal));
  }
}
