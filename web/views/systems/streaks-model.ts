import { type Chances, chancesOf } from '../../../src/systems/chances.ts';
import { observedStreaks, type ShownStreaks } from '../../../src/systems/observed.ts';
import { streaksReport } from '../../../src/systems/reports.ts';
import { countStreaks, noStreaks, type StreaksSoFar } from '../../../src/systems/streaks.ts';
import { SubModel } from '../../kit/sub-model.ts';
import type { SystemsViewValues } from './settings.ts';
import type { SystemsState } from './state-model.ts';

/** What comes next after a streak, counted over many shoes. */
export class StreaksModel extends SubModel<SystemsViewValues, SystemsState> {
  readonly counting = this.job<StreaksSoFar & { chances: Chances }>();

  get report(): ShownStreaks | undefined {
    const { partial } = this.counting;
    if (!partial) return undefined;
    const report = streaksReport(this.values.seed, partial.shoes, partial.counts, partial.chances);
    return this.view.session.reveal(report) ?? observedStreaks(report);
  }

  override update(): void {
    const { contest, workers } = this.view;
    const { seed, shoes } = this.values;
    const input = { game: contest.game, seed, shoes };
    let soFar = noStreaks();
    this.counting.need(input, async ({ signal, report }) => {
      const chances = chancesOf(input.game);
      const heard = (counts: Float64Array, done: number): void => {
        soFar = { counts, shoes: done };
        report(done, shoes, { ...soFar, chances });
      };
      await countStreaks(workers, input, signal, heard, soFar);
      return { ...soFar, chances };
    });
  }
}
