import { shoeSettings } from '../../../src/settings/shoe.ts';
import { type Chances, chancesOf } from '../../../src/systems/chances.ts';
import { observedStreaks, type ShownStreaks } from '../../../src/systems/observed.ts';
import { streaksReport } from '../../../src/systems/reports.ts';
import { countStreaks, noStreaks, type StreaksSoFar } from '../../../src/systems/streaks.ts';
import type { Recipe } from '../../kit/model.ts';
import { only } from '../../kit/recipe.ts';
import { TabModel } from '../../kit/tab-model.ts';
import type { SystemsViewValues } from './settings.ts';
import type { SystemsState } from './tab-model.ts';

/** What comes next after a streak, counted over many shoes. */
export class StreaksModel extends TabModel<SystemsViewValues, SystemsState> {
  readonly counting = this.view.job<StreaksSoFar & { chances: Chances }>();

  get report(): ShownStreaks | undefined {
    const { partial } = this.counting;
    if (!partial) return undefined;
    const report = streaksReport(this.values.seed, partial.shoes, partial.counts, partial.chances);
    return this.view.session.reveal(report) ?? observedStreaks(report);
  }

  get recipe(): Recipe {
    return only(this.view.recipe, shoeSettings);
  }

  update(): void {
    const { contest, workers } = this.view;
    const { tab, seed, shoes } = this.values;
    const input = { game: contest.game, seed, shoes };
    let soFar = noStreaks();
    this.view.need(this.counting, tab === 'streaks', input, async ({ signal, report }) => {
      const chances = chancesOf(input.game);
      const heard = (counts: Float64Array, done: number): void =>
        report(done, shoes, { ...(soFar = { counts, shoes: done }), chances });
      await countStreaks(workers, input, signal, heard, soFar);
      return { ...soFar, chances };
    });
  }
}
