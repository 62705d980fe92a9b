import type { CheminJobs } from '../../../src/chemin/jobs.ts';
import { TEXTBOOK, variantSettings } from '../../../src/chemin/settings.ts';
import type { Solution } from '../../../src/chemin/solution.ts';
import { pick } from '../../../src/settings/schema.ts';
import { SubModel } from '../../kit/sub-model.ts';
import type { Workers } from '../../kit/workers.ts';
import type { CheminViewValues } from './settings.ts';

/** The solution of the chosen game, and of the one that textbooks solve. */
export class SolveModel extends SubModel<CheminViewValues, { workers: Workers<CheminJobs> }> {
  /** A chance of drawing on 5 to try against the solution, or nothing for the equilibrium. */
  tried?: number;
  private readonly solving = this.job<Solution>();
  private readonly solvingTextbook = this.job<Solution>();

  /** The last solution stays in view while the next is worked out. */
  get solution(): Solution | undefined {
    return this.view.session.reveal(this.solving.previous);
  }

  get textbook(): Solution | undefined {
    return this.view.session.reveal(this.solvingTextbook.value);
  }

  /** Whether `solution` is for the settings as they are. */
  get current(): boolean {
    return this.solving.state === 'done';
  }

  tryHabit(chance?: number): void {
    this.tried = chance;
    this.view.host.requestUpdate();
  }

  override update(): void {
    const { workers } = this.view;
    const variant = pick(variantSettings, this.values);
    this.solving.need(variant, ({ signal }) => workers.run('solve', variant, signal));
    this.solvingTextbook.need(TEXTBOOK, ({ signal }) => workers.run('solve', TEXTBOOK, signal));
  }
}
