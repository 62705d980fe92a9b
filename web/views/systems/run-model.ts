import { type Contest, plansOf } from '../../../src/systems/contest.ts';
import { CrowdRun } from '../../../src/systems/crowd-run.ts';
import type { SystemsJobs } from '../../../src/systems/jobs.ts';
import type { Plan } from '../../../src/systems/plan.ts';
import { contestOf, MOST_BETTORS } from '../../../src/systems/settings.ts';
import { LinkedRun } from '../../kit/linked-run.ts';
import type { Model } from '../../kit/model.ts';
import type { Workers } from '../../kit/workers.ts';
import type { SystemsViewValues } from './settings.ts';

type View = Model<SystemsViewValues> & { readonly workers: Workers<SystemsJobs> };

/** Bettors 1, 2, 3… of the contest that the settings describe. */
export class BettorsRun extends LinkedRun<SystemsViewValues> {
  /** These are made when the link is opened. */
  played!: CrowdRun;
  plans!: Plan[];

  constructor(protected override readonly view: View) {
    super(view, { waitsAt: 'at', endsAt: 'bettors' });
  }

  get count(): number {
    return this.played.bettors;
  }

  extendTenfold(): void {
    this.setEnd(Math.min(10 * this.end, MOST_BETTORS));
  }

  protected get inputs(): Contest {
    return contestOf(this.values);
  }

  /** Even one bettor may stay for millions of coups. */
  protected get momentsWorth(): number {
    return 0;
  }

  protected clear(): void {
    this.played = new CrowdRun(this.view.workers, this.inputs, { withFans: true });
    this.plans = plansOf(this.played.contest);
  }

  protected advance(goal: number, signal: AbortSignal, progressed: () => void): Promise<void> {
    return this.played.playTo(goal, signal, progressed);
  }
}
